//! Building the squares, from tiles or from a drawing.

use super::Builder;
use super::places::square;
use crate::world::{Ground, Square, TableId, Terrain};
use rustc_hash::FxHashMap;
use wayworn_formats::Problem;
use wayworn_formats::world::{
    self as written, DrawnWorld, Extent, Mask, TILE_COLUMNS, TILE_ROWS, Tile, Worldmap,
};

/// The side of the land that stands in for a missing one, at least and at most.
const STAND_IN_SIDES: (i32, i32) = (30, 1024);

/// Numbers the different grounds as they are met.
#[derive(Default)]
struct Palette {
    grounds: Vec<Ground>,
    numbers: FxHashMap<Ground, u16>,
}

impl Palette {
    fn number(&mut self, ground: Ground) -> Result<u16, Problem> {
        if let Some(number) = self.numbers.get(&ground) {
            return Ok(*number);
        }
        let too_many = |_| Problem::new("a world may have 65,536 different kinds of square");
        let number = u16::try_from(self.grounds.len()).map_err(too_many)?;
        self.numbers.insert(ground, number);
        self.grounds.push(ground);
        Ok(number)
    }
}

impl Builder<'_> {
    fn add_terrains(&mut self, terrains: &[written::Terrain]) {
        for terrain in terrains {
            let maps = terrain
                .maps
                .iter()
                .filter_map(|it| self.random_map(it))
                .collect();
            self.atlas.terrains.push(Terrain {
                name: terrain.name.text.clone(),
                symbol: terrain.symbol,
                art: terrain.art.clone(),
                speed: terrain.speed,
                maps,
            });
        }
    }

    /// Open ground with no encounters, for what the project does not describe.
    fn unknown_ground(&mut self) -> Ground {
        let unknown = Terrain {
            name: "Unknown".to_owned(),
            symbol: None,
            art: None,
            speed: 100,
            maps: Vec::new(),
        };
        if self.atlas.terrains.last() != Some(&unknown) {
            self.atlas.terrains.push(unknown);
        }
        Ground {
            terrain: self.atlas.terrains.len() - 1,
            ..Ground::default()
        }
    }

    /// Gives areas somewhere to be, if there is no land, and the party a start.
    pub(super) fn add_stand_in_land(&mut self) {
        let centres = self.atlas.areas.iter().map(|area| area.centre.square());
        let furthest = centres.map(|square| square.x.max(square.y)).max();
        if let Some(furthest) = furthest.filter(|_| self.atlas.squares.is_empty()) {
            let side = (furthest + 1).clamp(STAND_IN_SIDES.0, STAND_IN_SIDES.1);
            self.atlas.grounds = vec![self.unknown_ground()];
            self.atlas.squares = vec![0; (side * side) as usize];
            (self.atlas.width, self.atlas.height) = (side, side);
        }
        let mut centres = self.atlas.areas.iter().map(|area| area.centre);
        let first = centres.find(|centre| self.atlas.contains(*centre));
        self.atlas.start = first.unwrap_or(Square::default().centre());
    }

    pub(super) fn add_tiles(&mut self, worldmap: &Worldmap) -> Result<(), Problem> {
        if worldmap.tiles.is_empty() {
            return Ok(());
        }
        self.add_terrains(&worldmap.terrains);
        let mut palette = Palette::default();
        for tiles in worldmap.tiles.chunks(worldmap.tiles_across as usize) {
            for (row, tile) in (0..TILE_ROWS).flat_map(|row| tiles.iter().map(move |it| (row, it)))
            {
                let squares = tile.squares.iter().skip((row * TILE_COLUMNS) as usize);
                for square in squares.take(TILE_COLUMNS as usize) {
                    let ground = square.as_ref().and_then(|it| self.tile_ground(tile, it));
                    let ground = ground.unwrap_or_else(|| self.unknown_ground());
                    let number = palette
                        .number(ground)
                        .map_err(|it| it.in_file(&self.path))?;
                    self.atlas.squares.push(number);
                }
            }
        }
        self.atlas.grounds = palette.grounds;
        self.atlas.width = worldmap.tiles_across * TILE_COLUMNS;
        self.atlas.height = self.atlas.squares.len() as i32 / self.atlas.width;
        self.atlas.tile_art = worldmap.tiles.iter().map(|tile| tile.art).collect();
        self.add_masks(&worldmap.tiles)
    }

    fn tile_ground(&mut self, tile: &Tile, square: &written::Square) -> Option<Ground> {
        let mut terrains = self.atlas.terrains.iter();
        let terrain = terrains.position(|it| it.name.eq_ignore_ascii_case(&square.terrain.text));
        if terrain.is_none() {
            let known = |it: &Self| it.atlas.terrains.iter().map(|it| it.name.clone()).collect();
            self.unknown(&square.terrain, "terrain", known);
        }
        Some(Ground {
            terrain: terrain?,
            rates: square.rates,
            table: self.table_id(&square.table),
            detection: tile.detection,
            fill: square.fill,
        })
    }

    fn add_masks(&mut self, tiles: &[Tile]) -> Result<(), Problem> {
        let mut masks = Vec::new();
        for tile in tiles {
            let path = tile.mask.as_ref().map(|name| format!("data/{name}.msk"));
            let Some(path) = path.filter(|path| self.files.exists(path)) else {
                masks.push(None);
                continue;
            };
            let mask = Mask::parse(&self.files.read(&path)?);
            let mask = mask.map_err(|it| self.mistakes.push(it.in_file(self.files.display(&path))));
            masks.push(mask.ok());
        }
        if masks.iter().any(Option::is_some) {
            self.atlas.masks = masks;
        }
        Ok(())
    }

    pub(super) fn add_drawn_land(&mut self, world: &DrawnWorld) -> Result<(), Problem> {
        self.add_terrains(&world.terrains);
        let mut table = |name: &Option<written::Name>| self.table_id(name.as_ref()?);
        let terrain_tables = Vec::from_iter(world.terrains.iter().map(|it| table(&it.table)));
        let tables_of = |region: &written::Region| region.tables.iter().map(&mut table).collect();
        let region_tables = Vec::from_iter(world.regions.iter().map(tables_of));
        let mut painter = Painter {
            world,
            terrain_tables,
            region_tables,
            palette: Palette::default(),
            cache: vec![None; (world.regions.len() + 1) << 8],
            regions: Vec::new(),
            cached_keys: Vec::new(),
        };
        self.atlas.squares = painter.squares().map_err(|it| it.in_file(&self.path))?;
        self.atlas.grounds = painter.palette.grounds;
        (self.atlas.width, self.atlas.height) = (world.width as i32, world.height as i32);
        Ok(())
    }
}

