//! A fight's script events, and the functions that steer it.

use super::{field, plain};
use crate::stage::{PLAYER, Stage, fallout_mod};
use wayworn_engine::character::Stat;
use wayworn_engine::combat::{Aim, Outcome, Report};
use wayworn_engine::{Command, Event, Mode};

const SURE: &str = "hit_points = 900\nskills = { unarmed = 200 }";

fn with_guard(script: &str) -> Stage {
    field(
        &plain("@g..................."),
        SURE,
        &[("scripts/guard.ssl", script)],
    )
}

/// What `statements` print at the start of the guard's first turn, after the player's blow.
fn on_its_turn(statements: &str) -> (Stage, Vec<String>) {
    let mut stage = with_guard(&format!(
        "procedure combat_p_proc begin if fixed_param == 4 then begin {statements} end end"
    ));
    let said = stage.attack("guard").act(Command::EndTurn).clone().said();
    (stage, said)
}

#[test]
fn events_come_in_fallouts_order() {
    let victim = r#"
        procedure combat_p_proc begin display_msg("rat " + fixed_param); script_overrides; end
        procedure damage_p_proc begin display_msg("hurt by " + obj_name(source_obj)); end
        procedure destroy_p_proc begin display_msg("killed by " + obj_name(source_obj)); end"#;
    let killer = r#"
        procedure talk_p_proc begin
            variable beside := tile_num_in_direction(tile_num(self_obj), 1, 1);
            attack_complex(tile_contains_pid_obj(beside, 0, CRITTER_RAT), 0, 1, 500, 99, 99, 0, 0);
            display_msg("asked " + combat_is_initialized);
        end
        procedure combat_p_proc begin
            display_msg("guard " + fixed_param + " " + obj_name(target_obj) + " " + combat_is_initialized);
        end"#;
    let bystander = r#"
        procedure combat_p_proc begin display_msg("post " + fixed_param); end
        procedure map_update_p_proc begin display_msg("update " + combat_is_initialized); end"#;
    let scripts = [
        ("scripts/rat.ssl", victim),
        ("scripts/guard.ssl", killer),
        ("scripts/post.ssl", bystander),
    ];
    let mut stage = field("p@gr", "", &scripts);
    stage.said();
    let said = stage
        .act(Command::Talk {
            to: stage.the("guard"),
        })
        .said();
    let expected = [
        "asked 0",
        "update 0",
        "post 5",
        "guard 4 guard 1",
        "hurt by guard",
        "killed by guard",
        "guard 2 rat 1",
        "update 0",
    ];
    assert_eq!(said, expected);
}

#[test]
fn timers_fire_in_a_fight_but_heartbeats_and_animations_wait() {
    let mut stage = with_guard(
        r#"
        procedure start begin add_timer_event(self_obj, seconds(4), 0); end
        procedure timed_event_p_proc begin
            animate_move_obj_to_tile(self_obj, tile_num(self_obj) - 4, 0);
            display_msg("timer, busy " + anim_busy(self_obj));
        end
        procedure critter_p_proc begin display_msg("beat"); end"#,
    );
    assert_eq!(
        stage.attack("guard").act(Command::EndTurn).said(),
        ["timer, busy 0"]
    );
}

#[test]
fn reg_anim_combat_check_lets_animations_be_queued() {
    let walk = "reg_anim_combat_check(0); reg_anim_animate(self_obj, 1, 0); display_msg(\"\" + anim_busy(self_obj));";
    assert_eq!(on_its_turn(walk).1, ["1"]);
}

#[test]
fn script_overrides_takes_the_turn_away() {
    let (stage, _) = on_its_turn("script_overrides;");
    assert!(stage.blows().iter().all(|blow| blow.0 == PLAYER));
}

#[test]
fn a_player_whose_script_takes_every_turn_is_not_stuck() {
    let script = (
        "scripts/hero.ssl",
        "procedure combat_p_proc begin script_overrides; end",
    );
    let mut stage = field("@g", "hit_points = 900\nscript = 'hero'", &[script]);
    assert_eq!(stage.attack("guard").outcome(), Some(Outcome::Stalemate));
}

#[test]
fn fights_that_start_each_other_for_ever_are_stopped() {
    let stage = with_guard(
        "procedure map_update_p_proc begin attack_player; end
        procedure combat_p_proc begin terminate_combat; end",
    );
    assert!(matches!(stage.events.last(), Some(Event::Fault { .. })));
    assert_eq!(stage.play.mode(), Mode::Map);
}

