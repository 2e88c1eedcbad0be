//! What a project's scripts and maps do to its variables and messages.

mod facts;
mod places;
mod text;
mod variables;
mod walks;

pub use facts::{Access, Action, MessageUse, Role, ScriptFacts, Shared, Test, Variable};
pub use places::{DrawnMap, Places, map_path};
pub use text::TextFile;
pub use variables::Stored;
pub use walks::Walked;

use crate::analysis::Script;
use crate::rule::Findings;
use crate::run::without_dot;
use crate::{Progress, Site};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use wayworn_engine::Game;
use wayworn_engine::game::ScriptId;
use wayworn_engine::world::FindingKind;
use wayworn_formats::count;
use wayworn_formats::files::SearchPath;
use wayworn_formats::lists::{ScriptEntry, parse_scripts_lst};
use wayworn_formats::msg::Messages;
use wayworn_formats::text::CodePage;

/// Where a mod lists its scripts.
pub const SCRIPT_LIST: &str = "scripts/scripts.lst";

/// The facts of a whole project. It keeps no syntax trees.
pub struct Model {
    pub game: Game,
    /// Each script that the game can load and whose source is here, in order of name.
    pub scripts: Vec<ScriptFacts>,
    /// A mod's list of scripts.
    pub list: Vec<ScriptEntry>,
    pub places: Places,
    /// The files that scripts include.
    pub headers: BTreeSet<Arc<str>>,
    by_id: BTreeMap<ScriptId, usize>,
    writes: variables::Writes,
    walks: OnceLock<Vec<Walked>>,
}

impl Model {
    /// Reads every script and map, on all threads.
    pub fn read(game: &Game, progress: &dyn Progress) -> Self {
        Self::read_showing(game, progress, &|_| {})
    }

    /// Also shows each script to `show`, while its tree is in memory.
    pub fn read_showing(
        game: &Game,
        progress: &dyn Progress,
        show: &(dyn Fn(&Script) + Sync),
    ) -> Self {
        let all = loaded_scripts(game);
        let sources = all
            .values()
            .filter_map(|&id| Some((id, game.source_of(id)?)));
        let sources = Vec::from_iter(sources);
        progress.begin("Reading scripts", sources.len());
        let read = |&(id, path): &(ScriptId, &str)| {
            let outcome = game.compiler().parse(path);
            let mut facts = ScriptFacts::new(id, path, outcome.diagnostics);
            if let Some(program) = &outcome.output {
                let script = Script::analyse(game, id, path, program);
                facts.gather(&script);
                show(&script);
            }
            progress.step();
            (facts, outcome.files)
        };
        let (scripts, files): (Vec<_>, Vec<_>) = sources.par_iter().map(read).unzip();
        let places = Places::read(game, progress);
        let list = game
            .files()
            .read(SCRIPT_LIST)
            .ok()
            .filter(|_| game.is_mod());
        Self {
            game: game.clone(),
            list: parse_scripts_lst(&CodePage::WESTERN.decode(&list.unwrap_or_default())),
            headers: files
                .into_iter()
                .flatten()
                .filter(|path| !path.ends_with(".ssl"))
                .collect(),
            writes: variables::Writes::gather(game, &scripts, &places, all.len() - sources.len()),
            by_id: scripts
                .iter()
                .enumerate()
                .map(|(at, it)| (it.id, at))
                .collect(),
            scripts,
            places,
            walks: OnceLock::new(),
        }
    }

    /// The facts of one script. A mod may list it under several numbers.
    pub fn script(&self, id: ScriptId) -> Option<&ScriptFacts> {
        let first = self
            .game
            .script_named(self.game.script_name(id)?)
            .unwrap_or(id);
        Some(&self.scripts[*self.by_id.get(&first)?])
    }

    /// The message file that goes with a script, as a path under its language's folder, and its
    /// entries if the project has it. `None` if there is no such script or the file is broken.
    pub fn message_file(&self, list: ScriptId) -> Option<(String, Option<Arc<Messages>>)> {
        let file = format!("dialog/{}.msg", self.game.script_name(list)?);
        let messages = self.game.messages(&file).ok()?;
        Some((file, messages))
    }

    /// A line of the file of encounter tables.
    pub(crate) fn table_site(&self, line: u32) -> Site {
        data_site(&self.game, self.game.atlas().tables_path(), line)
    }

    /// Reports where Fallout departs from a mod's world data, for some causes.
    pub(crate) fn report_world(&self, kinds: &[FindingKind], out: &mut Findings) {
        for found in self
            .game
            .atlas()
            .findings()
            .iter()
            .filter(|it| kinds.contains(&it.kind))
        {
            out.add(
                data_site(&self.game, &found.path, found.line),
                &found.message,
            );
        }
    }

    pub(crate) fn remarks(&self) -> Vec<String> {
        let mut remarks = vec![format!(
            "Checked {} and {}.",
            count(self.scripts.len(), "script"),
            count(self.game.maps().count(), "map")
        )];
        if !self.knows_all_writers() {
            remarks.push("Scripts that are missing or broken may set any global or map variable, so none is reported as unset.".into());
        }
        remarks
    }
}

/// By name. A mod with no list of its own relies on the base game's, which may name any source.
fn loaded_scripts(game: &Game) -> BTreeMap<&str, ScriptId> {
    let mut scripts = Vec::from_iter(game.scripts().chain(game.global_scripts()));
    if game.is_mod() && game.scripts().next().is_none() {
        let paths = game.files().list_recursive("");
        let sources = paths.iter().filter(|path| path.ends_with(".ssl"));
        let ids = sources.filter_map(|path| game.script_named(path).ok());
        scripts.extend(ids.filter_map(|id| Some((id, game.script_name(id)?))));
    }
    scripts.into_iter().map(|(id, name)| (name, id)).collect()
}

/// A path of the search path as it is on disk, from `root`.
pub fn real_path(files: &SearchPath, root: &Path, path: &str) -> String {
    let shown = files.display(path);
    let inside = Path::new(&shown).strip_prefix(without_dot(root)).ok();
    (inside.and_then(Path::to_str).unwrap_or(&shown)).replace('\\', "/")
}

fn data_site(game: &Game, shown: &str, line: u32) -> Site {
    Site::new(
        path_shown_as(game.files(), shown)
            .as_deref()
            .unwrap_or(shown),
        line,
    )
}

/// The path in the search path of the data file that a [`wayworn_formats::Problem`] calls `shown`.
pub(crate) fn path_shown_as(files: &SearchPath, shown: &str) -> Option<String> {
    let shown = shown.replace('\\', "/");
    let tails = shown.rmatch_indices('/').map(|(at, _)| &shown[at + 1..]);
    let is_it = |tail: &&str| files.exists(tail) && files.display(tail).replace('\\', "/") == shown;
    let found = tails.chain([shown.as_str()]).find(is_it);
    found.map(str::to_lowercase)
}
