//! Dungeons on a grid with walls between its cells: rooms, corridors, and a locked vault.

use super::{rectangle, steps_from};
use crate::regions::Sets;
use crate::{Chance, Direction, Layer, Size, Tile};
use std::cmp::Reverse;

/// What is between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Wall,
    Open,
    Door,
    SecretDoor,
    /// The vault's door, which [`Feature::Key`] opens.
    LockedDoor,
}

/// Something to find in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Entrance,
    /// What the party came for. It is in the vault.
    Goal,
    /// It can be reached without passing a locked or secret door.
    Key,
    Fight,
    Trap,
    Treasure,
    /// Behind the secret door.
    Cache,
    /// In front of the secret door.
    Clue,
}

/// One level. Every cell can be reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Dungeon {
    edges: Layer<[Edge; 4]>,
    pub features: Layer<Option<Feature>>,
}

impl Dungeon {
    pub fn size(&self) -> Size {
        self.edges.size()
    }

    pub fn edge(&self, cell: Tile, side: Direction) -> Edge {
        self.edges[cell][side as usize]
    }

    /// The first cell that has `feature`.
    pub fn find(&self, feature: Feature) -> Option<Tile> {
        self.size()
            .tiles()
            .find(|&cell| self.features[cell] == Some(feature))
    }

    /// The sides of `cell` that are not plain wall.
    pub fn ways(&self, cell: Tile) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&side| self.edge(cell, side) != Edge::Wall)
    }

    fn set_edge(&mut self, cell: Tile, side: Direction, edge: Edge) {
        if let Some(next) = self.size().step(cell, side) {
            self.edges[cell][side as usize] = edge;
            self.edges[next][side.opposite() as usize] = edge;
        }
    }

    /// Puts `feature` in the first of `cells` that has none.
    fn add(&mut self, feature: Feature, mut cells: impl Iterator<Item = Tile>) {
        if let Some(cell) = cells.find(|&cell| self.features[cell].is_none()) {
            self.features[cell] = Some(feature);
        }
    }
}

/// A level of `width` by `height` cells, each at least 6.
pub fn dungeon(mut chance: Chance, width: i32, height: i32) -> Dungeon {
    let size = Size::of(width.max(6), height.max(6));
    let mut level = Dungeon {
        edges: Layer::filled(size, [Edge::Wall; 4]),
        features: Layer::filled(size, None),
    };
    let (east, south) = (size.width() - 1, size.height() - 1);
    let flipped = chance.percent(50);
    let (entrance, goal) = if flipped {
        (Tile::new(0, south), Tile::new(east, 0))
    } else {
        (Tile::new(0, 0), Tile::new(east, south))
    };
    let corner_room = |corner: Tile| {
        let from = Tile::new(corner.x.min(east - 1), corner.y.min(south - 1));
        (from, Tile::new(from.x + 1, from.y + 1))
    };
    let rooms = rooms(
        size,
        [corner_room(goal), corner_room(entrance)],
        &mut chance,
    );
    carve(&mut level, &rooms, &mut chance);
    level.features[entrance] = Some(Feature::Entrance);
    level.features[goal] = Some(Feature::Goal);
    furnish(&mut level, entrance, &rooms, &mut chance);
    level
}

/// The room that each cell is in, if any.
type Rooms = Layer<Option<usize>>;
const VAULT: Option<usize> = Some(0);

/// The `given` rooms, and as many more as fit with a corridor between them.
fn rooms(size: Size, given: [(Tile, Tile); 2], chance: &mut Chance) -> Rooms {
    let mut rooms = Layer::filled(size, None);
    let random = std::iter::repeat_with(|| {
        let (across, down) = (chance.roll(1, 2), chance.roll(1, 2));
        let from = Tile::new(
            chance.roll(0, size.width() - 1 - across),
            chance.roll(0, size.height() - 1 - down),
        );
        (from, Tile::new(from.x + across, from.y + down))
    });
    for (number, (from, to)) in given
        .into_iter()
        .chain(random.take(size.area()))
        .enumerate()
    {
        if rectangle(from, to)
            .flat_map(|cell| size.around(cell))
            .all(|cell| rooms[cell].is_none())
        {
            rectangle(from, to).for_each(|cell| rooms[cell] = Some(number));
        }
    }
    rooms
}

