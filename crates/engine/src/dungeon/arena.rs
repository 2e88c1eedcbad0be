//! The walls around the party, laid on hexes for a fight.
//!
//! A square tile is the hex at the same column and row. Tiles side by side are neighbours on
//! either parity, so the floor stays connected. A hex has two diagonal neighbours too, but
//! walls meet only at right angles with their corners filled, so none leaks.

use super::{Delve, RETREAT};
use crate::combat::Outcome;
use crate::game::{Floor, MARKER};
use crate::object::{Arrival, Destination, Flags, Label, Location, Object, ObjectId, Role, Spot};
use crate::play::Playthrough;
use crate::world::formation::Placement;
use crate::world::{Encounter, Stance};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::path::Reach;
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_grid::{Arena, Point, Pose};

/// The middle of the party's cell.
pub(super) const MIDDLE: Spot = Spot {
    elevation: Elevation::GROUND,
    hex: Hex::CENTRE,
};
/// More steps than any walk in an arena takes.
const EVERYWHERE: u32 = (Arena::SIZE * Arena::SIZE).unsigned_abs();
/// How many steps from the party others gather.
const STANDOFF: usize = 8;
const AMBUSH_STANDOFF: usize = 4;

/// An arena as it was laid, so that no edit to the map can wall a fighter in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ground {
    /// A bit for each tile of floor.
    rows: Vec<u64>,
    /// Which way those who are met come from.
    front: Hex,
    /// The cell in which a party that flees ends up, unless it has nowhere to go.
    refuge: Option<Pose>,
}

impl Ground {
    fn is_floor(&self, tile: Point) -> bool {
        let row = usize::try_from(tile.y).ok().and_then(|y| self.rows.get(y));
        (0..Arena::SIZE).contains(&tile.x) && row.is_some_and(|row| row >> tile.x & 1 == 1)
    }

    fn reach(&self, from: Hex, steps: u32) -> Reach {
        Reach::flood(from, steps, |hex| !self.is_floor(tile_at(hex)))
    }
}

fn tile_at(hex: Hex) -> Point {
    Point::new(
        hex.column() - MIDDLE.hex.column() + Arena::SIZE / 2,
        hex.row() - MIDDLE.hex.row() + Arena::SIZE / 2,
    )
}

fn hex_at(tile: Point) -> Hex {
    let hex = Hex::at(
        tile.x - Arena::SIZE / 2 + MIDDLE.hex.column(),
        tile.y - Arena::SIZE / 2 + MIDDLE.hex.row(),
    );
    hex.unwrap_or(MIDDLE.hex)
}

impl Delve {
    /// The arena in a fight, and otherwise the party's cell alone.
    pub fn floor(&self, spot: Spot) -> Floor {
        let is_in_cell = |along: i32| (along - Arena::SIZE / 2).abs() < Arena::PITCH / 2;
        let is_floor = |x, y| match &self.arena {
            Some(ground) => ground.is_floor(Point::new(x, y)),
            None => is_in_cell(x) && is_in_cell(y),
        };
        let Point { x, y } = tile_at(spot.hex);
        let is_beside_floor = || (0..9).any(|n| is_floor(x + n % 3 - 1, y + n / 3 - 1));
        match spot.elevation {
            Elevation::GROUND if is_floor(x, y) => Floor::Ground,
            Elevation::GROUND if is_beside_floor() => Floor::Wall,
            _ => Floor::Void,
        }
    }
}

impl Playthrough {
    /// Opens the party's cell out into the ground around it, unless that is done.
    pub(super) fn lay_arena(&mut self) {
        if self.delve().is_none_or(|delve| delve.arena.is_some()) {
            return;
        }
        // A script that was written for hex maps may have moved the player out of the cell.
        if self.spot_of(ObjectId::PLAYER).map(|it| self.floor(it)) != Some(Floor::Ground) {
            self.regroup();
        }
        let Some((scene, delve)) = self.dungeon().zip(self.delve()) else {
            return;
        };
        let mut pose = delve.walk.pose();
        // Nothing comes from where the party has just been, while there is another way.
        if let Some(&last) = delve
            .trail
            .first()
            .filter(|it| it.opposite() == pose.facing)
        {
            pose.facing = last;
        }
        let arena = scene.arena(pose);
        let bits = |y| {
            let floor = (0..Arena::SIZE).filter(|&x| arena.is_floor(Point::new(x, y)));
            floor.map(|x| 1 << x).sum()
        };
        let mut ground = Ground {
            rows: (0..Arena::SIZE).map(bits).collect(),
            front: hex_at(arena.foes),
            refuge: None,
        };

        let (mut cell, mut tile, mut way_out) = (pose.at, arena.party.at, None);
        for &step in &delve.trail {
            let back = step.opposite();
            let tiles = std::iter::successors(Some(tile), |tile| Some(tile.toward(back)));
            let mut tiles = tiles.take(Arena::PITCH as usize + 1);
            let is_clear = tiles.clone().all(|tile| ground.is_floor(tile));
            let Some(behind) = scene.map.beyond(cell.facing(back)).filter(|_| is_clear) else {
                break;
            };
            (cell, tile) = (behind, tiles.nth(Arena::PITCH as usize).unwrap_or(tile));
            way_out = Some(hex_at(tile));
            ground.refuge = Some(cell.facing(step));
        }
        let way_out = way_out.or_else(|| {
            let near = ground.reach(MIDDLE.hex, 2 * Arena::PITCH.unsigned_abs());
            let far = near.hexes().iter().filter(|it| it.distance(MIDDLE.hex) > 3);
            far.max_by_key(|hex| hex.distance(ground.front)).copied()
        });
        if let Some(way_out) = way_out {
            self.mark_way_out(&ground, way_out);
        }
        self.change_delve(|delve| delve.arena = Some(Arc::new(ground)));
    }

