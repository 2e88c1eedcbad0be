//! What is behind a sitter. It is kept dim and soft, and takes the colour of the mood.

use super::easel::UNITS;
use super::features::Setting;
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Color};
use crate::grain::{blotch, courses, speck, stones};
use crate::portrait::Mood;
use glam::{Vec2, ivec2, vec2};

const DAY: Ramp = [SEA[2], SKY[1], SKY[2], SKY[3], SAND[4]];
const DUSK: Ramp = [SEA[0], VIOLET[1], Color::hex(0x84506e), RUST[3], GOLD[3]];
const STARLIGHT: Ramp = [NIGHT, SEA[0], SEA[1], SEA[2], SKY[1]];
const LAMPLIGHT: Ramp = [NIGHT, INK, WOOD[1], WOOD[3], GOLD[3]];
const CAVERN: Ramp = [NIGHT, BRINE[0], BRINE[1], BRINE[2], BRINE[3]];

/// `shift` moves the clouds, hills and stones, so that no two sitters have quite the same.
pub fn paint(setting: Setting, mood: Mood, shift: f32) -> Canvas {
    Canvas::from_fn(UNITS, UNITS, |x, y| {
        let at = ivec2(x, y).as_vec2();
        let far = at + vec2(shift, 0.0);
        let color = match setting {
            Setting::Day => outdoors(far, &DAY, SAND[1]),
            Setting::Dusk => outdoors(far, &DUSK, VIOLET[0]),
            Setting::Night if y < 90 && speck(ivec2(x, y), 1) > 0.493 => SALT[2],
            Setting::Night => outdoors(far, &STARLIGHT, NIGHT),
            Setting::Harbour => harbour(at, outdoors(far, &DAY, SAND[1])),
            Setting::Indoors => {
                let wall = courses(far / vec2(30.0, 15.0), vec2(0.04, 0.08));
                lit_wall(at, &LAMPLIGHT, wall * 0.45)
            }
            Setting::Cave => {
                let (gap, tone) = stones(far / vec2(30.0, 22.0));
                lit_wall(at, &CAVERN, 0.16 * tone + gap.min(0.14) - 0.1)
            }
        };
        let from_middle = at.distance(vec2(82.0, 70.0)) / 115.0;
        let color = match mood {
            Mood::Good => color.mix(GOLD[3], stepped(0.42 * (1.0 - from_middle), at)),
            Mood::Neutral => color,
            Mood::Bad => color.lit(70).mix(BLOOD[1], 105),
        };
        color.mix(NIGHT, stepped(0.62 * from_middle.powi(3), at))
    })
}

/// Ground from the row `horizon` down, for a thing to stand on at the row `foot`.
pub fn floor(picture: &mut Canvas, horizon: i32, foot: i32) {
    for (x, y) in (horizon..UNITS as i32).flat_map(|y| (0..UNITS as i32).map(move |x| (x, y))) {
        let at = ivec2(x, y).as_vec2();
        let out = ((at - vec2(84.0, foot as f32)) / vec2(62.0, 20.0)).length();
        let level = 0.22 + 0.14 * blotch(at / vec2(9.0, 2.0), 3) - 0.3 * (1.0 - out).max(-0.2);
        let fade = stepped((y - horizon) as f32 / 10.0, at);
        picture.plot(x, y, shade(&SAND, level).lit(82).with_alpha(fade));
    }
}

/// A share as a byte, in steps whose edges are dithered.
fn stepped(share: f32, at: Vec2) -> u8 {
    let dither = ((at.x + at.y) % 2.0 - 0.5) * 0.35;
    ((share * 18.0 + dither).round() / 18.0 * 255.0) as u8
}

fn outdoors(at: Vec2, sky: &Ramp, land: Color) -> Color {
    let cloud = blotch(at / vec2(38.0, 9.0), 1) + 0.4 * blotch(at / vec2(11.0, 4.0), 2);
    let level = at.y / 118.0
        + if cloud > 0.16 {
            0.1 + cloud * 0.25
        } else {
            0.0
        };
    let air = shade(sky, f32::from(stepped(level, at)) / 255.0);
    let ridge = |row: f32, seed: i32| {
        let rough = |size: f32| blotch(vec2(at.x / size, 0.0), seed);
        at.y > row + 20.0 * rough(26.0) + 5.0 * rough(6.0)
    };
    match (ridge(118.0, 3), ridge(102.0, 4)) {
        (true, _) => land.mix(sky[1], 60),
        (_, true) => land.mix(sky[2], 160),
        _ => air,
    }
}

/// Water, and the masts of two ships, in front of the colour of the land.
fn harbour(at: Vec2, land: Color) -> Color {
    let is_ship = |mast: f32, top: f32| {
        let (out, down) = ((at.x - mast).abs(), at.y - top);
        let is_yard = [12.0, 30.0, 50.0]
            .into_iter()
            .any(|row| (0.0..2.0).contains(&(down - row)) && out < 6.0 + row / 4.0);
        let is_stay = (out - down * 0.3).abs() < 0.5;
        let is_hull = at.y > 108.0 && out < 28.0 - (at.y - 108.0) * 0.6;
        down > 0.0 && at.y < 120.0 && (out < 1.0 || is_yard || is_stay || is_hull)
    };
    match () {
        _ if is_ship(20.0, 30.0) || is_ship(142.0, 44.0) => SEA[0].mix(SKY[1], 90),
        _ if at.y > 112.0 => shade(&SEA, 0.65 + 0.5 * blotch(at / vec2(9.0, 1.2), 2)),
        _ => land,
    }
}

fn lit_wall(at: Vec2, ramp: &Ramp, relief: f32) -> Color {
    let glow = 0.78 - at.distance(vec2(136.0, 62.0)) / 230.0;
    let level = glow + relief + 0.06 * blotch(at / 4.0, 1);
    shade(ramp, f32::from(stepped(level, at)) / 255.0)
}
