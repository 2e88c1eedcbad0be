//! Designs made with Forgotten Realms: Unlimited Adventures. An area is a `GEOnnn.DAT` file.

mod event;

pub use event::{Branch, Condition, Destination, Effect, Event, Transfer};

use crate::Problem;

const AREA_SIZE: usize = 12_962;
const CELLS: usize = 322;
const EVENTS: usize = 3_786;
const STRING_LENGTHS: usize = 5_800;
const STRINGS: usize = 6_200;
const MAX_CELLS: usize = 576;

/// One map of a design. Facings count quarter turns clockwise from north.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub name: String,
    pub width: u8,
    pub height: u8,
    /// Three sets of five walls each; `None` in an overland area.
    pub wall_sets: Option<[u8; 3]>,
    pub backdrops: [u8; 4],
    pub entries: [Spot; 8],
    pub zones: [Zone; 8],
    pub step_events: [StepEvent; 8],
    /// Row by row.
    pub cells: Vec<Cell>,
    /// Each event that is in use, with its number from 1.
    pub events: Vec<(u8, Event)>,
}

/// A cell and a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
    pub facing: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    pub name: String,
    pub forbids_rest: bool,
    /// The event that can interrupt a rest, or 0.
    pub rest_event: u8,
}

/// An event that comes every so many steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepEvent {
    pub interval: u16,
    /// 0 for none.
    pub event: u8,
    /// A bit for each zone where it does not come.
    pub excluded_zones: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// North, east, south and west: the wall from 1 to 15, or 0 for none, and its gate.
    pub sides: [(u8, Gate); 4],
    /// 0 for none.
    pub event: u8,
    /// A place in [`Area::backdrops`].
    pub backdrop: u8,
    /// A place in [`Area::zones`].
    pub zone: u8,
}

/// How a side can be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Open,
    Secret,
    Locked {
        secret: bool,
        by_wizard: bool,
    },
    /// Opened by this special object.
    Key(u8),
    Blocked,
    FalseDoor,
}

impl Gate {
    fn from_bits(bits: u8) -> Self {
        match bits {
            0 => Self::Open,
            1 => Self::Secret,
            2..=5 => Self::Locked {
                secret: bits % 2 == 1,
                by_wizard: bits >= 4,
            },
            6..=13 => Self::Key(bits - 6),
            14 => Self::Blocked,
            _ => Self::FalseDoor,
        }
    }
}

/// Whether a file starts as an area does.
pub fn is_area(file: &[u8]) -> bool {
    file.starts_with(b"FORM") && file.get(8..12) == Some(b"AMOD")
}

impl Area {
    pub fn read(file: &[u8]) -> Result<Self, Problem> {
        if !is_area(file) {
            return Err(Problem::new(
                "this is not a FRUA area: it lacks the FORM and AMOD tags",
            ));
        } else if file.len() < AREA_SIZE {
            return Err(Problem::new(format!(
                "this FRUA area is cut short: it has {} of {AREA_SIZE} bytes",
                file.len()
            )));
        }
        let (height, width) = (file[26], file[27]);
        let count = usize::from(width) * usize::from(height);
        if !(1..=MAX_CELLS).contains(&count) {
            return Err(Problem::new(format!(
                "a FRUA area cannot be {width}x{height} cells"
            )));
        }
        let strings = read_strings(file);
        let records = file[EVENTS..].as_chunks().0;
        Ok(Self {
            name: text_at(file, 142, 16),
            width,
            height,
            wall_sets: (file[28] != 255).then_some([file[28], file[29], file[30]]),
            backdrops: [32, 33, 34, 35].map(|at| file[at]),
            entries: eight(file, 38, |_, [y, x, facing, _]| Spot {
                x,
                y,
                facing: facing / 2 % 4,
            }),
            zones: eight(file, 70, |index, [_, _, event, chance]| Zone {
                name: text_at(file, 158 + 16 * index, 16),
                forbids_rest: chance >= 128,
                rest_event: if chance % 128 == 0 { 0 } else { event },
            }),
            step_events: eight(file, 102, |_, [low, high, event, excluded_zones]| {
                StepEvent {
                    interval: u16::from_le_bytes([low, high]),
                    event,
                    excluded_zones,
                }
            }),
            cells: file[CELLS..].as_chunks().0[..count]
                .iter()
                .map(read_cell)
                .collect(),
            events: (1..=100)
                .zip(records)
                .filter_map(|(number, record)| Some((number, Event::read(record, &strings)?)))
                .collect(),
        })
    }
}

fn eight<T>(file: &[u8], start: usize, read: impl Fn(usize, [u8; 4]) -> T) -> [T; 8] {
    std::array::from_fn(|index| read(index, file[start..].as_chunks().0[index]))
}

fn read_cell(&[north, east, south, west, event, rest]: &[u8; 6]) -> Cell {
    let sides = [north, east, south, west].map(|side| (side & 15, Gate::from_bits(side >> 4)));
    Cell {
        sides,
        event,
        backdrop: rest & 3,
        zone: rest >> 2 & 7,
    }
}

/// The 400 strings, which have six bits to a character and so no lower case.
fn read_strings(file: &[u8]) -> Vec<String> {
    let mut rest = &file[STRINGS..AREA_SIZE];
    let read = |&length: &u8| {
        let packed;
        (packed, rest) = rest.split_at(if length == 255 {
            0
        } else {
            rest.len().min(length.into())
        });
        let code = |index: usize| {
            let pair = [
                packed[index * 6 / 8],
                packed.get(index * 6 / 8 + 1).copied().unwrap_or(0),
            ];
            (u16::from_be_bytes(pair) >> (10 - index * 6 % 8) & 63) as u8
        };
        let codes = (0..packed.len() * 8 / 6)
            .map(code)
            .filter(|&code| code != 0);
        codes
            .map(|code| char::from(if code < 32 { code + 64 } else { code }))
            .collect()
    };
    file[STRING_LENGTHS..STRINGS].iter().map(read).collect()
}

/// The printable start of a fixed field, which may lie past the end of the file.
fn text_at(file: &[u8], start: usize, length: usize) -> String {
    let bytes = file
        .iter()
        .skip(start)
        .take(length)
        .take_while(|byte| (b' '..=b'~').contains(byte));
    bytes
        .map(|&byte| char::from(byte))
        .collect::<String>()
        .trim()
        .into()
}

/// Special objects below this number are keys and items; the rest are quests.
pub const FIRST_QUEST: u8 = 20;

/// A design's `GAME001.DAT`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub title: String,
    pub start_area: u8,
    /// Counted from 1.
    pub start_entry: u8,
    /// The names of the eight keys and twelve items.
    pub objects: Vec<String>,
}

impl Settings {
    pub fn read(file: &[u8]) -> Result<Self, Problem> {
        let Some(&[start_area, start_entry]) = file.get(48..50) else {
            return Err(Problem::new("these FRUA settings are cut short"));
        };
        let objects = (0..usize::from(FIRST_QUEST))
            .map(|index| text_at(file, 52 + 16 * index, 16))
            .collect();
        Ok(Self {
            title: text_at(file, 0, 32),
            start_area,
            start_entry,
            objects,
        })
    }
}

/// The name in a `MONSTnnn.DAT` file.
pub fn monster_name(file: &[u8]) -> String {
    text_at(file, 96, 16)
}
