//! A first-person view in text.

use super::{Look, Scene};
use crate::{Point, Pose};

/// Half the height, in lines, of a wall at each distance. Half its width is twice that and one.
const HALVES: [i32; 5] = [10, 6, 4, 2, 1];
const HALF_WIDTH: i32 = 2 * HALVES[0] + 1;
const HALF_HEIGHT: i32 = HALVES[1] + 1;

/// Characters, with 0,0 in the middle.
struct Sketch(Vec<Vec<char>>);

impl Scene<'_> {
    /// A line drawing of the view, 43 characters by 15.
    pub fn sketch(self, from: Pose) -> String {
        let mut sketch = Sketch(vec![
            vec![' '; 2 * HALF_WIDTH as usize + 1];
            2 * HALF_HEIGHT as usize + 1
        ]);
        let (ahead, right) = (from.facing.offset(), from.facing.right().offset());
        // Far before near and outer before inner, so that each wall hides what lies behind it.
        for depth in (0..HALVES.len() - 1).rev() {
            for lane in [-4, 4, -3, 3, -2, 2, -1, 1, 0] {
                let steps = depth as i32;
                let at = Point::new(
                    from.at.x + ahead.0 * steps + right.0 * lane,
                    from.at.y + ahead.1 * steps + right.1 * lane,
                );
                let Some(at) = self.map.locate(at) else {
                    continue;
                };
                sketch.front(depth, lane, self.look(at.facing(from.facing)));
                for (sign, facing) in [(-1, from.facing.left()), (1, from.facing.right())] {
                    if lane * sign >= 0 {
                        sketch.side(depth, lane, sign, self.look(at.facing(facing)));
                    }
                }
                if let Some(prop) = self.prop(at).filter(|_| lane == 0 && depth < 3) {
                    sketch.caption(HALVES[depth + 1] + 1, &format!("[{}]", prop.name()));
                }
            }
        }
        sketch
            .0
            .iter()
            .map(|line| line.iter().collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }
}

/// The column of a lane's left (-1) or right (1) boundary at a distance.
fn boundary(distance: usize, lane: i32, sign: i32) -> i32 {
    (2 * lane + sign) * (2 * HALVES[distance] + 1)
}

/// What fills a doorway; `None` where there is plain wall.
fn door_fill(look: Look) -> Option<char> {
    match look {
        Look::Door => Some('▒'),
        Look::LockedDoor => Some('▓'),
        Look::SecretDoor | Look::Illusion => Some('░'),
        _ => None,
    }
}

impl Sketch {
    fn put(&mut self, x: i32, y: i32, symbol: char) {
        if x.abs() <= HALF_WIDTH && y.abs() <= HALF_HEIGHT {
            self.0[(y + HALF_HEIGHT) as usize][(x + HALF_WIDTH) as usize] = symbol;
        }
    }

    fn caption(&mut self, y: i32, text: &str) {
        for (x, symbol) in (-(text.len() as i32) / 2..).zip(text.chars()) {
            self.put(x, y, symbol);
        }
    }

    /// Draws a point of a wall; `opening` says how far inside the doorway it is, from 0 at its rim.
    fn surface(&mut self, x: i32, y: i32, look: Look, opening: i32, plain: char) {
        match door_fill(look) {
            Some(fill) if opening >= 0 => self.put(x, y, fill),
            None if look.is_clear() && opening > 0 => {}
            None if look.is_clear() && opening == 0 => self.put(x, y, '░'),
            _ => self.put(x, y, plain),
        }
    }

    fn front(&mut self, depth: usize, lane: i32, look: Look) {
        if matches!(look, Look::Nothing | Look::Barrier) {
            return;
        }
        let (left, right, half) = (
            boundary(depth + 1, lane, -1),
            boundary(depth + 1, lane, 1),
            HALVES[depth + 1],
        );
        for y in -half..=half {
            for x in left..=right {
                let (on_post, on_beam) = (x == left || x == right, y.abs() == half);
                let plain = [[' ', '-'], ['|', '+']][usize::from(on_post)][usize::from(on_beam)];
                let opening = ((half - (x - (left + right) / 2).abs() + 1).div_euclid(2))
                    .min(y + half * 2 / 3);
                self.surface(
                    x,
                    y,
                    look,
                    if half > 1 || y > -1 { opening } else { -1 },
                    plain,
                );
            }
        }
    }

    fn side(&mut self, depth: usize, lane: i32, sign: i32, look: Look) {
        if matches!(look, Look::Nothing | Look::Barrier) {
            return;
        }
        let (far, near) = (boundary(depth + 1, lane, sign), boundary(depth, lane, sign));
        let (length, low, high) = ((near - far).abs(), HALVES[depth + 1], HALVES[depth]);
        for along in 0..=length {
            // In half lines, so that a slope can be drawn with high and low dots.
            let reach = 2 * low + (2 * (high - low) * along + length / 2) / length;
            let half = (reach + 1) / 2;
            let is_post = along == 0 || (along == length && depth > 0);
            for y in -half..=half {
                let plain = match (y.abs() == half, is_post) {
                    (true, true) => '+',
                    (true, false) => {
                        if (reach % 2 == 1) == (y < 0) {
                            '.'
                        } else {
                            '\''
                        }
                    }
                    (false, true) => '|',
                    (false, false) => ' ',
                };
                let in_doorway = !is_post
                    && y > -half / 2 - 1
                    && y < half
                    && (along * 2 - length).abs() * 3 <= length * 2;
                self.surface(
                    far + sign * along,
                    y,
                    look,
                    if in_doorway { 0 } else { -1 },
                    plain,
                );
            }
        }
    }
}
