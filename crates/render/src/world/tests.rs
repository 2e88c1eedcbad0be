use super::scene::Stratum;
use super::{Scene, Tileset};
use crate::canvas::{Canvas, Color, Rect};
use wayworn_worldgen::{Settings, Size, generate};

fn scene() -> Scene {
    Scene::new(
        generate(
            &Settings {
                size: Size::new(28, 20).unwrap(),
                ..Settings::default()
            },
            |_| {},
        )
        .unwrap(),
    )
}

fn whole(scene: &Scene, tileset: &Tileset) -> Canvas {
    let (width, height) = scene.picture_size(tileset);
    let mut canvas = Canvas::new(width, height, Color::CLEAR);
    scene.paint(tileset, &mut canvas, 0, 0);
    canvas
}

#[test]
fn any_rectangle_is_that_part_of_the_whole() {
    let scene = scene();
    for tileset in [3, 9].map(Tileset::new) {
        let whole = whole(&scene, &tileset);
        assert!(whole.pixels().iter().all(|pixel| pixel.a == u8::MAX));
        for (left, top) in (0..12).map(|step| (step * 19 - 10, step * 13 - 5)) {
            let mut part = Canvas::new(41, 23, Color::CLEAR);
            let mut expected = part.clone();
            scene.paint(&tileset, &mut part, left, top);
            expected.copy_part(&whole, whole.bounds(), -left, -top);
            let inside = whole
                .bounds()
                .overlap(Rect::new(left, top, 41, 23))
                .unwrap_or_default();
            for (x, y) in (inside.y..inside.bottom())
                .flat_map(|y| (inside.x..inside.right()).map(move |x| (x - left, y - top)))
            {
                assert_eq!(
                    part.get(x, y),
                    expected.get(x, y),
                    "{x},{y} from {left},{top}"
                );
            }
        }
    }
}

/// Draws the TMX as Tiled does: layer by layer, each cell of the sheet centred on its tile.
#[test]
fn the_map_for_tiled_shows_the_same_picture() {
    let (mut scene, tileset) = (scene(), Tileset::new(6));
    scene.labels = false;
    let mut tmx = Vec::new();
    scene
        .write_tmx(&tileset, "tiles.png", &mut tmx, |_| {})
        .unwrap();
    let tmx = String::from_utf8(tmx).unwrap();
    let layers: Vec<&str> = tmx
        .split("\"csv\">")
        .skip(1)
        .map(|rest| rest.split('<').next().unwrap())
        .collect();
    assert_eq!(layers.len(), Stratum::ALL.len());

    let mut png = Vec::new();
    tileset.write_sheet(&mut png).unwrap();
    let sheet = Canvas::from_png(&png).unwrap();
    let mut drawn = Canvas::new(28 * 6, 20 * 6, Color::CLEAR);
    let columns = Tileset::COLUMNS as i32;
    for (tile, id) in layers.iter().flat_map(|layer| (0..).zip(layer.split(','))) {
        let number = id.trim().parse::<i32>().unwrap() - 1;
        if number >= 0 {
            let cell = Rect::new(number % columns * 12, number / columns * 12, 12, 12);
            drawn.blit_part(&sheet, cell, tile % 28 * 6 - 3, tile / 28 * 6 - 3);
        }
    }
    assert!(drawn == whole(&scene, &tileset));
}
