//! From a MAP file to a plan.

use super::{Game, LevelPlan, MapName, MapPlan, ScriptId};
use crate::character::Stat;
use crate::object::{
    Arrival, Blueprint, Destination, Flags, Injuries, Lock, Object, Role, Rounds, Slot, Spot, Team,
};
use wayworn_formats::Problem;
use wayworn_formats::lists::parse_gam;
use wayworn_formats::map::{self, Map, ObjectData, Target};
use wayworn_formats::proto::LockFlags;

impl Game {
    pub(super) fn fallout_map(&self, name: &MapName, bytes: &[u8]) -> Result<MapPlan, Problem> {
        let map = Map::parse(bytes, |pid| self.0.library.subtype(pid))?;
        let standing = map.objects().map(|(elevation, object)| {
            (
                object.hex.map(|hex| Spot { elevation, hex }),
                self.convert_object(object, 1),
            )
        });
        let triggers = map.spatials.iter().map(|spatial| {
            let holder = Object::holding(
                ScriptId::at(spatial.script.index),
                Role::Trigger {
                    radius: spatial.radius,
                },
            );
            (
                Some(Spot {
                    elevation: spatial.elevation,
                    hex: spatial.hex,
                }),
                holder.into(),
            )
        });
        let variables = match self.files().read_optional(&format!("maps/{name}.gam"))? {
            Some(list) => parse_gam(&self.0.code_page.decode(&list))
                .iter()
                .map(|variable| variable.value)
                .collect(),
            None => map.variables.clone(),
        };
        Ok(MapPlan {
            script: map.script.map(ScriptId::at),
            variables,
            start: (
                Spot {
                    elevation: map.start_elevation,
                    hex: map.start,
                },
                map.start_direction,
            ),
            objects: standing.chain(triggers).collect(),
            levels: map.levels.each_ref().map(|level| LevelPlan {
                squares: level.squares.clone(),
                ..LevelPlan::default()
            }),
            ..MapPlan::default()
        })
    }

    fn convert_object(&self, stored: &map::Object, count: i32) -> Blueprint {
        let mut object = self.make(stored.pid).object;
        let slots = [
            (Flags::IN_RIGHT_HAND, Slot::RightHand),
            (Flags::IN_LEFT_HAND, Slot::LeftHand),
            (Flags::WORN, Slot::Worn),
        ];
        object.slot = slots
            .into_iter()
            .find(|(flag, _)| stored.flags.contains(*flag))
            .map(|(_, slot)| slot);
        object.flags = stored.flags - (Flags::IN_RIGHT_HAND | Flags::IN_LEFT_HAND | Flags::WORN);
        object.art = stored.fid;
        object.count = count.max(1).unsigned_abs();
        object.facing = stored.direction;
        object.frame = stored.frame.max(0).unsigned_abs();
        object.light = stored.light.into();
        object.attach(stored.script.map(|script| ScriptId::at(script.index)));
        self.convert_state(stored, &mut object);
        let contents = stored
            .inventory
            .iter()
            .map(|stack| self.convert_object(&stack.object, stack.count));
        Blueprint {
            object,
            contents: contents.collect(),
        }
    }

    fn convert_state(&self, stored: &map::Object, object: &mut Object) {
        let lock = |flags: &LockFlags| Lock {
            locked: flags.contains(LockFlags::LOCKED),
            jammed: flags.contains(LockFlags::JAMMED),
            ..Lock::default()
        };
        match &stored.data {
            ObjectData::Door(flags) => {
                (object.role, object.lock, object.open) =
                    (Role::Door, lock(flags), stored.frame != 0);
                // An open door's flags say what is true only while it is open.
                if object.open {
                    object.flags -= Flags::WALK_THROUGH | Flags::SEE_THROUGH | Flags::SHOOT_THROUGH;
                }
            }
            ObjectData::Container(flags) => {
                (object.role, object.lock, object.open) =
                    (Role::Container, lock(flags), stored.frame != 0);
            }
            ObjectData::Stairs(Some(leads)) | ObjectData::Ladder(Some(leads)) => {
                object.role = Role::Stairs(self.convert_destination(leads));
            }
            ObjectData::Elevator { elevator, .. } => object.role = Role::Elevator(*elevator),
            ObjectData::ExitGrid(leads) => {
                object.role = Role::Exit(self.convert_destination(leads))
            }
            ObjectData::Weapon { rounds, ammo } => {
                object.rounds = Rounds {
                    count: rounds.unwrap_or(object.rounds.count),
                    ammunition: ammo.or(object.rounds.ammunition),
                };
            }
            ObjectData::Ammo {
                rounds: Some(rounds),
            } => {
                let is_opened = *rounds < object.rounds.count;
                object.rounds = Rounds {
                    count: *rounds,
                    ammunition: is_opened.then_some(object.pid),
                };
            }
            ObjectData::MiscItem {
                charges: Some(rounds),
            } => {
                object.rounds.count = *rounds;
            }
            ObjectData::Critter(state) => {
                let stand_in = self.prototype(stored.pid).stand_in;
                let Some(critter) = &mut object.critter else {
                    return;
                };
                critter.team = Team(state.team);
                critter.ai_packet = state.ai_packet;
                critter.injuries = state.injuries & Injuries::all();
                (critter.hit_points, critter.poison, critter.radiation) =
                    [state.hit_points, state.poison, state.radiation]
                        .map(|it| it.clamp(-99_999, 99_999))
                        .into();
                if stand_in && state.hit_points > 0 {
                    // The map is the only evidence of how tough it is.
                    critter.sheet.set_stat(Stat::MaxHitPoints, state.hit_points);
                }
            }
            _ => {}
        }
    }

    fn convert_destination(&self, leads: &map::Destination) -> Destination {
        let spot = leads.hex.map(|hex| Spot {
            elevation: leads.elevation,
            hex,
        });
        let arrival = spot.map_or(Arrival::Start, |spot| Arrival::At(spot, leads.direction));
        match leads.target {
            Target::SameMap => Destination::Map(None, arrival),
            Target::Map(number) => match self.map_numbered(number.cast_signed()) {
                Some(name) => Destination::Map(Some(name), arrival),
                None => Destination::World,
            },
            Target::TownMap | Target::WorldMap => Destination::World,
        }
    }
}
