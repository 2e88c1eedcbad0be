//! The saves that a host keeps.

use crate::{Host, Seconds};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};
use wayworn_engine::{Game, Playthrough, SaveName};

pub const AUTOMATIC: &str = "autosave";

/// Newest first.
pub fn list(host: &dyn Host) -> Vec<(SaveName, Seconds)> {
    let files = host.list().into_iter();
    let mut saves: Vec<_> = files
        .filter_map(|file| Some((SaveName::of_file(&file.name)?, file.written)))
        .collect();
    saves.sort_by_key(|(_, written)| std::cmp::Reverse(*written));
    saves
}

pub fn read(host: &dyn Host, game: &Game, name: &SaveName) -> Result<Playthrough, String> {
    let bytes = host.read(&name.file())?;
    let bytes = bytes.ok_or_else(|| format!("There is no save called \u{201c}{name}\u{201d}."))?;
    Playthrough::load(game, &bytes)
        .map_err(|problem| format!("\u{201c}{name}\u{201d} cannot be loaded: {problem}."))
}

/// Knows the saves that it wrote, which it need not load before it replaces them.
#[derive(Default)]
pub struct Writer {
    digests: BTreeSet<u64>,
}

impl Writer {
    pub fn write(
        &mut self,
        host: &mut dyn Host,
        play: &Playthrough,
        name: &SaveName,
    ) -> Result<(), String> {
        let old = host.read(&name.file())?;
        let old = old.filter(|old| !self.digests.contains(&digest(old)));
        let bytes = play
            .save_as(name, old.as_deref())
            .map_err(|refusal| refusal.0)?;
        self.digests.insert(digest(&bytes));
        host.write(&name.file(), &bytes)
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
