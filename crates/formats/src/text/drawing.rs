use super::without_bom;

/// A file made of a drawing, a line `---`, and TOML.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing<'a> {
    /// The lines above the `---`, without trailing blanks. `rows[0]` is line 1.
    pub rows: Vec<&'a str>,
    /// Everything below the `---`; empty if there is no such line.
    pub toml: &'a str,
    /// The line on which `toml` starts, for [`parse_toml`](super::parse_toml).
    pub toml_line: u32,
}

/// Splits a file at its first line that is exactly `---`, trailing blanks aside.
pub fn split_drawing(text: &str) -> Drawing<'_> {
    let mut rest = without_bom(text);
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        rest = after;
        match line.trim_end() {
            "---" => break,
            row => rows.push(row),
        }
    }
    Drawing {
        toml: rest,
        toml_line: rows.len() as u32 + 2,
        rows,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_three_dashes_end_the_drawing() {
        let drawing = split_drawing("\u{feff} ## \r\n----\r\n--- \r\na = 1\r\n");
        assert_eq!(drawing.rows, [" ##", "----"]);
        assert_eq!((drawing.toml, drawing.toml_line), ("a = 1\r\n", 4));
        assert_eq!(split_drawing("##").toml, "");
    }
}
