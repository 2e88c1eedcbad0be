//! Comments that silence a rule: `wayworn: allow(rule)` and `wayworn: allow-file(rule)`.

const MARK: &str = "wayworn:";
const COMMENT_STARTS: [&str; 4] = ["//", "/*", "#", ";"];

/// The comments of one file.
pub struct Suppressions<'a>(Vec<(Option<u32>, &'a str)>);

impl<'a> Suppressions<'a> {
    /// A comment that has its line to itself is about the next line.
    pub fn of(lines: &[&'a str]) -> Self {
        let mut allowed = Vec::new();
        for (number, line) in (1..).zip(lines) {
            let Some((before, request)) = line.split_once(MARK) else {
                continue;
            };
            let Some((verb, rules)) = request.split_once('(') else {
                continue;
            };
            let line = match verb.trim() {
                "allow" => Some(number + u32::from(COMMENT_STARTS.contains(&before.trim()))),
                "allow-file" => None,
                _ => continue,
            };
            let rules = rules.split(')').next().unwrap_or_default();
            allowed.extend(rules.split(',').map(|rule| (line, rule.trim())));
        }
        allowed.sort_unstable();
        Self(allowed)
    }

    pub fn allow(&self, rule: &str, line: u32) -> bool {
        let has = |line| self.0.binary_search(&(line, rule)).is_ok();
        has(None) || has(Some(line))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_covers_its_line_the_next_or_the_file() {
        let comments = Suppressions::of(&[
            "x := 1; // wayworn: allow(a, b) on purpose",
            "  # wayworn: allow(c)",
            "{100}{}{}",
            "; wayworn: allow-file(d)",
        ]);
        let lines = |rule| Vec::from_iter((1..=4).filter(|&line| comments.allow(rule, line)));
        assert_eq!(lines("b"), [1]);
        assert_eq!(lines("c"), [3]);
        assert_eq!(lines("d"), [1, 2, 3, 4]);
        assert!(lines("e").is_empty());
    }
}
