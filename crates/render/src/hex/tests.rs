use super::lattice::{cell_of, middle, place_at};
use super::*;
use crate::canvas::{Canvas, Color, palette};
use crate::grain::cell_at;
use wayworn_formats::art::{Frame, Sprite};
use wayworn_formats::files::{Layer, SearchPath};
use wayworn_formats::hex_text::{HexMap, hex_at};
use wayworn_formats::map::{Map, Object, ObjectData, Square};
use wayworn_formats::proto::{ObjectKind, Pid};

const PINK: Color = Color::hex(0xff00ff);

fn hex(column: usize, row: usize) -> Hex {
    hex_at(column, row).unwrap()
}

fn drawn(text: &str) -> Arc<Terrain> {
    Terrain::drawn(&HexMap::parse(text).unwrap().levels[0], []).into()
}

fn painter(files: Vec<(&str, Vec<u8>)>) -> Painter {
    Painter::new(SearchPath::from(Layer::memory("", files)))
}

fn pixel(painter: &mut Painter, scene: &Scene, at: (i32, i32)) -> Color {
    let mut canvas = Canvas::new(1, 1, Color::CLEAR);
    painter.draw(&mut canvas, at, scene);
    canvas.pixels()[0]
}

fn png(side: u32, color: Color) -> Vec<u8> {
    let mut bytes = Vec::new();
    Canvas::new(side, side, color)
        .write_png(&mut bytes)
        .unwrap();
    bytes
}

#[test]
fn every_hex_lies_in_its_own_cell() {
    for hex in Hex::all() {
        assert_eq!(cell_at(place_at(hex.screen().into())), cell_of(hex));
        assert_eq!(cell_at(place_at(middle(cell_of(hex)))), cell_of(hex));
    }
}

#[test]
fn walls_in_front_of_a_room_are_low() {
    let terrain = drawn(",,,,,,,\n,#####,\n,#...#,\n,#####,\n,,,@,,,");
    let is_tall = |(x, y)| {
        terrain
            .walls
            .iter()
            .any(|it| it.hex == hex(x, y) && it.is_tall)
    };
    assert_eq!(
        [(3, 1), (5, 2), (3, 3), (1, 2)].map(is_tall),
        [true, true, false, false]
    );
}

#[test]
fn a_view_is_a_part_of_any_wider_one() {
    let (terrain, mut painter) = (drawn(",#~\n,@:"), painter(vec![]));
    let figures = [Figure {
        light_radius: 2,
        ..Figure::new(hex(1, 1), Kind::Item, "key")
    }];
    let scene = Scene {
        ambient: 30,
        ..Scene::new(&terrain, &figures)
    };
    let area = painter.bounds(&scene);
    let mut whole = Canvas::new(area.width as u32, area.height as u32, Color::CLEAR);
    painter.draw(&mut whole, (area.x, area.y), &scene);
    let mut part = Canvas::new(41, 30, Color::CLEAR);
    painter.draw(&mut part, (area.x + 35, area.y + 31), &scene);
    let expected = Canvas::from_fn(41, 30, |x, y| whole.get(x + 35, y + 31).unwrap());
    assert!(part == expected);
}

#[test]
fn a_wall_stops_lamplight() {
    let (terrain, mut painter) = (
        drawn(&"..#.....\n".repeat(5).replacen('.', "@", 1)),
        painter(vec![("art/dirt.png", png(1, PINK))]),
    );
    let lamp = [Figure {
        light_radius: 6,
        ..Figure::new(hex(3, 2), Kind::Backdrop, "")
    }];
    let scene = Scene {
        ambient: 0,
        ..Scene::new(&terrain, &lamp)
    };
    let [near, far, shaded] =
        [4, 7, 0].map(|x| pixel(&mut painter, &scene, middle(cell_of(hex(x, 2))).into()).r);
    assert!(near > far && far > shaded, "{near} {far} {shaded}");
    assert_eq!(shaded, 43);
}

#[test]
fn names_poses_and_facings_give_different_pictures() {
    let picture = |name, facing, pose| {
        let look = art::Look {
            kind: Kind::Critter,
            facing,
            pose,
            held: None,
            runs_down: false,
            variety: 0,
        };
        art::figure(name, look).unwrap().canvas
    };
    let pictures = [
        picture("zork", Direction::East, Pose::Standing),
        picture("zork", Direction::West, Pose::Standing),
        picture("zork", Direction::East, Pose::Walking(0)),
        picture("zork", Direction::East, Pose::Dead),
        picture("quux", Direction::East, Pose::Standing),
        picture("guard_dog", Direction::East, Pose::Standing),
    ];
    assert!((1..pictures.len()).all(|at| pictures[at] != pictures[0]));
    assert!(pictures[0] == picture("Zork", Direction::East, Pose::Standing));
    assert!(pictures[3].height() < pictures[0].height());
    assert!(pictures[5].width() > pictures[5].height());
}

#[test]
fn a_png_replaces_our_art_unless_it_is_damaged() {
    let mut painter = painter(vec![
        ("art/Key.PNG", png(20, PINK)),
        ("art/rope.png", b"no".to_vec()),
    ]);
    let terrain = drawn("@...");
    let figures = [
        Figure::new(hex(0, 0), Kind::Item, "key"),
        Figure::new(hex(3, 0), Kind::Item, "rope"),
    ];
    let scene = Scene::new(&terrain, &figures);
    let [key, rope] = figures.map(|it| middle(cell_of(it.hex)).into());
    assert_eq!(pixel(&mut painter, &scene, key), PINK);
    let seen = [key, rope, (0, 0)].map(|at| {
        pixel(&mut painter, &scene, at);
        painter.figures_at(at, 0).next()
    });
    assert_eq!(seen, [Some(0), Some(1), None]);
    assert!(painter.take_problems()[0].path.ends_with("rope.png"));
}

