//! The playthrough in the window. The engine carries a command out at once, and the window
//! then takes its time over showing the events.

use std::collections::VecDeque;
use wayworn_engine::combat::Report;
use wayworn_engine::{Command, Event, Game, Playthrough, Refusal};

const UNDO_DEPTH: usize = 100;

pub struct Session {
    play: Playthrough,
    /// The state before the events that are being shown.
    earlier: Option<Playthrough>,
    unseen: VecDeque<Event>,
    /// How the conversation under way came about.
    talk: Option<Talk>,
    history: VecDeque<Moment>,
    revision: u64,
}

/// A point that undo can return to.
pub struct Moment(Playthrough, Option<Talk>);

/// The state before a conversation, and each command since.
#[derive(Clone)]
struct Talk(Playthrough, Vec<Command>);

impl Session {
    pub fn new(play: Playthrough) -> Self {
        let mut session = Self {
            play,
            earlier: None,
            unseen: VecDeque::new(),
            talk: None,
            history: VecDeque::new(),
            revision: 0,
        };
        session.unseen.extend(session.play.take_events());
        session
    }

    /// The game as it stands.
    pub fn play(&self) -> &Playthrough {
        &self.play
    }

    /// The game as it should be drawn: while a command's events are shown, as it was before them.
    pub fn shown(&self) -> &Playthrough {
        self.earlier.as_ref().unwrap_or(&self.play)
    }

    /// Differs whenever [`Session::shown`] may, so that what was made from it can be kept.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The events that have yet to be shown, in order.
    pub fn unseen(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.unseen.iter()
    }

    /// Whether every event has been shown.
    pub fn is_caught_up(&self) -> bool {
        self.earlier.is_none() && self.unseen.is_empty()
    }

    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let before = self.play.clone();
        let outcome = self.play.command(command.clone());
        if outcome.is_ok() && self.play.conversation().is_some() {
            let talk = self
                .talk
                .get_or_insert_with(|| Talk(before.clone(), Vec::new()));
            talk.1.push(command);
        }
        let outcome = outcome.map(|events| self.unseen.extend(events));
        self.show_change_from(before);
        outcome
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut Playthrough) -> R) -> R {
        let before = self.play.clone();
        let result = change(&mut self.play);
        self.show_change_from(before);
        result
    }

    fn show_change_from(&mut self, before: Playthrough) {
        self.earlier.get_or_insert(before);
        self.unseen.extend(self.play.take_events());
        self.talk.take_if(|_| self.play.conversation().is_none());
    }

    pub fn next_event(&mut self) -> Option<Event> {
        let event = self.unseen.pop_front();
        let leaves_earlier_behind = match &event {
            None => true,
            Some(Event::MapEntered { .. } | Event::ElevationChanged { .. }) => true,
            Some(Event::WorldEntered) => true,
            // The arena is made as the fight starts.
            Some(Event::Combat(Report::Started)) => self.shown().dungeon().is_some(),
            Some(_) => false,
        };
        if leaves_earlier_behind && self.earlier.take().is_some() {
            self.revision += 1;
        }
        event
    }

    pub fn moment(&self) -> Moment {
        Moment(self.play.clone(), self.talk.clone())
    }

    /// Makes `moment` the one that the next undo returns to.
    pub fn remember(&mut self, moment: Moment) {
        if self.history.len() == UNDO_DEPTH {
            self.history.pop_front();
        }
        self.history.push_back(moment);
    }

    pub fn undo(&mut self) {
        if let Some(Moment(play, talk)) = self.history.pop_back() {
            self.switch_to(play);
            self.talk = talk;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Carries on in a game that has been edited. A conversation is held again up to where it
    /// stood, or as far as the same choices still lead.
    pub fn carry_into(&mut self, edited: &Game) -> Result<(), String> {
        let Talk(before, commands) = self
            .talk
            .clone()
            .unwrap_or_else(|| Talk(self.play.clone(), Vec::new()));
        self.start_over(before.carried_into(edited)?);
        for command in commands {
            self.unseen
                .retain(|event| matches!(event, Event::Fault { .. } | Event::TalkStarted { .. }));
            if self.command(command).is_err() {
                break;
            }
        }
        self.earlier = None;
        Ok(())
    }

    /// Carries on from another state, with nothing to undo.
    pub fn start_over(&mut self, play: Playthrough) {
        self.history.clear();
        self.switch_to(play);
    }

    fn switch_to(&mut self, play: Playthrough) {
        *self = Self {
            history: std::mem::take(&mut self.history),
            revision: self.revision + 1,
            ..Self::new(play)
        };
    }
}
