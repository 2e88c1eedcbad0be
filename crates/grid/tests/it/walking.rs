use wayworn_grid::{Direction::*, *};

/// Has the items that it was given; a condition holds if it is the word `true`.
#[derive(Default)]
struct Pack(Vec<String>);

impl Party for Pack {
    fn has_item(&mut self, item: &Named) -> bool {
        self.0.contains(&item.text)
    }

    fn holds(&mut self, condition: &Named) -> bool {
        condition.text == "true"
    }
}

struct Game {
    map: Map,
    walk: Walk,
    pack: Pack,
}

impl Game {
    fn new(text: &str) -> Self {
        let map = crate::map(text);
        Self {
            walk: Walk::new(&map, &map.start()),
            map,
            pack: Pack::default(),
        }
    }

    /// Steps by `nesw`, turns by `NESW`, searches by `?` and answers by digits. Tells what
    /// happened, and saves and loads the game at every chance.
    fn play(&mut self, keys: &str) -> String {
        let Self { map, walk, pack } = self;
        let mut log = Vec::new();
        for key in keys.chars() {
            match (key, key.to_string().parse()) {
                ('N' | 'E' | 'S' | 'W', Ok(facing)) => walk.turn(map, facing),
                (_, Ok(toward)) => match walk.step(map, toward, pack) {
                    Outcome::Done { key } => {
                        log.extend(key.map(|key| format!("used {}", key.text)))
                    }
                    stopped => log.push(format!("{stopped:?}")),
                },
                ('?', _) => log.extend(
                    walk.search(map, true)
                        .iter()
                        .map(|side| format!("found {side}")),
                ),
                ('0'..='9', _) => assert!(walk.answer(map, key as usize - '0' as usize)),
                _ => {}
            }
            while let Some(action) = walk.next_action(map, pack) {
                *walk = serde_json::from_str(&serde_json::to_string(walk).unwrap()).unwrap();
                log.push(if let Action::Text(text) = action {
                    text.join(" ")
                } else {
                    action.to_string()
                });
                match action {
                    Action::Treasure(items) => pack
                        .0
                        .extend(items.iter().map(|item| item.name.text.clone())),
                    Action::Ask { .. } => break,
                    _ => {}
                }
            }
        }
        log.join("; ")
    }

    fn scene(&self) -> Scene<'_> {
        Scene::of(&self.map, &self.walk)
    }
}

fn corridor(settings: &str) -> Game {
    Game::new(&format!("+-----+\n|@ a b|\n+-----+\n---\n{settings}"))
}

#[test]
fn each_passage_has_its_way_through() {
    let mut game = Game::new(
        "+-------------+\n|@D I S > K   |\n+-------------+\n---\n[edge.K]\nkey = 'brass'",
    );
    assert_eq!(game.play("neee"), "Blocked; Blocked");
    assert!(game.walk.search(&game.map, false).is_empty());
    assert_eq!(game.play("?eewe"), "found east; Blocked; Locked");
    game.pack.0.push("brass".into());
    assert_eq!(game.play("ewe"), "used brass");
    assert_eq!(game.walk.pose().at, Point::new(5, 0));
}

#[test]
fn locks_yield_only_as_they_allow() {
    let Game {
        map,
        mut walk,
        mut pack,
    } = Game::new("+---+\n|@L |\n+---+\n---\n[edge.L]\ndifficulty = 30\nbash = false");
    assert_eq!(walk.force(&map, Force::Pick, |_| true), Forced::NoLock);
    walk.turn(&map, East);
    assert_eq!(walk.open(&map, &mut pack), Outcome::Locked);
    assert_eq!(walk.force(&map, Force::Bash, |_| true), Forced::Impossible);
    assert_eq!(
        walk.force(&map, Force::Pick, |difficulty| difficulty < 30),
        Forced::Failed
    );
    assert!(!walk.has_seen(Point::new(1, 0)));
    assert_eq!(
        walk.force(&map, Force::Pick, |difficulty| difficulty == 30),
        Forced::Opened
    );
    assert!(walk.has_seen(Point::new(1, 0)));
    assert_eq!(
        Scene::of(&map, &walk).look(walk.pose().reverse()),
        Look::OpenDoor
    );
}

#[test]
fn only_a_wrapping_map_has_no_border() {
    assert_eq!(Game::new("+---+\n @\n+---+").play("w"), "Blocked");
    let mut game = Game::new("+---+\n @\n+---+\n---\nwrap = true");
    assert_eq!((game.play("w").as_str(), game.walk.pose().at.x), ("", 1));
}

#[test]
fn steps_run_in_order_under_their_guards() {
    let mut game = corridor(
        "[[event.a]]\nonce = true\nfight = 'rat'\ntreasure = 'tail'\nelse = 'quiet'
         [[event.a]]\nhas = 'tail'\nmoving = 'west'\ntext = 'back'
         [[event.a]]\nif = 'false'\ntext = 'never'
         [[event.a]]\nfacing = 'north'\ntext = 'a sign'
         [[event.a]]\nsearch = true\nlacks = 'coin'\ntreasure = 'coin'
         [event.quiet]\ntext = 'quiet'",
    );
    assert_eq!(game.play("e"), "fight: rat; treasure: tail");
    assert_eq!(game.play("ew"), "quiet; back");
    assert_eq!(game.play("SN??"), "a sign; treasure: coin");
}

