//! Prototypes as sfall's scripts see them: numbers at the offsets that they have in Fallout's
//! memory. A script can change them until the game is next loaded.

use super::{Explosive, Game, Nature, Prototype, Purpose};
use crate::character::Stat;
use crate::object::Role;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use strum::VariantArray;
use wayworn_formats::proto::{CritterFlags, Details, ItemKind, ObjectKind, Pid, Proto};

/// The prototypes that one playthrough's scripts have changed.
pub(super) type Edits = Option<Arc<BTreeMap<Pid, (Proto, Arc<Prototype>)>>>;

impl Game {
    /// `None` if there is no field at that offset.
    pub(crate) fn prototype_field(&self, pid: Pid, offset: i32) -> Option<i32> {
        let bytes = self.proto(pid).to_bytes();
        let field = bytes.get(place_in_file(pid, offset, bytes.len())?)?;
        Some(
            field
                .iter()
                .fold(0, |number, byte| number << 8 | i32::from(*byte)),
        )
    }

    /// False if there is no field at that offset, or it cannot hold the value.
    pub(crate) fn set_prototype_field(&mut self, pid: Pid, offset: i32, value: i32) -> bool {
        let edited = || {
            let mut bytes = self.proto(pid).to_bytes();
            let place = place_in_file(pid, offset, bytes.len())?;
            let width = place.len();
            bytes
                .get_mut(place)?
                .copy_from_slice(&value.to_be_bytes()[4 - width..]);
            Proto::parse(&bytes).ok()
        };
        let Some(proto) = edited() else { return false };
        let before = self.prototype(pid);
        let mut prototype = Prototype {
            name: before.name.clone(),
            stand_in: before.stand_in,
            ..self.0.convert_prototype(&proto)
        };
        if let Some(Purpose::Explosive(explosive)) = before.purpose() {
            prototype.arm(explosive.clone());
        }
        self.edit(pid, proto, prototype);
        true
    }

    pub(crate) fn make_explosive(&mut self, pid: Pid, explosive: Explosive) {
        let mut prototype = Prototype::clone(&self.prototype(pid));
        prototype.arm(explosive);
        self.edit(pid, self.proto(pid), prototype);
    }

    pub(crate) fn forget_edits(&mut self) {
        self.1 = None;
    }

    fn edit(&mut self, pid: Pid, proto: Proto, prototype: Prototype) {
        Arc::make_mut(self.1.get_or_insert_default()).insert(pid, (proto, prototype.into()));
    }

    fn proto(&self, pid: Pid) -> Proto {
        /// What reading a prototype counts as, in look-ups.
        const EFFORT: usize = 200;
        crate::object::effort::add(EFFORT);
        let edited = self.1.as_ref().and_then(|edits| edits.get(&pid));
        let known = edited.map(|(proto, _)| proto.clone());
        known
            .or_else(|| self.0.library.load(pid).ok()?)
            .unwrap_or_else(|| imagined_proto(pid, &self.prototype(pid)))
    }
}

impl Prototype {
    /// The number by which Fallout knows its kind of item or scenery.
    pub(crate) fn subtype(&self) -> i32 {
        match self.purpose() {
            Some(Purpose::Armour(_)) => 0,
            Some(Purpose::Container) => 1,
            Some(Purpose::Drug(_)) => 2,
            Some(Purpose::Weapon(_)) => 3,
            Some(Purpose::Ammunition(_)) => 4,
            Some(Purpose::Key) => 6,
            None if self.role == Role::Door => 0,
            Some(Purpose::Explosive(_) | Purpose::Other) | None => 5,
        }
    }

    pub(super) fn arm(&mut self, explosive: Explosive) {
        if let Nature::Item(item) = &mut self.nature {
            item.purpose = Purpose::Explosive(explosive);
        }
    }
}

/// A PRO file keeps the same fields as memory does, in another order and without padding.
fn place_in_file(pid: Pid, offset: i32, file_size: usize) -> Option<Range<usize>> {
    use ObjectKind::*;
    let offset = usize::try_from(offset)
        .ok()
        .filter(|offset| offset % 4 == 0)?;
    let start = match (pid.kind()?, offset) {
        (Item, 36..108) => offset + 21,
        (Item, 108..128) => offset - 72,
        (Item, 128) => return Some(56..57),
        (Critter, 32..404) => offset + 12,
        (Critter, 404..416) => offset - 372,
        (Scenery, 36..44) => offset + 5,
        (Scenery, 44) => 36,
        (Scenery, 52) => return Some(40..41),
        (Item | Critter | Scenery, 36..) => return None,
        _ => offset,
    };
    // A weapon ends with the one letter of its sound.
    Some(start..file_size.min(start + 4)).filter(|place| !place.is_empty())
}

/// The PRO file that would give `prototype`, for a stand-in or one from TOML.
fn imagined_proto(pid: Pid, prototype: &Prototype) -> Proto {
    let mut proto = blank_proto(pid, prototype.subtype());
    (proto.fid, proto.flags, proto.script) = (prototype.art, prototype.flags, None);
    proto.light.radius = prototype.light.radius.cast_signed();
    proto.light.intensity = (prototype.light.percent * 0x1_0000 / 100).cast_signed();
    match (&mut proto.details, &prototype.nature) {
        (Details::Item(fields), Nature::Item(item)) => {
            [fields.size, fields.weight, fields.cost] =
                [item.size, item.weight, item.cost].map(u32::cast_signed);
            imagine_purpose(&mut fields.kind, &item.purpose);
        }
        (Details::Critter(fields), Nature::Critter(species)) => {
            (fields.ai_packet, fields.team) = (species.ai_packet, species.team.0);
            (fields.body_type, fields.kill_type) = (species.body_type, species.kill_type);
            fields.experience = species.experience;
            fields.base_stats = std::array::from_fn(|at| species.sheet.stat(Stat::VARIANTS[at]));
            fields.flags.set(CritterFlags::BARTER, species.barters);
        }
        _ => {}
    }
    proto
}

fn imagine_purpose(kind: &mut ItemKind, purpose: &Purpose) {
    match (kind, purpose) {
        (ItemKind::Weapon(fields), Purpose::Weapon(weapon)) => {
            (fields.min_damage, fields.max_damage) = weapon.damage.clone().into_inner();
            fields.damage_type = weapon.damage_type as i32;
            fields.range = [weapon.range.cast_signed(); 2];
            fields.action_points = [weapon.action_points; 2];
            fields.caliber = weapon.magazine.map_or(0, |it| it.calibre.0);
            fields.ammo = weapon.magazine.map(|it| it.ammunition);
            fields.capacity = weapon.magazine.map_or(0, |it| it.capacity.cast_signed());
        }
        (ItemKind::Ammo(fields), Purpose::Ammunition(ammunition)) => {
            fields.caliber = ammunition.calibre.0;
            fields.rounds = ammunition.rounds.cast_signed();
        }
        _ => {}
    }
}

/// One whose every other field is 0.
fn blank_proto(pid: Pid, subtype: i32) -> Proto {
    const LONGEST_FILE: usize = 416;
    const SUBTYPE: Range<usize> = 32..36;
    let mut bytes = [0; LONGEST_FILE];
    bytes[..4].copy_from_slice(&pid.0.to_be_bytes());
    bytes[SUBTYPE].copy_from_slice(&subtype.to_be_bytes());
    let mut proto = Proto::parse(&bytes).unwrap_or_else(|_| Proto::new(0, Details::Misc));
    proto.text_id = (pid.index() as i32).wrapping_mul(100);
    proto
}
