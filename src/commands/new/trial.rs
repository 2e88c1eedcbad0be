//! Trying a new world under a game's own files before anything is written.

use super::File;
use anyhow::{Result, bail};
use std::path::Path;
use wayworn_engine::{Game, Project};
use wayworn_formats::files::{Layer, MANIFEST, SearchPath};

/// Refuses changes after which a script that compiles today would not.
pub fn check(dir: &Path, to_write: &[File], to_remove: &[String], kept: &[String]) -> Result<()> {
    let files = SearchPath::from(Layer::folder(dir));
    if !files.exists(MANIFEST) {
        return Ok(());
    }
    let changed = files
        .clone()
        .with_first(Layer::memory("", to_write.to_vec()));
    let [Ok(before), Ok(after)] = [files, changed].map(|files| Game::open(Project::game(files)))
    else {
        return Ok(());
    };
    for (id, _) in before.scripts() {
        let Some(source) = before
            .source_of(id)
            .filter(|source| !to_remove.iter().any(|path| path == source))
        else {
            continue;
        };
        if let (Err(cause), Ok(_)) = (after.script(id), before.script(id)) {
            bail!(
                "nothing was changed, because {source} names something that this world lacks. \
                 Mend it, move your edited files away ({}), or use another folder.\n{cause}",
                kept.join(", ")
            );
        }
    }
    Ok(())
}
