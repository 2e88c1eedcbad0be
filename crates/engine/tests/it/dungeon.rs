//! First-person grid maps.

use crate::stage::{PLAYER, Stage, game};
use wayworn_engine::Wanderer;
use wayworn_engine::character::Stat;
use wayworn_engine::game::{Floor, MapName};
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Game, Mode, Playthrough};
use wayworn_formats::hex::path::Reach;
use wayworn_grid::Direction::{self, *};
use wayworn_grid::Point;

const HALL: &str = "+-------+\n|@ a b c|\n+-------+\n---\n";
const RATS: &str = "[event.b]\nonce = true\nfight = '2 rat'\ntext = 'Quiet.'\n";
const CONTENT: [(&str, &str); 5] = [
    (
        "wayworn.toml",
        "[player]\nhit_points = 200\nstats = { perception = 10, strength = 10 }\n\
         skills = { unarmed = 150, lockpick = 100 }\nitems = { money = 50 }\n[globals]\nalarm = 0",
    ),
    (
        "items.toml",
        "[key]\n[tail]\n[rope]\ncost = 5\n[anvil]\nweight = 900",
    ),
    (
        "critters.toml",
        "[rat]\nhostile = true\nteam = 'rats'\nhit_points = 1\nitems = { tail = 1 }\n\
         [hermit]\nteam = 'hermits'\nscript = 'hermit'",
    ),
    (
        "world/encounters.txt",
        "[Encounter Table: Cellar]\nrats = Chance:100%, Enc:(3-3) Rats AMBUSH Player\n\
         [Encounter Table: Quiet]\none = Chance:100%, Enc:Hermit\n\
         [Encounter: Rats]\npack = Ratio:100%, pid:rat\nposition = straight_line, Spacing:9\n\
         [Encounter: Hermit]\nalone = pid:hermit",
    ),
    (
        "scripts/hermit.ssl",
        r#"variable visits;
        procedure Join begin party_add(self_obj); end
        procedure Part begin party_remove(self_obj); end
        procedure Hello begin
            visits += 1; Reply("Visit " + visits);
            Option("Bye", Node999); Option("Come", Join); Option("Stay", Part); Option("Die", Node998);
        end
        procedure critter_p_proc begin if (tile_num(self_obj) < 0) then display_msg("Afar."); end
        procedure talk_p_proc begin Converse(Hello); end"#,
    ),
];

fn cellar(grid: &str, more: &[(&str, &str)]) -> Game {
    game(&[&CONTENT, more, &[("maps/here.grid", grid)]].concat())
}

fn enter(grid: &str, more: &[(&str, &str)]) -> Stage {
    Stage::new(&cellar(grid, more), 1, &[]).begun_on("here")
}

fn hall(settings: &str) -> Stage {
    enter(&format!("{HALL}{settings}"), &[])
}

fn go(toward: Direction, cells: u32) -> Command {
    Command::Turn { toward, cells }
}

fn choose(option: usize) -> Command {
    Command::Choose { option }
}

impl Stage {
    fn column(&self) -> i32 {
        self.play.pose().unwrap().at.x
    }

    fn carried(&self, item: &str) -> u32 {
        let pid = self.play.game().prototype_named(item).unwrap();
        self.play.objects().count_of(PLAYER, pid)
    }

    fn repeat_in_fight(&mut self, command: Command) -> &mut Self {
        while self.play.mode() == Mode::Combat {
            if self.play.command(command.clone()).is_err() {
                self.act(Command::EndTurn);
            }
        }
        self
    }

    fn names_in_cell(&self) -> Vec<String> {
        let company = self.play.company().into_iter();
        company.map(|id| self.play.name_of(id)).collect()
    }

    fn first_in(&self, holder: ObjectId) -> ObjectId {
        self.play.objects().inside(holder).next().unwrap().0
    }
}

