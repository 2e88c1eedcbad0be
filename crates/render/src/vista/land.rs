//! Mountains, the plain before them, and the rocks at our feet.

use super::plan::Soil;
use super::{HEIGHT, HORIZON, Scene, banded, billows, blend, ramp_up};
use crate::canvas::palette::*;
use crate::grain::{blotch, speck, stones};
use glam::{Vec2, vec2};
use wayworn_worldgen::Chance;

const BOTTOM: f32 = HEIGHT as f32;

/// Sharp crests with round valleys between, from about 0 to 1.
fn crests(x: f32, seed: i32) -> f32 {
    let layers = [(1.0, 0.62), (2.3, 0.25), (5.1, 0.1), (12.0, 0.04)]
        .into_iter()
        .zip(seed..);
    let crest = |scale: f32, seed| {
        let along = x * scale + 500.0;
        let height = |step: f32| 0.5 + speck(glam::ivec2(step as i32, 0), seed);
        height(along) + (height(along + 1.0) - height(along)) * along.fract()
    };
    layers
        .map(|((scale, share), seed)| share * crest(scale, seed))
        .sum()
}

pub fn paint_ranges(scene: &mut Scene) {
    let (light, plan) = (scene.light, scene.plan);
    let rock = if plan.soil == Soil::Grass {
        FOREST
    } else {
        RUST
    };
    let lift = if plan.has_hills { 1.5 } else { 1.0 };
    let openness = if plan.shore.is_some() { 70.0 } else { 0.0 };
    for (range, (tallest, breadth, haze)) in
        (0..).zip([(80.0, 44.0, 0.95), (48.0, 34.0, 0.72), (17.0, 46.0, 0.5)])
    {
        let seed = plan.seed + 7 * range;
        let is_wooded = plan.has_woods && range == 2;
        let height = |x: f32| {
            // A gap in the ranges lets the sun through.
            let gap = ramp_up(
                (x - light.sun.x.clamp(-50.0, 50.0)).abs() - openness,
                -20.0,
                210.0,
            );
            let treetops = f32::from(is_wooded) * (5.0 + 7.0 * blotch(vec2(x / 3.0, 0.5), 1));
            lift * tallest * (0.15 + crests(x / breadth, seed)) * gap + treetops * gap.sqrt()
        };
        let half = scene.half_width();
        let heights: Vec<f32> = (-half..=half).map(|x| height(x as f32)).collect();
        scene.repaint(HORIZON - 1.3 * lift * tallest..HORIZON, |at, under| {
            let below_crest = at.y - (HORIZON - heights[(at.x as i32 + half) as usize]);
            if below_crest < 0.0 {
                return under;
            }
            // Spurs wander down from each peak, lit on the side that the sun is on.
            let x = at.x
                + below_crest * (2.6 * billows(at / vec2(60.0, 22.0), seed) + 0.7 * at.x.signum());
            let slope = crests((x + 5.0) / breadth, seed) - crests((x - 5.0) / breadth, seed);
            let is_lit = range < 2 && slope * (light.sun.x - at.x) < 0.0;
            let mut color = light.on(rock[if is_lit { 3 } else { 1 }], haze);
            if is_lit {
                color = blend(color, light.cloud[1], 0.13);
            } else {
                color = blend(color, light.sky[1], 0.16);
            }
            let mist = ramp_up(at.y, HORIZON - tallest * 0.55, HORIZON + 8.0);
            let glare = (1.0 - (at.x - light.sun.x).abs() / 230.0).max(0.0);
            blend(
                color,
                light.sky[4],
                banded(0.3 * mist * haze + 0.3 * glare * glare * haze, 20.0, at),
            )
        });
    }
}

/// Where on the plain a pixel is, in about the length of a stride.
pub fn on_plain(at: Vec2) -> Vec2 {
    vec2(at.x, 330.0) / (at.y - HORIZON + 5.0) * 2.6
}

/// How far a pixel is to one side of the road, with its edges at -1 and 1.
fn off_road(at: Vec2, sun_x: f32) -> f32 {
    let depth = at.y - HORIZON;
    (at.x - road_middle(depth, sun_x)) / (1.0 + 0.62 * depth)
}

fn road_middle(depth: f32, sun_x: f32) -> f32 {
    let bend = libm::sinf(libm::logf(1.0 + depth / 3.0) * 2.05 - 1.9);
    0.4 * sun_x.clamp(-50.0, 50.0) + bend * (6.0 + 0.95 * depth) - 1.15 * depth
}

