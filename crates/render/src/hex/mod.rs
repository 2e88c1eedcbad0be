//! Isometric pictures of hex maps. All places are in the pixels of [`Hex::screen`].
//!
//! ```
//! use wayworn_formats::{files::SearchPath, hex_text::HexMap};
//! use wayworn_render::canvas::{Canvas, palette};
//! use wayworn_render::hex::{Figure, Kind, Painter, Scene, Terrain};
//!
//! let map = HexMap::parse(",,,\n,@,")?;
//! let terrain = Terrain::drawn(&map.levels[0], []).into();
//! let figures = [Figure::new(map.start.hex, Kind::Critter, "guard")];
//! let scene = Scene::new(&terrain, &figures);
//! let (x, y) = map.start.hex.screen();
//! let mut painter = Painter::new(SearchPath::new());
//! let mut view = Canvas::new(320, 200, palette::NIGHT);
//! painter.draw(&mut view, (x - 160, y - 100), &scene);
//! assert_eq!(painter.figures_at((x, y - 30), 0).next(), Some(0));
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

pub(crate) mod art;
mod blend;
mod gallery;
mod ground;
mod lattice;
mod light;
mod outskirts;
mod painter;
mod placed;
mod roofs;
mod terrain;
#[cfg(test)]
mod tests;

pub use art::Held;
pub use painter::Painter;
pub use terrain::{Fixture, Terrain};

use crate::canvas::Color;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::{Direction, Hex};
use wayworn_formats::proto::{ObjectFlags, ObjectKind};

/// The pictures in a flame's cycle.
const BEATS: u8 = 4;

/// One level at one moment.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// Keep one for as long as the level is shown: a painter caches its ground.
    pub terrain: &'a Arc<Terrain>,
    pub figures: &'a [Figure<'a>],
    /// The light that falls everywhere, in percent.
    pub ambient: u32,
    pub marks: &'a [Mark],
    /// Where the player stands. Every other roof is drawn, and none without one.
    pub viewer: Option<Hex>,
    /// Counts on to move fire and water.
    pub beat: u8,
}

impl<'a> Scene<'a> {
    /// By day, with no marks or roofs.
    pub fn new(terrain: &'a Arc<Terrain>, figures: &'a [Figure<'a>]) -> Self {
        Self {
            terrain,
            figures,
            ambient: 100,
            marks: &[],
            viewer: None,
            beat: 0,
        }
    }
}

/// A colour on the ground of one hex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub hex: Hex,
    pub color: Color,
    pub style: MarkStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkStyle {
    Ring,
    Wash,
    Dot,
    Circle,
}

/// Something that stands or lies on a hex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure<'a> {
    pub hex: Hex,
    pub kind: Kind,
    /// The name of its art. In a mod, any name for it, from which a stand-in is chosen.
    pub name: &'a str,
    /// A mod's picture, and the frame of it to show.
    pub fid: Option<Fid>,
    pub frame: u32,
    pub facing: Direction,
    pub pose: Pose,
    pub held: Option<Held>,
    /// Pixels by which it is moved, as between two steps.
    pub offset: (i32, i32),
    /// Whether it lies under all that stands.
    pub is_flat: bool,
    /// How many hexes around it are lit, and how brightly in percent.
    pub light_radius: u32,
    pub light_percent: u32,
    /// The colour of a line around it, which is seen through everything.
    pub halo: Option<Color>,
    /// The colour of a ring under its feet.
    pub ring: Option<Color>,
}

/// What a figure is, which decides how its name is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Critter,
    Item,
    Container,
    Door,
    Stairs,
    Exit,
    Scenery,
    /// Seen only if a mod has its picture: a marker, a stain, or a wall that the terrain stands in for.
    Backdrop,
}

impl Kind {
    /// For an object that is no door, container, stairs or exit.
    pub fn of(kind: Option<ObjectKind>, flags: ObjectFlags) -> Self {
        match kind {
            Some(ObjectKind::Critter) => Self::Critter,
            Some(ObjectKind::Item) => Self::Item,
            Some(ObjectKind::Scenery) if !flags.contains(ObjectFlags::WALK_THROUGH) => {
                Self::Scenery
            }
            _ => Self::Backdrop,
        }
    }
}

/// What a figure is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pose {
    #[default]
    Standing,
    /// At this quarter, from 0 to 3, of a stride.
    Walking(u8),
    /// About to strike.
    Poised,
    Striking,
    Hurt,
    Falling,
    /// Lying, but alive.
    Down,
    Dead,
    /// At this moment of a flame's cycle. The painter gives it to whatever glows.
    Burning(u8),
    /// For doors and containers.
    Open,
}

impl<'a> Figure<'a> {
    /// Standing unlit, with its face to the viewer.
    pub fn new(hex: Hex, kind: Kind, name: &'a str) -> Self {
        Self {
            hex,
            kind,
            name,
            fid: None,
            frame: 0,
            facing: Direction::SouthEast,
            pose: Pose::Standing,
            held: None,
            offset: (0, 0),
            is_flat: false,
            light_radius: 0,
            light_percent: 100,
            halo: None,
            ring: None,
        }
    }
}
