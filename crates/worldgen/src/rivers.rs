//! Rivers: where they rise, the tiles that they cross, and the beds that they cut.

use crate::drainage::Drain;
use crate::{Direction, Layer, Links, Settings, Tile, Water};

/// The river on one tile, if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct River(u8);

impl River {
    /// The sides through which water enters or leaves. A sea or lake tile has those of the rivers
    /// that meet it.
    pub fn links(self) -> Links {
        Links(self.0 & 15)
    }

    /// 0 for no river, then 1 for a stream up to 3 for a great river.
    pub fn breadth(self) -> u8 {
        self.0 >> 6
    }

    /// The side through which the river flows on.
    pub fn outflow(self) -> Option<Direction> {
        (self.breadth() > 0).then_some(Direction::ALL[usize::from(self.0 >> 4 & 3)])
    }

    fn link(&mut self, side: Direction) {
        self.0 |= 1 << side as u8;
    }

    fn flow(&mut self, side: Direction, breadth: u8) {
        self.0 = self.0 & 15 | (side as u8) << 4 | breadth << 6;
    }
}

/// Land tiles in the order that water passes them, and lastly the water or earlier river that
/// they run into.
pub(crate) type Course = Vec<Tile>;

/// Rivers rise no lower than this many metres.
const LOWEST_SPRING: i16 = 250;

/// Draws each river, main stems before their tributaries.
pub(crate) fn trace(
    settings: &Settings,
    elevation: &Layer<i16>,
    water: &Layer<Water>,
    drains: &[Drain],
) -> (Layer<River>, Vec<Course>) {
    let mut tracer = Tracer {
        elevation,
        water,
        drains,
        seed: settings.seed,
        least_flow: 0.26 * settings.size.span(),
        rivers: Layer::filled(settings.size, River::default()),
        courses: Vec::new(),
        traced: vec![false; drains.len()],
    };
    for spring in springs(drains, tracer.least_flow) {
        tracer.run_from(spring);
    }
    (tracer.rivers, tracer.courses)
}

/// Follows each large flow up its strongest branch, and keeps those that lead to high, wet ground.
fn springs(drains: &[Drain], least_flow: f32) -> Vec<usize> {
    let mut strongest: Vec<Option<usize>> = vec![None; drains.len()];
    for (index, drain) in drains.iter().enumerate() {
        if let Some(into) = drain.into
            && strongest[into as usize].is_none_or(|other| drains[other].flow < drain.flow)
        {
            strongest[into as usize] = Some(index);
        }
    }
    let ends_a_stem = |&index: &usize| {
        let drain = &drains[index];
        drain.flow >= least_flow
            && drain
                .into
                .is_none_or(|into| strongest[into as usize] != Some(index))
    };
    let spring_of = |end: usize| {
        let stem = std::iter::successors(Some(end), |&index| strongest[index]);
        let high = |&(_, index): &(usize, usize)| {
            drains[index].low.height >= LOWEST_SPRING && drains[index].rain > 0.6
        };
        let mut spring = None;
        for (length, index) in stem.enumerate().filter(high) {
            if spring.is_some() && drains[index].flow < least_flow / 7.0 {
                break;
            }
            spring = (length >= 3).then_some(index);
        }
        spring
    };
    (0..drains.len())
        .filter(ends_a_stem)
        .filter_map(spring_of)
        .collect()
}

struct Tracer<'a> {
    elevation: &'a Layer<i16>,
    water: &'a Layer<Water>,
    drains: &'a [Drain],
    seed: u64,
    least_flow: f32,
    rivers: Layer<River>,
    courses: Vec<Course>,
    traced: Vec<bool>,
}

