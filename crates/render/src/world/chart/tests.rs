use super::words::Relief;
use super::*;
use crate::canvas::Color;
use crate::world::scene::Stratum;
use crate::world::sprite::{Cover, Ground, Waters, Way};
use wayworn_formats::art::{Frame, Sprite};
use wayworn_formats::files;

const RED: Color = Color::hex(0xfc0000);

fn survey(drawing: &str) -> Survey {
    let legend = [
        ('.', "salt flat"),
        ('=', "road"),
        ('s', "river"),
        ('~', "sea"),
        ('^', "cliffs"),
        ('f', "forest"),
    ];
    let place = |symbol| Some(legend.iter().position(|it| it.0 == symbol)? as u8);
    let name = |(_, words): (char, &str)| TerrainName {
        words: words.into(),
        is_passable: true,
    };
    Survey {
        width: drawing.find(' ').unwrap_or(drawing.len()) as i32,
        height: drawing.split(' ').count() as i32,
        squares: drawing.chars().filter_map(place).collect(),
        terrains: legend.map(name).into(),
        ..Survey::default()
    }
}

fn chart(survey: Survey, files: &[(&str, Vec<u8>)]) -> Chart {
    let files = files.iter().map(|(path, bytes)| (*path, bytes.clone()));
    Chart::new(files::Layer::memory("game", files).into(), survey)
}

fn red_png() -> Vec<u8> {
    let mut bytes = Vec::new();
    Canvas::new(5, 5, RED).write_png(&mut bytes).unwrap();
    bytes
}

fn pixel(chart: &mut Chart, x: i32, y: i32) -> Color {
    let mut canvas = Canvas::new(1, 1, Color::CLEAR);
    chart.paint(&mut canvas, 10, x * 10 + 5, y * 10 + 5);
    canvas.pixels()[0]
}

/// The kind of a line, and the sides that it joins.
fn line(drawing: &str, stratum: Stratum, x: i32, y: i32) -> (usize, String) {
    let sprite = chart(survey(drawing), &[])
        .land
        .sprite(stratum, Tile::new(x, y));
    let subject = sprite.unwrap().subject();
    let sides = "NESW"
        .char_indices()
        .filter(|(bit, _)| subject.shape >> bit & 1 == 1);
    (subject.kind, sides.map(|(_, side)| side).collect())
}

#[test]
fn words_choose_the_art() {
    let style = |name| Style::named(name, false);
    assert_eq!(style("Salt Flats").ground, Some(Ground::Salt));
    assert_eq!(style("salt marsh").ground, Some(Ground::Swamp));
    assert_eq!(style("salt lake").waters, Some(Waters::Brine));
    assert_eq!(style("dry lake").waters, None);
    assert_eq!(style("sea_cliffs").relief, Relief::Cover(Cover::Cliffs));
    assert_eq!(style("xyzzy").relief, Relief::Mountains);
    assert!(style("coast road").road && style("ferry").waters.is_some());
    for terrain in wayworn_worldgen::Terrain::ALL {
        let style = Style::named(terrain.name(), terrain.is_land());
        assert_eq!(style.waters.is_none(), terrain.is_land(), "{terrain:?}");
        assert!(
            style.ground.is_none_or(|it| it == Ground::under(terrain)),
            "{terrain:?}"
        );
    }
}

#[test]
fn roads_rivers_and_bridges_join_up() {
    let crossing = ".s. === .s. ~~~";
    assert_eq!(
        line(crossing, Stratum::Roads, 1, 1),
        (Way::Bridge as usize, "EW".into())
    );
    assert_eq!(line(crossing, Stratum::Rivers, 1, 1).1, "NS");
    assert_eq!(line(crossing, Stratum::Rivers, 1, 2).1, "NS");
    assert_eq!(line(crossing, Stratum::Rivers, 1, 3), (0, "N".into()));
    assert_eq!(line("sss ===", Stratum::Roads, 1, 1).0, Way::Road as usize);
    assert_eq!(line("==.. ..==", Stratum::Roads, 1, 0).1, "EW");
    assert_eq!(line("==== ====", Stratum::Roads, 1, 0).1, "EW");
}

#[test]
fn a_map_of_any_shape_is_painted_all_over() {
    for drawing in ["=", "~", "^^^^^", ".=s~ ^f=~ ~~~~"] {
        let mut chart = chart(survey(drawing), &[]);
        for longest in [3, 40] {
            assert!(
                chart
                    .overview(longest)
                    .pixels()
                    .iter()
                    .all(|it| it.a == u8::MAX)
            );
        }
    }
}

#[test]
fn png_files_replace_a_terrain_a_marker_or_the_whole_map() {
    let files =
        ["art/world/terrain/Forest.png", "art/world/sites/town.png"].map(|path| (path, red_png()));
    let mut own = chart(survey("f.."), &files);
    assert_eq!(pixel(&mut own, 0, 0), RED);
    assert_ne!(pixel(&mut own, 2, 0), RED);
    let town = Marker::Site(vec!["Elm".into(), "town".into()]);
    assert_eq!(own.marker(&town, 20).unwrap().get(20, 20), Some(RED));
    assert_ne!(
        own.marker(&Marker::Party, 20).unwrap().get(20, 20),
        Some(RED)
    );

    let mut whole = chart(survey("f.."), &[("art/world/map.png", red_png())]);
    assert_eq!(pixel(&mut whole, 2, 0), RED);
    let mut broken = chart(survey("f.."), &[("art/world/map.png", b"no".into())]);
    assert!(broken.take_problems()[0].to_string().contains("map.png"));
    assert_eq!(pixel(&mut broken, 2, 0).a, u8::MAX);
}

#[test]
fn a_mod_shows_the_tiles_that_it_has() {
    let frame = Frame {
        width: 7,
        height: 6,
        shift: [0; 2],
        pixels: vec![1; 42],
    };
    let files = [
        (
            "art/intrface/intrface.lst",
            b"here.frm\nabsent.frm\n".into(),
        ),
        ("art/intrface/here.frm", Sprite::new(vec![frame]).to_bytes()),
        ("color.pal", [63, 0, 0].repeat(256)),
    ];
    let land = survey(&[".".repeat(14).as_str(); 6].join(" "));
    let mut plain = chart(land.clone(), &[]);
    let mut tiled = chart(
        Survey {
            tile_art: vec![Some(0), Some(1)],
            ..land
        },
        &files,
    );
    let drawn = pixel(&mut tiled, 6, 5);
    assert!(drawn.r > 250 && drawn.g == 0);
    assert_eq!(pixel(&mut tiled, 7, 0), pixel(&mut plain, 7, 0));
}
