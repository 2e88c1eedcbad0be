//! Choosing the pictures for a view, and their places and order.

use super::art::{self, Image, Look, WallShape};
use super::blend::{each_row, lay_over};
use super::gallery::Gallery;
use super::lattice::{cell_of, middle};
use super::light::{Lighting, Tint};
use super::painter::PIECE_AREA;
use super::{BEATS, Figure, Kind, MarkStyle, Pose, Scene};
use crate::canvas::{Canvas, Rect};
use glam::IVec2;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use wayworn_formats::hex::{Direction, Hex};

/// How far from its hex a project's picture is looked for, in pixels.
pub const REACH: i32 = 640;
/// The same, for our own art.
pub const OWN_REACH: i32 = 160;
const WALL_REACH: i32 = 64;
/// How much of a wall or tree is seen where it hides something of note, out of 255.
const VEIL: u8 = 85;
/// What is no taller hides too little to need it.
const VEILED_HEIGHT: i32 = 48;

/// A picture in its place.
pub struct Placed {
    layer: Layer,
    hex: Hex,
    at: IVec2,
    image: Arc<Image>,
    tint: Tint,
    /// Its position in the scene's figures.
    pub figure: Option<usize>,
    /// Whether it shows through the walls and trees in front of it.
    is_of_note: bool,
    pub is_lively: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Flat,
    Marks,
    Standing,
    Roof,
    Halo,
}

/// Gathers what may be seen in a view.
pub struct Arranger<'a> {
    gallery: &'a mut Gallery,
    scene: &'a Scene<'a>,
    view: Rect,
    placed: Vec<Placed>,
}

impl<'a> Arranger<'a> {
    pub fn new(gallery: &'a mut Gallery, scene: &'a Scene<'a>, view: Rect) -> Self {
        Self {
            gallery,
            scene,
            view,
            placed: Vec::with_capacity(1024),
        }
    }

    /// From back to front.
    pub fn all(mut self) -> Vec<Placed> {
        self.walls();
        self.glints();
        for (index, figure) in self.scene.figures.iter().enumerate() {
            self.figure(index, figure);
        }
        for mark in self.scene.marks {
            let image = self.gallery.mark(mark.color, mark.style);
            let at = mark.hex.screen().into();
            self.add(Placed::new(Layer::Marks, mark.hex, at, image));
        }
        // Hex numbers rise from the back of the view to its front.
        let order = |it: &Placed| (it.layer, it.hex, it.is_of_note);
        self.placed.sort_by_cached_key(order);
        self.placed
    }

    fn add(&mut self, placed: Placed) {
        if placed.extent().overlap(self.view).is_some() {
            self.placed.push(placed);
        }
    }

    #[inline]
    fn is_within(&self, hex: Hex, reach: i32) -> bool {
        let (x, y) = hex.screen();
        self.view.inset(-reach).contains(x, y)
    }

    fn walls(&mut self) {
        for wall in &self.scene.terrain.walls {
            let is_real = |fid| self.gallery.supply.sprite(fid).is_some();
            let (x, y) = wall.hex.screen();
            if !self.view.inset(-WALL_REACH).contains(x, y) || wall.fid.is_some_and(is_real) {
                continue;
            }
            let cell = cell_of(wall.hex);
            let shape = WallShape {
                joins: wall.joins,
                is_tall: wall.is_tall,
                phase: cell & 1,
            };
            let image = self.gallery.wall(&wall.art, shape);
            self.add(Placed::new(Layer::Standing, wall.hex, middle(cell), image));
        }
    }

    fn glints(&mut self) {
        for &hex in &self.scene.terrain.open_water {
            if self.is_within(hex, WALL_REACH) {
                let cell = cell_of(hex);
                let image = self.gallery.glint(art::glint_age(cell, self.scene.beat));
                self.add(Placed {
                    is_lively: true,
                    ..Placed::new(Layer::Flat, hex, middle(cell), image)
                });
            }
        }
    }

    fn figure(&mut self, index: usize, figure: &Figure) {
        let &Figure { hex, kind, .. } = figure;
        let is_near = self.is_within(hex, OWN_REACH);
        if !(is_near || self.gallery.has_project_art && self.is_within(hex, REACH)) {
            return;
        }
        let real = figure
            .fid
            .and_then(|fid| self.gallery.fallout(fid, figure.facing, figure.frame));
        // Our furniture lines up with our walls; all else stands on its hex.
        let at = match (&real, kind) {
            (Some(_), _) | (_, Kind::Critter) => {
                IVec2::from(hex.screen()) + IVec2::from(figure.offset)
            }
            (_, Kind::Backdrop) => return,
            _ if !is_near && figure.fid.is_some() => return,
            _ => middle(cell_of(hex)),
        };
        let Some(image) = real.or_else(|| self.own_picture(figure)) else {
            return;
        };
        let is_flat = figure.is_flat || kind == Kind::Exit || figure.pose == Pose::Dead;
        let layer = if is_flat {
            Layer::Flat
        } else {
            Layer::Standing
        };
        if let Some(color) = figure.ring {
            let ring = self.gallery.mark(color, MarkStyle::Circle);
            self.add(Placed::new(Layer::Marks, hex, at, ring));
        }
        if let Some(color) = figure.halo {
            let halo = self.gallery.halo(&image, color);
            self.add(Placed::new(Layer::Halo, hex, at, halo));
        }
        self.add(Placed {
            figure: Some(index),
            is_of_note: matches!(
                kind,
                Kind::Critter | Kind::Item | Kind::Container | Kind::Stairs
            ),
            is_lively: image.glows && kind == Kind::Scenery,
            tint: if figure.pose == Pose::Hurt {
                Tint::WOUND
            } else {
                Tint::DAY
            },
            ..Placed::new(layer, hex, at, image)
        });
    }

