//! What the subject's script reads, decides and does on one walk.

use super::call::{Call, PLAYER};
use super::terms::{Input, Terms};
use crate::scenario::{Key, Roll, random_range};
use rustc_hash::FxBuildHasher;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::ops::RangeInclusive;
use std::sync::Arc;
use wayworn_engine::Playthrough;
use wayworn_engine::character::{Degree, Perk, Stat};
use wayworn_engine::game::MONEY;
use wayworn_engine::object::ObjectId;
use wayworn_engine::script::Watcher;
use wayworn_engine::time::Ticks;
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::Pid;
use wayworn_formats::script::{Function, Op};
use wayworn_vm::{Fault, Observed, Origin, ProcId, Site, Value, Variable};

/// The most branches that one walk keeps.
const MOST_BRANCHES: usize = 1_000;

/// The inputs that every walk has, at the positions [`INTELLIGENCE`], [`SMOOTH_TALKER`] and [`PURSE`].
const FIRST_INPUTS: [Key; 3] = [
    Key::Stat(Stat::Intelligence),
    Key::Perk(Perk::SmoothTalker),
    Key::Item(MONEY),
];
pub(super) const INTELLIGENCE: usize = 0;
pub(super) const SMOOTH_TALKER: usize = 1;
pub(super) const PURSE: usize = 2;

/// The inputs that were decided for a walk. The rest are as a new game has them.
pub(super) type Decided = BTreeMap<Input, i32>;

/// A place in the subject's script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct At {
    pub procedure: ProcId,
    pub address: u32,
}

impl From<Site<'_>> for At {
    fn from(site: Site) -> Self {
        Self {
            procedure: site.procedure,
            address: site.address,
        }
    }
}

/// A decision that hung on inputs.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub at: At,
    pub condition: Origin,
    pub truth: bool,
}

/// An option that the script put, whether or not this character sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Offer {
    pub at: At,
    pub target: Option<ProcId>,
    /// The least wit that sees it or, if negative, the most.
    pub needs: i32,
}

impl Offer {
    /// Wit is Intelligence with Smooth Talker added.
    pub fn wits(self) -> RangeInclusive<i32> {
        match self.needs {
            0.. => self.needs..=i32::MAX,
            _ => 0..=self.needs.saturating_neg(),
        }
    }
}

/// Something that the script did in the last move.
#[derive(Clone)]
pub(super) enum Deed {
    Entered(ProcId),
    Reply(At, Arc<str>),
    /// With whether it is shown.
    Offer(Offer, bool),
    /// A message, which waits for the player and takes the place of any reply.
    Message,
    /// A conversation's start or end.
    Break,
    Gain(At, Key),
    Barter,
    Wrote(Key, i32),
    /// The player gave up something or some time, or the subject was used up or joined the party.
    Cost,
    /// The player has some money, which the script has tested, and less than it takes.
    Shortfall(At, i32),
    Timer(Ticks),
    Fault(Arc<Fault>),
}

/// A roll that the script made, with what it could have given.
#[derive(Clone)]
pub(super) struct Rolled {
    pub roll: Roll,
    pub range: RangeInclusive<i32>,
}

#[derive(Clone, Default)]
pub(super) struct Trace {
    subject: Option<ObjectId>,
    pub decided: Arc<Decided>,
    pub terms: Terms,
    pub branches: Vec<Branch>,
    /// The first branch of the present conversation or use.
    pub first_of_act: usize,
    pub rolls: Vec<Rolled>,
    pub deeds: Vec<Deed>,
    pub tool: Option<Pid>,
    /// Where the value of each saved variable that the script has written came from.
    written: Vec<(Key, Origin)>,
    variables: Vec<(Origin, i32)>,
    last_made: Option<(i32, Pid)>,
    /// A digest of the procedures entered and of the constants that were saved.
    pub history: u64,
}

impl Trace {
    pub fn new(play: &Playthrough, subject: ObjectId, decided: Arc<Decided>) -> Self {
        let mut terms = Terms::default();
        for key in FIRST_INPUTS {
            let value = key.read(play, None).unwrap_or(0);
            terms.read(Input::State(key), 1, value);
        }
        Self {
            subject: Some(subject),
            decided,
            terms,
            ..Self::default()
        }
    }

    /// The value of the input at a position.
    pub fn input(&self, position: usize) -> i32 {
        self.terms.value(self.terms.inputs[position].1).unwrap_or(0)
    }

    /// A digest of the constants that the script's own variables hold.
    pub fn memory(&self) -> u64 {
        let constants = self.variables.iter().enumerate();
        let constants =
            constants.filter(|(_, (origin, value))| *origin == Origin::NONE && *value != 0);
        constants.fold(0, |digest, (index, (_, value))| {
            FxBuildHasher.hash_one((digest, index, value))
        })
    }

    fn read(&mut self, key: Key, value: i32) -> Origin {
        match self.written.iter().find(|(written, _)| *written == key) {
            Some((_, origin)) => *origin,
            None => self.terms.read(Input::State(key), 1, value),
        }
    }

