//! A script's call of a function, and the state that it is about.

use crate::scenario::Key;
use wayworn_engine::character::{Perk, Skill, Stat, Trait};
use wayworn_engine::game::MONEY;
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_formats::proto::Pid;
use wayworn_formats::script::Function;
use wayworn_vm::{Observed, Site};

pub(super) const PLAYER: i32 = ObjectId::PLAYER.0;

pub(super) struct Call<'a> {
    pub site: Site<'a>,
    pub function: Function,
    pub arguments: &'a [Observed],
}

impl Call<'_> {
    pub fn int(&self, position: usize) -> Option<i32> {
        self.arguments.get(position)?.value.as_int()
    }

    /// The state that it reads or writes.
    pub fn key(&self) -> Option<Key> {
        use Function::*;
        const PERK: i32 = 0;
        const TRAIT: i32 = 2;
        const LEVEL: i32 = 1;
        const SLOTS: [Slot; 3] = [Slot::Worn, Slot::RightHand, Slot::LeftHand];
        let index = || u16::try_from(self.int(0)?).ok();
        Some(match (self.function, self.int(0)?) {
            (GlobalVar | SetGlobalVar, _) => Key::Global(index()?),
            (MapVar | SetMapVar, _) => Key::MapVariable(index()?),
            (LocalVar | SetLocalVar, _) => Key::Local(index()?),
            (GetCritterStat, PLAYER) => Key::Stat(Stat::from_repr(self.int(1)?)?),
            (HasSkill, PLAYER) => Key::Skill(Skill::from_repr(self.int(1)?)?),
            (HasTrait, PERK) if self.int(1)? == PLAYER => Key::Perk(Perk::from_repr(self.int(2)?)?),
            (HasTrait, TRAIT) => Key::Trait(Trait::from_repr(self.int(2)?)?),
            (GetPoison, PLAYER) => Key::Stat(Stat::Poison),
            (GetPcStat, LEVEL) => Key::Level,
            (ItemCapsTotal, PLAYER) => Key::Item(MONEY),
            (ObjIsCarryingObjPid | ObjCarryingPidObj, PLAYER) => Key::Item(Pid(self.int(1)?)),
            (CritterInvenObj, PLAYER) => Key::Equipped(*SLOTS.get(self.int(1)? as usize)?),
            (PartyMemberObj, pid) if Pid(pid) != Pid::PLAYER => Key::Companion(Pid(pid)),
            _ => return None,
        })
    }
}
