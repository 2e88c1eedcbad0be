//! What a skill does to an object whose script leaves it to the engine.

use super::{Playthrough, Refusal, refuse};
use crate::character::{Degree, Perk, Skill, Stat};
use crate::object::{Injuries, ObjectId, Role};
use crate::time::Ticks;
use crate::words::count;
use wayworn_formats::proto::CritterFlags;

const EXPERIENCE_FOR_A_FEAT: i32 = 25;
/// How often First Aid can succeed in a day, and Doctor too.
const TREATMENTS_A_DAY: u32 = 3;

impl Playthrough {
    pub(super) fn apply_skill(&mut self, skill: Skill, target: ObjectId) -> Result<(), Refusal> {
        let Some(object) = self.objects().get(target) else {
            return Ok(());
        };
        match skill {
            Skill::Lockpick if object.lock.locked => self.pick_lock(target, object.lock.difficulty),
            Skill::Lockpick => return refuse("That is not locked."),
            Skill::FirstAid | Skill::Doctor if object.alive().is_some() => {
                return self.treat(skill, target);
            }
            Skill::Steal if target == ObjectId::PLAYER => {
                return refuse("Those are your own pockets.");
            }
            Skill::Steal if self.is_immune(target, CritterFlags::NO_STEAL) => {
                return refuse("There is nothing to take from that.");
            }
            Skill::Steal if object.alive().is_some() => self.open_pockets(target),
            Skill::Steal if object.critter.is_some() || object.role == Role::Container => {
                return self.use_object(ObjectId::PLAYER, target);
            }
            Skill::Sneak => return self.sneak(!self.state.sneaking),
            Skill::Traps => self.tell("You find no traps."),
            _ => self.tell("Nothing comes of it."),
        }
        Ok(())
    }

    /// Gives experience for getting the better of a lock or a pocket, the first time.
    pub(super) fn reward_feat(&mut self, id: ObjectId) {
        if self.state.progress.mastered.insert(id) {
            self.give_experience(EXPERIENCE_FOR_A_FEAT);
        }
    }

    fn pick_lock(&mut self, id: ObjectId, difficulty: i32) {
        self.skip_time(Ticks::MINUTE);
        match self
            .roll_skill(
                ObjectId::PLAYER,
                Skill::Lockpick,
                difficulty.saturating_neg(),
            )
            .degree
        {
            Degree::CriticalFailure => {
                self.change(id, |object| object.lock.jammed = true);
                self.tell("Something snaps, and the lock jams.");
            }
            Degree::Failure => self.tell("The lock holds."),
            Degree::Success | Degree::CriticalSuccess => {
                self.change(id, |object| object.lock.locked = false);
                self.tell("The lock clicks open.");
                self.reward_feat(id);
            }
        }
    }

    /// First aid is quick. A doctor heals more, and sets limbs.
    fn treat(&mut self, skill: Skill, patient: ObjectId) -> Result<(), Refusal> {
        let is_doctor = skill == Skill::Doctor;
        let is_crippled = self
            .critter(patient)
            .is_some_and(|it| it.injuries.intersects(Injuries::CRIPPLING));
        if self.stat(patient, Stat::HitPoints) >= self.stat(patient, Stat::MaxHitPoints)
            && !(is_doctor && is_crippled)
        {
            return refuse("There is nothing to treat.");
        }
        let today = self.clock().days();
        let given = self
            .progress()
            .treatments
            .get(&skill)
            .filter(|(day, _)| *day == today);
        let given = given.map_or(0, |(_, count)| *count);
        if given >= TREATMENTS_A_DAY {
            return refuse("You have done all the good that you can today.");
        }
        self.skip_time(Ticks::MINUTE * if is_doctor { 60 } else { 30 });
        if !self
            .roll_skill(ObjectId::PLAYER, skill, 0)
            .degree
            .succeeded()
        {
            self.tell("Your treatment does no good.");
            return Ok(());
        }
        let amount = if is_doctor {
            self.state.dice.roll(4, 10)
        } else {
            self.state.dice.roll(1, 5)
        };
        self.state
            .progress
            .treatments
            .insert(skill, (today, given + 1));
        let before = self.stat(patient, Stat::HitPoints);
        self.heal(patient, amount + 4 * self.perk(Perk::Healer));
        if is_doctor && is_crippled {
            self.change_critter(patient, |critter| critter.injuries -= Injuries::CRIPPLING);
            self.tell("You mend what was crippled.");
        }
        let healed = self.stat(patient, Stat::HitPoints) - before;
        if healed > 0 {
            self.tell(format!("You heal {}.", count(healed, "hit point")));
        }
        self.give_experience(EXPERIENCE_FOR_A_FEAT);
        Ok(())
    }
}
