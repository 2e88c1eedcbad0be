//! What scripts ask for that must wait until they have returned.

use super::{Ending, Event, Playthrough};
use crate::combat::{Opening, Outcome};
use crate::object::{Destination, ObjectId, Spot};
use std::ops::RangeInclusive;

/// Ends a chain of maps or conversations that start each other without the player.
const MAX_REQUESTS_IN_A_ROW: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Talk(ObjectId),
    Go(Destination),
    Fight(Opening),
    UpdateMap,
    Elevator(i32),
    Explosion {
        at: Spot,
        damage: RangeInclusive<i32>,
    },
    EndGame,
}

impl Playthrough {
    pub(crate) fn request(&mut self, request: Request) {
        let repeats =
            !matches!(request, Request::Explosion { .. }) && self.requests.contains(&request);
        if !repeats && self.requests.len() < MAX_REQUESTS_IN_A_ROW {
            self.requests.push_back(request);
        }
    }

    /// Whether the map must stop what it is doing and let [`Playthrough::settle`] run.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.conversation.is_some() || !self.requests.is_empty() || self.state.ending.is_some()
    }

    /// Does all that is pending, until there is nothing more or the player must answer.
    pub(crate) fn settle(&mut self) {
        if self.running.is_active() {
            return;
        }
        let mut granted = 0;
        while granted < MAX_REQUESTS_IN_A_ROW {
            self.continue_conversation();
            if self.conversation.is_some() || self.state.ending.is_some() {
                return;
            }
            match self.requests.pop_front() {
                Some(request) => {
                    granted += 1;
                    self.grant_request(request);
                }
                None if self.advance_dungeon() || self.advance_fight() => {}
                None => return self.state.arrays.free_temporary(),
            }
        }
        let text = format!(
            "scripts asked for {MAX_REQUESTS_IN_A_ROW} map changes, talks, fights or explosions in a row, and were stopped"
        );
        self.end_fight(Outcome::Stalemate);
        self.requests.clear();
        self.emit(Event::Fault {
            script: String::new(),
            text,
        });
    }

    fn grant_request(&mut self, request: Request) {
        match request {
            // Fallout holds no conversation in a fight.
            Request::Talk(_) if self.game.is_mod() && self.fight().is_some() => {}
            Request::Talk(speaker) => {
                if self.fight().is_some_and(|fight| fight.called_off) {
                    self.end_fight(Outcome::CalledOff);
                }
                self.start_talk(speaker);
            }
            Request::Go(destination) => {
                self.end_fight(Outcome::Left);
                self.go(destination);
            }
            Request::Fight(opening) => self.start_fight(opening),
            Request::UpdateMap => self.update_map(),
            Request::Elevator(number) => self.show_elevator_panel(number),
            Request::Explosion { at, damage } => self.explode(at, damage, None),
            Request::EndGame => self.end_game(Ending::Finished),
        }
    }

    pub(crate) fn end_game(&mut self, ending: Ending) {
        if self.state.ending.is_none() {
            self.state.ending = Some(ending);
            let player_died = ending == Ending::Died;
            self.emit(Event::GameOver { player_died });
        }
    }
}
