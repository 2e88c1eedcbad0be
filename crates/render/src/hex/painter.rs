//! Puts a scene together: ground, shadows, then all that stands, from back to front.

use super::art::{Image, Look, WallShape};
use super::gallery::Gallery;
use super::ground::Pieces;
use super::lattice::{cell_of, middle};
use super::light::Tint;
use super::{Figure, Kind, Pose, Scene};
use crate::canvas::{Canvas, Rect};
use glam::{IVec2, ivec2};

use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::{Direction, Hex};

/// How far from its hex a picture is looked for, in pixels.
const REACH: i32 = 640;
/// The same, for our own art.
const OWN_REACH: i32 = 120;
/// How much of a wall or tree is seen where it hides something of note, out of 255.
const VEIL: u8 = 110;
/// What is no taller hides too little to need it.
const VEILED_HEIGHT: i32 = 48;

/// Draws scenes, and keeps the pictures that it has made for them.
pub struct Painter {
    gallery: Gallery,
    ground: Option<Pieces>,
    /// By pixel, whether something of note has been drawn there.
    of_note: Vec<bool>,
}

/// A picture in its place.
struct Placed {
    layer: Layer,
    hex: Hex,
    at: IVec2,
    image: Arc<Image>,
    figure: Option<usize>,
    /// Whether it shows through the walls and trees in front of it.
    is_of_note: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Flat,
    Standing,
}

impl Painter {
    /// A painter that takes a project's art from `files` where it has any.
    pub fn new(files: SearchPath) -> Self {
        Self {
            gallery: Gallery::new(files),
            ground: None,
            of_note: Vec::new(),
        }
    }

    /// Fills `canvas` with the part of `scene` whose top left is at `origin`.
    pub fn draw(&mut self, canvas: &mut Canvas, origin: (i32, i32), scene: &Scene) {
        let view = Rect {
            x: origin.0,
            y: origin.1,
            ..canvas.bounds()
        };
        let origin = IVec2::from(origin);
        let placed = self.arrange(scene, view);
        self.ground.take_if(|it| !it.are_of(scene.terrain));
        let ground = self
            .ground
            .get_or_insert_with(|| Pieces::new(scene, &mut self.gallery));
        ground.draw(canvas, view, scene);
        for it in &placed {
            if let Some(shadow) = &it.image.shadow {
                let at = it.at + shadow.corner - origin;
                canvas.blit(&shadow.canvas, at.x, at.y);
            }
        }
        self.of_note.clear();
        self.of_note.resize(canvas.pixels().len(), false);
        for it in &placed {
            let tint = if it.image.glows {
                Tint::DAY
            } else {
                ground.lighting.at(it.hex, it.figure.is_none())
            };
            it.draw(canvas, &mut self.of_note, origin, tint);
        }
    }

    /// The pixels that hold all of a scene.
    pub fn bounds(&mut self, scene: &Scene) -> Rect {
        let grid = Rect::new(0, -1200, 8000, 3600);
        let pictures = self.arrange(scene, grid).into_iter().map(|it| it.area());
        let ground = scene.terrain.floored().map(|hex| {
            let at = middle(cell_of(hex));
            Rect::new(at.x - 36, at.y - 12, 60, 34)
        });
        let around = |a: Rect, b: Rect| {
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            Rect::new(
                x,
                y,
                a.right().max(b.right()) - x,
                a.bottom().max(b.bottom()) - y,
            )
        };
        let all = pictures.chain(ground).reduce(around);
        all.and_then(|it| it.overlap(grid.inset(-REACH)))
            .unwrap_or_default()
    }

    /// The position in the scene's figures of the one that is seen at a pixel.
    pub fn figure_at(&mut self, (x, y): (i32, i32), scene: &Scene) -> Option<usize> {
        let mut placed = self.arrange(scene, Rect::new(x, y, 1, 1));
        placed.retain(|it| {
            let within = ivec2(x, y) - it.at - it.image.corner;
            it.image
                .canvas
                .get(within.x, within.y)
                .is_some_and(|color| color.a > 0)
        });
        placed
            .iter()
            .filter(|it| it.figure.is_some())
            .max_by_key(|it| it.is_of_note)?
            .figure
    }

