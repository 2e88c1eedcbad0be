//! Rivers, roads, bridges and ferry lanes.

use super::colors::{BANK, FOAM, LAKE, ROAD, ROAD_EDGE, SURF};
use super::pen::{Pen, Point, curve};
use crate::canvas::palette::{INK, WOOD};
use crate::world::sprite::Way;
use wayworn_worldgen::{Direction, Links};

/// The point that is `share` of the way from the tile's centre to the middle of a side.
fn toward(side: Direction, share: f32) -> Point {
    let (dx, dy) = side.offset();
    (0.5 + dx as f32 * 0.5 * share, 0.5 + dy as f32 * 0.5 * share)
}

fn sides(links: Links) -> Vec<Direction> {
    Direction::ALL
        .into_iter()
        .filter(|&side| links.has(side))
        .collect()
}

/// The lines that join the linked sides. A turn bends only `roundness` of the way to the centre,
/// so that a staircase of turns reads as a diagonal.
fn strands(pen: &mut Pen, links: Links, roundness: f32, wander: f32) -> Vec<[Point; 9]> {
    let sides = sides(links);
    let (dx, dy) = (pen.jitter(wander), pen.jitter(wander));
    if let [one, other] = sides[..] {
        let (from, to) = (toward(one, 1.0), toward(other, 1.0));
        let pull = |from: f32, to: f32| (from + to) / 2.0 * (1.0 - roundness) + 0.5 * roundness;
        let sway = if one.opposite() == other { 1.0 } else { 0.3 };
        return vec![curve(
            from,
            (
                pull(from.0, to.0) + dx * sway,
                pull(from.1, to.1) + dy * sway,
            ),
            to,
        )];
    }
    let hub = (0.5 + dx * 0.3, 0.5 + dy * 0.3);
    sides
        .into_iter()
        .map(|side| curve(toward(side, 1.0), toward(side, 0.5), hub))
        .collect()
}

pub fn river(pen: &mut Pen, breadth: usize, links: Links) {
    if breadth == 0 {
        for side in sides(links) {
            pen.line(&[toward(side, 1.0), toward(side, 0.3)], 0.22, LAKE);
            pen.line(
                &[toward(side, 0.3), toward(side, 0.2)],
                0.34,
                LAKE.mix(SURF, 110).with_alpha(210),
            );
        }
        return;
    }
    let width = [0.13, 0.2, 0.29][breadth - 1];
    let strands = strands(pen, links, 0.7, 0.22);
    for (width, color) in [
        (width + 0.11, BANK.with_alpha(130)),
        (width, LAKE),
        (width * 0.3, LAKE.mix(SURF, 140)),
    ] {
        strands
            .iter()
            .for_each(|strand| pen.line(strand, width, color));
    }
}

pub fn way(pen: &mut Pen, way: Way, links: Links) {
    if way == Way::Pier {
        for side in sides(links) {
            pen.line(&[toward(side, 1.0), toward(side, 0.6)], 0.115, ROAD);
            planks(pen, &[toward(side, 0.6), toward(side, -0.1)]);
        }
        return;
    }
    let strands = strands(pen, links, 0.25, 0.16);
    if way == Way::Ferry {
        strands
            .iter()
            .for_each(|strand| pen.line(&strand[3..6], 0.08, FOAM.with_alpha(170)));
        return;
    }
    for (width, color) in [(0.21, ROAD_EDGE.with_alpha(170)), (0.115, ROAD)] {
        strands
            .iter()
            .for_each(|strand| pen.line(strand, width, color));
    }
    if way == Way::Bridge {
        strands.iter().for_each(|strand| planks(pen, &strand[2..7]));
    }
}

fn planks(pen: &mut Pen, along: &[Point]) {
    pen.line(along, 0.28, INK);
    pen.line(along, 0.18, WOOD[4]);
}
