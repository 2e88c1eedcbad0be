//! Areas with their markers and entrances, maps, the start and the vehicle.

use super::{Source, as_written, find};
use crate::Problem;
use crate::hex::{Direction, Elevation, Hex};
use crate::world::drawn::drawing::Legend;
use crate::world::drawn::schema::*;
use crate::world::{
    DrawnArea, DrawnMap, Entrance, Name, Start, StartPoint, Terrain, Upgrade, Vehicle,
};
use std::collections::BTreeMap;
use toml::Spanned;

/// Stands for the terrain under an area's marker until that is known.
const MARKER: u8 = u8::MAX;

impl Source<'_> {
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

    pub(super) fn squares_and_areas(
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

    fn hex(&self, number: &Spanned<i32>) -> Result<Hex, Problem> {
        let hex = Hex::new(*number.get_ref());
        hex.ok_or_else(|| self.problem(number, "there is no such hex"))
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

    pub(super) fn map(&self, name: &Text, map: &MapSettings) -> Result<DrawnMap, Problem> {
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

    pub(super) fn start(&self, settings: &Settings, areas: &[DrawnArea]) -> Result<Start, Problem> {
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

    pub(super) fn vehicle(&self, vehicle: &VehicleSettings) -> Result<Vehicle, Problem> {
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