/// Lays regions over terrains. Along a row, the regions that are shapes change at few
/// columns, and between those a square's ground follows from its terrain and its paint.
struct Painter<'a> {
    world: &'a DrawnWorld,
    terrain_tables: Vec<Option<TableId>>,
    /// By region, then by terrain.
    region_tables: Vec<Vec<Option<TableId>>>,
    palette: Palette,
    /// The ground of each pair of paint and terrain, under `regions`.
    cache: Vec<Option<u16>>,
    cached_keys: Vec<usize>,
    /// By region: whether its shape covers the present run of squares.
    regions: Vec<bool>,
}

impl Painter<'_> {
    fn squares(&mut self) -> Result<Vec<u16>, Problem> {
        let world = self.world;
        let mut squares = Vec::with_capacity(world.squares.len());
        for y in 0..world.height {
            let spans = Vec::from_iter(world.regions.iter().map(|it| self.span(it.extent, y)));
            let mut edges = Vec::from_iter(spans.iter().flat_map(|it| [it.0, it.1]));
            edges.extend([0, world.width]);
            edges.sort_unstable();
            edges.dedup();
            for run in edges.windows(2) {
                let covers = |&(from, to, inside): &(usize, usize, bool)| {
                    (from..to).contains(&run[0]) == inside
                };
                self.set_regions(spans.iter().map(covers));
                for place in y * world.width + run[0]..y * world.width + run[1] {
                    let paint = world.paint.get(place).copied().unwrap_or(0);
                    squares.push(self.number(paint.into(), world.squares[place].into())?);
                }
            }
        }
        Ok(squares)
    }

    /// Some columns of a row, and whether the shape lies inside or outside them.
    fn span(&self, extent: Extent, y: usize) -> (usize, usize, bool) {
        match extent {
            Extent::Rectangle(from, to) if (from[1]..=to[1]).contains(&y) => {
                (from[0], to[0] + 1, true)
            }
            Extent::Rectangle(..) | Extent::Painted(_) => (0, 0, true),
            Extent::Beyond(radius) => {
                let start = square(self.world.start.square);
                let down = u64::from(start.y.abs_diff(y as i32));
                let Some(left) = u64::from(radius).pow(2).checked_sub(down * down) else {
                    return (0, 0, false);
                };
                let (middle, half) = (start.x as usize, left.isqrt() as usize);
                let end = (middle + 1).saturating_add(half).min(self.world.width);
                (middle.saturating_sub(half), end, false)
            }
        }
    }

    fn set_regions(&mut self, regions: impl Iterator<Item = bool> + Clone) {
        if !regions.clone().eq(self.regions.iter().copied()) {
            self.regions = regions.collect();
            self.cached_keys
                .drain(..)
                .for_each(|key| self.cache[key] = None);
        }
    }

    fn number(&mut self, paint: usize, terrain: usize) -> Result<u16, Problem> {
        let key = paint << 8 | terrain;
        if let Some(number) = self.cache[key] {
            return Ok(number);
        }
        let number = self.palette.number(self.ground(paint, terrain))?;
        self.cache[key] = Some(number);
        self.cached_keys.push(key);
        Ok(number)
    }

    fn ground(&self, paint: usize, terrain: usize) -> Ground {
        let mut ground = Ground {
            terrain,
            rates: self.world.terrains[terrain].rates,
            table: self.terrain_tables[terrain],
            detection: self.world.terrains[terrain].detection,
            ..Ground::default()
        };
        for (place, region) in self.world.regions.iter().enumerate() {
            if self.regions[place] || paint == place + 1 {
                ground.table = self.region_tables[place][terrain].or(ground.table);
                ground.rates = region.rates.unwrap_or(ground.rates);
                ground.detection = region.detection.unwrap_or(ground.detection);
            }
        }
        ground
    }
}
