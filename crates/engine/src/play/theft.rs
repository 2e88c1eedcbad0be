//! Picking pockets: a search of someone who is alive, in which each move may be noticed.

use super::{Playthrough, Refusal, refuse};
use crate::character::{Perk, Skill, Stat};
use crate::object::ObjectId;
use crate::script::{Handler, Occasion};
use crate::words::the;

const PLAYER: ObjectId = ObjectId::PLAYER;
const BASE_CHANCE: i32 = 40;
const PER_POINT_OF_PERCEPTION: i32 = 4;
const FACE_TO_FACE: i32 = 25;
const PER_POUND: i32 = 4;
const PER_EARLIER_DIP: i32 = 10;
const SNEAKING: i32 = 10;

impl Playthrough {
    /// The percentage that the player moves `item` into or out of the pockets being searched
    /// unnoticed. `None` if nobody is there to notice.
    pub fn theft_chance(&self, item: ObjectId) -> Option<i32> {
        let victim = self.victim()?;
        let weight = self
            .prototype_of(item)?
            .item()
            .map_or(0, |item| item.weight.min(99));
        let awkwardness = match self.perk(Perk::Pickpocket) {
            0 => {
                PER_POUND * weight as i32
                    + FACE_TO_FACE * i32::from(!self.is_behind(PLAYER, victim))
            }
            _ => 0,
        };
        let chance = BASE_CHANCE
            + self.skill(PLAYER, Skill::Steal)
            + SNEAKING * i32::from(self.state.sneaking)
            - PER_POINT_OF_PERCEPTION * self.stat(victim, Stat::Perception)
            - PER_EARLIER_DIP * self.state.dips.clamp(0, 99)
            - awkwardness;
        Some(chance.clamp(5, 95))
    }

    /// Whose pocket is being picked.
    pub fn victim(&self) -> Option<ObjectId> {
        let holder = self.state.searching.filter(|id| !self.is_in_party(*id))?;
        self.objects().get(holder)?.alive().map(|_| holder)
    }

    pub(super) fn open_pockets(&mut self, owner: ObjectId) {
        self.state.dips = 0;
        self.begin_search(owner);
    }

    /// Rolls for one move in a search, if anyone is there to notice it. A thief who is caught
    /// is left to the victim's pickup handler, and in a Wayworn game is attacked for lack of one.
    pub(super) fn goes_unnoticed(&mut self, item: ObjectId) -> Result<bool, Refusal> {
        let Some((victim, chance)) = self.victim().zip(self.theft_chance(item)) else {
            return Ok(true);
        };
        let is_theirs = self.objects().holder(item) == Some(victim);
        if is_theirs
            && self
                .objects()
                .get(item)
                .is_some_and(|item| item.slot.is_some())
        {
            return refuse("They would notice that going.");
        }
        self.state.dips = self.state.dips.saturating_add(1);
        if self.state.dice.chance(chance) {
            if is_theirs {
                self.reward_feat(victim);
            }
            return Ok(true);
        }
        self.state.searching = None;
        self.tell(format!("You are caught with {}.", the(&self.name_of(item))));
        if !self
            .fire(victim, Handler::Pickup, Occasion::by(PLAYER))
            .handled
            && !self.game.is_mod()
        {
            self.provoke(victim, PLAYER);
        }
        Ok(false)
    }
}
