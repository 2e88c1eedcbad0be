//! Times a window's view of a Fallout map against copying a frame: `hex_speed FILE.map`.

use std::hint::black_box;
use std::time::{Duration, Instant};
use wayworn_formats::files::SearchPath;
use wayworn_formats::map::Map;
use wayworn_formats::proto::ObjectKind;
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::hex::{Figure, Kind, Painter, Scene, Terrain};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a .map file")?;
    let map = Map::parse(&std::fs::read(path)?, |_| None)?;
    let level = map
        .levels
        .iter()
        .max_by_key(|it| it.objects.len())
        .ok_or("no level")?;
    let figures = level.objects.iter().filter_map(|object| {
        let kind = match object.pid.kind()? {
            ObjectKind::Critter => Kind::Critter,
            ObjectKind::Item => Kind::Container,
            ObjectKind::Scenery => Kind::Scenery,
            _ => Kind::Backdrop,
        };
        Some(Figure {
            fid: Some(object.fid),
            facing: object.direction,
            light_radius: object.light.radius.max(0).unsigned_abs(),
            ..Figure::new(object.hex?, kind, "")
        })
    });
    let figures: Vec<_> = figures.collect();
    let crowd = |middle: &&Figure| {
        figures
            .iter()
            .filter(|it| it.hex.distance(middle.hex) < 20)
            .count()
    };
    let (x, y) = figures
        .iter()
        .max_by_key(crowd)
        .ok_or("no objects")?
        .hex
        .screen();
    println!(
        "{} objects on the level; the most crowded 1024x768 view",
        figures.len()
    );

    let mut view = Canvas::new(1024, 768, palette::NIGHT);
    let frame = view.clone();
    let copy = median(|| {
        black_box(&mut view)
            .pixels_mut()
            .copy_from_slice(frame.pixels())
    });
    println!("copy a frame  {copy:.2?}");
    let (terrain, mut painter) = (
        &Terrain::fallout(level).into(),
        Painter::new(SearchPath::new()),
    );
    let mut draw = |ambient| {
        painter.draw(
            &mut view,
            (x - 512, y - 384),
            &Scene {
                terrain,
                figures: &figures,
                ambient,
            },
        )
    };
    println!("first view    {:.2?}", time(|| draw(100)));
    for (name, ambient) in [("by day", 100), ("by night", 40)] {
        let took = median(|| draw(ambient));
        println!(
            "{name:13} {took:.2?}, {:.1} copies",
            took.div_duration_f64(copy)
        );
    }
    let mut ambient = 40;
    let took = median(|| {
        ambient ^= 1;
        draw(ambient)
    });
    println!(
        "light changes {took:.2?}, {:.1} copies",
        took.div_duration_f64(copy)
    );
    Ok(())
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median(mut work: impl FnMut()) -> Duration {
    let mut times: [_; 51] = std::array::from_fn(|_| time(&mut work));
    times.sort();
    times[25]
}