#[test]
fn steps_take_time_and_stop_at_walls() {
    let mut stage = hall("[event.b]\ntext = 'Drip.'");
    let began = stage.play.clock();
    assert_eq!(stage.refusal(go(East, 9)), "A wall is in the way.");
    assert_eq!((stage.column(), stage.said()), (3, vec!["Drip.".into()]));
    assert_eq!(stage.play.clock() - began, Ticks::SECOND * 30);
    let (toward, cells) = (West, 2);
    stage.act(Command::Step { toward, cells });
    assert_eq!(stage.play.pose(), Some(Point::new(1, 0).facing(East)));
}

#[test]
fn locks_yield_to_keys_picks_and_shoulders_and_secrets_to_a_search() {
    let mut stage = enter(
        "+-+-+-+-+-+\n|@KaPbBcSd|\n+-+-+-+-+-+\n---\n[entry]\nin = '@ east'\n\
         [edge.K]\nkey = 'key'\ndifficulty = 100\nbash = false\n[edge.P]\nbash = false\n\
         [edge.B]\npick = false\ndifficulty = -20\n[event.'@']\nsearch = true\ntreasure = 'key'",
        &[],
    );
    assert_eq!(stage.refusal(go(East, 1)), "The door is locked.");
    assert!(stage.refusal(Command::PickLock).contains("beyond"));
    assert!(stage.refusal(Command::BashDoor).contains("Nothing would"));
    stage.act(Command::Search).act(go(East, 1));
    assert!(stage.said().contains(&"The key turns in the lock.".into()));
    stage.act(Command::PickLock).act(go(East, 1));
    stage.act(Command::BashDoor).act(go(East, 1));
    assert_eq!(stage.refusal(go(East, 1)), "A wall is in the way.");
    stage.act(Command::Search).act(go(East, 1));
    assert_eq!(stage.column(), 4);
}

#[test]
fn questions_conditions_and_variables_steer_events() {
    let mut stage = hall(
        "[event.a]\nask = 'Pull?'\nadd = { alarm = 2 }\ntreasure = ['3 rope', 'anvil']\n\
         [event.b]\nif = 'Global(alarm) > 1 And Rand(100%)'\ntake = '2 rope'\ntrap = '7'\nteleport = 'c'",
    );
    stage.act(go(East, 3));
    assert_eq!((stage.play.mode(), stage.column()), (Mode::Asking, 1));
    assert_eq!(stage.refusal(choose(3)), "Choose from 1 to 2.");
    assert_eq!(stage.clone().act(choose(2)).act(go(East, 1)).column(), 2);
    stage.act(choose(1));
    assert_eq!(stage.names_in_cell(), ["anvil"]);
    stage.act(go(East, 1));
    let health = stage.play.stat(PLAYER, Stat::HitPoints);
    assert_eq!((stage.column(), stage.carried("rope"), health), (3, 1, 193));
}

#[test]
fn a_won_fight_offers_its_spoils_and_then_its_event_goes_on() {
    let mut stage = hall(RATS);
    stage.act(go(East, 3));
    assert_eq!(stage.play.enemies_of(PLAYER).len(), 2);
    stage.repeat_in_fight(Command::Auto).said();
    let item = stage.first_in(stage.play.searched().unwrap());
    let count = Some(1);
    stage.act(Command::Take { item, count }).act(Command::Done);
    assert_eq!(stage.said(), ["You take the tail.", "Quiet."]);
    assert!(stage.act(go(East, 1)).names_in_cell().is_empty());
    assert_eq!(stage.act(go(West, 1)).names_in_cell(), ["spoils"]);
    assert_eq!(stage.play.mode(), Mode::Dungeon);
}

#[test]
fn a_party_that_flees_falls_back_and_the_fight_is_still_to_be_won() {
    let mut stage = hall(RATS);
    stage.act(go(East, 2)).repeat_in_fight(Command::Leave);
    assert_eq!((stage.play.mode(), stage.column()), (Mode::Dungeon, 0));
    assert_eq!(stage.play.objects().critter_count(), 1);
    assert!(stage.said().is_empty() && stage.names_in_cell().is_empty());
    assert_eq!(stage.act(go(East, 2)).play.mode(), Mode::Combat);
}

