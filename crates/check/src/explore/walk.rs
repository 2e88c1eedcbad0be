//! One path through a script: ordinary play, from a scene and some decided inputs.

use super::scene::Scene;
use super::terms::Input;
use super::trace::{Decided, Deed, INTELLIGENCE, Offer, SMOOTH_TALKER, Trace};
use crate::scenario::{Action, Key, holds_text, quoted};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;
use wayworn_engine::game::MONEY;
use wayworn_engine::{Event, Mode, Playthrough};
use wayworn_formats::proto::Pid;

/// The brightest character for whom scripts write options apart.
pub(super) const DULL: i32 = 3;

/// What the player does next. An option is known by where the script put it, since its
/// position changes with the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Move {
    Act(Action),
    /// Uses the item that [`Input::Tool`] names on the subject.
    UseTool,
    Choose(Offer),
    /// Takes the engine's own closing option.
    Close,
}

impl Move {
    /// Whether it is made outside a conversation.
    pub fn is_act(self) -> bool {
        matches!(self, Self::Act(_) | Self::UseTool)
    }
}

#[derive(Clone)]
pub(super) struct Walk {
    pub scene: Rc<Scene>,
    pub play: Playthrough,
    pub trace: Trace,
    pub moves: Vec<Move>,
    /// The wit that sees every option chosen so far.
    pub wits: RangeInclusive<i32>,
    /// The first branch of the last move.
    pub first_branch: usize,
    /// Whether any script has failed, so that no scenario can go on from here.
    pub has_failed: bool,
    /// The steps of its scenario, while that is being written.
    lines: Option<Vec<String>>,
}

impl Walk {
    /// `None` if the engine refuses one of the values.
    pub fn start(scene: Rc<Scene>, decided: Arc<Decided>) -> Option<Self> {
        let mut play = scene.play.clone();
        for (key, value) in settings(&decided) {
            key.write(&mut play, Some(scene.subject), value).ok()?;
        }
        Some(Self {
            trace: Trace::new(&play, scene.subject, decided),
            scene,
            play,
            moves: Vec::new(),
            wits: 0..=i32::MAX,
            first_branch: 0,
            has_failed: false,
            lines: None,
        })
    }

    pub fn wit(&self) -> i32 {
        self.trace.input(INTELLIGENCE) + self.trace.input(SMOOTH_TALKER)
    }

    pub fn is_dull(&self) -> bool {
        self.wit() <= DULL
    }

    /// The options that the last move put before the player, each with whether it is shown.
    pub fn offers(&self) -> impl Iterator<Item = (Offer, bool)> {
        let wipes = |deed: &Deed| matches!(deed, Deed::Reply(..) | Deed::Message | Deed::Break);
        offers(self.trace.deeds.rsplit(wipes).next().unwrap_or_default())
    }

    /// Returns false if the move cannot be made. The walk is then of no more use.
    pub fn make(&mut self, next: Move) -> bool {
        let Some(action) = self.action_for(next).filter(|_| !self.has_failed) else {
            return false;
        };
        self.moves.push(next);
        self.trace.deeds.clear();
        self.first_branch = self.trace.branches.len();
        if next.is_act() {
            self.trace.first_of_act = self.first_branch;
        }
        let is_open = |play: &Playthrough| matches!(play.mode(), Mode::Bartering | Mode::Searching);
        self.perform(action)
            && (self.has_failed || !is_open(&self.play) || self.perform(Action::Done))
    }

    /// Whether [`Walk::make`] would find this move on offer.
    pub fn can_make(&self, next: Move) -> bool {
        let is_talking = self.play.mode() == Mode::Talking;
        match next {
            Move::Choose(offer) => is_talking && self.position_of(offer).is_some(),
            Move::Close => is_talking && !self.offers().any(|(_, is_shown)| is_shown),
            Move::Act(_) | Move::UseTool => crate::scenario::is_at_large(&self.play),
        }
    }

