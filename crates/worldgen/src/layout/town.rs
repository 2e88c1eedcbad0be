//! Towns: houses along a street, a square, and perhaps a waterfront.

use super::{Cell, Plot, Post, rectangle};
use crate::{Chance, Tile};

const HEIGHT: i32 = 23;
/// The middle row of the street.
const STREET: i32 = HEIGHT / 2;
const LOT_WIDTH: i32 = 9;
/// The ground before the first lot and after the last.
const VERGE: i32 = 5;

/// A town of `houses` houses, each with a resident. `obstacles` grow between them.
pub fn town(mut chance: Chance, houses: u8, waterfront: bool, obstacles: &[Cell]) -> Plot {
    let lots_a_side = i32::from(houses) / 2 + 1;
    let width = lots_a_side * LOT_WIDTH + 2 * VERGE;
    let mut plot = Plot::new(width, HEIGHT, Cell::Outside);
    for x in 0..width {
        let bevel = (4 - x.min(width - 1 - x)).max(0);
        plot.paint(
            rectangle(Tile::new(x, bevel), Tile::new(x, HEIGHT - 1 - bevel)),
            Cell::Ground,
        );
    }
    plot.paint(
        rectangle(Tile::new(0, STREET - 1), Tile::new(width - 1, STREET + 1)),
        Cell::Road,
    );
    let gate = |x| rectangle(Tile::new(x, STREET - 1), Tile::new(x, STREET + 1));
    plot.paint(gate(0), Cell::Exit);
    plot.cells[Tile::new(2, STREET)] = Cell::Start;
    if waterfront {
        flood_east_end(&mut plot, &mut chance);
    } else {
        plot.paint(gate(width - 1), Cell::Exit);
    }

    let mut lots: Vec<(i32, i32)> = (0..lots_a_side)
        .flat_map(|lot| [-1, 1].map(|side| (VERGE + lot * LOT_WIDTH, side)))
        .collect();
    let (left, side) = lots.remove(lots.len() / 2 - chance.below(2));
    let square = Tile::new(left + LOT_WIDTH / 2, STREET + side * 4);
    plot.paint(
        rectangle(
            Tile::new(square.x - 3, square.y - 2),
            Tile::new(square.x + 3, square.y + 2),
        ),
        Cell::Road,
    );
    plot.cells[square] = Cell::Post(Post::Centrepiece);
    chance.shuffle(&mut lots);
    for (number, lot) in (0..houses).zip(lots) {
        build_house(&mut plot, lot, number, &mut chance);
    }
    plot.place_near(Tile::new(6, STREET - 1), Cell::Post(Post::Guard));
    for _ in 0..houses / 3 {
        let place = Tile::new(square.x + chance.roll(-4, 6), STREET + side * 2);
        plot.place_near(place, Cell::Post(Post::Passerby));
    }
    plot.overgrow(obstacles, 9, &mut chance);
    plot.seal(obstacles[0]);
    plot
}

/// Water along the east end, into which the street runs out as a quay.
fn flood_east_end(plot: &mut Plot, chance: &mut Chance) {
    let east = plot.cells.size().width() - 1;
    let mut reach = 2;
    for y in 0..HEIGHT {
        reach = (reach + chance.roll(-1, 1)).clamp(1, VERGE - 2);
        let from = if (y - STREET).abs() <= 1 {
            east
        } else {
            east - reach
        };
        plot.paint(
            rectangle(Tile::new(from, y), Tile::new(east, y)),
            Cell::Water,
        );
    }
}

/// A house on the lot that begins at `left`, north (-1) or south (1) of the street and facing it.
fn build_house(plot: &mut Plot, (left, side): (i32, i32), number: u8, chance: &mut Chance) {
    let width = chance.roll(6, LOT_WIDTH - 1);
    let west = left + chance.roll(0, LOT_WIDTH - 1 - width);
    let east = west + width - 1;
    let setback = chance.roll(3, 4);
    let (front, back) = (
        STREET + side * setback,
        STREET + side * (setback + chance.roll(4, 5)),
    );
    let (north, south) = (front.min(back), front.max(back));
    plot.paint(
        rectangle(Tile::new(west, north), Tile::new(east, south)),
        Cell::Wall,
    );
    plot.paint(
        rectangle(
            Tile::new(west + 1, north + 1),
            Tile::new(east - 1, south - 1),
        ),
        Cell::Floor,
    );
    let door = chance.roll(west + 2, east - 2);
    plot.paint(
        (2..setback).map(|out| Tile::new(door, STREET + side * out)),
        Cell::Road,
    );
    plot.cells[Tile::new(door, front)] = Cell::Door;
    let mut furniture = [Post::Bed, Post::Table];
    chance.shuffle(&mut furniture);
    for (x, post) in [west + 1, east - 1].into_iter().zip(furniture) {
        plot.cells[Tile::new(x, back - side)] = Cell::Post(post);
    }
    plot.cells[Tile::new(chance.roll(west + 2, east - 2), front + side * 2)] =
        Cell::Post(Post::Resident(number));
}
