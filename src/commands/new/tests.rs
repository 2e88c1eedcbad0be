//! New games, loaded and played through the engine.

use super::places::{Place, Places};
use super::{DEFAULT_SIZE, dungeons, text_files};
use std::collections::{BTreeSet, VecDeque};
use wayworn_engine::character::Stat;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Event, Game, Mode, Playthrough, Project, Setup};
use wayworn_formats::files::Layer;
use wayworn_worldgen::layout::{Dungeon, Edge, Feature};
use wayworn_worldgen::{Preset, Settings, Size, Tile, World, generate};

/// Set `WAYWORN_SEEDS` to try more than the usual few.
fn worlds() -> impl Iterator<Item = World> {
    let seeds = std::env::var("WAYWORN_SEEDS").map_or(4, |seeds| seeds.parse().unwrap());
    let size = Size::new(DEFAULT_SIZE.0, DEFAULT_SIZE.1).unwrap();
    (0..seeds).map(move |seed| {
        let preset = Preset::ALL[seed as usize % Preset::ALL.len()];
        generate(
            &Settings {
                seed,
                size,
                preset,
                ..Settings::default()
            },
            |_| {},
        )
        .unwrap()
    })
}

fn open(world: &World) -> Game {
    Game::open(Project::game(
        Layer::memory("new", text_files(world).unwrap()).into(),
    ))
    .unwrap()
}

#[test]
fn everything_loads_and_every_place_can_be_reached() {
    for world in worlds() {
        let (game, seed) = (open(&world), world.seed);
        let atlas = game.atlas();
        assert_eq!(
            atlas.findings().len(),
            0,
            "seed {seed}: {:?}",
            atlas.findings()
        );
        assert_eq!(atlas.areas().len(), world.sites.len());
        for (_, area) in atlas.areas() {
            assert!(
                atlas.route(atlas.start(), area.centre).is_some(),
                "seed {seed}: {}",
                area.name
            );
        }
        for map in game.maps() {
            assert!(
                game.map(map).is_ok(),
                "seed {seed}: {:?}",
                game.map(map).err()
            );
        }
        for (script, name) in game.scripts() {
            assert!(game.script(script).is_ok(), "seed {seed}: {name}");
        }
    }
}

/// Someone who goes straight about the story, and lets the engine do the fighting.
struct Player {
    play: Playthrough,
    told: String,
    commands: u32,
}

impl Player {
    fn new(world: &World) -> Self {
        let settings = Vec::new();
        let mut play = Playthrough::new(
            &open(world),
            &Setup {
                seed: world.seed,
                settings,
            },
        )
        .unwrap();
        play.begin(None);
        Self {
            play,
            commands: 0,
            told: format!("seed {}:", world.seed),
        }
    }

    #[track_caller]
    fn act(&mut self, command: Command) {
        self.commands += 1;
        assert!(self.commands < 5000, "{}\nStuck on {command:?}", self.told);
        let events = self.play.command(command.clone());
        for event in
            events.unwrap_or_else(|refusal| panic!("{}\n{command:?}: {refusal}", self.told))
        {
            match event {
                Event::Message { text } => self.told += &format!("\n{text}"),
                Event::Fault { text, .. }
                | Event::Warning { text, .. }
                | Event::StandIn { text } => panic!("{text}"),
                _ => {}
            }
        }
    }

    /// Sees out whatever fight or question holds the party up, using a salve when badly hurt.
    fn get_clear(&mut self) {
        loop {
            self.use_salve_if_hurt();
            self.act(match self.play.mode() {
                Mode::Combat => Command::Auto,
                Mode::Searching => Command::Done,
                Mode::Encounter => Command::Avoid,
                Mode::Asking => Command::Choose { option: 1 },
                Mode::Over => panic!("{}\nThe player died.", self.told),
                _ => return,
            });
        }
    }

    fn use_salve_if_hurt(&mut self) {
        let salve = self.play.game().prototype_named("salve").unwrap();
        let item = self
            .play
            .objects()
            .inside(ObjectId::PLAYER)
            .find(|(_, item)| item.pid == salve)
            .map(|(id, _)| id);
        if let Some(object) =
            item.filter(|_| self.play.stat(ObjectId::PLAYER, Stat::HitPoints) < 18)
        {
            // Refused when the turn has too few points left, which is no fault.
            self.play.command(Command::Use { object }).ok();
        }
    }

