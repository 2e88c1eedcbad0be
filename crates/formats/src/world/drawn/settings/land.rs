//! Terrains, and the regions that lie over them.

use super::{Source, find};
use crate::Problem;
use crate::world::drawn::drawing::{Drawing, Legend};
use crate::world::drawn::schema::*;
use crate::world::{Extent, NAMED_RATES, Name, Region, Terrain};
use std::collections::BTreeMap;
use toml::Spanned;

impl Source<'_> {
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

    pub(super) fn terrain(
        &self,
        name: &Text,
        terrain: &TerrainSettings,
    ) -> Result<Terrain, Problem> {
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

    pub(super) fn terrain_named(
        &self,
        name: &Text,
        terrains: &[Terrain],
    ) -> Result<usize, Problem> {
        find(
            "terrain",
            &self.name(name),
            terrains.iter().map(|it| &it.name),
        )
    }

    pub(super) fn region(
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

    pub(super) fn paint(
        &self,
        settings: &Settings,
        regions: &[Region],
    ) -> Result<Vec<u8>, Problem> {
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
}
