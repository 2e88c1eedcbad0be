//! The sky and its weather.

use super::light::Hour;
use super::{HEIGHT, HORIZON, Scene, banded, billows, blend, ramp_up};
use crate::canvas::palette::*;
use crate::grain::blotch;
use glam::{Vec2, vec2};
use wayworn_worldgen::Chance;

pub fn paint(scene: &mut Scene) {
    let (light, hour) = (scene.light, scene.plan.hour);
    let halo = if hour == Hour::Night { 0.3 } else { 0.75 };
    scene.repaint(0.0..HORIZON, |at, _| {
        let depth = at.y / HORIZON;
        let away = (at - light.sun) / vec2(420.0, 260.0);
        let warmth = (1.0 - away.length()).max(0.0);
        let level = 0.8 * depth * (0.45 + 0.55 * depth) + 0.3 * halo * warmth * warmth;
        let nearness = (1.0 - at.distance(light.sun) / 90.0).max(0.0);
        let color = shade(&light.sky, banded(level, 26.0, at));
        blend(color, light.glow, halo * banded(nearness.powi(3), 14.0, at))
    });
    if matches!(hour, Hour::Night | Hour::Dusk) {
        paint_stars(scene);
    }
    paint_disc(scene);
    paint_clouds(scene);
    match hour {
        Hour::Storm => paint_lightning(scene),
        Hour::Night => {}
        _ => paint_birds(scene),
    }
}

fn paint_stars(scene: &mut Scene) {
    let is_night = scene.plan.hour == Hour::Night;
    let lowest = if is_night { HORIZON } else { 100.0 };
    let off_galaxy = |at: Vec2| (at.y - 70.0 + 0.42 * (at.x + 90.0)).abs() / 52.0;
    if is_night {
        scene.repaint(0.0..HORIZON, |at, under| {
            let dust = (1.0 - off_galaxy(at)).max(0.0) * (0.55 + 1.3 * billows(at / 30.0, 40));
            blend(
                under,
                blend(VIOLET[2], SKY[1], 0.5),
                0.5 * banded(dust * (1.0 - at.y / HORIZON), 8.0, at),
            )
        });
    }
    let mut chance = Chance::new(0, "stars", 0);
    for _ in 0..if is_night { 2600 } else { 420 } {
        let at = vec2(chance.between(-512.0, 512.0), chance.between(0.0, lowest));
        let size = chance.between(0.0, 1.0).powi(4);
        if is_night && off_galaxy(at) > 0.8 && chance.percent(65) {
            continue;
        }
        let strength = (0.25 + size) * (1.0 - at.y / lowest);
        scene.plot(at, SALT[4], strength);
        for side in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
            .into_iter()
            .filter(|_| size > 0.85)
        {
            scene.plot(at + side, SKY[3], 0.4 * strength);
        }
    }
}

fn paint_disc(scene: &mut Scene) {
    let (light, is_moon) = (scene.light, scene.plan.hour == Hour::Night);
    let radius = light.sun_radius;
    scene.repaint(
        light.sun.y - radius..light.sun.y + radius + 1.0,
        |at, under| {
            let from_middle = at + 0.5 - light.sun;
            match from_middle.length() < radius {
                false => under,
                true if is_moon && billows(from_middle / 7.0, 3) > 0.04 => SALT[2],
                true if is_moon => SALT[3],
                true => blend(
                    SALT[4],
                    light.glow,
                    banded(0.45 + 0.5 * from_middle.y / radius, 4.0, at),
                ),
            }
        },
    );
}