pub fn paint_ground(scene: &mut Scene) {
    let (light, plan) = (scene.light, scene.plan);
    let (soil, shine) = match plan.soil {
        Soil::Salt => (SALT, 1.0),
        Soil::Sand => (SAND, 0.65),
        Soil::Grass => (GRASS, 0.35),
    };
    let above = Scene {
        canvas: scene.canvas.clone(),
        ..*scene
    };
    scene.repaint(HORIZON..BOTTOM, |at, _| {
        let depth = (at.y - HORIZON) / (BOTTOM - HORIZON);
        let place = on_plain(at);
        let patches = billows(place / vec2(7.0, 3.5), plan.seed);
        let detail = ramp_up(depth, 0.06, 0.45);
        let mut level = 0.72 + 0.5 * patches;
        level += detail
            * match plan.soil {
                Soil::Salt => match stones(place * vec2(1.25, 1.7)) {
                    (gap, _) if gap < 0.05 + 0.014 / (depth + 0.05) => -0.62,
                    (_, tone) => 0.3 * tone,
                },
                Soil::Sand => 0.3 * blotch(vec2(place.x, 9.0 * (place.y + patches)), 2) - 0.1,
                Soil::Grass => 0.45 * blotch(vec2(at.x / 1.5, at.y / (1.0 + 4.0 * depth)), 2) - 0.2,
            };
        let off = off_road(at, light.sun.x) + 0.3 * blotch(place * 2.0, 5) * detail;
        let is_road = plan.has_road && off.abs() < 1.0;
        if is_road {
            let is_rut = (off.abs() - 0.45).abs() < 0.1;
            level =
                if is_rut { 0.02 } else { 0.3 } + 0.25 * detail * blotch(place * vec2(9.0, 6.0), 3);
        }
        let level = (level * 12.0).round() / 12.0;
        let own = shade(
            if is_road { &SAND } else { &soil },
            level + f32::from(is_road) * 0.3,
        );

        // Flat ground takes the colour of the sky, the more so the farther off it is.
        let glare = (1.0 - (at.x - light.sun.x).abs() / (70.0 + 260.0 * depth)).max(0.0);
        let far = (1.0 - depth).powi(2);
        let sky = shade(
            &light.sky,
            banded(
                0.2 + 0.5 * far + 0.34 * glare * glare * (1.0 - 0.6 * depth),
                22.0,
                at,
            ),
        );
        let sheen = shine * (0.25 + 0.75 * level) * (1.0 - 0.8 * light.daylight);
        let color = blend(light.on(own, 0.55 * far * far), sky, sheen);
        // Salt is pale by any light.
        let pallor = if plan.soil == Soil::Salt && !is_road {
            0.26 * level * level
        } else {
            0.0
        };
        let color = blend(color, blend(light.cloud[1], SALT[3], 0.4), pallor);

        let is_pool = plan.soil == Soil::Salt && patches < -0.2 && depth > 0.15 && off.abs() > 1.3;
        match is_pool && light.are_lamps_lit() {
            true => blend(
                color,
                above.get(vec2(at.x, 2.0 * HORIZON - 8.0 - at.y)),
                0.7,
            ),
            false => color,
        }
    });
    if plan.has_road {
        paint_waymarks(scene);
    }
}

/// Poles beside the road, each with a rag.
fn paint_waymarks(scene: &mut Scene) {
    for depth in [5.0, 9.0, 15.0, 25.0, 42.0_f32] {
        let foot = vec2(
            road_middle(depth, scene.light.sun.x) + 3.0 + 0.72 * depth,
            HORIZON + depth,
        );
        let (height, haze) = (2.0 + 0.75 * depth, 0.6 - depth / 70.0);
        for step in 0..height as i32 {
            let at = foot + vec2(0.06, -1.0) * step as f32;
            scene.plot(at, scene.light.on(WOOD[1], haze), 1.0);
            let rag = 2.0 * (step as f32 - 0.78 * height);
            for out in 0..rag as i32 {
                scene.plot(
                    at - Vec2::X * (out + 1) as f32 / 2.0,
                    scene.light.on(BLOOD[2], haze),
                    1.0,
                );
            }
        }
    }
}

/// Dark banks in the lower corners, which frame the picture.
pub fn paint_foreground(scene: &mut Scene) {
    let (light, plan) = (scene.light, scene.plan);
    scene.repaint(HORIZON..BOTTOM, |at, under| {
        let gloom = ramp_up(at.y + 0.12 * at.x.abs(), HORIZON + 50.0, BOTTOM + 60.0);
        blend(
            under,
            light.shade,
            banded(gloom, 16.0, at) * (0.85 - 0.55 * light.daylight),
        )
    });
    let crest = |x: f32| {
        let rise = ramp_up(x.abs(), 60.0, 290.0) * if x < 0.0 { 74.0 } else { 52.0 };
        BOTTOM + 4.0 - rise * (0.55 + 0.75 * crests(x / 38.0, plan.seed + 30))
    };
    let rock = if plan.soil == Soil::Grass {
        FOREST
    } else {
        STONE
    };
    scene.repaint(BOTTOM - 96.0..BOTTOM, |at, under| {
        let below = at.y - crest(at.x);
        if below < 0.0 {
            return under;
        }
        let (gap, tone) = stones(at / vec2(26.0, 13.0) + billows(at / 14.0, 2));
        let level = 0.3 + 0.3 * tone - 0.012 * below - if gap < 0.08 { 0.2 } else { 0.0 };
        let color = blend(light.on(shade(&rock, level), 0.0), light.shade, 0.3);
        blend(
            color,
            light.cloud[1],
            if below < 1.0 {
                0.3
            } else {
                0.1 * level.max(0.0)
            },
        )
    });
    let mut chance = Chance::new(plan.seed as u64, "tufts", 0);
    let stalk = blend(light.on(rock[0], 0.0), light.shade, 0.4);
    for _ in 0..46 {
        let x = chance.between(-512.0, 512.0);
        for _ in 0..9 {
            let (lean, length) = (chance.between(-0.8, 0.6), chance.roll(8, 24));
            for step in (0..length).map(|step| step as f32) {
                let out = lean * step * (0.4 + step / 30.0);
                scene.plot(vec2(x + out, crest(x) + 3.0 - step), stalk, 1.0);
            }
        }
    }
}
