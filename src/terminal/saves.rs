//! Where saves are kept.

use crate::disk::{read_file, write_file};
use anyhow::{Context, Result};
use std::path::PathBuf;
use wayworn_engine::{Game, Playthrough, SaveName};

/// A folder of saves, each in a file `NAME.save`.
pub struct Saves(PathBuf);

impl Saves {
    /// In `folder`, or else in the game's own folder among the user's application data.
    pub fn new(game: &Game, folder: Option<PathBuf>) -> Self {
        let title = game
            .title()
            .to_lowercase()
            .replace(|letter: char| !letter.is_alphanumeric(), "-");
        Self(folder.unwrap_or_else(|| {
            dirs::data_dir()
                .unwrap_or_default()
                .join("wayworn")
                .join(title)
        }))
    }

    pub fn write(&self, play: &Playthrough, name: &str) -> Result<PathBuf> {
        let name = save_name(name)?;
        let path = self.0.join(name.file());
        let old = path.exists().then(|| read_file(&path)).transpose()?;
        // A new name replaces nothing, so it may hold even a game that is over.
        let bytes = match old {
            Some(old) => play.save_as(&name, Some(&old))?,
            None => play.save()?,
        };
        std::fs::create_dir_all(&self.0)
            .with_context(|| format!("cannot make {}", self.0.display()))?;
        write_file(&path, |file| file.write_all(&bytes))?;
        Ok(path)
    }

    /// A save by its name, or by the path of its file.
    pub fn read(&self, game: &Game, name: &str) -> Result<Playthrough> {
        let path = save_name(name).map_or_else(|_| name.into(), |name| self.0.join(name.file()));
        Playthrough::load(game, &read_file(&path)?)
            .with_context(|| format!("cannot load {}", path.display()))
    }

    #[cfg(feature = "window")]
    pub fn folder(&self) -> &std::path::Path {
        &self.0
    }
}

fn save_name(typed: &str) -> Result<SaveName> {
    let name = if typed.is_empty() {
        SaveName::QUICK
    } else {
        typed
    };
    SaveName::new(name).map_err(anyhow::Error::msg)
}