    fn write(&mut self, key: Key, value: &Observed) {
        if value.origin == Origin::NONE {
            self.history = FxBuildHasher.hash_one((self.history, &key, value.value.as_int()));
        }
        self.deeds.extend(
            value
                .value
                .as_int()
                .map(|value| Deed::Wrote(key.clone(), value)),
        );
        self.written.retain(|(written, _)| *written != key);
        self.written.push((key, value.origin));
    }

    /// The label of a function's result. One that gives an object is labelled with a number that
    /// is 0 when there is none.
    fn label(&mut self, play: &Playthrough, call: &Call, result: i32) -> Option<Origin> {
        use Function::*;
        let (input, scale, value) = match call.function {
            Random | RollVsSkill | DoCheck => {
                (Input::Roll(self.rolls.len().checked_sub(1)?), 1, result)
            }
            GameTime => (Input::State(Key::Days), Ticks::DAY.0 as i32, result),
            GameTimeHour => (Input::State(Key::Hour), 100, result),
            CurMapIndex if play.game().is_mod() => (Input::Map, 1, result),
            TileNum if play.game().is_mod() && call.int(0)? == self.subject?.0 => {
                (Input::State(Key::Tile), 1, result)
            }
            // These two are labelled only well enough to suggest a tile to stand on.
            TileDistance => {
                let elsewhere =
                    self.terms
                        .with_constant(Op::NotEqual, call.arguments[0].origin, call.int(1)?);
                return Some(self.terms.with_constant(Op::Multiply, elsewhere, result));
            }
            TileInTileRect if result == 0 => {
                let (a, b) = (Hex::new(call.int(0)?)?, Hex::new(call.int(3)?)?);
                let middle = Hex::at((a.column() + b.column()) / 2, (a.row() + b.row()) / 2)?;
                return Some(self.terms.with_constant(
                    Op::Equal,
                    call.arguments[4].origin,
                    middle.number(),
                ));
            }
            ObjBeingUsedWith => (Input::Tool, 1, self.tool?.0),
            ObjPid => {
                return Some(call.arguments[0].origin)
                    .filter(|it| self.terms.value(*it) == Some(result.max(0)));
            }
            IsSuccess => {
                let success = Degree::Success as i32;
                return Some(self.terms.with_constant(
                    Op::GreaterEqual,
                    call.arguments[0].origin,
                    success,
                ));
            }
            IsCritical => {
                let degree = self
                    .terms
                    .with_constant(Op::Remainder, call.arguments[0].origin, 3);
                return Some(self.terms.with_constant(Op::Equal, degree, 0));
            }
            ObjCarryingPidObj | CritterInvenObj | PartyMemberObj => {
                let key = call.key()?;
                let value = key.read(play, None).ok()?;
                (Input::State(key), 1, value)
            }
            _ => return Some(self.read(call.key()?, result)),
        };
        Some(self.terms.read(input, scale, value))
    }

    fn deed(&mut self, play: &Playthrough, call: &Call, result: Option<i32>) -> Option<Deed> {
        use Function::*;
        let (at, is_player) = (call.site.into(), call.int(0) == Some(PLAYER));
        Some(match call.function {
            GsayReply => Deed::Reply(
                at,
                play.conversation()?.reply.as_ref()?.text.as_str().into(),
            ),
            GsayOption | GiqOption => {
                let has_test = call.function == GiqOption;
                let offer = Offer {
                    at,
                    target: (call.site.program)
                        .target(&call.arguments[2 + usize::from(has_test)].value),
                    needs: if has_test { call.int(0)? } else { 0 },
                };
                let wit =
                    play.stat(ObjectId::PLAYER, Stat::Intelligence) + play.perk(Perk::SmoothTalker);
                Deed::Offer(offer, offer.wits().contains(&wit))
            }
            GsayMessage => Deed::Message,
            GsayStart | EndDialogue => Deed::Break,
            GiveExpPoints if call.int(0)? > 0 => Deed::Gain(at, Key::Experience),
            ItemCapsAdjust if is_player && call.int(1)? > 0 => Deed::Gain(at, Key::Item(MONEY)),
            ItemCapsAdjust if is_player => return self.payment(play, call, result? == 0),
            AddObjToInven | AddMultObjsToInven if is_player => {
                let (_, pid) = self.last_made.filter(|(id, _)| call.int(1) == Some(*id))?;
                Deed::Gain(at, Key::Item(pid))
            }
            RmObjFromInven | RmMultObjsFromInven | MoveObjInvenToObj if is_player => Deed::Cost,
            DestroyObject | DestroyMultObjs | GameTimeAdvance | PartyAdd => Deed::Cost,
            ScrReturn if call.int(0)? != 0 => Deed::Cost,
            GdialogModBarter => Deed::Barter,
            AddTimerEvent => Deed::Timer(Ticks(call.int(1)?.try_into().ok()?)),
            CreateObjectSid => {
                self.last_made = Some((result?, Pid(call.int(0)?)));
                return None;
            }
            _ => return None,
        })
    }