#[test]
fn an_arena_is_connected_and_sealed_wherever_it_is_laid() {
    let maze = "+-+-----+\n|a|a aDa|\n| + +-+ |\n|a aLa|a|\n+D+-+ + |\n|aSa a a|\n+-------+\n";
    for at in (0..12).map(|n| Point::new(n % 4, n / 4)) {
        let grid = format!("{maze}---\n[entry]\nin = '{at}'\n[event.a]\nfight = '6 rat'");
        let play = enter(&grid, &[]).play;
        let spot = play.spot_of(PLAYER).unwrap();
        let floor = |hex| play.floor(spot.at(hex));
        let inside = Reach::flood(spot.hex, 999, |hex| floor(hex) == Floor::Wall);
        let is_ground = |hex: &_| floor(*hex) == Floor::Ground;
        assert!(inside.hexes().iter().all(is_ground), "{at} leaks");
        let ground = spot.hex.within(45).filter(is_ground);
        assert_eq!(ground.count(), inside.hexes().len(), "{at} is split");
        assert_eq!(play.enemies_of(PLAYER).len(), 6);
    }
}

#[test]
fn zones_bring_encounters_and_rule_on_rest() {
    let mut stage = hall(
        "[zone.camp]\narea = '@'\nrest = 'safe'\nencounters = 'Cellar'\nrate = 100\n\
         [zone.path]\narea = 'a'\nrest = 'forbidden'\nencounters = 'Quiet'\nrate = 100\n\
         [zone.lair]\narea = 'b..c'\nencounters = 'Cellar'\nrate = 100",
    );
    let night = || Command::Rest { hours: 8 };
    assert_eq!(stage.act(night()).play.mode(), Mode::Dungeon);
    assert_eq!(stage.act(go(East, 3)).names_in_cell(), ["hermit"]);
    assert_eq!(stage.refusal(night()), "You cannot rest here.");
    stage.act(go(East, 1));
    assert_eq!(stage.play.enemies_of(PLAYER).len(), 3);
    let lay_down = stage.repeat_in_fight(Command::Auto).play.clock();
    assert_eq!(stage.act(night()).play.mode(), Mode::Combat);
    assert!(stage.play.clock() - lay_down < Ticks::HOUR * 2);
    assert_eq!(stage.play.objects().critter_count(), 4);
}

#[test]
fn a_shop_keeps_its_stock() {
    let mut stage = hall("[event.a]\nshop = '2 rope'");
    let merchant = stage.act(go(East, 1)).play.merchant().unwrap();
    let lot = |item, count| vec![Lot { item, count }];
    let (give, take) = (
        lot(stage.first_in(PLAYER), 30),
        lot(stage.first_in(merchant), 1),
    );
    stage.act(Command::Trade { give, take }).act(Command::Done);
    stage.act(go(West, 1)).act(go(East, 1));
    let stock = stage.play.wares(stage.play.merchant().unwrap());
    assert_eq!(stock.map(|lot| lot.count).collect::<Vec<_>>(), [1, 30]);
}

#[test]
fn a_speaker_remembers_joins_waits_and_fights() {
    let mut stage = hall("[event.a]\ntalk = 'hermit'");
    stage.act(go(East, 1)).act(choose(1)).act(Command::Act);
    let talk = stage.play.conversation().unwrap();
    assert_eq!(talk.reply.as_ref().unwrap().text, "Visit 2");
    let to = talk.speaker;
    stage.act(choose(2)).act(go(East, 1));
    stage.act(Command::Talk { to }).act(choose(3));
    assert!(stage.act(go(East, 1)).names_in_cell().is_empty());
    assert_eq!(stage.act(go(West, 1)).names_in_cell(), ["hermit"]);
    assert!(stage.said().is_empty());

    let mut stage = hall("[event.a]\ntalk = 'hermit'");
    stage.act(go(East, 1)).act(choose(4));
    assert_eq!(stage.play.mode(), Mode::Combat);
    stage.repeat_in_fight(Command::Auto).act(Command::Act);
    assert_eq!(stage.play.mode(), Mode::Dungeon);
}

