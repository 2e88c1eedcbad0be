//! Where pictures come from: a mod's FRM files, a game's PNG files, or our own art.

use super::art::{self, Floor, Image, Look, WallShape};
use super::{Kind, MarkStyle, Pose};
use crate::canvas::{Canvas, Color, Rect};
use crate::supply::Supply;
use glam::ivec2;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Direction;

/// How far below the middle of its hex a PNG's lower edge lies.
const PNG_FOOT: i32 = 8;

type ByName<K, V> = FxHashMap<Box<str>, FxHashMap<K, V>>;

/// Every picture is made once, when it is first wanted.
#[derive(Default)]
pub struct Gallery {
    pub supply: Supply,
    frames: FxHashMap<(Fid, Direction, u32), Option<Arc<Image>>>,
    figures: ByName<Look, Option<Arc<Image>>>,
    walls: ByName<WallShape, Arc<Image>>,
    marks: FxHashMap<(Color, MarkStyle), Arc<Image>>,
    /// By the address of the picture that each goes round.
    halos: FxHashMap<(usize, Color), Arc<Image>>,
    glints: FxHashMap<u8, Arc<Image>>,
    /// Whether any picture may come from the project, and so be of any size.
    pub has_project_art: bool,
}

impl Gallery {
    pub fn new(files: SearchPath) -> Self {
        let has_pngs = files.list("art").iter().any(|it| it.ends_with(".png"));
        let mut supply = Supply::new(files);
        Self {
            has_project_art: has_pngs || supply.palette().is_some(),
            supply,
            ..Self::default()
        }
    }

    /// A frame of a mod's picture; the last, if it has too few.
    pub fn fallout(&mut self, fid: Fid, facing: Direction, frame: u32) -> Option<Arc<Image>> {
        let shift = self.supply.sprite(fid)?.view(facing).shift;
        let convert = || {
            let canvas = self.supply.frame(fid, facing, frame)?;
            let Rect { width, height, .. } = canvas.bounds();
            let shift = ivec2(shift[0].into(), shift[1].into());
            Some(Image::new(canvas, shift - ivec2(width / 2, height - 1)).into())
        };
        self.frames
            .entry((fid, facing, frame))
            .or_insert_with(convert)
            .clone()
    }

    /// `None` is something that is not seen.
    pub fn figure(&mut self, name: &str, look: Look) -> Option<Arc<Image>> {
        if let Some(known) = self.figures.get(name).and_then(|it| it.get(&look)) {
            return known.clone();
        }
        let image = match (self.figure_from_png(name, look), look.pose) {
            (Some(image), _) => Some(image.into()),
            // Between two strides the feet are together.
            (None, Pose::Walking(1 | 3)) => self.figure(
                name,
                Look {
                    pose: Pose::Standing,
                    ..look
                },
            ),
            (None, _) => art::figure(name, look).map(Arc::new),
        };
        let looks = self.figures.entry(name.into()).or_default();
        looks.entry(look).or_insert(image).clone()
    }

    pub fn wall(&mut self, name: &str, shape: WallShape) -> Arc<Image> {
        if let Some(known) = self.walls.get(name).and_then(|it| it.get(&shape)) {
            return known.clone();
        }
        let image = art::wall(name, shape, self.supply.png(name));
        let shapes = self.walls.entry(name.into()).or_default();
        shapes.entry(shape).or_insert(image.into()).clone()
    }

    pub fn mark(&mut self, color: Color, style: MarkStyle) -> Arc<Image> {
        let make = || art::mark(color, style).into();
        self.marks
            .entry((color, style))
            .or_insert_with(make)
            .clone()
    }

    pub fn halo(&mut self, image: &Arc<Image>, color: Color) -> Arc<Image> {
        let entry = self.halos.entry((Arc::as_ptr(image).addr(), color));
        entry
            .or_insert_with(|| art::halo(image, color).into())
            .clone()
    }

    pub fn glint(&mut self, age: u8) -> Arc<Image> {
        let make = || art::glint(age).into();
        self.glints.entry(age).or_insert_with(make).clone()
    }

    pub fn floor(&mut self, name: &str) -> Floor {
        self.supply
            .png(name)
            .map_or_else(|| Floor::named(name), Floor::Picture)
    }

    fn figure_from_png(&mut self, name: &str, look: Look) -> Option<Image> {
        let png = match look.pose {
            Pose::Open => self.supply.png(&format!("{name}_open")),
            Pose::Dead | Pose::Down => self.supply.png(&format!("{name}_dead")),
            Pose::Walking(quarter) => self.png_or_plain(name, &format!("walk{}", quarter + 1)),
            Pose::Striking => self.png_or_plain(name, "attack"),
            Pose::Hurt | Pose::Falling => self.png_or_plain(name, "hurt"),
            Pose::Standing | Pose::Poised | Pose::Burning(_) => self.supply.png(name),
        }?;
        let is_mirrored = match look.kind {
            Kind::Door => look.runs_down,
            _ => look.facing >= Direction::SouthWest,
        };
        let (width, height) = (png.width() as i32, png.height() as i32);
        let canvas = Canvas::from_fn(png.width(), png.height(), |x, y| {
            let x = if is_mirrored { width - 1 - x } else { x };
            png.get(x, y).unwrap_or_default()
        });
        Some(Image::new(canvas, ivec2(-width / 2, PNG_FOOT - height)))
    }

    fn png_or_plain(&mut self, name: &str, pose: &str) -> Option<Arc<Canvas>> {
        self.supply
            .png(&format!("{name}_{pose}"))
            .or_else(|| self.supply.png(name))
    }
}
