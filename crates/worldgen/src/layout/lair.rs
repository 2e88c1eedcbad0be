//! Lairs: a chain of chambers, with the chief and the hoard in the last.

use super::{Cell, Plot, Post, rectangle};
use crate::{Chance, Tile};

const HEIGHT: i32 = 19;
const CHAMBER_WIDTH: i32 = 12;

/// A lair of `chambers` chambers (at least two) that are walled with `wall`. The first is empty,
/// and `guards` are shared among the rest.
pub fn lair(mut chance: Chance, chambers: i32, guards: usize, wall: Cell) -> Plot {
    let mut plot = Plot::new(chambers.max(2) * CHAMBER_WIDTH + 2, HEIGHT, Cell::Outside);
    let size = plot.cells.size();
    let turn = chance.roll(0, 1);
    let centre = |chamber: i32| {
        let y = if (chamber + turn) % 2 == 0 {
            chance.roll(5, 7)
        } else {
            chance.roll(11, 13)
        };
        Tile::new(chamber * CHAMBER_WIDTH + 6, y)
    };
    let centres: Vec<Tile> = (0..chambers.max(2)).map(centre).collect();
    for (order, &centre) in centres.iter().enumerate() {
        let radii = if order == 0 {
            (3.5, 2.8)
        } else {
            (chance.between(5.0, 6.0), chance.between(4.0, 5.0))
        };
        plot.paint(plot.oval(centre, radii, 1, &mut chance), Cell::Floor);
    }
    for pair in centres.windows(2) {
        dig(&mut plot, pair[0], pair[1], &mut chance);
    }
    let (first, last) = (centres[0], centres[centres.len() - 1]);
    plot.paint(
        rectangle(Tile::new(1, first.y - 1), Tile::new(first.x, first.y + 1)),
        Cell::Floor,
    );
    plot.paint(
        rectangle(Tile::new(0, first.y - 1), Tile::new(0, first.y + 1)),
        Cell::Exit,
    );
    plot.cells[Tile::new(2, first.y)] = Cell::Start;

    let borders_floor = |&tile: &Tile| {
        plot.cells[tile] == Cell::Outside
            && size.around(tile).any(|next| plot.cells[next].is_open())
    };
    let rim: Vec<Tile> = size.tiles().filter(borders_floor).collect();
    plot.paint(rim, wall);
    plot.seal(wall);

    plot.place_near(Tile::new(last.x + 3, last.y), Cell::Post(Post::Hoard));
    plot.place_near(last, Cell::Post(Post::Chief));
    for centre in centres[1..].iter().cycle().take(guards) {
        let place = Tile::new(centre.x + chance.roll(-3, 2), centre.y + chance.roll(-3, 3));
        plot.place_near(place, Cell::Post(Post::Guard));
    }
    for &centre in &centres[1..] {
        plot.place_near(
            Tile::new(
                centre.x + chance.roll(-4, 4),
                centre.y + chance.pick(&[-3, 3]),
            ),
            Cell::Rock,
        );
    }
    plot
}

/// A winding passage two cells wide.
fn dig(plot: &mut Plot, mut at: Tile, to: Tile, chance: &mut Chance) {
    while at != to {
        let (dx, dy) = (to.x - at.x, to.y - at.y);
        if chance.roll(1, dx.abs() + dy.abs()) <= dx.abs() {
            at.x += dx.signum();
        } else {
            at.y += dy.signum();
        }
        plot.paint(rectangle(at, Tile::new(at.x + 1, at.y + 1)), Cell::Floor);
    }
}