fn paint_clouds(scene: &mut Scene) {
    let (light, seed) = (scene.light, scene.plan.seed);
    let is_high_sun = light.daylight > 0.5;
    let flatness = if is_high_sun || light.cover > 0.1 {
        3.0
    } else {
        5.5
    };
    // Clouds lie on a ceiling, and so crowd together towards the horizon.
    let thickness = |at: Vec2| {
        let distance = 120.0 / (HORIZON + 70.0 - at.y);
        let overhead = vec2(
            (at.x - 0.3 * at.y) * (0.5 + distance) / 125.0,
            distance * flatness * 1.2 + at.y * flatness / 190.0,
        );
        let calm = 1.0 - ((at - vec2(0.0, 70.0)) / vec2(250.0, 75.0)).length_squared();
        let clear_top = 1.0 - ramp_up(at.y, 0.0, 90.0);
        billows(overhead, seed) + light.cover
            - 0.05
            - 0.26 * calm.max(0.0)
            - (0.26 - at.x.abs() / 1400.0).max(0.1) * clear_top
            - 0.2
                * (1.0
                    - ramp_up(
                        at.distance(light.sun),
                        light.sun_radius * 0.6,
                        light.sun_radius * 3.0 + 1.0,
                    ))
            - 0.25 * ramp_up(at.y, HORIZON - 50.0, HORIZON)
    };
    scene.repaint(0.0..HORIZON, |at, under| {
        let here = thickness(at);
        if here < -0.018 {
            return under;
        }
        let towards_light = vec2(0.0, if is_high_sun { -4.0 } else { 3.0 });
        let thinning = here - thickness(at + towards_light);
        let nearness = (1.0 - ((at - light.sun) / vec2(460.0, 230.0)).length()).max(0.0);
        let exposure =
            (0.3 + 8.0 * thinning - 1.6 * here + f32::from(is_high_sun) * 0.55).clamp(0.0, 1.0);
        let exposure = (exposure * 4.0).round() / 4.0;
        let reach = if is_high_sun {
            1.0
        } else {
            0.3 + 1.1 * nearness
        };
        let bright = blend(light.cloud[1], light.glow, nearness.powi(3));
        let color = blend(light.cloud[0], bright, exposure * reach);
        let body = if here < 0.0 {
            0.28
        } else {
            0.92 - 0.3 * ramp_up(at.y, 120.0, HORIZON)
        };
        blend(under, color, body)
    });
}

fn paint_birds(scene: &mut Scene) {
    let mut chance = Chance::new(scene.plan.seed as u64, "birds", 0);
    let color = scene.light.on(INK, 0.2);
    for number in 0..5 {
        let at = vec2(
            -84.0 + 13.0 * number as f32,
            140.0 + chance.between(-12.0, 12.0),
        )
        .round();
        let wing = chance.pick(&[[1.0, 2.0, 2.0], [1.0, 1.0, 0.0], [0.0, 1.0, 2.0]]);
        scene.plot(at, color, 0.9);
        for (out, lift) in [1.0, 2.0, 3.0].into_iter().zip(wing) {
            scene.plot(at + vec2(out, -lift), color, 0.8);
            scene.plot(at + vec2(-out, -lift), color, 0.8);
        }
    }
}

fn paint_lightning(scene: &mut Scene) {
    let seed = scene.plan.seed;
    let path = |y: f32, seed| {
        60.0 * billows(vec2(0.5, y / 34.0), seed) + 5.0 * blotch(vec2(0.5, y / 2.5), seed)
    };
    scene.glow(
        vec2(50.0 + path(96.0, seed), 98.0),
        vec2(90.0, 26.0),
        SKY[3],
        0.5,
    );
    for step in 0..480 {
        let y = 96.0 + step as f32 / 4.0;
        let at = vec2(50.0 + path(y, seed), y);
        scene.glow(at, vec2(7.0, 2.0), SKY[3], 0.05);
        scene.plot(at, SALT[4], 1.0);
        if (130.0..172.0).contains(&y) {
            let parted = (y - 130.0) / 42.0;
            let fork = vec2(at.x + parted * (26.0 + 0.5 * path(y, seed + 9)), y);
            scene.plot(fork, SALT[3], 0.4 * (1.0 - parted));
        }
    }
}

pub fn paint_rain(scene: &mut Scene) {
    let mut chance = Chance::new(0, "rain", 0);
    for _ in 0..1500 {
        let top = vec2(
            chance.between(-512.0, 520.0),
            chance.between(0.0, HEIGHT as f32),
        );
        let length = chance.roll(5, 15);
        for step in 0..length {
            scene.plot(
                top + vec2(-0.4, 1.0) * step as f32,
                SKY[3],
                0.015 * step as f32,
            );
        }
    }
}
