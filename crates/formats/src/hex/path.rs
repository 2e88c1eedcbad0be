//! Routes and sight over hexes. Results depend only on the arguments.
//!
//! `blocked` is asked at most once about a hex, and never about the start.

use super::{Direction, Hex};

/// A shortest walk to `to`: the hexes stepped on, in order.
pub fn find(from: Hex, to: Hex, blocked: impl FnMut(Hex) -> bool) -> Option<Vec<Hex>> {
    find_near(from, to, 0, u32::MAX, blocked)
}

/// A shortest walk of at most `max_steps` that ends within `range` of `to`.
/// It is empty if `from` is near enough already.
pub fn find_near(
    from: Hex,
    to: Hex,
    range: u32,
    max_steps: u32,
    mut blocked: impl FnMut(Hex) -> bool,
) -> Option<Vec<Hex>> {
    let left = |hex: Hex| hex.distance(to).saturating_sub(range);
    if left(from) == 0 {
        return Some(Vec::new());
    }
    let mut marks = vec![Mark::Unseen; Hex::COUNT];
    marks[from.index()] = Mark::Open;
    // Without this, a goal that is occupied would cost a search of the whole map.
    if range == 0 && Mark::probe(&mut marks, to, &mut blocked) == Mark::Blocked {
        return None;
    }

    // A*. A step adds 0, 1 or 2 to a walk's least length, so three stacks make the queue.
    let mut stacks = [vec![(from, Direction::default())], Vec::new(), Vec::new()];
    for _ in left(from)..=max_steps {
        while let Some((hex, came)) = stacks[0].pop() {
            if marks[hex.index()] != Mark::Open {
                continue;
            }
            marks[hex.index()] = Mark::Entered(came);
            let left_here = left(hex);
            if left_here == 0 {
                return Some(retrace(&marks, from, hex));
            }
            // Straight ahead goes on the stack last, so that it is tried first.
            let ahead = hex.direction_to(to);
            for way in [3, 2, -2, 1, -1, 0].map(|turn| ahead.turned(turn)) {
                let Some(next) = hex.neighbour(way) else {
                    continue;
                };
                if Mark::probe(&mut marks, next, &mut blocked) == Mark::Open {
                    stacks[(left(next) + 1 - left_here) as usize].push((next, way));
                }
            }
        }
        stacks.rotate_left(1);
        if stacks.iter().all(Vec::is_empty) {
            break;
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    Blocked,
    Open,
    Entered(Direction),
}

impl Mark {
    fn probe(marks: &mut [Self], hex: Hex, blocked: &mut impl FnMut(Hex) -> bool) -> Self {
        let mark = &mut marks[hex.index()];
        if *mark == Self::Unseen {
            *mark = if blocked(hex) {
                Self::Blocked
            } else {
                Self::Open
            };
        }
        *mark
    }
}

fn retrace(marks: &[Mark], from: Hex, end: Hex) -> Vec<Hex> {
    let before = |hex: &Hex| match marks[hex.index()] {
        Mark::Entered(way) => hex.neighbour(way.opposite()),
        _ => None,
    };
    let back = std::iter::successors(Some(end), before);
    let mut walk: Vec<_> = back.take_while(|&hex| hex != from).collect();
    walk.reverse();
    walk
}

/// Everywhere that can be walked to from one hex, and in how many steps.
#[derive(Clone, Debug)]
pub struct Reach {
    /// By hex.
    steps: Vec<u16>,
    nearest_first: Vec<Hex>,
}

impl Reach {
    const UNSEEN: u16 = u16::MAX;
    const BLOCKED: u16 = u16::MAX - 1;

    /// Floods outward for at most `max_steps`.
    pub fn flood(from: Hex, max_steps: u32, mut blocked: impl FnMut(Hex) -> bool) -> Self {
        let mut steps = vec![Self::UNSEEN; Hex::COUNT];
        steps[from.index()] = 0;
        let mut nearest_first = vec![from];
        let mut done = 0;
        while let Some(&hex) = nearest_first.get(done) {
            let next_steps = steps[hex.index()] + 1;
            if u32::from(next_steps) > max_steps {
                break;
            }
            for next in hex.neighbours() {
                let slot = &mut steps[next.index()];
                if *slot != Self::UNSEEN {
                    continue;
                }
                *slot = if blocked(next) {
                    Self::BLOCKED
                } else {
                    next_steps
                };
                if *slot != Self::BLOCKED {
                    nearest_first.push(next);
                }
            }
            done += 1;
        }
        Self {
            steps,
            nearest_first,
        }
    }

    /// `None` if it was not reached.
    pub fn steps_to(&self, hex: Hex) -> Option<u32> {
        let steps = self.steps[hex.index()];
        (steps < Self::BLOCKED).then_some(steps.into())
    }

    pub fn contains(&self, hex: Hex) -> bool {
        self.steps_to(hex).is_some()
    }

    /// The hexes reached, nearest first, from the start itself.
    pub fn hexes(&self) -> &[Hex] {
        &self.nearest_first
    }

    /// A shortest walk from the start, as [`find`] gives one.
    pub fn walk_to(&self, to: Hex) -> Option<Vec<Hex>> {
        let steps = self.steps_to(to)?;
        find_near(self.nearest_first[0], to, 0, steps, |hex| {
            !self.contains(hex)
        })
    }
}

/// Whether no hex between two is opaque. The ends do not count, and the answer
/// is the same from either of them.
pub fn in_sight(from: Hex, to: Hex, mut opaque: impl FnMut(Hex) -> bool) -> bool {
    let mut is_clear = |from: Hex, to: Hex| from.line_to(to).all(|hex| hex == to || !opaque(hex));
    from.distance(to) <= 1 || is_clear(from, to) || is_clear(to, from)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A third of the hexes, scattered.
    fn rubble(seed: u32) -> impl Fn(Hex) -> bool + Copy {
        move |hex| {
            let mixed = (hex.number() as u32 + seed * 40_000).wrapping_mul(0x9E37_79B9);
            (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16 < 24_000
        }
    }

    #[test]
    fn walks_are_legal_and_as_short_as_a_flood_finds() {
        let mut found = 0;
        for seed in 0..6 {
            let blocked = rubble(seed);
            let reach = Reach::flood(Hex::CENTRE, 20, blocked);
            for (to, range) in Hex::CENTRE.ring(9).zip([0, 1, 3].into_iter().cycle()) {
                let walk = find_near(Hex::CENTRE, to, range, 20, blocked);
                let shortest = to.within(range).filter_map(|hex| reach.steps_to(hex)).min();
                assert_eq!(walk.as_ref().map(|walk| walk.len() as u32), shortest);
                assert_eq!(
                    reach.walk_to(to).map(|walk| walk.len() as u32),
                    reach.steps_to(to)
                );
                let Some(walk) = walk else { continue };
                let end = walk.into_iter().fold(Hex::CENTRE, |at, next| {
                    assert!(at.distance(next) == 1 && !blocked(next));
                    next
                });
                assert!(end.distance(to) <= range);
                found += 1;
            }
        }
        assert!(found > 200);
    }

    #[test]
    fn open_ground_is_crossed_without_searching() {
        let to = Hex::at(150, 170).unwrap();
        let mut asked = 0;
        let walk = find(Hex::CENTRE, to, |_| {
            asked += 1;
            false
        });
        let steps = Hex::CENTRE.distance(to) as usize;
        assert_eq!(walk.unwrap().len(), steps);
        assert!(asked <= 4 * steps);
    }

    #[test]
    fn a_ring_of_walls_keeps_in_and_out() {
        let wall = |hex| Hex::CENTRE.distance(hex) == 2;
        let outside = Hex::CENTRE.step(Direction::East, 3);
        assert_eq!(find(outside, Hex::CENTRE, wall), None);
        assert_eq!(find_near(outside, Hex::CENTRE, 3, 0, wall), Some(vec![]));
        assert_eq!(Reach::flood(Hex::CENTRE, u32::MAX, wall).hexes().len(), 7);
        for hex in Hex::CENTRE.within(12) {
            let distance = Hex::CENTRE.distance(hex);
            assert!(distance == 2 || in_sight(Hex::CENTRE, hex, wall) == (distance < 2));
        }
    }

    #[test]
    fn sight_is_mutual() {
        for hex in Hex::CENTRE.within(6) {
            assert_eq!(
                in_sight(Hex::CENTRE, hex, rubble(1)),
                in_sight(hex, Hex::CENTRE, rubble(1))
            );
        }
    }
}
