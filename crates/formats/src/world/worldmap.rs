//! WORLDMAP.TXT, whose syntax a new game's `world/encounters.txt` shares.

use super::fields::{self, EntryField, Field, MAX_DISTANCE, MemberField};
use super::reader::{Name, Reader, series};
use super::{Ini, Key, MAX_SIDE, NAMED_RATES, Section, TILE_COLUMNS, TILE_ROWS, Terrain};
use crate::Problem;
use serde::{Deserialize, Serialize};

const SECTIONS: [&str; 6] = [
    "Encounter Table: NAME",
    "Encounter: NAME",
    "Random Maps: TERRAIN",
    "Data",
    "Tile Data",
    "Tile N",
];

/// Terrains, tiles, encounter tables and groups.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worldmap {
    pub terrains: Vec<Terrain>,
    pub tiles_across: i32,
    /// In the order of their numbers.
    pub tiles: Vec<Tile>,
    pub tables: Vec<Table>,
    pub groups: Vec<Group>,
}

/// `[Tile N]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub line: u32,
    /// The tile's picture, as a line of the interface art list.
    pub art: Option<i32>,
    /// Added to the skill that detects encounters.
    pub detection: i32,
    pub mask: Option<String>,
    /// Row by row; `None` where the line is missing or unreadable.
    pub squares: Vec<Option<Square>>,
}

/// One `x_y` line of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub terrain: Name,
    pub fill: Fill,
    /// Morning, afternoon and night.
    pub rates: [i32; 3],
    pub table: Name,
}

/// The way in which a visit to a square lifts more fog, in squares east and south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fill(pub i8, pub i8);

/// `[Encounter Table N]` or `[Encounter Table: NAME]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: Name,
    pub last_line: u32,
    pub number: Option<u32>,
    pub maps: Vec<Name>,
    pub entries: Vec<Entry>,
}

/// One line of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: Name,
    /// The number in `enc_NN` if all the table's entries have one, else its place from 0.
    pub index: u32,
    pub fields: Vec<Field<EntryField>>,
}

/// `[Encounter: NAME]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: Name,
    pub members: Vec<Member>,
    pub team: Option<i32>,
    pub formation: Formation,
    pub spacing: i32,
    pub distance: Option<i32>,
    /// The line of `position`, or else of the header.
    pub position_line: u32,
}

/// One line of a group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub line: u32,
    pub fields: Vec<Field<MemberField>>,
}

/// How a group stands when it is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Formation {
    #[default]
    Surrounding,
    StraightLine,
    DoubleLine,
    Wedge,
    Cone,
    Huddle,
}

impl Group {
    /// A group with no members.
    pub fn named(name: Name) -> Self {
        Self {
            members: Vec::new(),
            team: None,
            formation: Formation::default(),
            spacing: 1,
            distance: None,
            position_line: name.line,
            name,
        }
    }
}

impl Worldmap {
    /// Each mention of a group in an entry.
    pub fn named_groups(&self) -> impl Iterator<Item = &str> {
        let entries = self.tables.iter().flat_map(|table| &table.entries);
        let parts = entries
            .flat_map(|entry| &entry.fields)
            .flat_map(|field| match &field.value {
                EntryField::Parts(parts) => parts.as_slice(),
                _ => &[],
            });
        parts.filter_map(|part| part.group.as_deref())
    }

    /// Reads what can be read, and adds the rest to `mistakes`.
    pub fn parse(ini: &Ini, mistakes: &mut Vec<Problem>) -> Self {
        let reader = &mut Reader::new(ini, mistakes);
        let mut worldmap = Self::default();
        let rates = NAMED_RATES.map(|(name, usual)| match ini.get("Data", name) {
            Some(key) => (name, reader.at(key.line).up_to(100, key.value)),
            None => (name, usual),
        });
        if let Some(key) = ini.get("Data", "terrain_types") {
            worldmap.terrains = parse_terrains(key, reader.at(key.line));
        }
        let mut tiles = Vec::new();
        for section in &ini.sections {
            reader.at(section.line);
            if let Some(number) = section.number("Tile") {
                tiles.push((number, parse_tile(section, &rates, reader)));
            } else {
                worldmap.add_section(section, reader);
            }
        }
        tiles.sort_by_key(|(number, _)| *number);
        worldmap.tiles = tiles.into_iter().map(|(_, tile)| tile).collect();
        worldmap.lay_out_tiles(ini, reader);
        worldmap
    }

