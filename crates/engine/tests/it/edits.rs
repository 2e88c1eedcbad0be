//! A playthrough carried into an edited game.

use crate::stage::{PLAYER, Stage, game};
use wayworn_engine::game::{MONEY, MapName};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Game, Playthrough};

const LEGEND: &str = "[legend]\n\
    k = { critter = 'keeper', id = 'keeper', script = 'keeper' }\n\
    c = { container = 'chest', id = 'chest', items = ['5 money'] }\n\
    d = { critter = 'keeper', id = 'deputy' }\n\
    g = { critter = 'keeper' }\n\
    m = { item = 'money' }\n\
    L = { door = 'door', lock = {} }\n";
const COUNTING: &str = "procedure talk_p_proc begin \
    set_local_var(1, local_var(1) + 1); display_msg(\"talk \" + local_var(1)); end";

fn edition(drawing: &str, script: &str) -> Game {
    revised(drawing, script, 0)
}

fn revised(drawing: &str, script: &str, revision: u32) -> Game {
    let used = |line: &&str| !line.contains('=') || drawing.contains(&line[..1]);
    let legend: Vec<_> = LEGEND.lines().filter(used).collect();
    game(&[
        ("wayworn.toml", ""),
        ("critters.toml", "[keeper]"),
        ("scripts/keeper.ssl", script),
        (
            "maps/here.hex",
            &format!(
                "{drawing}\n---\nrevision = {revision}\n{}",
                legend.join("\n")
            ),
        ),
        ("maps/there.hex", "@,"),
    ])
}

fn talk(stage: &mut Stage) -> Vec<String> {
    let to = stage.find("keeper");
    stage.act(Command::Talk { to }).said()
}

#[test]
fn a_visited_map_follows_its_edits_and_keeps_the_rest() {
    for is_away in [false, true] {
        let mut stage = Stage::new(&edition("@,k,,c,\n,,,,,,,", COUNTING), 1, &[]).begun_on("here");
        assert_eq!(talk(&mut stage), ["talk 1"]);
        let was_at = stage.play.spot_of(stage.find("keeper"));
        if is_away {
            stage.play.jump_to_map(&MapName::new("there")).unwrap();
        }
        let edited = edition("@,,,,,d\n,,,,k,,", COUNTING);
        stage.play = stage.play.carried_into(&edited).unwrap();
        stage.play.jump_to_map(&MapName::new("here")).unwrap();

        assert_ne!(stage.play.spot_of(stage.find("keeper")), was_at);
        assert_eq!(talk(&mut stage), ["talk 2"]);
        assert_eq!(stage.play.tagged("chest"), None);
        assert!(stage.play.tagged("deputy").is_some());
        assert_eq!(stage.play.objects().critter_count(), 3);
    }
}

/// The playthrough on a new drawing: by an edit, and by a raised revision.
fn refitted(stage: &Stage, drawing: &str) -> [Playthrough; 2] {
    [0, 1].map(|revision| {
        stage
            .play
            .carried_into(&revised(drawing, COUNTING, revision))
            .unwrap()
    })
}

/// How far along the drawing an object is from the start.
fn offset(play: &Playthrough, id: ObjectId) -> i32 {
    let (start, _) = play.site().unwrap().plan().start;
    (play.spot_of(id).unwrap().hex.column() - start.hex.column()).abs()
}

#[test]
fn a_player_who_is_built_over_steps_aside_and_one_who_is_walled_in_goes_to_the_start() {
    let stage = Stage::new(&edition("@,,,,,", COUNTING), 1, &[]).begun_on("here");
    for (drawing, expected) in [
        (",,,,,@", 5),
        ("#,,,,@", 4),
        (",L,,,@", 5),
        (",#,,,@", 0),
        ("##,,,@", 0),
    ] {
        for play in refitted(&stage, drawing) {
            assert_eq!(offset(&play, PLAYER), expected, "{drawing}");
        }
    }
}

#[test]
fn an_object_is_not_taken_for_another_of_its_kind() {
    let mut stage = Stage::new(&edition("@kg,,,", COUNTING), 1, &[]).begun_on("here");
    talk(&mut stage);
    for play in refitted(&stage, "@,,gk,") {
        assert_eq!(play.objects().critter_count(), 3);
        assert_eq!(offset(&play, play.tagged("keeper").unwrap()), 4);
        assert_eq!(
            talk(&mut Stage {
                play,
                events: Vec::new()
            }),
            ["talk 2"]
        );
    }
}

#[test]
fn an_item_that_still_lies_where_it_is_drawn_is_not_doubled() {
    let stage = Stage::new(&edition("@Lm,", COUNTING), 1, &[]).begun_on("here");
    for play in refitted(&stage, "@Lmc") {
        let lying = play
            .objects()
            .iter()
            .filter(|(_, it)| it.pid == MONEY && it.spot().is_some());
        assert_eq!(Vec::from_iter(lying.map(|(id, _)| offset(&play, id))), [2]);
    }
}

#[test]
fn a_script_that_failed_runs_again_once_mended() {
    let failing = "procedure talk_p_proc begin variable n; display_msg(\"\" + 1 / n); end";
    let mut stage = Stage::new(&edition("@k", failing), 1, &[]).begun_on("here");
    let to = stage.find("keeper");
    assert!(format!("{:?}", stage.play.command(Command::Talk { to })).contains("Fault"));
    stage.play = stage.play.carried_into(&edition("@k", COUNTING)).unwrap();
    assert_eq!(talk(&mut stage), ["talk 1"]);
}
