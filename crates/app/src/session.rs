//! The playthrough in the window. The engine carries a command out at once, and the window
//! then takes its time over showing the events.

use std::collections::VecDeque;
use wayworn_engine::combat::Report;
use wayworn_engine::{Command, Event, Mode, Playthrough, Refusal};

const UNDO_DEPTH: usize = 100;

pub struct Session {
    play: Playthrough,
    /// The state before the events that are being shown.
    earlier: Option<Playthrough>,
    unseen: VecDeque<Event>,
    history: VecDeque<Playthrough>,
    revision: u64,
}

impl Session {
    pub fn new(play: Playthrough) -> Self {
        let mut session = Self {
            play,
            earlier: None,
            unseen: VecDeque::new(),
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

    /// Whether every event has been shown.
    pub fn is_caught_up(&self) -> bool {
        self.earlier.is_none() && self.unseen.is_empty()
    }

    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let events = self.change(|play| play.command(command))?;
        self.unseen.extend(events);
        Ok(())
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut Playthrough) -> R) -> R {
        self.earlier.get_or_insert_with(|| self.play.clone());
        let result = change(&mut self.play);
        self.unseen.extend(self.play.take_events());
        result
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

    /// Makes `state` the one that the next undo returns to.
    pub fn remember(&mut self, state: Playthrough) {
        if self.history.len() == UNDO_DEPTH {
            self.history.pop_front();
        }
        self.history.push_back(state);
    }

    pub fn take_back(&mut self) -> Option<Playthrough> {
        self.history.pop_back()
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn forget_history(&mut self) {
        self.history.clear();
    }

    /// The latest state outside a conversation.
    pub fn last_savable(&self) -> Option<&Playthrough> {
        let mut states = self.history.iter().chain([&self.play]).rev();
        states.find(|play| !matches!(play.mode(), Mode::Talking | Mode::Bartering))
    }

    /// Carries on from another state, with nothing left to show of this one.
    pub fn switch_to(&mut self, play: Playthrough) {
        *self = Self {
            history: std::mem::take(&mut self.history),
            revision: self.revision + 1,
            ..Self::new(play)
        };
    }
}
