//! A whole level as a PNG file.

use super::survey::{Ground, Level, Object, Sort, Survey};
use anyhow::Result;
use std::io::Write;
use std::path::Path;
use wayworn_formats::files::SearchPath;
use wayworn_render::canvas::{Canvas, palette, png_writer};
use wayworn_render::hex::{Figure, Kind, Painter, Scene, Terrain};

/// Rows that are drawn at a time: a whole Fallout level would take over 100 MiB.
const BAND: i32 = 512;

pub fn write(
    path: &Path,
    survey: &Survey,
    level: &Level,
    light: Option<u8>,
    files: SearchPath,
) -> Result<()> {
    let objects = survey.objects_on(level);
    let mut figures: Vec<_> = objects.clone().filter_map(Object::figure).collect();
    if survey.start.elevation == level.elevation {
        let player = Figure::new(survey.start.hex, Kind::Critter, "player");
        figures.push(Figure {
            facing: survey.start.facing,
            ..player
        });
    }
    let doors = objects
        .filter(|it| it.kind == Sort::Door)
        .filter_map(|it| it.hex);
    let terrain = match &level.ground {
        Ground::Fallout(level) => Terrain::fallout(level),
        Ground::Drawn(level, _) => Terrain::drawn(level, doors),
    };
    let terrain = terrain.into();
    let scene = Scene {
        ambient: light.or(level.light).unwrap_or(100).into(),
        ..Scene::new(&terrain, &figures)
    };
    let mut painter = Painter::new(files);
    let area = painter.bounds(&scene).inset(-16);
    painter.prepare(&scene, (area.x, area.y));
    crate::disk::write_file(path, |out| {
        let mut file = png_writer(out, area.width as u32, area.height as u32)?;
        let mut rows = file.stream_writer_with_size(1 << 16)?;
        for top in (area.y..area.bottom()).step_by(BAND as usize) {
            let height = BAND.min(area.bottom() - top);
            let mut band = Canvas::new(area.width as u32, height as u32, palette::NIGHT);
            painter.draw(&mut band, (area.x, top), &scene);
            rows.write_all(band.bytes())?;
        }
        rows.finish()?;
        Ok(file.finish()?)
    })?;
    for problem in painter.take_problems() {
        eprintln!("warning: drawn with a stand-in: {problem}");
    }
    Ok(())
}