    fn own_picture(&mut self, figure: &Figure) -> Option<Arc<Image>> {
        let &Figure { hex, kind, .. } = figure;
        // A mod's furniture has one side, whichever way it is said to face.
        let is_turned = figure.fid.is_none() || kind == Kind::Critter;
        let variety = art::variety(cell_of(hex));
        let look = Look {
            kind,
            facing: if is_turned {
                figure.facing
            } else {
                Direction::SouthEast
            },
            pose: figure.pose,
            held: figure.held,
            runs_down: kind == Kind::Door && self.scene.terrain.runs_down(hex),
            variety: if kind == Kind::Scenery { variety } else { 0 },
        };
        let is_mark = figure.name.is_empty() && figure.is_flat && kind == Kind::Scenery;
        let name = if is_mark { "blocker" } else { figure.name };
        let image = self.gallery.figure(name, look)?;
        if !(image.glows && kind == Kind::Scenery) {
            return Some(image);
        }
        let pose = Pose::Burning((self.scene.beat % BEATS + variety) % BEATS);
        self.gallery.figure(name, Look { pose, ..look })
    }
}

impl Hash for Placed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The gallery never drops a picture, so its address stands for it.
        (Arc::as_ptr(&self.image), self.at, self.tint).hash(state);
    }
}

impl Placed {
    pub fn new(layer: Layer, hex: Hex, at: IVec2, image: Arc<Image>) -> Self {
        Self {
            layer,
            hex,
            at,
            image,
            tint: Tint::DAY,
            figure: None,
            is_of_note: false,
            is_lively: false,
        }
    }

    pub fn take_light(&mut self, lighting: &Lighting) {
        if self.layer == Layer::Roof {
            self.tint = lighting.ambient();
        } else if !self.image.glows && self.tint == Tint::DAY {
            let is_wall = self.figure.is_none() && self.layer == Layer::Standing;
            self.tint = lighting.at(self.hex, is_wall);
        }
    }

    pub fn area(&self) -> Rect {
        self.image.area(self.at)
    }

    /// The first row in which anything of it is seen.
    pub fn top(&self) -> i32 {
        let clear = self.image.spans.iter().take_while(|it| it.is_empty());
        self.area().y + clear.count() as i32
    }

    /// With its shadow.
    pub fn extent(&self) -> Rect {
        let shadow = self.image.shadow.as_ref();
        shadow.map_or(self.area(), |it| it.area(self.at).around(self.area()))
    }

    /// Whether it has a pixel within `part` of the scene.
    pub fn covers(&self, part: Rect) -> bool {
        let area = self.area();
        let is_solid = |x, y| self.image.canvas.get(x, y).is_some_and(|it| it.a > 0);
        area.overlap(part).is_some_and(|part| {
            let row = |y| (part.x..part.right()).any(|x| is_solid(x - area.x, y - area.y));
            (part.y..part.bottom()).any(row)
        })
    }

    pub fn cast_shadow(&self, piece: &mut Canvas, origin: IVec2) {
        if let Some(shadow) = &self.image.shadow {
            lay_over(piece, shadow, self.at - origin, Tint::DAY);
        }
    }

    /// `of_note` marks the pixels of `piece` that show something of note, once there are any.
    pub fn draw(&self, piece: &mut Canvas, of_note: &mut Option<Vec<bool>>, origin: IVec2) {
        let (at, tint) = (self.at - origin, self.tint);
        let is_tall = self.layer == Layer::Standing && self.area().height > VEILED_HEIGHT;
        match of_note {
            _ if self.is_of_note => {
                lay_over(piece, &self.image, at, tint);
                let of_note = of_note.get_or_insert_with(|| vec![false; PIECE_AREA]);
                each_row(of_note, &self.image, at, |marks, colors| {
                    for (mark, color) in marks.iter_mut().zip(colors) {
                        *mark |= color.a > 0;
                    }
                });
            }
            Some(of_note) if is_tall => {
                let behind = piece.clone();
                lay_over(piece, &self.image, at, tint);
                let pixels = piece.pixels_mut().iter_mut().zip(behind.pixels());
                for ((pixel, behind), _) in pixels.zip(of_note).filter(|(_, is_so)| **is_so) {
                    *pixel = behind.mix(*pixel, VEIL);
                }
            }
            _ => lay_over(piece, &self.image, at, tint),
        }
    }
}
