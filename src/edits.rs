//! `play --watch`: opening a project anew whenever its files change.

use crate::changes::{Changes, next_changes};
use crate::project::ProjectArgs;
use anyhow::Result;
use notify::{RecursiveMode, Watcher};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use wayworn_engine::Game;
use wayworn_engine::game::Unavailable;

/// What editors, and the game itself, write beside the author's files.
const LITTER: [&str; 6] = ["~", ".swp", ".tmp", ".bak", ".save", "options.json"];

/// The latest version of a project that the game has yet to take up.
#[derive(Clone, Default)]
pub struct Edits(Arc<Mutex<Mailbox>>);

#[derive(Default)]
struct Mailbox {
    edited: Option<Result<Game, String>>,
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Edits {
    pub fn watch(project: &ProjectArgs, dir: &Path) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(sender)?;
        let others = project.scripts.iter().chain(&project.data);
        let trees = others
            .map(PathBuf::as_path)
            .chain([dir])
            .map(Path::canonicalize);
        let trees = trees.collect::<Result<Vec<_>, _>>()?;
        for tree in &trees {
            watcher.watch(tree, RecursiveMode::Recursive)?;
        }
        // What was broken from the start must not hold up every edit.
        let mut tolerated = faults(&project.open(Some(dir))?);
        let (edits, project, dir) = (Self::default(), project.clone(), dir.to_owned());
        let mailbox = edits.clone();
        std::thread::spawn(move || {
            let _kept_alive = watcher;
            while let Ok(changes) = next_changes(&events) {
                if matches!(&changes, Changes::Paths(paths) if paths.iter().all(|path| is_litter(path, &trees)))
                {
                    continue;
                }
                let game = project
                    .open(Some(&dir))
                    .map_err(|error| format!("{error:#}"));
                mailbox.post(game.and_then(|game| vetted(game, &mut tolerated)));
            }
        });
        Ok(edits)
    }

    /// The project as it now is, or what is wrong with it.
    pub fn take(&self) -> Option<Result<Game, String>> {
        self.mailbox().edited.take()
    }

    #[cfg(feature = "window")]
    pub fn announce_by(&self, wake: Box<dyn Fn() + Send>) {
        self.mailbox().wake = Some(wake);
    }

    fn post(&self, edited: Result<Game, String>) {
        let mut mailbox = self.mailbox();
        mailbox.edited = Some(edited);
        mailbox.wake.iter().for_each(|wake| wake());
    }

    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_litter(path: &Path, trees: &[PathBuf]) -> bool {
    let inner = trees.iter().find_map(|tree| path.strip_prefix(tree).ok());
    inner.into_iter().flatten().any(|part| {
        let part = part.to_string_lossy();
        part.starts_with('.') || LITTER.iter().any(|ending| part.ends_with(ending))
    })
}

fn vetted(game: Game, tolerated: &mut BTreeMap<String, String>) -> Result<Game, String> {
    let faults = faults(&game);
    tolerated.retain(|name, _| faults.contains_key(name));
    let new = faults
        .iter()
        .filter(|(name, _)| !tolerated.contains_key(*name));
    let mut errors: Vec<&str> = new.map(|(_, error)| error.as_str()).collect();
    // One broken header breaks many scripts alike.
    errors.sort_unstable();
    errors.dedup();
    if errors.is_empty() {
        Ok(game)
    } else {
        Err(errors.join("\n"))
    }
}

/// Each script and map that cannot be loaded, with the cause.
fn faults(game: &Game) -> BTreeMap<String, String> {
    let scripts: Vec<_> = game.scripts().chain(game.global_scripts()).collect();
    let of_scripts = scripts
        .into_par_iter()
        .filter_map(|(id, name)| match game.script(id) {
            Err(Unavailable::Broken(errors)) => Some((format!("script {name}"), errors)),
            _ => None,
        });
    let maps = game.maps().collect::<Vec<_>>().into_par_iter();
    let of_maps =
        maps.filter_map(|name| Some((format!("map {name}"), game.map(name).err()?.to_string())));
    of_scripts.chain(of_maps).collect()
}
