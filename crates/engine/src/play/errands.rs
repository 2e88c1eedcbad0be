//! What objects do by themselves over the next ticks: walks and animations.

use super::{Event, Playthrough};
use crate::object::{Flags, ObjectId};
use crate::time::Ticks;
use imbl::OrdMap;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::RangeInclusive;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::Hex;

const WALKING_STRIDE: Ticks = Ticks(4);
const RUNNING_STRIDE: Ticks = Ticks(2);
const ANIMATION_TIME: Ticks = Ticks(8);
/// Fallout's longest sequence.
const MAX_ERRANDS: usize = 55;
/// How far a companion lets the player go before following.
const LEASH: u32 = 3;

/// Fallout's animation numbers. Each fall has a still picture of how it ends.
const FALLS: RangeInclusive<i32> = 20..=35;
const FALL_TO_STILL: i32 = 28;
const STILLS: RangeInclusive<i32> = 48..=63;
const LYING: RangeInclusive<u32> = 48..=49;
const GETTING_UP: RangeInclusive<i32> = 36..=37;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Errand {
    Walk { to: Hex, running: bool },
    Approach { target: ObjectId, running: bool },
    Animate { animation: i32, reversed: bool },
    Undergo(Change),
}

/// What happens to an object at once, when its turn in a sequence comes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Destroy,
    Hide,
    Face(Hex),
    Art(Fid),
    LightRadius(u32),
}

pub(crate) type Errands = OrdMap<ObjectId, Agenda>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Agenda {
    waiting: VecDeque<Errand>,
    /// The rest of the walk under way.
    steps: VecDeque<Hex>,
    stride: Ticks,
    free_at: Ticks,
}

impl Playthrough {
    pub fn is_busy(&self, id: ObjectId) -> bool {
        self.state.errands.contains_key(&id)
    }

    /// How long a walker takes over one hex, outside a fight.
    pub fn stride_of(&self, id: ObjectId) -> Ticks {
        let agenda = self.state.errands.get(&id);
        agenda.map_or(RUNNING_STRIDE, |it| it.stride.max(RUNNING_STRIDE))
    }

    /// Whether a critter is shown lying down.
    pub fn is_prone(&self, id: ObjectId) -> bool {
        self.objects()
            .get(id)
            .is_some_and(|object| LYING.contains(&object.art.animation()))
    }

    pub(crate) fn assign(&mut self, id: ObjectId, errand: Errand) {
        let Some(object) = self.objects().get(id).filter(|_| !self.holds_still()) else {
            return;
        };
        if object
            .critter
            .as_ref()
            .is_some_and(|critter| !critter.can_act())
        {
            return;
        }
        let agenda = self.state.errands.entry(id).or_default();
        if agenda.waiting.len() < MAX_ERRANDS {
            agenda.waiting.push_back(errand);
        }
    }

    pub(crate) fn stop_errands(&mut self, id: ObjectId) {
        self.state.errands.remove(&id);
    }

    /// Drops the rest of the walk under way, and keeps what was to follow it.
    pub(super) fn abandon_walk(&mut self, id: ObjectId) {
        if let Some(agenda) = self.state.errands.get_mut(&id) {
            agenda.steps.clear();
        }
    }

    /// Starts an animation that repeats, unless it is running already.
    pub(crate) fn loop_animation(&mut self, id: ObjectId, animation: i32) {
        if self
            .objects()
            .get(id)
            .is_some_and(|object| object.looping != Some(animation) && !self.holds_still())
        {
            self.change(id, |object| object.looping = Some(animation));
            self.emit(Event::Animation {
                object: id,
                animation,
                reversed: false,
                looping: true,
            });
        }
    }

    /// A mod's companions follow by their scripts, and a Wayworn game's by this.
    pub(super) fn keep_up(&mut self, id: ObjectId) {
        let has_strayed = || {
            self.distance(id, ObjectId::PLAYER)
                .is_some_and(|steps| steps > LEASH)
        };
        if !self.game.is_mod()
            && self.state.companions.contains(&id)
            && !self.is_busy(id)
            && has_strayed()
        {
            self.assign(
                id,
                Errand::Approach {
                    target: ObjectId::PLAYER,
                    running: true,
                },
            );
        }
    }

    pub(super) fn run_errands(&mut self) {
        let now = self.state.clock;
        let ready = self
            .state
            .errands
            .iter()
            .filter(|(_, agenda)| agenda.free_at <= now);
        for id in ready.map(|(id, _)| *id).collect::<Vec<_>>() {
            let Some(agenda) = self.state.errands.get_mut(&id) else {
                continue;
            };
            if let Some(hex) = agenda.steps.pop_front() {
                agenda.free_at = now + agenda.stride;
                if !self.step(id, hex) {
                    self.abandon_walk(id);
                }
            } else if let Some(errand) = agenda.waiting.pop_front() {
                self.take_up(id, errand);
            } else {
                self.stop_errands(id);
            }
        }
    }

    fn take_up(&mut self, id: ObjectId, errand: Errand) {
        let (steps, running) = match errand {
            Errand::Undergo(change) => return self.undergo(id, change),
            Errand::Walk { to, running } => (self.route(id, to, 0), running),
            Errand::Approach { target, running } => {
                let goal = self
                    .spot_of(target)
                    .filter(|_| self.distance(id, target).is_some());
                (goal.and_then(|goal| self.route(id, goal.hex, 1)), running)
            }
            Errand::Animate {
                animation,
                reversed,
            } => {
                self.animate(id, animation, reversed);
                (None, false)
            }
        };
        if steps.is_some() && self.is_prone(id) {
            self.animate(id, *GETTING_UP.end(), false);
        }
        if let Some(agenda) = self.state.errands.get_mut(&id) {
            // A walk that finds no way takes a moment too, so that it is not planned every tick.
            agenda.free_at = self.state.clock
                + if steps.is_some() {
                    Ticks(0)
                } else {
                    ANIMATION_TIME
                };
            agenda.steps = steps.unwrap_or_default().into();
            agenda.stride = if running {
                RUNNING_STRIDE
            } else {
                WALKING_STRIDE
            };
        }
    }

    fn undergo(&mut self, id: ObjectId, change: Change) {
        let Some(object) = self.state.objects.get_mut(id) else {
            return;
        };
        match (change, object.spot()) {
            (Change::Destroy, _) => self.destroy(id),
            (Change::Hide, _) => object.flags |= Flags::HIDDEN,
            (Change::Face(hex), Some(spot)) => object.facing = spot.hex.direction_to(hex),
            (Change::Face(_), None) => {}
            (Change::Art(art), _) => object.art = art,
            (Change::LightRadius(radius), _) => object.light.radius = radius,
        }
    }

    /// Plays an animation, and leaves a critter in the pose that it ends in.
    pub(crate) fn animate(&mut self, id: ObjectId, animation: i32, reversed: bool) {
        self.emit(Event::Animation {
            object: id,
            animation,
            reversed,
            looping: false,
        });
        let pose = match animation {
            _ if FALLS.contains(&animation) && !reversed => animation + FALL_TO_STILL,
            _ if STILLS.contains(&animation) => animation,
            _ if GETTING_UP.contains(&animation) && reversed => *STILLS.start(),
            _ => 0,
        };
        if self.critter(id).is_some() {
            self.change(id, |critter| {
                critter.art = critter.art.with_animation(pose as u8)
            });
        }
    }
}
