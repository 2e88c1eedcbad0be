//! Endless patterns, from about -0.5 to 0.5, to add to a shade.

use glam::{IVec2, Vec2, ivec2, vec2};
use std::sync::LazyLock;

const SIDE: i32 = 128;

static SPECKS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut chance = crate::words::chance_of("specks", 0);
    (0..SIDE * SIDE)
        .map(|_| chance.between(-0.5, 0.5))
        .collect()
});

/// Rounds down, without the library call that `floor` is on older processors.
#[inline]
pub fn cell_at(place: Vec2) -> IVec2 {
    let cut = place.as_ivec2();
    cut - IVec2::from(cut.as_vec2().cmpgt(place))
}

/// Unlike its neighbours.
#[inline]
pub fn speck(at: IVec2, seed: i32) -> f32 {
    let at = (at + ivec2(37, 59) * seed) & (SIDE - 1);
    SPECKS[(at.y * SIDE + at.x) as usize]
}

/// Smooth blotches about one unit wide.
#[inline]
pub fn blotch(place: Vec2, seed: i32) -> f32 {
    let cell = cell_at(place);
    let share = place - cell.as_vec2();
    let ease = share * share * (3.0 - 2.0 * share);
    let row = |at| speck(at, seed) * (1.0 - ease.x) + speck(at + IVec2::X, seed) * ease.x;
    row(cell) * (1.0 - ease.y) + row(cell + IVec2::Y) * ease.y
}

/// Blocks of one unit in staggered courses, with joints this wide.
pub fn courses(place: Vec2, joint: Vec2) -> f32 {
    let place = place + vec2((cell_at(place).y & 1) as f32 * 0.5, 0.0);
    let block = cell_at(place);
    let within = place - block.as_vec2();
    match within.cmplt(joint).any() {
        true => -0.24,
        false => 0.17 * speck(block, 4) + 0.07 * (within.y - 0.5),
    }
}

/// Uneven stones of about one unit: the gap to the next stone, and this stone's own shade.
pub fn stones(place: Vec2) -> (f32, f32) {
    let (mut nearest, mut second, mut tone) = (f32::MAX, f32::MAX, 0.0);
    let first = cell_at(place) - 1;
    for stone in (0..9).map(|index| first + ivec2(index % 3, index / 3)) {
        let away = place - stone.as_vec2() - 0.5 - 0.75 * vec2(speck(stone, 6), speck(stone, 7));
        let distance = away.length();
        second = second.min(distance.max(nearest));
        if distance < nearest {
            (nearest, tone) = (distance, speck(stone, 8) - 0.5 * away.x);
        }
    }
    (second - nearest, tone)
}
