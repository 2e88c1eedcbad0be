//! Where saves are kept.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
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

    /// Replaces an earlier save only if that one can be loaded. Anything else may be precious.
    pub fn write(&self, play: &Playthrough, name: &str) -> Result<PathBuf> {
        let (path, bytes) = (self.path(name)?, play.save()?);
        if path.exists() {
            load(play.game(), &path).context(
                "choose another name, since this one is taken by a file that is left as it is",
            )?;
        }
        std::fs::create_dir_all(&self.0)
            .with_context(|| format!("cannot make {}", self.0.display()))?;
        crate::disk::write_file(&path, |file| file.write_all(&bytes))?;
        Ok(path)
    }

    /// A save by its name, or by the path of its file.
    pub fn read(&self, game: &Game, name: &str) -> Result<Playthrough> {
        match self.path(name) {
            Ok(path) => load(game, &path),
            Err(_) => load(game, Path::new(name)),
        }
    }

    #[cfg(feature = "window")]
    pub fn folder(&self) -> &Path {
        &self.0
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        let name = SaveName::new(if name.is_empty() { "quick" } else { name });
        Ok(self.0.join(name.map_err(anyhow::Error::msg)?.file()))
    }
}

fn load(game: &Game, path: &Path) -> Result<Playthrough> {
    let bytes = crate::disk::read_file(path)?;
    Playthrough::load(game, &bytes).with_context(|| format!("cannot load {}", path.display()))
}
