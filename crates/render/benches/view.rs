//! What a first-person frame of 1024x768 costs, from every place in the built-in dungeon.

use std::hint::black_box;
use std::time::Instant;
use wayworn_grid::{Document, Scene};
use wayworn_render::canvas::{Canvas, Color};
use wayworn_render::grid::Viewer;

/// Milliseconds, at the best of three tries.
fn cost(mut job: impl FnMut()) -> f64 {
    let once = |_| {
        let start = Instant::now();
        job();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..3).map(once).fold(f64::MAX, f64::min)
}

fn main() {
    let map = Document::parse(include_str!("../../../game/maps/cistern.grid"))
        .unwrap()
        .into_map();
    let (mut canvas, mut viewer) = (Canvas::new(1024, 768, Color::CLEAR), Viewer::default());
    let (area, scene) = (canvas.bounds(), Scene::whole(&map));
    let first = cost(|| Viewer::default().draw(&mut canvas, area, scene, map.start().pose));
    let mut frames: Vec<_> = map
        .sides()
        .map(|pose| cost(|| viewer.draw(&mut canvas, area, scene, pose)))
        .collect();
    frames.sort_by(f64::total_cmp);
    let mut copy = canvas.clone();
    let copying = cost(|| black_box(&mut copy).copy_part(&canvas, area, 0, 0));
    let (median, worst) = (frames[frames.len() / 2], frames[frames.len() - 1]);
    println!(
        "median {median:.2} ms, worst {worst:.2} ms; first, with its art {first:.1} ms; copying a frame {copying:.2} ms"
    );
}
