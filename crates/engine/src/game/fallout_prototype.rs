//! From a PRO file to the engine's own prototype.

use super::{
    Ammunition, Armour, Calibre, Content, Dose, Drug, Item, Magazine, Nature, Prototype, Purpose,
    ScriptId, Species, Weapon,
};
use crate::character::{DamageType, Sheet, Skill, Stat};
use crate::object::{Light, Role, Team};
use crate::time::Ticks;
use strum::VariantArray;
use wayworn_formats::proto::{
    self, ActionFlags, AttackMode, CritterFlags, Details, ItemKind, Proto, Subtype,
};

impl Content {
    pub(super) fn convert_prototype(&self, proto: &Proto) -> Prototype {
        let nature = match &proto.details {
            Details::Item(item) => Nature::Item(convert_item(proto, item)),
            Details::Critter(critter) => Nature::Critter(convert_critter(critter)),
            _ => Nature::Fixture,
        };
        let text = |offset| {
            self.text(
                proto.pid.kind()?.message_file(),
                proto.text_id.saturating_add(offset),
            )
        };
        Prototype {
            description: text(1).unwrap_or_default(),
            flags: proto.flags,
            light: proto.light.into(),
            role: match proto.subtype() {
                Some(Subtype::Door) => Role::Door,
                Some(Subtype::Container) => Role::Container,
                _ => Role::Plain,
            },
            script: proto.script.map(ScriptId::at),
            ..Prototype::new(
                text(0).unwrap_or_else(|| format!("[{}]", proto.pid)),
                proto.fid,
                nature,
            )
        }
    }
}

impl From<proto::Light> for Light {
    fn from(light: proto::Light) -> Self {
        Self {
            radius: at_least_0(light.radius),
            percent: at_least_0(light.intensity).min(0x1_0000) * 100 / 0x1_0000,
        }
    }
}

fn at_least_0(number: i32) -> u32 {
    number.max(0).unsigned_abs()
}

fn convert_item(proto: &Proto, item: &proto::Item) -> Item {
    let purpose = match &item.kind {
        ItemKind::Armor(armour) => {
            let by_type = DamageType::VARIANTS.iter().flat_map(|kind| {
                let at = *kind as usize;
                [
                    (kind.threshold(), armour.threshold[at]),
                    (kind.resistance(), armour.resistance[at]),
                ]
            });
            let bonuses = by_type.chain([(Stat::ArmourClass, armour.armor_class)]);
            Purpose::Armour(Armour {
                bonuses: bonuses
                    .map(|(stat, bonus)| (stat, bonus.clamp(-9999, 9999)))
                    .collect(),
            })
        }
        ItemKind::Container(_) => Purpose::Container,
        ItemKind::Drug(drug) => Purpose::Drug(convert_drug(drug)),
        ItemKind::Weapon(weapon) => Purpose::Weapon(convert_weapon(proto, weapon)),
        ItemKind::Ammo(ammo) => Purpose::Ammunition(Ammunition {
            calibre: Calibre(ammo.caliber),
            rounds: at_least_0(ammo.rounds),
        }),
        ItemKind::Misc(_) => Purpose::Other,
        ItemKind::Key { .. } => Purpose::Key,
    };
    Item {
        cost: at_least_0(item.cost),
        weight: at_least_0(item.weight),
        size: at_least_0(item.size),
        portable: purpose != Purpose::Container || proto.actions.contains(ActionFlags::PICK_UP),
        icon: item.inventory_fid,
        purpose,
    }
}

fn convert_drug(drug: &proto::Drug) -> Drug {
    /// In the first place, this makes the first two amounts a range for the second stat.
    const RANGE: i32 = -2;
    let later = drug.later.iter().filter(|effect| effect.minutes > 0);
    let later = later.map(|effect| {
        (
            Ticks::MINUTE * at_least_0(effect.minutes).into(),
            effect.amounts,
        )
    });
    let doses = std::iter::once((Ticks(0), drug.amounts))
        .chain(later)
        .flat_map(|(after, amounts)| {
            (0..3).filter_map(move |at| {
                let least = if at == 1 && drug.stats[0] == RANGE {
                    amounts[0]
                } else {
                    amounts[at]
                };
                let dose = Dose {
                    after,
                    stat: Stat::from_repr(drug.stats[at])?,
                    amount: least..=amounts[at],
                };
                (dose.amount != (0..=0)).then_some(dose)
            })
        });
    Drug {
        doses: doses.collect(),
    }
}

fn convert_weapon(proto: &Proto, weapon: &proto::Weapon) -> Weapon {
    use {AttackMode::*, DamageType::*};
    let damage_type = DamageType::from_repr(weapon.damage_type).unwrap_or(Normal);
    let skill = match proto.attack_modes()[0] {
        None | Some(Punch | Kick) => Skill::Unarmed,
        Some(Swing | Thrust) => Skill::MeleeWeapons,
        Some(Throw) => Skill::Throwing,
        _ if matches!(damage_type, Laser | Plasma | Electrical) => Skill::EnergyWeapons,
        _ if proto.actions.contains(ActionFlags::BIG_GUN) => Skill::BigGuns,
        _ => Skill::SmallGuns,
    };
    Weapon {
        damage: weapon.min_damage..=weapon.max_damage,
        damage_type,
        skill,
        range: at_least_0(weapon.range[0]).max(1),
        action_points: weapon.action_points[0].max(1),
        magazine: weapon
            .ammo
            .filter(|_| weapon.capacity > 0)
            .map(|ammunition| Magazine {
                capacity: at_least_0(weapon.capacity),
                calibre: Calibre(weapon.caliber),
                ammunition,
            }),
    }
}

fn convert_critter(critter: &proto::Critter) -> Species {
    let mut sheet = Sheet::default();
    for (stat, (base, bonus)) in Stat::VARIANTS
        .iter()
        .zip(critter.base_stats.iter().zip(critter.bonus_stats))
    {
        sheet.set_stat(*stat, base.saturating_add(bonus));
    }
    for (skill, points) in Skill::VARIANTS.iter().zip(critter.skills) {
        sheet.raise_skill(*skill, points);
    }
    Species {
        sheet,
        team: Team(critter.team),
        ai_packet: critter.ai_packet,
        barters: critter.flags.contains(CritterFlags::BARTER),
        immunities: critter.flags,
        experience: critter.experience,
        kill_type: critter.kill_type,
        body_type: critter.body_type,
        ..Species::default()
    }
}
