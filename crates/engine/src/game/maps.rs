//! Maps as their files have them, whichever kind of file that is.

use super::manifest::{Manifest, Settings};
use super::names::{Names, number};
use super::{Game, ScriptId};
use crate::object::{Arrival, Blueprint, Destination, Spot};
use crate::world::MapId;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::hex::{Direction, Elevation, Hex};
use wayworn_formats::hex_text::HexMap;
use wayworn_formats::text::folded;

/// The radius of the arena that stands in for a missing map.
const ARENA_RADIUS: u32 = 30;

/// The name of a map's file, in lower case and without its ending.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MapName(String);

impl MapName {
    pub fn new(name: &str) -> Self {
        let name = folded(name);
        let ending = name
            .rsplit_once('.')
            .filter(|(_, ending)| super::names::MAP_KINDS.contains(ending));
        Self(ending.map_or(name.as_str(), |(stem, _)| stem).to_owned())
    }

    /// Where the party is when the project names no map for it.
    pub fn open_ground() -> Self {
        Self::new("open ground")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::fmt::Display for MapName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// A map before anyone has set foot on it.
#[derive(Clone, Debug, PartialEq)]
pub struct MapPlan {
    pub title: String,
    pub script: Option<ScriptId>,
    pub variables: Vec<i32>,
    pub start: (Spot, Direction),
    /// Named places to arrive at, by their [`folded`] names.
    pub entries: BTreeMap<String, (Spot, Direction)>,
    /// Where an encounter's formations stand.
    pub encounter_starts: Vec<Spot>,
    pub objects: Vec<(Option<Spot>, Blueprint)>,
    pub levels: [LevelPlan; Elevation::COUNT],
    /// The text that it was drawn in, which names the art of its ground.
    pub drawing: Option<Arc<HexMap>>,
    /// Its cells and events, if it is a first-person map. It then has no hexes of its own.
    pub grid: Option<Arc<super::GridPlan>>,
    /// Whether it keeps its state when the party leaves.
    pub is_kept: bool,
    pub is_stand_in: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelPlan {
    pub name: Option<String>,
    /// Its ambient light as a percentage, unless that follows the sun.
    pub light: Option<u32>,
    /// By hex. Empty on a Fallout map, which is all ground, and has objects for walls.
    pub(super) floors: Vec<Floor>,
    /// The pictures of a Fallout map's floors and roofs.
    pub squares: Vec<wayworn_formats::map::Square>,
}

/// What a hex is, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// Outside the map.
    Void,
    Ground,
    Wall,
    Water,
}

impl Default for MapPlan {
    fn default() -> Self {
        let centre = Spot {
            elevation: Elevation::GROUND,
            hex: Hex::CENTRE,
        };
        Self {
            title: String::new(),
            script: None,
            variables: Vec::new(),
            start: (centre, Direction::default()),
            entries: BTreeMap::new(),
            encounter_starts: Vec::new(),
            objects: Vec::new(),
            levels: Default::default(),
            drawing: None,
            grid: None,
            is_kept: true,
            is_stand_in: false,
        }
    }
}

impl MapPlan {
    pub fn floor(&self, spot: Spot) -> Floor {
        let floors = &self.levels[spot.elevation.index()].floors;
        floors
            .get(spot.hex.index())
            .copied()
            .unwrap_or(Floor::Ground)
    }

    /// Where the party stands and faces on arriving. An unknown entry is the start.
    pub fn arrival(&self, arrival: &Arrival) -> (Spot, Direction) {
        match arrival {
            Arrival::Start => self.start,
            Arrival::Entry(name) => self
                .entries
                .get(&folded(name))
                .copied()
                .unwrap_or(self.start),
            Arrival::At(spot, facing) => (*spot, *facing),
        }
    }

    fn arena() -> Self {
        let mut arena = Self {
            is_kept: false,
            is_stand_in: true,
            ..Self::default()
        };
        let floor = |hex: Hex| {
            if hex.distance(Hex::CENTRE) <= ARENA_RADIUS {
                Floor::Ground
            } else {
                Floor::Void
            }
        };
        arena.levels[0].floors = Hex::all().map(floor).collect();
        arena
    }
}

impl Game {
    /// A map by its name. An open arena stands in for one that the project lacks.
    pub fn map(&self, name: &MapName) -> Result<Arc<MapPlan>, Problem> {
        self.0.maps.get(name, || self.load_map(name).map(Arc::new))
    }

    /// The maps that the project has files for.
    pub fn maps(&self) -> impl Iterator<Item = &MapName> {
        self.0.names.maps.iter()
    }

    /// A map that the project has a file for, by its file's name or a mod's lookup name.
    pub fn map_named(&self, name: &str) -> Result<MapName, String> {
        let listed = self
            .atlas()
            .map_named(name)
            .map(|map| self.atlas()[map].file_name.as_str());
        self.0.names.map_named(listed.unwrap_or(name))
    }

    /// The number by which scripts know a map.
    pub(crate) fn map_number(&self, name: &MapName) -> i32 {
        match self.is_mod() {
            true => self
                .atlas()
                .map_named(name.as_str())
                .map_or(-1, |map| self.atlas()[map].number as i32),
            false => number(name.as_str()) as i32,
        }
    }

    /// The map that scripts know by this number. A mod may leave its file to the base game.
    pub fn map_numbered(&self, wanted: i32) -> Option<MapName> {
        match self.is_mod() {
            true => self
                .atlas()
                .map_numbered(wanted)
                .map(|map| MapName::new(&self.atlas()[map].file_name)),
            false => self
                .maps()
                .find(|name| self.map_number(name) == wanted)
                .cloned(),
        }
    }

    /// Where an exit leads, from the numbers that a script gives. No map means the world.
    pub(crate) fn numbered_destination(
        &self,
        map: i32,
        tile: i32,
        elevation: i32,
        facing: i32,
    ) -> Destination {
        let Some(name) = self.map_numbered(map).filter(|_| map > 0) else {
            return Destination::World;
        };
        let spot = Hex::new(tile)
            .zip(Elevation::new(elevation))
            .map(|(hex, elevation)| Spot { elevation, hex });
        Destination::Map(
            Some(name),
            spot.map_or(Arrival::Start, |spot| {
                Arrival::At(spot, Direction::wrapping(facing))
            }),
        )
    }

    /// The entry in the world's list for the map that scripts know by this number.
    pub(crate) fn listed_map(&self, number: i32) -> Option<MapId> {
        self.atlas().map_named(self.map_numbered(number)?.as_str())
    }

    fn read_map(&self, name: &MapName) -> Result<MapPlan, Problem> {
        let files = self.files();
        let mut paths = super::names::MAP_KINDS
            .iter()
            .map(|kind| (*kind, format!("maps/{name}.{kind}")));
        let Some((kind, path)) = paths.find(|(_, path)| files.exists(path)) else {
            return Ok(MapPlan::arena());
        };
        let plan = match kind {
            "hex" => self.text_map(&files.read_text(&path)?),
            "grid" => self.grid_map(&files.read_text(&path)?),
            _ => self.fallout_map(name, &files.read(&path)?),
        };
        plan.map_err(|problem| problem.in_file(files.display(&path)))
    }

    /// Like [`Game::map`], but the game does not keep it.
    pub fn load_map(&self, name: &MapName) -> Result<MapPlan, Problem> {
        let mut plan = self.read_map(name)?;
        if let Some(listed) = self
            .atlas()
            .map_named(name.as_str())
            .map(|map| &self.atlas()[map])
        {
            let starts = listed.start_points.iter().map(|start| Spot {
                elevation: start.elevation,
                hex: start.hex,
            });
            plan.encounter_starts
                .extend(starts.filter(|_| !plan.is_stand_in));
            plan.is_kept &= listed.saved;
            if plan.title.is_empty() && self.is_mod() {
                plan.title = listed.lookup_name.text.clone();
            }
        }
        if plan.title.is_empty() {
            plan.title = name.as_str().replace('_', " ");
        }
        Ok(plan)
    }
}

/// The manifest's starting map.
pub(super) fn start(
    manifest: &Settings<Manifest>,
    names: &Names,
) -> Result<Option<(MapName, Arrival)>, Problem> {
    let start = &manifest.value.start;

    let map = manifest.check_optional(&start.map, |name| names.map_named(name))?;
    let entry = start.entry.as_ref().map(|it| it.get_ref().clone());
    Ok(map.map(|map| (map, entry.map_or(Arrival::Start, Arrival::Entry))))
}