#[test]
fn terminate_combat_and_critter_stop_attacking_make_peace() {
    for (statement, outcome) in [
        ("terminate_combat;", Outcome::CalledOff),
        ("critter_stop_attacking(self_obj);", Outcome::Decided),
    ] {
        let (mut stage, _) = on_its_turn(statement);
        assert_eq!((stage.outcome(), stage.blows().len()), (Some(outcome), 1));
        assert_eq!(stage.linger().play.mode(), Mode::Map);
    }
}

#[test]
fn a_script_can_make_its_critter_flee() {
    let (mut stage, said) = on_its_turn(
        r#"display_msg("" + critter_is_fleeing(self_obj));
        critter_set_flee_state(self_obj, 1);
        display_msg("" + critter_is_fleeing(self_obj));"#,
    );
    assert_eq!(said, ["0", "1"]);
    assert_eq!(stage.play.distance(PLAYER, stage.the("guard")), Some(8));
    assert!(stage.fight_on(Command::EndTurn).logged("Guard gets away."));
}

#[test]
fn a_conversation_can_end_in_a_fight_and_a_fight_in_a_conversation() {
    let mut stage = with_guard(
        r#"
        procedure Taunt begin Reply("Well?"); Option("Draw.", Node998); end
        procedure talk_p_proc begin Converse(Taunt); end
        procedure damage_p_proc begin terminate_combat; dialogue_system_enter; end"#,
    );
    stage
        .act(Command::Talk {
            to: stage.the("guard"),
        })
        .act(Command::Choose { option: 1 });
    assert_eq!(stage.turns(), ["guard", "wanderer"]);
    assert_eq!(stage.attack("guard").play.mode(), Mode::Talking);
    assert_eq!(stage.outcome(), Some(Outcome::CalledOff));
}

#[test]
fn a_bystander_joins_when_its_script_attacks() {
    let script = "procedure combat_p_proc begin if fixed_param == 5 then attack_player; end";
    let mut stage = field("p@.g", SURE, &[("scripts/guard.ssl", script)]);
    stage.attack("post").act(Command::EndTurn);
    assert!(
        stage
            .blows()
            .contains(&(stage.the("guard"), PLAYER, "club"))
    );
}

#[test]
fn a_rigged_attack_knocks_out_and_the_map_can_end_the_fight_there() {
    let guard = "procedure talk_p_proc begin set_team(self_obj, 7); attack_complex(dude_obj, 0, 1, 500, 1, 1, 1, 1); end";
    let map = r#"procedure combat_p_proc begin display_msg("team " + fixed_param); script_overrides; end"#;
    let mut stage = field(
        "@g",
        "",
        &[("scripts/guard.ssl", guard), ("scripts/here.ssl", map)],
    );
    stage.act(Command::Talk {
        to: stage.the("guard"),
    });
    assert!(stage.logged("You are knocked out.") && stage.logged("You get up."));
    assert_eq!(stage.outcome(), Some(Outcome::CalledOff));
    assert_eq!(stage.play.stat(PLAYER, Stat::HitPoints), 29);
    assert_eq!(stage.said(), ["team 7"]);
}

#[test]
fn sfall_reads_and_sets_a_fighters_state() {
    let (stage, said) = on_its_turn(
        r#"display_msg(obj_name(get_last_attacker(self_obj)) + " " + obj_name(get_last_target(dude_obj)));
        display_msg(get_last_target(self_obj) + " " + get_attack_type + " " + sfall_func0("attack_is_aimed"));
        set_critter_current_ap(self_obj, get_critter_current_ap(self_obj) - 4);
        sfall_func1("set_combat_free_move", 2);
        display_msg(get_critter_current_ap(self_obj) + " " + sfall_func0("get_combat_free_move"));"#,
    );
    assert_eq!(said, ["wanderer guard", "0 4 0", "3 2"]);
    assert_eq!(stage.blows().len(), 2);
}

