//! What never changes on a level: its ground and its walls.

use super::lattice::{AROUND, cell_of, hex_of};
use super::outskirts::Outskirts;
use glam::IVec2;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::Hex;
use wayworn_formats::hex_text::{self, Ground};
use wayworn_formats::map::{self, ObjectData, Square};
use wayworn_formats::proto::{ObjectFlags, ObjectKind, Pid};

/// The art of a mod's wall whose picture is missing.
const STAND_IN_WALL: &str = "plain";

/// The ground and walls of one level.
pub struct Terrain {
    /// By hex.
    tiles: Vec<Tile>,
    pub(super) arts: Vec<Arc<str>>,
    /// A Fallout map's floors.
    pub(super) squares: Vec<Square>,
    pub(super) walls: Vec<Wall>,
    /// Where water may glint.
    pub(super) open_water: Vec<Hex>,
    pub(super) outskirts: Outskirts,
}

/// What a terrain must know of an object on a Fallout map.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub hex: Hex,
    pub pid: Pid,
    pub fid: Fid,
    pub flags: ObjectFlags,
    pub is_door: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    pub ground: Option<Ground>,
    /// The floor or water that is seen here, in [`Terrain::arts`].
    pub art: u16,
    pub is_doorway: bool,
}

pub(super) struct Wall {
    pub hex: Hex,
    pub art: Arc<str>,
    /// The mod's picture that it stands in for.
    pub fid: Option<Fid>,
    /// A bit for each cell [`AROUND`] it that it joins.
    pub joins: u8,
    /// Walls in front of a room are cut low, to show what is in it.
    pub is_tall: bool,
}

impl Terrain {
    /// A level of a `.hex` map. Walls reach out to its `doorways`.
    pub fn drawn(level: &hex_text::Level, doorways: impl IntoIterator<Item = Hex>) -> Self {
        let mut terrain = Self::empty();
        terrain.arts.push(level.floor.clone());
        let mut numbers = rustc_hash::FxHashMap::default();
        for cell in &level.cells {
            let tile = &mut terrain.tiles[cell.hex.index()];
            tile.ground = Some(cell.ground);
            if cell.ground != Ground::Wall {
                tile.art = *numbers.entry(&cell.art).or_insert_with(|| {
                    terrain.arts.push(cell.art.clone());
                    terrain.arts.len() as u16 - 1
                });
            }
        }
        let walls = level.cells.iter().filter(|it| it.ground == Ground::Wall);
        terrain.build(walls.map(|it| (it.hex, it.art.clone(), None)), doorways);
        let is_water = |cell| terrain.tile(cell).ground == Some(Ground::Water);
        let is_open = |hex: &Hex| {
            let cell = cell_of(*hex);
            [IVec2::ZERO, IVec2::X, -IVec2::X]
                .iter()
                .all(|step| is_water(cell + step))
        };
        terrain.open_water = level
            .cells
            .iter()
            .map(|it| it.hex)
            .filter(is_open)
            .collect();
        terrain
    }

    /// A level that no file draws, with one art for its floor and one for its walls.
    pub fn uniform(floor: &str, wall: &str, ground: impl Fn(Hex) -> Option<Ground>) -> Self {
        let (floor, wall) = (Arc::<str>::from(floor), Arc::<str>::from(wall));
        let cell = |hex| {
            let ground = ground(hex)?;
            let art = if ground == Ground::Wall {
                &wall
            } else {
                &floor
            };
            Some(hex_text::Cell {
                hex,
                ground,
                art: art.clone(),
            })
        };
        let level = hex_text::Level {
            cells: Hex::all().filter_map(cell).collect(),
            name: None,
            light: None,
            floor,
        };
        let mut terrain = Self::drawn(&level, []);
        // Such a level is for a fight, in which no wall should hide anyone.
        let is_floor = |cell| hex_of(cell).and_then(&ground) == Some(Ground::Floor);
        for wall in &mut terrain.walls {
            let mut behind = AROUND[..3].iter().map(|step| cell_of(wall.hex) + step);
            wall.is_tall &= !behind.any(is_floor);
        }
        terrain
    }

    /// A level of a Fallout map, as its file has it.
    pub fn fallout(level: &map::Level) -> Self {
        let fixtures = level.objects.iter().filter_map(|it| {
            Some(Fixture {
                hex: it.hex?,
                pid: it.pid,
                fid: it.fid,
                flags: it.flags,
                is_door: matches!(it.data, ObjectData::Door(_)),
            })
        });
        Self::paved(&level.squares, &fixtures.collect::<Vec<_>>())
    }

    /// A level of a Fallout map, from its floors and roofs and what stands on them.
    pub fn paved(squares: &[Square], fixtures: &[Fixture]) -> Self {
        let mut terrain = Self::empty();
        terrain.squares = squares.to_vec();
        for tile in &mut terrain.tiles {
            tile.ground = Some(Ground::Floor);
        }
        let art = Arc::<str>::from(STAND_IN_WALL);
        let unseen = ObjectFlags::HIDDEN | ObjectFlags::WALK_THROUGH;
        let walls = fixtures
            .iter()
            .filter(|it| it.pid.kind() == Some(ObjectKind::Wall) && !it.flags.intersects(unseen))
            .map(|it| (it.hex, art.clone(), Some(it.fid)));
        let doors = fixtures.iter().filter(|it| it.is_door);
        terrain.build(walls, doors.map(|it| it.hex));
        terrain.drop_teeth();
        terrain
    }

    /// With its ground going on past its open edges, to fill a window.
    #[must_use]
    pub fn with_surroundings(mut self) -> Self {
        self.outskirts = Outskirts::of(&self);
        self
    }

