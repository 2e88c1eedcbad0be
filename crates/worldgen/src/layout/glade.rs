//! Glades: open ground for an encounter, or round something that is worth the walk.

use super::{Cell, Plot, Post, rectangle};
use crate::{Chance, Tile};

/// A glade with `obstacles` on about `percent` of it, and a way out on each side. It is small and
/// has a centrepiece, or else large and has places to muster.
pub fn glade(mut chance: Chance, obstacles: &[Cell], percent: usize, centrepiece: bool) -> Plot {
    let (across, down) = if centrepiece { (8, 6) } else { (16, 11) };
    let mut plot = Plot::new(2 * across + 1, 2 * down + 1, Cell::Outside);
    let centre = Tile::new(across, down);
    let from_centre = |dx, dy| Tile::new(across + dx, down + dy);
    plot.paint(
        plot.oval(centre, (across as f32, down as f32), 0, &mut chance),
        Cell::Ground,
    );
    plot.paint(
        rectangle(from_centre(-across, -2), from_centre(across, 2)),
        Cell::Ground,
    );
    plot.paint(
        rectangle(from_centre(-2, -down), from_centre(2, down)),
        Cell::Ground,
    );
    for way in [-1, 1] {
        plot.paint(
            rectangle(from_centre(way * across, -1), from_centre(way * across, 1)),
            Cell::Exit,
        );
        plot.paint(
            rectangle(from_centre(-1, way * down), from_centre(1, way * down)),
            Cell::Exit,
        );
    }
    if centrepiece {
        plot.paint(plot.oval(centre, (2.6, 2.0), 0, &mut chance), Cell::Floor);
        plot.cells[centre] = Cell::Post(Post::Centrepiece);
        plot.cells[from_centre(2 - across, 0)] = Cell::Start;
    } else {
        plot.cells[centre] = Cell::Start;
        for (dx, dy) in [(7, -3), (6, 4), (-7, 3)] {
            plot.place_near(from_centre(dx, dy), Cell::Muster);
        }
    }
    plot.overgrow(obstacles, percent, &mut chance);
    plot.seal(obstacles[0]);
    plot
}