#[test]
fn the_maps_script_has_its_handlers_timers_and_conversations() {
    let script = r#"procedure Pull begin set_global_var(GVAR_ALARM, 1); end
        procedure Lever begin Reply("A lever."); Option("Pull", Pull); end
        procedure lever_room begin Converse(Lever); end
        procedure map_enter_p_proc begin add_timer_event(self_obj, seconds(5), 0); end
        procedure timed_event_p_proc begin display_msg("Tick."); end"#;
    let grid = format!(
        "{HALL}script = 'cellar'\n[[event.b]]\nrun = 'lever_room'\n\
         [[event.b]]\nif = 'Global(alarm) == 1'\ntext = 'Clang.'"
    );
    let mut stage = enter(&grid, &[("scripts/cellar.ssl", script)]);
    assert_eq!(stage.act(go(East, 3)).said(), ["Tick."]);
    assert_eq!(stage.act(choose(1)).said(), ["Clang."]);
}

#[test]
fn stairs_lead_between_grids_that_are_kept_as_they_were_left() {
    let below = "+---+\n|u x|\n+---+\n---\n[entry]\nfar = 'x'\nfoot = 'u east'\n\
                 [event.u]\nstairs_up = 'here'\nentry = 'Top'";
    let grid = format!(
        "{HALL}[entry]\nin = '@'\ntop = 'b west'\n[event.a]\nonce = true\ntreasure = 'rope'\n\
         [event.b]\nstairs_down = 'below'\nentry = 'foot'"
    );
    let mut stage = enter(&grid, &[("maps/below.grid", below)]);
    let (item, count) = (stage.first_in(PLAYER), None);
    stage.act(Command::Drop { item, count }).act(go(East, 3));
    assert_eq!(stage.play.site().unwrap().name.as_str(), "below");
    assert_eq!(stage.column(), 0);
    stage.act(Command::Leave).act(go(West, 2));
    let item = stage.play.company()[0];
    stage.act(Command::Take { item, count });
    assert_eq!((stage.carried("rope"), stage.carried("money")), (1, 50));
}

#[test]
fn a_script_or_an_exit_leads_between_a_grid_and_a_hex_map() {
    let back = r#"procedure map_enter_p_proc begin
        display_msg("Sky."); load_map("here", "well");
    end"#;
    let more = [
        ("maps/yard.hex", "....\n.@..\n---\nscript = 'yard'"),
        ("scripts/yard.ssl", back),
    ];
    let grid = format!("{HALL}[entry]\nin = '@'\nwell = 'c'\n[event.a]\nexit = 'yard'");
    let mut stage = enter(&grid, &more);
    assert_eq!(stage.act(go(East, 2)).said(), ["Sky."]);
    assert_eq!(stage.column(), 3);
}

#[test]
fn random_play_faults_nowhere_and_always_saves() {
    let grid = "+-------+\n|@ aLb c|\n| +S+-+ |\n|d e fDg|\n+-------+\n---\n\
        [zone.west]\narea = '@..e'\nencounters = 'Quiet'\nrate = 20\n\
        [zone.east]\narea = 'b..g'\nencounters = 'Cellar'\nrate = 20\n\
        [event.a]\ntalk = 'hermit'\n[event.b]\nshop = '9 rope'\n[event.c]\nteleport = 'd'\n\
        [event.e]\nask = 'Dig?'\ntreasure = ['anvil', 'rope']\n[event.g]\nfight = '0-2 rat'";
    for seed in 0..3 {
        let mut stage = Stage::new(&cellar(grid, &[]), seed, &[]).begun_on("here");
        let mut wanderer = Wanderer::new(seed);
        for _ in 0..200 {
            let Some(command) = wanderer.choose(&stage.play) else {
                break;
            };
            stage.events = stage.play.command(command).unwrap_or_default();
            stage.said();
            if let Ok(save) = stage.play.save() {
                let loaded = Playthrough::load(stage.play.game(), &save).unwrap();
                assert_eq!(loaded.save(), Ok(save));
            }
        }
    }
}