/// Takes down walls until all is joined: rooms first, then corridors, then doors, the vault's last.
fn carve(level: &mut Dungeon, rooms: &Rooms, chance: &mut Chance) {
    let size = level.size();
    let sides = |cell| {
        [Direction::East, Direction::South]
            .into_iter()
            .filter_map(move |side| Some((cell, side, size.step(cell, side)?)))
    };
    let mut walls: Vec<_> = size.tiles().flat_map(sides).collect();
    chance.shuffle(&mut walls);
    let opening = |&(cell, _, next): &(Tile, Direction, Tile)| match (rooms[cell], rooms[next]) {
        (one, other) if one == other => Edge::Open,
        (VAULT, _) | (_, VAULT) => Edge::LockedDoor,
        _ => Edge::Door,
    };
    walls.sort_by_key(|wall| opening(wall) as u8);
    let mut joined = Sets::new(size.area());
    for wall @ (cell, side, next) in walls {
        let edge = opening(&wall);
        let needed = joined.join(size.index(cell), size.index(next));
        // A few spare doors make loops, so that not every walk has to be retraced.
        if needed
            || edge == Edge::Open && rooms[cell].is_some()
            || edge == Edge::Door && chance.percent(12)
        {
            level.set_edge(cell, side, edge);
        }
    }
}

fn furnish(level: &mut Dungeon, entrance: Tile, rooms: &Rooms, chance: &mut Chance) {
    let size = level.size();
    let steps = steps_from(size, entrance, |cell, side, _| {
        matches!(level.edge(cell, side), Edge::Open | Edge::Door)
    });
    let mut cells: Vec<Tile> = size
        .tiles()
        .filter(|&cell| steps[cell].is_some_and(|steps| steps > 2))
        .collect();
    cells.sort_by_key(|&cell| Reverse(steps[cell]));
    // The key lies well away from its door, in a room if there is one.
    let far_from_vault = |cell: &Tile| size.around(*cell).all(|next| rooms[next] != VAULT);
    let hiding_places = cells
        .iter()
        .copied()
        .filter(|&cell| rooms[cell].is_some())
        .filter(far_from_vault);
    level.add(Feature::Key, hiding_places.chain(cells.iter().copied()));

    chance.shuffle(&mut cells);
    let dead_ends: Vec<Tile> = cells
        .iter()
        .copied()
        .filter(|&cell| level.ways(cell).count() == 1)
        .collect();
    let closet = dead_ends.iter().find_map(|&cell| {
        let side = level.ways(cell).next()?;
        let before = size.step(cell, side)?;
        (level.features[cell].is_none() && level.features[before].is_none())
            .then_some((cell, side, before))
    });
    if let Some((cell, side, before)) = closet {
        level.set_edge(cell, side, Edge::SecretDoor);
        level.features[cell] = Some(Feature::Cache);
        level.features[before] = Some(Feature::Clue);
    }
    level.add(Feature::Treasure, dead_ends.iter().chain(&cells).copied());
    level.add(
        Feature::Trap,
        cells.iter().copied().filter(|&cell| rooms[cell].is_none()),
    );
    let behind_doors: Vec<Tile> = cells
        .iter()
        .copied()
        .filter(|&cell| {
            level
                .ways(cell)
                .any(|side| level.edge(cell, side) == Edge::Door)
        })
        .collect();
    for _ in 0..size.area() / 28 {
        level.add(Feature::Fight, behind_doors.iter().chain(&cells).copied());
    }
}
