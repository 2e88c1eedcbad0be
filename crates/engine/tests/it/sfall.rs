//! sfall's functions, global scripts and hooks.

use crate::stage::{PLAYER, Stage};
use crate::trials::{BASICS, ROOM, critter, fallout_mod, in_a_game, in_a_mod, transcript};
use wayworn_engine::character::Skill;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Playthrough};

#[test]
#[rustfmt::skip]
fn characters_and_the_game() {
    in_a_game(&[
        ("set_pc_extra_stat(6, 9); see(get_critter_stat(you, 6)); see(get_pc_base_stat(6)); see(get_pc_extra_stat(6)); set_pc_base_stat(6, 2); set_pc_extra_stat(6, 1); see(get_critter_stat(you, 6));", "10 5 9 3"),
        ("set_critter_base_stat(rat, 0, 8); set_critter_extra_stat(rat, 0, -1); see(get_critter_stat(rat, 0)); see(get_critter_base_stat(rat, 0)); see(get_critter_extra_stat(rat, 0));", "7 8 -1"),
        ("set_critter_skill_points(you, 14, 6); set_critter_skill_points(you, 14, 4); see(get_critter_skill_points(you, 14)); see(has_skill(you, 14));", "4 29"),
        ("set_available_skill_points(4); see(get_available_skill_points); see(get_pc_stat(0)); set_perk_owed(2); see(get_perk_owed);", "4 4 2"),
        ("mod_kill_counter(3, 2); see(get_kill_counter(3)); see(metarule3(103, 3, 0, 0));", "2 2"),
        ("F1(\"add_trait\", 13); see(has_trait(2, you, 13)); remove_trait(13); see(has_trait(2, you, 13));", "1 0"),
        ("set_fake_perk(\"Wit\", 2, 0, \"\"); set_fake_trait(\"Odd\", 5, 0, \"\"); see(has_fake_perk(\"Wit\")); see(has_fake_trait(\"Odd\")); see(has_fake_trait(\"Wit\"));", "2 1 0"),
        ("party_add(rat); set_obj_visibility(rat, 1); see(len_array(party_member_list(0))); a := party_member_list(1); see(a[1] == rat);", "[joined] 1 1"),
        ("set_sfall_global(\"counter_\", 4); set_sfall_global(7, 1.5); // see(get_sfall_global_int(\"counter_\")); see(get_sfall_global_float(7)); see(get_sfall_global_int(8));", "4 1.50000 0"),
        ("set_sfall_global(\"short\", 4); see(\"on\");", "[warning set_sfall_global: the name \"short\" must be exactly 8 characters long] on"),
        ("see(get_year); game_time_advance(864000 * 160); see(get_year); a := get_uptime; // see(get_uptime - a);", "2241 2242 5000"),
        ("see(sfall_ver_major); see(sfall_ver_minor); see(sfall_ver_build); see(active_hand); see(F0(\"real_dude_obj\") == you); see(available_global_script_types);", "4 5 0 1 1 3"),
        ("see(get_game_mode); see(F0(\"dialog_obj\")); see(F0(\"loot_obj\")); start_gdialog(0, me, 4, -1, -1); see(get_game_mode); see(F0(\"dialog_obj\") == me); gdialog_set_barter_mod(15); see(gdialog_get_barter_mod);", "0 0 0 [talk_started] 4 1 15 [talk_ended]"),
        ("F0(\"exec_map_update_scripts\"); set_script(rope, SCRIPT_OTHER); set_global_var(5, 1);", "updated updated"),
        ("F0(\"signal_close_game\");", "[game_over]"),
        ("show_iface_tag(5); see(is_iface_tag_active(5)); hide_iface_tag(5); see(is_iface_tag_active(5));", "[tag true 5] 1 [tag false 5] 0"),
        ("tap_key(1); create_message_window(\"Hi\"); refresh_pc_art; F0(\"intface_redraw\");", "[key 1] [notice Hi] [redraw] [redraw]"),
        ("F0(\"inventory_redraw\"); F0(\"display_stats\"); F0(\"tile_refresh_display\"); F0(\"art_cache_clear\");", "[redraw] [redraw] [redraw] [redraw]"),
        ("F2(\"message_box\", \"Hi\", 1); F1(\"message_box\", \"Sure?\");", "[notice Hi] [fault message_box: a box that asks yes or no is not supported]"),
        ("register_hook(6);", "[warning register_hook: only a global script can have hooks]"),
        ("see(read_int(4));", "[fault `read_int` is not supported]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn objects_and_the_map() {
    in_a_game(&[
        ("set_self(rat); see(obj_name(self_obj)); see(obj_name(self_obj));", "rat man"),
        ("set_self(you); set_self(you); use_obj_on_obj(rope, rat); see(self_obj == you); set_self(0); see(obj_name(self_obj));", "used by wanderer 1 man"),
        ("set_self(rat); set_self(rat); set_local_var(0, local_var(0) + 1); see(local_var(0)); set_self(0); see(local_var(0));", "8 0"),
        ("see(get_script(rope)); set_script(rope, SCRIPT_OTHER); see(get_script(rope) == SCRIPT_OTHER); add_timer_event(rope, 1, 2); // remove_script(rope); see(get_script(rope));", "0 1 timer 2 0"),
        ("set_self(rat); F1(\"set_scr_name\", \"Nibbles\"); see(obj_name(rat));", "Nibbles"),
        ("a := critter_inven_obj(me, 1); see(get_weapon_ammo_pid(a) == ITEM_BOLT); see(get_weapon_ammo_count(a)); set_weapon_ammo_count(a, 2); set_weapon_ammo_pid(a, 9); see(get_weapon_ammo_count(a)); see(get_weapon_ammo_pid(a)); see(get_weapon_ammo_pid(rope));", "1 5 2 9 -1"),
        ("see(get_proto_data(ITEM_BOW, 44)); see(get_proto_data(ITEM_BOW, 96)); see(get_proto_data(ITEM_BOW, 116)); see(get_proto_data(CRITTER_RAT, 64));", "6 5 4 10"),
        ("set_proto_data(ITEM_BOW, 44, 9);", "[fault set_proto_data: only a mod can change its prototypes in play]"),
        ("see(F2(\"get_object_data\", rat, 4)); see(F2(\"get_object_data\", rope, 0x78)); F3(\"set_object_data\", rat, 0x58, 3); see(get_critter_stat(rat, 35)); obj_lock(door); see(F2(\"get_object_data\", door, 0x3C));", "792 -1 3 33554432"),
        ("F2(\"get_object_data\", rat, 0x10);", "[fault get_object_data: reading offset 0x10 of this object is not supported]"),
        ("see(obj_blocking_tile(992, 0, 0)); F2(\"set_flags\", rat, 0x800); see(F1(\"get_flags\", rat)); see(obj_blocking_tile(992, 0, 0) == rat); F2(\"set_flags\", rat, 0); see(obj_blocking_tile(992, 0, 0));", "0 2048 1 0"),
        ("see(F1(\"set_unique_id\", rat) == rat); see(F1(\"obj_is_openable\", chest)); see(F1(\"obj_is_openable\", rat)); see(F1(\"item_weight\", rope)); see(F1(\"get_current_inven_size\", rat));", "1 1 0 2 0"),
        ("see(obj_is_carrying_obj(me, obj_carrying_pid_obj(me, ITEM_BOLT))); see(obj_is_carrying_obj(me, rope)); F2(\"unwield_slot\", me, 1); see(F2(\"critter_inven_obj2\", me, 1));", "3 0 0"),
        ("see(len_array(list_as_array(0))); see(len_array(list_as_array(1))); see(len_array(list_as_array(2))); see(len_array(list_as_array(6)));", "3 1 2 0"),
        ("a := list_begin(1); see(list_next(a) == rope); see(list_next(a)); list_end(a); see(len_array(a));", "1 0 -1"),
        ("a := tile_get_objs(994, 0); see(a[0] == rope); see(len_array(F3(\"objects_in_radius\", 794, 2, 0))); see(len_array(sfall_func4(\"objects_in_radius\", 794, 2, 0, 1)));", "1 4 3"),
        ("see(obj_blocking_line(me, 787, 0) == rat); see(obj_blocking_line(me, 787, 3) == door); see(obj_blocking_line(me, 994, 0)); see(obj_blocking_tile(792, 0, 3));", "1 1 0 0"),
        ("a := path_find_to(me, 1194, 0); see(len_array(a)); see(a[0]); see(len_array(path_find_to(me, 788, 0)));", "2 2 0"),
        ("a := create_spatial(SCRIPT_OTHER, 1192, 0, 1); see(F1(\"spatial_radius\", a)); animate_move_obj_to_tile(rat, 992, 0); //", "1 tripped"),
        ("reg_anim_turn_towards(rat, 992, 0); reg_anim_change_fid(rat, 0x01000005, 0); reg_anim_light(rat, 3, 0); // see(has_trait(1, rat, 10)); see(obj_art_fid(rat) bwand 0xFFF); see(F2(\"get_object_data\", rat, 0x6C));", "2 5 3"),
        ("reg_anim_animate_and_hide(rat, 11, 0); reg_anim_destroy(rope); see(rope > 0); // see(has_trait(1, rat, 666)); see(rope);", "1 [play 11] 0 0"),
    ]);
}

#[test]
#[rustfmt::skip]
fn prototypes_settings_and_files() {
    let files = [
        ("mods/Own.ini", "[Main]\r\nSpeed = 0x10 ; hex\r\nname=\"Ann\"\rlow=-3x\r\n[Other]\r\n"),
        ("ddraw.ini", "[Misc]\nExtraGameMsgFileList=first,extra:5"),
        ("text/english/game/extra.msg", "{1}{}{More}"),
        ("text/english/game/misc.msg", "{2}{}{Misc}"),
        ("notes.txt", "ABCD"),
    ];
    in_a_mod(&files, &[
        ("see(get_proto_data(1, 120)); see(get_proto_data(1, 36)); see(get_proto_data(1, 128)); set_proto_data(1, 116, 8); see(F1(\"item_weight\", create_object_sid(1, 0, 0, -1)));", "12 99 81 8"),
        ("see(get_proto_data(1, 116)); see(get_proto_data(2, 96)); see(get_proto_data(1, 96));", "3 0 [warning get_proto_data: prototype 1 has no field at 96] 0"),
        ("set_proto_data(0x01000003, 388, 2); see(proto_data(0x01000003, 11)); see(metarule(50, me));", "2 1"),
        ("a := metarule2_explosions(6, 51, 0); see(a[0]); metarule2_explosions(8, 1, 2); a := metarule2_explosions(6, 85, 0); see(a[1]); F3(\"item_make_explosive\", 7, 8, 9); a := metarule2_explosions(6, 7, 0); see(a[1]);", "30 2 9"),
        (r#"see(get_ini_setting("mods\\own.ini|main|speed")); see(get_ini_setting("mods/own.ini|Main|low")); see(get_ini_string("mods\\own.ini|main|NAME")); see(get_ini_setting("none.ini|a|b"));"#, "16 -3 Ann -1"),
        (r#"F2("set_ini_setting", "MODS\\own.ini|Main|speed", 4); see(get_ini_setting("mods/own.ini|main|Speed")); a := F2("get_ini_section", "mods\\own.ini", "main"); see(a["Speed"]); see(len_array(a));"#, "4 4 3"),
        (r#"a := F1("get_ini_sections", "mods\\own.ini"); see(a[1]); a := F2("get_ini_config", "mods\\own.ini", 0); see(F2("get_ini_config", "none.ini", 0)); // b := a["Main"]; see(b["name"]);"#, "Other 0 Ann"),
        (r#"see(get_ini_setting("..\\..\\outside.ini|a|b")); see(fs_copy("x", "..\\outside")); see(get_ini_setting("a|b"));"#, "-1 -1 [warning get_ini_setting: write \"a|b\" as \"file|section|key\"] 0"),
        (r#"see(get_ini_setting("ddraw.ini|Misc|UseFileSystemOverride")); see(get_ini_setting("ddraw.ini|Misc|DamageFormula"));"#, "1 0"),
        (r#"see(message_str_game(3, 2)); see(message_str_game(0x2005, 1)); a := F1("add_extra_msg_file", "Extra.msg"); see(a); see(message_str_game(a, 1)); see(F1("add_extra_msg_file", "none.msg"));"#, "Misc More 12288 More -2"),
        (r#"a := fs_copy("n", "notes.txt"); see(fs_size(a)); see(fs_read_short(a)); fs_write_byte(a, 1); fs_seek(a, 2); see(fs_read_byte(a)); see(fs_pos(a)); b := fs_copy("m", "notes.txt"); fs_seek(b, 2); see(fs_read_byte(b));"#, "4 16706 1 3 67"),
        (r#"a := fs_create("f", 15); fs_write_int(a, -2); fs_write_float(a, 1.5); fs_write_short(a, -3); fs_write_bstring(a, "A"); fs_write_string(a, "B"); fs_write_int(a, 1); see(fs_pos(a)); fs_seek(a, 0); see(fs_read_int(a)); see(fs_read_float(a)); see(fs_read_short(a)); see(fs_read_short(a));"#, "13 -2 1.50000 -3 16706"),
        (r#"a := fs_create("F", 1); see(fs_find("f") == a); see(fs_create("f", 1)); fs_resize(a, 9); see(fs_size(a)); fs_delete(a); see(fs_find("f"));"#, "1 -1 9 -1"),
        ("see(art_exists(0x01000000)); see(art_exists(0x01010000)); a := F1(\"art_frame_data\", 0x01000000); see(a[0]); see(a[1]); see(F1(\"art_frame_data\", \"none.frm\"));", "1 0 3 2 -1"),
    ]);
}

fn with_globals(scripts: &[(&str, &str)]) -> Stage {
    let talker =
        "procedure Hi begin Reply(\"Hi\"); end procedure talk_p_proc begin Converse(Hi); end";
    let place = [
        ("maps/here.hex", ROOM),
        ("scripts/tester.ssl", talker),
        ("scripts/other.ssl", "procedure start begin end"),
    ];
    Stage::on_map(&[&BASICS[..], &place, scripts].concat())
}

const COUNTER: &str = r#"
    export variable runs := 0;
    procedure start begin
        if game_loaded then begin
            display_msg("loaded " + runs + " " + get_sfall_global_int(1) + " " + get_proto_data(1, 120));
            set_global_script_repeat(60);
            sfall_func2("add_g_timer_event", 15, 1);
            sfall_func2("add_g_timer_event", 16, 2);
            sfall_func1("remove_timer_event", 2);
        end else begin
            runs += 1;
            set_sfall_global(1, runs);
        end
    end
    procedure timed_event_p_proc begin display_msg("timer " + fixed_param); end
    procedure map_enter_p_proc begin display_msg("enter " + runs); end
    procedure map_exit_p_proc begin display_msg("exit"); end"#;

#[test]
fn a_global_script_repeats_and_travels_with_the_party() {
    let counter = COUNTER.replace(" + \" \" + get_proto_data(1, 120)", "");
    let mut stage = with_globals(&[("scripts/gl_count.ssl", &counter)]);
    assert_eq!(transcript(&mut stage), "loaded 0 0 [enter here] enter 0");
    stage.act(Command::Wait { ticks: Ticks(10) });
    stage.play.begin(stage.play.game().map_named("there").ok());
    stage.act(Command::Wait { ticks: Ticks(20) });
    stage.play = Playthrough::load(stage.play.game(), &stage.play.save().unwrap()).unwrap();
    stage.play.begin(stage.play.game().map_named("here").ok());
    assert_eq!(
        transcript(&mut stage),
        "exit [enter there] enter 1 timer 1 exit [enter here] enter 3"
    );
}

#[test]
fn a_reload_restarts_global_scripts_and_keeps_only_sfall_globals() {
    let editor = "procedure start begin set_proto_data(1, 120, get_proto_data(1, 120) + 1); end";
    let files = [("src/gl_count.ssl", COUNTER), ("src/gl_a.ssl", editor)];
    let mut stage = Stage::new(&fallout_mod(vec![], |_| {}, &files), 1, &[]).begun_on("here");
    stage.act(Command::Wait { ticks: Ticks(20) });
    assert_eq!(transcript(&mut stage), "[enter here] loaded 0 0 13 timer 1");
    stage.play = Playthrough::load(stage.play.game(), &stage.play.save().unwrap()).unwrap();
    assert_eq!(transcript(&mut stage), "loaded 0 2 13");
}

/// What happens when `act` is done with `body` as a hook's procedure.
fn hooked(hook: i32, body: &str, act: impl FnOnce(&mut Stage)) -> String {
    let script = format!(
        "#define arg(n) sfall_func1(\"get_sfall_arg_at\", n)\n\
         procedure hook begin {body} end procedure start begin register_hook_proc({hook}, hook); end"
    );
    let mut stage = with_globals(&[("scripts/gl_hook.ssl", &script)]);
    stage.play.set("item.tonic", "1").unwrap();
    stage.said();
    act(&mut stage);
    transcript(&mut stage)
}

#[test]
#[rustfmt::skip]
fn hooks_hear_of_what_the_player_does_and_can_overrule_it() {
    let tonic = |stage: &Stage| stage.play.objects().inside(PLAYER).next().unwrap().0;
    let used_up = |stage: &mut Stage, command| assert_eq!(stage.act(command).play.objects().inside(PLAYER).count(), 0);
    let named = "display_msg(obj_name(arg(0)) + \",\" + obj_name(arg(1))); set_sfall_return(1);";
    assert_eq!(hooked(18, named, |s| used_up(s, Command::Use { object: tonic(s) })), "wanderer,tonic");
    assert_eq!(hooked(8, named, |s| used_up(s, Command::UseItemOn { item: tonic(s), target: s.find("rat") })), "rat,wanderer");
    let pick = |s: &mut Stage| _ = s.act(Command::UseSkill { skill: Skill::Science, target: s.find("rat") });
    assert_eq!(hooked(21, named, pick), "wanderer,rat");
    assert_eq!(hooked(35, "display_msg(\"\" + arg(2)); set_sfall_return(-1);", pick), "12");
    assert_eq!(hooked(34, "set_sfall_return(\"Fine.\");", |s| _ = s.act(Command::Examine { object: s.find("rope") })), "Fine.");
    assert_eq!(hooked(24, "display_msg(\"\" + arg(0)); set_sfall_return(0);", |s| _ = s.refusal(Command::Drop { item: tonic(s), count: None })), "6");
    let talk = |s: &mut Stage| _ = s.act(Command::Talk { to: s.find("tester") });
    assert_eq!(hooked(31, "display_msg(arg(1) + \">\" + get_game_mode);", talk), "[talk_started] [reply] 0>4");
    assert_eq!(hooked(40, "display_msg(\"\" + arg(0)); set_sfall_return(-1);", talk), "11");
    assert_eq!(hooked(41, "display_msg(\"\" + arg(3));", talk), "[talk_started] [reply] 1");
    let turns = hooked(27, "if arg(1) == dude_obj then display_msg(\"turn\" + arg(0));", |s| _ = s.act(Command::Attack { target: s.find("rat") }).act(Command::EndTurn));
    assert!(turns.find("turn1").unwrap() < turns.find("turn0").unwrap(), "{turns}");
}

#[test]
#[rustfmt::skip]
fn hooks_hear_of_what_scripts_do_and_run_in_sfalls_order() {
    let files = [
        ("src/gl_a.ssl", r#"
            procedure add begin set_sfall_return(get_sfall_arg + get_sfall_arg); display_msg("a"); end
            procedure blind begin set_sfall_return(0); end
            procedure start begin register_hook_proc(29, add); register_hook_proc(23, blind); register_hook_proc(25, blind); end"#),
        ("src/gl_b.ssl", r#"
            procedure double begin
                variable all := get_sfall_args;
                set_sfall_arg(1, all[1] * 2); set_global_var(9, 9); display_msg("b");
            end
            procedure start begin register_hook_proc(29, double); end"#),
        ("src/gl_c.ssl", r#"procedure last begin display_msg("c"); register_hook_proc(29, 0); end
            procedure start begin register_hook_proc_spec(29, last); end"#),
        ("src/hs_ondeath.ssl", r#"procedure start begin if not init_hook then display_msg("dead " + tile_num(get_sfall_arg)); end"#),
    ];
    in_a_mod(&files, &[
        ("set_global_var(1, 10); see(global_var(1)); see(global_var(9)); set_global_var(1, 0);", "b a c 21 9 b a"),
        ("see(obj_can_see_obj(me, you)); wield_obj_critter(me, create_object_sid(1, 0, 0, -1)); see(critter_inven_obj(me, 1));", "0 0"),
        ("kill_critter(create_object_sid(0x01000003, 20110, 0, -1), 0);", "[died] dead 20110"),
    ]);
}

#[test]
fn a_hook_that_never_comes_says_so() {
    let files = [(
        "src/gl_a.ssl",
        "procedure start begin register_hook(19); end",
    )];
    let mut stage =
        Stage::new(&fallout_mod(vec![critter(5)], |_| {}, &files), 1, &[]).begun_on("here");
    assert_eq!(
        transcript(&mut stage),
        "[enter here] [warning register_hook: hook 19 is not supported]"
    );
}

#[test]
fn the_type_of_a_global_script_says_where_it_repeats() {
    let script = |kind| {
        format!(
            "procedure start begin if game_loaded then begin set_global_script_type({kind}); set_global_script_repeat(1); end \
         else display_msg(\"{kind}\"); end"
        )
    };
    let scripts = [0, 1, 2].map(script);
    let mut stage = with_globals(&[
        ("scripts/gl_0.ssl", &scripts[0]),
        ("scripts/gl_1.ssl", &scripts[1]),
        ("scripts/gl_2.ssl", &scripts[2]),
    ]);
    assert_eq!(
        stage.act(Command::Wait { ticks: Ticks(1) }).said(),
        ["0", "1"]
    );
    let to = stage.find("tester");
    assert_eq!(stage.act(Command::Talk { to }).said(), ["1"]);
}

#[test]
fn a_script_sets_how_fast_wounds_mend_in_each_place() {
    let healed = |function: &str| {
        let script = format!("procedure start begin sfall_func1(\"{function}\", 30); end");
        let mut stage = with_globals(&[("scripts/gl_a.ssl", &script)]);
        stage.play.set("hit_points", "1").unwrap();
        stage
            .act(Command::Rest { hours: 3 })
            .play
            .critter(PLAYER)
            .unwrap()
            .hit_points
            - 1
    };
    assert_eq!(
        ["set_rest_heal_time", "set_worldmap_heal_time"].map(healed),
        [6, 1]
    );
}
