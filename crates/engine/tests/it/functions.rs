//! The effect of each of Fallout's script functions.

use crate::trials::{in_a_game, in_a_mod};

#[test]
#[rustfmt::skip]
fn variables_time_and_the_occasion() {
    in_a_game(&[
        ("set_global_var(3, 8); see(global_var(3)); see(global_var(70)); see(global_var(-1));", "8 0 -1"),
        ("set_local_var(2, 5); set_map_var(1, 6); // see(local_var(2)); see(map_var(1));", "5 6"),
        ("set_global_var(1, \"x\");", "[fault set_global_var: this kind of variable holds whole numbers, and cannot keep a string]"),
        ("see(source_obj == you); see(target_obj == me); see(script_action); see(fixed_param); see(action_being_used);", "1 1 21 0 -1"),
        ("debug_msg(\"aside\"); float_msg(me, \"Hey\", 0); see(random(4, 4));", "aside [float Hey] 4"),
        ("display_msg(5);", "[fault display_msg: argument 1 must be a string, but is the number 5]"),
        ("see(game_time); see(game_time_in_seconds); see(game_time_hour); see(game_ticks(3));", "302400 30240 824 30"),
        ("see(get_month); see(get_day); game_time_advance(864000 * 7); see(get_month); see(get_day);", "7 25 8 1"),
        ("see(days_since_visited); see(metarule(14, 0)); see(metarule(22, 0)); see(cur_map_index == MAP_HERE);", "-1 1 0 1"),
        ("add_timer_event(rat, 9, 1); add_timer_event(rat, 5, 2); add_timer_event(rat, 9, 3); //", "timer 2 timer 1 timer 3"),
        ("add_timer_event(rat, 9, 1); game_time_advance(9); see(\"after\");", "timer 1 after"),
        ("add_timer_event(rat, 9, 1); rm_timer_event(rat); // see(\"quiet\");", "quiet"),
        ("add_timer_event(rat, 9, 1); add_timer_event(rat, 9, 2); metarule3(100, rat, 1, 0); //", "timer 2"),
        ("see(difficulty_level); see(combat_difficulty); see(running_burning_guy); see(metarule(47, 0)); see(metarule(48, 0));", "1 1 1 0 3"),
        ("see(metarule(53, 0)); metarule(52, 500); see(metarule(53, 0));", "250 500"),
        ("metarule(77, 0);", "[fault metarule: rule 77 is not supported]"),
        ("make_daytime;", "[fault `make_daytime` is not supported]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn tiles_and_maps() {
    in_a_game(&[
        ("see(tile_num(me)); see(elevation(me)); see(tile_distance(796, 792)); see(tile_distance_objs(me, rat)); see(tile_distance_objs(me, 0));", "794 0 4 2 9999"),
        ("see(tile_num_in_direction(794, 2, 2)); see(rotation_to_tile(794, 1194)); see(tile_num_in_direction(794, 2, 0));", "1194 2 -1"),
        ("see(tile_in_tile_rect(796, 0, 0, 1190, 994)); see(tile_in_tile_rect(796, 0, 0, 1190, 1394));", "1 0"),
        ("see(tile_contains_pid_obj(994, 0, ITEM_ROPE) == rope); see(tile_contains_obj_pid(993, 0, ITEM_ROPE));", "1 0"),
        ("see(metarule3(106, 792, 0, 0) == rat); see(metarule3(106, 792, 0, rat));", "1 0"),
        ("see(tile_is_visible(994)); see(tile_is_visible(30000)); see(obj_on_screen(rat));", "1 0 1"),
        ("see(obj_can_see_obj(me, you)); see(obj_can_see_obj(rat, chest)); obj_open(door); see(obj_can_see_obj(rat, chest));", "1 0 [play 0] 1"),
        ("see(obj_can_hear_obj(rat, chest)); move_to(rat, 30000, 0); see(obj_can_hear_obj(me, rat));", "1 0"),
        ("override_map_start(193, 4, 0, 1); see(tile_num(you)); see(has_trait(1, you, 10));", "993 1"),
        ("set_map_start(193, 4, 0, 1); see(tile_num(you)); load_map(\"here\", 0); // see(tile_num(you));", "[centre 993] 796 993"),
        ("set_light_level(50); see(get_light_level);", "32768"),
        ("load_map(MAP_THERE, 0); see(\"first\");", "first [enter there]"),
        ("set_exit_grids(0, MAP_HERE, 0, 993, 0); see(tile_num(you)); animate_move_obj_to_tile(you, 1190, 1); // see(tile_num(you));", "796 993"),
        ("explosion(792, 0, 1); see(\"first\");", "first [explosion] [hurt] [hurt]"),
        ("endgame_slideshow;", "[game_over]"),
        ("endgame_movie;", "[game_over]"),
        ("metarule(13, 0);", "[game_over]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn objects() {
    in_a_game(&[
        ("see(obj_name(rat)); see(obj_type(rat)); see(obj_type(door)); see(obj_pid(rope) == ITEM_ROPE); see(obj_pid(0));", "rat 1 2 1 -1"),
        ("see(obj_item_subtype(critter_inven_obj(me, 1))); see(obj_item_subtype(chest)); see(obj_item_subtype(rope)); see(obj_item_subtype(rat));", "3 1 5 -1"),
        ("see(proto_data(ITEM_ROPE, 1)); see(proto_data(ITEM_ROPE, 2)); see(proto_data(ITEM_ROPE, 13)); see(proto_data(ITEM_ROPE, 14)); see(proto_data(ITEM_COAT, 9)); see(proto_data(ITEM_BOW, 555));", "rope Frayed. 2 30 0 9"),
        ("a := create_object_sid(CRITTER_RAT, 993, 0, SCRIPT_OTHER); see(tile_num(a)); add_timer_event(a, 1, 4); //", "993 timer 4"),
        ("see(create_object_sid(0, 993, 0, -1)); see(create_object_sid(12345, 993, 0, -1));", "0 0"),
        ("a := rat; destroy_object(a); see(obj_pid(a)); destroy_object(me); see(\"never\");", "-1"),
        ("move_to(rat, 796, 0); see(tile_num(rat)); critter_attempt_placement(me, 796, 0); see(tile_distance_objs(me, you));", "796 1"),
        ("set_obj_visibility(rat, 1); see(has_trait(1, rat, 666)); see(obj_can_see_obj(me, rat)); set_obj_visibility(rat, 0); see(has_trait(1, rat, 666));", "0 0 1"),
        ("obj_set_light_level(rope, 50, 4); see(F2(\"get_object_data\", rope, 0x6C)); see(F2(\"get_object_data\", rope, 0x70));", "4 32768"),
        ("obj_lock(door); obj_open(door); see(obj_is_locked(door)); see(obj_is_open(door)); obj_unlock(door); obj_open(door); see(obj_is_open(door)); obj_close(door); see(obj_is_open(door));", "1 0 [play 0] 1 [reverse 0] 0"),
        ("jam_lock(door); see(F1(\"lock_is_jammed\", door)); F1(\"unjam_lock\", door); see(F1(\"lock_is_jammed\", door));", "1 0"),
        ("use_obj(door); see(obj_is_open(door));", "[play 0] 1"),
        ("use_obj_on_obj(rope, rat);", "used by man"),
        ("metarule3(107, rat, 9, 0); see(obj_art_fid(rat) bwand 0xFFF); see(art_anim(0x01300009));", "9 48"),
        ("see(metarule(49, critter_inven_obj(me, 1))); see(metarule(50, me)); see(metarule(50, rat)); see(metarule(51, rat)); see(metarule(51, rope));", "2 1 0 0 -1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn inventories() {
    in_a_game(&[
        ("see(obj_is_carrying_obj_pid(me, ITEM_BOLT)); see(obj_name(obj_carrying_pid_obj(me, ITEM_COAT))); see(obj_carrying_pid_obj(me, ITEM_ROPE));", "3 coat 0"),
        ("see(critter_inven_obj(me, -2)); see(obj_name(critter_inven_obj(me, 1))); see(critter_inven_obj(me, 0)); see(obj_name(inven_cmds(chest, 13, 0)));", "4 bow 0 tonic"),
        ("add_obj_to_inven(you, rope); see(tile_num(rope)); see(has_trait(1, you, 669));", "-1 2"),
        ("add_mult_objs_to_inven(me, create_object_sid(ITEM_BOLT, 0, 0, -1), 4); see(obj_is_carrying_obj_pid(me, ITEM_BOLT));", "7"),
        ("a := obj_carrying_pid_obj(me, ITEM_BOLT); rm_obj_from_inven(me, a); add_obj_to_inven(you, a); see(obj_is_carrying_obj_pid(me, ITEM_BOLT)); see(obj_is_carrying_obj_pid(you, ITEM_BOLT));", "2 1"),
        ("see(rm_mult_objs_from_inven(me, obj_carrying_pid_obj(me, ITEM_BOLT), 9)); see(obj_is_carrying_obj_pid(me, ITEM_BOLT));", "3 0"),
        ("see(destroy_mult_objs(obj_carrying_pid_obj(me, ITEM_BOLT), 2)); see(obj_is_carrying_obj_pid(me, ITEM_BOLT));", "2 1"),
        ("move_obj_inven_to_obj(me, chest); see(critter_inven_obj(me, -2)); see(item_caps_total(chest));", "0 20"),
        ("see(item_caps_adjust(me, -21)); see(item_caps_adjust(me, -5)); item_caps_adjust(me, 100); see(item_caps_total(me));", "-1 0 115"),
        ("pickup_obj(rope); see(tile_num(rope)); drop_obj(rope); see(tile_num(rope));", "-1 794"),
        ("wield_obj_critter(me, obj_carrying_pid_obj(me, ITEM_COAT)); see(get_critter_stat(me, 9)); see(obj_name(critter_inven_obj(me, 0)));", "10 coat"),
        ("inven_unwield; see(critter_inven_obj(me, 1));", "0"),
        ("metarule(43, me); see(critter_inven_obj(me, 1));", "0"),
        ("metarule(42, me); see(critter_inven_obj(me, -2)); see(tile_contains_obj_pid(794, 0, ITEM_COAT));", "0 1"),
        ("give_item(you, ITEM_BOLT, 3); see(take_item(you, ITEM_BOLT, 4)); see(take_item(you, ITEM_BOLT, 2)); see(player_has(ITEM_BOLT));", "0 1 1"),
        ("see(tile_distance_objs(spawn_near(CRITTER_RAT, you), you));", "1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn critters() {
    in_a_game(&[
        ("see(get_critter_stat(rat, 35)); set_critter_stat(you, 0, 2); see(get_critter_stat(you, 0)); see(set_critter_stat(rat, 0, 2));", "10 7 -1"),
        ("give_exp_points(1000); see(get_pc_stat(1)); see(get_pc_stat(2)); see(get_pc_stat(0));", "[experience] [level_gained] 2 1000 15"),
        ("see(has_skill(you, 14)); critter_mod_skill(you, 14, 10); see(has_skill(you, 14)); see(using_skill(you, 8)); see(metarule(40, 14));", "25 35 0 0"),
        ("see(is_success(roll_vs_skill(you, 14, 200))); see(how_much(0) >= 125); see(is_success(roll_vs_skill(you, 14, -200)));", "1 1 0"),
        ("see(do_check(you, 0, 5)); see(do_check(you, 0, -5)); see(is_critical(0)); see(is_critical(2));", "2 1 1 0"),
        ("critter_add_trait(you, 0, 14, 1); see(has_trait(0, you, 14)); critter_rm_trait(you, 0, 14, 0); see(has_trait(0, you, 14));", "1 0"),
        ("critter_add_trait(rat, 1, 6, 9); critter_add_trait(rat, 1, 5, 33); see(has_trait(1, rat, 6)); see(has_trait(1, rat, 5));", "9 33"),
        ("critter_injure(rat, 0x44); see(critter_state(rat)); critter_injure(rat, 0x800004); see(critter_state(rat));", "68 64"),
        ("critter_dmg(rat, 4, 0); see(get_critter_stat(rat, 35)); critter_heal(rat, 99); see(get_critter_stat(rat, 35));", "[hurt] 6 10"),
        ("kill_critter(rat, 0); see(critter_state(rat)); see(metarule3(103, 0, 0, 0));", "[died] 1 0"),
        ("kill_critter_type(CRITTER_RAT, 1); see(critter_state(rat));", "[died] 1"),
        ("kill_critter_type(CRITTER_RAT, 0); see(rat);", "0"),
        ("poison(rat, 20); see(get_poison(rat)); radiation_inc(rat, 20); radiation_dec(rat, 3); see(get_critter_stat(rat, 37));", "15 15"),
        ("see(metarule(18, me)); use_obj_on_obj(inven_cmds(chest, 13, 0), me); see(metarule(18, me)); see(get_critter_stat(me, 6));", "0 1 6"),
        ("party_add(rat); see(party_member_obj(CRITTER_RAT) == rat); see(metarule(16, 0)); party_remove(rat); see(metarule(16, 0));", "[joined] 1 2 [parted] 1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn animation_and_the_screen() {
    in_a_game(&[
        ("anim(rat, 1000, 4); anim(rat, 1010, 2); see(has_trait(1, rat, 10)); see(F2(\"get_object_data\", rat, 0x18));", "4 2"),
        ("anim(rat, 20, 0); see(anim_busy(rat)); // see(anim_busy(rat)); see(art_anim(obj_art_fid(rat))); see(critter_state(rat));", "1 [play 20] 0 48 2"),
        ("reg_anim_func(1, 1); reg_anim_animate(rat, 20, -1); reg_anim_animate(rat, 37, -1); reg_anim_func(3, 0); // see(critter_state(rat));", "[play 20] [play 37] 0"),
        ("animate_stand_obj(door); animate_stand_reverse_obj(0); reg_anim_animate_reverse(door, 3, 0); //", "[reverse 0] [play 0] [reverse 3]"),
        ("reg_anim_animate_forever(door, 0); reg_anim_animate_forever(door, 0); //", "[loop 0]"),
        ("animate_move_obj_to_tile(rat, 991, 0); animate_move_obj_to_tile(rat, 993, 0); // see(tile_num(rat));", "991"),
        ("animate_move_obj_to_tile(rat, 991, 0); animate_move_obj_to_tile(rat, 993, 17); // see(tile_num(rat));", "993"),
        ("reg_anim_obj_move_to_tile(rat, 991, -1); reg_anim_obj_run_to_tile(rat, 788, -1); // see(tile_num(rat));", "[play 0] 788"),
        ("reg_anim_obj_move_to_tile(rat, 991, -1); reg_anim_func(2, rat); // see(tile_num(rat));", "792"),
        ("reg_anim_obj_move_to_obj(rat, you, -1); // see(tile_distance_objs(rat, you));", "1"),
        ("reg_anim_obj_run_to_obj(rat, you, -1); // see(tile_distance_objs(rat, you));", "1"),
        ("play_sfx(\"bell\"); reg_anim_play_sfx(me, \"gong\", 0);", "[sound bell] [sound gong]"),
        ("gfade_out(600); gfade_in(600); play_gmovie(3); display(\"a.pcx\"); metarule3(108, 994, 0, 0);", "[fade_out] [fade_in] [movie 3] [picture a.pcx] [centre 994]"),
        ("game_ui_disable; see(game_ui_is_disabled); game_ui_enable; see(game_ui_is_disabled);", "[input_locked true] 1 [input_locked false] 0"),
        ("see(sfx_build_ambient_name(\"breeze\")); see(sfx_build_interface_name(\"button\")); see(sfx_build_item_name(\"button\")); see(sfx_build_scenery_name(\"gate\", 1, 1));", "ABREEZE1 NBUTTON1 NBUTTON1 SPCGATE1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_a_mod_has_files_for() {
    in_a_mod(&[("text/english/dialog/tester.msg", "{100}{}{Hello}")], &[
        ("see(message_str(2, 100)); see(message_str(2, 101));", "Hello Error"),
        ("anim(me, 1000, 5); see(obj_can_see_obj(me, you)); create_object_sid(0x01000003, 20101, 0, -1); see(obj_can_see_obj(me, you));", "1 0"),
        ("see(proto_data(1, 14)); see(proto_data(1, 11)); see(proto_data(1, 9)); see(proto_data(2, 14));", "12 1 6 10"),
        ("see(sfx_build_char_name(me, 20, 3)); see(sfx_build_char_name(me, 14, 0)); see(anim_action_frame(me, 0));", "RATSZA RATSAO 4"),
        ("a := create_object_sid(1, 0, 0, -1); see(sfx_build_open_name(a, 2)); see(sfx_build_weapon_name(4, me, 3, a));", "ILCNTNRQ WHA2MXX1"),
    ]);
}

#[test]
fn costly_calls_count_towards_the_limit_on_steps() {
    let endless = "[fault the script ran past its limit of steps; is there an endless loop?]";
    in_a_game(&[
        (
            "for (a := 0; a < 5000; a++) b := F3(\"objects_in_radius\", 20100, 50, 0);",
            endless,
        ),
        (
            "for (a := 0; a < 5000; a++) b := fs_create(\"\" + a, 60000000);",
            "[fault fs_create: scripts can make 4096 files of 64 MiB in all]",
        ),
    ]);
}

#[test]
#[rustfmt::skip]
fn calls_that_take_memory_count_towards_the_limit_on_steps() {
    let endless = "[fault the script ran past its limit of steps; is there an endless loop?]";
    in_a_game(&[
        ("for (a := 0; a < 200; a++) begin b := create_object_sid(ITEM_ROPE, 0, 0, SCRIPT_OTHER); set_self(b); set_self(b); set_local_var(65535, 1); end", endless),
        ("b := create_object_sid(ITEM_ROPE, 0, 0, SCRIPT_OTHER); set_self(b); set_self(b); set_local_var(65535, 1); set_self(0); for (a := 0; a < 200; a++) begin add_mult_objs_to_inven(you, b, 2); a += rm_mult_objs_from_inven(you, b, 1) - 1; end", endless),
    ]);
}

#[test]
#[rustfmt::skip]
fn odd_arguments_do_no_harm() {
    in_a_game(&[
        ("wield_obj_critter(rat, rat); see(tile_num(rat));", "792"),
        ("a := create_spatial(-2147483647 - 1, 993, 0, 1); see(F2(\"get_object_data\", a, 0x80));", "2147483647"),
        ("a := fs_create(\"a\", 40000000); fs_resize(a, 41000000); see(fs_size(a));", "41000000"),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_largest_numbers_do_not_wrap() {
    in_a_game(&[
        ("set_critter_base_stat(rat, 24, -100); critter_dmg(rat, 2147483647, 0); see(critter_state(rat) bwand 1);", "[hurt] [died] 1"),
        ("poison(rat, 2147483647); poison(rat, 2147483647); see(get_poison(rat)); poison(rat, -2147483647 - 1); see(get_poison(rat));", "2000 0"),
        ("add_mult_objs_to_inven(you, rope, 2147483647); add_mult_objs_to_inven(you, create_object_sid(ITEM_ROPE, 0, 0, -1), 2147483647); see(obj_is_carrying_obj_pid(you, ITEM_ROPE) > 0);", "1"),
    ]);
}
