//! Playing one map, or one conversation that is on none.

use super::report::{Report, Severity};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use wayworn_engine::character::Skill;
use wayworn_engine::dice::Dice;
use wayworn_engine::game::{MapName, ScriptId};
use wayworn_engine::object::ObjectId;
use wayworn_engine::script::Handler;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Mode, Playthrough};

/// The most answers that one conversation gets, since many go round for ever.
const LONGEST_TALK: usize = 60;
/// The turns of a fight that are played in one go.
const LONGEST_FIGHT: usize = 3;
/// People say other things once they have met the player.
const TALKS_PER_WALK: usize = 3;
/// How long a map runs after something was tried, so that what it set off happens.
const AFTERMATH: Ticks = Ticks(20);
/// How often the player is brought back to a map that sends them away.
const RETURNS: usize = 20;
/// Conversations branch most on these, so the walks take turns at being each character.
const CHARACTERS: [&[(&str, &str)]; 4] = [
    &[],
    &[
        ("intelligence", "10"),
        ("charisma", "10"),
        ("skill.speech", "150"),
        ("item.41", "9000"),
    ],
    &[("intelligence", "2")],
    &[
        ("gender", "1"),
        ("charisma", "8"),
        ("intelligence", "7"),
        ("item.41", "9000"),
    ],
];
const ACTIVE_SKILLS: [Skill; 7] = [
    Skill::FirstAid,
    Skill::Doctor,
    Skill::Lockpick,
    Skill::Steal,
    Skill::Traps,
    Skill::Science,
    Skill::Repair,
];

pub struct Plan {
    pub start: Playthrough,
    pub seed: u64,
    pub stay: Ticks,
    pub walks: u16,
    pub digests: bool,
}

pub enum Stop {
    Map(MapName),
    StandIn(ScriptId),
}

impl Plan {
    pub fn visit(&self, stop: &Stop) -> Report {
        let mut tour = Tour {
            plan: self,
            place: match stop {
                Stop::Map(name) => name.to_string(),
                Stop::StandIn(_) => "a stand-in".into(),
            },
            dice: Dice::new(self.seed),
            speaker: None,
            report: Report::default(),
        };
        let ended = catch_unwind(AssertUnwindSafe(|| match stop {
            Stop::Map(name) => tour.map(name),
            Stop::StandIn(script) => tour.stand_in(*script),
        }));
        if ended.is_err() {
            let text = "Wayworn itself failed; please report what it printed";
            tour.report.note(Severity::Panic, "", text, &tour.place);
        }
        tour.report
    }
}

struct Tour<'a> {
    plan: &'a Plan,
    place: String,
    dice: Dice,
    /// The script whose conversation is being walked.
    speaker: Option<String>,
    report: Report,
}

