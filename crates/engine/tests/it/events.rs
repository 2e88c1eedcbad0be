//! Which procedure each event reaches, in what order and with what arguments.

use crate::stage::{PLAYER, Stage};
use crate::trials::{BASICS, transcript};
use wayworn_engine::Command;
use wayworn_engine::character::Skill;
use wayworn_engine::time::Ticks;

/// A script whose procedures say who they are and what they were told. Each overrides the
/// engine once global variable 1 is set.
fn witness(name: &str, procedures: &str) -> String {
    let procedure = |procedure: &str| {
        let ending = if procedure == "start" { "" } else { "_p_proc" };
        format!(
            r#"procedure {procedure}{ending} begin
                variable told := "{name}.{procedure}";
                if source_obj then told += " by " + obj_name(source_obj);
                if target_obj != self_obj then told += " with " + obj_name(target_obj);
                if fixed_param then told += " " + fixed_param;
                if action_being_used >= 0 then told += " skill " + action_being_used;
                display_msg(told + ";");
                if global_var(1) then script_overrides;
            end "#
        )
    };
    procedures.split(' ').map(procedure).collect()
}

/// A corridor with `thing` at its end, whose script has `procedures`.
fn facing(thing: &str, procedures: &str) -> Stage {
    let map =
        format!("......\n@..x..\n......\n---\n[legend]\nx = {{ {thing}, id = 'x', script = 'x' }}");
    let script = witness("x", procedures);
    let mut stage = Stage::on_map(
        &[
            &BASICS[..],
            &[("maps/here.hex", &map), ("scripts/x.ssl", &script)],
        ]
        .concat(),
    );
    stage.play.set("item.bomb", "1").unwrap();
    stage.said();
    stage
}

/// What `commands` give, and what they give when the script overrides.
fn both_ways(stage: &Stage, commands: &[Command]) -> [String; 2] {
    ["0", "1"].map(|overrides| {
        let mut stage = stage.clone();
        stage.play.set("gvar.1", overrides).unwrap();
        commands
            .iter()
            .for_each(|command| _ = stage.act(command.clone()));
        transcript(&mut stage)
    })
}

#[test]
fn a_map_wakes_updates_and_sleeps_in_fallouts_order() {
    let map = "cit.@>\n===\n<....*\n---\nscript = 'm'\n[legend]\nc = { critter = 'rat', script = 'c' }\n\
               i = { item = 'rope', script = 'i' }\nt = { trigger = 't' }\n'>' = { id = 'down' }\n'*' = { to = 'there' }";
    let scripts = ["m", "c", "i", "t"].map(|name| {
        (
            format!("scripts/{name}.ssl"),
            witness(name, "start map_enter map_update map_exit"),
        )
    });
    let mut files: Vec<(&str, &str)> = scripts
        .iter()
        .map(|(path, text)| (path.as_str(), text.as_str()))
        .collect();
    files.extend(BASICS.into_iter().chain([("maps/here.hex", map)]));
    let mut stage = Stage::on_map(&files);
    let update = "m.map_update; t.map_update; i.map_update; c.map_update;";
    let waking = |first: &str| {
        format!(
            "[enter here] m.start; m.map_enter{first}; t.start; i.start; c.start; t.map_enter{first}; i.map_enter{first}; c.map_enter{first}; {update}"
        )
    };
    assert_eq!(transcript(&mut stage), waking(" 1"));
    assert_eq!(
        transcript(stage.act(Command::Wait { ticks: Ticks(300) })),
        update
    );
    let object = stage.find("down");
    assert_eq!(
        transcript(stage.act(Command::Use { object })),
        format!("[elevation_changed] {update}")
    );
    assert_eq!(
        transcript(stage.act(Command::Leave)),
        "m.map_exit; t.map_exit; i.map_exit; c.map_exit; [enter there]"
    );
    assert_eq!(transcript(stage.act(Command::Leave)), waking(""));
}