    /// A payment that follows a test of the player's money counts as a branch on whether it
    /// can be met, so that the search looks for a purse that passes the one and not the other.
    fn payment(&mut self, play: &Playthrough, call: &Call, is_paid: bool) -> Option<Deed> {
        let amount = call.int(1).filter(|amount| *amount < 0)?;
        let tests_money = |branch: &Branch| self.terms.inputs_of(branch.condition) == 1 << PURSE;
        let left = Key::Item(MONEY).read(play, None).ok()?;
        let had = if is_paid {
            left.saturating_sub(amount)
        } else {
            left
        };
        if had > 0 && self.branches[self.first_of_act..].iter().any(tests_money) {
            let purse = self.read(Key::Item(MONEY), had);
            let change = self.terms.or_constant(call.arguments[1].origin, amount);
            let after = self.terms.operation(Op::Add, purse, change);
            let can_pay = self.terms.with_constant(Op::GreaterEqual, after, 0);
            self.branched(call.site, can_pay, is_paid);
            if !is_paid {
                self.deeds
                    .push(Deed::Shortfall(call.site.into(), amount.saturating_neg()));
            }
        }
        Some(Deed::Cost)
    }
}

impl Watcher for Trace {
    fn follows(&self, owner: ObjectId) -> bool {
        self.subject == Some(owner)
    }

    fn rolled(&mut self, _: ObjectId, function: Function, arguments: &[Value], roll: i32) -> i32 {
        let range = match function {
            Function::Random => random_range(arguments),
            Function::DoCheck => Degree::Failure as i32..=Degree::Success as i32,
            _ => Degree::CriticalFailure as i32..=Degree::CriticalSuccess as i32,
        };
        let decided = self.decided.get(&Input::Roll(self.rolls.len())).copied();
        let number = decided.filter(|it| range.contains(it)).unwrap_or(roll);
        let degree = Degree::from_repr(number).filter(|_| function != Function::Random);
        let roll = degree.map_or(Roll::Number(number), Roll::Test);
        self.rolls.push(Rolled { roll, range });
        number
    }

    fn entered(&mut self, at: Site) {
        self.history = FxBuildHasher.hash_one((self.history, at.procedure));
        self.deeds.push(Deed::Entered(at.procedure));
    }

    fn called(
        &mut self,
        play: &Playthrough,
        site: Site,
        function: Function,
        arguments: &[Observed],
        result: Option<&Value>,
    ) -> Origin {
        let call = Call {
            site,
            function,
            arguments,
        };
        let result = result.and_then(Value::as_int);
        if matches!(
            function,
            Function::SetGlobalVar | Function::SetMapVar | Function::SetLocalVar
        ) {
            if let Some(key) = call.key() {
                self.write(key, &arguments[1]);
            }
        } else if let Some(deed) = self.deed(play, &call, result) {
            self.deeds.push(deed);
        } else if let Some(label) = result.and_then(|result| self.label(play, &call, result)) {
            return label;
        }
        Origin::NONE
    }

    fn computed(&mut self, op: Op, operands: &[Observed], result: &Value) -> Origin {
        let mut term = |operand: &Observed| {
            Some(
                self.terms
                    .or_constant(operand.origin, operand.value.as_int()?),
            )
        };
        let pair = result
            .as_int()
            .and_then(|_| Some((term(operands.first()?)?, term(operands.last()?)?)));
        let term = pair.map(|(left, right)| self.terms.operation(op, left, right));
        (term.filter(|term| self.terms.value(*term) == result.as_int())).unwrap_or_default()
    }

    fn branched(&mut self, at: Site, condition: Origin, truth: bool) {
        // `a or b` branches on `a` twice.
        let is_repeat = self
            .branches
            .last()
            .is_some_and(|last| last.condition == condition);
        if !is_repeat && self.branches.len() < MOST_BRANCHES {
            let at = at.into();
            self.branches.push(Branch {
                at,
                condition,
                truth,
            });
        }
    }

    fn loaded(&mut self, play: &Playthrough, variable: Variable) -> Origin {
        match variable {
            Variable::Script(index) => self.variables.get(index).map_or(Origin::NONE, |it| it.0),
            Variable::Exported(name) => {
                let key = Key::Export(name.into());
                (key.read(play, None)).map_or(Origin::NONE, |value| self.read(key, value))
            }
        }
    }

    fn stored(&mut self, variable: Variable, value: &Observed) {
        match variable {
            Variable::Script(index) => {
                (self.variables).resize(self.variables.len().max(index + 1), Default::default());
                self.variables[index] = (value.origin, value.value.as_int().unwrap_or(0));
            }
            Variable::Exported(name) => self.write(Key::Export(name.into()), value),
        }
    }

    fn failed(&mut self, fault: &Fault) {
        self.deeds.push(Deed::Fault(fault.clone().into()));
    }
}