#[test]
fn questions_branch_and_a_refusal_spends_nothing() {
    let mut game = corridor(
        "[event.a]\nonce = true\nask = '?'\ntext = 'yes'\nelse = 'no'\n[event.no]\ntext = 'no'
         [event.b]\nask = '?'\nanswers = { Again = 'b', Jump = 'jump', Leave = '' }\n[event.jump]\nteleport = '@ south'",
    );
    assert_eq!(game.play("e1we0we"), "question; no; question; yes; no");
    assert_eq!(game.play("e0"), "question; question");
    assert!(!game.walk.answer(&game.map, 3));
    assert_eq!(game.play("1"), "teleport to 0,0");
    assert_eq!(game.walk.pose(), Point::new(0, 0).facing(South));
}

#[test]
fn a_loop_of_events_ends_and_a_fled_fight_waits() {
    assert_eq!(
        corridor("[event.a]\ntext = 'a'\nthen = 'b'\n[event.b]\ntext = 'b'\nthen = 'a'").play("e"),
        "a; b"
    );
    let mut game = corridor(
        "[event.a]\nonce = true\nfight = 'rat'\n[zone.z]\narea = 'b'\neach_step = 'drip'\n[event.drip]\ntext = 'drip'",
    );
    game.walk.step(&game.map, East, &mut game.pack);
    game.walk.next_action(&game.map, &mut game.pack);
    game.walk.interrupt();
    assert_eq!(game.play("ewew"), "drip; fight: rat; drip");
}

#[test]
fn the_automap_and_the_words_keep_secrets() {
    let mut game = Game::new("+-----+-+\n|@    S |\n| +-+ +-+\n| | |   |\n+-+-+---+");
    assert_eq!(
        game.scene().automap(9),
        "+-----------+\n| ►   .   . |\n|   +---+   +---+\n| . |   | .   . |\n+---+   +-------+\n"
    );
    assert_eq!(
        game.scene().describe(game.walk.pose()),
        "You face east. Ahead: 2 steps, then a wall. Left: a wall. Right: 1 step, then a wall. Behind: a wall."
    );
    let before = game.scene().sketch(game.walk.pose());
    game.play("ee?ww");
    assert!(game.scene().automap(9).contains(". S"));
    assert!(!before.contains('░') && game.scene().sketch(game.walk.pose()).contains('░'));
}

#[test]
fn an_arena_has_the_walls_around_the_party() {
    let game = Game::new("+-+-+-+\n| L@D |\n+-+ +-+\n| | | |\n+-+-+-+");
    let arena = game.scene().arena(game.walk.pose());
    let row = |y| {
        (17..32)
            .map(|x| {
                if arena.is_floor(Point::new(x, y)) {
                    '.'
                } else {
                    '#'
                }
            })
            .collect::<String>()
    };
    assert_eq!(
        [18, 19, 21, 24].map(row),
        [
            "###############",
            "##.....#.....##",
            "##...........##",
            "##.....########"
        ]
    );
    assert!(arena.is_floor(arena.foes) && arena.foes.x > 24);
}

#[test]
fn the_cistern_can_be_played_through() {
    let mut upper = Game::new(include_str!(
        "../../../../tests/cli/fixtures/small_game/maps/cistern.grid"
    ));
    assert!(
        !upper.play(" ").contains("question"),
        "arriving must not offer the way out"
    );
    assert!(upper.play("ssse").ends_with("shop"));
    assert!(
        upper
            .play("wnneesesssww?ww")
            .ends_with("treasure: tonic, bolts")
    );
    assert_eq!(upper.play("eeenees").split("; ").last(), Some("Locked"));
    assert!(
        upper
            .play("eeenswwws")
            .ends_with("treasure: sluice_key, bandage; used sluice_key")
    );
    assert!(
        upper
            .play("sseee0")
            .ends_with("stairs down to cistern_deep")
    );

    let mut deep = Game::new(include_str!(
        "../../../../tests/cli/fixtures/small_game/maps/cistern_deep.grid"
    ));
    assert!(deep.play("wwwwnnnnnn").ends_with("Locked"));
    assert!(deep.play("swwwswnnwnn0").ends_with("opens a door"));
    let last = deep.play("ssesseneeennn");
    assert!(last.ends_with("fight: salt_crab, brine_rat; runs great_valve"));
}

#[test]
fn a_question_asked_once_is_not_asked_again_by_its_own_answer() {
    let mut game = corridor(
        "[event.a]\nonce = true\nask = '?'\nanswers = { Go = 'a' }\nelse = 'b'\n[event.b]\ntext = 'past'",
    );
    assert_eq!(game.play("e0"), "question; past");
}
