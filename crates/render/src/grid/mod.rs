//! Pictures of grid maps: the view from inside, and a plan on graph paper.

mod art;
mod automap;
mod pen;
mod plan;
mod sheet;
mod stage;
mod view;

pub(crate) use art::{backdrop_lexicon, wall_lexicon};
pub use automap::automap;
pub use sheet::plan;
pub use view::{Camera, Viewer};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Canvas, Color, Rect};
    use wayworn_formats::files::Layer;
    use wayworn_grid::{Document, Map, Scene, Walk};

    fn map(row: &str, settings: &str) -> Map {
        Document::parse(&format!(
            "+---+\n{row}\n+---+\n---\n{settings}\n[entry]\nin = '0,0 east'"
        ))
        .unwrap()
        .into_map()
    }

    fn view(viewer: &mut Viewer, map: &Map) -> Canvas {
        let (mut canvas, walk) = (
            Canvas::new(64, 48, Color::CLEAR),
            Walk::new(map, &map.start()),
        );
        viewer.draw(
            &mut canvas,
            Rect::new(0, 0, 64, 48),
            Scene::of(map, &walk),
            walk.pose(),
        );
        canvas
    }

    #[test]
    fn a_party_is_shown_no_secrets() {
        let viewer = &mut Viewer::default();
        let plan_of = |map: &Map| plan(Scene::of(map, &Walk::new(map, &map.start())));
        let wall = map("| | |", "");
        for row in ["| S |", "| I |"] {
            assert_eq!(view(viewer, &map(row, "")), view(viewer, &wall));
            assert_eq!(plan_of(&map(row, "")), plan_of(&wall));
            assert_ne!(plan(Scene::whole(&map(row, ""))), plan(Scene::whole(&wall)));
        }
        assert_ne!(view(viewer, &map("| D |", "")), view(viewer, &wall));
    }

    #[test]
    fn the_case_and_number_of_a_name_change_nothing() {
        let seen = |wall| {
            view(
                &mut Viewer::default(),
                &map("| | |", &format!("wall = '{wall}'")),
            )
        };
        assert_eq!(seen("Mossy Brick Door"), seen("mossy brick door"));
        let is_green = |view: Canvas| {
            view.get(32, 20)
                .is_some_and(|it| it.g > it.r && it.g > it.b)
        };
        assert_eq!(["hedges", "bricks"].map(seen).map(is_green), [true, false]);
    }

    #[test]
    fn a_game_replaces_any_surface_with_a_png() {
        let map = map(
            "| D |",
            "[event.e]\nat = '0,0'\nprop = 'lever'\ntext = 'Hm.'",
        );
        let mut png = Vec::new();
        Canvas::new(4, 4, Color::hex(0x00ff00))
            .write_png(&mut png)
            .unwrap();
        let is_green = |view: Canvas| view.pixels().iter().any(|it| it.g > 120 && it.r < 30);
        assert!(!is_green(view(&mut Viewer::default(), &map)));
        for name in [
            "walls/stone",
            "doors/stone",
            "doors/door",
            "floors/vault",
            "ceilings/vault",
            "props/lever",
        ] {
            let path = format!("art/grid/{name}.png");
            let with = |bytes: &[u8]| {
                Viewer::new(Layer::memory("game", [(path.as_str(), bytes.to_vec())]).into())
            };
            assert!(is_green(view(&mut with(&png), &map)), "{name}");
            let mut broken = with(b"not a picture");
            assert_eq!(view(&mut broken, &map), view(&mut Viewer::default(), &map));
            let problems = broken.take_problems();
            assert!(matches!(&problems[..], [it] if it.path.contains(name)));
        }
    }

    #[test]
    fn an_automap_shows_only_what_was_seen() {
        let drawn = |row| {
            let map = map(row, "");
            automap(
                Scene::of(&map, &Walk::new(&map, &map.start())),
                90,
                70,
                6..=30,
            )
        };
        assert_eq!(drawn("| | |"), drawn("| | D"));
        assert_ne!(drawn("|   |"), drawn("|   D"));
    }

    #[test]
    fn every_pixel_is_painted_from_any_camera() {
        let viewer = &mut Viewer::default();
        for backdrop in ["sky", "flooded", "no such thing"] {
            let map = map(
                "| A",
                &format!("backdrop = '{backdrop}'\n[edge.A]\npassage = 'open'\nwall = 'odd'"),
            );
            for (width, height, heading) in
                [(1, 1, 0.0), (33, 21, 0.5), (3, 731, 1.0), (90, 2, 2.7)]
            {
                let (mut canvas, camera) = (
                    Canvas::new(width, height, Color::CLEAR),
                    Camera {
                        x: 0.3,
                        y: 0.0,
                        heading,
                    },
                );
                viewer.draw(
                    &mut canvas,
                    Rect::new(0, 0, 999, 999),
                    Scene::whole(&map),
                    camera,
                );
                assert!(canvas.pixels().iter().all(|pixel| pixel.a == u8::MAX));
            }
        }
    }
}
