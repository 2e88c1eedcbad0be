//! Where the party arrives, and where stairs and exits lead.

use std::collections::BTreeMap;

use super::sheet::Mark;
use super::{Arrival, Link, Name, Spot, ThingKind};
use crate::hex::Elevation;
use crate::text::folded;
use crate::{Problem, nearest_name};

/// What `to` says for the world map.
pub(super) const WORLD: &str = "world";

pub(super) struct Links {
    /// Sorted by name.
    pub entries: Vec<(Name, Arrival)>,
    /// The far end of each `<` and `>` that the legend gives no other.
    stairs: BTreeMap<(u32, u32), Arrival>,
}

impl Links {
    pub fn find(marks: &[Mark]) -> Result<Self, Problem> {
        Ok(Self {
            entries: entries(marks)?,
            stairs: pair_stairs(marks)?,
        })
    }

    /// The `@`, or else the entry that comes first in the legend.
    pub fn start(&self, marks: &[Mark]) -> Result<Arrival, Problem> {
        let mut starts = marks.iter().filter(|mark| mark.meaning.start);
        match (starts.next(), starts.next()) {
            (Some(first), Some(second)) => Err(second.spot.problem(format!(
                "the party already starts on line {}; give other places an `id` to arrive at",
                first.spot.line
            ))),
            (Some(only), None) => Ok(arrival(only)),
            (None, _) => (self.entries.iter().min_by_key(|(name, _)| name.line))
                .map(|&(_, arrival)| arrival)
                .ok_or_else(|| Problem::at_line(1, "the party has nowhere to start; draw an @")),
        }
    }

    pub fn leads(&self, mark: &Mark) -> Result<Option<Link>, Problem> {
        let meaning = mark.meaning;
        match (&meaning.to, &meaning.entry) {
            (Some(to), entry) if to.text.eq_ignore_ascii_case(WORLD) => match entry {
                Some(entry) => Err(Problem::at_line(
                    entry.line,
                    "the world map has no entries; to name this place, use `id`",
                )),
                None => Ok(Some(Link::World)),
            },
            (Some(map), entry) => Ok(Some(Link::Map {
                map: map.clone(),
                entry: entry.clone(),
            })),
            (None, Some(entry)) => self.entry(entry).map(|arrival| Some(Link::Here(arrival))),
            (None, None) => match self.stairs.get(&place(mark.spot)) {
                None if needs_destination(mark) => Err(mark.spot.problem(
                    "these stairs lead nowhere; give them `to`, `entry` or `script` in the legend",
                )),
                other_end => Ok(other_end.copied().map(Link::Here)),
            },
        }
    }

    fn entry(&self, wanted: &Name) -> Result<Arrival, Problem> {
        let key = folded(&wanted.text);
        let found = self
            .entries
            .binary_search_by_key(&key, |(name, _)| folded(&name.text));
        found.map(|index| self.entries[index].1).map_err(|_| {
            let advice = match nearest_name(
                &wanted.text,
                self.entries.iter().map(|(name, _)| &*name.text),
            ) {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    "to name this place use `id`, and to lead to another map add `to`".to_owned()
                }
            };
            Problem::at_line(
                wanted.line,
                format!(
                    "no free place in the drawing has the id `{}`; {advice}",
                    wanted.text
                ),
            )
        })
    }
}

fn arrival(mark: &Mark) -> Arrival {
    mark.spot.arrival(mark.meaning.facing)
}

fn place(spot: Spot) -> (u32, u32) {
    (spot.line, spot.column)
}

fn needs_destination(mark: &Mark) -> bool {
    mark.meaning
        .thing
        .as_ref()
        .is_some_and(|it| it.kind == ThingKind::Stairs && it.script.is_none())
}

/// Every `id` of a free place. One that is drawn in a row, as a wide gate is, means its middle.
fn entries(marks: &[Mark]) -> Result<Vec<(Name, Arrival)>, Problem> {
    let mut by_symbol: BTreeMap<char, (&Name, Vec<&Mark>)> = BTreeMap::new();
    for mark in marks {
        if let Some(id) = &mark.meaning.id {
            by_symbol
                .entry(mark.symbol)
                .or_insert((id, Vec::new()))
                .1
                .push(mark);
        }
    }
    let mut lines = BTreeMap::new();
    let mut entries = Vec::new();
    for (id, marks) in by_symbol.into_values() {
        if let Some(other) = lines.insert(folded(&id.text), id.line) {
            let message = format!(
                "the id `{}` is also given on line {}",
                id.text,
                other.min(id.line)
            );
            return Err(Problem::at_line(other.max(id.line), message));
        }
        let middle = marks[marks.len() / 2];
        let is_place = matches!(
            middle.meaning.kind(),
            None | Some(ThingKind::Exit | ThingKind::Stairs)
        );
        if let ([first, second, ..], false) = (&marks[..], is_place) {
            return Err(second.spot.problem(format!(
                "`{}` has the id `{}`, so it can be drawn only once, and it already is on line {}",
                first.symbol, id.text, first.spot.line
            )));
        }
        if middle.meaning.is_free() {
            entries.push((id.clone(), arrival(middle)));
        } else if is_place {
            return Err(Problem::at_line(
                id.line,
                "an `id` names an object, or floor to arrive on",
            ));
        }
    }
    entries.sort_by_cached_key(|(name, _)| folded(&name.text));
    Ok(entries)
}

/// Joins the first `>` of a level to the first `<` of the next, and so on.
fn pair_stairs(marks: &[Mark]) -> Result<BTreeMap<(u32, u32), Arrival>, Problem> {
    let flights = |symbol: char, level: usize| {
        marks.iter().filter(move |mark| {
            let meaning = mark.meaning;
            (mark.symbol, mark.spot.elevation.index()) == (symbol, level)
                && meaning.kind() == Some(ThingKind::Stairs)
                && meaning.to.is_none()
                && meaning.entry.is_none()
        })
    };
    let mut other_ends = BTreeMap::new();
    for level in 1..Elevation::COUNT {
        for (upper, lower) in flights('>', level - 1).zip(flights('<', level)) {
            other_ends.insert(place(upper.spot), arrival(lower));
            other_ends.insert(place(lower.spot), arrival(upper));
        }
    }
    let all =
        (0..Elevation::COUNT).flat_map(|level| flights('<', level).chain(flights('>', level)));
    let mut unpaired =
        all.filter(|mark| needs_destination(mark) && !other_ends.contains_key(&place(mark.spot)));
    match unpaired.next() {
        None => Ok(other_ends),
        Some(mark) => Err(mark.spot.problem(format!(
            "these stairs lead nowhere; draw a {} level, or give them `to` in the legend",
            if mark.symbol == '>' {
                "`<` for them on the next"
            } else {
                "`>` for them on the previous"
            }
        ))),
    }
}
