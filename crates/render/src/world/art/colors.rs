//! The colours of the land, in one place.

use crate::canvas::Color;
use crate::canvas::palette::{NIGHT, Ramp};
use crate::world::sprite::{Ground, Waters};

pub const LAKE: Color = Color::hex(0x4b9bb8);
pub const SURF: Color = Color::hex(0x72bcc4);
pub const FOAM: Color = Color::hex(0xdff3ec);
pub const BEACH: Color = Color::hex(0xe2cf98);
pub const BANK: Color = Color::hex(0x2f5a52);
pub const ROAD: Color = Color::hex(0xdcc08a);
pub const ROAD_EDGE: Color = Color::hex(0x7a5633);
pub const SHADOW: Color = NIGHT.with_alpha(60);
pub const ROCK: Ramp = [
    Color::hex(0x3d3646),
    Color::hex(0x5f5663),
    Color::hex(0x857a78),
    Color::hex(0xb0a390),
    Color::hex(0xd6cab0),
];

/// The open water, and the water near a shore.
pub fn of_waters(waters: Waters) -> [Color; 2] {
    match waters {
        Waters::Sea => [of(Ground::Shallows), SURF],
        Waters::Lake => [LAKE, LAKE.mix(SURF, 127)],
        Waters::Brine => [Color::hex(0x3d8f88), Color::hex(0xa5dcc0)],
        Waters::Lava => [Color::hex(0xc8452c), Color::hex(0xf5b544)],
    }
}

pub fn of(ground: Ground) -> Color {
    Color::hex(match ground {
        Ground::Abyss => 0x204a74,
        Ground::Ocean => 0x25547f,
        Ground::Shallows => 0x3679a0,
        Ground::Desert => 0xe0c487,
        Ground::Salt => 0xebe7da,
        Ground::Mud => 0xc4ab8a,
        Ground::Scrub => 0xc7b47a,
        Ground::Badlands => 0xb9966e,
        Ground::Steppe => 0xbab866,
        Ground::Tundra => 0xa3ab94,
        Ground::Grassland => 0x8aad52,
        Ground::Swamp => 0x728550,
        Ground::Forest => 0x648f46,
        Ground::Taiga => 0x6b8c68,
        Ground::Jungle => 0x4a8744,
        Ground::Snow => 0xe6ebee,
    })
}

/// A ground together with what grows on it.
pub fn from_afar(ground: Ground) -> Color {
    match ground {
        Ground::Forest => Color::hex(0x548442),
        Ground::Taiga => Color::hex(0x4b7358),
        Ground::Jungle => Color::hex(0x35783f),
        _ => of(ground),
    }
}

/// The sea over a floor that is `height` metres high, which is below 0.
pub fn sea(height: i16) -> Color {
    let deeper =
        |from: i32, to: i32| ((-i32::from(height) - from) * 255 / (to - from)).clamp(0, 255) as u8;
    of(Ground::Shallows)
        .mix(SURF, (255 - deeper(0, 120)) / 3)
        .mix(of(Ground::Ocean), deeper(130, 500))
        .mix(of(Ground::Abyss), deeper(500, 3500))
}
