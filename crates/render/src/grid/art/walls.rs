//! Walls, and the doors, arches and torches in them.

use super::grain::{blotch, boards, foliage, hash_text, masonry, plates, rubble, speck, wear};
use super::{SIZE, choose, props};
use crate::canvas::palette::{self, Ramp, shade};
use crate::canvas::{Canvas, Color, Rect};
use crate::vocabulary::Lexicon;
use crate::words::Catalogue;
use wayworn_grid::Look;

#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    Blocks,
    Bricks,
    Rubble,
    Boulders,
    Boards,
    Plates,
    Plaster,
    Leaves,
}

/// The words that ask for each wall. The first [`STAND_INS`] also serve for unknown names.
const WALLS: &Catalogue<(Pattern, Ramp)> = &[
    ("stone none", (Pattern::Blocks, palette::STONE)),
    ("brick", (Pattern::Bricks, palette::RUST)),
    ("sandstone adobe", (Pattern::Blocks, palette::SAND)),
    ("cobble rubble", (Pattern::Rubble, palette::STONE)),
    ("slate", (Pattern::Bricks, palette::IRON)),
    (
        "plaster storefront house",
        (Pattern::Plaster, palette::SAND),
    ),
    ("rock cave cliff", (Pattern::Boulders, palette::STONE)),
    ("timber wood wooden oak", (Pattern::Boards, palette::WOOD)),
    ("iron metal steel", (Pattern::Plates, palette::IRON)),
    ("salt ice crystal", (Pattern::Boulders, palette::SALT)),
    ("hedge trees forest", (Pattern::Leaves, palette::FOREST)),
];
const STAND_INS: usize = 6;

/// What a wall is made of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material {
    wall: usize,
    mossy: bool,
    /// Tells apart names that ask for the same wall.
    seed: u32,
}

impl Material {
    pub fn named(name: &str) -> Self {
        Self {
            wall: choose(name, WALLS, STAND_INS),
            mossy: name.contains("moss"),
            seed: hash_text(name) % 1000,
        }
    }

    fn pattern(self) -> Pattern {
        WALLS[self.wall].1.0
    }

    pub fn is_built(self) -> bool {
        !matches!(self.pattern(), Pattern::Boulders | Pattern::Leaves)
    }

    fn texel(self, x: i32, y: i32) -> Color {
        let ((pattern, ramp), seed) = (&WALLS[self.wall].1, self.seed);
        let is_beam = !(7..SIZE - 7).contains(&x) || y < 10 || (78..86).contains(&y);
        let color = match pattern {
            Pattern::Blocks => shade(ramp, masonry(x, y, (32, 16), seed)),
            Pattern::Bricks if y >= SIZE - 16 => {
                shade(&palette::STONE, masonry(x, y, (32, 16), seed))
            }
            Pattern::Bricks => shade(ramp, masonry(x, y, (16, 8), seed)),
            Pattern::Rubble => shade(ramp, rubble(x, y, 16, 0.3, seed)),
            Pattern::Boulders => shade(
                ramp,
                0.75 * rubble(x, y, 32, 0.5, seed) + 0.2 * rubble(x, y, 8, 0.4, seed + 5),
            ),
            Pattern::Boards if y < 10 || (96..106).contains(&y) => {
                shade(ramp, boards(y % 96, x, 10, seed) - 0.12)
            }
            Pattern::Boards => shade(ramp, boards(x, y, 16, seed)),
            Pattern::Plates => {
                let rust = ((blotch(x, y, (8, 64), seed) + wear(x, y, seed + 9) - 0.15) * 700.0)
                    .clamp(0.0, 170.0);
                let level = plates(x, y, 64, seed) + 0.08;
                shade(ramp, level).mix(shade(&palette::RUST, level - 0.15), rust as u8)
            }
            Pattern::Plaster if is_beam => shade(&palette::WOOD, 0.3 + 0.3 * wear(x, y, seed)),
            Pattern::Plaster if y >= 86 => shade(&palette::STONE, rubble(x, y, 16, 0.3, seed)),
            Pattern::Plaster => shade(ramp, 0.78 + 0.3 * wear(x, y, seed)),
            Pattern::Leaves => shade(ramp, foliage(x, y, seed)),
        };
        let growth = y as f32 / SIZE as f32 * 0.55
            + 1.2 * wear(x, y, seed + 20)
            + 0.3 * blotch(x, y, (4, 32), seed);
        if self.mossy && growth > 0.36 {
            color.mix(shade(&palette::MOSS, 0.5 + 0.4 * speck(x, y, seed)), 170)
        } else {
            color
        }
    }
}

/// How far outside a round-topped opening in the middle of the wall a texel is.
fn outside_opening(x: i32, y: i32, radius: i32, top: i32) -> f32 {
    let (dx, dy) = (
        x as f32 + 0.5 - (SIZE / 2) as f32,
        (top + radius - y).max(0) as f32,
    );
    (dx * dx + dy * dy).sqrt() - radius as f32
}

