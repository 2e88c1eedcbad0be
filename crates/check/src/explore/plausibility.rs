//! Whether a player could really be in a walk's state. Variables are decided one by one, so some
//! of their combinations never arise.

use super::solve::Solver;
use super::terms::Input;
use super::trace::Deed;
use super::walk::Walk;
use crate::scenario::Key;
use rustc_hash::FxHashMap;
use wayworn_vm::ProcId;

/// The bits that a script was seen to put in each variable: for bright characters, and for dull.
#[derive(Default)]
pub(super) struct Writes(FxHashMap<Key, [i32; 2]>);

impl Writes {
    pub fn note(&mut self, walk: &Walk) {
        for deed in &walk.trace.deeds {
            // What follows from a decided value says nothing of who can come by that value.
            if let Deed::Wrote(key, value) = deed
                && !(walk.is_dull() && walk.trace.decided.contains_key(&Input::State(key.clone())))
            {
                let was = walk.trace.decided.get(&Input::State(key.clone()));
                let new = if was.is_some_and(|was| was & !value == 0) {
                    value & !was.unwrap_or(&0)
                } else {
                    *value
                };
                self.0.entry(key.clone()).or_default()[usize::from(walk.is_dull())] |= new;
            }
        }
    }

    /// Whether a dull character has been given state, such as a quest under way, that this
    /// script only ever gave to bright ones.
    pub fn needs_a_brighter_past(&self, walk: &Walk, solver: &mut Solver) -> bool {
        let is_for_the_bright = |(input, value): (&Input, &i32)| {
            let Input::State(key) = input else {
                return false;
            };
            let is_flags = solver.stored(key).is_some_and(|stored| stored.bits != 0);
            let mask = if is_flags { *value } else { -1 };
            (self.0.get(key)).is_some_and(|[bright, dull]| bright & mask != 0 && dull & mask == 0)
        };
        walk.is_dull() && walk.trace.decided.iter().any(is_for_the_bright)
    }
}

/// Whether each variable that a procedure tested in the last move holds a value that the project
/// is known to store. In a mod, a map or local variable that is still 0 does not count, since a
/// stand-in lacks the map's script and the past that would have set it.
pub(super) fn rests_on_stored_values(walk: &Walk, procedure: ProcId, solver: &mut Solver) -> bool {
    let trace = &walk.trace;
    let tests = trace.branches[walk.first_branch..]
        .iter()
        .filter(|it| it.at.procedure == procedure);
    let tested = tests.fold(0, |inputs, it| inputs | trace.terms.inputs_of(it.condition));
    let mut inputs = trace.terms.inputs.iter().enumerate();
    inputs.all(|(position, (input, _))| {
        let (Input::State(key), 1) = (input, tested >> position & 1) else {
            return true;
        };
        let value = trace.input(position);
        let is_sure = matches!(key, Key::Global(_)) || !walk.play.game().is_mod();
        solver.stored(key).is_none_or(|stored| match value {
            0 => is_sure,
            _ => {
                stored.first.contains(value)
                    || stored.constants.contains(value)
                    || value & !stored.bits == 0
            }
        })
    })
}
