//! What can be done with a carried item.

use egui::Key;
use wayworn_engine::game::Purpose;
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_engine::{Mode, Playthrough};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Wield,
    Wear,
    PutAway,
    Use,
    UseOn,
    Reload,
    Unload,
    Examine,
    Give,
    Drop,
}

impl Deed {
    /// Those that may make sense, the likeliest first. The engine has the last word on each.
    pub fn for_item(play: &Playthrough, item: ObjectId) -> Vec<Self> {
        let (Some(object), Some(prototype)) = (play.objects().get(item), play.prototype_of(item))
        else {
            return Vec::new();
        };
        let equip = match (object.slot, prototype.slot()) {
            (Some(_), _) => Self::PutAway,
            (None, Slot::Worn) => Self::Wear,
            (None, _) => Self::Wield,
        };
        let is_gear = matches!(
            prototype.purpose(),
            Some(Purpose::Weapon(_) | Purpose::Armour(_))
        );
        let has_magazine = prototype.weapon().is_some_and(|it| it.magazine.is_some());
        let offers = [
            (equip, is_gear || object.slot.is_some()),
            (Self::Use, play.has_use(item)),
            (Self::UseOn, true),
            (
                equip,
                !is_gear
                    && object.slot.is_none()
                    && (prototype.stand_in || prototype.light.radius > 0),
            ),
            (
                Self::Reload,
                has_magazine && object.slot == Some(Slot::RightHand),
            ),
            (Self::Unload, has_magazine && object.rounds.count > 0),
            (Self::Examine, object.script.is_some()),
            (Self::Give, play.living_party().count() > 1),
            (Self::Drop, play.mode() != Mode::World),
        ];
        offers
            .into_iter()
            .filter(|it| it.1)
            .map(|it| it.0)
            .collect()
    }

    pub fn button(self) -> (&'static str, Key) {
        match self {
            Self::Wield => ("Wield", Key::E),
            Self::Wear => ("Wear", Key::E),
            Self::PutAway => ("Put away", Key::E),
            Self::Use => ("Use", Key::U),
            Self::UseOn => ("Use on…", Key::O),
            Self::Reload => ("Reload", Key::R),
            Self::Unload => ("Unload", Key::L),
            Self::Examine => ("Examine", Key::X),
            Self::Give => ("Give", Key::G),
            Self::Drop => ("Drop", Key::D),
        }
    }
}
