//! From a `.hex` file to a plan.

use super::maps::Floor;
use super::{Belonging, Game, MARKER, MapPlan, ScriptId};
use crate::object::{
    Arrival, Blueprint, Destination, Flags, Label, Light, Lock, Object, Role, Spot, Team,
};
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::{Direction, Hex};
use wayworn_formats::hex_text::{self, Ground, HexMap, Link, Name, Placed, ThingKind};
use wayworn_formats::proto::{ObjectKind, Pid};
use wayworn_formats::text::folded;

/// The one prototype of all that a legend describes by itself.
const FIXTURE: Pid = Pid::new(ObjectKind::Scenery, 1);
/// A difficulty that no skill overcomes.
const UNPICKABLE: i32 = 1_000;

impl Game {
    pub(super) fn text_map(&self, text: &str) -> Result<MapPlan, Problem> {
        let map = HexMap::parse(text)?;
        let mut objects = Vec::new();
        for placed in &map.things {
            objects.push((Some(spot(placed.spot)), self.convert_thing(placed)?));
        }
        for trigger in &map.triggers {
            let holder = Object::holding(
                self.resolve_script(&trigger.script)?,
                Role::Trigger {
                    radius: trigger.radius,
                },
            );
            objects.push((Some(spot(trigger.spot)), holder.into()));
        }
        let mut plan = MapPlan {
            title: map.name.clone().unwrap_or_default(),
            script: map
                .script
                .as_ref()
                .map(|name| self.resolve_script(name))
                .transpose()?,
            start: arrival(map.start),
            entries: map
                .entries
                .iter()
                .map(|(name, at)| (folded(&name.text), arrival(*at)))
                .collect(),
            encounter_starts: map.encounter_starts.iter().copied().map(spot).collect(),
            objects,
            ..MapPlan::default()
        };
        for (at, level) in plan.levels.iter_mut().enumerate() {
            level.floors = vec![Floor::Void; Hex::COUNT];
            let Some(drawn) = map.levels.get(at) else {
                continue;
            };
            (level.name, level.light) = (drawn.name.clone(), drawn.light.map(u32::from));
            for cell in &drawn.cells {
                level.floors[cell.hex.index()] = match cell.ground {
                    Ground::Floor => Floor::Ground,
                    Ground::Wall => Floor::Wall,
                    Ground::Water => Floor::Water,
                };
            }
        }
        plan.drawing = Some(map.into());
        Ok(plan)
    }

    fn convert_thing(&self, placed: &Placed) -> Result<Blueprint, Problem> {
        let thing = &placed.thing;
        let mut label = Label {
            portrait: None,
            name: thing.name.clone(),
            description: thing.description.clone(),
            art: None,
            tag: thing.id.as_ref().map(|id| id.text.to_lowercase()),
        };
        let mut blueprint = match thing.kind {
            ThingKind::Critter => {
                self.make(self.resolve_prototype(ObjectKind::Critter, &thing.what)?)
            }
            ThingKind::Item => self.make(self.resolve_prototype(ObjectKind::Item, &thing.what)?),
            _ => {
                label.art = Some(thing.what.text.to_string());
                label
                    .name
                    .get_or_insert_with(|| thing.what.text.replace('_', " "));
                self.convert_fixture(placed)?.into()
            }
        };
        let object = &mut blueprint.object;
        object.label = (label != Label::default()).then(|| label.into());
        object.count = thing.count;
        object.facing = thing.facing;
        if thing.light > 0 {
            object.light = Light {
                radius: thing.light.into(),
                percent: 100,
            };
        }
        if let Some(script) = &thing.script {
            object.attach(Some(self.resolve_script(script)?));
        }
        if let Some((critter, team)) = object.critter.as_mut().zip(thing.team.as_ref()) {
            critter.team = Team::named(&team.text);
        }
        for stack in &thing.items {
            let pid = self.resolve_prototype(ObjectKind::Item, &stack.item)?;
            self.pack(
                &mut blueprint,
                Belonging {
                    pid,
                    count: stack.count,
                    equipped: stack.equipped,
                },
            );
        }
        Ok(blueprint)
    }

    fn convert_fixture(&self, placed: &Placed) -> Result<Object, Problem> {
        let thing = &placed.thing;
        let leads = placed
            .leads
            .as_ref()
            .map(|link| self.resolve_link(link))
            .transpose()?;
        let mut object = Object::new(
            if thing.kind == ThingKind::Exit {
                MARKER
            } else {
                FIXTURE
            },
            Fid::default(),
        );
        object.role = match (thing.kind, leads) {
            (ThingKind::Door, _) => Role::Door,
            (ThingKind::Container, _) => Role::Container,
            (ThingKind::Exit, Some(destination)) => Role::Exit(destination),
            (_, Some(destination)) => Role::Stairs(destination),
            (_, None) => Role::Plain,
        };
        object.open = thing.open;
        object.flags.set(Flags::WALK_THROUGH, !thing.blocks);
        object
            .flags
            .set(Flags::SEE_THROUGH | Flags::SHOOT_THROUGH, !thing.opaque);
        if let Some(lock) = &thing.lock {
            object.lock = Lock {
                locked: true,
                jammed: false,
                difficulty: if lock.pick {
                    lock.difficulty.clamp(-UNPICKABLE, UNPICKABLE)
                } else {
                    UNPICKABLE
                },
                key: lock
                    .key
                    .as_ref()
                    .map(|key| self.resolve_prototype(ObjectKind::Item, key))
                    .transpose()?,
            };
        }
        Ok(object)
    }

    fn resolve_link(&self, link: &Link) -> Result<Destination, Problem> {
        Ok(match link {
            Link::World => Destination::World,
            Link::Here(at) => {
                let (spot, facing) = arrival(*at);
                Destination::Map(None, Arrival::At(spot, facing))
            }
            Link::Map { map, entry } => {
                let map = resolve(map, |name| self.map_named(name))?;
                let arrival = match entry {
                    Some(entry) => {
                        resolve(entry, |name| self.check_entry(&map, name))?;
                        Arrival::Entry(entry.text.to_string())
                    }
                    None => Arrival::Start,
                };
                Destination::Map(Some(map), arrival)
            }
        })
    }

    fn resolve_script(&self, name: &Name) -> Result<ScriptId, Problem> {
        resolve(name, |name| self.script_named(name))
    }

    fn resolve_prototype(&self, kind: ObjectKind, name: &Name) -> Result<Pid, Problem> {
        resolve(name, |name| self.0.names.named_of_kind(kind, name))
    }
}

fn resolve<T>(name: &Name, look_up: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Problem> {
    look_up(&name.text).map_err(|cause| Problem::at_line(name.line, cause))
}

fn spot(drawn: hex_text::Spot) -> Spot {
    Spot {
        elevation: drawn.elevation,
        hex: drawn.hex,
    }
}

fn arrival(at: hex_text::Arrival) -> (Spot, Direction) {
    (
        Spot {
            elevation: at.elevation,
            hex: at.hex,
        },
        at.facing,
    )
}
