//! One playthrough of a game: all of its state, and the commands that change it.

mod actions;
mod arrange;
mod choices;
mod clock;
mod command;
mod cue;
mod edits;
mod elevator;
mod encounters;
mod errands;
mod event;
mod footing;
mod harm;
mod items;
mod likeness;
mod motion;
mod party;
mod refit;
mod requests;
mod senses;
mod settings;
mod setup;
mod shortcuts;
mod site;
mod skills;
pub(crate) mod sounds;
mod state;
mod theft;
mod timers;
mod travel;

pub use command::{Command, Lot, Refusal};
pub use cue::Cue;
pub use event::{Event, Named};
pub use setup::Setup;
pub use site::Site;
pub use sounds::Deed;
pub use wayworn_formats::art::Likeness;

pub(crate) use command::refuse;
pub(crate) use elevator::Stop;
pub(crate) use errands::{Change, Errand};
pub(crate) use harm::{BLAST_RADIUS, Wound};
pub(crate) use motion::longest_walk;
pub(crate) use requests::Request;
pub(crate) use state::{Ending, State};
pub(crate) use timers::Alarm;

use crate::Game;
use crate::dialogue::Conversation;
use crate::game::Prototype;
use crate::object::{Blueprint, Critter, Object, ObjectId, Objects, Spot, effort};
use crate::script::{Handler, Running};
use serde::Serialize;
use std::collections::VecDeque;
use std::sync::Arc;

/// A game being played. It takes [`Command`]s and returns [`Event`]s, and a clone of it is
/// a cheap, exact snapshot.
#[derive(Clone)]
pub struct Playthrough {
    pub(crate) game: Game,
    /// All that a save holds. The other fields are empty outside a command or a conversation.
    pub(crate) state: State,
    pub(crate) conversation: Option<Conversation>,
    pub(crate) requests: VecDeque<Request>,
    pub(crate) running: Running,
    /// Whether a Fallout save is being loaded.
    pub(crate) reloading: bool,
    /// Counts changes of map, so that a walk or a wait can tell that its map is gone.
    journeys: u64,
    events: Vec<Event>,
}

/// What the player is doing, which decides what a front end shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    World,
    /// An encounter was seen coming, and can be engaged or avoided.
    Encounter,
    Map,
    /// On a grid map.
    Dungeon,
    /// An event on a grid map waits for its answer.
    Asking,
    /// It is the player's turn in a fight.
    Combat,
    Searching,
    Talking,
    Bartering,
    Over,
}

