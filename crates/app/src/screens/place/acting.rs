//! Turns events into movements, and says how long each takes.

use super::act::{Gesture, animation};
use super::camera::point_of;
use super::effects::{Effect, Missile};
use super::stage::Stage;
use crate::context::Context;
use crate::options::Pace;
use wayworn_engine::Event;
use wayworn_engine::combat::Report;
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Cue;
use wayworn_engine::time::Ticks;
use wayworn_formats::hex::{Direction, Hex};
use wayworn_render::hex::{Kind, Pose};

/// All in seconds, at the normal pace.
const FIGHTING_STEP: f64 = 0.15;
const ATTACK: f64 = 0.42;
const FLINCH: f64 = 0.26;
const FALL: f64 = 0.36;
const SWING: f64 = 0.2;
const SCRIPTED: f64 = 0.8;
const BLAST: f64 = 0.45;
const PAUSE: f64 = 0.3;
const FLIGHT_PER_HEX: f64 = 0.022;
/// How long before a step ends the next is asked for, so that a walk never stutters.
const LEAD: f64 = 0.07;
/// How far through an attack the blow lands.
const IMPACT: f64 = 0.45;
/// Nobody waits for what happens more hexes than this from the player.
const HORIZON: u32 = 32;

/// Starts to show an event, and gives the seconds until the next may begin.
pub fn perform(stage: &mut Stage, event: &Event, cx: &Context) -> f64 {
    let mut performance = Performance {
        stage,
        cx,
        pace: cx.options.pace,
    };
    (performance.of(event).unwrap_or(cx.now) - cx.now).max(0.0)
}

/// Each method gives the time that the next event must wait for, if any.
struct Performance<'a> {
    stage: &'a mut Stage,
    cx: &'a Context,
    pace: Pace,
}

