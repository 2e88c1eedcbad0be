//! A plan as a page, with its title, numbers and legend.

use super::pen::{Pen, Stroke, arrow, badge};
use super::plan::{Plan, RULING, tint};
use crate::canvas::palette::{self, INK, PAPER};
use crate::canvas::{Canvas, Color, Rect, text_width};
use std::collections::{BTreeMap, BTreeSet};
use wayworn_grid::{Direction, Name, Scene};

const MARGIN: i32 = 40;
const TITLE_HEIGHT: i32 = 34;
const TEXT: u32 = 15;
const LEGEND_WIDTH: i32 = 310;
const LEGEND_LINE: i32 = 24;
/// Past this many lines, a legend only says how many more there are.
const LEGEND_LIMIT: usize = 120;

/// A line of the legend, by what is drawn beside its words.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Sample {
    Edge(Stroke),
    /// Its place among the map's zones.
    Zone(usize),
    Badge(char, Color),
}

/// A whole sheet: the title, what is known of the map with its numbers, and a legend.
pub fn plan(scene: Scene) -> Canvas {
    let corners @ (low, high) = scene.bounds();
    let (columns, rows) = (high.x - low.x + 1, high.y - low.y + 1);
    let scale = (1400 / columns.max(rows)).clamp(3, 44);
    let title = scene.map.rules.title.as_deref();
    let plan = Plan {
        scene,
        corners,
        origin: (MARGIN, MARGIN + title.map_or(0, |_| TITLE_HEIGHT)),
        scale,
    };
    let legend = plan.legend();
    let per_column = (rows * scale / LEGEND_LINE).max(legend.len().min(24) as i32);
    let legend_x = 2 * MARGIN + columns * scale - 10;
    let width =
        legend_x + LEGEND_WIDTH * (legend.len().div_ceil(per_column.max(1) as usize) as i32).max(1);
    let height = plan.origin.1 + (rows * scale).max(per_column * LEGEND_LINE) + MARGIN;
    let mut canvas = Canvas::new(width as u32, height as u32, PAPER);
    canvas.text(MARGIN, 16, title.unwrap_or_default(), 28, INK);
    plan.draw(&mut canvas);
    plan.numbers(&mut canvas);
    for (index, (sample, words)) in (0..).zip(&legend) {
        let (x, y) = (
            legend_x + index / per_column * LEGEND_WIDTH,
            plan.origin.1 + index % per_column * LEGEND_LINE,
        );
        draw_sample(&mut canvas, Rect::new(x, y, 30, 20), sample);
        canvas.text(
            x + 40,
            y + 2,
            &shortened(words, LEGEND_WIDTH - 52),
            TEXT,
            INK,
        );
    }
    canvas
}

fn shortened(words: &str, width: i32) -> String {
    let mut text: String = words.chars().take(80).collect();
    while text_width(&text, TEXT) > width {
        text = text
            .chars()
            .take(text.chars().count() - 2)
            .chain(['…'])
            .collect();
    }
    text
}

fn draw_sample(canvas: &mut Canvas, area: Rect, sample: &Sample) {
    match *sample {
        Sample::Edge(stroke) => Pen {
            x: area.x,
            y: area.y + area.height / 2,
            length: area.width,
            outward: Direction::North,
        }
        .stroke(canvas, stroke),
        Sample::Zone(zone) => {
            canvas.fill(area.inset(2), tint(zone));
            canvas.outline(area.inset(2), 1, RULING);
        }
        Sample::Badge(symbol, color) => {
            badge(canvas, Rect::new(area.x + 5, area.y, 20, 20), symbol, color)
        }
    }
}

impl Plan<'_> {
    fn numbers(&self, canvas: &mut Canvas) {
        let (low, high) = self.corners;
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|every| every * self.scale >= 24)
            .unwrap_or(20);
        let mut label = |area, number: i32| {
            if number % every == 0 {
                canvas.text_centered(area, &number.to_string(), 12, palette::STONE[2]);
            }
        };
        let ((left, top), scale) = (self.origin, self.scale);
        (low.x..=high.x).for_each(|x| {
            label(
                Rect::new(left + (x - low.x) * scale, top - 22, scale, 16),
                x,
            )
        });
        (low.y..=high.y).for_each(|y| {
            label(
                Rect::new(left - 32, top + (y - low.y) * scale, 28, scale),
                y,
            )
        });
    }

    fn legend(&self) -> Vec<(Sample, String)> {
        let map = self.scene.map;
        let strokes: BTreeSet<_> = self
            .cells()
            .flat_map(|at| self.sides(at))
            .filter_map(|side| Some(self.stroke(side)?.0))
            .collect();
        let mut lines: Vec<_> = strokes
            .into_iter()
            .map(|stroke| (Sample::Edge(stroke), stroke_name(stroke).into()))
            .collect();
        let zones: BTreeMap<_, _> = self
            .cells()
            .map(|at| (map[at].zone, at))
            .filter(|(zone, _)| *zone != Name::NONE)
            .collect();
        let numbers = self.zone_numbers();
        for (zone, at) in zones {
            let mut words = map[zone].to_owned();
            if let Some(rules) = map.zone(at).filter(|_| self.scene.walk.is_none()) {
                words.extend(
                    rules
                        .encounters
                        .iter()
                        .map(|table| format!(", {} {}%", table.text, rules.rate)),
                );
                words += &format!(", rest {}", rules.rest.name());
            }
            lines.extend(numbers[zone.index()].map(|number| (Sample::Zone(number), words)));
        }
        for entry in map
            .rules
            .entries
            .iter()
            .filter(|_| self.scene.walk.is_none())
        {
            lines.push((
                Sample::Badge(arrow(entry.pose.facing), palette::FOREST[3]),
                format!("entry {} at {}", entry.name, entry.pose.at),
            ));
        }
        let badges = self.badges().filter(|(.., words)| !words.is_empty());
        lines.extend(
            badges
                .map(|(_, symbol, color, words)| (Sample::Badge(symbol, color), words))
                .collect::<BTreeSet<_>>(),
        );
        if let Some(more) = lines
            .len()
            .checked_sub(LEGEND_LIMIT)
            .filter(|more| *more > 0)
        {
            lines.truncate(LEGEND_LIMIT - 1);
            lines.push((Sample::Badge('…', INK), format!("and {} more", more + 1)));
        }
        lines
    }
}

fn stroke_name(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::OneWay => "one-way door",
        Stroke::Plain(look) => look.name(),
    }
}
