//! Running events, one action at a time. All progress is in the walk, so a game can be saved
//! or forked in the middle of one.

use super::{Party, Walk};
use crate::{Action, Direction, Map, Name, Named, Step};
use serde::{Deserialize, Serialize};

/// What the party did to begin the events under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Trigger {
    Arrive,
    Step(Direction),
    Turn,
    Search,
    Act,
}

/// An event under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Frame {
    event: String,
    step: usize,
    /// How many of the step's actions were given out, once its guards have passed.
    given: Option<usize>,
    /// Only a step that waits for the turn or the search happens; the rest are passed through.
    dormant: bool,
}

impl Frame {
    fn step<'m>(&self, map: &'m Map) -> Option<&'m Step> {
        map.rules.events.get(&self.event)?.get(self.step)
    }

    fn last_given<'m>(&self, map: &'m Map) -> Option<&'m Action> {
        self.step(map)?.actions.get(self.given?.checked_sub(1)?)
    }
}

impl Walk {
    /// The next thing that happens, if any. Call it after every command until it gives `None`,
    /// doing what each action says in between. After a question, [`Walk::answer`] first.
    pub fn next_action<'m>(&mut self, map: &'m Map, party: &mut impl Party) -> Option<&'m Action> {
        loop {
            if let Some(question) = self.question(map) {
                return Some(question);
            }
            let Some(frame) = self.running.last() else {
                self.interrupt();
                return None;
            };
            let Some(step) = frame.step(map) else {
                self.running.pop();
                continue;
            };
            match frame.given {
                None => self.begin_step(step, party),
                Some(given) if given >= step.actions.len() => self.end_step(step),
                Some(given) => {
                    self.running.last_mut()?.given = Some(given + 1);
                    self.perform(map, &step.actions[given]);
                    return Some(&step.actions[given]);
                }
            }
        }
    }

    /// The [`Action::Ask`] that waits for an answer.
    pub fn question<'m>(&self, map: &'m Map) -> Option<&'m Action> {
        let action = self.running.last()?.last_given(map)?;
        (self.asking && matches!(action, Action::Ask { .. })).then_some(action)
    }

    /// Answers the question by position, from 0. Says whether there was such an answer.
    pub fn answer(&mut self, map: &Map, choice: usize) -> bool {
        let (Some(Action::Ask { answers, .. }), Some(step)) = (
            self.question(map),
            self.running.last().and_then(|frame| frame.step(map)),
        ) else {
            return false;
        };
        if choice >= if answers.is_empty() { 2 } else { answers.len() } {
            return false;
        }
        self.asking = false;
        self.begun.clear();
        match answers.get(choice) {
            Some(answer) => self.call(&answer.then, false),
            None if choice == 1 => self.leave_step(&step.otherwise, false),
            None => {}
        }
        true
    }

    /// Whether any event is under way.
    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    /// The name of the innermost event under way, and the place of its step.
    pub fn current_step(&self) -> Option<(&str, usize)> {
        self.running.last().map(|frame| (&*frame.event, frame.step))
    }

    /// Drops the events under way, as when the party flees. An unfinished `once` step is not spent.
    pub fn interrupt(&mut self) {
        self.running.clear();
        self.begun.clear();
        self.asking = false;
        self.trigger = Trigger::Act;
    }

    pub(super) fn is_spent(&self, event: &str, step: usize) -> bool {
        self.spent.contains(&(event.into(), step))
    }

    pub(super) fn set_off(&mut self, map: &Map, trigger: Trigger) {
        self.interrupt();
        self.trigger = trigger;
        let event = map[self.pose.at].event;
        if event != Name::NONE {
            self.call(
                &Some(map[event].into()),
                matches!(trigger, Trigger::Turn | Trigger::Search),
            );
        }
        if let (Trigger::Step(_), Some(zone)) = (trigger, map.zone(self.pose.at)) {
            self.call(&zone.each_step, false);
        }
    }

    fn call(&mut self, event: &Option<Named>, dormant: bool) {
        if let Some(event) = event
            .as_ref()
            .filter(|event| self.begun.insert(event.text.clone()))
        {
            self.running.push(Frame {
                event: event.text.clone(),
                step: 0,
                given: None,
                dormant,
            });
        }
    }

    fn begin_step(&mut self, step: &Step, party: &mut impl Party) {
        let depth = self.running.len();
        let frame = &self.running[depth - 1];
        let is_awaited = if self.trigger == Trigger::Search {
            step.search
        } else {
            !step.facing.is_empty()
        };
        let dormant = frame.dormant && !is_awaited;
        let leads_out = step
            .actions
            .iter()
            .any(|action| matches!(action, Action::Travel { .. }));
        let is_dead_end = dormant && step.then.is_none() && step.otherwise.is_none();
        // A `once` step that leads back to itself through an answer has had its turn.
        let is_this_step = |outer: &Frame| (&outer.event, outer.step) == (&frame.event, frame.step);
        let is_repeat = step.once && self.running[..depth - 1].iter().any(is_this_step);
        if is_dead_end || (self.trigger == Trigger::Arrive && depth == 1 && leads_out) {
            self.leave_step(&None, false);
        } else if is_repeat
            || self.is_spent(&frame.event, frame.step)
            || !self.guards_hold(step, party)
        {
            self.leave_step(&step.otherwise, frame.dormant);
        } else if dormant {
            self.leave_step(&step.then, true);
        } else {
            self.running[depth - 1].given = Some(0);
        }
    }

    fn guards_hold(&self, step: &Step, party: &mut impl Party) -> bool {
        let allows = |ways: &[Direction], way| ways.is_empty() || ways.contains(&way);
        let moving = if let Trigger::Step(toward) = self.trigger {
            toward
        } else {
            self.pose.facing
        };
        (!step.search || self.trigger == Trigger::Search)
            && allows(&step.facing, self.pose.facing)
            && allows(&step.moving, moving)
            && step.has.iter().all(|item| party.has_item(item))
            && !step.lacks.iter().any(|item| party.has_item(item))
            && step
                .condition
                .as_ref()
                .is_none_or(|condition| party.holds(condition))
    }

    fn end_step(&mut self, step: &Step) {
        if let Some(frame) = self.running.last().filter(|_| step.once) {
            self.spent.insert((frame.event.clone(), frame.step));
        }
        self.leave_step(&step.then, false);
    }

    fn leave_step(&mut self, next: &Option<Named>, dormant: bool) {
        if let Some(frame) = self.running.last_mut() {
            (frame.step, frame.given) = (frame.step + 1, None);
        }
        self.call(next, dormant);
    }

    /// Does the part of an action that belongs to the walk.
    fn perform(&mut self, map: &Map, action: &Action) {
        match action {
            Action::Ask { .. } => self.asking = true,
            Action::Open(sides) => sides.iter().for_each(|&side| self.throw_open(map, side)),
            Action::Teleport { to, facing } => {
                self.place(map, to.facing(facing.unwrap_or(self.pose.facing)))
            }
            Action::Travel { .. } => {
                let is_finishing = |frame: &Frame| {
                    frame.given.is_some() && frame.step(map).is_some_and(|step| step.once)
                };
                self.spent.extend(
                    self.running
                        .drain(..)
                        .filter(is_finishing)
                        .map(|frame| (frame.event, frame.step)),
                );
                self.interrupt();
            }
            _ => {}
        }
    }
}
