//! Fights, on a small cast that the party, item and barter tests share.

mod prototypes;
mod scripts;
mod sides;
mod tactics;
mod turns;

use crate::stage::{PLAYER, Stage, game};
use wayworn_engine::combat::{Outcome, Report};
use wayworn_engine::object::ObjectId;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Game, Mode};
use wayworn_formats::hex::Hex;

const ITEMS: &str = r#"
club = { cost = 10, weight = 3, weapon = { damage = 6, action_points = 3 } }
bow = { cost = 50, weight = 2, weapon = { damage = 10, range = 12, ammunition = "arrow", capacity = 3 } }
arrow = { cost = 2 }
dart = { weapon = { damage = 3, range = 8, skill = "throwing", action_points = 3 } }
bomb = { weapon = { damage = 9, range = 10, skill = "throwing", damage_type = "explosion" } }
mail = { cost = 100, weight = 20, armour = { class = 10, threshold = 2, resistance = 50 } }
salve = { cost = 7, drug = { heals = 8 } }
brew = { drug = { stats = { endurance = 2 }, hours = 1 } }
lamp = { light = 3 }
anvil = { weight = 100 }
"#;

const CRITTERS: &str = r#"
post = { hit_points = 900, stats = { action_points = 1 } }
knight = { hit_points = 900, stats = { action_points = 1 }, equipped = ["mail"] }
rat = { hit_points = 6, hostile = true, experience = 600, items = { money = 3 } }
wolf = { hit_points = 12, stats = { perception = 9 } }
coward = { hit_points = 40, flees_at = 99, hostile = true }
archer = { hostile = true, skills = { small_guns = 90 }, items = { bow = 1, arrow = 2, club = 1, salve = 1 } }
guard = { items = { money = 20, salve = 2 }, equipped = ["club"] }
trader = { barters = true, skills = { barter = 40 }, items = { money = 200, bow = 2, arrow = 30, mail = 1, salve = 5, anvil = 2 } }
"#;

/// The legend of every map. Each critter has the script of its own name, if the test has one.
const CAST: [(char, &str); 8] = [
    ('p', "post"),
    ('k', "knight"),
    ('r', "rat"),
    ('w', "wolf"),
    ('c', "coward"),
    ('a', "archer"),
    ('g', "guard"),
    ('t', "trader"),
];

/// A script that makes its critter a companion.
pub const JOINS: &str = "procedure map_enter_p_proc begin party_add(self_obj); end";

/// A game whose map `here` is `drawing`. `player` is the manifest's table of that name.
pub fn cast(drawing: &str, player: &str, more: &[(&str, &str)]) -> Game {
    let script = |name: &str| match more
        .iter()
        .any(|(path, _)| *path == format!("scripts/{name}.ssl"))
    {
        true => format!("script = '{name}'"),
        false => String::new(),
    };
    let drawn = CAST.iter().filter(|(letter, _)| drawing.contains(*letter));
    let entry = |(letter, name): &(char, &str)| {
        format!(
            "{letter} = {{ critter = '{name}', facing = 'west', {} }}\n",
            script(name)
        )
    };
    let legend: String = drawn.map(entry).collect();
    let map = format!(
        "{drawing}\n---\n{}\n[legend]\n{}",
        script("here"),
        legend.replace(",  }", " }")
    );
    let manifest = format!("[player]\n{player}");
    let own = [
        ("wayworn.toml", manifest.as_str()),
        ("maps/here.hex", &map),
        ("items.toml", ITEMS),
        ("critters.toml", CRITTERS),
    ];
    game(&[&own, more].concat())
}

pub fn field(drawing: &str, player: &str, more: &[(&str, &str)]) -> Stage {
    Stage::new(&cast(drawing, player, more), 1, &[]).begun_on("here")
}

/// An open square, with `middle` as its middle row.
pub fn plain(middle: &str) -> String {
    let rows = format!("{}\n", ".".repeat(middle.len())).repeat(3);
    format!("{rows}{middle}\n{rows}")
}

impl Stage {
    /// Every object of a kind, oldest first.
    pub fn each(&self, kind: &str) -> Vec<ObjectId> {
        let pid = self.play.game().prototype_named(kind).unwrap();
        let found = self.play.objects().iter().filter(|(_, it)| it.pid == pid);
        found.map(|(id, _)| id).collect()
    }

    /// The oldest object of a kind.
    pub fn the(&self, kind: &str) -> ObjectId {
        self.each(kind)[0]
    }

    #[track_caller]
    pub fn held(&self, owner: ObjectId, kind: &str) -> ObjectId {
        let mut owned = self.each(kind).into_iter();
        owned
            .find(|id| self.play.objects().holder(*id) == Some(owner))
            .unwrap()
    }

    pub fn tally(&self, owner: ObjectId, kind: &str) -> u32 {
        let pid = self.play.game().prototype_named(kind).unwrap();
        self.play.objects().count_of(owner, pid)
    }

    /// The hex so far east of the player.
    pub fn east(&self, columns: i32) -> Hex {
        let here = self.play.spot_of(PLAYER).unwrap().hex;
        Hex::at(here.column() + columns, here.row()).unwrap()
    }

    #[track_caller]
    pub fn attack(&mut self, kind: &str) -> &mut Self {
        self.act(Command::Attack {
            target: self.the(kind),
        })
    }

    #[track_caller]
    pub fn linger(&mut self) -> &mut Self {
        self.act(Command::Wait {
            ticks: Ticks::SECOND,
        })
    }

    /// Gives one command for as long as the fight lasts.
    #[track_caller]
    pub fn fight_on(&mut self, command: Command) -> &mut Self {
        for _ in 0..200 {
            if self.play.mode() != Mode::Combat {
                return self;
            }
            self.act(command.clone());
        }
        panic!("the fight goes on for ever");
    }

    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.events.iter().filter_map(|event| match event {
            Event::Combat(report) => Some(report),
            _ => None,
        })
    }

    /// Whose turns there have been.
    pub fn turns(&self) -> Vec<&str> {
        let turns = self.reports().filter_map(|report| match report {
            Report::Turn { who, .. } => Some(who.name.as_str()),
            _ => None,
        });
        turns.collect()
    }

    /// Each attack so far: who made it, on whom, and with what.
    pub fn blows(&self) -> Vec<(ObjectId, ObjectId, &str)> {
        let blows = self.reports().filter_map(|report| match report {
            Report::Attacked {
                who,
                target,
                weapon,
                ..
            } => Some((who.id, target.id, weapon.as_ref().map_or("", |it| &it.name))),
            _ => None,
        });
        blows.collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.reports().find_map(|report| match report {
            Report::Ended { outcome } => Some(*outcome),
            _ => None,
        })
    }

    /// Whether the fight's log has this sentence.
    pub fn logged(&self, sentence: &str) -> bool {
        self.reports()
            .any(|report| report.sentence().as_deref() == Some(sentence))
    }
}
