use std::fmt;

/// Something wrong in a file, with the place to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Empty until a caller that knows the file adds it with [`Problem::in_file`].
    pub path: String,
    /// Counted from 1. Binary files have none.
    pub line: Option<u32>,
    /// Counted in characters, from 1.
    pub column: Option<u32>,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            path: String::new(),
            line: None,
            column: None,
            message: message.into(),
        }
    }

    pub fn at_line(line: u32, message: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            ..Self::new(message)
        }
    }

    /// A problem at the byte `offset` of `text`.
    pub fn at_offset(text: &str, offset: usize, message: impl Into<String>) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self {
            column: Some(last_line.chars().count() as u32 + 1),
            ..Self::at_line(before.matches('\n').count() as u32 + 1, message)
        }
    }

    #[must_use]
    pub fn in_file(self, path: impl fmt::Display) -> Self {
        Self {
            path: path.to_string(),
            ..self
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.path.as_str(), self.line) {
            ("", None) => return f.write_str(&self.message),
            ("", Some(line)) => write!(f, "line {line}")?,
            (path, None) => write!(f, "{path}")?,
            (path, Some(line)) => write!(f, "{path}:{line}")?,
        }
        if let Some(column) = self.column {
            write!(f, ":{column}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for Problem {}

/// The known name that `wrong` is most likely a slip for, if any is close.
pub fn nearest_name<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing takes the square of the length, and nobody types a name so long.
    const LONGEST: usize = 256;
    let wrong = (wrong.len() <= LONGEST).then(|| wrong.to_lowercase())?;
    let allowed = wrong.len().div_ceil(3);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(wrong.len()) <= allowed)
        .map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, name)| name)
}

/// Says that `name` is no known `what`, and which known one it resembles.
pub fn unknown_name<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    match nearest_name(name, known) {
        Some(near) => format!("there is no {what} named `{name}`; did you mean `{near}`?"),
        None => format!("there is no {what} named `{name}`"),
    }
}

/// `1 day`, `2 days`, `3 hexes`.
pub fn count(number: impl fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = match number.as_str() {
        "1" => "",
        _ if noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_numbers() {
        assert_eq!(
            [count(1, "hex"), count(2, "hex"), count(0, "day")],
            ["1 hex", "2 hexes", "0 days"]
        );
    }

    #[test]
    fn columns_count_characters() {
        let text = "one\nдва три";
        let problem = Problem::at_offset(text, text.find("три").unwrap(), "odd").in_file("a.txt");
        assert_eq!(problem.to_string(), "a.txt:2:5: odd");
    }

    #[test]
    fn only_close_names_are_suggested() {
        assert_eq!(
            nearest_name("LANTREN", ["rope", "lantern"]),
            Some("lantern")
        );
        assert_eq!(nearest_name("sword", ["rope", "lantern"]), None);
    }
}