    /// The hexes that have ground to see.
    pub(super) fn floored(&self) -> impl Iterator<Item = Hex> {
        Hex::all().filter(|hex| match self.squares.get(Square::index_at(*hex)) {
            Some(square) => square.floor != Square::BLANK,
            None => !self.arts.is_empty() && self.tiles[hex.index()].ground.is_some(),
        })
    }

    #[inline]
    pub(super) fn tile(&self, cell: IVec2) -> Tile {
        hex_of(cell).map_or_else(Tile::default, |hex| self.tiles[hex.index()])
    }

    #[inline]
    pub(super) fn is_barrier(&self, cell: IVec2) -> bool {
        let tile = self.tile(cell);
        tile.is_doorway || tile.ground == Some(Ground::Wall)
    }

    /// Whether a door here lies in a wall that runs down the drawing, and not across it.
    pub(super) fn runs_down(&self, hex: Hex) -> bool {
        let walls = |along: IVec2| {
            let sides = [along, -along].map(|side| cell_of(hex) + side);
            sides.into_iter().filter(|it| self.is_barrier(*it)).count()
        };
        walls(IVec2::Y) > walls(IVec2::X)
    }

    fn empty() -> Self {
        Self {
            tiles: vec![Tile::default(); Hex::COUNT],
            arts: Vec::new(),
            squares: Vec::new(),
            walls: Vec::new(),
            open_water: Vec::new(),
            outskirts: Outskirts::default(),
        }
    }

    fn build(
        &mut self,
        walls: impl Iterator<Item = (Hex, Arc<str>, Option<Fid>)>,
        doorways: impl IntoIterator<Item = Hex>,
    ) {
        let mut walls: Vec<_> = walls.collect();
        walls.sort_by_key(|wall| wall.0);
        walls.dedup_by_key(|wall| wall.0);
        for (hex, ..) in &walls {
            self.tiles[hex.index()].ground = Some(Ground::Wall);
        }
        for hex in doorways {
            self.tiles[hex.index()].is_doorway = true;
        }
        let rooms = self.room_sizes();
        let wall = |(hex, art, fid): (Hex, _, Option<Fid>)| {
            let around = AROUND.map(|step| cell_of(hex) + step);

            let sizes = around.map(|it| hex_of(it).and_then(|it| rooms[it.index()]));
            Wall {
                hex,
                art,
                joins: self.joins(hex),
                is_tall: fid.is_none() && is_back_wall(sizes),
                fid,
            }
        };
        self.walls = walls.into_iter().map(wall).collect();
    }

    /// Hexes zigzag, so Fallout fills the notches along a straight wall with unseen ones.
    fn drop_teeth(&mut self) {
        // The outer row of a double zigzag touches the inner only at its corners.
        self.drop_walls(|terrain, wall| match wall.joins {
            0b1000_0010 => terrain.is_barrier(cell_of(wall.hex) - 2 * IVec2::Y),
            0b0010_1000 => terrain.is_barrier(cell_of(wall.hex) + 2 * IVec2::Y),
            _ => false,
        });
        self.drop_walls(|_, wall| matches!(wall.joins, 0b1000_0011 | 0b0011_1000));
    }

    fn drop_walls(&mut self, is_dropped: impl Fn(&Self, &Wall) -> bool) {
        let (dropped, kept) = std::mem::take(&mut self.walls)
            .into_iter()
            .partition(|it| is_dropped(self, it));
        self.walls = kept;
        for wall in dropped {
            self.tiles[wall.hex.index()].ground = Some(Ground::Floor);
        }
        let joins: Vec<_> = self.walls.iter().map(|it| self.joins(it.hex)).collect();
        for (wall, joins) in self.walls.iter_mut().zip(joins) {
            wall.joins = joins;
        }
    }

    fn joins(&self, hex: Hex) -> u8 {
        let bits = AROUND
            .iter()
            .rev()
            .map(|step| self.is_barrier(cell_of(hex) + step));
        bits.fold(0, |joins, bit| joins << 1 | u8::from(bit))
    }

    /// For each open hex, how many are in the room or field that it is part of.
    fn room_sizes(&self) -> Vec<Option<usize>> {
        let mut sizes = vec![None; Hex::COUNT];
        let is_open = |cell| self.tile(cell).ground.is_some() && !self.is_barrier(cell);
        for first in Hex::all() {
            if sizes[first.index()].is_some() || !is_open(cell_of(first)) {
                continue;
            }
            let (mut room, mut done) = (vec![first], 0);
            sizes[first.index()] = Some(0);
            while let Some(&hex) = room.get(done) {
                let sides = AROUND.iter().step_by(2).map(|step| cell_of(hex) + step);
                let open = sides.filter(|it| is_open(*it)).filter_map(hex_of);
                room.extend(open.filter(|it| sizes[it.index()].replace(0).is_none()));
                done += 1;
            }
            room.iter().for_each(|hex| sizes[hex.index()] = Some(done));
        }
        sizes
    }
}

/// A wall belongs to the smallest room around it, and stands tall unless that lies behind it.
fn is_back_wall(rooms: [Option<usize>; 8]) -> bool {
    let smallest = |rooms: &[Option<usize>]| rooms.iter().flatten().min().copied();
    match (smallest(&rooms[..3]), smallest(&rooms[4..7])) {
        (Some(behind), Some(in_front)) if behind != in_front => in_front < behind,
        // With one space on both sides, it is the corner of a room, stands free, or juts in.
        (Some(both), Some(_)) => {
            let stands_free = [0, 2]
                .iter()
                .any(|&side| rooms[side].and(rooms[side + 4]).is_some());
            stands_free || smallest(&rooms) < Some(both)
        }
        (Some(_), None) => false,
        (None, _) => smallest(&rooms[3..7]).is_some(),
    }
}
