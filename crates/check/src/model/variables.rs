//! The values that a project can really put in a variable.

use super::{Access, Action, Model, ScriptFacts, Variable};
use crate::analysis::Ints;
use std::ops::RangeInclusive;
use wayworn_engine::game::ScriptId;
use wayworn_formats::script::Function;

/// The global variables that Fallout's engine sets by itself.
const SET_BY_FALLOUT: &[RangeInclusive<i32>] = &[21..=27, 47..=47, 295..=296];

/// A mod's list always names some scripts that were never shipped. With sources for fewer than
/// this percentage of it, the mod leans on the base game's.
const WHOLE_GAME_PERCENT: usize = 90;

/// What a variable can come to hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored {
    /// What it starts with. A map variable may have one for each map that the script is on.
    pub first: Ints,
    /// The constants that are stored in it.
    pub constants: Ints,
    /// The bits that are set one by one.
    pub bits: i32,
    /// Whether something adds to it or takes from it.
    pub counts: bool,
    /// Whether it is given values that are worked out in play, or by code that is not here.
    pub is_open: bool,
}

impl Stored {
    /// Whether anything can change it.
    pub fn varies(&self) -> bool {
        self.is_open
            || self.counts
            || self.bits != 0
            || !self.constants.without(&self.first).is_empty()
    }

    /// False only for a value that nothing in the project can produce.
    pub fn can_hold(&self, value: i32) -> bool {
        let is_near =
            |base: i32| value & !(base | self.bits) == 0 && self.bits != 0 || base == value;
        self.is_open || self.counts || self.first.iter().chain(self.constants.iter()).any(is_near)
    }

    /// Whether any of the bits of `mask` can be set.
    pub fn can_have_bits(&self, mask: i32) -> bool {
        let mut wholes = self
            .first
            .iter()
            .chain(self.constants.iter())
            .chain([self.bits]);
        self.is_open || self.counts || wholes.any(|value| value & mask != 0)
    }

    fn after<'a>(first: Ints, is_open: bool, accesses: impl Iterator<Item = &'a Access>) -> Self {
        let mut stored = Self {
            first,
            is_open,
            ..Self::default()
        };
        accesses.for_each(|access| stored.admit(&access.action));
        stored
    }

    fn admit(&mut self, action: &Action) {
        match action {
            Action::Read(_) | Action::ClearBits(_) => {}
            Action::Set(values) => self.constants = self.constants.union(values),
            Action::Add(_) => self.counts = true,
            Action::SetBits(bits) => self.bits |= bits,
            Action::Compute => self.is_open = true,
        }
    }
}

impl Model {
    /// Whether every script that could set a global or map variable has been read.
    pub fn knows_all_writers(&self) -> bool {
        let read = self.scripts.iter().filter(|script| script.is_read).count();
        let is_whole = read * 100 >= (read + self.sourceless) * WHOLE_GAME_PERCENT;
        let has_list = !self.game.is_mod() || self.game.scripts().next().is_some();
        read == self.scripts.len() && is_whole && has_list
    }

    /// What a variable can hold, as `script` sees it.
    pub fn stored(&self, script: ScriptId, variable: Variable) -> Stored {
        let (script, first, is_open) = match (variable, self.script(script)) {
            (Variable::Global(index), _) => return self.stored_global(index),
            (_, None) => {
                return Stored {
                    is_open: true,
                    ..Stored::default()
                };
            }
            (Variable::Local(_), Some(script)) => {
                let is_open =
                    !script.is_read || script.blind_writes.contains(&Function::SetLocalVar);
                (script, 0.into(), is_open)
            }
            (Variable::Map(index), Some(script)) => {
                let is_open = self.is_set_unseen(Function::SetMapVar, variable);
                (script, self.first_on_maps(script.id, index), is_open)
            }
        };
        let accesses = self.accesses_seen_by(script, variable);
        Stored::after(
            first,
            is_open,
            accesses.into_iter().map(|(_, access)| access),
        )
    }

    /// What a global variable can hold.
    pub fn stored_global(&self, index: i32) -> Stored {
        // Every read asks, and the answer goes through every write: kept, or it is quadratic.
        let known = self.stored_globals.get(index as usize);
        known.map_or_else(
            || self.gather_global(index),
            |it| it.get_or_init(|| self.gather_global(index)).clone(),
        )
    }

    fn gather_global(&self, index: i32) -> Stored {
        let variable = Variable::Global(index);
        let first = self.game.globals().get(index as usize).map_or(0, |it| it.1);
        let by_engine = self.game.is_mod() && SET_BY_FALLOUT.iter().any(|set| set.contains(&index));
        let is_open = by_engine || self.is_set_unseen(Function::SetGlobalVar, variable);
        let in_maps = self
            .places
            .accesses
            .iter()
            .filter(|it| it.variable == variable);
        Stored::after(
            first.into(),
            is_open,
            self.accesses(variable)
                .map(|(_, access)| access)
                .chain(in_maps),
        )
    }

    /// The reads and writes by scripts of the very variable that `script` knows by this index.
    pub fn accesses_seen_by<'a>(
        &'a self,
        script: &'a ScriptFacts,
        variable: Variable,
    ) -> Vec<(&'a ScriptFacts, &'a Access)> {
        let own = script.accesses.iter().filter(|it| it.variable == variable);
        if let Variable::Local(_) = variable {
            return own.map(|access| (script, access)).collect();
        }
        let mut names = Vec::from_iter(own.filter_map(|it| it.name.as_ref()));
        names.dedup();
        // A script that is spawned or wanders is on no map's file, but uses that map's names.
        let is_same = |(other, access): &(&ScriptFacts, &Access)| {
            matches!(variable, Variable::Global(_))
                || other.id == script.id
                || access
                    .name
                    .as_ref()
                    .is_none_or(|name| names.contains(&name))
                || self.places.share_a_map(script.id, other.id)
        };
        self.accesses(variable).filter(is_same).collect()
    }

    fn first_on_maps(&self, script: ScriptId, index: i32) -> Ints {
        let plans = self
            .places
            .maps_of(script)
            .filter_map(|map| self.game.map(map).ok());
        let values: Ints = plans
            .filter_map(|plan| plan.variables.get(index as usize).copied())
            .collect();
        if values.is_empty() { 0.into() } else { values }
    }

    fn is_set_unseen(&self, writer: Function, variable: Variable) -> bool {
        let may_write = |other: &ScriptFacts| {
            other.blind_writes.contains(&writer) && other.mentions.binary_search(&variable).is_ok()
        };
        !self.knows_all_writers() || self.scripts.iter().any(may_write)
    }
}
