//! Finding values that take a script another way, among those that the project can produce.

use super::terms::Input;
use super::trace::{Branch, Decided, INTELLIGENCE, SMOOTH_TALKER};
use super::walk::Walk;
use crate::Model;
use crate::model::{Stored, Variable};
use crate::scenario::Key;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use wayworn_engine::character::{MAX_SKILL, Stat};
use wayworn_engine::game::ScriptId;
use wayworn_engine::object::ObjectId;
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::{ObjectKind, Pid};
use wayworn_formats::script::Op;
use wayworn_vm::Origin;

/// A range of no more values than this is tried whole, and so many of a variable's constants.
const FEW: usize = 32;
/// How much later a scene can be, in days.
const LATER: [i32; 9] = [1, 2, 4, 8, 15, 31, 100, 400, 2000];

pub(super) struct Solver<'a> {
    model: &'a Model,
    script: ScriptId,
    stored: FxHashMap<Variable, Stored>,
}

impl<'a> Solver<'a> {
    pub fn new(model: &'a Model, script: ScriptId) -> Self {
        Self {
            model,
            script,
            stored: FxHashMap::default(),
        }
    }

    /// The walk's inputs with one changed, so that a branch goes the other way and no more than
    /// `slack` of those before it do.
    pub fn flip(&mut self, walk: &Walk, branch: usize, slack: usize) -> Option<Decided> {
        let (terms, before) = (&walk.trace.terms, &walk.trace.branches[..branch]);
        let goal = walk.trace.branches[branch];
        let inputs = terms.inputs_of(goal.condition);
        let mut best = None;
        for position in (0..terms.inputs.len()).filter(|position| inputs >> position & 1 == 1) {
            for value in self.candidates(walk, goal.condition, position) {
                let change = [(position, value)];
                if !is_flipped(walk, &goal, &change) || !keeps_options(walk, &change) {
                    continue;
                }
                let upset = before
                    .iter()
                    .filter(|it| is_flipped(walk, it, &change))
                    .count();
                if upset == 0 {
                    return Some(changed(walk, &change));
                }
                if upset <= slack && best.is_none_or(|(least, _)| upset < least) {
                    best = Some((upset, change));
                }
            }
        }
        best.map(|(_, change)| changed(walk, &change))
    }

    /// What the project puts in a variable. `None` for other state.
    pub fn stored(&mut self, key: &Key) -> Option<&Stored> {
        let variable = match *key {
            Key::Global(index) => Variable::Global(index.into()),
            Key::MapVariable(index) => Variable::Map(index.into()),
            Key::Local(index) => Variable::Local(index.into()),
            _ => return None,
        };
        let find = || self.model.stored(self.script, variable);
        Some(self.stored.entry(variable).or_insert_with(find))
    }

    /// Values worth trying for the input at `position`, the likeliest first.
    fn candidates(&mut self, walk: &Walk, condition: Origin, position: usize) -> Vec<i32> {
        let (trace, game) = (&walk.trace, &self.model.game);
        let now = trace.input(position);
        let mut tiles = Vec::new();
        let (mut near, mut masks, mut has_negative) = (Vec::new(), Vec::new(), false);
        trace
            .terms
            .each_use(condition, position, &mut |op, own, other| match op {
                Op::BitAnd => masks.extend([
                    now | (other & other.wrapping_neg()),
                    now | other,
                    now & !other,
                ]),
                Op::Equal
                | Op::NotEqual
                | Op::Less
                | Op::LessEqual
                | Op::Greater
                | Op::GreaterEqual => {
                    let gap = other.wrapping_sub(own);
                    has_negative |= other < 0;
                    tiles.push(other);
                    for level in [now.wrapping_add(gap), other, now.wrapping_sub(gap)] {
                        near.extend([level, level.wrapping_add(1), level.wrapping_sub(1)]);
                    }
                }
                _ => {}
            });
        near.extend([0, 1]);
        tiles.retain(|tile| Hex::new(*tile).is_some_and(|hex| !hex.is_edge()));
        let is_item = |pid: &i32| *pid > 1 && Pid(*pid).kind() == Some(ObjectKind::Item);
        let key = match &trace.terms.inputs[position].0 {
            Input::Roll(number) => return within(trace.rolls[*number].range.clone(), now, near),
            Input::Map => {
                return near
                    .into_iter()
                    .take(1)
                    .filter(|it| game.map_numbered(*it).is_some())
                    .collect();
            }
            Input::Tool | Input::State(Key::Equipped(_)) => {
                return near.into_iter().take(1).filter(is_item).collect();
            }
            Input::State(Key::Tile) => return tiles,
            Input::State(Key::Days) => return LATER.into(),
            Input::State(key) => key,
        };
        let Some(stored) = self.stored(key) else {
            return within(range_of(walk, key), now, near);
        };
        // What a script has replaced by the time of the scene is gone for good.
        let at_first = key.read(&walk.scene.play, Some(walk.scene.subject));
        let is_past = |value: i32| {
            stored.first.contains(value)
                && !stored.constants.contains(value)
                && at_first != Ok(value)
        };
        near.retain(|value| *value >= 0 || has_negative);
        let constants = stored.first.iter().chain(stored.constants.iter()).take(FEW);
        let all = masks.into_iter().chain(constants).chain(near);
        all.filter(|value| stored.can_hold(*value) && !is_past(*value))
            .collect()
    }
}