/// The ring of dressed stones round an opening.
fn surround(x: i32, y: i32, outside: f32, spring: i32) -> Color {
    let (dx, dy) = (
        (x as f32 + 0.5 - (SIZE / 2) as f32).abs(),
        (spring - y) as f32,
    );
    // Stones are counted up the jamb and then round the arch.
    let along = if dy <= 0.0 {
        dy / 15.0
    } else {
        4.5 * dy / (dx + dy)
    };
    let is_joint = along - along.floor() < 0.09;
    let level = match outside {
        ..1.5 => 0.2,
        8.0.. => 0.04,
        _ if is_joint => 0.15,
        ..3.0 => 0.85,
        _ => 0.66 + 0.2 * speck(along.floor() as i32, x * 2 / SIZE, 4) + 0.25 * wear(x, y, 4),
    };
    shade(&palette::STONE, level)
}

fn door_leaf(x: i32, y: i32, material: Material) -> Color {
    let band = [54, 104]
        .iter()
        .map(|top| y - top)
        .find(|down| (0..7).contains(down));
    match band {
        Some(3) if x % 10 == 4 => palette::IRON[4],
        Some(down) => shade(
            &palette::IRON,
            [0.75, 0.45, 0.42, 0.4, 0.38, 0.3, 0.02][down as usize],
        ),
        None if material.pattern() == Pattern::Plates => {
            shade(&palette::BRINE, plates(x, y, 32, 3))
        }
        None => shade(&palette::WOOD, boards(x + 6, y, 10, material.seed) + 0.08),
    }
}

/// What a game has drawn for itself.
pub(super) struct Pictures {
    pub wall: Option<Canvas>,
    /// The leaf alone, which is fitted to the doorway.
    pub door: Option<Canvas>,
}

pub(super) fn paint(material: Material, own: &Pictures, look: Look, torch: bool) -> Canvas {
    let (radius, top) = if look == Look::Arch {
        (44, 14)
    } else {
        (30, 22)
    };
    let has_opening = matches!(
        look,
        Look::Arch | Look::OpenDoor | Look::Door | Look::LockedDoor
    );
    let texel = |x, y| {
        let own = own.wall.as_ref().and_then(|wall| wall.get(x, y));
        own.unwrap_or_else(|| material.texel(x, y))
    };
    let leaf = |x: i32, y: i32| {
        let across = ((x - SIZE / 2 + radius) * SIZE / (2 * radius)).rem_euclid(SIZE);
        let own = own
            .door
            .as_ref()
            .and_then(|door| door.get(across, (y - top) * SIZE / (SIZE - top)));
        own.unwrap_or_else(|| door_leaf(x, y, material))
    };
    let mut wall = super::paint(|x, y| {
        let outside = outside_opening(x, y, radius, top);
        let color = match look {
            Look::Door | Look::LockedDoor if outside < 0.0 => {
                leaf(x, y).lit((55.0 - outside * 9.0).min(100.0) as i32)
            }
            Look::OpenDoor if outside < 0.0 && x < SIZE / 2 - radius + 7 => leaf(x * 3, y).lit(70),
            _ if has_opening && outside < 0.0 => return Color::CLEAR,
            _ if has_opening && outside < 9.0 => surround(x, y, outside, top + radius),
            Look::SecretDoor if (-2.0..0.0).contains(&outside) => palette::NIGHT,
            Look::SecretDoor if outside < 0.0 => texel((x + 3) % SIZE, y).lit(78),
            Look::Illusion if outside + 12.0 * blotch(x, y, (16, 8), 1) < 0.0 => {
                texel(x, y).mix(palette::VIOLET[3], 60 + y as u8 % 4 * 25)
            }
            _ => texel(x, y),
        };
        // Grime gathers at the foot, and little light reaches the top.
        color.lit((62 + 3 * y).min(66 + 3 * (SIZE - y)).min(100))
    });
    match look {
        Look::Door if own.door.is_none() => props::ring(&mut wall, (82, 84), 6, 2, &palette::GOLD),
        Look::LockedDoor => padlock(&mut wall),
        _ if torch => sconce(&mut wall),
        _ => {}
    }
    wall
}

fn padlock(door: &mut Canvas) {
    props::slab(door, Rect::new(29, 72, 70, 8), &palette::IRON);
    props::ring(door, (64, 78), 7, 2, &palette::SALT);
    props::slab(door, Rect::new(55, 80, 18, 15), &palette::GOLD);
    door.fill(Rect::new(62, 84, 4, 4), palette::NIGHT);
    door.fill(Rect::new(63, 88, 2, 4), palette::NIGHT);
}

fn sconce(wall: &mut Canvas) {
    *wall = super::paint(|x, y| {
        let distance = (((x - 64).pow(2) + (y - 44).pow(2)) as f32).sqrt();
        let glow = (1.0 - distance / 60.0).max(0.0).powi(2);
        wall.get(x, y)
            .unwrap_or_default()
            .lit(100 + (glow * 80.0) as i32)
            .mix(palette::GOLD[3], (glow * 90.0) as u8)
    });
    wall.fill(Rect::new(64, 56, 5, 22), palette::NIGHT.with_alpha(90));
    props::slab(wall, Rect::new(62, 50, 4, 24), &palette::WOOD);
    props::slab(wall, Rect::new(59, 49, 10, 5), &palette::IRON);
    props::slab(wall, Rect::new(60, 64, 8, 3), &palette::IRON);
    props::flame(wall, (64, 49), 6, 20);
}

pub fn lexicon() -> Lexicon {
    Lexicon::default()
        .one_of(&[WALLS])
        .any_of(&[("moss mossy", ()), ("door", ())])
}
