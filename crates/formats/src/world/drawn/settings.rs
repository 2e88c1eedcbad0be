//! Checking a world's TOML, and laying it over the drawing.

use super::drawing::{Drawing, Legend};
use super::schema::*;
use super::{DrawnArea, DrawnMap, DrawnWorld, Extent, Region, Start, Terrain, Upgrade, Vehicle};
use crate::Problem;
use crate::hex::{Direction, Elevation, Hex};
use crate::text::{Lines, parse_toml, same_name};
use crate::world::{Entrance, NAMED_RATES, Name, StartPoint};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use toml::Spanned;

/// Terrains and regions are numbered in a byte, of which one value marks an area.
const MAX_KINDS: usize = 255;
const MARKER: u8 = 255;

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

    fn hex(&self, number: &Spanned<i32>) -> Result<Hex, Problem> {
        let hex = Hex::new(*number.get_ref());
        hex.ok_or_else(|| self.problem(number, "there is no such hex"))
    }

    fn rates(&self, rate: &Option<Spanned<Rate>>) -> Result<Option<[i32; 3]>, Problem> {
        let Some(rate) = rate else { return Ok(None) };
        let percent = |percent: &Percent| match percent {
            Percent::Number(number @ 0..=100) => Ok(*number),
            Percent::Number(_) => Err(self.problem(rate, "a rate is 0 to 100")),
            Percent::Named(name) => {
                let named = NAMED_RATES
                    .iter()
                    .find(|it| it.0.eq_ignore_ascii_case(name));
                let name = Name::new(name, self.line(rate));
                let unknown = || name.unknown("rate", NAMED_RATES.map(|it| it.0));
                named.map(|it| it.1).ok_or_else(unknown)
            }
        };
        Ok(Some(match rate.get_ref() {
            Rate::Always(always) => [percent(always)?; 3],
            Rate::ByTime {
                morning,
                afternoon,
                night,
            } => [percent(morning)?, percent(afternoon)?, percent(night)?],
        }))
    }

    fn terrain(&self, name: &Text, terrain: &TerrainSettings) -> Result<Terrain, Problem> {
        let speed = self.within(&terrain.speed, 0.01..=10.0)?.unwrap_or(1.0);
        let rates = self.rates(&terrain.rate)?;
        if terrain.table.is_some() && rates.is_none() {
            let message = "a terrain with a `table` needs a `rate`, such as `rate = 10`";
            return Err(self.problem(name, message));
        }
        Ok(Terrain {
            name: self.name(name),
            symbol: Some(*terrain.symbol.get_ref()),
            art: terrain.art.clone(),
            speed: if terrain.impassable {
                0
            } else {
                (speed * 100.0).round() as i32
            },
            rates: rates.unwrap_or_default(),
            table: terrain.table.as_ref().map(|it| self.name(it)),
            maps: terrain.maps.iter().map(|it| self.name(it)).collect(),
            detection: terrain.detection.into(),
        })
    }

    fn terrain_named(&self, name: &Text, terrains: &[Terrain]) -> Result<usize, Problem> {
        find(
            "terrain",
            &self.name(name),
            terrains.iter().map(|it| &it.name),
        )
    }

    fn region(
        &self,
        whole: &Spanned<RegionSettings>,
        terrains: &[Terrain],
    ) -> Result<Region, Problem> {
        let region = whole.get_ref();
        let extent = match (region.symbol, &region.from, &region.to, region.beyond) {
            (Some(symbol), None, None, None) => Extent::Painted(symbol),
            (None, None, None, Some(squares)) => Extent::Beyond(squares),
            (None, Some(from), Some(to), None) => {
                let (from, to) = (
                    self.square(*from.get_ref(), from)?,
                    self.square(*to.get_ref(), to)?,
                );
                let corner = |pick: fn(usize, usize) -> usize| [0, 1].map(|i| pick(from[i], to[i]));
                Extent::Rectangle(corner(usize::min), corner(usize::max))
            }
            _ => {
                let message = "a region has one of: `symbol`, `beyond`, or `from` with `to`";
                return Err(self.problem(whole, message));
            }
        };
        let mut tables = vec![region.table.as_ref().map(|it| self.name(it)); terrains.len()];
        for (terrain, table) in &region.tables {
            tables[self.terrain_named(terrain, terrains)?] = Some(self.name(table));
        }
        Ok(Region {
            extent,
            tables,
            rates: self.rates(&region.rate)?,
            detection: region.detection.map(i32::from),
        })
    }

    fn check_symbols(&self, settings: &Settings) -> Result<(), Problem> {
        let terrains = settings.terrain.values().map(|it| &it.symbol);
        let markers = settings.area.values().filter_map(|it| it.marker.as_ref());
        let mut symbols = Vec::from_iter(terrains.chain(markers));
        symbols.sort_by_key(|symbol| symbol.span().start);
        let mut seen = BTreeMap::new();
        for symbol in symbols {
            let character = *symbol.get_ref();
            if character.is_whitespace() {
                return Err(self.problem(symbol, "a blank cannot be a symbol, as editors trim it"));
            }
            if let Some(line) = seen.insert(character, self.line(symbol)) {
                return Err(self.problem(symbol, format!("`{character}` is taken on line {line}")));
            }
        }
        Ok(())
    }

    fn squares_and_areas(
        &self,
        settings: &Settings,
        terrains: &[Terrain],
    ) -> Result<(Vec<u8>, Vec<DrawnArea>), Problem> {
        self.check_symbols(settings)?;
        let legend = Legend::new(terrains.iter().filter_map(|it| it.symbol).zip(0..=u8::MAX));
        let markers = settings.area.values().filter_map(|it| it.marker.as_ref());
        let mut markers = BTreeMap::from_iter(markers.map(|marker| (*marker.get_ref(), None)));
        let mut squares = self.drawing.read(&legend, |symbol, square| {
            match markers.get_mut(&symbol).map(|place| place.replace(square)) {
                Some(None) => Ok(MARKER),
                Some(Some([x, y])) => Err(format!("the marker `{symbol}` is also at [{x}, {y}]")),
                None => Err(format!(
                    "{symbol:?} is no terrain's `symbol` and no area's `marker`"
                )),
            }
        })?;
        let mut areas = Vec::new();
        for (name, area) in as_written(&settings.area) {
            let square = match (&area.marker, &area.at) {
                (Some(marker), None) => markers[marker.get_ref()]
                    .ok_or_else(|| self.problem(marker, "the drawing lacks this marker"))?,
                (None, Some(at)) => self.square(*at.get_ref(), at)?,
                _ => {
                    return Err(
                        self.problem(name, "an area has either a `marker` or `at = [x, y]`")
                    );
                }
            };
            let index = square[1] * self.drawing.width + square[0];
            if let Some(terrain) = &area.terrain {
                squares[index] = self.terrain_named(terrain, terrains)? as u8;
            } else if squares[index] == MARKER {
                let message = "no passable terrain lies beside this area; give it a `terrain`";
                let beside = self.terrain_beside(square, &squares, terrains);
                squares[index] = beside.ok_or_else(|| self.problem(name, message))?;
            }
            areas.push(self.area(name, area, square)?);
        }
        Ok((squares, areas))
    }

    /// The commonest passable terrain around a marker, which hides its own.
    fn terrain_beside(
        &self,
        [x, y]: [usize; 2],
        squares: &[u8],
        terrains: &[Terrain],
    ) -> Option<u8> {
        let width = self.drawing.width;
        let rows = squares.chunks(width).take(y + 2).skip(y.saturating_sub(1));
        let around = rows.flat_map(|row| &row[x.saturating_sub(1)..width.min(x + 2)]);
        let is_passable = |it: &&u8| {
            terrains
                .get(usize::from(**it))
                .is_some_and(|it| it.speed > 0)
        };
        let around = around.filter(is_passable).copied();
        let count = |terrain: &u8| around.clone().filter(|other| other == terrain).count();
        around.clone().max_by_key(count)
    }

    fn area(
        &self,
        name: &Text,
        area: &AreaSettings,
        square: [usize; 2],
    ) -> Result<DrawnArea, Problem> {
        if area.known && area.hidden {
            return Err(self.problem(name, "an area cannot be both `known` and `hidden`"));
        }
        let main = area.map.iter().map(|map| {
            Ok(Entrance {
                map: self.name(map),
                open: true,
                ..Entrance::default()
            })
        });
        let others = area.entrances.iter().map(|it| self.entrance(it));
        Ok(DrawnArea {
            name: self.name(name),
            square,
            size: area.size,
            kind: area.kind.clone(),
            art: area.art.clone(),
            known: area.known,
            hidden: area.hidden,
            entrances: main.chain(others).collect::<Result<_, _>>()?,
        })
    }

    fn entrance(&self, entrance: &EntranceSettings) -> Result<Entrance, Problem> {
        Ok(Entrance {
            map: self.name(&entrance.map),
            label: entrance.name.clone(),
            open: entrance.open.unwrap_or(true),
            spot: None,
            entry: entrance.entry.clone(),
            elevation: self
                .within(&entrance.elevation, 0..=2)?
                .and_then(Elevation::new),
            hex: entrance.hex.as_ref().map(|it| self.hex(it)).transpose()?,
            facing: self
                .within(&entrance.facing, 0..=5)?
                .and_then(Direction::new),
        })
    }

    fn map(&self, name: &Text, map: &MapSettings) -> Result<DrawnMap, Problem> {
        let point = |number| {
            self.hex(number).map(|hex| StartPoint {
                elevation: Elevation::GROUND,
                hex,
            })
        };
        Ok(DrawnMap {
            name: self.name(name),
            saved: map.saved,
            can_rest_here: map.can_rest_here.unwrap_or(true),
            start_points: map
                .start_points
                .iter()
                .map(point)
                .collect::<Result<_, _>>()?,
        })
    }

    fn start(&self, settings: &Settings, areas: &[DrawnArea]) -> Result<Start, Problem> {
        let Some(start) = &settings.start else {
            let message = "say where the party begins, with `start = [x, y]` or an area";
            let first = areas
                .first()
                .ok_or(Problem::at_line(self.first_line, message))?;
            let (square, line) = (first.square, first.name.line);
            return Ok(Start { square, line });
        };
        let line = self.line(start);
        let square = match start.get_ref() {
            Place::Square(square) => self.square(*square, start)?,
            Place::Area(name) => {
                let names = areas.iter().map(|area| &area.name);
                areas[find("area", &Name::new(name, line), names)?].square
            }
        };
        Ok(Start { square, line })
    }

    fn paint(&self, settings: &Settings, regions: &[Region]) -> Result<Vec<u8>, Problem> {
        let mut symbols = BTreeMap::new();
        for ((region, written), number) in regions.iter().zip(&settings.region).zip(1..=u8::MAX) {
            let Extent::Painted(symbol) = region.extent else {
                continue;
            };
            if symbols.insert(symbol, number).is_some() {
                return Err(self.problem(written, format!("another region is painted `{symbol}`")));
            }
            if settings.paint.is_none() {
                return Err(
                    self.problem(written, "a region's `symbol` needs `regions` under [paint]")
                );
            }
        }
        let Some(Paint { regions: text }) = &settings.paint else {
            return Ok(Vec::new());
        };
        // TOML drops the line break that follows the opening quotes.
        let opening = self.toml[text.span()].lines().next().unwrap_or_default();
        let first_line = self.line(text) + u32::from(opening.len() == 3);
        let paint = Drawing::new(
            text.get_ref().lines().map(str::trim_end).collect(),
            first_line,
        )?;
        let (width, height) = (self.drawing.width, self.drawing.height());
        if (paint.width, paint.height()) != (width, height) {
            return Err(self.problem(
                text,
                format!("this must be {width} by {height}, like the map"),
            ));
        }
        // What belongs to no region may be dots, or a copy of the map to paint over.
        let terrains = settings.terrain.values().map(|it| &it.symbol);
        let markers = settings.area.values().filter_map(|it| it.marker.as_ref());
        let unpainted = terrains.chain(markers).map(|it| *it.get_ref()).chain(['.']);
        let legend = Legend::new(unpainted.map(|symbol| (symbol, 0)).chain(symbols));
        paint.read(&legend, |symbol, _| {
            Err(format!("{symbol:?} is no region's `symbol`"))
        })
    }

    fn vehicle(&self, vehicle: &VehicleSettings) -> Result<Vehicle, Problem> {
        let upgrade = |upgrade: &UpgradeSettings| {
            Ok(Upgrade {
                global: self.name(&upgrade.global),
                extra_speed: self.within(&upgrade.extra_speed, 0..=20)?.unwrap_or(0),
                fuel_percent: self.within(&upgrade.fuel_percent, 0..=100)?.unwrap_or(100),
            })
        };
        Ok(Vehicle {
            name: vehicle.name.clone().unwrap_or_else(|| "car".to_owned()),
            art: vehicle.art.clone(),
            speed: self.within(&vehicle.speed, 1..=20)?.unwrap_or(4),
            range: self.within(&vehicle.range, 1..=100_000)?,
            parked: vehicle.parked.as_ref().map(|it| self.name(it)),
            upgrades: vehicle
                .upgrades
                .iter()
                .map(upgrade)
                .collect::<Result<_, Problem>>()?,
        })
    }
}