    /// The art files found to be damaged since the last call. Our own art was drawn for them.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.gallery.problems)
    }

    /// What may be seen in `view`, from back to front.
    fn arrange(&mut self, scene: &Scene, view: Rect) -> Vec<Placed> {
        let is_within = |hex: Hex, reach: i32| {
            let (x, y) = hex.screen();
            view.inset(-reach).overlap(Rect::new(x, y, 1, 1)).is_some()
        };
        let mut placed = Vec::new();
        for wall in scene
            .terrain
            .walls
            .iter()
            .filter(|it| is_within(it.hex, 80))
        {
            let real = wall
                .fid
                .and_then(|fid| self.gallery.fallout(fid, Default::default(), 0));
            if real.is_none() {
                let cell = cell_of(wall.hex);
                let shape = WallShape {
                    joins: wall.joins,
                    is_tall: wall.is_tall,
                    phase: cell & 1,
                };
                placed.push(Placed {
                    layer: Layer::Standing,
                    hex: wall.hex,
                    at: middle(cell),
                    image: self.gallery.wall(&wall.art, shape),
                    figure: None,
                    is_of_note: false,
                });
            }
        }
        let reach = if self.gallery.has_project_art {
            REACH
        } else {
            OWN_REACH
        };
        let near = scene
            .figures
            .iter()
            .enumerate()
            .filter(|(_, it)| is_within(it.hex, reach));
        placed.extend(near.filter_map(|(index, figure)| self.place(index, figure, scene)));
        // Hex numbers rise from the back of the view to its front.
        placed.sort_by_key(|it| (it.layer, it.hex, it.is_of_note));
        placed
    }

    fn place(&mut self, index: usize, figure: &Figure, scene: &Scene) -> Option<Placed> {
        let &Figure {
            hex,
            kind,
            facing,
            pose,
            ..
        } = figure;
        let real = figure
            .fid
            .and_then(|fid| self.gallery.fallout(fid, facing, figure.frame));
        // Our furniture lines up with our walls; all else stands on its hex.
        let at = match (&real, kind) {
            (Some(_), _) | (_, Kind::Critter) => {
                IVec2::from(hex.screen()) + IVec2::from(figure.offset)
            }
            _ => middle(cell_of(hex)),
        };
        let image = real.or_else(|| {
            // A mod's furniture has one side, whichever way it is said to face.
            let is_turned = figure.fid.is_none() || kind == Kind::Critter;
            let look = Look {
                kind,
                facing: if is_turned {
                    facing
                } else {
                    Direction::SouthEast
                },
                pose,
                runs_down: kind == Kind::Door && scene.terrain.runs_down(hex),
                variety: if kind == Kind::Scenery {
                    super::art::variety(cell_of(hex))
                } else {
                    0
                },
            };
            let is_mark = figure.name.is_empty() && figure.is_flat && kind == Kind::Scenery;
            let name = if is_mark { "blocker" } else { figure.name };
            (kind != Kind::Backdrop).then(|| self.gallery.figure(name, look))?
        })?;
        let is_flat = figure.is_flat || kind == Kind::Exit || pose == Pose::Dead;
        Some(Placed {
            layer: if is_flat {
                Layer::Flat
            } else {
                Layer::Standing
            },
            hex,
            at,
            image,
            figure: Some(index),
            is_of_note: matches!(
                kind,
                Kind::Critter | Kind::Item | Kind::Container | Kind::Stairs
            ),
        })
    }
}

impl Placed {
    fn area(&self) -> Rect {
        let IVec2 { x, y } = self.at + self.image.corner;
        Rect {
            x,
            y,
            ..self.image.canvas.bounds()
        }
    }

    /// `of_note` marks the pixels of `canvas` that show something of note.
    fn draw(&self, canvas: &mut Canvas, of_note: &mut [bool], origin: IVec2, tint: Tint) {
        let (source, corner) = (&self.image.canvas, self.at + self.image.corner - origin);
        let area = Rect {
            x: corner.x,
            y: corner.y,
            ..source.bounds()
        };
        let Some(seen) = area.overlap(canvas.bounds()) else {
            return;
        };
        let is_veiled = !self.is_of_note && area.height > VEILED_HEIGHT;
        let (stride, width) = (canvas.width() as usize, seen.width as usize);
        for y in seen.y..seen.bottom() {
            let from = (y - area.y) as usize * area.width as usize + (seen.x - area.x) as usize;
            let to = y as usize * stride + seen.x as usize;
            let (row, colors) = (
                &mut canvas.pixels_mut()[to..][..width],
                &source.pixels()[from..][..width],
            );
            let of_note = &mut of_note[to..][..width];
            if self.image.is_hard && !self.is_of_note && !(is_veiled && of_note.contains(&true)) {
                // Most pixels go this way, which has no branch and so takes several at a time.
                for (pixel, &color) in row.iter_mut().zip(colors) {
                    *pixel = if color.a == 0 {
                        *pixel
                    } else {
                        tint.apply(color)
                    };
                }
                continue;
            }
            let drawn = row
                .iter_mut()
                .zip(of_note)
                .zip(colors)
                .filter(|(_, color)| color.a > 0);
            for ((pixel, of_note), &color) in drawn {
                let color = tint.apply(color).over(*pixel);
                *pixel = if *of_note && is_veiled {
                    pixel.mix(color, VEIL)
                } else {
                    color
                };
                *of_note |= self.is_of_note;
            }
        }
    }
}
