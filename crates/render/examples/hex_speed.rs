//! Times a window's view of a hex map against copying a frame: `hex_speed FILE.map`, or `FILE.hex`.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::{Direction, Hex};
use wayworn_formats::hex_text::{HexMap, ThingKind};
use wayworn_formats::map::Map;
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::hex::{Figure, Kind, Painter, Pose, Scene, Terrain};

const FRAMES: i32 = 120;
/// Each frame counts with its best time of these, since other work can only add to it.
const RUNS: usize = 9;
/// At 60 frames a second.
const FRAMES_TO_A_STEP: i32 = 12;

/// What is seen in one frame.
#[derive(Clone, Copy)]
struct Shot {
    ambient: u32,
    /// How many frames the player has walked for.
    walked: i32,
    /// Pixels by which the view has been moved from the player.
    scrolled: (i32, i32),
}

/// The shot of each frame, by its number.
type Film = fn(i32) -> Shot;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a .map or .hex file")?;
    let bytes = std::fs::read(&path)?;
    if path.ends_with(".hex") {
        let map = HexMap::parse(std::str::from_utf8(&bytes)?)?;
        let things = map.things.iter().map(|it| {
            let is_critter = it.thing.kind == ThingKind::Critter;
            let kind = if is_critter {
                Kind::Critter
            } else {
                Kind::Scenery
            };
            Figure {
                light_radius: it.thing.light.into(),
                ..Figure::new(it.spot.hex, kind, &it.thing.what.text)
            }
        });
        return time_level(
            Terrain::drawn(&map.levels[0], []).with_surroundings(),
            things.collect(),
        );
    }
    let map = Map::parse(&bytes, |_| None)?;
    let level = map
        .levels
        .iter()
        .max_by_key(|it| it.objects.len())
        .ok_or("no level")?;
    let figures = level.objects.iter().filter_map(|object| {
        Some(Figure {
            fid: Some(object.fid),
            facing: object.direction,
            light_radius: object.light.radius.max(0).unsigned_abs(),
            ..Figure::new(
                object.hex?,
                Kind::of(object.pid.kind(), Default::default()),
                "",
            )
        })
    });
    time_level(Terrain::fallout(level), figures.collect())
}

fn time_level(terrain: Terrain, mut figures: Vec<Figure>) -> Result<(), Box<dyn Error>> {
    let crowd = |middle: &Hex| {
        figures
            .iter()
            .filter(|it| it.hex.distance(*middle) < 20)
            .count()
    };
    let middle = figures
        .iter()
        .map(|it| it.hex)
        .max_by_key(crowd)
        .ok_or("no objects")?;
    println!(
        "{} objects on the level; the most crowded 1024x768 view",
        figures.len()
    );

    let mut view = Canvas::new(1024, 768, palette::NIGHT);
    let frame = view.clone();
    let copy = |_| {
        time(|| {
            black_box(&mut view)
                .pixels_mut()
                .copy_from_slice(frame.pixels())
        })
    };
    let copy = (0..FRAMES).map(copy).min().unwrap_or_default();
    println!("copy a frame            {copy:.2?}");

    let (terrain, mut painter) = (Arc::new(terrain), Painter::new(SearchPath::new()));
    figures.push(player(middle, 0));
    let prepare = || painter.prepare(&Scene::new(&terrain, &figures), middle.screen());
    println!("enter the map           {:.2?}", time(prepare));
    let walk_cycle = || painter.rehearse(player(middle, 0));
    println!("make one walk cycle     {:.2?}", time(walk_cycle));

    let mut draw = |shot: Shot| {
        let walker = player(middle, shot.walked);
        figures.pop();
        figures.push(walker);
        let (x, y) = walker.hex.screen();
        let left = x + walker.offset.0 + shot.scrolled.0 - 512;
        let scene = Scene {
            ambient: shot.ambient,
            ..Scene::new(&terrain, &figures)
        };
        time(|| painter.draw(&mut view, (left, y + shot.scrolled.1 - 384), &scene))
    };
    const NIGHT: Shot = Shot {
        ambient: 40,
        walked: 0,
        scrolled: (0, 0),
    };
    let cases: [(&str, Film); 5] = [
        ("standing", |_| NIGHT),
        ("walking by day", |walked| Shot {
            ambient: 100,
            walked,
            ..NIGHT
        }),
        ("walking with a lantern", |walked| Shot { walked, ..NIGHT }),
        ("scrolling by night", |it| Shot {
            scrolled: (13 * it - 780, 13 * it - 780),
            ..NIGHT
        }),
        ("all the light changes", |it| Shot {
            ambient: 40 + it as u32 / 6 % 2,
            ..NIGHT
        }),
    ];
    for (name, shot) in cases {
        let mut times = [Duration::MAX; FRAMES as usize];
        for _ in 0..RUNS {
            draw(shot(0));
            for (best, frame) in times.iter_mut().zip(1..) {
                *best = draw(shot(frame)).min(*best);
            }
        }
        times.sort();
        let [median, worst] =
            [times[times.len() / 2], times[times.len() - 1]].map(|it| it.div_duration_f64(copy));
        println!("{name:23} {median:.1} copies, at worst {worst:.1}");
    }
    Ok(())
}

/// With a lantern, after walking east for so many frames.
fn player(start: Hex, walked: i32) -> Figure<'static> {
    let hex = start.step(Direction::East, (walked / FRAMES_TO_A_STEP) as u32);
    Figure {
        facing: Direction::East,
        pose: Pose::Walking([0, 1, 2, 1][walked as usize / 6 % 4]),
        offset: (walked % FRAMES_TO_A_STEP * 32 / FRAMES_TO_A_STEP, 0),
        light_radius: 6,
        ..Figure::new(hex, Kind::Critter, "player")
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
