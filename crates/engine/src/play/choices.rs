//! What the player could do with a thing on the map, for a front end to offer.

use super::{Command, Playthrough};
use crate::character::{Skill, Stat};
use crate::object::{Injuries, Object, ObjectId, Role};
use crate::script::Handler;

const PLAYER: ObjectId = ObjectId::PLAYER;
/// The skills that only a script gives any effect.
const SCRIPTED_SKILLS: [Skill; 3] = [Skill::Traps, Skill::Science, Skill::Repair];

impl Playthrough {
    /// The commands worth trying on an object, with the obvious one first. Any item may be used
    /// on it too.
    pub fn choices_for(&self, id: ObjectId) -> Vec<Command> {
        let Some(object) = self.objects().get(id) else {
            return Vec::new();
        };
        if matches!(object.role, Role::Exit(_)) {
            return vec![Command::Approach { object: id }];
        }
        let is_calm = self.fight().is_none();
        let is_alive = object.alive().is_some();
        let is_other = is_alive && id != PLAYER;
        let is_foe = is_other && self.are_enemies(PLAYER, id);
        let is_fixture = matches!(object.role, Role::Door | Role::Container | Role::Stairs(_));
        let is_body = object.critter.is_some() && !is_alive;
        let can_talk = id != PLAYER && !is_body && self.has_handler(id, Handler::Talk);
        let is_loose = self.prototype_of(id).is_some_and(|prototype| {
            prototype.item().is_some_and(|it| it.portable)
                && !object.is_furniture(prototype.stand_in)
        });
        let is_pushable = !self.game.is_mod() || self.has_handler(id, Handler::Push);
        let take = Command::Take {
            item: id,
            count: None,
        };
        let usual = [
            (is_foe, Command::Attack { target: id }),
            (can_talk && is_calm, Command::Talk { to: id }),
            (is_loose && !is_fixture, take.clone()),
            (
                is_fixture || is_body || id != PLAYER && self.has_handler(id, Handler::Use),
                Command::Use { object: id },
            ),
            (true, Command::Examine { object: id }),
            (is_loose && is_fixture, take),
            (
                is_other && is_pushable && is_calm,
                Command::Push { critter: id },
            ),
        ];
        let skills = self.skills_for(id, object);
        let skills = skills.map(|skill| (is_calm, Command::UseSkill { skill, target: id }));
        let is_victim = is_other && !is_foe && !self.is_in_party(id);
        let all = usual.into_iter().chain(skills);
        let all = all.chain([(is_victim, Command::Attack { target: id })]);
        all.filter_map(|(applies, command)| applies.then_some(command))
            .collect()
    }

    fn skills_for(&self, id: ObjectId, object: &Object) -> impl Iterator<Item = Skill> {
        let is_alive = object.alive().is_some();
        let is_hurt =
            is_alive && self.stat(id, Stat::HitPoints) < self.stat(id, Stat::MaxHitPoints);
        let is_crippled = is_alive && self.injuries(id).intersects(Injuries::CRIPPLING);
        let is_scripted = id != PLAYER && self.has_handler(id, Handler::UseSkillOn);
        let usual = [
            (
                object.lock.locked || is_scripted && !is_alive,
                Skill::Lockpick,
            ),
            (is_alive && id != PLAYER, Skill::Steal),
            (is_hurt || is_scripted && is_alive, Skill::FirstAid),
            (
                is_hurt || is_crippled || is_scripted && is_alive,
                Skill::Doctor,
            ),
        ];
        let all = usual
            .into_iter()
            .chain(SCRIPTED_SKILLS.map(|skill| (is_scripted, skill)));
        all.filter_map(|(applies, skill)| applies.then_some(skill))
    }
}
