//! What the player can do on a grid map, and what each thing risks.

use crate::character::{Roll, Skill, Stat};
use crate::play::{Mode, Playthrough, Refusal, Request, refuse};
use crate::time::Ticks;
use crate::words::turns_in_the_lock;
use wayworn_grid::{Action, Direction, Force, Forced, Look, MAX_SIDE, Outcome, Rest};

const STEP_TIME: Ticks = Ticks(10 * Ticks::SECOND.0);
/// How many cells back the party runs when it flees.
const TRAIL_LENGTH: usize = 2;
/// The chance of bashing a plain lock open, for each point of Strength.
const BASH_PER_STRENGTH: i32 = 8;
pub(super) const NOTHING_HAPPENS: &str = "Nothing happens.";
const EXPERIENCE_FOR_A_LOCK: i32 = 25;

impl Playthrough {
    /// Turns, and then walks ahead unless the turn has set something off.
    pub(crate) fn turn_party(&mut self, toward: Direction, cells: u32) -> Result<(), Refusal> {
        if self.pose().is_some_and(|pose| pose.facing != toward) {
            self.drive(|walk, map, _| walk.turn(map, toward));
            self.show_view();
            if !self.goes_quietly(Self::settle) {
                return Ok(());
            }
        }
        self.step_party(toward, cells)
    }

    /// Walks until the cells are covered, or something needs the player.
    pub(crate) fn step_party(&mut self, toward: Direction, cells: u32) -> Result<(), Refusal> {
        for _ in 0..cells.min(MAX_SIDE.unsigned_abs()) {
            self.pass_door(toward, true)?;
            self.change_delve(|delve| {
                delve.trail.insert(0, toward);
                delve.trail.truncate(TRAIL_LENGTH);
            });
            self.show_view();
            if !self.goes_quietly(|play| play.linger(STEP_TIME)) {
                break;
            }
        }
        Ok(())
    }

    /// Whether the party is still where it was, alone and free to go on, after `deed`.
    fn goes_quietly(&mut self, deed: impl FnOnce(&mut Self)) -> bool {
        let place = |play: &Self| (play.site().map(|site| site.name.clone()), play.pose());
        let before = (place(self), self.company().len());
        deed(self);
        self.mode() == Mode::Dungeon && before == (place(self), self.company().len())
    }

    /// Lets time pass, after which the zone's encounters get their chance.
    fn linger(&mut self, span: Ticks) {
        self.change_delve(|delve| delve.is_exposed = true);
        self.skip_time(span - Ticks(1));
        self.request(Request::UpdateMap);
        self.live_through(Ticks(1));
    }

    pub(crate) fn open_door_ahead(&mut self) -> Result<(), Refusal> {
        let ahead = self.pose().map_or(Direction::North, |pose| pose.facing);
        self.pass_door(ahead, false)?;
        self.tell("You open the door.");
        self.show_view();
        Ok(())
    }

    /// Steps through a side of the cell, or only opens its door, with a key if need be.
    fn pass_door(&mut self, toward: Direction, is_stepping: bool) -> Result<(), Refusal> {
        let side = self.pose().map(|pose| pose.at.facing(toward));
        let look = self.dungeon().zip(side).map(|(it, side)| it.look(side));
        let key = self.drive(|walk, map, party| {
            let outcome = match is_stepping {
                true => walk.step(map, toward, party),
                false => walk.open(map, party),
            };
            match outcome {
                Outcome::Done { key } => Ok(key.map(|key| key.text.clone())),
                Outcome::Locked => refuse("The door is locked."),
                _ if !is_stepping => refuse("There is no shut door ahead."),
                _ if look == Some(Look::Wall) => refuse("A wall is in the way."),
                _ => refuse("You cannot go that way."),
            }
        });
        let key = key.transpose()?.flatten();
        if let Some(key) = key.and_then(|key| self.game.prototype_named(&key).ok()) {
            self.tell(turns_in_the_lock(&self.game.prototype(key).name));
        }
        Ok(())
    }

