//! Small conversations for the tests of the explorer's rules.

use crate::scenario::Scenario;
use crate::testing::{expect, fallout_mod};
use crate::{Options, Rule, check};
use wayworn_engine::Game;

const HEADER: &str = "\
#define Reply(text) gsay_reply(2, text)
#define NOption(text, node, iq) giq_option(iq, 2, text, node, 50)
procedure Hello;
procedure start begin end
procedure Bye begin end
procedure talk_p_proc begin
    start_gdialog(2, self_obj, 4, -1, -1); gsay_start; call Hello; gsay_end; end_dialogue;
end
";

/// Asserts that the rule reports the marked lines of a mod's conversation, which begins at
/// `Hello`, and that each replay fails at its last line and not before.
#[track_caller]
pub(crate) fn expect_in_talk(rule: &'static Rule, nodes: &str) {
    let source = format!("{HEADER}{nodes}");
    let files = [
        ("scripts/scripts.lst", "player.int\na.int ; # local_vars=4"),
        (
            "data/vault13.gam",
            "GAME_GLOBAL_VARS:\nA :=0;\nB :=0;\nC :=0;",
        ),
        ("src/player.ssl", "procedure start begin end"),
        ("src/a.ssl", &source),
    ];
    expect(rule, fallout_mod, &files);

    let game = Game::open(fallout_mod(&files)).unwrap();
    let options = Options {
        rules: vec![rule],
        ..Options::default()
    };
    for finding in check(fallout_mod(&files), &options).unwrap().findings {
        assert_eq!(finding.replay.is_none(), rule.name == "node-never-reached");
        if let Some(replay) = finding.replay {
            let outcome = Scenario::read_all(&game, &replay).unwrap()[0].run(&game);
            assert_eq!(outcome.failure.unwrap().0 as usize, replay.lines().count());
        }
    }
}
