//! Fallout's binary files, and the samples of them that our own writers make.

use crate::samples::{mod_with, seed};
use crate::{Target, maps, playing};
use std::time::Duration;
use wayworn_formats::acm::Acm;
use wayworn_formats::art::{Fid, Frame, Palette, Sprite};
use wayworn_formats::files::{Layer, SearchPath, write_dat2};
use wayworn_formats::hex::{Direction, Elevation, Hex};
use wayworn_formats::lip::Lip;
use wayworn_formats::map::{self, Destination, Map, Object, ObjectData, Script, Spatial};
use wayworn_formats::proto::{
    Details, Item, ItemKind, ObjectKind, Pid, Proto, Scenery, SceneryKind,
};
use wayworn_formats::world::Mask;
use wayworn_render::hex::{Figure, Kind, Painter, Terrain};

#[rustfmt::skip]
pub const TARGETS: &[Target] = &[
    Target { name: "pro", run: prototype, seeds: prototypes },
    Target { name: "frm", run: sprite, seeds: || vec![frames(1), frames(3)] },
    Target { name: "pal_msk", run: palette_and_mask, seeds: || vec![vec![9; 768], vec![1; 44 * 300]] },
    Target { name: "dat2", run: archive, seeds: || vec![write_dat2(&[("a/b.txt", &[7; 300]), ("C", b"text")]).unwrap()] },
    Target { name: "acm", run: sound, seeds: sounds },
    Target { name: "lip", run: lips, seeds: || vec![Lip::new([(0, 0), (32, 100)], 900).to_bytes()] },
];

const SPRITE: &str = "art/critters/guardaa.frm";

/// What the sample mod has besides its text.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let files = [("maps/town.map", map(20)), ("color.pal", vec![9; 768])];
    files.map(|(path, bytes)| (path.to_owned(), bytes)).into()
}

pub fn map(version: i32) -> Vec<u8> {
    use ObjectKind::{Critter, Misc, Scenery, Wall};
    let standing = |kind, index: u32, data| {
        Object::new(Pid::new(kind, index), Hex::new(20_101 + index as i32), data)
    };
    let to = |target| Destination {
        target,
        hex: Hex::new(12_345),
        elevation: Elevation::ALL[2],
        direction: Direction::West,
    };
    let gun = ObjectData::Weapon {
        rounds: Some(2),
        ammo: Some(Pid(29)),
    };
    let bag = Object::new(Pid(46), None, ObjectData::Container(Default::default())).carrying(
        2,
        Object::new(Pid(29), None, ObjectData::Ammo { rounds: Some(24) }),
    );
    let state = map::CritterState {
        hit_points: 30,
        ..Default::default()
    };
    let mut map = Map::new("TOWN.MAP");
    (map.version, map.variables) = (version, vec![1]);
    // Changes to squares would find nothing.
    map.levels[0].squares.clear();
    map.levels[0].objects = vec![
        standing(Critter, 1, ObjectData::Critter(state))
            .with_script(1)
            .carrying(1, bag)
            .carrying(1, Object::new(Pid(8), None, gun)),
        standing(Wall, 9, ObjectData::Plain),
        standing(Misc, 16, ObjectData::ExitGrid(to(map::Target::WorldMap))),
        standing(
            Scenery,
            2,
            ObjectData::Stairs(Some(to(map::Target::Map(1)))),
        ),
        standing(
            Scenery,
            4,
            ObjectData::Elevator {
                elevator: 3,
                level: 1,
            },
        ),
        standing(Scenery, 5, ObjectData::Door(Default::default())),
    ];
    map.spatials.push(Spatial {
        script: Script::new(1),
        hex: Hex::CENTRE,
        elevation: Elevation::GROUND,
        radius: 5,
    });
    map.to_bytes()
}

