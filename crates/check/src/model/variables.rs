//! The values that a project can really put in a variable.

use super::{Access, Action, Model, Places, ScriptFacts, Variable};
use crate::analysis::Ints;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;
use wayworn_engine::Game;
use wayworn_engine::game::{MapName, ScriptId};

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
        let with_bits = |whole: i32| value & !(whole | self.bits) == 0;
        self.is_open
            || self.counts
            || self.first.contains(value)
            || self.constants.contains(value)
            || self.bits != 0 && self.may_be_given(with_bits)
    }

    /// Whether any of the bits of `mask` can be set.
    pub fn can_have_bits(&self, mask: i32) -> bool {
        self.is_open
            || self.counts
            || self.bits & mask != 0
            || self.may_be_given(|whole| whole & mask != 0)
    }

    /// Many scattered constants are kept as their whole span, which is too wide to go through.
    fn may_be_given(&self, passes: impl Fn(i32) -> bool) -> bool {
        const MOST_TRIED: u64 = 4096;
        let sets = [&self.first, &self.constants];
        sets.iter()
            .any(|set| set.len() > MOST_TRIED || set.iter().any(&passes))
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

    fn merge(&mut self, other: &Self) {
        self.constants = self.constants.union(&other.constants);
        self.bits |= other.bits;
        self.counts |= other.counts;
        self.is_open |= other.is_open;
    }
}

/// Those who mean one and the same variable by an index.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Circle {
    Everyone,
    Script(ScriptId),
    Map(MapName),
    /// A script that is spawned or wanders is on no map's file, but uses that map's names.
    Name(Arc<str>),
}

/// The circles that see what an access does.
fn circles(places: &Places, script: ScriptId, access: &Access) -> Vec<Circle> {
    match (access.variable, &access.name) {
        (Variable::Local(_), _) => vec![Circle::Script(script)],
        (Variable::Map(_), Some(name)) => {
            let maps = places.maps_of(script).cloned().map(Circle::Map);
            maps.chain([Circle::Name(name.clone())]).collect()
        }
        _ => vec![Circle::Everyone],
    }
}

/// All that the project writes, gathered once, since every read asks about it.
pub(super) struct Writes {
    stored: FxHashMap<(Variable, Circle), Stored>,
    /// The variables that a script may set through an index that is worked out in play.
    blind: FxHashSet<Variable>,
    are_all_known: bool,
}

impl Writes {
    /// `sourceless` is how many scripts of a mod's list have no source here.
    pub fn gather(
        game: &Game,
        scripts: &[ScriptFacts],
        places: &Places,
        sourceless: usize,
    ) -> Self {
        let is_whole = scripts.len() * 100 >= (scripts.len() + sourceless) * WHOLE_GAME_PERCENT;
        let has_list = !game.is_mod() || game.scripts().next().is_some();
        let mut writes = Self {
            stored: FxHashMap::default(),
            blind: FxHashSet::default(),
            are_all_known: is_whole && has_list && scripts.iter().all(|it| it.is_read),
        };
        for script in scripts {
            for access in script.accesses.iter().filter(|it| !it.is_read()) {
                writes.add(access, circles(places, script.id, access));
            }
            let blind = (script.mentions.iter()).filter(|it| script.writes_blindly(**it));
            writes.blind.extend(blind);
        }
        for access in &places.accesses {
            writes.add(access, vec![Circle::Everyone]);
        }
        writes
    }

    fn add(&mut self, access: &Access, circles: Vec<Circle>) {
        for circle in circles {
            let stored = self.stored.entry((access.variable, circle)).or_default();
            stored.admit(&access.action);
        }
    }

    fn seen_in(&self, circles: impl IntoIterator<Item = Circle>, variable: Variable) -> Stored {
        let mut all = Stored::default();
        for circle in circles {
            (self.stored.get(&(variable, circle))).inspect(|stored| all.merge(stored));
        }
        all
    }

    fn may_be_unseen(&self, variable: Variable) -> bool {
        !self.are_all_known || self.blind.contains(&variable)
    }
}

impl Model {
    /// Whether every script that could set a global or map variable has been read.
    pub fn knows_all_writers(&self) -> bool {
        self.writes.are_all_known
    }

    /// What a variable can hold, as `script` sees it.
    pub fn stored(&self, script: ScriptId, variable: Variable) -> Stored {
        if let Variable::Global(index) = variable {
            return self.stored_global(index);
        }
        let Some(script) = self.script(script) else {
            return Stored {
                is_open: true,
                ..Stored::default()
            };
        };
        let mut stored = self
            .writes
            .seen_in(self.circles_of(script, variable), variable);
        if let Variable::Map(index) = variable {
            stored.first = self.places.first_values(script.id, index).collect();
            stored.is_open |= self.writes.may_be_unseen(variable);
        } else {
            stored.is_open |= !script.is_read || script.writes_blindly(variable);
        }
        if stored.first.is_empty() {
            stored.first = 0.into();
        }
        stored
    }

    /// What a global variable can hold.
    pub fn stored_global(&self, index: i32) -> Stored {
        let variable = Variable::Global(index);
        let mut stored = self.writes.seen_in([Circle::Everyone], variable);
        let by_engine = self.game.is_mod() && SET_BY_FALLOUT.iter().any(|set| set.contains(&index));
        stored.is_open |= by_engine || self.writes.may_be_unseen(variable);
        stored.first = (self.game.globals().get(index as usize))
            .map_or(0, |it| it.1)
            .into();
        stored
    }

    /// The reads and writes by scripts of the very variable that `script` knows by this index.
    pub fn accesses_seen_by(&self, script: &ScriptFacts, variable: Variable) -> Vec<&Access> {
        let own = self.circles_of(script, variable);
        let mut seen = Vec::new();
        for other in &self.scripts {
            let is_shared = |it: &&Access| {
                circles(&self.places, other.id, it)
                    .iter()
                    .any(|circle| own.contains(circle))
            };
            seen.extend(other.accesses_to(variable).filter(is_shared));
        }
        seen
    }

    fn circles_of(&self, script: &ScriptFacts, variable: Variable) -> FxHashSet<Circle> {
        let names = script
            .accesses_to(variable)
            .filter_map(|it| it.name.clone());
        let maps = self.places.maps_of(script.id).cloned().map(Circle::Map);
        (names.map(Circle::Name).chain(maps))
            .chain([Circle::Everyone, Circle::Script(script.id)])
            .collect()
    }
}

#[test]
fn a_variable_with_many_scattered_values_can_hold_those_between() {
    let scattered = Stored {
        constants: (0..1000).map(|it| it << 21).collect(),
        bits: 1,
        ..Stored::default()
    };
    assert!(scattered.can_hold(999 << 21 | 1) && scattered.can_have_bits(1 << 30));
    assert!(
        !Stored {
            bits: 0,
            ..scattered
        }
        .can_hold(-1)
    );
}
