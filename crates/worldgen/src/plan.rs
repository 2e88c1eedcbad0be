//! The rough map that relief follows: a preset's own, or the designer's sketch.

use crate::field::{Field, SOFTEN, blurred, centre_of, ramp};
use crate::sketch::Paint;
use crate::{Chance, Layer, Preset, Settings, Size, Sketch, Tile};
use std::f32::consts::{PI, TAU};

/// Where land and mountains should be, before noise gives them detail.
pub(crate) struct Plan {
    /// About 0 on the coast, 1 deep inland and -1 well out to sea.
    pub land: Field,
    /// 1 along the crest of a great range, 0 away from any.
    pub ranges: Field,
    /// The size in tiles of the plan's smallest shapes. Noise takes over from there down.
    pub grain: f32,
    /// How strongly noise may reshape the coast.
    pub freedom: f32,
}

impl Plan {
    pub fn new(settings: &Settings) -> Self {
        match &settings.sketch {
            Some(sketch) => Self::from_sketch(sketch, settings.size),
            None => Self::invent(settings),
        }
    }

    fn from_sketch(Sketch(paints): &Sketch, world: Size) -> Self {
        let sketch = paints.size();
        // Three cells a character, softened, round off its corners but keep a lone one.
        let grid = Size::of(sketch.width() * 3, sketch.height() * 3).wrapping(world.wraps());
        let painted = |values: [f32; 4]| {
            let value = |cell: Tile| values[paints[Tile::new(cell.x / 3, cell.y / 3)] as usize];
            blurred(&Layer::from_fn(grid, value), SOFTEN)
        };
        let near = painted([-1.0, 1.0, 1.0, 1.0]);
        let far = (0..12).fold(near.clone(), |values, _| blurred(&values, SOFTEN));
        let land = Layer::from_fn(grid, |cell| 0.8 * near[cell] + 0.3 * far[cell]);
        Self {
            land: Field::new(&land, world),
            ranges: Field::new(&painted([0.0, 0.0, 0.5, 1.2]), world),
            grain: (world.span() / sketch.span() * 1.3).clamp(1.5, world.span() * 0.2),
            freedom: 0.9,
        }
    }

    fn invent(settings: &Settings) -> Self {
        let world = settings.size;
        let mut drafter = Drafter {
            world,
            chance: Chance::new(settings.seed, "plan", 0),
        };
        let land = settings.land_share() * world.area() as f32;
        let (masses, grain, freedom) = match settings.preset {
            Preset::Archipelago => {
                let count = (4.0 + world.span().sqrt() * 0.3) as usize;
                (
                    drafter.island_chains(count, land),
                    (land / count as f32).sqrt() * 0.36,
                    1.25,
                )
            }
            Preset::Pangaea => (drafter.masses(1, land, 7), world.span() * 0.15, 1.25),
            _ => (drafter.masses(3, land, 5), world.span() * 0.15, 1.0),
        };
        let grid = world.coarser((world.span() / 72.0).ceil() as i32);
        let paint = |value: &(dyn Fn(Point) -> f32 + Sync)| {
            Layer::from_fn(grid, |cell| value(centre_of(cell, grid, world)))
        };
        let land = paint(&|point| land_at(point, &masses, world) / (grain * 0.75));
        let ranges = paint(&|point| {
            let crests = masses.iter().flat_map(|mass| &mass.ranges);
            crests
                .map(|disc| ramp(0.0, disc.radius, disc.depth(point, world)))
                .fold(0.0, f32::max)
        });
        let [land, ranges] =
            [land, ranges].map(|values| Field::new(&blurred(&values, SOFTEN), world));
        Self {
            land,
            ranges,
            grain,
            freedom,
        }
    }
}

/// The share of all tiles that the sketch paints as hills or higher, and as mountains, if any.
pub(crate) fn painted_heights(settings: &Settings) -> Option<(f32, f32)> {
    let sketch = settings.sketch.as_ref()?;
    let shares = (
        sketch.share_from(Paint::Hills),
        sketch.share_from(Paint::Mountains),
    );
    (shares.0 > 0.0).then_some(shares)
}

type Point = (f32, f32);

#[derive(Clone, Copy)]
struct Disc {
    centre: Point,
    radius: f32,
}

impl Disc {
    /// How far inside the disc a point is; negative outside.
    fn depth(self, point: Point, world: Size) -> f32 {
        self.radius - distance(self.centre, point, world)
    }
}

fn distance(from: Point, to: Point, world: Size) -> f32 {
    let (mut dx, dy) = ((to.0 - from.0).abs(), to.1 - from.1);
    if world.wraps() {
        dx = dx.min((world.width() as f32 - dx).abs());
    }
    (dx * dx + dy * dy).sqrt()
}

/// A continent or island: limbs that grow from a core, and ranges along some of them.
struct Mass {
    body: Vec<Disc>,
    ranges: Vec<Disc>,
}

/// How far inland a point is, in tiles. Where two masses meet, a strait parts them.
fn land_at(point: Point, masses: &[Mass], world: Size) -> f32 {
    let (mut first, mut second) = (f32::MIN, f32::MIN);
    for mass in masses {
        let depth = mass
            .body
            .iter()
            .map(|disc| disc.depth(point, world))
            .fold(f32::MIN, f32::max);
        second = second.max(depth.min(first));
        first = first.max(depth);
    }
    let strait = world.span() * 0.36 / (masses.len() as f32).sqrt();
    first.min((first - second.max(-world.span())) * 1.7 - strait)
}