impl Tour<'_> {
    fn map(&mut self, name: &MapName) {
        let mut play = self.plan.start.clone();
        self.enter(&mut play, name);
        self.report.counts.maps += 1;
        let mut attacked = BTreeSet::new();
        for (id, object) in play.objects().iter() {
            if object.script.is_none() || object.spot().is_none() || id == ObjectId::PLAYER {
                continue;
            }
            self.converse(&play, id);
            let mut beside = play.clone();
            beside.stand_beside(id);
            self.answer(&mut beside);
            self.handle(&beside, id);
            // Fights are slow, so one for each script must do.
            if object.alive().is_some() && attacked.insert(play.script_of(id)) {
                self.attack(beside, id);
            }
        }
        self.stay(play, name);
    }

    fn stand_in(&mut self, script: ScriptId) {
        let mut play = self.plan.start.clone();
        let loaded = play.game().script(script);
        if loaded.is_ok_and(|script| script.handler(Handler::Talk).is_none()) {
            return;
        }
        let speaker = play.add_stand_in(script);
        self.answer(&mut play);
        self.converse(&play, speaker);
    }

    fn enter(&mut self, play: &mut Playthrough, name: &MapName) {
        // A player who falls in the first fight sees little.
        set(play, &[("max_hit_points", "9999")]);
        play.begin(Some(name.clone()));
        self.answer(play);
    }

    /// Stays on the map, fighting if need be, until the time is up, and then leaves. A player
    /// who is sent away comes back, and one whose game ends starts another.
    fn stay(&mut self, mut play: Playthrough, name: &MapName) {
        let (mut left, mut returns) = (self.plan.stay, 0);
        while left > Ticks(0) && returns <= RETURNS {
            let (before, ticks) = (play.clock(), left.min(Ticks::MINUTE));
            self.command(&mut play, Command::Wait { ticks });
            self.answer(&mut play);
            let stayed = (play.clock() - before).min(ticks);
            left = left - stayed;
            self.report.counts.ticks += stayed.0;
            if !matches!(play.mode(), Mode::Map | Mode::Combat) || stayed == Ticks(0) {
                play = self.plan.start.clone();
            } else if play.site().is_some_and(|site| site.name == *name) {
                continue;
            }
            returns += 1;
            self.enter(&mut play, name);
        }
        if left > Ticks(0) {
            self.report.cut_short.push(name.to_string());
        }
        play.begin(Some(MapName::open_ground()));
        self.record(play.take_events());
    }

    fn converse(&mut self, play: &Playthrough, speaker: ObjectId) {
        let script = play
            .objects()
            .get(speaker)
            .and_then(|it| it.script.as_ref());
        let script = script.and_then(|script| play.game().script_name(script.id));
        let Some(script) = script.filter(|_| play.has_handler(speaker, Handler::Talk)) else {
            return;
        };
        self.report.meet(script);
        self.speaker = Some(script.to_owned());
        for character in CHARACTERS.iter().cycle().take(self.plan.walks.into()) {
            let mut play = play.clone();
            set(&mut play, character);
            for _ in 0..TALKS_PER_WALK {
                if play.mode() == Mode::Map {
                    play.talk_at_once(speaker);
                    self.answer(&mut play);
                }
            }
            self.command(&mut play, Command::Wait { ticks: AFTERMATH });
        }
        self.speaker = None;
    }

    /// Does to an object each thing that its script has a procedure for.
    fn handle(&mut self, play: &Playthrough, object: ObjectId) {
        let skills = ACTIVE_SKILLS.map(|skill| {
            let target = object;
            (Handler::UseSkillOn, Command::UseSkill { skill, target })
        });
        let others = [
            (Handler::LookAt, Command::Look { at: object }),
            (Handler::Description, Command::Examine { object }),
            (Handler::Use, Command::Use { object }),
            (Handler::Push, Command::Push { critter: object }),
            (
                Handler::Pickup,
                Command::Take {
                    item: object,
                    count: None,
                },
            ),
        ];
        let mut play = play.clone();
        set(&mut play, &[("item.41", "1")]);
        let item = play.objects().inside(ObjectId::PLAYER).last();
        let offer = item.map(|(item, _)| {
            (
                Handler::UseObjOn,
                Command::UseItemOn {
                    item,
                    target: object,
                },
            )
        });
        for (handler, command) in others.into_iter().chain(skills).chain(offer) {
            if play.has_handler(object, handler) {
                self.try_out(play.clone(), [command]);
            }
        }
        if let Some(spot) = play
            .spot_of(object)
            .filter(|_| play.has_handler(object, Handler::Spatial))
        {
            let aside = spot
                .hex
                .neighbours()
                .find(|hex| play.is_free(spot.at(*hex), None));
            self.try_out(
                play,
                aside
                    .into_iter()
                    .chain([spot.hex])
                    .map(|to| Command::Walk { to }),
            );
        }
    }

    fn try_out(&mut self, mut play: Playthrough, commands: impl IntoIterator<Item = Command>) {
        self.report.counts.actions += 1;
        for command in commands {
            self.command(&mut play, command);
            self.answer(&mut play);
        }
    }

    /// Strikes one blow that is likely to kill.
    fn attack(&mut self, mut play: Playthrough, target: ObjectId) {
        set(
            &mut play,
            &[("skill.unarmed", "300"), ("melee_damage", "9999")],
        );
        self.report.counts.actions += 1;
        self.command(&mut play, Command::Attack { target });
    }

    /// Answers at random until nothing more is asked of the player.
    fn answer(&mut self, play: &mut Playthrough) {
        self.record(play.take_events());
        let mut turns = 0;
        for _ in 0..LONGEST_TALK {
            let command = match (play.mode(), play.conversation()) {
                (Mode::Talking, Some(talk)) => {
                    self.report.counts.answers += 1;
                    let option = self.dice.roll(1, talk.options.len() as i32) as usize;
                    Command::Choose { option }
                }
                (Mode::Bartering | Mode::Searching, _) => Command::Done,
                (Mode::Combat, _) if turns < LONGEST_FIGHT => {
                    turns += 1;
                    Command::Auto
                }
                _ => return,
            };
            self.command(play, command);
        }
    }

    /// A refusal is the game's right, and no finding.
    fn command(&mut self, play: &mut Playthrough, command: Command) {
        let events = play.command(command);
        self.record(events.unwrap_or_else(|_| play.take_events()));
    }

    fn record(&mut self, events: Vec<Event>) {
        for event in events {
            if let Some(speaker) = self.speaker.as_ref().filter(|_| self.plan.digests) {
                self.report.digest(speaker, &event);
            }
            let (severity, script, text) = match &event {
                Event::Fault { script, text } => (Severity::Fault, script, text),
                Event::Warning { script, text } => (Severity::Warning, script, text),
                _ => continue,
            };
            self.report.note(severity, script, text, &self.place);
        }
    }
}

fn set(play: &mut Playthrough, settings: &[(&str, &str)]) {
    for (key, value) in settings {
        play.set(key, value).expect("every game has these settings");
    }
}