    fn add_section(&mut self, section: &Section, reader: &mut Reader) {
        let is = |name| section.name.eq_ignore_ascii_case(name);
        let table_label = section.label("Encounter Table");
        if table_label.is_some() || section.number("Encounter Table").is_some() {
            self.tables.push(parse_table(section, table_label, reader));
        } else if let Some(name) = section.label("Encounter") {
            self.groups.push(parse_group(section, name, reader));
        } else if let Some(name) = section.label("Random Maps") {
            let mut terrains = self.terrains.iter_mut();
            let maps = section.keys.iter().map(|it| Name::new(it.value, it.line));
            match terrains.find(|it| it.name.text.eq_ignore_ascii_case(name)) {
                Some(terrain) => terrain.maps = maps.collect(),
                None => reader.mistake(format!("`terrain_types` has no `{name}`")),
            }
        } else if !is("Data") && !is("Tile Data") {
            reader.unknown("section", section.name, &SECTIONS);
        }
    }

    /// Leaves a whole number of rows of tiles.
    fn lay_out_tiles(&mut self, ini: &Ini, reader: &mut Reader) {
        let Some(first) = self.tiles.first() else {
            return;
        };
        let count = self.tiles.len() as i32;
        self.tiles_across = match ini.get("Tile Data", "num_horizontal_tiles") {
            Some(key) => reader.at(key.line).number(key.value),
            None => {
                let message = "the tiles need `num_horizontal_tiles` under [Tile Data]";
                reader.at(first.line).mistake(message);
                count
            }
        };
        let across = self.tiles_across.clamp(1, count);
        if across != self.tiles_across || count % across != 0 {
            let message = format!("{count} tiles do not fill rows of {}", self.tiles_across);
            reader.mistake(message);
        }
        self.tiles_across = across;
        self.tiles.truncate((count - count % across) as usize);
        if (across * TILE_COLUMNS).max(count / across * TILE_ROWS) as usize > MAX_SIDE {
            reader.mistake(format!("a world may be {MAX_SIDE} squares on a side"));
            self.tiles.clear();
        }
    }
}

/// Difficulties 1 to 5 move four, three, two, one and no steps in four.
fn parse_terrains(key: &Key, reader: &mut Reader) -> Vec<Terrain> {
    let terrain = |text: &str| {
        let (name, difficulty) = text.split_once(':').unwrap_or((text, "1"));
        Terrain {
            name: Name::new(name, key.line),
            speed: (5 - reader.number(difficulty).clamp(1, 5)) * 25,
            ..Terrain::default()
        }
    };
    key.value.split(',').map(terrain).collect()
}

fn parse_tile(section: &Section, rates: &[(&str, i32)], reader: &mut Reader) -> Tile {
    let mut number = |name| reader.optional(section, name).map(|it| reader.number(it));
    let (art, detection) = (number("art_idx"), number("encounter_difficulty"));
    let square = |index| {
        let key = format!("{}_{}", index % TILE_COLUMNS, index / TILE_COLUMNS);
        parse_square(reader.required(section, &key)?, rates, reader)
    };
    Tile {
        line: section.line,
        art,
        detection: detection.unwrap_or(0),
        mask: section.get("walk_mask_name").map(|it| it.value.to_owned()),
        squares: (0..TILE_COLUMNS * TILE_ROWS).map(square).collect(),
    }
}

