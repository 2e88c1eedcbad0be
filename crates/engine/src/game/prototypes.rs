//! Finding a prototype, standing in for one that is missing, and making objects from it.

use super::{Belonging, Explosive, Game, Item, MONEY, Nature, Prototype, Purpose, Species};
use crate::character::Sheet;
use crate::object::{Blueprint, Critter, Object, Rounds, Team};
use crate::time::Ticks;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::proto::{ObjectKind, Pid};

/// The explosives that Fallout's engine knows by number, as found and once armed.
pub(crate) const DYNAMITE: [Pid; 2] = [Pid(51), Pid(206)];
pub(crate) const PLASTIC_EXPLOSIVE: [Pid; 2] = [Pid(85), Pid(209)];
/// The shortest time that Fallout lets a player set.
pub(crate) const FUSE: Ticks = Ticks(10 * Ticks::SECOND.0);

const STAND_IN_COST: u32 = 10;
const STAND_IN_WEIGHT: u32 = 1;
const STAND_IN_EXPERIENCE: i32 = 50;

impl Game {
    /// A prototype from the game's TOML or a mod's PRO file, or else a stand-in.
    pub fn prototype(&self, pid: Pid) -> Arc<Prototype> {
        match self.1.as_ref().and_then(|edits| edits.get(&pid)) {
            Some((_, edited)) => edited.clone(),
            None => self.0.prototypes.get(&pid, || self.load_prototype(pid)),
        }
    }

    fn load_prototype(&self, pid: Pid) -> Arc<Prototype> {
        self.0.catalogue.get(pid).unwrap_or_else(|| {
            let mut prototype = match self.0.library.load(pid) {
                Ok(Some(proto)) => self.0.convert_prototype(&proto),
                _ => self.stand_in(pid),
            };
            for (pids, damage) in [(DYNAMITE, 30..=50), (PLASTIC_EXPLOSIVE, 40..=80)] {
                if self.is_mod() && pids.contains(&pid) {
                    prototype.arm(Explosive { damage, fuse: FUSE });
                }
            }
            prototype.into()
        })
    }

    /// Whether `pid` names something. In a mod anything may, since the base game is unknown.
    pub(crate) fn may_have(&self, pid: Pid) -> bool {
        pid.kind().is_some() && (self.is_mod() || !self.prototype(pid).stand_in)
    }

    /// A new object, with whatever its prototype has it carry.
    pub fn make(&self, pid: Pid) -> Blueprint {
        let prototype = self.prototype(pid);
        let mut object = Object::new(pid, prototype.art);
        object.flags = prototype.flags;
        object.light = prototype.light;
        object.role = prototype.role.clone();
        object.attach(prototype.script);
        object.rounds = match prototype.purpose() {
            Some(Purpose::Ammunition(ammunition)) => Rounds {
                count: ammunition.rounds,
                ammunition: None,
            },
            _ => prototype
                .weapon()
                .and_then(|weapon| weapon.magazine)
                .map_or_else(Rounds::default, |magazine| Rounds {
                    count: magazine.capacity,
                    ammunition: Some(magazine.ammunition),
                }),
        };
        let Some(species) = prototype.species() else {
            return object.into();
        };
        object.critter = Some(Box::new(Critter {
            ai_packet: species.ai_packet,
            hostile: species.hostile,
            ..Critter::new(species.sheet.clone(), species.team)
        }));
        let mut critter = Blueprint::from(object);
        species
            .belongings
            .iter()
            .for_each(|belonging| self.pack(&mut critter, *belonging));
        critter
    }

    /// Adds to what a blueprint holds. Of a stack that is equipped, one is readied.
    pub(crate) fn pack(
        &self,
        holder: &mut Blueprint,
        Belonging {
            pid,
            mut count,
            equipped,
        }: Belonging,
    ) {
        if equipped && count > 0 {
            let mut readied = self.make(pid);
            readied.object.slot = Some(self.prototype(pid).slot());
            let displaced = holder
                .contents
                .iter_mut()
                .filter(|other| other.object.slot == readied.object.slot);
            displaced.for_each(|other| other.object.slot = None);
            holder.contents.push(readied);
            count -= 1;
        }
        let mut stack = self.make(pid);
        stack.object.count = count;
        match holder
            .contents
            .iter_mut()
            .find(|other| other.object.stacks_with(&stack.object))
        {
            Some(twin) => twin.object.count = twin.object.count.saturating_add(count),
            None => holder.contents.extend((count > 0).then_some(stack)),
        }
    }

    /// A mod's text often names what its prototypes do not cover. The mark says that all
    /// else about it is a guess.
    fn stand_in(&self, pid: Pid) -> Prototype {
        let kind = pid.kind().unwrap_or(ObjectKind::Misc);
        let text = |offset| {
            self.0.text(
                kind.message_file(),
                (pid.index() as i32).wrapping_mul(100).wrapping_add(offset),
            )
        };
        let nature = match kind {
            ObjectKind::Item => Nature::Item(Item {
                cost: if pid == MONEY { 1 } else { STAND_IN_COST },
                weight: if pid == MONEY { 0 } else { STAND_IN_WEIGHT },
                size: 0,
                portable: true,
                icon: Fid::NONE,
                purpose: Purpose::Other,
            }),
            ObjectKind::Critter => Nature::Critter(Species {
                sheet: Sheet::default(),
                team: Team(1),
                barters: true,
                experience: STAND_IN_EXPERIENCE,
                ..Species::default()
            }),
            _ => Nature::Fixture,
        };
        let name = text(0)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| match kind {
                _ if pid == MONEY => "money".to_owned(),
                _ if pid == super::MARKER => "exit".to_owned(),
                ObjectKind::Wall => "wall".to_owned(),
                _ => format!("[{} {}]", kind.folder().trim_end_matches('s'), pid.index()),
            });
        Prototype {
            description: text(1).unwrap_or_default(),
            stand_in: pid != MONEY,
            ..Prototype::new(name, Fid::new(kind, 0), nature)
        }
    }
}
