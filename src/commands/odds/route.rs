//! The encounters to expect along a route.

use super::{Scene, columns};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use std::io::Write;
use wayworn_engine::Game;
use wayworn_engine::time::Ticks;
use wayworn_engine::world::{Expected, Point, SQUARE_SIDE, Square, TableId};

#[derive(Serialize)]
pub struct Report<'a> {
    arrives: bool,
    /// The square in which the trip ends.
    end: Square,
    squares: f64,
    hours: f64,
    checks: u32,
    expected: f64,
    exact: bool,
    entries: Vec<Row<'a>>,
    #[serde(skip)]
    pub tables: Vec<TableId>,
}

#[derive(Serialize)]
struct Row<'a> {
    table: &'a str,
    index: u32,
    key: &'a str,
    expected: f64,
    groups: &'a str,
    description: Option<String>,
}

/// An area's name, or a square as `x,y`.
fn stop(game: &Game, written: &str) -> Result<Point> {
    let atlas = game.atlas();
    let numbers = written
        .split_once(',')
        .map(|(x, y)| (x.trim().parse(), y.trim().parse()));
    let Some((Ok(x), Ok(y))) = numbers else {
        return Ok(atlas[game.area_named(written).map_err(anyhow::Error::msg)?].centre);
    };
    let (point, right, bottom) = (
        Square::new(x, y).centre(),
        atlas.width() - 1,
        atlas.height() - 1,
    );
    if !atlas.contains(point) {
        bail!("the square {x},{y} is off the world map, which ends at {right},{bottom}");
    }
    Ok(point)
}

impl<'a> Report<'a> {
    pub fn new(scene: &Scene<'a>, stops: &[String], by_vehicle: bool) -> Result<Self> {
        let (atlas, mut journey) = (scene.atlas, scene.journey.clone());
        if atlas.width() == 0 {
            bail!("this project has no world map to travel");
        }
        let points = Result::<Vec<_>>::from_iter(stops.iter().map(|it| stop(scene.game, it)))?;
        if points.len() > 1 {
            journey.set_position(atlas, points[0]);
        }
        if by_vehicle {
            journey.board(atlas);
        }
        let cannot = || format!("cannot travel to {}", stops.join(", then "));
        journey
            .travel_through(atlas, &points)
            .with_context(cannot)?;
        let mut forecast = journey.forecast(atlas, &scene.party)?;
        let mut tables = Vec::from_iter(forecast.entries.iter().map(|it| it.table));
        tables.dedup();
        forecast.entries.sort_by(|a, b| b.times.total_cmp(&a.times));
        let row = |met: &Expected| {
            let table = &atlas[met.table];
            let entry = &table.entries[met.entry];
            Row {
                table: &table.name,
                index: entry.index,
                key: &entry.key,
                expected: met.times,
                groups: &entry.summary,
                description: scene.describe(entry),
            }
        };
        Ok(Self {
            arrives: forecast.arrives,
            end: forecast.end.square(),
            squares: f64::from(forecast.distance) / f64::from(SQUARE_SIDE),
            hours: forecast.elapsed.0 as f64 / Ticks::HOUR.0 as f64,
            checks: forecast.checks,
            expected: forecast.entries.iter().fold(0.0, |sum, it| sum + it.times),
            exact: forecast.is_exact,
            entries: forecast.entries.iter().map(row).collect(),
            tables,
        })
    }

    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        let Self {
            squares,
            hours,
            checks,
            expected,
            end,
            ..
        } = self;
        let about = if self.exact { "" } else { "about " };
        writeln!(
            out,
            "{squares:.1} squares in {hours:.1} hours; {checks} checks; {about}{expected:.2} encounters expected"
        )?;
        if !self.arrives {
            writeln!(
                out,
                "The trip ends early, in square {},{}: the way is blocked or the fuel runs out.",
                end.x, end.y
            )?;
        }
        if self.entries.is_empty() {
            return Ok(());
        }
        let cells = |row: &Row| {
            let what = super::what(row.description.as_deref(), row.groups);
            [
                format!("{:.3}", row.expected),
                row.table.to_owned(),
                row.key.to_owned(),
                what,
            ]
        };
        let mut rows = vec![["expected", "table", "entry", "what"].map(str::to_owned)];
        rows.extend(self.entries.iter().map(cells));
        columns::write(out, &rows, 0..1)?;
        Ok(())
    }
}
