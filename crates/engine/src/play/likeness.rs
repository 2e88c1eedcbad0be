//! What a front end needs to know to show someone's face.

use super::Playthrough;
use crate::character::Stat;
use crate::object::{ObjectId, Role};
use wayworn_formats::art::Likeness;

impl Playthrough {
    pub fn likeness(&self, id: ObjectId) -> Likeness {
        let Some(object) = self.objects().get(id) else {
            return Likeness::default();
        };
        let prototype = self.game.prototype(object.pid);
        let species = prototype.species();
        let is_player = id == ObjectId::PLAYER;
        // When a grid map's own script speaks, it is for whatever stands in the party's cell.
        let prop = || {
            let prop = self.dungeon()?.prop(self.pose()?.at)?;
            (object.role == Role::Caretaker).then(|| prop.name().to_owned())
        };
        let art = prop().unwrap_or_else(|| self.art_name_of(id));
        let script = || {
            let script = object.script.as_ref().filter(|_| !is_player)?;
            let name = self.game.script_name(script.id)?;
            self.game.is_mod().then(|| name.to_owned())
        };
        let key = species.and_then(|species| species.key.clone());
        let chosen = object.label.as_ref().and_then(|it| it.portrait.clone());
        Likeness {
            name: chosen
                .clone()
                .or(key)
                .or_else(script)
                .unwrap_or_else(|| art.clone()),
            art,
            words: chosen
                .or_else(|| Some(species?.portrait.clone()))
                .unwrap_or_default(),
            is_critter: object.critter.is_some(),
            is_woman: object.critter.is_some() && self.stat(id, Stat::Gender) == 1,
            is_guess: self.game.is_mod() && !is_player,
        }
    }
}
