//! Checking a world's TOML, and laying it over the drawing.

mod land;
mod places;

use super::DrawnWorld;
use super::drawing::Drawing;
use super::schema::{Settings, Text};
use crate::Problem;
use crate::text::{Lines, parse_toml, same_name};
use crate::world::Name;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use toml::Spanned;

/// Terrains and regions are numbered in a byte, of which one value marks an area.
const MAX_KINDS: usize = 255;

/// Turns settings into a world, and their spans into lines of the whole file.
struct Source<'a> {
    drawing: &'a Drawing<'a>,
    toml: &'a str,
    first_line: u32,
    lines: Lines,
}

pub(super) fn read(drawing: &Drawing, toml: &str, first_line: u32) -> Result<DrawnWorld, Problem> {
    let settings = parse_toml(toml, first_line)?;
    let source = Source {
        drawing,
        toml,
        first_line,
        lines: Lines::new(toml, first_line),
    };
    source.world(&settings)
}

fn as_written<T>(tables: &BTreeMap<Text, T>) -> Vec<(&Text, &T)> {
    let mut tables = Vec::from_iter(tables);
    tables.sort_by_key(|(name, _)| name.span().start);
    tables
}

/// The place of `wanted` among some names, which are each a `what`.
fn find<'n>(
    what: &str,
    wanted: &Name,
    names: impl Iterator<Item = &'n Name> + Clone,
) -> Result<usize, Problem> {
    let names = names.map(|name| name.text.as_str());
    let found = names.clone().position(|it| same_name(it, &wanted.text));
    found.ok_or_else(|| wanted.unknown(what, names))
}

impl Source<'_> {
    fn world(&self, settings: &Settings) -> Result<DrawnWorld, Problem> {
        if settings.terrain.len().max(settings.region.len()) > MAX_KINDS {
            let message = format!("a world may have {MAX_KINDS} terrains and as many regions");
            return Err(Problem::at_line(self.first_line, message));
        }
        let terrains = as_written(&settings.terrain).into_iter();
        let terrains = Result::<Vec<_>, _>::from_iter(terrains.map(|it| self.terrain(it.0, it.1)))?;
        let regions = settings.region.iter().map(|it| self.region(it, &terrains));
        let regions = Result::<Vec<_>, _>::from_iter(regions)?;
        let (squares, areas) = self.squares_and_areas(settings, &terrains)?;
        let maps = as_written(&settings.map).into_iter();
        let vehicle = settings.vehicle.as_ref().map(|it| self.vehicle(it));
        Ok(DrawnWorld {
            width: self.drawing.width,
            height: self.drawing.height(),
            squares,
            paint: self.paint(settings, &regions)?,
            start: self.start(settings, &areas)?,
            maps: maps
                .map(|it| self.map(it.0, it.1))
                .collect::<Result<_, _>>()?,
            hours_per_square: self
                .within(&settings.hours_per_square, 0.01..=1000.0)?
                .unwrap_or(6.0),
            squares_per_check: self
                .within(&settings.squares_per_check, 0.1..=1000.0)?
                .unwrap_or(1.0),
            sight: self.within(&settings.sight, 1..=20)?.unwrap_or(1),
            money: settings.money.as_ref().map(|it| self.name(it)),
            vehicle: vehicle.transpose()?,
            terrains,
            regions,
            areas,
        })
    }

    fn line<T>(&self, value: &Spanned<T>) -> u32 {
        self.lines.line_at(value.span().start)
    }

    fn problem<T>(&self, value: &Spanned<T>, message: impl Into<String>) -> Problem {
        Problem::at_line(self.line(value), message)
    }

    fn name(&self, text: &Text) -> Name {
        Name::new(text.get_ref(), self.line(text))
    }

    fn within<T: Copy + PartialOrd + Display>(
        &self,
        value: &Option<Spanned<T>>,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Problem> {
        let (least, most) = (range.start(), range.end());
        match value {
            Some(value) if !range.contains(value.get_ref()) => {
                let found = value.get_ref();
                Err(self.problem(value, format!("expected {least} to {most}, found {found}")))
            }
            _ => Ok(value.as_ref().map(|value| *value.get_ref())),
        }
    }

    fn square<T>(&self, [x, y]: [usize; 2], place: &Spanned<T>) -> Result<[usize; 2], Problem> {
        let (right, bottom) = (self.drawing.width - 1, self.drawing.height() - 1);
        if x > right || y > bottom {
            let message = format!("[{x}, {y}] is off the map, which ends at [{right}, {bottom}]");
            return Err(self.problem(place, message));
        }
        Ok([x, y])
    }
}