struct Drafter {
    world: Size,
    chance: Chance,
}

impl Drafter {
    /// `count` masses of unequal size that together cover about `land` tiles.
    fn masses(&mut self, count: usize, land: f32, limbs: usize) -> Vec<Mass> {
        let weight = |_| self.chance.between(0.55, 1.3);
        let mut sides: Vec<f32> = (0..count).map(weight).collect();
        sides.sort_by(|a, b| b.total_cmp(a));
        let scale = (land / sides.iter().map(|side| side * side).sum::<f32>()).sqrt();
        let mut cores = Vec::new();
        for side in sides {
            let core = self.open_place(side * scale * if count == 1 { 0.27 } else { 0.34 }, &cores);
            cores.push(core);
        }
        cores
            .into_iter()
            .map(|core| self.mass(core, limbs))
            .collect()
    }

    /// `count` arcs of islands, each led by a large one, that together cover about `land` tiles.
    fn island_chains(&mut self, count: usize, land: f32) -> Vec<Mass> {
        let radius = (land / count as f32).sqrt() * 0.3;
        let (mut taken, mut islands) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let size = self.chance.between(0.6, 1.3);
            let head = self.open_place(radius * size, &taken);
            let (heading, length) = (self.chance.between(0.0, TAU), self.chance.roll(3, 6));
            let tail = self.wander(head, heading, length, 0.8, 2.3);
            taken.push(head);
            taken.extend(&tail);
            islands.push(self.mass(
                Disc {
                    radius: head.radius * 0.8,
                    ..head
                },
                2,
            ));
            islands.push(Mass {
                ranges: tail[..1].to_vec(),
                body: tail,
            });
        }
        islands
    }

    /// Of a few random places, the one furthest from the `taken` ones.
    fn open_place(&mut self, radius: f32, taken: &[Disc]) -> Disc {
        let world = self.world;
        let room = |point| {
            taken
                .iter()
                .map(|disc| -disc.depth(point, world))
                .fold(f32::MAX, f32::min)
        };
        let tries = if taken.len() < 3 { 14 } else { 6 };
        let places = (0..tries).map(|_| {
            let mut along = |length: i32, margin: f32| {
                let margin = margin.min(length as f32 * 0.48);
                self.chance.between(margin, length as f32 - margin)
            };
            let margin = radius * 1.5 + world.span() * 0.06;
            (
                along(world.width(), if world.wraps() { 0.0 } else { margin }),
                along(world.height(), margin),
            )
        });
        let centre = places
            .max_by(|a, b| room(*a).total_cmp(&room(*b)))
            .unwrap_or_default();
        Disc { centre, radius }
    }

    fn mass(&mut self, core: Disc, limbs: usize) -> Mass {
        let mut body = vec![core];
        let first_heading = self.chance.between(0.0, TAU);
        for limb in 0..limbs {
            let heading =
                first_heading + (limb as f32 + self.chance.between(-0.4, 0.4)) * TAU / limbs as f32;
            let start = Disc {
                radius: core.radius * self.chance.between(0.55, 0.9),
                ..core
            };
            let (steps, taper) = (self.chance.roll(3, 7), self.chance.between(0.78, 0.95));
            body.extend(self.wander(start, heading, steps, taper, 0.85));
        }
        let mut ranges = Vec::new();
        for _ in 0..limbs / 2 {
            let centre = self.chance.pick(&body).centre;
            let heading = libm::atan2f(core.centre.1 - centre.1, core.centre.0 - centre.0);
            let heading = heading + self.chance.between(-0.8, 0.8);
            let start = Disc {
                centre,
                radius: (core.radius * 0.24).min(self.world.span() * 0.04),
            };
            let steps = self.chance.roll(10, 24);
            ranges.extend(self.wander(start, heading, steps, 0.99, 0.5));
        }
        Mass { body, ranges }
    }

    /// A curving trail of discs, `stride` radii apart, that turns back from the map's edges.
    fn wander(
        &mut self,
        mut disc: Disc,
        mut heading: f32,
        steps: i32,
        taper: f32,
        stride: f32,
    ) -> Vec<Disc> {
        let (width, height) = (self.world.width() as f32, self.world.height() as f32);
        let sway = stride.min(1.0);
        let bend = self.chance.between(-0.3, 0.3) * sway;
        let mut trail = Vec::new();
        for _ in 0..steps {
            heading += bend + self.chance.between(-0.4, 0.4) * sway;
            let margin = disc.radius * 0.8 + self.world.span() * 0.05;
            let (x, y) = disc.centre;
            let outward = |at: f32, length: f32, way: f32| {
                if way < 0.0 {
                    at < margin
                } else {
                    at > length - margin
                }
            };
            if !self.world.wraps() && outward(x, width, libm::cosf(heading)) {
                heading = PI - heading;
            }
            if outward(y, height, libm::sinf(heading)) {
                heading = -heading;
            }
            let reach = disc.radius * stride;
            disc.centre = (
                x + reach * libm::cosf(heading),
                y + reach * libm::sinf(heading),
            );
            disc.radius *= taper;
            trail.push(disc);
        }
        trail
    }
}