/// The walk's inputs, changed to a character whose wit passes `test` and who goes the same way.
pub(super) fn with_wit(
    walk: &Walk,
    most_ranks: i32,
    test: impl Fn(i32) -> bool,
) -> Option<Decided> {
    let mut intelligences: [i32; 10] = std::array::from_fn(|it| it as i32 + 1);
    intelligences.sort_by_key(|it| it.abs_diff(walk.trace.input(INTELLIGENCE)));
    let characters = (0..=most_ranks).flat_map(|ranks| intelligences.map(|it| (it, ranks)));
    let changes = characters.filter(|(it, ranks)| test(it + ranks));
    let mut changes = changes.map(|(it, ranks)| [(INTELLIGENCE, it), (SMOOTH_TALKER, ranks)]);
    let found = changes.find(|change| {
        keeps_options(walk, change)
            && !walk
                .trace
                .branches
                .iter()
                .any(|it| is_flipped(walk, it, change))
    });
    Some(changed(walk, &found?))
}

pub(super) fn is_flipped(walk: &Walk, branch: &Branch, changes: &[(usize, i32)]) -> bool {
    let value = walk.trace.terms.value_if(branch.condition, changes);
    value.is_some_and(|value| (value != 0) != branch.truth)
}

/// Whether the character still sees each option that the walk chose.
fn keeps_options(walk: &Walk, changes: &[(usize, i32)]) -> bool {
    let is_wit = |(position, _): &&(usize, i32)| matches!(*position, INTELLIGENCE | SMOOTH_TALKER);
    let gains = changes
        .iter()
        .filter(is_wit)
        .map(|(position, value)| value - walk.trace.input(*position));
    walk.wits.contains(&(walk.wit() + gains.sum::<i32>()))
}

fn changed(walk: &Walk, changes: &[(usize, i32)]) -> Decided {
    let mut decided = Decided::clone(&walk.trace.decided);
    for &(position, value) in changes {
        if value != walk.trace.input(position) {
            decided.insert(walk.trace.terms.inputs[position].0.clone(), value);
        }
    }
    decided
}

fn range_of(walk: &Walk, key: &Key) -> RangeInclusive<i32> {
    match key {
        Key::Stat(stat) if stat.is_primary() => 1..=10,
        Key::Stat(Stat::HitPoints) => 1..=walk.play.stat(ObjectId::PLAYER, Stat::MaxHitPoints),
        Key::Stat(Stat::Gender) | Key::Perk(_) | Key::Trait(_) | Key::Companion(_) => 0..=1,
        Key::Stat(Stat::MaxHitPoints) => 1..=999,
        Key::Stat(_) => 0..=999,
        Key::Skill(_) => 0..=MAX_SKILL,
        Key::Level => 1..=99,
        Key::Hour => 0..=23,
        _ => 0..=999_999,
    }
}

fn within(range: RangeInclusive<i32>, now: i32, mut near: Vec<i32>) -> Vec<i32> {
    if range.clone().nth(FEW).is_none() {
        near = range.collect();
        near.sort_by_key(|value| value.abs_diff(now));
    } else {
        near.retain(|value| range.contains(value));
        near.extend([range.start(), range.end()]);
    }
    near
}