#[test]
fn heartbeats_take_turns_and_stop_for_the_dead() {
    let script = r#"procedure critter_p_proc begin display_msg(obj_name(self_obj)); if global_var(1) then kill_critter(self_obj, 0); end"#;
    let map = "@.ab\n---\n[legend]\na = { critter = 'rat', script = 'beat' }\nb = { critter = 'man', script = 'beat' }";
    let mut stage = Stage::on_map(
        &[
            &BASICS[..],
            &[("maps/here.hex", map), ("scripts/beat.ssl", script)],
        ]
        .concat(),
    );
    assert_eq!(
        stage.act(Command::Wait { ticks: Ticks(2) }).said(),
        ["rat", "man", "rat", "man"]
    );
    stage.play.set("gvar.1", "1").unwrap();
    assert_eq!(
        stage.act(Command::Wait { ticks: Ticks(5) }).said(),
        ["rat", "man"]
    );
}

#[test]
#[rustfmt::skip]
fn an_items_script_hears_first_and_can_override() {
    let stage = facing("item = 'rope'", "look_at description pickup drop use use_obj_on use_skill_on");
    let (item, bomb) = (stage.find("x"), stage.play.objects().inside(PLAYER).next().unwrap().0);
    assert_eq!(both_ways(&stage, &[Command::Look { at: item }]), ["x.look_at by wanderer; You see: rope.", "x.look_at by wanderer;"]);
    assert_eq!(both_ways(&stage, &[Command::Examine { object: item }]), ["x.description by wanderer; Frayed.", "x.description by wanderer;"]);
    assert_eq!(both_ways(&stage, &[Command::Take { item, count: None }]), ["x.pickup by wanderer; You take the rope.", "x.pickup by wanderer;"]);
    assert_eq!(both_ways(&stage, &[Command::UseSkill { skill: Skill::Traps, target: item }]),
        ["x.use_skill_on by wanderer skill 11; You find no traps.", "x.use_skill_on by wanderer skill 11;"]);
    assert_eq!(both_ways(&stage, &[Command::UseItemOn { item: bomb, target: item }]),
        ["x.use_obj_on by wanderer with bomb; You set down the bomb and light it. You have 3 seconds.", "x.use_obj_on by wanderer with bomb;"]);

    let mut stage = stage;
    stage.act(Command::Take { item, count: None }).said();
    assert_eq!(both_ways(&stage, &[Command::UseItemOn { item, target: PLAYER }]),
        ["x.use_obj_on by wanderer with wanderer; That does nothing.", "x.use_obj_on by wanderer with wanderer;"]);
    assert_eq!(both_ways(&stage, &[Command::Use { object: item }])[0], "x.use by wanderer;");
    stage.play.set("gvar.1", "1").unwrap();
    assert_eq!(stage.act(Command::Drop { item, count: None }).said(), ["x.drop by wanderer;"]);
    assert_eq!(stage.play.objects().holder(item), Some(PLAYER));
}

#[test]
#[rustfmt::skip]
fn opening_a_container_is_a_use_and_searching_it_a_pick_up() {
    let stage = facing("container = 'chest'", "use pickup");
    let open = Command::Use { object: stage.find("x") };
    assert_eq!(both_ways(&stage, &[open.clone(), open.clone()]), [
        "x.use by wanderer; [play 0] x.pickup by wanderer; [searching] x.pickup by wanderer; [searching]",
        "x.use by wanderer; x.use by wanderer;",
    ]);
    assert_eq!(both_ways(&facing("container = 'chest', lock = {}", "use pickup"), &[open])[0], "The chest is locked.");
}

#[test]
#[rustfmt::skip]
fn a_door_hears_of_a_use_even_when_locked() {
    let stage = facing("door = 'door'", "use pickup");
    let open = [Command::Use { object: stage.find("x") }];
    assert_eq!(both_ways(&stage, &open), ["x.use by wanderer; [play 0] You open the door.", "x.use by wanderer;"]);
    assert_eq!(both_ways(&facing("door = 'door', lock = {}", "use"), &open)[0], "x.use by wanderer; The door is locked.");
}

