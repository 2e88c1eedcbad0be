//! The course of a fight: its start, rounds, turns and end.

use super::{Fight, Fix, Outcome, Report, Turn};
use crate::character::{Perk, Stat};
use crate::object::ObjectId;
use crate::play::{Playthrough, Request};
use crate::script::{Handler, Occasion};
use crate::time::Ticks;
use std::cmp::Reverse;

const ROUND_TIME: Ticks = Ticks(5 * Ticks::SECOND.0);
/// The `fixed_param` of `combat_p_proc` as its owner's turn begins.
const OWN_TURN: i32 = 4;
const STAND_UP_COST: i32 = 3;
const MAX_POINTS: i32 = 99;
/// Ends the turn of a fighter whose script keeps handing it action points.
const MAX_ACTIONS: u32 = 100;
/// A fight is a stalemate after this many rounds without contact.
const ROUNDS_WITHOUT_CONTACT: u32 = 3;
/// It is one too after this many without a wound, or without a turn for the player.
const ROUNDS_WITHOUT_PROGRESS: u32 = 20;
/// The most that it can last, whoever keeps healing.
const MAX_ROUNDS: u32 = 500;
const TRUCE: Ticks = Ticks(20 * Ticks::SECOND.0);

/// The attack that starts a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Opening {
    pub attacker: ObjectId,
    pub target: ObjectId,
    pub initiative: Initiative,
    pub fix: Option<Fix>,
}

/// Who goes first in the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Initiative {
    BySequence,
    Attacker,
    /// The attacker and all its team.
    Team,
}

impl Opening {
    pub fn new(attacker: ObjectId, target: ObjectId) -> Self {
        Self {
            attacker,
            target,
            initiative: Initiative::Attacker,
            fix: None,
        }
    }
}

impl Playthrough {
    /// Starts a fight, or adds the two to the one under way.
    pub(crate) fn start_fight(&mut self, opening: Opening) {
        let Opening {
            attacker, target, ..
        } = opening;
        let is_possible = attacker != target
            && self.can_fight(attacker)
            && self.is_on_field(target)
            && !self.state.combat.tuning.fights_blocked;
        let Some(player) = self.spot_of(ObjectId::PLAYER).filter(|_| is_possible) else {
            return;
        };
        if self.fight().is_some() {
            return self.engage_foe(attacker, target);
        }
        self.state.errands.clear();
        self.state.searching = None;
        self.state.combat.fight = Some(Fight {
            elevation: player.elevation,
            ..Fight::default()
        });
        self.announce(Report::Started);
        self.enlist(ObjectId::PLAYER);
        self.engage_foe(attacker, target);
        self.change_fighter(attacker, |fighter| fighter.fix = opening.fix);
        self.rally();
        self.start_round(|play, id| match opening.initiative {
            Initiative::BySequence => false,
            Initiative::Attacker => id == attacker,
            Initiative::Team => play.team(id) == play.team(attacker),
        });
    }

    /// Moves the fight on by one action. False if there is no fight, or it waits for the player.
    pub(crate) fn advance_fight(&mut self) -> bool {
        let Some(turn) = self.fight().map(|fight| fight.turn) else {
            return false;
        };
        if let Some(outcome) = self.outcome() {
            self.end_fight(outcome);
            return true;
        }
        let Some(turn) = turn else {
            self.next_turn();
            return true;
        };
        let has_points = self
            .fighter(turn.of)
            .is_some_and(|it| it.points + it.free_move > 0);
        let goes_on = has_points && self.can_fight(turn.of) && turn.actions < MAX_ACTIONS;
        if !turn.automatic && (goes_on || self.state.searching.is_some()) {
            self.change_fight(|fight| fight.last_command = fight.round);
            return false;
        }
        let actions = turn.actions + 1;
        self.change_fight(|fight| fight.turn = Some(Turn { actions, ..turn }));
        if !(goes_on && self.act(turn.of)) {
            self.end_turn();
        }
        true
    }

    fn outcome(&self) -> Option<Outcome> {
        let fight = self.fight()?;
        let has_enemy = |id| {
            let mut others = fight.fighters();
            self.is_on_field(id)
                && others.any(|it| self.are_enemies(id, it) && self.is_on_field(it))
        };
        let last_progress = fight.last_wound.min(fight.last_command);
        if fight.called_off {
            Some(Outcome::CalledOff)
        } else if self.spot_of(ObjectId::PLAYER).map(|it| it.elevation) != Some(fight.elevation) {
            Some(Outcome::Left)
        } else if !fight.fighters().any(has_enemy) {
            Some(Outcome::Decided)
        } else {
            let is_stale = fight.round.saturating_sub(fight.last_contact) > ROUNDS_WITHOUT_CONTACT
                || fight.round.saturating_sub(last_progress) > ROUNDS_WITHOUT_PROGRESS
                || fight.round > MAX_ROUNDS;
            is_stale.then_some(Outcome::Stalemate)
        }
    }

