//! Global scripts, which belong to no map. Each has an unseen holder that travels with the party.

use super::extensions::Session;
use super::{Handler, Hook, Occasion};
use crate::object::{Object, ObjectId, Role};
use crate::play::{Mode, Playthrough};
use serde::{Deserialize, Serialize};

/// sfall counts frames, of which Fallout draws 60 a second.
const FRAMES_PER_TICK: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GlobalScript {
    pub holder: ObjectId,
    /// The frames between two runs of `start`, or 0 if it does not repeat.
    pub period: u32,
    pub waited: u32,
    pub runs: Runs,
}

/// Where a global script repeats. A variant's position is its number in scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr)]
#[serde(rename_all = "snake_case")]
#[repr(i32)]
pub(crate) enum Runs {
    OnMaps,
    Everywhere,
    OnTheRoad,
    OnMapsAndTheRoad,
}

impl Runs {
    fn during(self, mode: Mode) -> bool {
        match self {
            Self::Everywhere => true,
            Self::OnMaps => mode == Mode::Map,
            Self::OnTheRoad => mode == Mode::World,
            Self::OnMapsAndTheRoad => matches!(mode, Mode::Map | Mode::World),
        }
    }
}

impl Playthrough {
    /// Runs `start` of each global script that the playthrough does not have yet.
    pub(crate) fn start_global_scripts(&mut self) {
        let game = self.game.clone();
        for (script, name) in game.global_scripts() {
            let holds_it = |holder| self.script_of(holder) == Some(script);
            if self.global_holders().any(holds_it) {
                continue;
            }
            let holder = self.add(Object::holding(script, Role::Caretaker));
            self.state
                .extensions
                .session
                .global_scripts
                .push(GlobalScript {
                    holder,
                    period: 0,
                    waited: 0,
                    runs: Runs::OnMaps,
                });
            for hook in Hook::served_by(name) {
                self.register_hook_file(hook, holder);
            }
            self.load_script(holder);
        }
    }

    /// Drops the global scripts and all that sfall does not save.
    pub(crate) fn end_session(&mut self) {
        for holder in self.global_holders().collect::<Vec<_>>() {
            self.destroy(holder);
        }
        self.state.extensions.session = Session::default();
        self.game.forget_edits();
    }

    pub(crate) fn global_holders(&self) -> impl Iterator<Item = ObjectId> {
        let scripts = self.state.extensions.session.global_scripts.iter();
        scripts.map(|script| script.holder)
    }

    pub(crate) fn is_global(&self, id: ObjectId) -> bool {
        self.global_holders().any(|holder| holder == id)
    }

    /// Tells of a map's event those global scripts that run on maps.
    pub(crate) fn fire_on_global_scripts(&mut self, handler: Handler) {
        for script in self.state.extensions.session.global_scripts.clone() {
            if matches!(script.runs, Runs::OnMaps | Runs::OnMapsAndTheRoad) {
                self.fire(script.holder, handler, Occasion::default());
            }
        }
    }

    /// Lets a tick's frames pass. However short its period, a script runs once for them all.
    pub(crate) fn repeat_global_scripts(&mut self) {
        for at in 0..self.state.extensions.session.global_scripts.len() {
            let mode = self.mode();
            let script = &mut self.state.extensions.session.global_scripts[at];
            if script.period == 0 || !script.runs.during(mode) {
                continue;
            }
            script.waited = script.waited.saturating_add(FRAMES_PER_TICK);
            if script.waited >= script.period {
                script.waited %= script.period;
                let holder = script.holder;
                self.fire(holder, Handler::Start, Occasion::default());
            }
        }
    }

    /// What scripts hear of once a command is done, whatever it was.
    pub(crate) fn finish_command(&mut self) {
        if !self.state.extensions.session.global_scripts.is_empty() {
            let now = self.game_mode();
            let before = std::mem::replace(&mut self.state.extensions.session.game_mode, now);
            if now != before {
                self.hook(Hook::GameModeChange, &[0, before]);
            }
            // Elsewhere the clock drives them.
            if !matches!(self.mode(), Mode::Map | Mode::World | Mode::Over) {
                self.repeat_global_scripts();
            }
            self.settle();
        }
        self.running.spent.clear();
    }

    /// The bits of sfall's `get_game_mode`.
    pub(super) fn game_mode(&self) -> i32 {
        let bits = [
            (0x1, self.site().is_none()),
            (0x4, self.conversation.is_some()),
            (0x40, self.fight().is_some()),
            (
                0x800,
                self.fight()
                    .is_some_and(|fight| fight.turn() == Some(ObjectId::PLAYER)),
            ),
            (0x1_0000, self.searched().is_some()),
            (0x2_0000, self.mode() == Mode::Bartering),
        ];
        bits.into_iter()
            .filter(|(_, is_set)| *is_set)
            .map(|(bit, _)| bit)
            .sum()
    }
}
