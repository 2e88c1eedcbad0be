//! Fallout's lists, in which a line's position is its meaning: LST and GAM.
//! Like the engine's readers, these accept any text.

/// The file names of an art or prototype list. Every line counts, even a blank one.
pub fn parse_lst(text: &str) -> Vec<String> {
    lines(text)
        .map(|(_, line)| first_word(line).to_owned())
        .collect()
}

/// A line of `scripts.lst`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptEntry {
    /// In lower case, without `.int`. Empty for a line that names no script.
    pub name: String,
    /// How many local variables each instance of the script has.
    pub local_vars: u32,
    /// The remark between `;` and `#`.
    pub description: String,
    /// Counted from 1, which makes it the number by which scripts know this one.
    pub line: u32,
}

/// Every line of `scripts.lst`. A map's script index is a position in the result.
pub fn parse_scripts_lst(text: &str) -> Vec<ScriptEntry> {
    let entry = |(line, text): (u32, &str)| {
        let file = first_word(text).to_lowercase();
        let remark = text.split_once(';').map_or("", |(_, remark)| remark);
        // The engine looks for the count only on a line that has a `#`.
        let count = text
            .split_once("local_vars=")
            .filter(|_| text.contains('#'));
        ScriptEntry {
            name: file
                .split_once(".int")
                .map_or("", |(name, _)| name)
                .to_owned(),
            local_vars: count.map_or(0, |(_, count)| leading_integer(count).max(0) as u32),
            description: remark
                .rsplit_once('#')
                .map_or(remark, |(it, _)| it)
                .trim()
                .to_owned(),
            line,
        }
    };
    lines(text).map(entry).collect()
}

/// A variable of a GAM file. The engine knows it by position alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// As written. Empty for a line of blanks or an indented comment, which
    /// the engine counts as a variable too.
    pub name: String,
    pub value: i32,
    pub line: u32,
}

/// The variables under `GAME_GLOBAL_VARS:` or `MAP_GLOBAL_VARS:`.
pub fn parse_gam(text: &str) -> Vec<Variable> {
    let is_heading =
        |line: &str| line.starts_with("GAME_GLOBAL_VARS") || line.starts_with("MAP_GLOBAL_VARS:");
    lines(text)
        .skip_while(|(_, line)| !is_heading(line))
        .skip(1)
        .filter(|(_, line)| !line.is_empty() && !line.starts_with("//"))
        .map(|(line, text)| {
            let text = text.split(';').next().unwrap_or_default();
            let name = text.trim_start().split([' ', '\t', ':', '=', '/']).next();
            Variable {
                name: name.unwrap_or_default().to_owned(),
                value: text
                    .split_once('=')
                    .map_or(0, |(_, value)| leading_integer(value)),
                line,
            }
        })
        .collect()
}

/// Numbered lines, up to the Ctrl-Z with which DOS editors end a file.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(
        text.split_terminator(ending)
            .map(|line| line.trim_end_matches('\r')),
    )
}

fn first_word(line: &str) -> &str {
    line.trim()
        .split([' ', '\t', ',', ';', '#'])
        .next()
        .unwrap_or_default()
}

/// As C reads a number: it ends at the first non-digit, and none is 0.
fn leading_integer(text: &str) -> i32 {
    let text = text.trim_start();
    let digits = text
        .strip_prefix(['+', '-'])
        .unwrap_or(text)
        .bytes()
        .take_while(u8::is_ascii_digit);
    let size = digits.fold(0_i32, |size, digit| {
        size.wrapping_mul(10).wrapping_add((digit - b'0').into())
    });
    if text.starts_with('-') {
        size.wrapping_neg()
    } else {
        size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_lines_keep_their_place() {
        assert_eq!(parse_lst("a\r\rb\r"), ["a", "", "b"]);
        assert_eq!(
            parse_lst("\u{feff}a.frm ; one\r\n\r\nhero,11,1\r\n"),
            ["a.frm", "", "hero"]
        );
    }

    #[test]
    fn scripts_have_names_and_allowances() {
        let list =
            parse_scripts_lst("Well.INT\t; Well #2 # local_vars=12\r\n\r\npump.int ; local_vars=3");
        let brief: Vec<_> = list
            .iter()
            .map(|it| (&*it.name, it.local_vars, it.line))
            .collect();
        assert_eq!(brief, [("well", 12, 1), ("", 0, 2), ("pump", 0, 3)]);
        assert_eq!(list[0].description, "Well #2");
    }

    #[test]
    fn variables_are_counted_as_the_engine_counts_them() {
        let text = "//MAP_GLOBAL_VARS:\r\nGAME_GLOBAL_VARS:\r\n//x\r\n\r\nA :=-5; // =1\r\n // slip\r\nB:= 7x\r\nC; =2";
        let variables = parse_gam(text);
        let brief: Vec<_> = variables
            .iter()
            .map(|it| (&*it.name, it.value, it.line))
            .collect();
        assert_eq!(brief, [("A", -5, 5), ("", 0, 6), ("B", 7, 7), ("C", 0, 8)]);
    }
}
