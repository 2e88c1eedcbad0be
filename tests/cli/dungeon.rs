//! A small game from its start to its end, typed by a player who reacts to what it shows.

use crate::Sandbox;
use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use wayworn_grid::{Direction, Document, Map, Passage, Point};

const UPPER: &str = include_str!("fixtures/small_game/maps/cistern.grid");
const LOWER: &str = include_str!("fixtures/small_game/maps/cistern_deep.grid");

/// The one way in which a playthrough may fail.
#[derive(Debug)]
struct Died;

struct Player {
    game: Child,
    output: BufReader<ChildStdout>,
    /// Every event so far, as JSON.
    log: String,
    /// What `look` showed last.
    view: String,
}

impl Player {
    fn new(seed: u32) -> Self {
        let mut game = Command::new(env!("CARGO_BIN_EXE_wayworn"))
            .args(["play", "--terminal", "--json", "--seed", &seed.to_string()])
            .arg("tests/cli/fixtures/small_game")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            output: BufReader::new(game.stdout.take().unwrap()),
            game,
            log: String::new(),
            view: String::new(),
        }
    }

    /// Types orders with `;` between them, and looks.
    fn say(&mut self, orders: &str) {
        assert!(self.log.len() < 5_000_000, "stuck at:\n{}", self.view);
        let keys = self.game.stdin.as_mut().unwrap();
        writeln!(keys, "{}\nlook", orders.replace(';', "\n")).unwrap();
        for line in (&mut self.output).lines().map(Result::unwrap) {
            let event: serde_json::Value = serde_json::from_str(&line).unwrap();
            assert_ne!(event["event"], "fault", "{line}");
            self.log += &line;
            if event["event"] == "view" {
                self.view = event["text"].as_str().unwrap().into();
                return;
            }
        }
        panic!("the game stopped after `{orders}`");
    }

    /// Does something, and then deals with whatever comes of it.
    fn act(&mut self, orders: &str) -> Result<(), Died> {
        self.say(orders);
        loop {
            self.say(match &self.view {
                view if view.starts_with("The game is over") => return Err(Died),
                view if view.starts_with("Round") => "auto",
                view if view.starts_with("Spoils") => "take all;done",
                view if view.contains("engage, or avoid") => "avoid",
                view if view.contains("back to the road.") => "leave",
                _ => return Ok(()),
            });
        }
    }

    fn travel_to(&mut self, place: &str) -> Result<(), Died> {
        while !self.view.starts_with(&format!("{place} at")) {
            self.act(&format!("go {place}"))?;
        }
        self.act("enter")
    }

    /// Walks to a mark, or until the valve begins its talk. The routes that it is given are open by then.
    fn walk_to(&mut self, map: &Map, mark: char) -> Result<(), Died> {
        let goal = *map.marks.iter().find(|it| *it.1 == mark).unwrap().0;
        let ways = ways_to(map, goal);
        while !self.view.contains("logbook") {
            let place = self.view.split(" at ").nth(1).unwrap().split(' ').next();
            let (x, y) = place.unwrap().split_once(',').unwrap();
            match ways[&Point::new(x.parse().unwrap(), y.parse().unwrap())] {
                None => break,
                Some(_) if self.view.contains("1. Yes") => self.act("no")?,
                Some(way) => self.act(way.name())?,
            }
            if self.view.contains("asks, for one") {
                self.act("buy 2 bandage;done")?;
            }
        }
        Ok(())
    }

    fn finish_the_game(&mut self) -> Result<(), Died> {
        let [upper, lower] = [UPPER, LOWER].map(|text| Document::parse(text).unwrap().into_map());
        self.act("talk warden;1;1;2;talk tamsin;1;1;1;leave")?;
        self.travel_to("Cistern")?;
        self.walk_to(&upper, 's')?;
        self.walk_to(&upper, 'c')?;
        self.act("yes")?;
        self.walk_to(&upper, 'j')?;
        while !self.log.contains("You find a secret door") {
            self.act("search")?;
        }
        for mark in "brk".chars() {
            self.walk_to(&upper, mark)?;
        }
        self.act("give 20 bolts")?;
        self.walk_to(&upper, '>')?;
        self.act("yes;rest 24")?;
        for mark in "fpev".chars() {
            self.walk_to(&lower, mark)?;
            if mark == 'e' {
                self.act("yes")?;
            }
        }
        self.act("1;1;1;2;1")?;
        self.walk_to(&lower, '<')?;
        self.act("no;rest 24;up;yes")?;
        self.walk_to(&upper, 'g')?;
        self.act("no;rest 24;leave;yes")?;
        self.travel_to("Saltmere")?;
        self.say("talk warden;1");
        Ok(())
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.game.wait().unwrap();
    }
}

/// From each cell, which way the goal lies.
fn ways_to(map: &Map, goal: Point) -> BTreeMap<Point, Option<Direction>> {
    let mut ways = BTreeMap::from([(goal, None)]);
    let mut frontier = VecDeque::from([goal]);
    while let Some(at) = frontier.pop_front() {
        for way in Direction::ALL {
            let next = at.toward(way);
            if map[at.facing(way)].passage != Passage::Blocked && !ways.contains_key(&next) {
                ways.insert(next, Some(way.opposite()));
                frontier.push_back(next);
            }
        }
    }
    ways
}

#[test]
fn a_game_can_be_won_by_typing() {
    let win = |seed| {
        let mut player = Player::new(seed);
        player.finish_the_game().ok().map(|()| player.log.clone())
    };
    let log = (0..6).find_map(win).expect("six parties in a row died");
    for moment in [
        r#""event":"traded""#,
        "paying no duty",
        "The sluice key turns in the lock.",
        r#""what":"ended","outcome":"decided""#,
        "clears its throat",
        r#""event":"game_over","player_died":false"#,
    ] {
        assert!(log.contains(moment), "no {moment}");
    }
}

#[test]
fn short_orders_walk_turn_answer_and_map() {
    let sandbox = Sandbox::with(&[
        ("g/wayworn.toml", "[start]\nmap = 'cellar'"),
        (
            "g/maps/cellar.grid",
            "+-----+\n|@    |\n+---+D+\n| | |a|\n+-+-+-+\n---\n[event.a]\nask = 'Ring?'\ntext = 'Dong.'",
        ),
    ]);
    let ran = sandbox.run_typing(
        "play g --terminal",
        "f 2\nr\no\nf\nf\ny\nb\nl\nu 2\nm\nhelp\n",
    );
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    let mut rest = ran.stdout.as_str();
    for moment in [
        "Cellar at 2,0 south",
        "Ahead: an open door",
        "Ring?\n  1. Yes\n  2. No",
        "Answer the question first.",
        "Dong.",
        "Cellar at 2,0 east",
        "| ◄   .   . |",
        "open, pick, bash",
    ] {
        rest = rest
            .split_once(moment)
            .unwrap_or_else(|| panic!("no {moment} in:\n{rest}"))
            .1;
    }
}
