//! Which scripts are on which maps, and what maps and world data do to global variables.

use super::{Access, Action, Test, Variable, data_site};
use crate::{Progress, Site};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use wayworn_engine::Game;
use wayworn_engine::game::{MapName, ScriptId};
use wayworn_formats::Problem;
use wayworn_formats::files::MANIFEST;
use wayworn_grid::{Action as Deed, Map, Named};

/// What the project's maps and world data say.
#[derive(Default)]
pub struct Places {
    /// Each map that cannot be read, by its path.
    pub broken: Vec<(String, Problem)>,
    /// The reads and writes of global variables outside scripts.
    pub accesses: Vec<Access>,
    maps: BTreeMap<ScriptId, BTreeSet<MapName>>,
    /// The procedures that grid maps' events run.
    runs: BTreeMap<ScriptId, BTreeSet<String>>,
}

/// The path of a map's file in the search path.
pub fn map_path(game: &Game, name: &MapName) -> String {
    let mut paths = ["hex", "grid", "map"]
        .map(|kind| format!("maps/{name}.{kind}"))
        .into_iter();
    paths
        .find(|path| game.files().exists(path))
        .unwrap_or_default()
}

impl Places {
    pub(super) fn read(game: &Game, progress: &dyn Progress) -> Self {
        let names = Vec::from_iter(game.maps());
        progress.begin("Reading maps", names.len());
        let scripts_on = |name: &&MapName| {
            progress.step();
            let plan = game.map(name)?;
            let placed = plan
                .objects
                .iter()
                .filter_map(|(_, it)| it.object.script.as_ref());
            Ok(BTreeSet::from_iter(
                placed.map(|instance| instance.id).chain(plan.script),
            ))
        };
        let scripts: Vec<Result<_, Problem>> = names.par_iter().map(scripts_on).collect();
        let mut places = Self::default();
        for (name, scripts) in names.into_iter().zip(scripts) {
            let path = map_path(game, name);
            if let Ok(plan) = game.map(name)
                && let Some(grid) = &plan.grid
            {
                places.read_runs(&grid.map, plan.script);
                places.read_grid(game, &grid.map, &path);
            }
            match scripts {
                Ok(scripts) => (scripts.into_iter())
                    .for_each(|id| _ = places.maps.entry(id).or_default().insert(name.clone())),
                Err(problem) => places.broken.push((path, problem)),
            }
        }
        places.read_world(game);
        places.read_endings(game);
        places
    }

    fn read_grid(&mut self, game: &Game, map: &Map, path: &str) {
        let mut add = |name: &str, line, action| {
            if let Ok(index) = game.global_named(name) {
                self.add(game, index as i32, Site::new(path, line), action);
            }
        };
        for step in map.rules.events.values().flatten() {
            if let Some(Named { text, line }) = &step.condition {
                for after in text.to_lowercase().split("global(").skip(1) {
                    add(
                        after.split(')').next().unwrap_or(after).trim(),
                        *line,
                        Action::Read(None),
                    );
                }
            }
            for deed in &step.actions {
                let (changes, action): (_, fn(i32) -> Action) = match deed {
                    Deed::Set(changes) => (changes, |value| Action::Set(value.into())),
                    Deed::Add(changes) => (changes, Action::Add),
                    _ => continue,
                };
                for (name, value) in changes {
                    add(&name.text, name.line, action(*value));
                }
            }
        }
    }

    fn read_runs(&mut self, map: &Map, script: Option<ScriptId>) {
        let steps = map.rules.events.values().flatten();
        for deed in steps.flat_map(|step| &step.actions) {
            if let (Deed::Run(name), Some(script)) = (deed, script) {
                self.runs
                    .entry(script)
                    .or_default()
                    .insert(name.text.clone());
            }
        }
    }

    /// The procedures of a script that grid maps' events run.
    pub fn runs_of(&self, script: ScriptId) -> impl Iterator<Item = &str> {
        self.runs
            .get(&script)
            .into_iter()
            .flatten()
            .map(String::as_str)
    }

    fn read_world(&mut self, game: &Game) {
        let atlas = game.atlas();
        let entries = atlas.tables().flat_map(|(_, table)| &table.entries);
        let recruits = atlas.groups().iter().flat_map(|group| &group.recruits);
        let conditions = entries.map(|it| (it.line, &it.condition));
        for (line, condition) in conditions.chain(recruits.map(|it| (it.line, &it.condition))) {
            for index in condition.globals() {
                self.add(
                    game,
                    index as i32,
                    data_site(game, atlas.tables_path(), line),
                    Action::Read(None),
                );
            }
        }
    }

    fn read_endings(&mut self, game: &Game) {
        for ending in game.endings() {
            let Some((index, values)) = &ending.when else {
                continue;
            };
            let test = (values.start() == values.end()).then(|| Test::Equals(*values.start()));
            let site = Site::new(MANIFEST, ending.line);
            self.add(game, *index as i32, site, Action::Read(test));
        }
    }

    fn add(&mut self, game: &Game, index: i32, site: Site, action: Action) {
        self.accesses.push(Access {
            variable: Variable::Global(index),
            name: (game.globals().get(index as usize)).map(|(name, _)| name.as_str().into()),
            action,
            site,
            is_typed: true,
        });
    }

    /// The maps whose files place a script, or have it as their own.
    pub fn maps_of(&self, script: ScriptId) -> impl Iterator<Item = &MapName> {
        self.maps.get(&script).into_iter().flatten()
    }

    pub(super) fn share_a_map(&self, a: ScriptId, b: ScriptId) -> bool {
        (self.maps.get(&a).zip(self.maps.get(&b))).is_some_and(|(a, b)| !a.is_disjoint(b))
    }
}
