//! The objects of a level as figures. Only those that change are looked at again.

use super::act::Act;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use wayworn_engine::character::Stat;
use wayworn_engine::object::{Flags, Object, ObjectId, Objects, Role};
use wayworn_engine::{Event, Playthrough};
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_render::hex::{Figure, Held, Kind, Pose};

pub struct Cast {
    elevation: Elevation,
    /// The objects that the members were made from.
    source: Objects,
    /// The members that events have changed since.
    touched: BTreeSet<ObjectId>,
    members: Vec<Member>,
    positions: FxHashMap<ObjectId, usize>,
    /// Those that have more to them than their looks.
    notable: BTreeSet<ObjectId>,
    /// What members are in the middle of doing.
    pub acts: FxHashMap<ObjectId, Act>,
    /// Counts changes to how any member looks.
    pub revision: u64,
}

#[derive(PartialEq)]
pub struct Member {
    pub id: ObjectId,
    art: Box<str>,
    /// Where it is and how it looks once it has finished its act, apart from its art's name.
    pub figure: Figure<'static>,
    pub hit_points: i32,
    pub looping: Option<i32>,
}

impl Member {
    pub fn figure(&self) -> Figure<'_> {
        Figure {
            name: &self.art,
            ..self.figure
        }
    }
}

impl Cast {
    pub fn new(elevation: Elevation) -> Self {
        Self {
            elevation,
            source: Objects::default(),
            touched: BTreeSet::new(),
            members: Vec::new(),
            positions: FxHashMap::default(),
            notable: BTreeSet::new(),
            acts: FxHashMap::default(),
            revision: 0,
        }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn position(&self, id: ObjectId) -> Option<usize> {
        self.positions.get(&id).copied()
    }

    pub fn get(&self, id: ObjectId) -> Option<&Member> {
        Some(&self.members[self.position(id)?])
    }

    pub fn hex_of(&self, id: ObjectId) -> Option<Hex> {
        Some(self.get(id)?.figure.hex)
    }

    /// The pixel of the map under its feet.
    pub fn point_of(&self, id: ObjectId, now: f64) -> Option<egui::Pos2> {
        let between = self.acts.get(&id).and_then(|act| act.point(now));
        between.or(self.hex_of(id).map(super::camera::point_of))
    }

    /// The change lasts until the next [`Cast::match_up`].
    pub fn change(&mut self, id: ObjectId, change: impl FnOnce(&mut Member)) {
        if let Some(position) = self.position(id) {
            change(&mut self.members[position]);
            self.touched.insert(id);
            self.revision += 1;
        }
    }

    /// Whether any member repeats an animation.
    pub fn has_loops(&self) -> bool {
        self.members.iter().any(|it| it.looping.is_some())
    }

    pub fn is_notable(&self, id: ObjectId) -> bool {
        self.notable.contains(&id)
    }

    pub fn notable(&self) -> impl Iterator<Item = &Member> {
        self.notable.iter().filter_map(|id| self.get(*id))
    }

    pub fn match_up(&mut self, play: &Playthrough) {
        let objects = play.objects();
        let mut changed = std::mem::take(&mut self.touched);
        // What is carried may light its holder.
        let changes = objects.changes_since(&self.source);
        changed.extend(changes.flat_map(|id| [id, objects.holder(id).unwrap_or(id)]));
        for id in changed {
            let member = objects.get(id).and_then(|it| self.member(play, id, it));
            match member.as_ref().is_some_and(|it| is_notable(play, it)) {
                true => self.notable.insert(id),
                false => self.notable.remove(&id),
            };
            self.set(id, member);
        }
        self.source = objects.clone();
    }

    /// Undoes events that have yet to be shown, last first, as far as they say how.
    pub fn rewind<'a>(&mut self, events: impl Iterator<Item = &'a Event>) {
        for event in events {
            match event {
                Event::Stepped { object, to } => self.change(*object, |it| it.figure.hex = to.hex),
                Event::Hurt { who, damage } => self.change(who.id, |it| it.hit_points += damage),
                Event::Died { who } => self.change(who.id, |it| it.figure.pose = Pose::Standing),
                _ => {}
            }
        }
    }

    fn set(&mut self, id: ObjectId, member: Option<Member>) {
        if self.get(id) == member.as_ref() {
            return;
        }
        self.revision += 1;
        match (self.position(id), member) {
            (Some(position), Some(member)) => {
                // It was moved by other means than walking.
                if self.members[position].figure.hex != member.figure.hex {
                    self.acts.remove(&id);
                }
                self.members[position] = member;
            }
            (None, Some(member)) => {
                self.positions.insert(id, self.members.len());
                self.members.push(member);
            }
            (Some(position), None) => {
                self.members.swap_remove(position);
                self.positions.remove(&id);
                self.acts.remove(&id);
                let moved = self.members.get(position);
                self.positions.extend(moved.map(|it| (it.id, position)));
            }
            (None, None) => {}
        }
    }

    fn member(&self, play: &Playthrough, id: ObjectId, object: &Object) -> Option<Member> {
        let spot = object.spot();
        let spot = spot.filter(|it| it.elevation == self.elevation && !object.is_hidden())?;
        let kind = match object.role {
            Role::Door => Kind::Door,
            Role::Container => Kind::Container,
            Role::Stairs(_) | Role::Elevator(_) => Kind::Stairs,
            Role::Exit(_) => Kind::Exit,
            // A mod's stains and markers can be walked through, and deserve no stand-in.
            _ if play.game().is_mod() && !play.is_of_interest(id) => {
                Kind::of(object.pid.kind(), object.flags)
            }
            _ => Kind::of(object.pid.kind(), Flags::empty()),
        };
        let pose = match &object.critter {
            Some(critter) if critter.is_dead() => Pose::Dead,
            Some(_) if play.is_prone(id) || play.is_down(id) => Pose::Down,
            _ if object.open => Pose::Open,
            _ => Pose::Standing,
        };
        let lights = play.lights_of(id);
        let light = lights.max_by_key(|it| it.radius).unwrap_or_default();
        Some(Member {
            id,
            art: play.art_name_of(id).into(),
            figure: Figure {
                fid: play.game().is_mod().then_some(object.art),
                // Whether it is open decides a door's frame.
                frame: if matches!(kind, Kind::Door | Kind::Container) {
                    0
                } else {
                    object.frame
                },
                facing: object.facing,
                pose,
                held: held_by(play, id),
                is_flat: object.flags.contains(Flags::FLAT),
                light_radius: light.radius,
                light_percent: light.percent,
                ..Figure::new(spot.hex, kind, "")
            },
            hit_points: play.stat(id, Stat::HitPoints),
            looping: object.looping,
        })
    }
}

fn is_notable(play: &Playthrough, member: &Member) -> bool {
    !matches!(member.figure.kind, Kind::Scenery | Kind::Backdrop) || play.is_of_interest(member.id)
}

fn held_by(play: &Playthrough, id: ObjectId) -> Option<Held> {
    let arms = play.critter(id).map(|_| play.arms(id))?;
    Some(Held::named(&play.art_name_of(arms.item?), arms.is_melee()))
}
