use crate::stage::{Stage, fallout_mod, files, game};
use wayworn_engine::dialogue::Mood;
use wayworn_engine::{Command, Event, Game, Mode, Project};
use wayworn_formats::files::Layer;

/// The frame that Fallout's scripts put around their first node.
const TALK: &str = "procedure talk_p_proc begin
    start_gdialog(1, self_obj, 4, HEAD, -1); gsay_start; call First; gsay_end; end_dialogue;
    display_msg(\"after\");
end";

pub fn talking(game: &Game, settings: &[(&str, &str)]) -> Stage {
    let mut stage = Stage::new(game, 1, settings);
    let speaker = stage.play.add_stand_in(game.script_named("npc").unwrap());
    stage.act(Command::Talk { to: speaker });
    stage
}

fn mod_with(nodes: &str, messages: &str) -> Game {
    fallout_mod(&[
        ("scripts/scripts.lst", "npc.int ; # local_vars=2"),
        (
            "src/npc.ssl",
            &format!("#define HEAD -1\nprocedure Quit begin end\n{nodes}\n{TALK}"),
        ),
        ("text/english/dialog/npc.msg", messages),
    ])
}

impl Stage {
    /// The reply, then each option.
    fn screen(&self) -> Vec<&str> {
        let talk = self.play.conversation().unwrap();
        let lines = talk
            .reply
            .iter()
            .chain(talk.options.iter().map(|option| &option.line));
        lines.map(|line| line.text.as_str()).collect()
    }

    fn choose(&mut self, option: usize) -> &mut Self {
        self.act(Command::Choose { option })
    }
}

#[test]
fn a_clone_in_mid_conversation_goes_its_own_way() {
    let game = game(&[
        (
            "wayworn.toml",
            "[globals]\npaid = 0\n[player]\nitems = { money = 5 }",
        ),
        (
            "scripts/npc.ssl",
            r#"variable mood := "calm";
            procedure Pay begin take_item(dude_obj, ITEM_MONEY, 2); set_global_var(GVAR_PAID, 1); mood := "glad"; Reply("Thanks."); end
            procedure Sneer begin set_local_var(1, 7); mood := "sour"; Message("Oh?"); Reply("Swim, then."); end
            procedure Greet begin Reply("Two coins."); Option("Here.", Pay); Option("No.", Sneer); end
            procedure talk_p_proc begin
                variable greeting := "parted ";
                Converse(Greet);
                display_msg(greeting + mood + " " + local_var(1) + " " + global_var(GVAR_PAID) + " " + player_money);
            end"#,
        ),
    ]);
    let mut payer = talking(&game, &[]);
    let mut sneerer = payer.clone();

    assert_eq!(sneerer.choose(2).screen(), ["Oh?", "[Done]"]);
    assert_eq!(payer.choose(1).screen(), ["Thanks.", "[Done]"]);
    let mut twin = sneerer.clone();
    assert_eq!(sneerer.choose(1).screen(), ["Swim, then.", "[Done]"]);
    assert_eq!(payer.choose(1).said(), ["parted glad 0 1 3"]);
    assert_eq!(sneerer.choose(1).said(), ["parted sour 7 0 5"]);
    assert_eq!(twin.screen(), ["Oh?", "[Done]"]);
    assert_eq!(twin.choose(1).choose(1).said(), ["parted sour 7 0 5"]);
}

#[test]
fn options_follow_intelligence_and_smooth_talker() {
    let game = mod_with(
        "procedure First begin gsay_reply(1, 100);
            giq_option(-3, 1, 101, Quit, 50); giq_option(4, 1, 102, Quit, 50); giq_option(7, 1, 103, Quit, 50);
        end",
        "{100}{}{Well?}{101}{}{dim}{102}{}{plain}{103}{}{bright}",
    );
    assert_eq!(
        talking(&game, &[("intelligence", "3")]).screen(),
        ["Well?", "dim"]
    );
    assert_eq!(
        talking(&game, &[("intelligence", "4")]).screen(),
        ["Well?", "plain"]
    );
    assert_eq!(
        talking(&game, &[("intelligence", "7")]).screen(),
        ["Well?", "plain", "bright"]
    );
    let smooth = talking(&game, &[("intelligence", "3"), ("perk.smooth_talker", "1")]);
    assert_eq!(smooth.screen(), ["Well?", "plain"]);
}

#[test]
fn the_rest_of_the_handler_runs_when_the_talk_ends() {
    let game = mod_with(
        r#"procedure First begin gsay_reply(1, "Hello."); gsay_option(1, "Bye.", Quit, 50); end"#,
        "",
    );
    let mut stage = talking(&game, &[]);
    assert_eq!(stage.said(), [""; 0]);
    assert_eq!(
        stage.refusal(Command::Choose { option: 2 }),
        "Choose from 1 to 1."
    );
    assert_eq!(stage.choose(1).said(), ["after"]);
    assert_eq!(stage.play.mode(), Mode::Map);
}

#[test]
fn a_mod_loses_a_reply_without_options_and_a_target_given_by_name() {
    let game = mod_with(
        r#"procedure Lost begin display_msg("ran"); gsay_reply(1, "Never shown."); end
        procedure First begin
            variable name := "Lost";
            gsay_option(1, "Wiped.", Quit, 50); gsay_reply(1, "Hello.");
            gsay_option(1, "One.", Lost, 50); gsay_option(1, "Two.", name, 50);
        end"#,
        "",
    );
    let stage = talking(&game, &[]);
    assert_eq!(stage.screen(), ["Hello.", "One.", "Two."]);
    assert_eq!(stage.clone().choose(1).said(), ["ran", "after"]);
    assert_eq!(stage.clone().choose(2).said(), ["after"]);
}

#[test]
fn a_first_node_with_no_options_gets_one_and_a_missing_message_reads_error() {
    let mut stage = talking(
        &mod_with("procedure First begin gsay_reply(1, 999); end", ""),
        &[],
    );
    assert_eq!(stage.screen(), ["Error", "[Done]"]);
    assert_eq!(stage.choose(1).said(), ["after"]);
}

#[test]
fn a_message_waits_in_the_middle_of_its_node() {
    let nodes = r#"procedure First begin
        gsay_message(1, "One.", 50); display_msg("between"); gsay_message(1, "Two.", 50);
    end"#;
    let mut stage = talking(&mod_with(nodes, ""), &[]);
    assert_eq!(stage.said(), [""; 0]);
    assert_eq!(stage.choose(1).said(), ["between"]);
    assert_eq!(stage.screen(), ["Two.", "[Done]"]);
    assert_eq!(stage.choose(1).said(), ["after"]);
}

#[test]
fn a_head_takes_its_mood_from_the_reaction_and_options_move_it() {
    let nodes = r#"#undef HEAD
        #define HEAD 3
        procedure start begin set_local_var(0, -10); end
        procedure First begin gsay_reply(1, "Hm."); gsay_option(1, "Kind.", First, 49); gsay_option(1, "Rude.", First, 51); end"#;
    let mut stage = talking(&mod_with(nodes, ""), &[]);
    let mut moods = vec![stage.play.conversation().unwrap().mood];
    moods.extend([1, 1, 1, 2].map(|option| stage.choose(option).play.conversation().unwrap().mood));
    assert_eq!(
        moods,
        [
            Mood::Bad,
            Mood::Neutral,
            Mood::Good,
            Mood::Good,
            Mood::Neutral
        ]
    );
}

#[test]
fn a_fault_in_a_node_ends_the_talk_and_not_the_game() {
    let nodes = r#"procedure Divide begin variable zero; display_msg("" + 1 / zero); end
        procedure First begin gsay_reply(1, "Hello."); gsay_option(1, "Go on.", Divide, 50); end"#;
    let mut stage = talking(&mod_with(nodes, ""), &[]);
    stage.choose(1);
    let fault = stage.events.iter().find_map(|event| match event {
        Event::Fault { script, text } => Some(format!("{script}|{text}")),
        _ => None,
    });
    let fault = fault.unwrap();
    assert!(
        ["npc|", "src/npc.ssl:3", "Divide", "zero"]
            .iter()
            .all(|part| fault.contains(part)),
        "{fault}"
    );
    assert_eq!(stage.play.mode(), Mode::Map);
}

#[test]
fn text_comes_in_the_code_page_of_its_language_and_else_from_english() {
    let script = format!(
        "#define HEAD -1\nprocedure First begin gsay_reply(1, 100); gsay_option(2, 100, First, 50); end\n{TALK}"
    );
    let shared = files(
        &[
            ("scripts/scripts.lst", "npc.int\nother.int"),
            ("src/npc.ssl", &script),
            ("text/english/dialog/other.msg", "{100}{}{Untranslated}"),
        ],
        "",
    );
    let translations: [(&str, &[u8]); 2] = [
        ("TEXT/Russian/DIALOG/NPC.MSG", b"{100}{npc1}{\xC4\xE0}"),
        ("text/polish/dialog/npc.msg", b"{100}{}{\xA3\xF3d\x9F}"),
    ];
    let open = |language: &str| {
        let project =
            Project::fallout_mod(shared.clone().with(Layer::memory("", translations)), "src");
        Game::open(Project {
            language: Some(language.into()),
            ..project
        })
    };
    let russian = talking(&open("Russian").unwrap(), &[]);
    assert_eq!(russian.screen(), ["Да", "Untranslated"]);
    assert_eq!(
        russian
            .play
            .conversation()
            .unwrap()
            .reply
            .as_ref()
            .unwrap()
            .speech
            .as_deref(),
        Some("npc1")
    );
    assert_eq!(talking(&open("polish").unwrap(), &[]).screen()[0], "Łódź");
    assert!(
        open("polsh")
            .err()
            .unwrap()
            .message
            .contains("did you mean `polish`")
    );
}

#[test]
fn a_stand_in_imports_zero() {
    let nodes =
        r#"import variable table; procedure First begin gsay_reply(1, "table " + table); end"#;
    assert_eq!(talking(&mod_with(nodes, ""), &[]).screen()[0], "table 0");
}

#[test]
fn a_script_can_move_the_mood_itself() {
    let nodes = r#"procedure First begin dialogue_reaction(1); gsay_reply(1, "Hm."); end"#;
    let stage = talking(&mod_with(nodes, ""), &[]);
    assert_eq!(stage.play.conversation().unwrap().mood, Mood::Bad);
}

#[test]
fn a_games_speaker_starts_from_its_reaction_and_answers_move_its_mood() {
    let script = r#"#include "wayworn.h"
        procedure Ask;
        procedure Sulk begin look_cross; call Ask; end
        procedure Ask begin
            Reply("Well?"); GOption("Please.", Ask, 1); BOption("Move.", Ask, 1); Option("Hm.", Sulk);
        end
        procedure talk_p_proc begin set_local_var(LVAR_REACTION, -20); Converse(Ask); end"#;
    let mut stage = talking(&game(&[("scripts/npc.ssl", script)]), &[]);
    let mut moods = vec![stage.play.conversation().unwrap().mood];
    moods.extend([1, 1, 2, 3].map(|option| stage.choose(option).play.conversation().unwrap().mood));
    assert_eq!(
        moods,
        [
            Mood::Bad,
            Mood::Neutral,
            Mood::Good,
            Mood::Neutral,
            Mood::Bad
        ]
    );
}

#[test]
fn a_games_procedures_can_come_in_any_order() {
    let script = "procedure start begin call Later; end
        procedure Later begin display_msg(\"found\"); end";
    let game = crate::stage::game(&[("scripts/early.ssl", script)]);
    let mut stage = crate::stage::Stage::new(&game, 0, &[]);
    stage.play.run_script(game.script_named("early").unwrap());
    assert_eq!(stage.said(), ["found"]);

    // A mod must go on compiling with sslc.
    let game = crate::stage::fallout_mod(&[("src/early.ssl", script)]);
    assert!(game.script(game.script_named("early").unwrap()).is_err());
}
