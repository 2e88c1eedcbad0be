//! Saved games: JSON, with every field stored by name.
//!
//! Scripts know variables by position, and an edit can move them. So a save also holds the
//! names that the positions had, and loading puts each value where its name is now.

use crate::Game;
use crate::game::ScriptId;
use crate::object::ObjectId;
use crate::play::{Playthrough, Refusal, State, refuse};
use crate::script::Stage;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;
use wayworn_formats::Problem;
use wayworn_vm::{Sandbox, Thread};

/// Raise this, and migrate the older form in [`Playthrough::load`], when a field changes
/// meaning or a new one has no default.
const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Heading {
    wayworn_save: u32,
}

/// One changed digit would still be JSON, so the save proper travels with its checksum.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    wayworn_save: u32,
    checksum: u32,
    #[serde(borrow)]
    save: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    game: Cow<'a, str>,
    global_names: Vec<String>,
    variable_names: BTreeMap<ScriptId, Vec<String>>,
    state: Cow<'a, State>,
}

impl Save<'_> {
    /// A game may be renamed, so under another title it is known by its maps and variables.
    fn belongs_to(&self, game: &Game) -> bool {
        let mut maps = self
            .state
            .visited
            .keys()
            .chain(self.state.site.iter().map(|site| &site.name));
        let known = self
            .global_names
            .iter()
            .filter(|name| game.global_named(name).is_ok());
        self.game == game.title()
            || 2 * known.count() > self.global_names.len()
            || maps.any(|map| game.map_named(map.as_str()).is_ok())
    }
}

impl Playthrough {
    /// The bytes of a save, which can be made anywhere outside a conversation.
    pub fn save(&self) -> Result<Vec<u8>, Refusal> {
        if self.conversation.is_some() {
            return refuse("You cannot save in the middle of a conversation.");
        }
        let scripts = self
            .loaded_scripts()
            .into_iter()
            .filter_map(|(_, id)| self.game.script(id).ok());
        let save = Save {
            game: self.game.title().into(),
            global_names: self
                .game
                .globals()
                .iter()
                .map(|(name, _)| name.clone())
                .collect(),
            variable_names: scripts
                .map(|script| (script.id, script.variable_names.clone()))
                .collect(),
            state: Cow::Borrowed(&self.state),
        };
        let sealed = serde_json::value::to_raw_value(&save).and_then(|save| {
            let checksum = crc32fast::hash(save.get().as_bytes());
            serde_json::to_vec(&Envelope {
                wayworn_save: FORMAT,
                checksum,
                save: &save,
            })
        });
        sealed.map_err(|error| Refusal(error.to_string()))
    }

    /// Carries on from a save. A Wayworn game is exactly as it was; a mod then does what
    /// Fallout does on loading, and [`Playthrough::take_events`] has the events of that.
    pub fn load(game: &Game, bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Problem::new(format!("this is not a save, or it is damaged: {cause}"))
        };
        let Heading {
            wayworn_save: format,
        } = serde_json::from_slice(bytes).map_err(|error| damaged(&error))?;
        if format > FORMAT {
            return Err(Problem::new(format!(
                "this save is in format {format}, and this Wayworn reads formats up to {FORMAT}; use a newer one"
            )));
        }
        let Envelope { checksum, save, .. } =
            serde_json::from_slice(bytes).map_err(|error| damaged(&error))?;
        if crc32fast::hash(save.get().as_bytes()) != checksum {
            return Err(damaged(&"it has changed since it was written"));
        }
        let save: Save = serde_json::from_str(save.get()).map_err(|error| damaged(&error))?;
        if !save.belongs_to(game) {
            return Err(Problem::new(format!(
                "this is a save of {}, not of {}",
                save.game,
                game.title()
            )));
        }
        let mut play = Self::resume(game, save.state.into_owned());
        if !play.state.is_consistent() {
            return Err(damaged(&"its objects contradict each other"));
        }
        if let Some(site) = &mut play.state.site {
            site.plan = game.map(&site.name)?;
            if site.plan.is_stand_in && !site.is_stand_in {
                return Err(Problem::new(format!(
                    "it was saved on the map {} of {}, which this game lacks",
                    site.name, save.game
                )));
            }
        }
        if game.is_mod() {
            play.reload();
        } else {
            play.rearrange_globals(&save.global_names);
            play.rearrange_variables(&save.variable_names);
            play.start_global_scripts();
        }
        play.refit_redrawn_map();
        play.refit_dungeon();
        Ok(play)
    }

    /// Does what loading a save does in Fallout: scripts restart, and the map is entered
    /// again with `is_loading_game` true.
    pub fn reload(&mut self) {
        self.conversation = None;
        self.state.searching = None;
        self.state.errands.clear();
        self.state.arrays.free_unsaved();
        self.end_session();
        self.restart_scripts();
        self.reloading = true;
        self.wake_map(None);
        self.reloading = false;
        self.start_global_scripts();
        self.settle();
    }

    fn loaded_scripts(&self) -> Vec<(ObjectId, ScriptId)> {
        let instances = self
            .objects()
            .iter()
            .filter_map(|(id, object)| Some((id, object.script.as_ref()?)));
        let loaded = instances.filter(|(_, instance)| instance.stage != Stage::Unloaded);
        loaded.map(|(id, instance)| (id, instance.id)).collect()
    }

    fn rearrange_globals(&mut self, saved_names: &[String]) {
        let (names, first_values): (Vec<String>, Vec<i32>) =
            self.game.globals().iter().cloned().unzip();
        if names != saved_names {
            self.state.globals = rearranged(saved_names, &self.state.globals, &names, first_values);
        }
    }

    fn rearrange_variables(&mut self, saved_names: &BTreeMap<ScriptId, Vec<String>>) {
        for (owner, id) in self.loaded_scripts() {
            let Ok(script) = self.game.script(id) else {
                continue;
            };
            // Fresh values come from the initialiser, run apart so that it changes nothing else.
            let mut fresh = Sandbox::new(());
            let is_sound = Thread::initialiser()
                .run(&script.program, &mut fresh)
                .is_ok();
            for (name, value) in fresh.exports {
                self.state.exports.entry(name).or_insert(value);
            }
            self.change(owner, |object| {
                let Some(instance) = &mut object.script else {
                    return;
                };
                match saved_names.get(&id).filter(|_| is_sound) {
                    Some(names) => {
                        let saved = &instance.memory.variables;
                        instance.memory.variables =
                            rearranged(names, saved, &script.variable_names, fresh.variables);
                    }
                    // It could not be compiled then, and has since been mended.
                    None => instance.stage = Stage::Unloaded,
                }
            });
        }
    }
}

/// `fresh`, with each value that was saved under the same name put back.
fn rearranged<T: Clone>(
    saved_names: &[String],
    saved: &[T],
    names: &[String],
    mut fresh: Vec<T>,
) -> Vec<T> {
    let by_name: BTreeMap<String, &T> = saved_names
        .iter()
        .map(|name| name.to_lowercase())
        .zip(saved)
        .collect();
    for (name, value) in names.iter().zip(&mut fresh) {
        if let Some(saved) = by_name.get(&name.to_lowercase()) {
            value.clone_from(saved);
        }
    }
    fresh
}