impl Playthrough {
    /// Carries out a command. A refusal changes nothing but what happened on the way to it,
    /// such as a walk towards the object, and those events come with the next call or with
    /// [`Playthrough::take_events`].
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let done = self.carry_out(command);
        self.settle();
        self.finish_command();
        done.map(|()| self.take_events())
    }

    /// The events that no command has returned yet.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn mode(&self) -> Mode {
        match &self.conversation {
            _ if self.state.ending.is_some() => Mode::Over,
            Some(talk) if talk.bartering => Mode::Bartering,
            Some(_) => Mode::Talking,
            None if self.state.searching.is_some() => Mode::Searching,
            None if self.fight().is_some() => Mode::Combat,
            None if self.question().is_some() => Mode::Asking,
            None if self.dungeon().is_some() => Mode::Dungeon,
            None if self.state.site.is_some() => Mode::Map,
            None if self.state.sighted.is_some() => Mode::Encounter,
            None => Mode::World,
        }
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        use {Command::*, Mode::*};
        match (self.mode(), command) {
            (Over, _) => refuse("The game is over."),
            (Talking, Choose { option }) => self.choose(option),
            (Talking, Barter) => self.ask_to_barter(),
            (Talking, _) => refuse("You are in a conversation."),
            (Bartering, Trade { give, take }) => self.trade(&give, &take),
            (Bartering, Done) => self.close_barter(),
            (Bartering, _) => refuse("You are bartering."),
            (Asking, Choose { option }) => self.answer_question(option),
            (Asking, _) => refuse("Answer the question first."),
            (Encounter, Engage) => self.answer_encounter(true),
            (Encounter, Avoid) => self.answer_encounter(false),
            (Encounter, LetPass) => {
                self.state.sighted = None;
                Ok(())
            }
            (Encounter, _) => refuse("Engage or avoid what lies ahead first."),
            (Searching, Take { item, count }) => self.take_from_search(item, count),
            (Searching, Drop { item, count }) => self.leave_in_search(item, count),
            (Searching, Done) => self.end_search(),
            (Searching, other) => {
                self.end_search()?;
                if self.mode() == Dungeon {
                    // The cell's event has been waiting for the search to end.
                    self.settle();
                }
                self.carry_out(other)
            }

            (World, Travel { to }) => self.travel_to(to),
            (World, TravelToArea { area }) => self.travel_to_area(&area),
            (World, TravelOn) => self.travel_on(),
            (World, SetOut { to }) => self.set_out(to),
            (World, TravelFor { passes }) => self.travel_for(Some(passes)),
            (World, Enter { entrance }) => self.enter_here(entrance),
            (
                Map | Dungeon,
                Travel { .. }
                | TravelToArea { .. }
                | TravelOn
                | SetOut { .. }
                | TravelFor { .. }
                | Enter { .. },
            ) => refuse("Leave this place first."),

            (_, Look { at }) => self.look(at),
            (_, Examine { object }) => self.examine(object),
            (Combat, command) => self.command_in_fight(command),
            (_, Use { object }) => self.use_object(ObjectId::PLAYER, object),
            (_, UseItemOn { item, target }) => self.use_item_on(ObjectId::PLAYER, item, target),
            (_, UseSkill { skill, target }) => self.use_skill(skill, target),
            (_, Equip { item }) => self.equip_carried(item),
            (_, Unequip { item }) => self.unequip_carried(item),
            (_, Give { item, count, to }) => self.give(item, count, to),
            (_, Reload) => self.reload_weapon(ObjectId::PLAYER),
            (_, Unload { item }) => self.unload_weapon(item),
            (_, Rest { hours }) => self.rest(hours),
            (_, RaiseSkill { skill }) => self.spend_skill_point(skill),
            (_, TakePerk { perk }) => self.spend_perk_point(perk),
            (_, Sneak { on }) => self.sneak(on),
            (_, Choose { .. } | Barter | Trade { .. } | Done) => {
                refuse("Nobody is talking to you.")
            }
            (_, Engage | Avoid | LetPass) => refuse("Nothing lies ahead."),
            (World, _) => refuse("You are on the road. Enter a place first."),

            (Dungeon, Step { toward, cells }) => self.step_party(toward, cells),
            (Dungeon, Turn { toward, cells }) => self.turn_party(toward, cells),
            (Dungeon, OpenDoor) => self.open_door_ahead(),
            (Dungeon, PickLock) => self.force_door_ahead(wayworn_grid::Force::Pick),
            (Dungeon, BashDoor) => self.force_door_ahead(wayworn_grid::Force::Bash),
            (Dungeon, Search) => self.search_cell(),
            (Dungeon, Act) => self.act_in_cell(),
            (Dungeon, Leave) => self.leave_cell(),
            (Dungeon, Walk { .. } | Approach { .. }) => refuse("Here you walk by steps and turns."),
            (Map, Step { .. } | Turn { .. } | OpenDoor | PickLock | BashDoor | Search | Act) => {
                refuse("That is for first-person maps.")
            }

            (Map, Walk { to }) => self.walk(to),
            (Map, Approach { object }) => self.walk_up_to(object),
            (Map, Leave) => self.walk_out(),
            (Map | Dungeon, Talk { to }) => self.talk_to(to),
            (Map | Dungeon, Push { critter }) => self.push(critter),
            (Map | Dungeon, Take { item, count }) => self.take_from_ground(item, count),
            (Map | Dungeon, Drop { item, count }) => self.drop_carried(item, count),
            (Map | Dungeon, Wait { ticks }) => self.wait(ticks),
            (Map | Dungeon, Attack { target }) => self.attack(target, None),
            (Map | Dungeon, AttackPart { target, aim }) => self.attack(target, Some(aim)),
            (Map | Dungeon, EndTurn | Auto) => refuse("There is no fight."),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The party, what it carries, and everything on its map.
    pub fn objects(&self) -> &Objects {
        &self.state.objects
    }

    /// The object's own name, else its script's, else its prototype's.
    pub fn name_of(&self, id: ObjectId) -> String {
        let Some(object) = self.state.objects.get(id) else {
            return String::new();
        };
        let own = object.label.as_ref().and_then(|label| label.name.clone());
        let by_script = || {
            self.game
                .script_title(object.critter.as_ref().and(object.script.as_ref())?.id)
        };
        own.or_else(by_script)
            .unwrap_or_else(|| self.game.prototype(object.pid).name.clone())
    }

    /// The words from which a picture is chosen for an object that has none in a file.
    pub fn art_name_of(&self, id: ObjectId) -> String {
        let Some(object) = self.state.objects.get(id) else {
            return String::new();
        };
        let prototype = self.game.prototype(object.pid);
        let own = object.label.as_ref().and_then(|label| label.art.clone());
        let player = || (id == ObjectId::PLAYER).then(|| "player".to_owned());
        // A name in brackets is made up, and says nothing of looks.
        let mut names = [prototype.name.clone(), self.name_of(id)].into_iter();
        own.or_else(|| prototype.art_name.clone())
            .or_else(player)
            .or_else(|| names.find(|name| !name.starts_with('[')))
            .unwrap_or_default()
    }

    /// The object's own description, else its prototype's. Its script may have another.
    pub fn description_of(&self, id: ObjectId) -> String {
        let own = self
            .objects()
            .get(id)
            .and_then(|object| object.label.as_ref()?.description.clone());
        own.or_else(|| Some(self.prototype_of(id)?.description.clone()))
            .unwrap_or_default()
    }

    /// Whether scenery has more to it than its looks, so that a front end should point it out.
    pub fn is_of_interest(&self, id: ObjectId) -> bool {
        let is_described = self
            .objects()
            .get(id)
            .and_then(|object| object.label.as_ref())
            .is_some_and(|label| label.description.is_some());
        is_described
            || [Handler::Use, Handler::Talk, Handler::UseObjOn]
                .into_iter()
                .any(|handler| self.has_handler(id, handler))
    }

    pub fn prototype_of(&self, id: ObjectId) -> Option<Arc<Prototype>> {
        Some(self.game.prototype(self.state.objects.get(id)?.pid))
    }

    /// Where an object is, whether it lies there or is carried.
    pub fn spot_of(&self, id: ObjectId) -> Option<Spot> {
        self.state.objects.whereabouts(id)
    }

    pub fn critter(&self, id: ObjectId) -> Option<&Critter> {
        self.state.objects.get(id)?.critter.as_deref()
    }

    pub(crate) fn critter_mut(&mut self, id: ObjectId) -> Option<&mut Critter> {
        self.state.objects.get_mut(id)?.critter.as_deref_mut()
    }

    /// Changes a critter, if it is one.
    pub(crate) fn change_critter(&mut self, id: ObjectId, change: impl FnOnce(&mut Critter)) {
        if let Some(critter) = self.critter_mut(id) {
            change(critter);
        }
    }

    /// Changes an object, if it still exists.
    pub(crate) fn change(&mut self, id: ObjectId, change: impl FnOnce(&mut Object)) {
        if let Some(object) = self.state.objects.get_mut(id) {
            change(object);
        }
    }

    /// Brings an object into the game. It is nowhere yet.
    pub(crate) fn add(&mut self, blueprint: impl Into<Blueprint>) -> ObjectId {
        self.state
            .objects
            .add(blueprint.into(), &mut self.state.last_id)
    }

    pub(crate) fn named(&self, id: ObjectId) -> Named {
        let name = self.name_of(id);
        effort::add_bytes(name.len());
        Named { id, name }
    }

    pub(crate) fn unread_events(&self) -> usize {
        self.events.len()
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        effort::add_bytes(text.len());
        self.emit(Event::Message { text });
    }
}
