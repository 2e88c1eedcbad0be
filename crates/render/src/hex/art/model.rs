//! Things built of simple solids. A unit is about a pixel; z is up, and a thing faces along y.

use crate::canvas::palette::{Ramp, shade};
use crate::canvas::{Canvas, Color};
use crate::grain::{blotch, cell_at, courses, speck};
use crate::hex::Pose;
use crate::hex::lattice::CELL;
use crate::words::{chance_of, material};
use glam::{Affine3A, DVec3, Quat, Vec2, Vec3, vec2, vec3};
use std::sync::Arc;
use wayworn_worldgen::Chance;

/// A solid that reaches from -1 to 1 each way.
pub enum Shape {
    Ball,
    /// Upright, with this radius at its top: 1 is a drum and 0 a cone.
    Round(f32),
    /// What lies behind all these planes, each a normal and a distance.
    Faceted(Vec<(Vec3, f32)>),
}

pub struct Part {
    pub shape: Shape,
    pub place: Affine3A,
    pub paint: Paint,
}

#[derive(Clone)]
pub struct Paint {
    pub ramp: Ramp,
    pub finish: Finish,
}

#[derive(Clone)]
pub enum Finish {
    Smooth,
    Rough,
    Leafy,
    /// Upright boards.
    Boards,
    /// Blocks of this length and height.
    Masonry(f32, f32),
    /// Gives light, and so takes none.
    Glowing,
    Picture(Arc<Canvas>),
}

impl Paint {
    /// Its colour at a point of a surface that is lit to `level`, from 0 to 1.
    pub fn color(&self, point: Vec3, normal: Vec3, level: f32) -> Color {
        // Stretched so that a cell is as long either way, and patterns meet across cells.
        let plan = point.truncate() * (CELL.y / CELL);
        let flat = match normal.abs().max_position() {
            0 => vec2(plan.y, point.z),
            1 => vec2(plan.x, point.z),
            _ => plan,
        };
        let grain = match &self.finish {
            Finish::Smooth => 0.0,
            Finish::Rough => 0.13 * blotch(flat / 7.0, 1) + 0.1 * blotch(flat / 2.0, 2),
            Finish::Leafy => 0.5 * blotch(flat / vec2(3.0, 2.2), 1),
            Finish::Boards => {
                let seam = if flat.x.rem_euclid(5.33) < 1.0 {
                    -0.17
                } else {
                    0.0
                };
                seam + 0.12 * speck(cell_at(flat / vec2(5.33, 999.0)), 1)
            }
            Finish::Masonry(length, height) => {
                let size = vec2(*length, *height);
                courses(flat / size, Vec2::ONE / size) + 0.1 * blotch(flat / 2.5, 2)
            }
            Finish::Glowing => {
                return shade(
                    &self.ramp,
                    0.95 - 0.4 * (1.0 - normal.z.abs()) * (1.0 - level),
                );
            }
            Finish::Picture(picture) => {
                let (at, size) = (cell_at(flat * vec2(1.0, -1.0)), picture.bounds());
                let color = picture.get(at.x.rem_euclid(size.width), at.y.rem_euclid(size.height));
                return color.unwrap_or_default().lit(45 + (level * 80.0) as i32);
            }
        };
        shade(&self.ramp, level + grain)
    }
}

/// Three lengths, whole or not.
pub trait Lengths: Copy {
    fn vector(self) -> Vec3;
}

impl<T: Copy + Into<f64>> Lengths for [T; 3] {
    fn vector(self) -> Vec3 {
        DVec3::from_array(self.map(Into::into)).as_vec3()
    }
}

/// A thing as it is being built. Each solid takes the paint that was last chosen.
pub struct Model {
    pub parts: Vec<Part>,
    pub name: String,
    pub pose: Pose,
    pub held: Option<super::Held>,
    pub chance: Chance,
    paint: Paint,
    frame: Affine3A,
}

impl Model {
    pub fn new(name: &str, pose: Pose, variety: u8) -> Self {
        Self {
            parts: Vec::new(),
            name: name.to_owned(),
            pose,
            held: None,
            chance: chance_of(name, variety),
            paint: Paint {
                ramp: crate::canvas::palette::STONE,
                finish: Finish::Smooth,
            },
            frame: Affine3A::IDENTITY,
        }
    }

    pub fn paint(&mut self, ramp: Ramp) -> &mut Self {
        self.finish(ramp, Finish::Smooth)
    }

    pub fn finish(&mut self, ramp: Ramp, finish: Finish) -> &mut Self {
        self.paint = Paint { ramp, finish };
        self
    }

    /// Paints its main material: what its name says, or else the `usual`.
    pub fn made_of(&mut self, usual: Ramp, finish: Finish) -> &mut Self {
        self.finish(material(&self.name).unwrap_or(usual), finish)
    }

    /// Whether its name has one of these words.
    pub fn is_called(&self, words: &'static str) -> bool {
        crate::words::has_word(&self.name, words)
    }