/// With a pink wall and a green floor, each the first of its list.
fn mod_painter() -> Painter {
    let frm = |width: u16, height: u16, color| {
        let pixels = vec![color; usize::from(width * height)];
        Sprite::new(vec![Frame {
            width,
            height,
            shift: [0, 0],
            pixels,
        }])
        .to_bytes()
    };
    let mut colors = vec![0; 768];
    colors[3..9].copy_from_slice(&[63, 0, 63, 0, 63, 0]);
    painter(vec![
        ("color.pal", colors),
        ("art/walls/walls.lst", b"w.frm".to_vec()),
        ("art/walls/w.frm", frm(3, 2, 1)),
        ("art/tiles/tiles.lst", b"t.frm".to_vec()),
        ("art/tiles/t.frm", frm(80, 36, 2)),
    ])
}

#[test]
fn a_mods_art_stands_where_fallout_puts_it() {
    let mut painter = mod_painter();
    let mut level = Map::new("").levels[0].clone();
    let wall = Object::new(
        Pid::new(ObjectKind::Wall, 1),
        Hex::CENTRE,
        ObjectData::Plain,
    );
    let figures = [Figure {
        fid: Some(wall.fid),
        ..Figure::new(Hex::CENTRE, Kind::Backdrop, "")
    }];
    level.objects.push(wall);
    level.squares[Square::index_at(Hex::CENTRE)].floor = 0;
    let terrain = Terrain::fallout(&level).into();
    let (x, y) = Hex::CENTRE.screen();
    let seen = [(-1, -1), (1, 0), (2, 0), (0, 1), (0, 90)].map(|(dx, dy)| {
        pixel(
            &mut painter,
            &Scene::new(&terrain, &figures),
            (x + dx, y + dy),
        )
    });
    let green = Color::hex(0x00ff00);
    assert_eq!(seen, [PINK, PINK, green, green, palette::NIGHT]);
}

#[test]
fn a_roof_lifts_only_for_a_viewer_under_it() {
    let mut squares = vec![Square::EMPTY; Square::COUNT];
    let hall = [0, 2, 4].map(|east| Hex::at(100 + east, 100).unwrap());
    let shed = Hex::at(110, 100).unwrap();
    for hex in hall.into_iter().chain([shed]) {
        squares[Square::index_at(hex)].roof = 0;
    }
    let (terrain, mut painter) = (Terrain::paved(&squares, &[]).into(), mod_painter());
    let (x, y) = hall[2].screen();
    let is_roofed = [Some(shed), Some(hall[0]), None].map(|viewer| {
        let scene = Scene {
            viewer,
            ..Scene::new(&terrain, &[])
        };
        pixel(&mut painter, &scene, (x, y - Square::ROOF_HEIGHT)) != palette::NIGHT
    });
    assert_eq!(is_roofed, [true, false, false]);
}

#[test]
fn a_kept_picture_is_the_same_as_a_fresh_one() {
    let terrain = drawn(",,,,~~~~\n,##,~~~~\n,@,,,,,,\n,,,,,,,,");
    let mut kept = painter(vec![]);
    let mut pictures = Vec::new();
    for frame in 0..8u8 {
        let figures = [
            Figure::new(hex(3, 3), Kind::Scenery, "fire"),
            Figure {
                offset: (i32::from(frame / 2) * 5, 0),
                light_radius: 2,
                halo: (frame == 5).then_some(PINK),
                ..Figure::new(hex(2, 2), Kind::Critter, "rat")
            },
        ];
        let mark = Mark {
            hex: hex(frame.into(), 2),
            color: PINK,
            style: MarkStyle::Ring,
        };
        let scene = Scene {
            ambient: if frame < 7 { 30 } else { 70 },
            marks: &[mark],
            beat: frame / 3,
            ..Scene::new(&terrain, &figures)
        };
        let (x, y) = hex(0, 0).screen();
        let [seen, fresh] = [&mut kept, &mut painter(vec![])].map(|painter| {
            let mut canvas = Canvas::new(280, 150, Color::CLEAR);
            painter.draw(&mut canvas, (x - 20, y - 80), &scene);
            while !painter.is_settled(&scene) {
                painter.draw(&mut canvas, (x - 20, y - 80), &scene);
            }
            canvas
        });
        assert!(seen == fresh && !pictures.contains(&seen), "frame {frame}");
        pictures.push(seen);
    }
}

#[test]
fn open_ground_goes_on_past_the_edge_and_fades() {
    let brightness = |text: &str| {
        let level = &HexMap::parse(text).unwrap().levels[0];
        let terrain = Terrain::drawn(level, []).with_surroundings().into();
        let mut painter = painter(vec![("art/grass.png", png(1, PINK))]);
        [0, 3, 10, 30].map(|west| {
            let at = middle(cell_of(hex(0, 1)) - glam::IVec2::X * west);
            pixel(&mut painter, &Scene::new(&terrain, &[]), at.into()).r
        })
    };
    let open = brightness(",,,\n,@,\n,,,");
    assert!(open.is_sorted_by(|near, far| near > far), "{open:?}");
    assert_eq!(brightness("###\n#@,\n###")[1..], [palette::NIGHT.r; 3]);
}