    /// Several hexes, so that one foe cannot stop it up.
    fn mark_way_out(&mut self, ground: &Ground, middle: Hex) {
        for &hex in ground.reach(middle, 1).hexes() {
            let mut exit = Object::new(MARKER, Fid::default());
            exit.role = Role::Exit(Destination::Map(None, Arrival::Entry(RETREAT.into())));
            exit.flags = Flags::WALK_THROUGH;
            exit.label = Some(Label::naming("way back").into());
            let exit = self.add(exit);
            self.state
                .objects
                .put(exit, Location::Ground(MIDDLE.at(hex)));
        }
    }

    /// Where an encounter's members stand, if this is a grid map. Corridors leave no room for
    /// formations, so each group crowds round one hex.
    pub(crate) fn muster_in_dungeon(&mut self, encounter: &Encounter) -> Option<Vec<Placement>> {
        self.lay_arena();
        let ground = self.delve()?.arena.clone()?;
        let player = self.spot_of(ObjectId::PLAYER)?.hex;
        let approach = ground.reach(player, EVERYWHERE).walk_to(ground.front);
        let approach = approach.unwrap_or_default();
        let (mut taken, mut places) = (BTreeSet::new(), Vec::new());
        for (group, band) in encounter.groups.iter().enumerate() {
            let steps = match band.stance {
                Stance::Allied => 0,
                Stance::Ambushing => AMBUSH_STANDOFF,
                _ => STANDOFF,
            };
            let head = approach.iter().take(steps).next_back().unwrap_or(&player);
            let mut room = ground.reach(*head, EVERYWHERE).hexes().to_vec();
            room.retain(|hex| !taken.contains(hex) && self.is_free(MIDDLE.at(*hex), None));
            // Only a crush puts strangers within arm's reach.
            room.sort_by_key(|hex| steps > 0 && hex.distance(player) <= 2);
            for (member, hex) in (0..band.members.len()).zip(room) {
                taken.insert(hex);
                places.push(Placement {
                    group,
                    member,
                    hex,
                    facing: hex.direction_to(player),
                });
            }
        }
        Some(places)
    }

    /// Goes back to the grid after a fight. A party that has not won falls back the way it
    /// came, and the event that it was in is left unfinished.
    pub(crate) fn clear_arena(&mut self, outcome: Outcome) {
        let Some(ground) = self.delve_mut().and_then(|delve| delve.arena.take()) else {
            return;
        };
        let has_fled = matches!(outcome, Outcome::Left | Outcome::Stalemate);
        for id in self.on_the_ground() {
            let is_gone = self.objects().get(id).is_some_and(|it| match it.alive() {
                _ if matches!(it.role, Role::Exit(_)) => true,
                Some(_) if has_fled && self.is_keeper(id) => false,
                Some(critter) => critter.hostile && outcome != Outcome::CalledOff,
                None => false,
            });
            if is_gone {
                self.destroy(id);
            }
        }
        let spoils = self.heap_up_spoils();
        self.regroup();
        self.change_delve(|delve| delve.is_exposed = false);
        if has_fled {
            self.change_delve(|delve| delve.trail.clear());
            self.drive(|walk, map, _| {
                walk.interrupt();
                if let Some(refuge) = ground.refuge.filter(|it| map.contains(it.at)) {
                    walk.place(map, refuge);
                }
            });
        } else if let Some(heap) = spoils {
            self.begin_search(heap);
        }
        self.show_view();
    }
}
