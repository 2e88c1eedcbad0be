//! A playthrough carried into an edited game.

use crate::stage::{PLAYER, Stage, game};
use wayworn_engine::game::MapName;
use wayworn_engine::{Command, Game};

const LEGEND: &str = "---\n[legend]\n\
    k = { critter = 'keeper', id = 'keeper', script = 'keeper' }\n\
    c = { container = 'chest', id = 'chest', items = ['5 money'] }\n\
    d = { critter = 'keeper', id = 'deputy' }\n";
const COUNTING: &str = "procedure talk_p_proc begin \
    set_local_var(1, local_var(1) + 1); display_msg(\"talk \" + local_var(1)); end";

fn edition(drawing: &str, script: &str) -> Game {
    let used = |line: &&str| !line.contains('=') || drawing.contains(&line[..1]);
    let legend: Vec<_> = LEGEND.lines().filter(used).collect();
    game(&[
        ("wayworn.toml", ""),
        ("critters.toml", "[keeper]"),
        ("scripts/keeper.ssl", script),
        (
            "maps/here.hex",
            &format!("{drawing}\n{}", legend.join("\n")),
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

#[test]
fn a_player_who_is_walled_in_steps_aside() {
    let mut stage = Stage::new(&edition("@,,", COUNTING), 1, &[]).begun_on("here");
    stage.play = stage.play.carried_into(&edition("#,@", COUNTING)).unwrap();
    assert!(
        stage
            .play
            .is_free(stage.play.spot_of(PLAYER).unwrap(), Some(PLAYER))
    );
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
