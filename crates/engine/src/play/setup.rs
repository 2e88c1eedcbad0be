//! Starting a playthrough.

use super::{Playthrough, State};
use crate::Game;
use crate::character::{Design, Progress};
use crate::dice::Dice;
use crate::game::{MapName, ScriptId};
use crate::object::{
    Arrival, Blueprint, Critter, Label, Location, Object, ObjectId, Objects, Role, Team,
};
use crate::script::Running;
use crate::time::Ticks;
use crate::world::{Difficulty, Journey, Traveller};
use wayworn_formats::proto::{ObjectKind, Pid};

/// How a playthrough begins.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    /// Starting state, as the keys and values of `--set`.
    pub settings: Vec<(String, String)>,
}

impl Playthrough {
    /// A new character on the world map, with no script run yet. Follow it with
    /// [`Playthrough::begin`] or one of the ways to try a script.
    pub fn new(game: &Game, setup: &Setup) -> Result<Self, String> {
        Self::starring(game, setup, game.make_player(), Difficulty::Normal)
    }

    /// As [`Playthrough::new`], with a character of the player's making. The settings of
    /// `setup` lie over it.
    pub fn designed(game: &Game, setup: &Setup, design: &Design) -> Result<Self, String> {
        game.creation().check(design)?;
        let mut player = game.make_player();
        let critter = Critter::new(game.creation().sheet(design), Team::PLAYER);
        player.object.critter = Some(critter.into());
        let portrait = Some(design.portrait.clone()).filter(|words| !words.is_empty());
        // A figure that the game has drawn for itself suits it better than one of ours.
        let own_art = game.prototype(Pid::PLAYER).art_name.clone();
        let is_drawn = own_art.is_some_and(|art| game.files().exists(&format!("art/{art}.png")));
        let label = Label {
            name: Some(design.name.trim().to_owned()),
            art: portrait.clone().filter(|_| !is_drawn),
            portrait,
            ..Label::default()
        };
        player.object.label = Some(label.into());
        Self::starring(game, setup, player, design.difficulty)
    }

    fn starring(
        game: &Game,
        setup: &Setup,
        mut player: Blueprint,
        difficulty: Difficulty,
    ) -> Result<Self, String> {
        let mut last_id = ObjectId(ObjectId::PLAYER.0 - 1);
        let belongings = std::mem::take(&mut player.contents);
        let mut objects = Objects::default();
        objects.add(player, &mut last_id);
        let mut play = Self::resume(
            game,
            State {
                clock: Ticks::GAME_START,
                dice: Dice::new(setup.seed),
                difficulty,
                ending: None,
                progress: Progress::default(),
                companions: Vec::new(),
                sneaking: false,
                searching: None,
                dips: 0,
                journey: Journey::new(game.atlas(), &Traveller::default()),
                sighted: None,
                site: None,
                visited: Default::default(),
                objects,
                last_id,
                timers: Default::default(),
                errands: Default::default(),
                last_heartbeat: ObjectId::PLAYER,
                globals: game.globals().iter().map(|(_, first)| *first).collect(),
                exports: Default::default(),
                exported_procedures: Default::default(),
                arrays: Default::default(),
                extensions: Default::default(),
                barter_modifier: 0,
                combat: Default::default(),
            },
        );
        for belonging in belongings {
            let id = play.add(belonging);
            play.state
                .objects
                .put(id, Location::Inside(ObjectId::PLAYER));
        }
        play.apply_settings(setup)?;
        let party = play.traveller();
        play.state.journey.look_around(game.atlas(), &party);
        Ok(play)
    }

    pub(crate) fn resume(game: &Game, state: State) -> Self {
        Self {
            game: game.clone(),
            state,
            conversation: None,
            requests: Default::default(),
            running: Running::default(),
            reloading: false,
            journeys: 0,
            events: Vec::new(),
        }
    }

    /// Starts play on `map`, or else where the game starts.
    pub fn begin(&mut self, map: Option<MapName>) {
        let start = map
            .map(|map| (map, Arrival::Start))
            .or_else(|| self.game.start().cloned());
        // sfall starts its global scripts once the first map is there.
        if !self.game.is_mod() {
            self.start_global_scripts();
        }
        match start {
            Some((map, arrival)) => self.go(crate::object::Destination::Map(Some(map), arrival)),
            None => self.emit(super::Event::WorldEntered),
        }
        self.start_global_scripts();
        self.settle();
    }

    /// Puts a critter with this script beside the player, on open ground, to be talked to.
    /// Whatever the script imports is 0.
    pub fn add_stand_in(&mut self, script: ScriptId) -> ObjectId {
        let critter = self
            .game
            .critter_with(script)
            .map(|pid| self.game.make(pid));
        let mut critter = critter.unwrap_or_else(|| self.nameless_critter(script).into());
        critter
            .object
            .critter
            .iter_mut()
            .for_each(|critter| critter.hostile = false);
        let speaker = self.put_on_open_ground(critter);
        self.fire(
            speaker,
            crate::script::Handler::MapEnter,
            crate::script::Occasion::with(1),
        );
        self.settle();
        speaker
    }

    fn nameless_critter(&self, script: ScriptId) -> Object {
        let mut critter = self.game.make(Pid::new(ObjectKind::Critter, 0xFFF)).object;
        let name = self
            .game
            .script_title(script)
            .or_else(|| self.game.script_name(script).map(str::to_owned));
        critter.label = Some(
            Label {
                name,
                ..Default::default()
            }
            .into(),
        );
        critter.attach(Some(script));
        critter
    }

    /// Talks to an object from wherever the player stands.
    pub fn talk_at_once(&mut self, speaker: ObjectId) {
        let steps = self.distance(ObjectId::PLAYER, speaker);
        let is_far = steps.is_none_or(|steps| steps > 2);
        if let Some(spot) = self.spot_of(speaker).filter(|_| is_far) {
            let beside = self.free_spot_near(spot, ObjectId::PLAYER);
            self.teleport(ObjectId::PLAYER, beside);
        }
        self.request(super::Request::Talk(speaker));
        self.settle();
    }

    /// Runs a procedure of an object's script, as a grid map's event would.
    pub fn run_at_once(&mut self, owner: ObjectId, procedure: &str) {
        let occasion = crate::script::Occasion::by(ObjectId::PLAYER);
        self.call_procedure(owner, procedure, &[], occasion);
        self.settle();
    }

    /// Runs a script's `start` on open ground, allowing it the work of a whole program.
    pub fn run_script(&mut self, script: ScriptId) {
        self.running.allowance = wayworn_vm::Budget::PROGRAM;
        let holder = self.put_on_open_ground(Object::holding(script, Role::Plain));
        self.load_script(holder);
        self.settle();
    }

    pub(super) fn put_on_open_ground(&mut self, object: impl Into<Blueprint>) -> ObjectId {
        if self.site().is_none() {
            self.change(ObjectId::PLAYER, |player| player.attach(None));
            self.enter_map(&MapName::open_ground(), &Arrival::Start, None);
            self.take_events();
        }
        let id = self.add(object);
        if let Some(player) = self.spot_of(ObjectId::PLAYER) {
            let beside = self.free_spot_near(player, id);
            self.state.objects.put(id, Location::Ground(beside));
        }
        id
    }
}
