use std::collections::BTreeMap;

use super::*;
use crate::proto::{LockFlags, ObjectFlags, ObjectKind, Pid, Subtype};

fn item(index: i32, data: ObjectData) -> Object {
    Object::new(Pid(index), None, data)
}

fn standing(kind: ObjectKind, index: u32, data: ObjectData) -> Object {
    Object::new(Pid::new(kind, index), Hex::new(5000 + index as i32), data)
}

fn to(target: Target) -> Destination {
    Destination {
        target,
        hex: Hex::new(12_345),
        elevation: Elevation::ALL[2],
        direction: Direction::West,
    }
}

/// One of everything that can be told without prototypes.
pub(crate) fn sample(version: i32) -> Map {
    use ObjectKind::*;
    let gun = item(
        8,
        ObjectData::Weapon {
            rounds: Some(0),
            ammo: Some(Pid(29)),
        },
    );
    let coat = Object {
        flags: ObjectFlags::WORN,
        ..item(1, ObjectData::Armor)
    };
    let bag = item(46, ObjectData::Container(LockFlags::default()))
        .carrying(2, item(29, ObjectData::Ammo { rounds: Some(24) }))
        .carrying(90, item(41, ObjectData::MiscItem { charges: None }));
    let state = CritterState {
        hit_points: 30,
        team: 4,
        ..CritterState::default()
    };
    let guard = standing(Critter, 3, ObjectData::Critter(state)).with_script(6);

    let mut map = Map::new("SAMPLE.MAP");
    map.version = version;
    map.script = Some(0);
    map.variables = vec![1, -2];
    map.levels[0].objects = vec![guard.clone(); 17];
    map.levels[0].objects.extend([
        guard.carrying(1, bag).carrying(1, gun).carrying(1, coat),
        standing(Wall, 1, ObjectData::Plain),
        standing(Misc, 16, ObjectData::ExitGrid(to(Target::WorldMap))),
        standing(Item, 60, ObjectData::Container(LockFlags::LOCKED)).with_script(9),
        standing(Scenery, 1, ObjectData::Plain),
        standing(Scenery, 2, ObjectData::Stairs(Some(to(Target::Map(7))))),
        standing(Scenery, 3, ObjectData::Ladder(Some(to(Target::SameMap)))),
        standing(
            Scenery,
            4,
            ObjectData::Elevator {
                elevator: 3,
                level: 1,
            },
        ),
        standing(Scenery, 5, ObjectData::Door(LockFlags::default())),
    ]);
    map.levels[2]
        .objects
        .push(standing(Scenery, 6, ObjectData::Door(LockFlags::default())));
    map.levels[0].squares[Square::index_at(Hex::CENTRE)].floor = 191;
    map.spatials.push(Spatial {
        script: Script::new(2),
        hex: Hex::CENTRE,
        elevation: Elevation::ALL[1],
        radius: 5,
    });
    map.unowned_scripts.push(Script::new(11));
    map
}

fn each_object(map: &mut Map, mut visit: impl FnMut(&mut Object)) {
    let mut pending: Vec<_> = map
        .levels
        .iter_mut()
        .flat_map(|it| &mut it.objects)
        .collect();
    while let Some(object) = pending.pop() {
        visit(object);
        pending.extend(object.inventory.iter_mut().map(|stack| &mut stack.object));
    }
}

fn subtypes(map: &mut Map) -> BTreeMap<Pid, Subtype> {
    let mut subtypes = BTreeMap::new();
    each_object(map, |object| {
        subtypes.extend(object.subtype().map(|it| (object.pid, it)))
    });
    subtypes
}

#[test]
fn a_map_reads_back_with_its_prototypes() {
    for version in [19, 20] {
        let mut map = sample(version);
        let subtypes = subtypes(&mut map);
        let read = Map::parse(&map.to_bytes(), |pid| subtypes.get(&pid).copied()).unwrap();
        assert_eq!(read, map);
        assert_eq!(read.object_count(), 32);
        assert_eq!(read.levels[0].square_at(Hex::CENTRE).floor, 191);
    }
}

#[test]
fn without_prototypes_the_same_is_inferred() {
    for version in [19, 20] {
        let mut map = sample(version);
        let read = Map::parse(&map.to_bytes(), |_| None).unwrap();
        each_object(&mut map, |object| {
            object.inferred = object.subtype().is_some()
        });
        assert_eq!(read, map);
    }
}

#[test]
fn a_prototype_that_does_not_fit_is_named() {
    let wrong = |pid| (pid == Pid::new(ObjectKind::Scenery, 2)).then_some(Subtype::Door);
    let problem = Map::parse(&sample(20).to_bytes(), wrong).unwrap_err();
    assert!(problem.message.contains("(pid 33554434)"), "{problem}");
}

#[test]
fn damage_is_reported() {
    let bytes = sample(20).to_bytes();
    let failure = |bytes: &[u8]| Map::parse(bytes, |_| None).unwrap_err().message;
    assert!(failure(b"GIF89a").starts_with("not a Fallout map"));
    assert!(failure(&bytes[..bytes.len() - 50]).contains("ends too soon"));
    assert!(failure(&[&bytes[..], &[0; 40]].concat()).contains("left over"));
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| {
        let bag = || item(46, ObjectData::Container(LockFlags::default()));
        let mut map = Map::new("");
        map.levels[0]
            .objects
            .push((0..depth).fold(bag(), |inner, _| bag().carrying(1, inner)));
        Map::parse(&map.to_bytes(), |_| Some(Subtype::Container))
    };
    assert_eq!(nested(MAX_NESTING).unwrap().object_count(), MAX_NESTING + 1);
    assert!(
        nested(MAX_NESTING + 1)
            .unwrap_err()
            .message
            .contains("nested over 32 deep")
    );
}

#[test]
fn a_saved_map_keeps_its_local_variables() {
    let map = Map {
        is_saved: true,
        local_variables: vec![5, 6, 7],
        unowned_scripts: vec![Script {
            index: 0,
            locals_offset: Some(1),
            locals_count: 2,
        }],
        ..Map::new("")
    };
    assert_eq!(Map::parse(&map.to_bytes(), |_| None), Ok(map));
}

#[test]
fn a_square_is_drawn_under_its_hexes() {
    for hex in Hex::CENTRE.within(3) {
        let ((left, top), (x, y)) = (Square::screen(Square::index_at(hex)), hex.screen());
        assert!((left..=left + 80).contains(&x) && (top..=top + 36).contains(&y));
    }
}
