//! How each kind of edge is inked on a plan.

use crate::canvas::palette::{self, INK, PAPER};
use crate::canvas::{Canvas, Color, Rect};
use wayworn_grid::{Direction, Look};

/// How an edge is inked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stroke {
    Plain(Look),
    OneWay,
}

/// Inks one edge, from its top or left end.
pub(super) struct Pen {
    pub x: i32,
    pub y: i32,
    pub length: i32,
    /// The way through it from the face that is drawn.
    pub outward: Direction,
}

impl Pen {
    /// The stretch between two twelfths of the edge, so many pixels thick.
    fn part(&self, from: i32, to: i32, thickness: i32) -> Rect {
        let (start, length) = (
            self.length * from / 12,
            self.length * to / 12 - self.length * from / 12,
        );
        match self.outward {
            Direction::North | Direction::South => Rect::new(
                self.x + start,
                self.y - thickness / 2,
                length + 1,
                thickness,
            ),
            Direction::East | Direction::West => Rect::new(
                self.x - thickness / 2,
                self.y + start,
                thickness,
                length + 1,
            ),
        }
    }

    pub fn stroke(&self, canvas: &mut Canvas, stroke: Stroke) {
        let weight = self.length / 26;
        let stretches: &[_] = match stroke {
            Stroke::Plain(Look::Arch) => &[(0, 2), (10, 12)],
            Stroke::Plain(Look::Barrier | Look::Illusion) => &[(0, 1), (4, 4), (8, 8), (11, 12)],
            _ => &[(0, 12)],
        };
        let color = if stroke == Stroke::Plain(Look::Illusion) {
            palette::VIOLET[2]
        } else {
            INK
        };
        for &(from, to) in stretches {
            canvas.fill(self.part(from, to, 1).inset(-weight), color);
        }
        let leaf = self.part(3, 9, (self.length / 4) | 1);
        let fill = match stroke {
            Stroke::Plain(Look::Door) | Stroke::OneWay => palette::SALT[4],
            Stroke::Plain(Look::OpenDoor) => palette::GRASS[3],
            Stroke::Plain(Look::LockedDoor) => palette::BLOOD[2],
            Stroke::Plain(Look::SecretDoor) => {
                let size = self.length / 2;
                let middle = self.part(6, 6, 1);
                return badge(
                    canvas,
                    Rect::new(middle.x - size / 2, middle.y - size / 2, size, size),
                    'S',
                    palette::VIOLET[2],
                );
            }
            Stroke::Plain(_) => return,
        };
        canvas.fill(leaf, fill);
        canvas.outline(leaf, i32::from(self.length > 8), INK);
        if stroke == Stroke::OneWay {
            let (dx, dy) = self.outward.offset();
            let tip = Rect {
                x: leaf.x + dx * self.length / 6,
                y: leaf.y + dy * self.length / 6,
                ..leaf
            };
            canvas.text_centered(
                tip,
                &arrow(self.outward).to_string(),
                self.length as u32 * 2 / 5,
                INK,
            );
        }
    }
}

pub(super) fn badge(canvas: &mut Canvas, area: Rect, symbol: char, color: Color) {
    let size = area.width;
    let disc = Canvas::from_fn(size as u32, size as u32, |x, y| {
        let out = (((2 * x + 1 - size).pow(2) + (2 * y + 1 - size).pow(2)) as f32).sqrt();
        color.with_alpha(((size as f32 - out) * 128.0) as u8)
    });
    canvas.blit(&disc, area.x, area.y);
    canvas.text_centered(
        area,
        symbol.encode_utf8(&mut [0; 4]),
        (size * 4 / 5) as u32,
        PAPER,
    );
}

pub(super) fn arrow(facing: Direction) -> char {
    ['▲', '▶', '▼', '◀'][facing as usize]
}