fn parse_square(value: &str, rates: &[(&str, i32)], reader: &mut Reader) -> Option<Square> {
    let fills = [
        ("No_Fill", Fill(0, 0)),
        ("Fill_N", Fill(0, -1)),
        ("Fill_S", Fill(0, 1)),
        ("Fill_E", Fill(1, 0)),
        ("Fill_W", Fill(-1, 0)),
        ("Fill_NW", Fill(-1, -1)),
        ("Fill_NE", Fill(1, -1)),
        ("Fill_SW", Fill(-1, 1)),
        ("Fill_SE", Fill(1, 1)),
    ];
    let [terrain, fill, morning, afternoon, night, table] =
        reader.parts(value, "a terrain, a fill, three rates and a table")?;
    Some(Square {
        terrain: Name::new(terrain, reader.line),
        fill: reader.choice("fill", fill, &fills),
        rates: [morning, afternoon, night].map(|rate| reader.choice("rate", rate, rates)),
        table: Name::new(table, reader.line),
    })
}

/// The keys that are not `settings`: by number if they all have one, else as written.
fn lines<'s, 't>(
    section: &'s Section<'t>,
    prefix: &str,
    settings: &[&str],
) -> Vec<(u32, &'s Key<'t>)> {
    let is_line = |key: &&Key| !settings.iter().any(|setting| key.is(setting));
    let written = section.keys.iter().filter(is_line);
    let numbered = series(section, prefix);
    if numbered.len() < written.clone().count() {
        return (0..).zip(written).collect();
    }
    let with_number = |key: &'s Key<'t>| Some((key.number(prefix)?, key));
    numbered.into_iter().filter_map(with_number).collect()
}

fn parse_table(section: &Section, label: Option<&str>, reader: &mut Reader) -> Table {
    let name = label.or_else(|| reader.required(section, "lookup_name"));
    let maps = section.get("maps").into_iter().flat_map(|key| {
        let names = key.value.split(',').map(|name| Name::new(name, key.line));
        names.filter(|name| !name.text.is_empty())
    });
    let entry = |(index, key): (u32, &Key)| Entry {
        key: Name::new(key.name, key.line),
        index,
        fields: fields::parse_entry(key.value, reader.at(key.line)),
    };
    let entries = lines(section, "enc_", &["lookup_name", "maps"]);
    Table {
        name: Name::new(name.unwrap_or(section.name), section.line),
        last_line: section.last_line,
        number: section.number("Encounter Table"),
        maps: maps.collect(),
        entries: entries.into_iter().map(entry).collect(),
    }
}

fn parse_group(section: &Section, name: &str, reader: &mut Reader) -> Group {
    let member = |(_, key): (u32, &Key)| Member {
        line: key.line,
        fields: fields::parse_member(key.value, reader.at(key.line)),
    };
    let members = lines(section, "type_", &["team_num", "position"]);
    let mut group = Group {
        members: members.into_iter().map(member).collect(),
        team: reader
            .optional(section, "team_num")
            .map(|it| reader.number(it)),
        ..Group::named(Name::new(name, section.line))
    };
    if let Some(position) = reader.optional(section, "position") {
        parse_position(position, &mut group, reader);
    }
    group
}

fn parse_position(value: &str, group: &mut Group, reader: &mut Reader) {
    let formations = [
        ("surrounding", Formation::Surrounding),
        ("straight_line", Formation::StraightLine),
        ("double_line", Formation::DoubleLine),
        ("wedge", Formation::Wedge),
        ("cone", Formation::Cone),
        ("huddle", Formation::Huddle),
    ];
    let mut parts = value.split(',');
    group.position_line = reader.line;
    group.formation = reader.choice("formation", parts.next().unwrap_or_default(), &formations);
    for part in parts.filter(|part| !part.trim().is_empty()) {
        let (name, value) = part.split_once(':').unwrap_or((part, ""));
        match name.trim().to_ascii_lowercase().as_str() {
            "spacing" => group.spacing = reader.up_to(MAX_DISTANCE, value),
            "distance" => group.distance = fields::parse_distance(value, reader),
            _ => reader.unknown("field", name.trim(), &["Spacing", "Distance"]),
        }
    }
}
