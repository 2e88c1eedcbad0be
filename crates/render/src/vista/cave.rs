//! A cavern: one arch of rock behind another, with light at the far end.

use super::{HEIGHT, HORIZON, Scene, banded, billows, blend, ramp_up};
use crate::canvas::palette::*;
use crate::grain::{blotch, speck};
use glam::{Vec2, ivec2, vec2};

/// Everything outside a rough oval, hung with stalactites.
fn paint_arch(scene: &mut Scene, middle: Vec2, reach: Vec2, haze: f32, bottom: f32) {
    let (light, seed) = (scene.light, scene.plan.seed + reach.x as i32);
    let tooth = reach.x / 17.0;
    scene.repaint(0.0..bottom, |at, under| {
        let along = at.x / tooth + 300.0 + 0.8 * blotch(vec2(at.x / tooth, 0.5), seed);
        let length = (0.5 + speck(ivec2(along as i32, 0), seed)).powi(3) * reach.y * 0.42;
        let drop = length * (1.0 - (2.0 * along.fract() - 1.0).abs()).powi(2);
        let from_middle = at - middle;
        let from_middle = vec2(
            from_middle.x,
            from_middle.y.abs() + drop * if at.y < middle.y { 1.0 } else { 0.5 },
        );
        let inside =
            (from_middle / reach).length() - 1.0 + 0.22 * billows(at / (tooth * 4.0), seed);
        if inside < 0.0 {
            return under;
        }
        let lit =
            (1.0 - inside * 4.0).max(0.0) * (0.6 + 1.4 * billows(at / vec2(9.0, 24.0), seed + 3));
        let rock = light.on(STONE[1], haze * (1.0 - 0.4 * ramp_up(inside, 0.0, 0.5)));
        blend(rock, light.sky[3], 0.2 * (lit * 3.0).round() / 3.0)
    });
}

pub fn paint_depths(scene: &mut Scene) {
    let light = scene.light;
    scene.repaint(0.0..HORIZON, |at, _| {
        blend(
            light.glow,
            light.sky[3],
            banded(at.distance(light.sun) / 60.0, 8.0, at),
        )
    });
    for (reach, haze) in [
        (vec2(56.0, 62.0), 0.95),
        (vec2(112.0, 100.0), 0.66),
        (vec2(186.0, 146.0), 0.38),
    ] {
        paint_arch(
            scene,
            vec2(light.sun.x, HORIZON - 8.0),
            reach,
            haze,
            HORIZON,
        );
    }
}

pub fn paint_mouth(scene: &mut Scene) {
    let light = scene.light;
    scene.repaint(0.0..HEIGHT as f32, |at, under| {
        let across = at.x - 150.0 + 0.42 * at.y;
        let beam = (1.0 - across.abs() / (16.0 + 0.13 * at.y)).max(0.0)
            * (0.8 + blotch(vec2(across / 6.0, 0.5), 1));
        let fading = 1.0 - ramp_up(at.y, 90.0, HORIZON + 70.0);
        let gloom = ramp_up(at.y + 0.25 * at.x.abs(), HORIZON, HEIGHT as f32 + 60.0);
        let color = blend(under, light.shade, 0.7 * banded(gloom, 12.0, at));
        blend(color, light.glow, 0.4 * banded(beam * fading, 8.0, at))
    });
    paint_arch(
        scene,
        vec2(0.0, 200.0),
        vec2(290.0, 196.0),
        0.04,
        HEIGHT as f32,
    );
}
