//! Puts a scene together in small pieces, and paints again only those in which something changed.

use super::art::Look;
use super::gallery::Gallery;
use super::ground::GroundArt;
use super::lattice::{cell_of, middle};
use super::light::Lighting;
use super::placed::{Arranger, Placed, REACH};
use super::roofs::Roofs;
use super::{Figure, Pose, Scene};
use crate::canvas::{Canvas, Color, Rect};
use glam::{IVec2, ivec2};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Direction;

/// The side of a piece, in pixels.
pub const PIECE: i32 = 64;
pub const PIECE_AREA: usize = (PIECE * PIECE) as usize;
/// Over how many frames a change of the ambient light sweeps the view.
const SWEEP: usize = 6;
/// All the pixels on which a hex may lie.
const GRID: Rect = Rect::new(0, -1200, 8000, 3600);

/// Draws scenes, and keeps the pictures that it has made for them.
pub struct Painter {
    gallery: Gallery,
    level: Option<Level>,
    /// What was drawn last, from back to front.
    placed: Vec<Placed>,
}

/// What is kept for as long as one terrain is shown.
struct Level {
    ground: GroundArt,
    lighting: Lighting,
    roofs: Roofs,
    /// Those of the last view, by column and row.
    pieces: FxHashMap<IVec2, Piece>,
}

struct Piece {
    /// A hash of all that it shows.
    contents: u64,
    ambient: u32,
    canvas: Canvas,
}

impl Painter {
    /// A painter that takes a project's art from `files` where it has any.
    pub fn new(files: SearchPath) -> Self {
        Self {
            gallery: Gallery::new(files),
            level: None,
            placed: Vec::new(),
        }
    }

    /// Makes the ground and the pictures around a pixel now, so that scrolling need not.
    pub fn prepare(&mut self, scene: &Scene, (x, y): (i32, i32)) {
        let level = Level::of(&mut self.level, scene, &mut self.gallery);
        level.ground.paint_around(piece_at(ivec2(x, y)));
        Arranger::new(&mut self.gallery, scene, GRID).all();
    }

    /// Fills `canvas` with the part of `scene` whose top left is at `origin`.
    pub fn draw(&mut self, canvas: &mut Canvas, origin: (i32, i32), scene: &Scene) {
        let view = Rect {
            x: origin.0,
            y: origin.1,
            ..canvas.bounds()
        };
        let mut sheet = Sheet::over(view);
        let level = Level::of(&mut self.level, scene, &mut self.gallery);
        level.lighting.update(scene, sheet.area);
        self.placed = Arranger::new(&mut self.gallery, scene, sheet.area).all();
        self.placed.extend(level.roofs.over(scene, sheet.area));
        for (index, it) in self.placed.iter_mut().enumerate() {
            it.take_light(&level.lighting);
            let hash = hash_of(&*it);
            sheet.touch(it.extent(), |plan| {
                plan.placed.push(index);
                hash.hash(&mut plan.contents);
            });
        }
        for lamp in level.lighting.lamps() {
            sheet.touch(lamp.area(), |plan| {
                plan.has_lamp = true;
                lamp.hash(&mut plan.contents);
            });
        }
        let mut earlier = std::mem::take(&mut level.pieces);
        let mut allowance = earlier.len().div_ceil(SWEEP);
        for (at, plan) in sheet.into_plans() {
            let contents = plan.contents.finish();
            let kept = earlier.remove(&at).filter(|it| match allowance {
                _ if it.ambient == scene.ambient => it.contents == contents,
                0 => true,
                _ => {
                    allowance -= 1;
                    false
                }
            });
            let piece = kept.unwrap_or_else(|| Piece {
                contents,
                ambient: scene.ambient,
                canvas: level.paint(at, &plan, &self.placed),
            });
            let corner = at * PIECE - IVec2::from(origin);
            canvas.copy_part(&piece.canvas, piece.canvas.bounds(), corner.x, corner.y);
            level.pieces.insert(at, piece);
        }
    }

    /// The pixels that hold all of a scene.
    pub fn bounds(&mut self, scene: &Scene) -> Rect {
        let placed = Arranger::new(&mut self.gallery, scene, GRID).all();
        let ground = scene.terrain.floored().map(|hex| {
            let at = middle(cell_of(hex));
            Rect::new(at.x - 36, at.y - 12, 60, 34)
        });
        let all = placed.iter().map(Placed::area).chain(ground);
        all.reduce(Rect::around)
            .and_then(|it| it.overlap(GRID.inset(-REACH)))
            .unwrap_or_default()
    }

    /// The figures that were last drawn on a pixel, or within `slack` of it, front first. Each is
    /// a position in that scene's figures.
    pub fn figures_at(&self, (x, y): (i32, i32), slack: i32) -> impl Iterator<Item = usize> {
        let near = Rect::new(x, y, 1, 1).inset(-slack);
        let seen = self.placed.iter().rev().filter(move |it| it.covers(near));
        seen.filter_map(|it| it.figure)
    }