#[test]
fn sfall_changes_the_rules() {
    let chances = |statements: &str| {
        let mut stage = with_guard(&format!("procedure start begin {statements} end"));
        stage.attack("guard").act(Command::EndTurn);
        let chances = stage.reports().filter_map(|report| match report {
            Report::Attacked { chance, .. } => Some(*chance),
            _ => None,
        });
        chances.take(2).collect::<Vec<_>>()
    };
    assert_eq!(chances(""), [95, 51]);
    assert_eq!(
        chances("set_unspent_ap_bonus(get_unspent_ap_bonus * 3);"),
        [95, 43]
    );
    assert_eq!(chances("set_base_hit_chance_mod(100, 10);"), [100, 61]);
    assert_eq!(
        chances("set_critter_hit_chance_mod(self_obj, 60, 20);"),
        [95, 60]
    );

    let mut stage = with_guard(
        r#"procedure start begin
            block_combat(1);
            set_inven_ap_cost(sfall_func0("get_inven_ap_cost") + 3);
        end"#,
    );
    assert_eq!(stage.play.pack_cost(PLAYER), 5);
    let target = stage.the("guard");
    assert_eq!(
        stage.refusal(Command::AttackPart {
            target,
            aim: Aim::Leg
        }),
        "You cannot fight here."
    );
}

/// A stand-in critter with a stand-in weapon, in a mod that has no base game.
fn in_a_mod(packet: i32, script: &str) -> Stage {
    let source = format!(
        "procedure start begin end
        procedure map_enter_p_proc begin
            variable weapon := create_object_sid(8, 0, 0, -1);
            add_obj_to_inven(self_obj, weapon);
            wield_obj_critter(self_obj, weapon);
            critter_add_trait(self_obj, 1, 5, {packet});
        end
        {script}"
    );
    let game = fallout_mod(&[
        ("scripts/scripts.lst", "none.int\nthug.int"),
        ("src/thug.ssl", &source),
        (
            "data/ai.txt",
            "\u{feff}[Timid]\r\nMIN_HP = 25\r\nchem_use=Anytime\r\npacket_num=3\r\n",
        ),
    ]);
    let mut stage = Stage::new(
        &game,
        1,
        &[("max_hit_points", "500"), ("skill.unarmed", "200")],
    );
    let to = stage.play.add_stand_in(game.script_named("thug").unwrap());
    stage.act(Command::Talk { to });
    stage
}

const PICKS_A_FIGHT: &str = r#"procedure talk_p_proc begin
    display_msg("" + metarule3(109, self_obj, 0, 0));
    attack_complex(dude_obj, 0, 1, 0, 0, 30000, 0, 0);
end"#;

#[test]
fn stand_ins_fight_to_the_end() {
    let mut stage = in_a_mod(0, PICKS_A_FIGHT);
    assert_eq!(stage.blows()[0].2, "[item 8]");
    assert_eq!(stage.fight_on(Command::Auto).play.progress().experience, 50);
    assert_eq!(stage.said(), ["0"]);
}

#[test]
fn a_mods_ai_file_says_when_to_run() {
    let mut stage = in_a_mod(3, PICKS_A_FIGHT);
    assert!(
        stage
            .act(Command::Auto)
            .act(Command::Auto)
            .logged("Thug turns to run.")
    );
    assert_eq!(stage.said(), ["4"]);
}

#[test]
fn a_mod_drops_an_attack_that_is_ordered_in_conversation() {
    let script = "procedure talk_p_proc begin
        start_gdialog(1, self_obj, 4, -1, -1);
        attack_complex(dude_obj, 0, 1, 0, 0, 30000, 0, 0);
        end_dialogue;
    end";
    assert_eq!(in_a_mod(0, script).play.mode(), Mode::Map);
}

#[test]
fn combat_data_tells_of_the_latest_attack() {
    let guard = "procedure talk_p_proc begin attack_complex(dude_obj, 0, 1, 500, 4, 4, 2, 2); end";
    let hero = r#"procedure damage_p_proc begin
        variable data := sfall_func0("combat_data"), offset;
        foreach offset in [0x00, 0x08, 0x20] display_msg(obj_name(sfall_func2("get_object_data", data, offset)));
        foreach offset in [0x2C, 0x30] display_msg("" + sfall_func2("get_object_data", data, offset));
        terminate_combat;
    end"#;
    let scripts = [("scripts/guard.ssl", guard), ("scripts/hero.ssl", hero)];
    let mut stage = field("@g", "script = 'hero'", &scripts);
    let said = stage
        .act(Command::Talk {
            to: stage.the("guard"),
        })
        .said();
    assert_eq!(said, ["guard", "club", "wanderer", "4", "2"]);
}
