//! What a skill does to an object whose script leaves it to the engine.

use super::{Playthrough, Refusal, refuse};
use crate::character::{Degree, Skill, Stat};
use crate::object::{Injuries, ObjectId};
use crate::time::Ticks;

const EXPERIENCE_FOR_A_FEAT: i32 = 25;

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
            Skill::Traps => self.tell("You find no traps."),
            _ => self.tell("Nothing comes of it."),
        }
        Ok(())
    }

    fn pick_lock(&mut self, id: ObjectId, difficulty: i32) {
        self.skip_time(Ticks::MINUTE);
        match self
            .roll_skill(ObjectId::PLAYER, Skill::Lockpick, -difficulty)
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
                self.give_experience(EXPERIENCE_FOR_A_FEAT);
            }
        }
    }

    /// First aid is quick. A doctor heals more, and sets limbs.
    fn treat(&mut self, skill: Skill, patient: ObjectId) -> Result<(), Refusal> {
        let is_doctor = skill == Skill::Doctor;
        let is_crippled = self
            .critter(patient)
            .is_some_and(|it| it.injuries.intersects(Injuries::CRIPPLING));
        let before = self.stat(patient, Stat::HitPoints);
        if before >= self.stat(patient, Stat::MaxHitPoints) && !(is_doctor && is_crippled) {
            return refuse("There is nothing to treat.");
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
        self.heal(patient, amount);
        if let Some(critter) = self.critter_mut(patient).filter(|_| is_doctor) {
            critter.injuries -= Injuries::CRIPPLING;
        }
        self.tell(format!(
            "You heal {} hit points.",
            self.stat(patient, Stat::HitPoints) - before
        ));
        self.give_experience(EXPERIENCE_FOR_A_FEAT);
        Ok(())
    }
}
