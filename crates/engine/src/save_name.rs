//! What a player calls a save, and when one may be replaced.

use crate::play::refuse;
use crate::{Mode, Playthrough, Refusal};
use std::fmt;

const ENDING: &str = ".save";

/// A name that is also a plain file name everywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveName(String);

impl SaveName {
    /// The save that is meant when none is named.
    pub const QUICK: &str = "quick";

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

impl Playthrough {
    /// The bytes to keep under `name`, in place of the `old` ones. Those are replaced only if
    /// they can be loaded, since anything else may be precious.
    pub fn save_as(&self, name: &SaveName, old: Option<&[u8]>) -> Result<Vec<u8>, Refusal> {
        if self.mode() == Mode::Over {
            return refuse("The game is over, so there is nothing to save.");
        }
        let bytes = self.save()?;
        match old.map(|old| Self::load(self.game(), old)) {
            Some(Err(problem)) => refuse(format!(
                "\u{201c}{name}\u{201d} cannot be loaded: {problem}. It is left as it is; save under another name."
            )),
            _ => Ok(bytes),
        }
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
