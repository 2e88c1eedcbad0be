//! The colours of each time of day.

use super::{HORIZON, blend};
use crate::canvas::Color;
use crate::canvas::palette::*;
use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hour {
    Dawn,
    Day,
    Dusk,
    Night,
    Storm,
    Underground,
}

#[derive(Clone, Copy)]
pub struct Light {
    /// From the top of the picture down to the horizon.
    pub sky: Ramp,
    /// Or the moon, or wherever else the light comes from.
    pub sun: Vec2,
    pub sun_radius: f32,
    pub glow: Color,
    /// A cloud's dark side, and its bright one.
    pub cloud: [Color; 2],
    /// Raises or lowers how much of the sky is cloud.
    pub cover: f32,
    /// What far things fade into.
    pub haze: Color,
    /// What near things are, against the light.
    pub shade: Color,
    /// How much of a thing's own colour is seen, from 0 to 1.
    pub daylight: f32,
}

impl Hour {
    pub fn light(self) -> Light {
        let rose = blend(BLOOD[3], VIOLET[2], 0.5);
        match self {
            Self::Dusk => Light {
                sky: [
                    blend(SEA[0], VIOLET[0], 0.6),
                    VIOLET[1],
                    rose,
                    blend(BLOOD[3], BLOOD[4], 0.7),
                    GOLD[3],
                ],
                sun: vec2(44.0, HORIZON - 25.0),
                sun_radius: 19.0,
                glow: blend(GOLD[3], GOLD[4], 0.5),
                cloud: [blend(VIOLET[1], BLOOD[1], 0.35), BLOOD[4]],
                cover: 0.0,
                haze: blend(rose, BLOOD[4], 0.3),
                shade: blend(NIGHT, VIOLET[0], 0.65),
                daylight: 0.17,
            },
            Self::Dawn => Light {
                sky: [
                    SEA[1],
                    SKY[1],
                    blend(SKY[2], VIOLET[4], 0.6),
                    blend(BLOOD[4], SAND[4], 0.45),
                    GOLD[4],
                ],
                sun: vec2(-30.0, HORIZON - 17.0),
                sun_radius: 13.0,
                glow: SAND[4],
                cloud: [
                    blend(VIOLET[3], SKY[1], 0.5),
                    blend(BLOOD[4], SAND[4], 0.65),
                ],
                cover: -0.02,
                haze: blend(VIOLET[4], SKY[2], 0.3),
                shade: blend(VIOLET[0], SEA[0], 0.6),
                daylight: 0.36,
            },
            Self::Day => Light {
                sky: [
                    blend(SKY[0], SKY[1], 0.4),
                    blend(SKY[1], SKY[2], 0.25),
                    SKY[2],
                    SKY[3],
                    SKY[4],
                ],
                sun: vec2(200.0, 44.0),
                sun_radius: 11.0,
                glow: SAND[4],
                cloud: [blend(SKY[3], SALT[1], 0.4), SALT[4]],
                cover: 0.02,
                haze: blend(SKY[2], SKY[3], 0.7),
                shade: blend(SEA[0], INK, 0.4),
                daylight: 0.92,
            },
            Self::Night => Light {
                sky: [
                    NIGHT,
                    blend(NIGHT, SEA[0], 0.6),
                    SEA[0],
                    SEA[1],
                    blend(SEA[2], SKY[0], 0.4),
                ],
                sun: vec2(70.0, 128.0),
                sun_radius: 15.0,
                glow: blend(SKY[2], SKY[3], 0.5),
                cloud: [SEA[0], blend(SKY[0], SALT[0], 0.5)],
                cover: -0.07,
                haze: SEA[1],
                shade: blend(NIGHT, SEA[0], 0.2),
                daylight: 0.13,
            },
            Self::Storm => Light {
                sky: [
                    IRON[0],
                    IRON[1],
                    IRON[2],
                    blend(IRON[3], MOSS[3], 0.5),
                    blend(MOSS[4], SAND[3], 0.5),
                ],
                sun: vec2(10.0, HORIZON - 20.0),
                sun_radius: 0.0,
                glow: blend(SAND[3], SALT[2], 0.5),
                cloud: [IRON[0], blend(IRON[2], IRON[3], 0.6)],
                cover: 0.24,
                haze: blend(IRON[2], IRON[3], 0.45),
                shade: blend(NIGHT, IRON[0], 0.6),
                daylight: 0.2,
            },
            Self::Underground => Light {
                sky: [BRINE[0], BRINE[1], BRINE[2], BRINE[3], BRINE[3]],
                sun: vec2(24.0, HORIZON - 34.0),
                sun_radius: 0.0,
                glow: BRINE[4],
                cloud: [BRINE[0]; 2],
                cover: 0.0,
                haze: BRINE[2],
                shade: NIGHT,
                daylight: 0.2,
            },
        }
    }
}

impl Light {
    /// How a colour looks in this light, through this much haze.
    pub fn on(&self, color: Color, haze: f32) -> Color {
        blend(blend(self.shade, color, self.daylight), self.haze, haze)
    }

    pub fn are_lamps_lit(&self) -> bool {
        self.daylight < 0.5
    }
}
