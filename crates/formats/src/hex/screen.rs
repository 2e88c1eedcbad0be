//! Hexes in the isometric view. Fallout takes its bearings and straight lines
//! from pixels, so these do too, in integers to be the same on every platform.

use super::{Direction, Hex};

/// Bearings as (cosine, sine) times 10^12. Fallout cuts an angle to whole
/// degrees before it picks a sixth, which moves the upper borders by one degree.
const DEGREES_31: (i64, i64) = (857_167_300_702, 515_038_074_910);
const DEGREES_91: (i64, i64) = (-17_452_406_437, 999_847_695_156);
const DEGREES_151: (i64, i64) = (-874_619_707_139, 484_809_620_246);
const DEGREES_210: (i64, i64) = (-866_025_403_784, -500_000_000_000);
const DEGREES_330: (i64, i64) = (866_025_403_784, -500_000_000_000);

impl Hex {
    /// The pixel at its centre, with y downward. A hex is 32 wide and 16 high;
    /// east is (32, 0) away and south-east (16, 12). Column 0 of row 0 is at (0, 0).
    pub const fn screen(self) -> (i32, i32) {
        let (q, r) = self.axial();
        (32 * q + 16 * r, 12 * r)
    }

    /// The hex that covers a pixel: the inverse of [`Hex::screen`].
    #[inline]
    pub fn from_screen(x: i32, y: i32) -> Option<Self> {
        let (x, y) = (x.checked_add(16)?, y.checked_add(8)?);
        let (r, down) = (y.div_euclid(12), y.rem_euclid(12));
        let x = x.checked_sub(r.checked_mul(16)?)?;
        let (q, across) = (x.div_euclid(32), x.rem_euclid(32));
        // The top corners of each 32 by 12 box belong to the hexes above.
        match across - 16 {
            side if side < -4 * down => Self::from_axial(q, r - 1),
            side if side > 4 * down => Self::from_axial(q + 1, r - 1),
            _ => Self::from_axial(q, r),
        }
    }

    /// `rotation_to_tile`: which way to face `other`. South-east for the hex itself.
    #[inline]
    pub fn direction_to(self, other: Self) -> Direction {
        let ((x, y), (other_x, other_y)) = (self.screen(), other.screen());
        let (right, up) = (i64::from(other_x - x), i64::from(y - other_y));
        let is_past = |(cosine, sine): (i64, i64)| cosine * up > sine * right;
        match (up > 0, right >= 0) {
            (true, _) if is_past(DEGREES_151) => Direction::West,
            (true, _) if is_past(DEGREES_91) => Direction::NorthWest,
            (true, _) if is_past(DEGREES_31) => Direction::NorthEast,
            (true, _) => Direction::East,
            (false, true) if is_past(DEGREES_330) => Direction::East,
            (false, true) => Direction::SouthEast,
            (false, false) if is_past(DEGREES_210) => Direction::SouthWest,
            (false, false) => Direction::West,
        }
    }

    /// The hexes that a shot at `target` passes through, without this one and
    /// with the target last. It follows Bresenham's line of pixels, so it may graze more
    /// hexes than their distance.
    pub fn line_to(self, target: Self) -> impl Iterator<Item = Self> {
        let ((mut x, mut y), (target_x, target_y)) = (self.screen(), target.screen());
        let (dx, dy) = (target_x - x, target_y - y);
        let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let straight = if dx.abs() > dy.abs() {
            (dx.signum(), 0)
        } else {
            (0, dy.signum())
        };
        let mut error = 2 * short - long;
        let mut last = self;
        (0..long).filter_map(move |_| {
            let (step_x, step_y) = if error >= 0 {
                error -= 2 * long;
                (dx.signum(), dy.signum())
            } else {
                straight
            };
            error += 2 * short;
            (x, y) = (x + step_x, y + step_y);
            let hex = Self::from_screen(x, y)?;
            (std::mem::replace(&mut last, hex) != hex).then_some(hex)
        })
    }
}