fn prototypes() -> Vec<Vec<u8>> {
    let items = [
        ItemKind::Armor(Default::default()),
        ItemKind::Container(Default::default()),
        ItemKind::Drug(Default::default()),
        ItemKind::Weapon(Default::default()),
        ItemKind::Ammo(Default::default()),
        ItemKind::Misc(Default::default()),
    ];
    let others = [
        Details::Scenery(Scenery::new(SceneryKind::Stairs { place: 1, map: 1 })),
        Details::Critter(Box::default()),
        Details::Wall { material: 2 },
    ];
    let all = items
        .map(|kind| Details::Item(Item::new(kind)))
        .into_iter()
        .chain(others);
    all.map(|details| Proto::new(1, details).to_bytes())
        .collect()
}

/// The player gets it if it is an item, and meets it if it is a critter.
fn prototype(bytes: &[u8]) {
    if Proto::parse(bytes).is_err() || !playing::is_played(seed(bytes)) {
        return;
    }
    let paths = [
        "proto/items/00000001.pro",
        "proto/critters/a.pro",
        "proto/scenery/a.pro",
    ];
    let game = wayworn_engine::Game::open(mod_with(&paths, bytes)).unwrap();
    let mut play = playing::new_game(&game, seed(bytes));
    play.begin(game.map_named("town").ok());
    play.set_carried(Pid(1), 3);
    playing::play_on(play, seed(bytes));
}

fn frames(count: usize) -> Vec<u8> {
    let frame = Frame {
        width: 3,
        height: 2,
        shift: [0, 1],
        pixels: vec![1; 6],
    };
    Sprite::new(vec![frame; count]).to_bytes()
}

fn sprite(bytes: &[u8]) {
    if Sprite::parse(bytes).is_err() {
        return;
    }
    let figure = |(frame, facing)| Figure {
        fid: Some(Fid::new(ObjectKind::Critter, 1)),
        frame,
        facing: Direction::wrapping(facing),
        ..Figure::new(Hex::CENTRE, Kind::Backdrop, "")
    };
    let mut painter = Painter::new(mod_with(&[SPRITE], bytes).files);
    let terrain = Terrain::fallout(&Default::default());
    maps::paint(
        &mut painter,
        terrain,
        &[(0, 0), (2, 5)].map(figure),
        Hex::CENTRE,
    );
}

fn palette_and_mask(bytes: &[u8]) {
    if let Ok(palette) = Palette::parse(bytes) {
        (0..=255).for_each(|index| _ = palette.rgba(index));
    }
    if Mask::parse(bytes).is_ok() {
        playing::travel(mod_with(&["data/shore.msk"], bytes), seed(bytes));
    }
}

fn archive(bytes: &[u8]) {
    if let Ok(files) = Layer::archive("", bytes.to_vec()).map(SearchPath::from) {
        files.list_folders("");
        for path in files.list_recursive("") {
            assert!(!path.starts_with('/') && !path.split('/').any(|part| part == ".."));
            _ = files.read(&path);
        }
    }
}

/// One for each packing of the first band: 64 samples, in blocks of four rows and two bands.
fn sounds() -> Vec<Vec<u8>> {
    let header = [0x97, 0x28, 3, 1, 64, 0, 0, 0, 2, 0, 0x22, 0x56, 0x41, 0];
    let block = |packing: u32| (4 | 100 << 4 | packing << 20).to_le_bytes();
    let file = |packing| [&header[..], &block(packing), &[0x63; 60]].concat();
    (0..32).map(file).collect()
}

fn sound(bytes: &[u8]) {
    if let Ok(mut sound) = Acm::parse(bytes) {
        // Sound is decoded as it plays, so a long one is no hang.
        sound.by_ref().take(50_000).count();
        sound.damage();
    }
}

fn lips(bytes: &[u8]) {
    if let Ok(lip) = Lip::parse(bytes) {
        for time in [
            Duration::ZERO,
            lip.length() / 2,
            lip.length(),
            Duration::MAX,
        ] {
            lip.phoneme_at(time);
        }
    }
}
