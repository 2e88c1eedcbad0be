//! How much of each pixel a shape covers.

use super::shape::Shape;
use crate::canvas::paths::straight;
use glam::{IVec2, Vec2, ivec2};
use tiny_skia::{FillRule, Mask, Transform};

/// Shares from 0 to 1, in a box of the picture. Outside it they are 0.
#[derive(Clone)]
pub struct Stencil {
    corner: IVec2,
    size: IVec2,
    pub shares: Vec<f32>,
}

impl Stencil {
    /// Of a shape in pixels, with `margin` pixels to spare on every side.
    pub fn new(shape: &Shape, margin: i32) -> Self {
        let least = shape.0.iter().copied().fold(Vec2::MAX, Vec2::min);
        let most = shape.0.iter().copied().fold(Vec2::MIN, Vec2::max);
        let corner = least.floor().as_ivec2() - margin;
        let size = most.ceil().as_ivec2() + margin + 1 - corner;
        let mut mask = Mask::new(size.x as u32, size.y as u32).expect("it has a pixel");
        if let Some(path) = straight(shape.0.iter().map(|point| *point - corner.as_vec2())) {
            mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
        }
        let shares = mask.data().iter().map(|it| f32::from(*it) / 255.0);
        Self {
            corner,
            size,
            shares: shares.collect(),
        }
    }

    /// With its edge spread over twice `radius` pixels each way.
    pub fn blurred(mut self, radius: i32) -> Self {
        if radius == 0 {
            return self;
        }
        let (width, height) = (self.size.x as usize, self.size.y as usize);
        let (radius, mut sums) = (radius as usize, Vec::new());
        let scale = 1.0 / (2 * radius + 1) as f32;
        let (rows, columns) = ((height, width, width, 1), (width, 1, height, width));
        for (lines, apart, length, step) in [rows, columns, rows, columns] {
            for start in (0..lines).map(|line| line * apart) {
                sums.clear();
                sums.push(0.0);
                for at in 0..length {
                    sums.push(sums[at] + self.shares[start + at * step]);
                }
                for at in 0..length {
                    let sum = sums[length.min(at + radius + 1)] - sums[at.saturating_sub(radius)];
                    self.shares[start + at * step] = sum * scale;
                }
            }
        }
        self
    }

    #[inline]
    pub fn index(&self, at: IVec2) -> Option<usize> {
        let (x, y) = (at.x - self.corner.x, at.y - self.corner.y);
        let is_inside = x >= 0 && y >= 0 && x < self.size.x && y < self.size.y;
        is_inside.then(|| (y * self.size.x + x) as usize)
    }

    #[inline]
    pub fn share(&self, at: IVec2) -> f32 {
        self.index(at).map_or(0.0, |index| self.shares[index])
    }

    /// Calls `visit` with each pixel that is covered at all, its index and its share.
    #[inline]
    pub fn each(&self, mut visit: impl FnMut(IVec2, usize, f32)) {
        for (y, row) in self.shares.chunks(self.size.x as usize).enumerate() {
            for (x, share) in row.iter().enumerate().filter(|it| *it.1 > 0.004) {
                let at = ivec2(self.corner.x + x as i32, self.corner.y + y as i32);
                visit(at, y * row.len() + x, *share);
            }
        }
    }
}
