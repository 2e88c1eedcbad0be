//! Starting a playthrough.

use super::{Playthrough, State};
use crate::Game;
use crate::character::{Perk, Progress, Skill, Stat, Trait, parse_name};
use crate::dice::Dice;
use crate::game::{MapName, ScriptId};
use crate::object::{Arrival, Location, Object, ObjectId, Objects, Role};
use crate::script::Running;
use crate::time::Ticks;
use crate::world::{Difficulty, Journey, Traveller};
use strum::VariantNames;
use wayworn_formats::proto::{ObjectKind, Pid};

/// How many variables of each kind a setting can name.
const MAX_INDEX: usize = 65_535;
const PLAIN_KEYS: [&str; 4] = ["level", "difficulty", "hour", "days"];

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
        let mut last_id = ObjectId(ObjectId::PLAYER.0 - 1);
        let mut player = game.make_player();
        let belongings = std::mem::take(&mut player.contents);
        let mut objects = Objects::default();
        objects.add(player, &mut last_id);
        let mut play = Self::resume(
            game,
            State {
                clock: Ticks::GAME_START,
                dice: Dice::new(setup.seed),
                difficulty: Difficulty::Normal,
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
        // Skills and levels follow from stats, so those are set first whatever the order given.
        let mut settings: Vec<_> = setup.settings.iter().collect();
        settings.sort_by_key(|(key, _)| {
            key.parse::<Stat>()
                .map_or(2, |stat| u8::from(!stat.is_primary()))
        });
        for (key, value) in settings {
            play.set(key, value)
                .map_err(|cause| format!("cannot set {key}={value}: {cause}"))?;
        }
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
        let mut critter = self.game.make(Pid::new(ObjectKind::Critter, 0xFFF)).object;
        let name = self
            .game
            .script_title(script)
            .or_else(|| self.game.script_name(script).map(str::to_owned));
        critter.label = Some(
            crate::object::Label {
                name,
                ..Default::default()
            }
            .into(),
        );
        critter.attach(Some(script));
        let speaker = self.put_on_open_ground(critter);
        self.fire(
            speaker,
            crate::script::Handler::MapEnter,
            crate::script::Occasion::with(1),
        );
        self.settle();
        speaker
    }

    /// Talks to an object from wherever the player stands.
    pub fn talk_at_once(&mut self, speaker: ObjectId) {
        if let Some(spot) = self.spot_of(speaker) {
            let beside = self.free_spot_near(spot, ObjectId::PLAYER);
            self.teleport(ObjectId::PLAYER, beside);
        }
        self.request(super::Request::Talk(speaker));
        self.settle();
    }

    /// Runs a script's `start` on open ground, allowing it the work of a whole program.
    pub fn run_script(&mut self, script: ScriptId) {
        self.running.allowance = wayworn_vm::Budget::PROGRAM;
        let holder = self.put_on_open_ground(Object::holding(script, Role::Plain));
        self.load_script(holder);
        self.settle();
    }

    pub(super) fn put_on_open_ground(&mut self, object: Object) -> ObjectId {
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

    /// Changes the state, as `--set KEY=VALUE` does.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let key = key.trim().to_lowercase();
        let number = || {
            value
                .trim()
                .parse::<i32>()
                .map_err(|_| "the value must be a whole number".to_owned())
        };
        let within = |least, most| match number()? {
            number if (least..=most).contains(&number) => Ok(number),
            _ => Err(format!("the value must be from {least} to {most}")),
        };
        let index = |text: &str| {
            text.parse::<usize>()
                .ok()
                .filter(|index| *index <= MAX_INDEX)
        };
        match key.split_once('.').unwrap_or((&key, "")) {
            ("level", "") => {
                self.grow(Progress::experience_for(within(1, 99)?) - self.state.progress.experience)
            }
            ("difficulty", "") => self.state.difficulty = parse_difficulty(value)?,
            ("hour", "") => {
                self.state.clock =
                    Ticks::DAY * self.state.clock.days() + Ticks::HOUR * within(0, 23)? as u64
            }
            ("days", "") => {
                self.state.clock =
                    Ticks::DAY * within(0, 2400)? as u64 + Ticks(self.state.clock.0 % Ticks::DAY.0)
            }
            ("gvar", name) => self.set_global(
                index(name).map_or_else(|| self.game.global_named(name), Ok)?,
                number()?,
            ),
            ("item", name) => {
                _ = self.grant(
                    ObjectId::PLAYER,
                    self.game.prototype_named(name)?,
                    within(0, 999_999)? as u32,
                )
            }
            ("skill", name) => self
                .sheet()
                .set_skill(parse_name::<Skill>("skill", name)?, within(0, 300)?),
            ("perk", name) => self
                .sheet()
                .set_perk(parse_name::<Perk>("perk", name)?, within(0, 99)?),
            ("trait", name) => match (parse_name::<Trait>("trait", name)?, within(0, 1)?) {
                (chosen, 1) => _ = self.sheet().traits.insert(chosen),
                (chosen, _) => _ = self.sheet().traits.remove(&chosen),
            },
            _ => {
                let known = Stat::VARIANTS.iter().chain(&PLAIN_KEYS).copied();
                let stat: Stat = key
                    .parse()
                    .map_err(|_| crate::unknown_name("setting", &key, known))?;
                self.set_stat(
                    stat,
                    if stat.is_primary() {
                        within(1, 10)?
                    } else {
                        number()?
                    },
                );
            }
        }
        Ok(())
    }

    fn set_stat(&mut self, stat: Stat, value: i32) {
        let Some(player) = self.critter_mut(ObjectId::PLAYER) else {
            return;
        };
        let wounds = player.sheet.stat(Stat::MaxHitPoints) - player.hit_points;
        match stat {
            Stat::HitPoints => player.hit_points = value,
            Stat::Poison => player.poison = value,
            Stat::Radiation => self.set_radiation(ObjectId::PLAYER, value),
            _ => {
                player.sheet.set_stat(stat, value);
                player.hit_points = (player.sheet.stat(Stat::MaxHitPoints) - wounds).max(1);
            }
        }
    }

    fn sheet(&mut self) -> &mut crate::character::Sheet {
        &mut self
            .critter_mut(ObjectId::PLAYER)
            .expect("the player is never destroyed")
            .sheet
    }
}

fn parse_difficulty(name: &str) -> Result<Difficulty, String> {
    match name.trim().to_lowercase().as_str() {
        "easy" => Ok(Difficulty::Easy),
        "normal" => Ok(Difficulty::Normal),
        "hard" => Ok(Difficulty::Hard),
        _ => Err("the value must be easy, normal or hard".to_owned()),
    }
}
