//! What a player calls a save.

use std::fmt;

const ENDING: &str = ".save";

/// A name that is also a plain file name everywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveName(String);

impl SaveName {
    pub fn new(name: &str) -> Result<Self, String> {
        match !name.is_empty() && name.chars().all(Self::allows) {
            true => Ok(Self(name.to_owned())),
            false => Err("A save's name can have letters, digits, blanks, - and _.".into()),
        }
    }

    pub fn allows(letter: char) -> bool {
        letter.is_alphanumeric() || " -_".contains(letter)
    }

    pub fn of_file(file: &str) -> Option<Self> {
        Self::new(file.strip_suffix(ENDING)?).ok()
    }

    pub fn file(&self) -> String {
        format!("{}{ENDING}", self.0)
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