impl Tracer<'_> {
    /// Runs downstream until the sea or another river, leaving each lake on the way by its outlet.
    fn run_from(&mut self, spring: usize) {
        let mut tile = self.drains[spring].low.tile;
        if self.water[tile] != Water::Land || self.river_beside(tile).is_some() {
            return;
        }
        let (mut path, mut lake) = (Vec::<(Tile, u8)>::new(), None);
        let mut next = Some(spring);
        while let Some(index) = next {
            let drain = self.drains[index];
            let followed_before = std::mem::replace(&mut self.traced[index], true);
            let breadth = 1
                + u8::from(drain.flow > self.least_flow * 2.5)
                + u8::from(drain.flow > self.least_flow * 9.0);
            let bend = self.bend_after(&drain);
            while tile != bend {
                if self.water[tile] == Water::Lake {
                    self.commit(lake, &std::mem::take(&mut path), tile);
                    lake = Some(tile);
                    if followed_before {
                        return;
                    }
                } else if self.water[tile] == Water::Sea || self.rivers[tile].breadth() > 0 {
                    return self.commit(lake, &path, tile);
                } else {
                    self.extend(&mut path, tile, breadth);
                    if let Some(end) = self.sea_beside(tile).or_else(|| self.river_beside(tile)) {
                        return self.commit(lake, &path, end);
                    }
                }
                tile = self.step_toward(tile, bend);
            }
            next = drain.into.map(|into| into as usize);
        }
        self.commit(lake, &path, tile);
    }

    /// Adds a tile, cutting out any loop that it closes.
    fn extend(&self, path: &mut Vec<(Tile, u8)>, tile: Tile, breadth: u8) {
        let size = self.water.size();
        let touches = |&(earlier, _): &(Tile, u8)| {
            let (dx, dy) = size.between(earlier, tile);
            dx.abs() + dy.abs() <= 1
        };
        if let Some(touched) = path.iter().position(touches) {
            path.truncate(touched + usize::from(path[touched].0 != tile));
        }
        path.push((tile, breadth));
    }

    fn sea_beside(&self, tile: Tile) -> Option<Tile> {
        let seas = self
            .water
            .size()
            .beside(tile)
            .filter(|&next| self.water[next] == Water::Sea);
        seas.min_by_key(|sea| sea.scatter(self.seed))
    }

    fn river_beside(&self, tile: Tile) -> Option<Tile> {
        let rivers = self
            .water
            .size()
            .beside(tile)
            .filter(|&next| self.rivers[next].breadth() > 0);
        rivers.min_by_key(|&river| (self.elevation[river], river.scatter(self.seed)))
    }

    /// Where the river heads from a block. On an even slope the lowest tiles of blocks line up, so
    /// it cuts the corner and strays a little.
    fn bend_after(&self, drain: &Drain) -> Tile {
        let size = self.water.size();
        let (dx, dy) = size.between(drain.toward, drain.low.tile);
        let reach = (dx.abs().max(dy.abs()) + 1) / 3;
        let stray =
            |salt| (drain.toward.scatter(self.seed ^ salt) as i32) % (2 * reach + 1) - reach;
        let bend = size.offset(drain.toward, (dx / 2 + stray(1), dy / 2 + stray(2)));
        bend.filter(|_| drain.into.is_some())
            .unwrap_or(drain.toward)
    }

    /// The neighbour that keeps closest to the line to `goal`, or of two, the lower.
    fn step_toward(&self, tile: Tile, goal: Tile) -> Tile {
        let size = self.water.size();
        let (dx, dy) = size.between(tile, goal);
        let steps = [
            ((dx.signum(), 0), dx.abs() >= dy.abs()),
            ((0, dy.signum()), dy.abs() >= dx.abs()),
        ];
        let nearer = steps
            .into_iter()
            .filter_map(|(step, is_longer)| size.offset(tile, step).filter(|_| is_longer));
        nearer
            .min_by_key(|&next| (self.elevation[next], next.scatter(self.seed)))
            .unwrap_or(goal)
    }

    /// Makes `path` a river that runs into `end`, and out of `lake` if it has one.
    fn commit(&mut self, lake: Option<Tile>, path: &[(Tile, u8)], end: Tile) {
        let grazes_lake = self.water[end] == Water::Lake && lake.is_some() && path.len() < 6;
        let stub = lake.is_none() && path.len() < 3;
        if path.is_empty() || grazes_lake || stub {
            return;
        }
        let course: Course = path.iter().map(|&(tile, _)| tile).chain([end]).collect();
        if let Some(lake) = lake {
            self.connect(lake, course[0]);
        }
        for (&(tile, breadth), &next) in path.iter().zip(&course[1..]) {
            if let Some(side) = self.connect(tile, next) {
                self.rivers[tile].flow(side, breadth);
            }
        }
        self.courses.push(course);
    }

    fn connect(&mut self, from: Tile, to: Tile) -> Option<Direction> {
        let side = self.water.size().side_toward(from, to)?;
        self.rivers[from].link(side);
        self.rivers[to].link(side.opposite());
        Some(side)
    }
}

/// Shapes the beds so that no river climbs: each cuts through what rises in its way, and silts up
/// what lies below the lake that it feeds.
pub(crate) fn cut_beds(courses: &[Course], water: &Layer<Water>, elevation: &mut Layer<i16>) {
    for step in courses.iter().rev().flat_map(|course| course.windows(2)) {
        if water[step[1]] == Water::Land {
            elevation[step[1]] = elevation[step[1]].min(elevation[step[0]]);
        }
    }
    for step in courses.iter().flat_map(|course| course.windows(2).rev()) {
        elevation[step[0]] = elevation[step[0]].max(elevation[step[1]]);
    }
}
