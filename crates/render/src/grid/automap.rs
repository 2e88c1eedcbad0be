//! What a party has seen of a map, fitted to a window.

use super::plan::Plan;
use crate::canvas::palette::{PAPER, SAND};
use crate::canvas::{Canvas, Rect};
use std::ops::RangeInclusive;
use wayworn_grid::{Point, Scene};

/// All that is known at the largest of `scales`, in pixels to a cell, that fits. If none does,
/// the part about the party.
pub fn automap(scene: Scene, width: u32, height: u32, scales: RangeInclusive<i32>) -> Canvas {
    let mut canvas = Canvas::new(width, height, SAND[2].mix(SAND[3], 110));
    let (room, (low, high)) = (canvas.bounds(), scene.bounds());
    let fitting = (room.width / (high.x - low.x + 2)).min(room.height / (high.y - low.y + 2));
    let scale = fitting.min(*scales.end()).max(*scales.start()).max(1);
    let party = scene.walk.map_or(low, |walk| walk.pose().at);
    // The first and last cell in view along one side, and the pixel at which the first begins.
    let frame = |low: i32, high: i32, party: i32, room: i32| {
        let (start, end) = (
            low * scale - scale / 2,
            (high + 1) * scale + scale / 2 - room,
        );
        let edge = match start < end {
            true => (party * scale + (scale - room) / 2).clamp(start, end),
            false => (start + end) / 2,
        };
        let first = edge.div_euclid(scale);
        (first, (edge + room).div_euclid(scale), first * scale - edge)
    };
    let (left, right, x) = frame(low.x, high.x, party.x, room.width);
    let (top, bottom, y) = frame(low.y, high.y, party.y, room.height);
    let cells = (top..=bottom).flat_map(|y| (left..=right).map(move |x| Point::new(x, y)));
    for at in cells.filter(|&at| scene.is_seen(at)) {
        canvas.fill(
            Rect::new(
                x + (at.x - left) * scale,
                y + (at.y - top) * scale,
                scale,
                scale,
            ),
            PAPER,
        );
    }
    let corners = (Point::new(left, top), Point::new(right, bottom));
    Plan {
        scene,
        corners,
        origin: (x, y),
        scale,
    }
    .draw(&mut canvas);
    canvas
}
