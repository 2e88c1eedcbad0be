//! Wayworn's own art, chosen by the words in a name.

mod arms;
pub mod closeup;
mod creatures;
mod floors;
mod furniture;

mod harbour;
mod items;
pub mod looks;
mod marks;
mod model;
mod nature;
mod passages;
mod people;
mod poses;
mod trace;
mod walls;
mod works;

pub use arms::Held;
pub use floors::{Floor, stand_in_square};
pub use marks::{glint, glint_age, halo, mark};
pub use walls::{WallShape, wall};

use super::{Kind, Pose};
use crate::canvas::{Canvas, Color, Rect};
use crate::grain;
use crate::vocabulary::Lexicon;
use crate::words::{Catalogue, MATERIALS, choose};
use glam::{Affine3A, IVec2};
use model::Model;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_3};
use wayworn_formats::hex::Direction;

/// A picture, placed from the point that it stands on.
pub struct Image {
    pub canvas: Canvas,
    pub corner: IVec2,
    pub shadow: Option<Box<Image>>,
    /// Whether it is as bright by night as by day.
    pub glows: bool,
    /// Whether every pixel is either clear or opaque.
    pub is_hard: bool,
    /// By row, the columns outside which it is clear.
    pub spans: Vec<std::ops::Range<i32>>,
}

impl Image {
    pub fn new(canvas: Canvas, corner: IVec2) -> Self {
        let span = |row: &[Color]| {
            let first = row.iter().position(|it| it.a > 0).unwrap_or(0);
            first as i32
                ..row
                    .iter()
                    .rposition(|it| it.a > 0)
                    .map_or(0, |last| last as i32 + 1)
        };
        let width = canvas.width() as usize;
        let rows = (0..canvas.height() as usize).map(|y| &canvas.pixels()[y * width..][..width]);
        Self {
            spans: rows.map(span).collect(),
            is_hard: canvas.pixels().iter().all(|it| matches!(it.a, 0 | 255)),
            canvas,
            corner,
            shadow: None,
            glows: false,
        }
    }

    /// What it covers when it stands on this pixel.
    #[inline]
    pub fn area(&self, at: IVec2) -> Rect {
        let IVec2 { x, y } = at + self.corner;
        Rect {
            x,
            y,
            ..self.canvas.bounds()
        }
    }
}

/// All that a figure's picture depends on, apart from its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub kind: Kind,
    pub facing: Direction,
    pub pose: Pose,
    pub held: Option<Held>,
    /// Whether the wall that a door is set in runs down the drawing.
    pub runs_down: bool,
    /// Tells one tree from the next.
    pub variety: u8,
}

pub fn variety(cell: IVec2) -> u8 {
    ((grain::speck(cell, 3) + 0.5) * 5.0) as u8
}

type Maker = fn(&mut Model);

const THINGS: &[&Catalogue<Maker>] = &[
    furniture::ALL,
    nature::ALL,
    passages::ALL,
    harbour::ALL,
    works::ALL,
    items::ALL,
];

/// `None` for what is not meant to be seen.
pub fn figure(name: &str, look: Look) -> Option<Image> {
    let make: Maker = match look.kind {
        Kind::Critter => choose(name, &[creatures::ALL, people::ALL]).unwrap_or(people::person),
        Kind::Item => choose(name, &[items::ALL]).unwrap_or(items::bundle),
        Kind::Container => choose(name, THINGS).unwrap_or(furniture::chest),
        Kind::Door => choose(name, &[passages::DOORS]).unwrap_or(passages::door),
        Kind::Stairs => choose(name, &[passages::ALL])
            .or(choose(name, THINGS))
            .unwrap_or(passages::stairs_down),
        Kind::Exit => return Some(passages::exit()),
        Kind::Scenery => choose(name, THINGS).unwrap_or(furniture::plinth),
        Kind::Backdrop => return None,
    };
    let sixths = (look.facing.number() - Direction::SouthEast.number()) as f32;
    let turn = match look.kind {
        Kind::Critter | Kind::Item => sixths * FRAC_PI_3,

        Kind::Door => f32::from(look.runs_down) * FRAC_PI_2,

        // Furniture stands square to the walls.
        _ => [-2.0, -1.0, 0.0, 1.0, 1.0, 2.0][look.facing.index()] * FRAC_PI_2,
    };
    let mut model = Model::new(name, look.pose, look.variety);
    model.held = look.held;
    model.within(Affine3A::from_rotation_z(turn), make);
    trace::figure(&model)
}

fn coloured<T>(subjects: &[&Catalogue<T>]) -> Lexicon {
    Lexicon::default().one_of(subjects).one_of(&[MATERIALS])
}

pub fn critter_lexicon() -> Lexicon {
    coloured(&[creatures::ALL, people::ALL])
        .one_of(&[looks::SEXES])
        .one_of(&[looks::SKINS])
        .one_of(&[looks::HAIR])
}

/// The words for an item on the ground or in a hand.
pub fn item_words() -> impl Iterator<Item = &'static str> {
    let held = arms::ALL.iter().map(|row| row.0);
    items::ALL.iter().map(|row| row.0).chain(held)
}

pub fn thing_lexicon() -> Lexicon {
    let states = [nature::BARE, nature::UPRIGHT, works::EMPTY, works::STEAM];
    coloured(THINGS)
        .one_of(&[nature::FRUITS])
        .any_of(&states.map(|words| (words, ())))
}

pub fn door_lexicon() -> Lexicon {
    coloured(&[passages::DOORS])
}

pub fn floor_lexicon() -> Lexicon {
    coloured(&[floors::ALL])
}

pub fn wall_lexicon() -> Lexicon {
    coloured(&[walls::ALL])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_thing_is_drawn_within_the_reach_that_views_allow_for() {
        for (names, _) in THINGS.iter().copied().flatten() {
            let look = Look {
                kind: Kind::Scenery,
                facing: Direction::SouthEast,
                pose: Pose::Standing,
                runs_down: false,
                variety: 0,
                held: Default::default(),
            };
            let reach = figure(names, look).map_or(0, |image| image.corner.abs().max_element());
            assert!(reach <= crate::hex::placed::OWN_REACH, "{names}: {reach}");
        }
    }
}
