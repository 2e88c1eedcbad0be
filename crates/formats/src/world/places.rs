//! CITY.TXT and MAPS.TXT: the areas of the world map, and the list of maps.

use super::reader::{Name, Reader, series};
use super::{Ini, Key, Section};
use crate::Problem;
use crate::hex::{Direction, Elevation, Hex};
use serde::{Deserialize, Serialize};

/// `[Area NN]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub number: u32,
    pub name: Name,
    /// `world_pos`: the corner of its circle, in the pixels of Fallout's window.
    pub position: [i32; 2],
    pub size: AreaSize,
    pub shown: bool,
    /// A special encounter does not show it.
    pub locked: bool,
    /// The town map's picture, as a line of the interface art list.
    pub art: Option<i32>,
    pub entrances: Vec<Entrance>,
}

/// How much of the world map an area covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AreaSize {
    Small,
    #[default]
    Medium,
    Large,
}

/// A way into an area. What it leaves out, the map decides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrance {
    pub map: Name,
    pub label: Option<String>,
    pub open: bool,
    /// Its place on the town map's picture, if it has one.
    pub spot: Option<[i32; 2]>,
    /// A named entry point of the map.
    pub entry: Option<String>,
    pub elevation: Option<Elevation>,
    pub hex: Option<Hex>,
    pub facing: Option<Direction>,
}

/// `[Map NNN]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub number: u32,
    /// What the other files call it.
    pub lookup_name: Name,
    /// The stem of its file, in lower case.
    pub file_name: String,
    pub music: Option<String>,
    /// The sounds that are heard now and then, each with its share of the chances.
    pub ambient_sounds: Vec<(String, u16)>,
    /// Whether it keeps its state when the party leaves.
    pub saved: bool,
    pub dead_bodies_age: bool,
    /// By elevation.
    pub can_rest_here: [bool; 3],
    pub start_points: Vec<StartPoint>,
}

/// Where a group in formation may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartPoint {
    pub elevation: Elevation,
    pub hex: Hex,
}

impl Map {
    /// A map of which nothing is known but its name.
    pub fn named(name: Name, number: u32) -> Self {
        Self {
            number,
            file_name: name.text.to_lowercase(),
            lookup_name: name,
            music: None,
            ambient_sounds: Vec::new(),
            saved: true,
            dead_bodies_age: true,
            can_rest_here: [true; 3],
            start_points: Vec::new(),
        }
    }
}

/// Reads CITY.TXT in the order of its numbers, and adds what it cannot read to `mistakes`.
pub fn parse_areas(ini: &Ini, mistakes: &mut Vec<Problem>) -> Vec<Area> {
    parse_numbered(ini, "Area", mistakes, parse_area)
}

/// Reads MAPS.TXT in the order of its numbers, and adds what it cannot read to `mistakes`.
pub fn parse_maps(ini: &Ini, mistakes: &mut Vec<Problem>) -> Vec<Map> {
    parse_numbered(ini, "Map", mistakes, parse_map)
}

fn parse_numbered<T>(
    ini: &Ini,
    prefix: &str,
    mistakes: &mut Vec<Problem>,
    parse: fn(u32, &Section, &mut Reader) -> T,
) -> Vec<T> {
    let reader = &mut Reader::new(ini, mistakes);
    let mut sections = Vec::new();
    for section in &ini.sections {
        reader.at(section.line);
        match section.number(prefix) {
            Some(number) => sections.push((number, section)),
            None => reader.unknown("section", section.name, &[&format!("{prefix} N")]),
        }
    }
    sections.sort_by_key(|(number, _)| *number);
    let parse = |(number, section)| parse(number, section, reader);
    sections.into_iter().map(parse).collect()
}

fn switch(section: &Section, name: &str, reader: &mut Reader) -> Option<bool> {
    reader.optional(section, name).map(|it| reader.switch(it))
}