    pub fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        self.chance.pick(choices)
    }

    pub fn jitter(&mut self, reach: f32) -> f32 {
        self.chance.between(-reach, reach)
    }

    /// Builds with everything moved, turned or scaled.
    pub fn within(&mut self, change: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.frame;
        self.frame = outer * change;
        build(self);
        self.frame = outer;
    }

    /// Builds one side, and its mirror image. `build` is told which by 1 or -1.
    pub fn both_sides(&mut self, build: impl Fn(&mut Self, f32)) {
        for side in [1.0, -1.0] {
            self.within(Affine3A::from_scale(vec3(side, 1.0, 1.0)), |it| {
                build(it, side)
            });
        }
    }

    /// A box of this size, standing on `foot`.
    pub fn block(&mut self, foot: impl Lengths, size: impl Lengths) -> &mut Self {
        let sides = Vec3::AXES
            .into_iter()
            .flat_map(|axis| [(axis, 1.0), (-axis, 1.0)]);
        self.stand(Shape::Faceted(sides.collect()), foot, size)
    }

    /// A roof whose ridge runs from front to back.
    pub fn gable(&mut self, foot: impl Lengths, size: impl Lengths) -> &mut Self {
        let slopes = [2.0, -2.0].map(|x| vec3(x, 0.0, 1.0));
        let sides = slopes.into_iter().chain([Vec3::Y, -Vec3::Y, -Vec3::Z]);
        self.stand(
            Shape::Faceted(sides.map(|it| (it, 1.0)).collect()),
            foot,
            size,
        )
    }

    pub fn drum(&mut self, foot: impl Lengths, size: impl Lengths) -> &mut Self {
        self.taper(foot, size, 1.0)
    }

    /// A drum that narrows to this share of its width.
    pub fn taper(&mut self, foot: impl Lengths, size: impl Lengths, top: f32) -> &mut Self {
        self.stand(Shape::Round(top), foot, size)
    }

    pub fn ball(&mut self, middle: impl Lengths, size: impl Lengths) -> &mut Self {
        self.add(Shape::Ball, middle.vector(), size.vector(), Quat::IDENTITY)
    }

    /// A box with its corners knocked off at random.
    pub fn boulder(&mut self, middle: impl Lengths, size: impl Lengths) -> &mut Self {
        let ways =
            (0..27).map(|it| vec3((it % 3) as f32, (it / 3 % 3) as f32, (it / 9) as f32) - 1.0);
        let planes = ways
            .filter(|way| *way != Vec3::ZERO)
            .map(|way| match way.length_squared() {
                1.0 => (way, 1.0),
                _ => {
                    let tilt = Vec3::from_array([0.4; 3].map(|it| self.jitter(it)));
                    ((way + tilt).normalize(), 0.98 + self.jitter(0.14))
                }
            });
        let shape = Shape::Faceted(planes.collect());
        self.add(shape, middle.vector(), size.vector(), Quat::IDENTITY)
    }

    /// A round bar with rounded ends.
    pub fn rod(&mut self, from: impl Lengths, to: impl Lengths, width: f32) -> &mut Self {
        self.ball(from, [width; 3]).ball(to, [width; 3]);
        self.span(Shape::Round(1.0), from.vector(), to.vector(), width)
    }

    /// A ring that stands upright, and faces forwards.
    pub fn hoop(&mut self, middle: impl Lengths, radius: f32, width: f32) -> &mut Self {
        let at = |step| on_rim(middle.vector(), radius, step);
        (0..RIM_STEPS).fold(self, |model, step| model.rod(at(step), at(step + 1), width))
    }

    /// The eight spokes of a [`Model::hoop`].
    pub fn spokes(&mut self, middle: impl Lengths, radius: f32, width: f32) -> &mut Self {
        let at = |step| on_rim(middle.vector(), radius, step);
        let halfway = RIM_STEPS / 2;
        (0..halfway).step_by(2).fold(self, |model, step| {
            model.rod(at(step), at(step + halfway), width)
        })
    }

    /// A cone with its point at `to`.
    pub fn spike(&mut self, from: impl Lengths, to: impl Lengths, width: f32) -> &mut Self {
        self.span(Shape::Round(0.1), from.vector(), to.vector(), width)
    }

    fn span(&mut self, shape: Shape, from: Vec3, to: Vec3, width: f32) -> &mut Self {
        let turn = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize());
        self.add(
            shape,
            from.midpoint(to),
            vec3(width, width, from.distance(to)),
            turn,
        )
    }

    fn stand(&mut self, shape: Shape, foot: impl Lengths, size: impl Lengths) -> &mut Self {
        let middle = foot.vector() + Vec3::Z * size.vector() / 2.0;
        self.add(shape, middle, size.vector(), Quat::IDENTITY)
    }

    fn add(&mut self, shape: Shape, middle: Vec3, size: Vec3, turn: Quat) -> &mut Self {
        self.parts.push(Part {
            shape,
            place: self.frame * Affine3A::from_scale_rotation_translation(size / 2.0, turn, middle),
            paint: self.paint.clone(),
        });
        self
    }
}

const RIM_STEPS: i32 = 16;

fn on_rim(middle: Vec3, radius: f32, step: i32) -> [f32; 3] {
    let (z, x) = libm::sincosf(std::f32::consts::TAU * step as f32 / RIM_STEPS as f32);
    (middle + radius * vec3(x, 0.0, z)).to_array()
}
