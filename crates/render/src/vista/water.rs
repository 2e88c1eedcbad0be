//! Water, which mirrors what is above it.

use super::{HEIGHT, HORIZON, Scene, billows, blend, land};
use crate::canvas::palette::*;
use crate::grain::blotch;
use glam::{Vec2, vec2};

/// The slope of the water at a pixel, from about -0.5 to 0.5.
pub fn ripple(at: Vec2) -> f32 {
    let depth = at.y - HORIZON;
    blotch(
        vec2(
            at.x / (5.0 + depth / 7.0),
            150.0 * libm::logf(1.0 + depth / 150.0) / 1.1,
        ),
        11,
    )
}

impl Scene<'_> {
    /// How many rows of water lie between a pixel and the shore. It is negative on land.
    pub(super) fn offshore(&self, at: Vec2) -> f32 {
        let bay = || {
            26.0 * billows(vec2(at.x / 90.0, 0.5), self.plan.seed)
                + 34.0 / (1.0 + (at.x / 85.0).powi(2))
        };
        self.plan
            .shore
            .map_or(f32::MIN, |shore| shore + bay() - at.y)
    }
}

pub fn paint(scene: &mut Scene) {
    if scene.plan.shore.is_none() {
        return;
    }
    let light = scene.light;
    let above = Scene {
        canvas: scene.canvas.clone(),
        ..*scene
    };
    scene.repaint(HORIZON..HEIGHT as f32, |at, ground| {
        let (depth, offshore) = (at.y - HORIZON, above.offshore(at));
        if offshore < 0.0 {
            // Wet sand.
            return blend(
                ground,
                light.shade,
                if offshore > -3.0 { 0.25 } else { 0.0 },
            );
        }
        let slope = ripple(at);
        let seen = vec2(
            at.x + slope * (3.0 + depth / 7.0),
            HORIZON - 1.0 - depth * (1.15 + 0.55 * slope),
        );
        let swell = billows(land::on_plain(at) / vec2(3.0, 0.8), 20);
        let deep = light.on(SEA[2], 0.0);
        let murk = 0.26
            + depth / 420.0
            + 0.25 * light.daylight
            + if swell + 0.4 * slope > 0.1 { 0.14 } else { 0.0 };
        let color = blend(above.get(seen), deep, murk);
        let glitter = 1.0 - (at.x - light.sun.x).abs() / (light.sun_radius * (1.0 + depth / 55.0));
        match () {
            _ if offshore < 1.5 + 3.0 * slope => blend(color, light.glow, 0.55),
            _ if glitter > 0.0 && slope > 0.36 - 0.42 * glitter + depth / 700.0 => {
                blend(color, light.glow, 0.85)
            }
            _ if slope > 0.38 => blend(color, light.sky[4], 0.22),
            _ => color,
        }
    });
}