#[test]
fn a_save_made_at_any_moment_carries_on_exactly() {
    let mut stage = hall(&format!(
        "{RATS}[event.a]\nask = 'On?'\ntreasure = '1-9 rope'"
    ));
    let mut modes = Vec::new();
    while stage.column() < 3 {
        modes.push(stage.play.mode());
        let command = match stage.play.mode() {
            Mode::Asking => choose(1),
            Mode::Combat => Command::Auto,
            _ => go(East, 1),
        };
        let mut loaded = Playthrough::load(stage.play.game(), &stage.play.save().unwrap()).unwrap();
        assert_eq!(loaded.command(command.clone()), stage.play.command(command));
        assert_eq!(loaded.save(), stage.play.save());
    }
    modes.dedup();
    use Mode::*;
    assert_eq!(modes, [Dungeon, Asking, Dungeon, Combat, Searching]);
}

#[test]
fn a_save_survives_edits_to_its_map() {
    let mut stage = hall(RATS);
    let (item, count) = (stage.first_in(PLAYER), None);
    stage.act(go(East, 1)).act(Command::Drop { item, count });
    let save = stage.act(go(East, 1)).play.save().unwrap();
    let after = |grid: &str| Playthrough::load(&cellar(grid, &[]), &save).unwrap();

    stage.play = after("+-----+\n|@    |\n+-----+\n");
    assert_eq!(stage.repeat_in_fight(Command::Auto).column(), 2);
    for smaller in ["+-+\n|@|\n| |\n| |\n+-+\n", "+---+-+\n|@  | |\n+---+-+\n"] {
        stage.play = after(smaller);
        assert_eq!((stage.play.mode(), stage.column()), (Mode::Dungeon, 0));
        assert!(stage.play.dungeon().unwrap().automap(9).len() < 60);
        assert!(matches!(
            stage.play.take_events().last(),
            Some(Event::ViewChanged { .. })
        ));
    }
}

#[test]
fn a_wrong_name_is_an_error_at_its_line() {
    for (setting, complaint) in [
        ("fight = 'rta'", "critter named `rta`; did you mean `rat`?"),
        ("fight = '501 rat'", "500 critters"),
        ("treasure = '2 ropes'", "did you mean `rope`?"),
        ("has = 'rat'", "no item named `rat`"),
        ("talk = 'rat'", "nothing to say"),
        ("set = { alarms = 1 }", "did you mean `alarm`?"),
        ("if = 'Global(alarms) > 0'", "did you mean `alarm`?"),
        ("if = 'Global(alarm)'", "needs a comparison"),
        ("run = 'helo'", "did you mean `Hello`?"),
        ("exit = 'her'", "did you mean `here`?"),
        ("entry = 'dor'\nexit = 'here'", "did you mean `door`?"),
    ] {
        let grid = format!("{HALL}script = 'hermit'\nentry.door = 'a'\n[event.a]\n{setting}");
        let problem = cellar(&grid, &[]).map(&MapName::new("here")).unwrap_err();
        assert!(problem.message.contains(complaint), "{problem}");
        assert!(problem.to_string().contains("here.grid:8"), "{problem}");
    }
    let grid = format!("{HALL}[zone.z]\narea = 'all'\nencounters = 'Celar'");
    let problem = cellar(&grid, &[]).map(&MapName::new("here")).unwrap_err();
    assert!(problem.line == Some(7) && problem.message.contains("`Cellar`"));
}
