//! Maps that keep their state, and doors, locks, stairs and elevators without their prototypes.

use crate::stage::{PLAYER, Stage};
use crate::trials::{BASICS, critter, fallout_mod, transcript};
use wayworn_engine::character::Skill;
use wayworn_engine::object::ObjectId;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Game, Mode, Playthrough};
use wayworn_formats::hex::{Direction, Elevation, Hex};
use wayworn_formats::map::{Destination, Map, Object, ObjectData, Script, Spatial, Target};
use wayworn_formats::proto::{LockFlags, ObjectKind, Pid};

fn hex(tile: i32) -> Hex {
    Hex::new(tile).unwrap()
}

fn scenery(index: u32, tile: i32, data: ObjectData) -> Object {
    Object::new(Pid::new(ObjectKind::Scenery, index), hex(tile), data)
}

fn on(stage: &Stage, tile: i32) -> ObjectId {
    let spot = stage.play.spot_of(PLAYER).unwrap().at(hex(tile));
    stage.play.objects().at(spot).last().unwrap().0
}

fn begun(game: &Game, settings: &[(&str, &str)]) -> Stage {
    let mut stage = Stage::new(game, 1, settings).begun_on("here");
    stage.said();
    stage
}

#[test]
fn critters_with_one_script_keep_their_own_variables_when_the_party_is_away() {
    let script = r#"variable looks := 0;
        procedure look_at_p_proc begin
            script_overrides; looks += 1; set_local_var(1, local_var(1) + 1); set_map_var(0, map_var(0) + 1);
            display_msg(looks + " " + local_var(1) + " " + map_var(0));
        end"#;
    let map = "a.b\nk@*\n---\n[legend]\na = { critter = 'man', id = 'a', script = 'x' }\n\
               b = { critter = 'man', id = 'b', script = 'x' }\nk = { item = 'rope', id = 'rope' }\n'*' = { to = 'there' }";
    let mut stage = Stage::on_map(
        &[
            &BASICS[..],
            &[("maps/here.hex", map), ("scripts/x.ssl", script)],
        ]
        .concat(),
    );
    let [a, b, item] = ["a", "b", "rope"].map(|id| stage.find(id));
    stage
        .act(Command::Look { at: a })
        .act(Command::Look { at: a })
        .act(Command::Look { at: b });
    assert_eq!(stage.said(), ["1 1 1", "2 2 2", "1 1 3"]);
    stage
        .act(Command::Take { item, count: None })
        .act(Command::Leave);
    stage
        .act(Command::Drop { item, count: None })
        .act(Command::Leave)
        .said();
    assert_eq!(stage.play.tagged("rope"), None);
    assert_eq!(
        stage
            .act(Command::Look { at: a })
            .act(Command::Look { at: b })
            .said(),
        ["1 3 4", "1 2 5"]
    );
}

#[test]
fn each_level_announces_itself_once_across_a_reload() {
    let place = r#"procedure map_update_p_proc begin
        if not map_var(elevation(dude_obj)) then display_msg("level " + elevation(dude_obj));
        set_map_var(elevation(dude_obj), 1);
    end
    procedure map_enter_p_proc begin display_msg("loading " + metarule(22, 0) + metarule(14, 0)); end"#;
    let down = Destination {
        target: Target::SameMap,
        hex: Some(hex(20104)),
        elevation: Elevation::new(1).unwrap(),
        direction: Direction::default(),
    };
    let stairs = vec![scenery(9, 20102, ObjectData::Stairs(Some(down)))];
    let game = fallout_mod(
        stairs,
        |map| map.script = Some(3),
        &[("src/place.ssl", place)],
    );
    let mut stage = Stage::new(&game, 1, &[]).begun_on("here");
    stage.act(Command::Use {
        object: on(&stage, 20102),
    });
    stage.play = Playthrough::load(&game, &stage.play.save().unwrap()).unwrap();
    assert_eq!(
        stage.act(Command::Wait { ticks: Ticks(600) }).said(),
        ["loading 01", "level 0", "level 1", "loading 10"]
    );
}