    /// The highest row of pixels in which a figure was last drawn, if it was in view.
    pub fn top_of(&self, figure: usize) -> Option<i32> {
        let placed = self.placed.iter().find(|it| it.figure == Some(figure));
        placed.map(Placed::top)
    }

    /// Makes the pictures of a critter's walk now, so that its first steps need not.
    pub fn rehearse(&mut self, figure: Figure) {
        for facing in Direction::ALL {
            for pose in [Pose::Standing, Pose::Walking(0), Pose::Walking(2)] {
                let look = Look {
                    kind: figure.kind,
                    facing,
                    pose,
                    held: figure.held,
                    runs_down: false,
                    variety: 0,
                };
                self.gallery.figure(figure.name, look);
            }
        }
    }

    /// Shows `figure` this far, from 0 to 1, through one of a mod's animations, if the mod has it.
    pub fn animate(&mut self, figure: &mut Figure, fid: Fid, share: f32) {
        const WALK: u32 = 1;
        let Some(sprite) = self.gallery.supply.sprite(fid) else {
            return;
        };
        let frames = &sprite.view(figure.facing).frames;
        let frame = ((share * frames.len() as f32) as usize).min(frames.len().saturating_sub(1));
        (figure.fid, figure.frame) = (Some(fid), frame as u32);
        // A walker's own offset already carries it along.
        if fid.animation() != WALK {
            for [x, y] in frames.iter().take(frame + 1).skip(1).map(|it| it.shift) {
                figure.offset.0 += i32::from(x);
                figure.offset.1 += i32::from(y);
            }
        }
    }

    /// Whether the last picture was finished. A change of the ambient light takes a few.
    pub fn is_settled(&self, scene: &Scene) -> bool {
        let mut pieces = self.level.iter().flat_map(|it| it.pieces.values());
        pieces.all(|it| it.ambient == scene.ambient)
    }

    /// Whether anything that was last drawn changes with the scene's `beat`.
    pub fn is_lively(&self) -> bool {
        self.placed.iter().any(|it| it.is_lively)
    }

    /// The art files found to be damaged since the last call. Our own art was drawn for them.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.gallery.supply.take_problems()
    }
}

impl Level {
    fn of<'a>(kept: &'a mut Option<Self>, scene: &Scene, gallery: &mut Gallery) -> &'a mut Self {
        kept.take_if(|it| !Arc::ptr_eq(&it.ground.terrain, scene.terrain));
        kept.get_or_insert_with(|| Self {
            ground: GroundArt::new(scene.terrain, gallery),
            lighting: Lighting::default(),
            roofs: Roofs::new(scene.terrain, gallery),
            pieces: FxHashMap::default(),
        })
    }

    /// Ground, shadows, then all that stands, from back to front.
    fn paint(&mut self, at: IVec2, plan: &Plan, placed: &[Placed]) -> Canvas {
        let (mut canvas, origin) = (self.ground.piece(at), at * PIECE);
        self.lighting.fall_on(&mut canvas, origin, plan.has_lamp);
        let placed = plan.placed.iter().map(|&index| &placed[index]);
        for it in placed.clone() {
            it.cast_shadow(&mut canvas, origin);
        }
        let mut of_note = None;
        for it in placed {
            it.draw(&mut canvas, &mut of_note, origin);
        }
        canvas
    }
}

pub fn blank_piece(color: Color) -> Canvas {
    Canvas::new(PIECE as u32, PIECE as u32, color)
}

pub fn piece_at(pixel: IVec2) -> IVec2 {
    pixel.div_euclid(IVec2::splat(PIECE))
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// What goes into one piece.
#[derive(Clone, Default)]
struct Plan {
    placed: Vec<usize>,
    has_lamp: bool,
    contents: FxHasher,
}

/// The pieces that cover a view, row by row.
struct Sheet {
    area: Rect,
    first: IVec2,
    columns: i32,
    plans: Vec<Plan>,
}

impl Sheet {
    fn over(view: Rect) -> Self {
        let (first, last) = Self::span(view);
        let count = last - first + 1;
        let (corner, size) = (first * PIECE, count * PIECE);
        Self {
            area: Rect::new(corner.x, corner.y, size.x, size.y),
            first,
            columns: count.x,
            plans: vec![Plan::default(); count.element_product() as usize],
        }
    }

    fn span(area: Rect) -> (IVec2, IVec2) {
        let last = ivec2(area.right(), area.bottom()) - 1;
        (piece_at(ivec2(area.x, area.y)), piece_at(last))
    }

    fn touch(&mut self, area: Rect, mut note: impl FnMut(&mut Plan)) {
        let Some((first, last)) = area.overlap(self.area).map(Self::span) else {
            return;
        };
        let (first, last) = (first - self.first, last - self.first);
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                note(&mut self.plans[(row * self.columns + column) as usize]);
            }
        }
    }

    fn into_plans(self) -> impl Iterator<Item = (IVec2, Plan)> {
        let at = move |index: i32| self.first + ivec2(index % self.columns, index / self.columns);
        (0..).map(at).zip(self.plans)
    }
}