fn parse_area(number: u32, section: &Section, reader: &mut Reader) -> Area {
    let sizes = [
        ("large", AreaSize::Large),
        ("medium", AreaSize::Medium),
        ("small", AreaSize::Small),
    ];
    let name = reader.required(section, "area_name");
    let position = reader.required(section, "world_pos");
    let position = position.and_then(|it| reader.parts(it, "x,y"));
    let position = position.map_or([0; 2], |parts| parts.map(|it| reader.number(it)));
    let size = reader.required(section, "size").unwrap_or("large");
    let size = reader.choice("size", size, &sizes);
    let shown = reader.required(section, "start_state");
    let shown = shown.is_some_and(|it| reader.switch(it));
    let art = reader.optional(section, "townmap_art_idx");
    let art = art.map(|it| reader.number(it)).filter(|art| *art >= 0);
    let entrances = series(section, "entrance_").into_iter();
    Area {
        number,
        name: Name::new(name.unwrap_or(section.name), section.line),
        position,
        size,
        shown,
        locked: switch(section, "lock_state", reader).unwrap_or(false),
        art,
        entrances: entrances
            .filter_map(|key| parse_entrance(key, reader))
            .collect(),
    }
}

fn parse_entrance(key: &Key, reader: &mut Reader) -> Option<Entrance> {
    let shape = "On or Off, x, y, a map, an elevation, a hex and a direction";
    let [open, x, y, map, elevation, hex, facing] = reader.at(key.line).parts(key.value, shape)?;
    let [x, y, elevation, hex, facing] = [x, y, elevation, hex, facing].map(|it| reader.number(it));
    Some(Entrance {
        map: Name::new(map, key.line),
        label: None,
        entry: None,
        open: reader.switch(open),
        spot: (x >= 0 && y >= 0).then_some([x, y]),
        elevation: Elevation::new(elevation),
        hex: Hex::new(hex),
        facing: Direction::new(facing),
    })
}

fn parse_map(number: u32, section: &Section, reader: &mut Reader) -> Map {
    let name = reader.required(section, "lookup_name");
    let name = Name::new(name.unwrap_or(section.name), section.line);
    let mut map = Map::named(name, number);
    if let Some(file_name) = reader.required(section, "map_name") {
        map.file_name = file_name.to_lowercase();
    }
    if let Some(answers) = reader.optional(section, "can_rest_here") {
        let answers = reader.parts(answers, "Yes or No for each of three elevations");
        map.can_rest_here = answers.map_or([true; 3], |it| it.map(|it| reader.switch(it)));
    }
    let points = series(section, "random_start_point_").into_iter();
    Map {
        music: section.get("music").map(|key| key.value.to_owned()),
        ambient_sounds: section
            .get("ambient_sfx")
            .map_or(Vec::new(), parse_ambient_sounds),
        saved: switch(section, "saved", reader).unwrap_or(true),
        dead_bodies_age: switch(section, "dead_bodies_age", reader).unwrap_or(true),
        start_points: points
            .flat_map(|key| parse_start_points(key, reader))
            .collect(),
        ..map
    }
}

/// `name:share, ...`. As in Fallout, whatever follows a share's digits is passed over.
fn parse_ambient_sounds(key: &Key) -> Vec<(String, u16)> {
    let sound = |part: &str| {
        let (name, share) = part.split_once(':')?;
        let digits = share.trim().split(|it: char| !it.is_ascii_digit()).next()?;
        Some((name.trim().to_owned(), digits.parse().ok()?))
    };
    key.value.split(',').filter_map(sound).collect()
}

fn parse_start_points(key: &Key, reader: &mut Reader) -> Vec<StartPoint> {
    let reader = reader.at(key.line);
    let mut points = Vec::new();
    let mut elevation = Elevation::GROUND;
    for part in key.value.split(',') {
        let (name, value) = part.split_once(':').unwrap_or((part, ""));
        match name.trim().to_ascii_lowercase().as_str() {
            "elev" => elevation = Elevation::ALL[reader.up_to(2, value) as usize],
            "tile_num" => {
                let hex = Hex::new(reader.up_to(super::fields::LAST_HEX, value));
                points.extend(hex.map(|hex| StartPoint { elevation, hex }));
            }
            _ => reader.unknown("field", name.trim(), &["elev", "tile_num"]),
        }
    }
    points
}
