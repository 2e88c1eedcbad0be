//! Maps: as text, as Fallout's MAP, and as the Gold Box games and FRUA hold them.

use crate::Target;
use crate::playing::play;
use crate::samples::{ending, game_with, mod_with, seed};
use std::cell::RefCell;
use wayworn_formats::files::SearchPath;
use wayworn_formats::frua::{self, Area, Settings};
use wayworn_formats::hex::Hex;
use wayworn_formats::hex_text::HexMap;
use wayworn_formats::map::Map;
use wayworn_formats::text;
use wayworn_grid::import::{Design, Import, from_dax, from_frua};
use wayworn_grid::{Document, Notation, Scene, Walk};
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::grid::Viewer;
use wayworn_render::hex::{self, Figure, Painter, Terrain};

#[rustfmt::skip]
pub const TARGETS: &[Target] = &[
    Target { name: "hex", run: hex_text, seeds: || ending(&[".hex"]) },
    Target { name: "grid", run: grid, seeds: grids },
    Target { name: "map", run: fallout_map, seeds: || vec![crate::binary::map(19), crate::binary::map(20)] },
    Target { name: "dax", run: |it| write_out(from_dax(it, "geo").ok()), seeds: archives },
    Target { name: "frua", run: design, seeds: designs },
];

thread_local! {
    // Art is slow to make, and these keep it.
    static PAINTER: RefCell<Painter> = Painter::new(SearchPath::new()).into();
    static VIEWER: RefCell<Viewer> = RefCell::default();
}

pub fn paint(painter: &mut Painter, terrain: Terrain, figures: &[Figure], at: Hex) {
    let terrain = terrain.into();
    let scene = hex::Scene {
        ambient: 60,
        viewer: Some(at),
        ..hex::Scene::new(&terrain, figures)
    };
    painter.bounds(&scene);
    painter.draw(
        &mut Canvas::new(48, 48, palette::NIGHT),
        at.screen(),
        &scene,
    );
    painter.figures_at(at.screen(), 2).count();
}

fn hex_text(bytes: &[u8]) {
    let Ok(Ok(map)) = text::read(bytes).map(|text| HexMap::parse(&text)) else {
        return;
    };
    play(
        game_with(&["maps/yard.hex"], bytes),
        Some("yard"),
        seed(bytes),
    );
    if seed(bytes) % 64 == 1 {
        let terrain = Terrain::drawn(&map.levels[0], []);
        PAINTER.with_borrow_mut(|painter| paint(painter, terrain, &[], map.start.hex));
    }
}

fn fallout_map(bytes: &[u8]) {
    if let Ok(map) = Map::parse(bytes, |_| None) {
        if seed(bytes) % 64 == 1 {
            Terrain::fallout(&map.levels[0]);
        }
        play(
            mod_with(&["maps/town.map"], bytes),
            Some("town"),
            seed(bytes),
        );
    }
}

fn grids() -> Vec<Vec<u8>> {
    let forms = |bytes: Vec<u8>| {
        let document = Document::parse(&text::read(&bytes).unwrap()).unwrap();
        let mut json = Vec::new();
        document.write_json(&mut json).unwrap();
        let drawn = Notation::ALL.map(|notation| document.print(notation).into_bytes());
        drawn.into_iter().chain([json])
    };
    ending(&[".grid"]).into_iter().flat_map(forms).collect()
}

fn grid(bytes: &[u8]) {
    let Ok(Ok(document)) = text::read(bytes).map(|text| Document::parse(&text)) else {
        return;
    };
    // `map --format` replaces the author's file with this.
    let tidy = document.print(Notation::ALL[seed(bytes) as usize / 64 % 4]);
    if let Err(problem) = Document::parse(&tidy) {
        panic!("{problem} in\n{tidy}");
    }
    document.write_json(std::io::sink()).unwrap();
    let map = document.map();
    let walk = Walk::new(map, &map.start());
    let (scene, pose) = (Scene::of(map, &walk), walk.pose());
    _ = (scene.sketch(pose), scene.describe(pose), scene.automap(8));
    play(
        game_with(&["maps/cellar.grid"], bytes),
        Some("cellar"),
        seed(bytes),
    );
    if seed(bytes) % 64 == 1 {
        let mut canvas = Canvas::new(48, 36, palette::NIGHT);
        let area = canvas.bounds();
        VIEWER.with_borrow_mut(|viewer| viewer.draw(&mut canvas, area, scene, pose));
    }
}

/// What `wayworn import` writes must be readable.
fn write_out(import: Option<Import>) {
    let Some(import) = import else { return };
    assert!(import.start_map < import.maps.len());
    for (_, map) in &import.maps {
        if let Ok(document) = Document::from_map(map) {
            Document::parse(&document.print(Notation::Boxed)).unwrap();
        }
    }
}

fn archives() -> Vec<Vec<u8>> {
    let runs = [0x80, 0x11, 0xC0, 0, 1, 0x85, 0x44].repeat(6);
    let packed = [&[9, 0, 1, 0, 0, 0, 0, 2, 4, 42, 0], &runs[..]].concat();
    let stored = [&[9, 0, 1, 0, 0, 0, 0, 0, 0, 2, 4], &[0x10; 1026][..]].concat();
    vec![packed, stored]
}

const AREA_BYTES: usize = 12_962;

/// An area with one event of each kind, then the design's settings.
fn designs() -> Vec<Vec<u8>> {
    let mut file = vec![0; AREA_BYTES + 388];
    let mut put = |at: usize, bytes: &[u8]| file[at..][..bytes.len()].copy_from_slice(bytes);
    put(0, b"FORM\0\0\0\0AMOD");
    put(26, &[6, 7, 4, 9, 1]);
    put(142, b"CRYPT");
    for kind in 1..=40 {
        let at = usize::from(kind - 1);
        put(322 + 6 * at, &[0xe1, 0x02, 0x67, 0, kind, kind % 32]);
        put(
            3786 + 20 * at,
            &[kind, 1, 0, 0, kind % 3, 1, 0, 0, 1, 1, 0, 0, 0, 0, 5],
        );
    }
    put(5800, &[3]);
    put(6200, &[0x20, 0x98, 0x40]);
    put(AREA_BYTES + 48, b"\x05\x02\0\0Iron Key");
    vec![file]
}

fn design(bytes: &[u8]) {
    let Ok(area) = Area::read(bytes) else { return };
    let rest = bytes.get(AREA_BYTES..).unwrap_or_default();
    let design = Design {
        settings: Settings::read(rest).unwrap_or_default(),
        areas: [([1, 5][bytes.len() % 2], area)].into(),
        monster_names: [(1, frua::monster_name(rest))].into(),
    };
    write_out(from_frua(&design).ok());
}