    /// Whoever is best at it picks or bashes the lock ahead.
    pub(crate) fn force_door_ahead(&mut self, how: Force) -> Result<(), Refusal> {
        let ability = match how {
            Force::Pick => self.best_skill(Skill::Lockpick),
            Force::Bash => BASH_PER_STRENGTH * self.best_stat(Stat::Strength),
        };
        let mut is_hopeless = false;
        let forced = self.drive(|walk, map, party| {
            walk.force(map, how, |difficulty| {
                let chance = ability.saturating_sub(difficulty);
                is_hopeless = chance <= 0;
                !is_hopeless && party.play.state.dice.chance(chance)
            })
        });
        match (forced.unwrap_or(Forced::NoLock), how) {
            (Forced::NoLock, _) => return refuse("There is no locked door ahead."),
            (Forced::Impossible, Force::Pick) => return refuse("No pick would open that door."),
            (Forced::Impossible, Force::Bash) => return refuse("Nothing would break that door."),
            (_, Force::Pick) if is_hopeless => return refuse("That lock is beyond your skill."),
            (_, Force::Bash) if is_hopeless => return refuse("That door is beyond your strength."),
            (Forced::Failed, Force::Pick) => self.tell("The lock holds."),
            (Forced::Failed, Force::Bash) => self.tell("The door booms, and holds."),
            (Forced::Opened, Force::Pick) => {
                self.tell("The lock clicks open.");
                self.give_experience(EXPERIENCE_FOR_A_LOCK);
            }
            (Forced::Opened, Force::Bash) => self.tell("The door bursts open."),
        }
        if forced == Some(Forced::Opened) {
            self.show_view();
        }
        self.linger(Ticks::MINUTE);
        Ok(())
    }

    pub(crate) fn search_cell(&mut self) -> Result<(), Refusal> {
        let perception = self.best_stat(Stat::Perception);
        let is_sharp = Roll::stat(&mut self.state.dice, perception)
            .degree
            .succeeded();
        let sides = self.drive(|walk, map, _| walk.search(map, is_sharp));
        let sides = sides.unwrap_or_default();
        self.tell("You search.");
        for &side in &sides {
            let place = self.dungeon().zip(self.pose());
            let look = place.map_or(Look::Wall, |(it, pose)| it.look(pose.at.facing(side)));
            self.tell(format!("You find a {} to the {side}.", look.name()));
            self.show_view();
        }
        let told = self.unread_events();
        self.settle();
        if sides.is_empty() && self.unread_events() == told {
            self.tell("You find nothing.");
        }
        match self.mode() {
            Mode::Dungeon => self.linger(Ticks::MINUTE),
            _ => self.skip_time(Ticks::MINUTE),
        }
        Ok(())
    }

    /// Begins the cell's event again: to shop once more, or to take the stairs.
    pub(crate) fn act_in_cell(&mut self) -> Result<(), Refusal> {
        let before = self.unread_events();
        self.drive(|walk, map, _| walk.act(map));
        self.settle();
        if self.unread_events() == before {
            self.tell(NOTHING_HAPPENS);
        }
        Ok(())
    }

    /// Takes the cell's way out, if it has one.
    pub(crate) fn leave_cell(&mut self) -> Result<(), Refusal> {
        let steps = self.dungeon().zip(self.pose());
        let steps = steps.map_or(&[][..], |(it, pose)| it.map.event(pose.at));
        let mut actions = steps.iter().flat_map(|step| &step.actions);
        match actions.any(|action| matches!(action, Action::Travel { .. })) {
            true => self.act_in_cell(),
            false => refuse("There is no way out just here."),
        }
    }

    pub(crate) fn zone_forbids_rest(&self) -> bool {
        self.zone().is_some_and(|zone| zone.rest == Rest::Forbidden)
    }

    /// Gives a risky zone's encounters their chance at an hour of rest. True if one came.
    pub(crate) fn rest_is_disturbed(&mut self) -> bool {
        self.zone().is_some_and(|zone| zone.rest == Rest::Risky) && self.roll_zone()
    }

    /// One check on the zone's table. True if something was met.
    pub(super) fn roll_zone(&mut self) -> bool {
        let game = self.game.clone();
        let odds = self.zone().and_then(|zone| {
            let table = game.atlas().table_named(&zone.encounters.as_ref()?.text)?;
            Some((table, zone.rate))
        });
        let Some((table, _)) = odds.filter(|(_, rate)| self.state.dice.chance((*rate).into()))
        else {
            return false;
        };
        let (party, state) = (self.traveller(), &mut self.state);
        let rolled = state
            .journey
            .roll_table(game.atlas(), table, &party, &mut state.dice);
        rolled.map(|encounter| self.run_into(encounter)).is_some()
    }

    fn best_stat(&self, stat: Stat) -> i32 {
        let each = self.living_party().map(|id| self.stat(id, stat));
        each.max().unwrap_or(0)
    }
}
