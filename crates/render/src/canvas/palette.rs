//! The colours of all of Wayworn's art: sun-bleached, with violet shadows and warm lights.

use super::Color;

/// Five shades of one material, darkest first. The middle one is its plain colour.
pub type Ramp = [Color; 5];

const fn ramp([a, b, c, d, e]: [u32; 5]) -> Ramp {
    [
        Color::hex(a),
        Color::hex(b),
        Color::hex(c),
        Color::hex(d),
        Color::hex(e),
    ]
}

/// The shade at `level`, from 0 (darkest) to 1 (lightest), blended between the ramp's steps.
pub fn shade(ramp: &Ramp, level: f32) -> Color {
    let place = level.clamp(0.0, 1.0) * 4.0;
    let step = (place as usize).min(3);
    ramp[step].mix(ramp[step + 1], ((place - step as f32) * 255.0) as u8)
}

/// Darkness, outlines and shadows.
pub const NIGHT: Color = Color::hex(0x0e0c16);
/// Text and lines on paper.
pub const INK: Color = Color::hex(0x2a2433);
pub const PAPER: Color = Color::hex(0xf5eedc);

pub const STONE: Ramp = ramp([0x2e2b3a, 0x4f4b58, 0x77727a, 0xa39c9a, 0xcfc8bc]);
pub const IRON: Ramp = ramp([0x191b26, 0x2f3542, 0x4d5866, 0x77858f, 0xb0bcbf]);
pub const SAND: Ramp = ramp([0x6b4f3a, 0x9c7a50, 0xc9a66b, 0xe2c88f, 0xf3e5b8]);
pub const WOOD: Ramp = ramp([0x2f1e1f, 0x523326, 0x7a5033, 0xa17444, 0xc79e62]);
pub const RUST: Ramp = ramp([0x3b1d26, 0x692f2b, 0x984a34, 0xc06f45, 0xe0a069]);
pub const GRASS: Ramp = ramp([0x33502f, 0x4f7238, 0x739443, 0x9db356, 0xc8d07c]);
pub const FOREST: Ramp = ramp([0x14282a, 0x1e4030, 0x2e5c38, 0x487c42, 0x74a052]);
pub const MOSS: Ramp = ramp([0x22302c, 0x3a4a37, 0x566544, 0x7a8455, 0xa4a673]);
pub const SEA: Ramp = ramp([0x142545, 0x1c3d66, 0x285c87, 0x3c84a3, 0x6db3bd]);
pub const BRINE: Ramp = ramp([0x10292f, 0x1a4547, 0x2a6a64, 0x4c9684, 0x93c9ad]);
pub const SKY: Ramp = ramp([0x39548c, 0x527bb0, 0x7ba5cb, 0xaecbdb, 0xe6e6d8]);
/// Salt, snow and bone.
pub const SALT: Ramp = ramp([0x777c96, 0x9fa6b8, 0xc4cad1, 0xe2e4e0, 0xfbf9f0]);
pub const GOLD: Ramp = ramp([0x5e3a1c, 0x9a6420, 0xd1962c, 0xefc350, 0xfdeb9e]);
pub const BLOOD: Ramp = ramp([0x3a1226, 0x701c2e, 0xab2f35, 0xd9573f, 0xf2916b]);
pub const VIOLET: Ramp = ramp([0x261a3d, 0x452a63, 0x6e438f, 0x9d6cb5, 0xcfa5d6]);
