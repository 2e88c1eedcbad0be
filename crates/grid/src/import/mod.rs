//! Maps from FRUA designs and Gold Box archives.

mod frua;
mod geo;

pub use frua::{Design, from_frua};
pub use geo::from_dax;

use crate::document::letters;
use crate::{Map, Point};
use std::collections::BTreeMap;

/// A game's maps, and what was left behind.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub title: Option<String>,
    /// Each map with the name that exits know it by. There is at least one.
    pub maps: Vec<(String, Map)>,
    /// A place in `maps`.
    pub start_map: usize,
    pub start_entry: Option<String>,
    pub losses: Losses,
}

/// For each kind of thing that could not be carried over, how many each map had.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses(pub BTreeMap<String, BTreeMap<String, u32>>);

impl Losses {
    fn note(&mut self, map: &str, what: impl Into<String>) {
        *self
            .0
            .entry(what.into())
            .or_default()
            .entry(map.into())
            .or_default() += 1;
    }
}

/// Names each numbered event that stands in a cell after a mark that is put there, so that the
/// file reads as if it had been written by hand.
fn mark_events(
    map: &mut Map,
    cells: impl Iterator<Item = (Point, u8)>,
) -> Result<BTreeMap<u8, String>, wayworn_formats::Problem> {
    let (mut names, mut marks) = (BTreeMap::new(), letters());
    for (at, number) in cells.filter(|(_, number)| *number != 0) {
        let name = names.entry(number).or_insert_with(|| {
            marks
                .next()
                .map_or_else(|| numbered_event(number), String::from)
        });
        map.marks.extend(name.parse().ok().map(|mark| (at, mark)));
        map[at].event = map.name(name)?;
    }
    Ok(names)
}

fn numbered_event(number: u8) -> String {
    format!("event{number:03}")
}
