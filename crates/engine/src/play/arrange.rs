//! Reading and arranging state from outside any script, as a scenario does.

use super::Playthrough;
use crate::object::{ObjectId, Slot};
use crate::script::set_variable;
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::Pid;
use wayworn_vm::Value;

impl Playthrough {
    /// Gives or takes items until the player carries so many.
    pub fn set_carried(&mut self, pid: Pid, count: u32) {
        let held = self.objects().count_of(ObjectId::PLAYER, pid);
        match count.checked_sub(held) {
            Some(more) => self.grant(ObjectId::PLAYER, pid, more),
            None => (self.state.objects).use_up(ObjectId::PLAYER, pid, held - count),
        };
    }

    /// Puts an item in one of the player's slots, making one if none is carried, or empties it.
    pub fn set_equipped(&mut self, slot: Slot, pid: Option<Pid>) {
        let item = pid.and_then(|pid| {
            self.set_carried(pid, self.objects().count_of(ObjectId::PLAYER, pid).max(1));
            Some(self.objects().stacks_of(ObjectId::PLAYER, pid).next()?.0)
        });
        self.state.objects.fill_slot(ObjectId::PLAYER, slot, item);
    }

    /// The party's first member of this kind.
    pub fn companion(&self, pid: Pid) -> Option<ObjectId> {
        let is_it = |id: &ObjectId| self.objects().get(*id).is_some_and(|it| it.pid == pid);
        self.party().find(is_it)
    }

    /// Has a new critter of this kind, with no script, join the party, or sends one away.
    pub fn set_companion(&mut self, pid: Pid, is_member: bool) {
        match (self.companion(pid), is_member) {
            (Some(member), false) => self.dismiss(member),
            (None, true) => {
                let mut critter = self.game.make(pid).object;
                critter.attach(None);
                let member = self.put_on_open_ground(critter);
                self.recruit(member);
            }
            _ => {}
        }
    }

    /// Moves an object to another hex of its level, with the player beside it.
    pub fn place(&mut self, id: ObjectId, hex: Hex) {
        if let Some(spot) = self.spot_of(id) {
            self.teleport(id, spot.at(hex));
            self.stand_beside(id);
        }
    }

    /// A variable of the map that the party is on.
    pub fn map_variable(&self, index: u16) -> i32 {
        let variables = self.site().map_or(&[][..], |site| &site.variables);
        variables.get(usize::from(index)).copied().unwrap_or(0)
    }

    /// Does nothing on the world map.
    pub fn set_map_variable(&mut self, index: u16, value: i32) {
        if let Some(site) = &mut self.state.site {
            set_variable(&mut site.variables, index.into(), value);
        }
    }

    /// A variable that scripts share, by its name in lower case.
    pub fn exported(&self, name: &str) -> Option<&Value> {
        self.state.exports.get(name)
    }

    /// Sets a variable that scripts share, as if a script had exported it.
    pub fn set_exported(&mut self, name: &str, value: i32) {
        self.state.exports.insert(name.to_lowercase(), value.into());
    }
}
