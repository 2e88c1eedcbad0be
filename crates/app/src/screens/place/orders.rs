//! Carries out what the player asks a step at a time, so that a new order can cut in, and lets
//! time pass in between.

use super::stage::Stage;
use crate::context::Context;
use egui::Ui;
use std::collections::VecDeque;
use wayworn_engine::object::{ObjectId, Role};
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Mode, Playthrough};
use wayworn_formats::hex::Hex;

const PLAYER: ObjectId = ObjectId::PLAYER;
/// How long after the last input a place comes to rest, in seconds.
const WAKEFULNESS: f64 = 12.0;
/// The time that passes at once while the player stands still.
const MOMENT: Ticks = Ticks(2);
const MOMENT_SECONDS: f64 = MOMENT.0 as f64 / Ticks::SECOND.0 as f64;
/// How far off the player will stop to talk, as across a counter.
const COUNTER: u32 = 4;

#[derive(Default)]
pub struct Orders {
    order: Option<Order>,
    /// When the place comes to rest. `None` until it is first seen.
    rests_at: Option<f64>,
    next_moment: f64,
}

struct Order {
    command: Command,
    /// What is left of the way, and the goal that it was planned for.
    way: Option<(VecDeque<Hex>, Hex)>,
    /// Where the last step should have ended. `None` before the first.
    expected: Option<Hex>,
}

impl Orders {
    pub fn give(&mut self, command: Command) {
        self.order = Some(Order {
            command,
            way: None,
            expected: None,
        });
    }

    pub fn cancel(&mut self) {
        self.order = None;
    }

    pub fn is_idle(&self) -> bool {
        self.order.is_none()
    }

    /// Where the player is walking to.
    pub fn destination(&self) -> Option<Hex> {
        self.order.as_ref()?.way.as_ref()?.0.back().copied()
    }

    pub fn wake(&mut self, now: f64) {
        self.rests_at = Some(now + WAKEFULNESS);
    }

    pub fn is_awake(&self, cx: &Context) -> bool {
        let is_recent = self.rests_at.is_none_or(|time| cx.now < time);
        cx.has_input && (is_recent || cx.play().is_input_locked())
    }

    pub fn advance(&mut self, ui: &Ui, cx: &mut Context, stage: &mut Stage) {
        if self.rests_at.is_none() || !cx.has_input {
            self.wake(cx.now);
            self.next_moment = cx.now + MOMENT_SECONDS;
        }
        let is_calm = cx.play().mode() == Mode::Map;
        if !cx.has_input || is_calm && cx.play().is_input_locked() {
            self.cancel();
        }
        if !cx.has_input || !cx.session.is_caught_up() {
            return;
        }
        if let Some(order) = self.order.take() {
            if !matches!(
                order.command,
                Command::Examine { .. } | Command::Sneak { .. }
            ) {
                stage.camera.follow();
            }
            self.order = order.carry_on(cx);
            self.wake(cx.now);
            self.next_moment = cx.now + MOMENT_SECONDS;
            ui.ctx().request_repaint();
        } else if is_calm && self.is_awake(cx) {
            if cx.now >= self.next_moment {
                // A moment's wait is never refused.
                let _ = cx.session.command(Command::Wait { ticks: MOMENT });
                let is_late = cx.now - self.next_moment > MOMENT_SECONDS / 2.0;
                self.next_moment = MOMENT_SECONDS + if is_late { cx.now } else { self.next_moment };
            }
            ui.ctx()
                .request_repaint_after_secs((self.next_moment - cx.now) as f32);
        }
    }
}

impl Order {
    /// Takes the next step, or else does the deed. Gives back what is left to do.
    fn carry_on(mut self, cx: &mut Context) -> Option<Self> {
        let here = cx.play().spot_of(PLAYER)?.hex;
        // Stairs or a script have put the player elsewhere.
        if self.expected.is_some_and(|it| it != here) {
            return None;
        }
        let step = self.next_step(cx.play());
        let is_first = self.expected.is_none();
        let command = match (step, &self.command) {
            (Some(to), _) => Command::Walk { to },
            (None, Command::Walk { to }) if *to == here => return None,
            (None, command) => command.clone(),
        };
        let is_done = if is_first {
            cx.command(command)
        } else {
            cx.carry_on(command)
        };
        self.expected = step;
        (is_done && step.is_some() && cx.play().mode() == Mode::Map).then_some(self)
    }

    /// `None` leaves the rest to the engine, which also says why there is no way.
    fn next_step(&mut self, play: &Playthrough) -> Option<Hex> {
        let (goal, mut reaches) = self.goal(play).filter(|_| play.mode() == Mode::Map)?;
        let is_open = |hex: &Hex| play.route(PLAYER, *hex, 0).is_some_and(|it| it.len() == 1);
        let holds = |(way, planned): &(VecDeque<Hex>, Hex)| {
            (*planned == goal || self.command == Command::Leave) && way.front().is_none_or(is_open)
        };
        if !self.way.as_ref().is_some_and(holds) {
            let way = reaches.find_map(|reach| play.route(PLAYER, goal, reach));
            self.way = way.map(|way| (way.into(), goal));
        }
        self.way.as_mut()?.0.pop_front()
    }

    /// Where to go, and the distances from it to try.
    fn goal(&self, play: &Playthrough) -> Option<(Hex, std::ops::RangeInclusive<u32>)> {
        use Command::*;
        let (id, farthest) = match self.command {
            Walk { to } => return Some((to, 0..=0)),
            Leave => {
                let planned = self.way.as_ref().map(|it| it.1);
                return Some((planned.or_else(|| play.nearest_way_out())?, 0..=0));
            }
            Talk { to } => (to, COUNTER),
            Approach { object } | Use { object } => (object, 1),
            Take { item: id, .. } | Push { critter: id } => (id, 1),
            UseItemOn { target, .. } | UseSkill { target, .. } => (target, 1),
            _ => return None,
        };
        let object = play.objects().get(id)?;
        let reaches = if matches!(object.role, Role::Exit(_)) {
            0..=0
        } else {
            1..=farthest
        };
        Some((object.spot()?.hex, reaches))
    }
}
