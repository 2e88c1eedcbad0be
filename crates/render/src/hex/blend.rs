//! Laying a picture over a piece of the view, four pixels at a time.

use super::art::Image;
use super::light::{PATCH, Tint};
use super::painter::PIECE;
use crate::canvas::{Canvas, Color};
use bytemuck::cast;
use glam::IVec2;
use std::array::from_fn;

type Patch = [Color; PATCH];

pub fn lay_over(piece: &mut Canvas, image: &Image, at: IVec2, tint: Tint) {
    let lit = |mut colors: Patch| {
        tint.apply(&mut colors);
        colors
    };
    match (image.is_hard, tint == Tint::DAY) {
        (true, true) => blend(piece, image, at, cover),
        (true, false) => blend(piece, image, at, |under, it| cover(under, lit(it))),
        (false, _) => blend(piece, image, at, |under, it| mix(under, lit(it))),
    }
}

/// For pixels that are clear or opaque: the top bit of alpha picks one or the other.
#[inline]
fn cover(under: Patch, over: Patch) -> Patch {
    let (under, over): ([i32; PATCH], [i32; PATCH]) = (cast(under), cast(over));
    cast::<[i32; PATCH], _>(from_fn(|at| {
        let mask = i32::from_le(over[at]) >> 31;
        over[at] & mask | under[at] & !mask
    }))
}

#[inline]
fn mix(under: Patch, over: Patch) -> Patch {
    from_fn(|at| under[at].mix(over[at].with_alpha(u8::MAX), over[at].a))
}

#[inline]
fn blend(piece: &mut Canvas, image: &Image, at: IVec2, join: impl Fn(Patch, Patch) -> Patch) {
    each_row(piece.pixels_mut(), image, at, |pixels, colors| {
        let Some((under, over)) = pixels.last_chunk().zip(colors.last_chunk()) else {
            for (pixel, color) in pixels.iter_mut().zip(colors) {
                *pixel = join([*pixel; PATCH], [*color; PATCH])[0];
            }
            return;
        };
        // The last patch may overlap the one before, so it is worked out first.
        let last = join(*under, *over);
        for (under, over) in pixels
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(colors.as_chunks().0)
        {
            *under = join(*under, *over);
        }
        let from = pixels.len() - PATCH;
        pixels[from..].copy_from_slice(&last);
    });
}

/// Pairs what is not clear of each row of an image with what lies under it in a piece.
#[inline]
pub fn each_row<T>(
    piece: &mut [T],
    image: &Image,
    at: IVec2,
    mut lay: impl FnMut(&mut [T], &[Color]),
) {
    let area = image.area(at);
    for y in area.y.max(0)..area.bottom().min(PIECE) {
        let row = y - area.y;
        let span = &image.spans[row as usize];
        let (from, to) = ((area.x + span.start).max(0), (area.x + span.end).min(PIECE));
        if from < to {
            let colors = &image.canvas.pixels()[(row * area.width + from - area.x) as usize..];
            let under = &mut piece[(y * PIECE + from) as usize..(y * PIECE + to) as usize];
            lay(under, &colors[..(to - from) as usize]);
        }
    }
}