impl Performance<'_> {
    fn of(&mut self, event: &Event) -> Option<f64> {
        let now = self.cx.now;
        match *event {
            Event::Stepped { object, to } => self.step(object, to.hex),
            Event::Animation {
                object,
                animation,
                reversed,
                looping: false,
            } => self.animate(object, u8::try_from(animation).ok()?, reversed),
            Event::Hurt { ref who, damage } => {
                self.stage.cast.change(who.id, |it| it.hit_points -= damage);
                self.stage.effects.add(now, Effect::damage(who.id, damage));
                let is_upright = self.stage.cast.get(who.id)?.figure.pose == Pose::Standing;
                match is_upright && damage > 0 {
                    true => self.gesture(who.id, animation::HIT, FLINCH),
                    false => Some(now + self.pace.of(FLINCH)),
                }
            }
            Event::Died { ref who } => {
                let was_upright = self.stage.cast.get(who.id)?.figure.pose == Pose::Standing;
                self.stage
                    .cast
                    .change(who.id, |it| it.figure.pose = Pose::Dead);
                let fall = was_upright.then(|| self.gesture(who.id, animation::FALL_BACK, FALL));
                let is_the_end = who.id == ObjectId::PLAYER;
                Some(
                    fall.flatten().unwrap_or(now)
                        + self.pace.of(if is_the_end { 1.0 } else { 0.0 }),
                )
            }
            Event::Float {
                ref who,
                ref text,
                colour,
            } => {
                self.stage.effects.say(now, who.id, text, colour);
                None
            }
            Event::Explosion { at } => {
                self.stage.effects.add(now, Effect::Blast(at.hex));
                Some(now + self.pace.of(BLAST))
            }
            Event::Cue(Cue::Centre { hex }) => {
                self.stage.camera.look_at(point_of(hex));
                None
            }
            Event::Combat(ref report) => {
                self.stage.turns.notice(report);
                self.report(report)
            }
            _ => None,
        }
    }

    fn report(&mut self, report: &Report) -> Option<f64> {
        let now = self.cx.now;
        match report {
            Report::Started | Report::Ended { .. } => {
                self.stage.camera.follow();
                Some(now + self.pace.of(PAUSE))
            }
            Report::Attacked {
                who,
                target,
                weapon,
                degree,
                ..
            } => {
                let missile = weapon
                    .as_ref()
                    .and_then(|it| Missile::of(self.cx, who.id, it.id));
                let impact = self.attack(who.id, target.id, missile)?;
                let verdict = Effect::verdict(target.id, *degree);
                verdict
                    .into_iter()
                    .for_each(|it| self.stage.effects.add(impact, it));
                Some(impact + self.pace.of(if degree.succeeded() { 0.0 } else { PAUSE }))
            }
            Report::Turn { who, .. } if who.id == ObjectId::PLAYER => {
                self.stage
                    .camera
                    .keep_in_view(point_of(self.stage.cast.hex_of(who.id)?));
                None
            }
            Report::StoodUp { who } => self.animate(who.id, animation::RISE, false),
            Report::Reloaded { who, .. }
            | Report::Readied { who, .. }
            | Report::Used { who, .. } => {
                self.is_watched(who.id).then(|| now + self.pace.of(PAUSE))
            }
            _ => None,
        }
    }

    fn step(&mut self, id: ObjectId, to: Hex) -> Option<f64> {
        let (now, from) = (self.cx.now, self.stage.cast.hex_of(id)?);
        let is_awaited =
            id == ObjectId::PLAYER || self.stage.turns.is_fighting() && self.is_watched(id);
        self.stage.cast.change(id, |it| it.figure.hex = to);
        if from.distance(to) != 1 {
            self.stage.cast.acts.remove(&id);
            return None;
        }
        self.face(id, from.direction_to(to));
        let stride = self.cx.play().stride_of(id).0 as f64 / Ticks::SECOND.0 as f64;
        let act = self.stage.cast.acts.entry(id).or_default();
        let start = act.free_at(now);
        let seconds = match self.pace {
            pace if self.stage.turns.is_fighting() => pace.of(FIGHTING_STEP),
            pace if is_awaited || pace == Pace::Instant => pace.of(stride),
            // The game sets this one's pace, so it hurries as it falls behind.
            _ => (1.1 * stride - 0.5 * (start - now)).max(0.2 * stride),
        };
        let end = act.add_step(from, to, now, seconds);
        if is_awaited && self.stage.turns.is_fighting() {
            self.stage.camera.keep_in_view(point_of(to));
        }
        is_awaited.then_some(end - LEAD)
    }

    fn attack(&mut self, id: ObjectId, target: ObjectId, missile: Option<Missile>) -> Option<f64> {
        let (from, to) = (self.stage.cast.hex_of(id)?, self.stage.cast.hex_of(target)?);
        self.face(id, from.direction_to(to));
        let is_armed = self
            .stage
            .cast
            .get(id)?
            .figure
            .fid
            .is_some_and(|it| it.weapon() > 0);
        let animation = match missile {
            _ if !is_armed => animation::PUNCH,
            Some(_) => animation::FIRE,
            None => animation::THRUST,
        };
        let release = self.gesture(id, animation, ATTACK)? - self.pace.of(ATTACK * (1.0 - IMPACT));
        self.stage.camera.keep_in_view(point_of(to));
        let Some(missile) = missile else {
            return Some(release);
        };
        let seconds = self
            .pace
            .of(0.06 + FLIGHT_PER_HEX * f64::from(from.distance(to)));
        self.stage.effects.add(
            release,
            Effect::Flight {
                missile,
                from,
                to,
                seconds,
            },
        );
        Some(release + seconds)
    }

    fn animate(&mut self, id: ObjectId, animation: u8, is_reversed: bool) -> Option<f64> {
        use animation::*;
        let figure = self.stage.cast.get(id)?.figure;
        let (pose, seconds) = match (figure.kind, animation) {
            (Kind::Door | Kind::Container, _) if is_reversed => (Pose::Standing, SWING),
            (Kind::Door | Kind::Container, _) => (Pose::Open, SWING),
            // A death, or a fall that has been shown already.
            (_, FALL_BACK..FIRST_RISE) if figure.pose == Pose::Dead => return None,
            (_, FALL_BACK..FIRST_RISE) if !is_reversed => (Pose::Down, FALL),
            (_, FIRST_RISE | RISE) if figure.pose == Pose::Standing && !is_reversed => return None,
            (_, FIRST_RISE | RISE) if !is_reversed => (Pose::Standing, FALL),
            _ => (figure.pose, SCRIPTED),
        };
        self.stage.cast.change(id, |it| it.figure.pose = pose);
        let end = self.queue(
            id,
            Gesture::Play {
                animation,
                is_reversed,
            },
            seconds,
        );
        (self.stage.turns.is_fighting() && self.is_watched(id)).then_some(end)
    }

    fn gesture(&mut self, id: ObjectId, animation: u8, seconds: f64) -> Option<f64> {
        let gesture = Gesture::Play {
            animation,
            is_reversed: false,
        };
        self.is_watched(id)
            .then(|| self.queue(id, gesture, seconds))
    }

    fn queue(&mut self, id: ObjectId, gesture: Gesture, seconds: f64) -> f64 {
        let act = self.stage.cast.acts.entry(id).or_default();
        act.add(gesture, self.cx.now, self.pace.of(seconds))
    }

    fn face(&mut self, id: ObjectId, facing: Direction) {
        self.stage.cast.change(id, |it| it.figure.facing = facing);
    }

    fn is_watched(&self, id: ObjectId) -> bool {
        let hexes = self
            .stage
            .cast
            .hex_of(id)
            .zip(self.stage.cast.hex_of(ObjectId::PLAYER));
        hexes.is_some_and(|(there, here)| here.distance(there) <= HORIZON)
    }
}
