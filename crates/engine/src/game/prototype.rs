//! What all objects of one kind have in common.

use super::ScriptId;
use crate::character::{DamageType, Sheet, Skill, Stat};
use crate::object::{Flags, Light, Role, Slot, Team};
use crate::time::Ticks;
use std::ops::RangeInclusive;
use wayworn_formats::art::Fid;
use wayworn_formats::proto::{CritterFlags, Pid};

#[derive(Clone, Debug, PartialEq)]
pub struct Prototype {
    pub name: String,
    pub description: String,
    pub art: Fid,
    /// The name of its picture, in a game that has no art lists.
    pub art_name: Option<String>,
    pub flags: Flags,
    pub light: Light,
    pub role: Role,
    pub script: Option<ScriptId>,
    /// Whether this is a guess, because only a base game that we lack could say.
    pub stand_in: bool,
    /// Whether the story needs it, so that the player cannot part with it.
    pub is_essential: bool,
    pub nature: Nature,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Nature {
    Item(Item),
    Critter(Species),
    /// Scenery, walls and markers.
    Fixture,
}

impl Prototype {
    pub(super) fn new(name: String, art: Fid, nature: Nature) -> Self {
        Self {
            name,
            description: String::new(),
            art,
            art_name: None,
            flags: Flags::empty(),
            light: Light::default(),
            role: Role::Plain,
            script: None,
            stand_in: false,
            is_essential: false,
            nature,
        }
    }

    pub fn item(&self) -> Option<&Item> {
        match &self.nature {
            Nature::Item(item) => Some(item),
            _ => None,
        }
    }

    pub fn species(&self) -> Option<&Species> {
        match &self.nature {
            Nature::Critter(species) => Some(species),
            _ => None,
        }
    }

    pub fn purpose(&self) -> Option<&Purpose> {
        self.item().map(|item| &item.purpose)
    }

    /// Where a critter keeps it when it is equipped.
    pub fn slot(&self) -> Slot {
        match self.purpose() {
            Some(Purpose::Armour(_)) => Slot::Worn,
            _ => Slot::RightHand,
        }
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        match self.purpose()? {
            Purpose::Weapon(weapon) => Some(weapon),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// For ammunition, the cost of a full box.
    pub cost: u32,
    pub weight: u32,
    /// The room that it takes in a container.
    pub size: u32,
    /// Whether it can be picked up. Furniture cannot.
    pub portable: bool,
    /// Its picture in a mod's inventory.
    pub icon: Fid,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Armour(Armour),
    Container,
    Drug(Drug),
    Weapon(Weapon),
    Ammunition(Ammunition),
    Explosive(Explosive),
    Key,
    Other,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Armour {
    /// What wearing it adds to the wearer's stats.
    pub bonuses: Vec<(Stat, i32)>,
}

impl Armour {
    pub fn bonus(&self, stat: Stat) -> i32 {
        let bonuses = self.bonuses.iter().filter(|(of, _)| *of == stat);
        bonuses.map(|(_, bonus)| bonus).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drug {
    pub doses: Vec<Dose>,
}

/// One change that a drug makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Dose {
    pub after: Ticks,
    pub stat: Stat,
    pub amount: RangeInclusive<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub damage: RangeInclusive<i32>,
    pub damage_type: DamageType,
    pub skill: Skill,
    pub range: u32,
    pub action_points: i32,
    /// Absent from weapons that need no ammunition.
    pub magazine: Option<Magazine>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Magazine {
    pub capacity: u32,
    pub calibre: Calibre,
    /// What a new weapon is loaded with.
    pub ammunition: Pid,
}

/// Ammunition fits the weapons of its calibre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibre(pub i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ammunition {
    pub calibre: Calibre,
    /// The rounds in a full box.
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explosive {
    pub damage: RangeInclusive<i32>,
    pub fuse: Ticks,
}

/// What all critters of one prototype start as.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Species {
    pub sheet: Sheet,
    pub team: Team,
    pub ai_packet: i32,
    pub hostile: bool,
    pub barters: bool,
    /// What a PRO file says cannot be done to it.
    pub immunities: CritterFlags,
    /// What killing one is worth.
    pub experience: i32,
    pub kill_type: i32,
    pub body_type: i32,
    /// It runs when its hit points fall below this percentage.
    pub flees_at: i32,
    pub belongings: Vec<Belonging>,
    /// Its name in `critters.toml`, which also names a picture of its face.
    pub key: Option<String>,
    /// Words that describe its face.
    pub portrait: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belonging {
    pub pid: Pid,
    pub count: u32,
    pub equipped: bool,
}