    fn position_of(&self, wanted: Offer) -> Option<usize> {
        let mut shown = self.offers().filter(|(_, is_shown)| *is_shown);
        Some(1 + shown.position(|(offer, _)| offer == wanted)?)
    }

    fn action_for(&mut self, next: Move) -> Option<Action> {
        Some(match Some(next).filter(|next| self.can_make(*next))? {
            Move::Act(action) => action,
            Move::Close => Action::Choose(1),
            Move::Choose(offer) => {
                let wits = offer.wits();
                self.wits = *self.wits.start().max(wits.start())..=*self.wits.end().min(wits.end());
                Action::Choose(self.position_of(offer)?)
            }
            Move::UseTool => {
                let tool = self
                    .trace
                    .decided
                    .get(&Input::Tool)
                    .map_or(MONEY, |pid| Pid(*pid));
                let key = Key::Item(tool);
                if key.read(&self.play, None) == Ok(0) {
                    self.play.set_carried(tool, 1);
                    self.write(|play| format!("set {} = 1", key.name(play.game())));
                }
                self.trace.tool = Some(tool);
                Action::UseItem(tool)
            }
        })
    }

    fn perform(&mut self, action: Action) -> bool {
        self.write(|play| line_for(play, action));
        let subject = Some(self.scene.subject);
        let events = (self.play).watched(&mut self.trace, |play| action.perform(play, subject));
        let is_fault = |event: &Event| matches!(event, Event::Fault { .. });
        self.has_failed = events.iter().flatten().any(is_fault);
        // The places in the trace mean nothing in a script that the subject is given later.
        let script_in = |play: &Playthrough| play.script_of(self.scene.subject);
        events.is_ok()
            && script_in(&self.play).is_none_or(|it| Some(it) == script_in(&self.scene.play))
    }

    fn write(&mut self, line: impl FnOnce(&Playthrough) -> String) {
        if let Some(lines) = &mut self.lines {
            lines.push(line(&self.play));
        }
    }

    /// The lines of a scenario that plays this walk.
    pub fn scenario(&self) -> Option<Vec<String>> {
        let (game, decided) = (self.play.game(), &self.trace.decided);
        let mut lines = self.scene.lines.clone();
        lines.extend(
            settings(decided).map(|(key, value)| format!("set {} = {value}", key.name(game))),
        );
        let is_decided = |number: &usize| decided.contains_key(&Input::Roll(*number));
        if let Some(last) = (0..self.trace.rolls.len()).rfind(is_decided) {
            let rolls = self.trace.rolls[..=last]
                .iter()
                .map(|it| it.roll.to_string());
            lines.push(format!("roll {}", Vec::from_iter(rolls).join(", ")));
        }
        let mut again = Self::start(self.scene.clone(), decided.clone())?;
        again.lines = Some(lines);
        let is_whole = self.moves.iter().all(|next| again.make(*next));
        again.lines.filter(|_| is_whole)
    }
}

/// The options among some deeds, each with whether it is shown.
pub(super) fn offers(deeds: &[Deed]) -> impl Iterator<Item = (Offer, bool)> + Clone {
    deeds.iter().filter_map(|deed| match deed {
        Deed::Offer(offer, is_shown) => Some((*offer, *is_shown)),
        _ => None,
    })
}

fn settings(decided: &Decided) -> impl Iterator<Item = (&Key, i32)> {
    decided.iter().filter_map(|(input, value)| match input {
        Input::State(key) => Some((key, *value)),
        _ => None,
    })
}

/// An option is chosen by its words, if they tell it from the others.
fn line_for(play: &Playthrough, action: Action) -> String {
    if let (Action::Choose(position), Some(talk)) = (action, play.conversation())
        && let Some(words) = talk.options.get(position - 1).map(|it| &it.line.text)
        && !words.trim().is_empty()
        && (talk
            .options
            .iter()
            .filter(|it| holds_text(&it.line.text, words)))
        .count()
            == 1
    {
        return format!("choose {}", quoted(words));
    }
    action.line(play.game())
}