    /// Lines up the fighters: those who go first, and then by Sequence and Luck.
    fn start_round(&mut self, goes_first: impl Fn(&Self, ObjectId) -> bool) {
        let Some(fight) = self.fight() else { return };
        let number = fight.round + 1;
        let mut order: Vec<ObjectId> = fight
            .fighters()
            .filter(|id| self.is_on_field(*id))
            .collect();
        order.sort_by_cached_key(|id| {
            let stat = |stat| self.stat(*id, stat);
            Reverse((
                goes_first(self, *id),
                stat(Stat::Sequence),
                stat(Stat::Luck),
            ))
        });
        self.change_fight(|fight| (fight.round, fight.waiting) = (number, order.into()));
        self.announce(Report::Round { number });
    }

    fn next_turn(&mut self) {
        let fight = self.state.combat.fight.as_mut();
        match fight.and_then(|fight| fight.waiting.pop_front()) {
            Some(id) if self.is_on_field(id) => self.start_turn(id),
            Some(_) => {}
            None => {
                self.skip_time(ROUND_TIME);
                self.rally();
                self.start_round(|_, _| false);
            }
        }
    }

    fn start_turn(&mut self, id: ObjectId) {
        match self.fighter(id).map(|fighter| fighter.out_for) {
            Some(0) => {}
            Some(_) => return self.change_fighter(id, |fighter| fighter.out_for -= 1),
            None => return,
        }
        let points = self.stat(id, Stat::ActionPoints).clamp(1, MAX_POINTS);
        let free_move = 2 * self.perk_of(id, Perk::BonusMove);
        self.change_fighter(id, |it| (it.points, it.free_move) = (points, free_move));
        self.change_fight(|fight| {
            fight.turn = Some(Turn {
                of: id,
                automatic: id != ObjectId::PLAYER,
                actions: 0,
            });
        });
        self.announce(Report::Turn {
            who: self.named(id),
            action_points: points,
        });
        if self
            .hook(crate::script::Hook::CombatTurn, &[1, id.0, 0])
            .int()
            == Some(1)
            || self
                .fire(id, Handler::Combat, Occasion::with(OWN_TURN))
                .overrides
        {
            self.end_turn();
        } else if self.is_on_field(id) && (self.is_down(id) || self.is_prone(id)) {
            let is_quick = self.perk_of(id, Perk::QuickRecovery) > 0;
            self.spend(id, if is_quick { 1 } else { STAND_UP_COST });
            self.stand_up(id);
        }
    }

    pub(super) fn end_turn(&mut self) {
        if let Some(id) = self.fight().and_then(Fight::turn) {
            self.change_fighter(id, |fighter| (fighter.fix, fighter.free_move) = (None, 0));
            self.change_fight(|fight| fight.turn = None);
            self.hook(crate::script::Hook::CombatTurn, &[0, id.0, 0]);
        }
    }

    /// Tells the fight that someone has lost hit points, so that it is no stalemate.
    pub(crate) fn note_wound(&mut self) {
        self.change_fight(|fight| fight.last_wound = fight.round);
    }

    /// Ends any fight. In a Wayworn game those who fought the party stay hostile, unless a
    /// script made peace. A mod's scripts keep their own grudges.
    pub(crate) fn end_fight(&mut self, outcome: Outcome) {
        let Some(fight) = self.fight() else { return };
        let involved = fight.fighters().chain(fight.withdrawn.iter().copied());
        let bears_grudge = |id| {
            outcome != Outcome::CalledOff
                && !self.game.is_mod()
                && !self.is_in_party(id)
                && self.fighter(id).is_some()
                && self.are_enemies(id, ObjectId::PLAYER)
        };
        let involved: Vec<_> = involved.map(|id| (id, bears_grudge(id))).collect();
        for (id, bears_grudge) in involved {
            self.change_critter(id, |critter| {
                critter.hostile |= bears_grudge;
                (critter.foe, critter.fleeing) = (None, false);
            });
            if self.is_down(id) && self.critter(id).is_some_and(|it| !it.is_dead()) {
                self.stand_up(id);
            }
        }
        self.state.combat.fight = None;
        if outcome == Outcome::Stalemate {
            self.state.combat.truce_until = self.clock() + TRUCE;
        }
        self.announce(Report::Ended { outcome });
        self.clear_arena(outcome);
        self.request(Request::UpdateMap);
    }
}