#[test]
fn a_pushed_critter_steps_aside_unless_its_script_overrides() {
    let mut stage = facing("critter = 'man'", "push");
    let critter = stage.find("x");
    let home = stage.play.spot_of(critter);
    stage.play.set("gvar.1", "1").unwrap();
    assert_eq!(
        stage.act(Command::Push { critter }).said(),
        ["x.push by wanderer;"]
    );
    assert_eq!(stage.play.spot_of(critter), home);
    stage.play.set("gvar.1", "0").unwrap();
    assert_eq!(
        stage
            .act(Command::Push { critter })
            .play
            .distance(PLAYER, critter),
        Some(2)
    );
}

#[test]
fn a_blast_tells_of_damage_and_then_of_death() {
    let mut stage = facing("critter = 'rat'", "damage destroy");
    stage.play.set("item.bomb", "1").unwrap();
    let (target, home) = (stage.find("x"), stage.play.spot_of(PLAYER).unwrap().hex);
    let bombs = |stage: &Stage| stage.play.objects().inside(PLAYER).next().unwrap().0;
    for _ in 0..2 {
        stage.act(Command::UseItemOn {
            item: bombs(&stage),
            target,
        });
    }
    stage
        .act(Command::Walk { to: home })
        .act(Command::Wait { ticks: Ticks(40) });
    let told: Vec<String> = stage
        .said()
        .into_iter()
        .filter(|line| line.starts_with("x."))
        .collect();
    assert_eq!(told.len(), 3, "{told:?}");
    assert!(told[0].starts_with("x.damage by wanderer with ") && told[0].ends_with(" 7;"));
    assert_eq!(told[2], "x.destroy by wanderer;");
}

#[test]
fn a_trigger_hears_of_each_step_within_its_radius() {
    let map = "@....t......\n---\n[legend]\nt = { trigger = 'x', radius = 1 }";
    // Wherever it lies among the squares by which triggers are found.
    for shift in 0..8 {
        let map = format!("{}{map}", ".".repeat(shift));
        let mut stage = Stage::on_map(&[
            ("maps/here.hex", &map),
            ("scripts/x.ssl", &witness("x", "spatial")),
        ]);
        let start = stage.play.spot_of(PLAYER).unwrap().hex.number();
        stage.act(Command::Walk {
            to: wayworn_formats::hex::Hex::new(start - 10).unwrap(),
        });
        assert_eq!(stage.said(), ["x.spatial by wanderer;"; 3]);
    }
}

#[test]
fn a_walk_that_a_lock_prevents_names_the_door() {
    let map = "@.+.k\n---\n[legend]\n'+' = { lock = {} }\nk = { item = 'rope', id = 'rope' }";
    let mut stage = Stage::on_map(&[&BASICS[..], &[("maps/here.hex", map)]].concat());
    let item = stage.find("rope");
    let refusal = stage.refusal(Command::Take { item, count: None });
    assert_eq!(
        refusal,
        "You cannot get there: the door on the way is locked."
    );
}

#[test]
fn a_script_can_have_the_item_used_up() {
    let script = "procedure use_obj_on_p_proc begin script_overrides; scr_return(1); display_msg(obj_name(obj_being_used_with)); end";
    let map = "@x\n---\n[legend]\nx = { critter = 'rat', id = 'x', script = 'x' }";
    let mut stage = Stage::on_map(
        &[
            &BASICS[..],
            &[("maps/here.hex", map), ("scripts/x.ssl", script)],
        ]
        .concat(),
    );
    stage.play.set("item.rope", "2").unwrap();
    let (item, target) = (
        stage.play.objects().inside(PLAYER).next().unwrap().0,
        stage.find("x"),
    );
    assert_eq!(
        stage.act(Command::UseItemOn { item, target }).said(),
        ["rope"]
    );
    assert_eq!(
        stage.play.objects().inside(PLAYER).next().unwrap().1.count,
        1
    );
}
