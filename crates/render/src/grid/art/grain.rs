//! Patterns that tile. Each gives a shade from 0 to 1, lit from the top left.

use super::SIZE;

pub(in crate::grid) fn hash(x: i32, y: i32, seed: u32) -> u32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ seed.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    bits ^ bits >> 15
}

pub(super) fn hash_text(text: &str) -> u32 {
    text.bytes()
        .fold(7, |seed, byte| hash(byte.into(), 1, seed))
}

/// From -0.5 to 0.5.
pub(super) fn speck(x: i32, y: i32, seed: u32) -> f32 {
    (hash(x, y, seed) >> 8) as f32 / (1 << 24) as f32 - 0.5
}

/// Smooth blotches of about this width and height, from -0.5 to 0.5.
pub(super) fn blotch(x: i32, y: i32, (wide, tall): (i32, i32), seed: u32) -> f32 {
    let corner = |dx: i32, dy: i32| {
        speck(
            (x.div_euclid(wide) + dx).rem_euclid(SIZE / wide),
            (y.div_euclid(tall) + dy).rem_euclid(SIZE / tall),
            seed,
        )
    };
    let between = |a: f32, b: f32, place: i32, span: i32| {
        let share = place.rem_euclid(span) as f32 / span as f32;
        a + (b - a) * share * share * (3.0 - 2.0 * share)
    };
    between(
        between(corner(0, 0), corner(1, 0), x, wide),
        between(corner(0, 1), corner(1, 1), x, wide),
        y,
        tall,
    )
}

/// Wear at every scale, from about -0.5 to 0.5.
pub(super) fn wear(x: i32, y: i32, seed: u32) -> f32 {
    0.5 * blotch(x, y, (32, 32), seed)
        + 0.35 * blotch(x, y, (8, 8), seed + 1)
        + 0.25 * blotch(x, y, (2, 2), seed + 2)
}

/// Courses of blocks, each shifted by half a block, with chipped edges.
pub(super) fn masonry(x: i32, y: i32, (wide, tall): (i32, i32), seed: u32) -> f32 {
    let course = y / tall;
    let shifted = (x + course % 2 * wide / 2) % SIZE;
    let (across, down) = (shifted % wide, y % tall);
    let chip = i32::from(blotch(x, y, (4, 4), seed + 3) > 0.22);
    let (lit_edge, dark_edge) = (
        across.min(down) - chip,
        (wide - 1 - across).min(tall - 1 - down) - chip,
    );
    let face = 0.52 + 0.24 * speck(shifted / wide, course, seed) + 0.3 * wear(x, y, seed);
    match (lit_edge, dark_edge) {
        (..=0, _) | (_, ..0) => 0.08 + 0.1 * speck(x, y, seed),
        (1, _) => face + 0.17,
        (_, 0) => face - 0.22,
        (_, 1) => face - 0.08,
        _ => face + 0.08 * (0.5 - down as f32 / tall as f32),
    }
}

/// Uneven stones of about this size, packed together; `rounding` is how much they bulge.
pub(super) fn rubble(x: i32, y: i32, size: i32, rounding: f32, seed: u32) -> f32 {
    let (mut nearest, mut second) = ((f32::MAX, 0.0, 0.0), f32::MAX);
    for (column, row) in (0..9).map(|index| (x / size + index % 3 - 1, y / size + index / 3 - 1)) {
        let pick = |salt| {
            speck(
                column.rem_euclid(SIZE / size),
                row.rem_euclid(SIZE / size),
                seed + salt,
            )
        };
        let dx = x as f32 / size as f32 - (column as f32 + 0.5 + 0.8 * pick(0));
        let dy = y as f32 / size as f32 - (row as f32 + 0.5 + 0.8 * pick(1));
        let distance = (dx * dx + dy * dy).sqrt();
        second = second.min(distance.max(nearest.0));
        if distance < nearest.0 {
            nearest = (distance, 0.5 * dx + dy, pick(2));
        }
    }
    let gap = (second - nearest.0) * size as f32;
    (0.52 + 0.3 * nearest.2 - rounding * nearest.1 + 0.25 * wear(x, y, seed))
        * (0.15 + gap / 3.5).min(1.0)
}

/// Upright boards of this width.
pub(super) fn boards(x: i32, y: i32, wide: i32, seed: u32) -> f32 {
    let board = x / wide;
    let grain = blotch(x, y + board * 37, (2, 32), seed) * 0.22
        + blotch(x, y + board * 53, (4, 64), seed + 1) * 0.14;
    let face = 0.48 + 0.2 * speck(board, 0, seed) + grain;
    match x % wide {
        0 => 0.05,
        1 => face + 0.12,
        last if last == wide - 1 => face - 0.14,
        _ => face,
    }
}

/// Riveted sheets of this size.
pub(super) fn plates(x: i32, y: i32, size: i32, seed: u32) -> f32 {
    let (across, down) = (x % size, y % size);
    let face = 0.5
        + 0.14 * speck(x / size, y / size, seed)
        + 0.16 * wear(x, y, seed)
        + 0.1 * blotch(x, y, (2, 64), seed);
    let (dx, dy) = (across % 8 - 4, down % 8 - 4);
    let in_border = [across, down]
        .iter()
        .any(|along| !(8..size - 8).contains(along));
    match (across.min(down), across.max(down) - size) {
        (0, _) => 0.03,
        (1, _) => face + 0.2,
        (_, -1) => face - 0.2,
        _ if in_border && dx * dx + dy * dy <= 2 => face + 0.15 - 0.18 * (dx + dy) as f32,
        _ => face,
    }
}

/// Leaves, or tufts of grass.
pub(super) fn foliage(x: i32, y: i32, seed: u32) -> f32 {
    0.2 + 0.55 * rubble(x, y, 8, 0.5, seed) + 0.4 * blotch(x, y, (32, 32), seed)
}
