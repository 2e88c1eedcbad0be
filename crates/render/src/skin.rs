//! The frames of the window's panels and buttons: dark slate, edged with brass.

use crate::canvas::palette::{GOLD, INK, IRON, NIGHT, STONE, WOOD};
use crate::canvas::{Canvas, Color};

/// A frame, as a picture whose middle third each way is meant to be stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Piece {
    Panel,
    /// A plainer panel, for bars and for small things that lie over a map.
    Bar,
    /// A hollow in a panel, for a list or a picture.
    Well,
    Button,
    ButtonHover,
    ButtonDown,
    ButtonOff,
}

impl Piece {
    pub fn draw(self) -> Canvas {
        let slate = INK.mix(NIGHT, 90);
        match self {
            Self::Panel => ornamented(rimmed(
                72,
                &[
                    (NIGHT, NIGHT),
                    (GOLD[3], GOLD[1]),
                    (GOLD[1], GOLD[0]),
                    (NIGHT, NIGHT),
                    (STONE[0], STONE[0]),
                    (STONE[0], STONE[0]),
                    (STONE[0], STONE[0]),
                    (NIGHT, STONE[1]),
                ],
                (INK, slate),
            )),
            Self::Bar => rimmed(
                18,
                &[
                    (NIGHT, NIGHT),
                    (GOLD[2], GOLD[0]),
                    (GOLD[0], NIGHT),
                    (STONE[0], slate),
                ],
                (INK, slate),
            ),
            Self::Well => {
                let floor = NIGHT.mix(INK, 70);
                rimmed(12, &[(NIGHT, STONE[1]), (NIGHT, floor)], (floor, floor))
            }
            Self::Button => button((STONE[2], STONE[0]), (STONE[1].mix(INK, 80), STONE[0])),
            Self::ButtonHover => button((GOLD[3], GOLD[1]), (STONE[1], STONE[0])),
            Self::ButtonDown => button((GOLD[1], GOLD[3]), (WOOD[1], WOOD[2].mix(WOOD[1], 90))),
            Self::ButtonOff => button((STONE[0], STONE[0]), (IRON[0], IRON[0])),
        }
    }
}

fn button(rim: (Color, Color), face: (Color, Color)) -> Canvas {
    rimmed(30, &[(NIGHT, NIGHT), rim], face)
}

/// A square with clipped corners. Each ring, from the outside in, has a colour for its top and
/// left and one for its bottom and right; the face shades from top to bottom.
fn rimmed(side: u32, rings: &[(Color, Color)], (top, bottom): (Color, Color)) -> Canvas {
    let last = side as i32 - 1;
    Canvas::from_fn(side, side, |x, y| {
        let (across, down) = (x.min(last - x), y.min(last - y));
        let Ok(depth) = usize::try_from(across.min(down).min(across + down - 2)) else {
            return Color::CLEAR;
        };
        match rings.get(depth) {
            Some(&(lit, _)) if x.min(y) < (last - x).min(last - y) => lit,
            Some(&(_, shaded)) => shaded,
            None => top.mix(bottom, (255 * y / last) as u8),
        }
    })
}

/// Sets a brass bracket with a stud in each corner.
fn ornamented(frame: Canvas) -> Canvas {
    const ARM: i32 = 22;
    let last = frame.width() as i32 - 1;
    Canvas::from_fn(frame.width(), frame.height(), |x, y| {
        let (across, down) = (x.min(last - x), y.min(last - y));
        let (depth, length) = (across.min(down), across.max(down));
        let from_stud = (across - 7).abs() + (down - 7).abs();
        let is_upper = (y <= last / 2) == (down < 7);
        match () {
            _ if from_stud <= 3 => GOLD[if is_upper { 4 } else { 2 }],
            _ if from_stud == 4 => GOLD[0],
            _ if from_stud == 5 && depth > 2 => NIGHT,
            _ if (3..=6).contains(&depth) && length + depth <= ARM + 3 => {
                GOLD[[2, 2, 1, 0][depth as usize - 3]]
            }
            _ => frame.get(x, y).unwrap_or_default(),
        }
    })
}