    /// Walks the shortest way to a feature of a dungeon.
    fn seek(&mut self, level: &Dungeon, feature: Feature) {
        while let Some(pose) = self.play.pose() {
            let here = Tile::new(pose.at.x, pose.at.y);
            let (mut seen, mut open) = (BTreeSet::from([here]), VecDeque::from([(here, None)]));
            let first_step = loop {
                let (cell, first_step) = open.pop_front().unwrap();
                if level.features[cell] == Some(feature) {
                    break first_step;
                }
                for side in level
                    .ways(cell)
                    .filter(|&side| level.edge(cell, side) != Edge::SecretDoor)
                {
                    let next = level
                        .size()
                        .step(cell, side)
                        .filter(|&next| seen.insert(next));
                    open.extend(next.map(|next| (next, first_step.or(Some(side)))));
                }
            };
            let Some(side) = first_step else { return };
            self.act(Command::Turn {
                toward: side,
                cells: 1,
            });
            self.get_clear();
        }
    }

    fn visit(&mut self, place: &Place) {
        let arrived = |play: &Playthrough| {
            let here = play.journey().current_area(play.game().atlas());
            play.mode() == Mode::World && here == play.game().area_named(&place.name).ok()
        };
        while !arrived(&self.play) {
            self.act(match self.play.mode() {
                Mode::World => Command::TravelToArea {
                    area: place.name.clone(),
                },
                _ => Command::Leave,
            });
            self.get_clear();
        }
        self.act(Command::Enter { entrance: None });
    }

    fn find(&self, id: &str) -> ObjectId {
        self.play.tagged(id).unwrap()
    }

    /// Talks to someone, picking the options that begin with each of `answers`.
    fn talk(&mut self, id: &str, answers: &[&str]) {
        self.act(Command::Talk { to: self.find(id) });
        for answer in answers {
            let options = &self.play.conversation().unwrap().options;
            let option = options
                .iter()
                .position(|option| option.line.text.starts_with(answer))
                .unwrap()
                + 1;
            self.act(Command::Choose { option });
        }
    }

    fn handle(&mut self, id: &str) {
        self.act(Command::Use {
            object: self.find(id),
        });
    }
}

#[test]
fn the_story_can_be_played_to_its_end() {
    for world in worlds() {
        let places = Places::new(&world).unwrap();
        let [lair, dungeon, node] = places.story();
        let mut player = Player::new(&world);
        player.talk(
            "warden",
            &["What happened", "People who", "[Done]", "I'll be back"],
        );
        player.visit(lair);
        if world.seed % 2 == 0 {
            player.talk("chief", &["The lens", "Here.", "Find another"]);
        } else {
            player.talk("chief", &["The lens", "I'll look"]);
            player.get_clear();
        }
        player.visit(dungeon);
        let level = dungeons::level(dungeon, &places);
        for feature in [Feature::Key, Feature::Goal, Feature::Entrance] {
            player.seek(&level, feature);
        }
        player.visit(node);
        player.handle("node");
        player.visit(places.home());
        player.handle("beacon");
        assert!(
            player.play.mode() == Mode::Over && player.told.ends_with("go home."),
            "{}",
            player.told
        );
        assert!(player.play.quests().all(|(_, done)| done));
    }
}

#[test]
fn a_resource_gives_goods_and_then_needs_time() {
    let world = worlds().next().unwrap();
    let places = Places::new(&world).unwrap();
    let place = places
        .nearest(wayworn_worldgen::SiteKind::Resource, world.start().tile)
        .unwrap();
    let (mut player, goods) = (Player::new(&world), place.site.variety.name);
    player
        .play
        .begin(player.play.game().map_named(&place.stem).ok());
    let pid = player.play.game().prototype_named(goods).unwrap();
    let counts = [(); 2].map(|()| {
        player.handle(goods);
        player.play.objects().count_of(ObjectId::PLAYER, pid)
    });
    assert!(counts[0] >= 2 && counts[0] == counts[1], "{counts:?}");
}