#[test]
fn a_mods_lock_is_picked_or_blown_open_without_prototypes() {
    let script = r#"
        procedure use_skill_on_p_proc begin
            script_overrides;
            if is_success(roll_vs_skill(source_obj, action_being_used, 0)) then obj_unlock(self_obj); else jam_lock(self_obj);
        end
        procedure damage_p_proc begin
            if fixed_param == 20 and metarule(49, target_obj) == 6 then begin obj_unlock(self_obj); obj_open(self_obj); end
        end"#;
    let locker = Object::new(
        Pid(200),
        hex(20104),
        ObjectData::Container(LockFlags::LOCKED),
    )
    .with_script(1);
    let game = fallout_mod(vec![locker], |_| {}, &[("src/tester.ssl", script)]);
    let mut thief = begun(&game, &[("skill.lockpick", "200")]);
    let target = on(&thief, 20104);
    let (open, pick) = (
        Command::Use { object: target },
        Command::UseSkill {
            skill: Skill::Lockpick,
            target,
        },
    );
    assert_eq!(
        thief.refusal(Command::Take {
            item: target,
            count: None
        }),
        "You cannot pick that up."
    );
    assert_eq!(
        thief.act(open.clone()).said(),
        ["The [item 200] is locked."]
    );
    assert_eq!(
        thief.act(pick.clone()).act(open).play.mode(),
        Mode::Searching
    );

    for explosive in ["item.51", "item.85"] {
        let mut oaf = begun(&game, &[("skill.lockpick", "0"), (explosive, "1")]);
        let (item, target) = (
            oaf.play.objects().inside(PLAYER).next().unwrap().0,
            on(&oaf, 20104),
        );
        let pick = Command::UseSkill {
            skill: Skill::Lockpick,
            target,
        };
        assert_eq!(oaf.act(pick.clone()).refusal(pick), "The lock is jammed.");
        oaf.act(Command::UseItemOn { item, target })
            .act(Command::Walk { to: hex(20096) });
        oaf.act(Command::Wait { ticks: Ticks(100) });
        assert!(oaf.play.objects().get(target).unwrap().open);
    }
}

#[test]
fn a_mods_locked_door_is_as_shut_as_its_script_makes_it() {
    let door = |tile| scenery(2, tile, ObjectData::Door(LockFlags::LOCKED));
    let doors = vec![
        door(20102),
        door(20104).with_script(1),
        door(20106).with_script(2),
    ];
    let game = fallout_mod(
        doors,
        |_| {},
        &[("src/tester.ssl", "procedure use_p_proc begin end")],
    );
    let mut stage = begun(&game, &[]);
    let opens = [20102, 20104, 20106].map(|tile| {
        let object = on(&stage, tile);
        stage
            .act(Command::Use { object })
            .play
            .objects()
            .get(object)
            .unwrap()
            .open
    });
    assert_eq!(opens, [false, true, false]);
}

#[test]
fn a_tipped_beast_lies_until_its_timer_stands_it_up() {
    let script = r#"
        procedure push_p_proc begin reg_anim_animate(self_obj, 20, -1); add_timer_event(self_obj, 50, 0); end
        procedure timed_event_p_proc begin reg_anim_animate(self_obj, 37, -1); end"#;
    let herd = vec![critter(20102).with_script(1), critter(20098)];
    let mut stage = begun(
        &fallout_mod(herd, |_| {}, &[("src/tester.ssl", script)]),
        &[],
    );
    let critter = on(&stage, 20102);
    assert!(stage.act(Command::Push { critter }).play.is_prone(critter));
    assert!(
        !stage
            .act(Command::Wait { ticks: Ticks(60) })
            .play
            .is_prone(critter)
    );
    assert_eq!(
        stage.refusal(Command::Push {
            critter: on(&stage, 20098)
        }),
        "That will not budge."
    );
}

/// Rides elevator 3 from the ground, by its first button.
fn ride(files: &[(&str, &str)]) -> (String, Vec<String>, (i32, i32)) {
    let marker = |tile| {
        scenery(
            0x50D,
            tile,
            ObjectData::Elevator {
                elevator: 3,
                level: 0,
            },
        )
    };
    let add_floor = |map: &mut Map| {
        map.levels[2].objects.push(marker(9000));
        for (tile, elevation) in [(20102, 0), (9002, 2)] {
            let elevation = Elevation::new(elevation).unwrap();
            map.spatials.push(Spatial {
                script: Script::new(1),
                hex: hex(tile),
                elevation,
                radius: 0,
            });
        }
    };
    let script = [(
        "src/tester.ssl",
        "procedure spatial_p_proc begin metarule(15, -1); end",
    )];
    let mut stage = begun(
        &fallout_mod(vec![marker(20504)], add_floor, &[files, &script].concat()),
        &[],
    );
    stage.act(Command::Walk { to: hex(20102) });
    let buttons = stage
        .play
        .conversation()
        .unwrap()
        .options
        .iter()
        .map(|it| it.line.text.clone())
        .collect();
    let spot = stage
        .act(Command::Choose { option: 1 })
        .play
        .spot_of(PLAYER)
        .unwrap();
    (
        transcript(&mut stage),
        buttons,
        (spot.elevation.number(), spot.hex.number()),
    )
}

