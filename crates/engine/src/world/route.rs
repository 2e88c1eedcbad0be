//! Finding the quickest way round impassable ground.

use super::{Atlas, Point, Square};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Orthogonal steps come first.
const STEPS: [(i32, i32); 8] = [
    (1, 0),
    (0, 1),
    (-1, 0),
    (0, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
    (1, -1),
];
/// The cost of crossing half a square at 1% speed. A square costs 40 at the top speed.
const HALF_SQUARE: u64 = 20_000;

impl Atlas {
    /// The turning points of a quick way between two points, ending with `to`.
    /// It goes through the middles of squares and cuts no impassable corner.
    pub fn route(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        if !self.contains(from) || !self.is_passable(to) {
            return None;
        }
        // A mask can cover the middles of squares and still leave a straight way.
        let straight = || (!self.masks.is_empty() && self.is_clear(from, to)).then(|| vec![to]);
        self.route_by_squares(from, to).or_else(straight)
    }

    fn route_by_squares(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let squares = self.quickest_squares(from.square(), to.square())?;
        let turns = squares.windows(3).filter(|three| {
            three[0].offset(three[2].x, three[2].y) != three[1].offset(three[1].x, three[1].y)
        });
        let mut points = vec![from, from.square().centre()];
        points.extend(turns.map(|three| three[1].centre()));
        points.extend([to.square().centre(), to]);
        // The middles of the first and last squares are a detour unless something is in the way.
        if self.is_clear(from, points[2]) {
            points.remove(1);
        }
        let middle = points.len() - 2;
        if self.is_clear(points[middle - 1], to) {
            points.remove(middle);
        }
        points.dedup();
        let ends_are_clear = |leg: &[Point]| self.is_clear(leg[0], leg[1]);
        let is_walkable = self.masks.is_empty() || points.windows(2).all(ends_are_clear);
        is_walkable.then(|| points.split_off(1))
    }

    /// Whether nothing blocks the straight line.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        let allowed = |steps| self.allows_step(from.toward(to, steps), from.toward(to, steps + 1));
        (0..from.steps_to(to)).all(allowed)
    }

    /// A*, with both ends included.
    fn quickest_squares(&self, start: Square, goal: Square) -> Option<Vec<Square>> {
        let half_cost = |speed: i32| HALF_SQUARE.checked_div(speed as u64);
        let speeds = self
            .grounds
            .iter()
            .map(|ground| self.terrains[ground.terrain].speed);
        let half_costs = Vec::from_iter(speeds.map(half_cost));
        let cheapest = 2 * half_costs.iter().flatten().min()?;
        let cost_of = |square| half_costs[usize::from(self.squares[self.place_of(square)?])];
        let estimate = |square: Square| {
            let (across, down) = (square.x.abs_diff(goal.x), square.y.abs_diff(goal.y));
            cheapest * u64::from(across.max(down)) + u64::from(across.min(down))
        };
        // Costs start from 1, so that memory which is never touched reads as "not reached".
        let mut costs = vec![0_u64; self.squares.len()];
        let mut arrivals = vec![0_u8; self.squares.len()];
        let mut frontier = BinaryHeap::from([(Reverse(0), 1, start)]);
        costs[self.place_of(start)?] = 1;
        while let Some((_, cost, square)) = frontier.pop() {
            if square == goal {
                return self.retrace(start, goal, &arrivals);
            }
            if cost > costs[self.place_of(square)?] {
                continue;
            }
            let leaving = cost + cost_of(square).unwrap_or(0);
            let around = STEPS.map(|(east, south)| cost_of(square.offset(east, south)));
            for (step, (east, south)) in STEPS.into_iter().enumerate() {
                let (Some(entering), next) = (around[step], square.offset(east, south)) else {
                    continue;
                };
                let is_diagonal = step >= 4;
                if is_diagonal && (around[step - 4].is_none() || around[(step - 3) % 4].is_none()) {
                    continue;
                }
                // A diagonal takes no longer, but a little extra keeps routes from zigzagging.
                let cost = leaving + entering + u64::from(is_diagonal);
                let place = self.place_of(next)?;
                if (costs[place] == 0 || cost < costs[place])
                    && (self.masks.is_empty() || self.is_clear(square.centre(), next.centre()))
                {
                    (costs[place], arrivals[place]) = (cost, step as u8);
                    frontier.push((Reverse(cost + estimate(next)), cost, next));
                }
            }
        }
        None
    }

    fn retrace(&self, start: Square, goal: Square, arrivals: &[u8]) -> Option<Vec<Square>> {
        let mut square = goal;
        let mut squares = vec![goal];
        while square != start {
            let (east, south) = STEPS[usize::from(arrivals[self.place_of(square)?])];
            square = square.offset(-east, -south);
            squares.push(square);
        }
        squares.reverse();
        Some(squares)
    }
}
