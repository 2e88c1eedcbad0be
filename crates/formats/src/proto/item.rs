use super::{Pid, Subtype};
use crate::Problem;
use crate::art::Fid;
use crate::binary::{Reader, Record, records};

/// Something that can be carried, or a container.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub material: i32,
    /// The room that it takes in a container.
    pub size: i32,
    /// In pounds.
    pub weight: i32,
    pub cost: i32,
    pub inventory_fid: Fid,
    pub sound: u8,
    pub kind: ItemKind,
}

/// The seven subtypes of item, each with its own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Armor(Armor),
    Container(Container),
    Drug(Drug),
    Weapon(Weapon),
    Ammo(Ammo),
    Misc(MiscItem),
    Key { code: i32 },
}

records! {
    /// Its lists go by damage type: normal, laser, fire, plasma, electrical, EMP, explosion.
    pub struct Armor {
        pub armor_class: i32,
        /// In percent.
        pub resistance: [i32; 7],
        pub threshold: [i32; 7],
        pub perk: Option<u32>,
        pub male_fid: Fid,
        pub female_fid: Fid,
    }

    /// An item that holds others.
    pub struct Container {
        pub max_size: i32,
        pub open_flags: u32,
    }

    /// An item that changes up to three stats, at once and twice more later.
    pub struct Drug {
        /// -1 is none. A first of -2 makes the first two amounts a range for the second stat.
        pub stats: [i32; 3],
        pub amounts: [i32; 3],
        pub later: [LaterEffect; 2],
        /// In percent.
        pub addiction_chance: i32,
        pub withdrawal_perk: Option<u32>,
        pub withdrawal_minutes: i32,
    }

    /// What a drug does some time after it is taken.
    pub struct LaterEffect {
        pub minutes: i32,
        pub amounts: [i32; 3],
    }

    /// Its pairs are for the first and second of [`Proto::attack_modes`](super::Proto::attack_modes).
    pub struct Weapon {
        pub animation: i32,
        pub min_damage: i32,
        pub max_damage: i32,
        pub damage_type: i32,
        pub range: [i32; 2],
        pub projectile: Option<Pid>,
        pub min_strength: i32,
        pub action_points: [i32; 2],
        pub critical_failure_table: i32,
        pub perk: Option<u32>,
        pub burst_rounds: i32,
        pub caliber: i32,
        /// What a new one is loaded with.
        pub ammo: Option<Pid>,
        pub capacity: i32,
        pub sound: u8,
    }

    /// A box of rounds.
    pub struct Ammo {
        pub caliber: i32,
        pub rounds: i32,
        pub armor_class_modifier: i32,
        pub resistance_modifier: i32,
        pub damage_multiplier: i32,
        pub damage_divisor: i32,
    }

    /// Any other item, which may run on charges.
    pub struct MiscItem {
        pub power_source: Option<Pid>,
        pub power_caliber: i32,
        pub charges: i32,
    }
}

impl Item {
    /// A weightless, worthless item.
    pub fn new(kind: ItemKind) -> Self {
        Self {
            material: 0,
            size: 0,
            weight: 0,
            cost: 0,
            inventory_fid: Fid::NONE,
            sound: 0,
            kind,
        }
    }

    pub fn subtype(&self) -> Subtype {
        match self.kind {
            ItemKind::Armor(_) => Subtype::Armor,
            ItemKind::Container(_) => Subtype::Container,
            ItemKind::Drug(_) => Subtype::Drug,
            ItemKind::Weapon(_) => Subtype::Weapon,
            ItemKind::Ammo(_) => Subtype::Ammo,
            ItemKind::Misc(_) => Subtype::MiscItem,
            ItemKind::Key { .. } => Subtype::Key,
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Problem> {
        let [subtype, material, size, weight, cost]: [i32; 5] = reader.read()?;
        let (inventory_fid, sound) = (reader.read()?, reader.read()?);
        let kind = match subtype {
            0 => ItemKind::Armor(reader.read()?),
            1 => ItemKind::Container(reader.read()?),
            2 => ItemKind::Drug(reader.read()?),
            3 => ItemKind::Weapon(reader.read()?),
            4 => ItemKind::Ammo(reader.read()?),
            5 => ItemKind::Misc(reader.read()?),
            6 => ItemKind::Key {
                code: reader.read()?,
            },
            _ => {
                return Err(Problem::new(format!(
                    "item subtype {subtype} is not from 0 to 6"
                )));
            }
        };
        Ok(Self {
            material,
            size,
            weight,
            cost,
            inventory_fid,
            sound,
            kind,
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        [
            self.subtype().number(),
            self.material,
            self.size,
            self.weight,
            self.cost,
        ]
        .write(out);
        self.inventory_fid.write(out);
        self.sound.write(out);
        match &self.kind {
            ItemKind::Armor(armor) => armor.write(out),
            ItemKind::Container(container) => container.write(out),
            ItemKind::Drug(drug) => drug.write(out),
            ItemKind::Weapon(weapon) => weapon.write(out),
            ItemKind::Ammo(ammo) => ammo.write(out),
            ItemKind::Misc(misc) => misc.write(out),
            ItemKind::Key { code } => code.write(out),
        }
    }
}