#[test]
fn an_elevator_stops_at_its_markers_unless_a_file_lists_its_stops() {
    let (events, buttons, arrival) = ride(&[]);
    assert!(events.starts_with("[stand_in]"), "{events}");
    assert_eq!(
        (buttons, arrival),
        (
            vec!["here, level 3".to_owned(), "Stay here.".to_owned()],
            (2, 9002)
        )
    );
    let (events, _, arrival) = ride(&[
        (
            "data/maps.txt",
            "[Map 000]\nlookup_name=Here\nmap_name=here\n",
        ),
        (
            "elevators.ini",
            "[3]\nID1=0\nElevation1=0\nTile1=5\nID2=0\nElevation2=1\nTile2=777\n",
        ),
    ]);
    assert_eq!((events.contains("[stand_in]"), arrival), (false, (1, 777)));
}

#[test]
fn a_script_that_hogs_a_whole_command_is_stopped() {
    // Each beat stays within its own limit, by way of a call that is charged much and is quick.
    let script = r#"procedure critter_p_proc begin variable i;
        for (i := 0; i < 4; i++) fs_resize(-1, 60000000);
    end"#;
    let mut stage = begun(
        &fallout_mod(
            vec![critter(20102).with_script(1)],
            |_| {},
            &[("src/tester.ssl", script)],
        ),
        &[],
    );
    assert_eq!(
        stage
            .act(Command::Wait { ticks: Ticks(30) })
            .act(Command::Wait { ticks: Ticks(30) })
            .said(),
        [""; 0]
    );
    stage.act(Command::Wait { ticks: Ticks(60) });
    assert!(
        matches!(&stage.events[..], [Event::Fault { text, .. }] if text.contains("for one command"))
    );
}

#[test]
fn an_exits_destination_outranks_a_mods_map_script() {
    let to = Destination {
        target: Target::Map(1),
        hex: Some(hex(9000)),
        elevation: Elevation::GROUND,
        direction: Direction::default(),
    };
    let exit = Object::new(Pid(0x500_0010), hex(20102), ObjectData::ExitGrid(to));
    let files = [
        (
            "data/maps.txt",
            "[Map 000]\nlookup_name=Here\nmap_name=here\n[Map 001]\nlookup_name=There\nmap_name=there\n",
        ),
        ("maps/there.hex", "@.\n---\nscript = 'place'"),
        (
            "src/place.ssl",
            "procedure map_enter_p_proc begin override_map_start(196, 2, 0, 0); end",
        ),
    ];
    let game = fallout_mod(vec![exit], |_| {}, &files);
    let tile = |stage: &Stage| stage.play.spot_of(PLAYER).unwrap().hex.number();
    assert_eq!(tile(&Stage::new(&game, 1, &[]).begun_on("there")), 596);
    assert_eq!(
        tile(begun(&game, &[]).act(Command::Walk { to: hex(20102) })),
        9000
    );
}

#[test]
fn jammed_locks_come_free_after_a_day_or_the_time_that_a_script_sets() {
    let script = r#"procedure look_at_p_proc begin jam_lock(self_obj); if global_var(1) then sfall_func1("set_unjam_locks_time", 1); end"#;
    let map = "c@*\n---\n[legend]\nc = { container = 'chest', id = 'c', script = 'x' }\n'*' = { to = 'there' }";
    let stage = Stage::on_map(
        &[
            &BASICS[..],
            &[("maps/here.hex", map), ("scripts/x.ssl", script)],
        ]
        .concat(),
    );
    let stays_jammed = [("0", 2), ("0", 24), ("1", 2)].map(|(is_quick, hours)| {
        let (mut stage, at) = (stage.clone(), stage.find("c"));
        stage.play.set("gvar.1", is_quick).unwrap();
        stage
            .act(Command::Look { at })
            .act(Command::Leave)
            .act(Command::Rest { hours });
        stage
            .act(Command::Leave)
            .play
            .objects()
            .get(at)
            .unwrap()
            .lock
            .jammed
    });
    assert_eq!(stays_jammed, [true, false, false]);
}

#[test]
fn a_walk_ends_where_an_exit_on_the_same_map_leads() {
    let map = "@.x\n===\ne..\n---\n[legend]\nx = { entry = 'below' }\ne = { id = 'below' }";
    let mut stage = Stage::on_map(&[("maps/here.hex", map)]);
    stage.act(Command::Leave);
    assert_eq!(stage.play.spot_of(PLAYER).unwrap().elevation.number(), 1);
}
