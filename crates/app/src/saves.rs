//! The saves that a host keeps.

use crate::{Host, Seconds};
use wayworn_engine::{Game, Mode, Playthrough, SaveName};

pub const QUICK: &str = "quick";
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

/// Replaces an earlier save only if that one can be loaded. Anything else may be precious.
pub fn write(host: &mut dyn Host, play: &Playthrough, name: &SaveName) -> Result<(), String> {
    if play.mode() == Mode::Over {
        return Err("The game is over, so there is nothing to save.".into());
    }
    let bytes = play.save().map_err(|refusal| refusal.0)?;
    if host.read(&name.file())?.is_some() {
        read(host, play.game(), name)
            .map_err(|cause| format!("{cause} It is left as it is; save under another name."))?;
    }
    host.write(&name.file(), &bytes)
}
