//! Which scripts are on which maps, and what maps and world data do to global variables.

use super::{Access, Action, Test, Variable, data_site};
use crate::{Progress, Site};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use wayworn_engine::Game;
use wayworn_engine::game::{GridPlan, MapName, MapPlan, ScriptId};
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
    pub drawn: Vec<DrawnMap>,
    maps: BTreeMap<ScriptId, BTreeSet<MapName>>,
    /// What each map's variables start with.
    variables: BTreeMap<MapName, Vec<i32>>,
    /// The procedures that grid maps' events run.
    runs: BTreeMap<ScriptId, BTreeSet<String>>,
}

/// A grid or a text hex map.
pub struct DrawnMap {
    pub name: MapName,
    /// In the game's search path.
    pub path: String,
    pub plan: Arc<MapPlan>,
}

/// What is kept of a map.
struct Outline {
    scripts: BTreeSet<ScriptId>,
    variables: Vec<i32>,
    /// Only if it is drawn, since all of a mod's binary maps would take most of the memory.
    plan: Option<Arc<MapPlan>>,
}

impl Outline {
    fn of(game: &Game, name: &MapName, path: &str) -> Result<Self, Problem> {
        let is_drawn = !path.ends_with(".map");
        let plan = match is_drawn {
            true => game.map(name)?,
            false => game.load_map(name)?.into(),
        };
        let placed = (plan.objects.iter()).filter_map(|(_, it)| it.object.script.as_ref());
        Ok(Self {
            scripts: placed.map(|it| it.id).chain(plan.script).collect(),
            variables: plan.variables.clone(),
            plan: is_drawn.then_some(plan),
        })
    }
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
        let outlines = names.par_iter().map(|&name| {
            progress.step();
            let path = map_path(game, name);
            (name.clone(), Outline::of(game, name, &path), path)
        });
        let mut places = Self::default();
        for (name, outline, path) in outlines.collect::<Vec<_>>() {
            match outline {
                Ok(outline) => places.add_map(game, name, path, outline),
                Err(problem) => places.broken.push((path, problem)),
            }
        }
        places.read_world(game);
        places.read_endings(game);
        places
    }

    fn add_map(&mut self, game: &Game, name: MapName, path: String, outline: Outline) {
        for id in outline.scripts {
            self.maps.entry(id).or_default().insert(name.clone());
        }
        self.variables.insert(name.clone(), outline.variables);
        let Some(plan) = outline.plan else { return };

        if let Some(grid) = &plan.grid {
            self.read_runs(&grid.map, plan.script);
            self.read_grid(game, grid, &path);
        }
        self.drawn.push(DrawnMap { name, path, plan });
    }

    fn read_grid(&mut self, game: &Game, grid: &GridPlan, path: &str) {
        for step in grid.map.rules.events.values().flatten() {
            if let Some(Named { text, line }) = &step.condition {
                for index in grid.conditions[text].globals() {
                    let site = Site::new(path, *line);
                    self.add(game, index as i32, site, Action::Read(None));
                }
            }
            for deed in &step.actions {
                let (changes, action): (_, fn(i32) -> Action) = match deed {
                    Deed::Set(changes) => (changes, |value| Action::Set(value.into())),
                    Deed::Add(changes) => (changes, Action::Add),
                    _ => continue,
                };
                for (name, value) in changes {
                    if let Ok(index) = game.global_named(&name.text) {
                        self.add(
                            game,
                            index as i32,
                            Site::new(path, name.line),
                            action(*value),
                        );
                    }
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

    /// What a map variable starts with, on each of a script's maps that has it.
    pub(super) fn first_values(&self, script: ScriptId, index: i32) -> impl Iterator<Item = i32> {
        (self.maps_of(script))
            .filter_map(move |map| self.variables[map].get(index as usize).copied())
    }
}
