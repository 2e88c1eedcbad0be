//! A map from above, in ink on graph paper.

use super::pen::{Pen, Stroke, arrow, badge, ink};
use crate::canvas::palette::{self, INK, PAPER};
use crate::canvas::{Canvas, Color, Rect, text_width};
use std::collections::{BTreeMap, BTreeSet};
use wayworn_grid::{Action, Direction, Look, Name, Passage, Point, Pose, Prop, Scene};

const MARGIN: i32 = 40;
const TITLE_HEIGHT: i32 = 34;
const TEXT: u32 = 15;
const LEGEND_WIDTH: i32 = 310;
const LEGEND_LINE: i32 = 24;
/// Past this many lines, a legend only says how many more there are.
const LEGEND_LIMIT: usize = 120;
const RULING: Color = palette::SKY[2].with_alpha(110);

const ZONE_TINTS: [Color; 8] = [
    palette::SEA[4],
    palette::GOLD[3],
    palette::GRASS[3],
    palette::VIOLET[4],
    palette::BLOOD[4],
    palette::BRINE[4],
    palette::SAND[2],
    palette::SKY[1],
];

/// How a plan lies on a canvas. An automap in a window is one of these, drawn directly.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub scene: Scene<'a>,
    /// The first and last cell drawn.
    pub corners: (Point, Point),
    /// The pixel at the top left of the first cell.
    pub origin: (i32, i32),
    /// Pixels along a cell's side.
    pub scale: i32,
}

/// A line of the legend, by what is drawn beside its words.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Sample {
    Edge(Stroke),
    /// Its place among the map's zones.
    Zone(usize),
    Badge(char, [u8; 3]),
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

fn tint(zone: usize) -> Color {
    ZONE_TINTS[zone % ZONE_TINTS.len()].with_alpha(80)
}

impl Plan<'_> {
    /// Draws the cells, and nothing around them.
    pub fn draw(&self, canvas: &mut Canvas) {
        let map = self.scene.map;
        let zones = self.zone_numbers();
        for at in self.cells() {
            if self.is_rock(at) {
                canvas.fill(self.area(at), palette::STONE[3].with_alpha(150));
            } else if let Some(zone) = zones[map[at].zone.index()] {
                canvas.fill(self.area(at), tint(zone));
            }
        }
        self.rule(canvas);
        for side in self.cells().flat_map(|at| self.sides(at)) {
            let Some((stroke, side)) = self.stroke(side) else {
                continue;
            };
            let Rect { x, y, .. } = self.area(side.at);
            let (dx, dy) = side.facing.offset();
            Pen {
                x: x + dx.max(0) * self.scale,
                y: y + dy.max(0) * self.scale,
                length: self.scale,
                outward: side.facing,
            }
            .stroke(canvas, stroke);
        }
        for (at, symbol, color, _) in self.badges() {
            badge(canvas, self.area(at).inset(self.scale / 5), symbol, color);
        }
        for entry in map
            .rules
            .entries
            .iter()
            .filter(|_| self.scene.walk.is_none())
        {
            let ((dx, dy), area) = (entry.pose.facing.offset(), self.area(entry.pose.at));
            let tip = Rect {
                x: area.x + dx * self.scale * 3 / 8,
                y: area.y + dy * self.scale * 3 / 8,
                ..area
            };
            canvas.text_centered(
                tip,
                &arrow(entry.pose.facing).to_string(),
                self.scale as u32 / 3,
                palette::FOREST[3],
            );
        }
    }

    fn cells(&self) -> impl Iterator<Item = Point> {
        let (low, high) = self.corners;
        (low.y..=high.y)
            .flat_map(move |y| (low.x..=high.x).map(move |x| Point::new(x, y)))
            .filter(|&at| self.scene.is_seen(at))
    }

    /// For each of the map's names, its place among the zones.
    fn zone_numbers(&self) -> Vec<Option<usize>> {
        let map = self.scene.map;
        let numbers: BTreeMap<_, _> = map.rules.zones.keys().zip(0..).collect();
        map.names()
            .iter()
            .map(|name| numbers.get(name).copied())
            .collect()
    }

    /// A cell that is walled in and holds nothing, which only its author can know.
    fn is_rock(&self, at: Point) -> bool {
        let map = self.scene.map;
        self.scene.walk.is_none()
            && map.contains(at)
            && map[at].event == Name::NONE
            && map[at]
                .faces
                .iter()
                .all(|face| face.passage == Passage::Blocked)
    }

    fn sides(&self, at: Point) -> impl Iterator<Item = Pose> + use<> {
        Direction::ALL
            .into_iter()
            .map(move |facing| at.facing(facing))
    }

    fn area(&self, at: Point) -> Rect {
        let low = self.corners.0;
        Rect::new(
            self.origin.0 + (at.x - low.x) * self.scale,
            self.origin.1 + (at.y - low.y) * self.scale,
            self.scale,
            self.scale,
        )
    }

    fn rule(&self, canvas: &mut Canvas) {
        let (first, last) = (self.area(self.corners.0), self.area(self.corners.1));
        for x in (first.x..=last.right()).step_by(self.scale.max(1) as usize) {
            canvas.fill(Rect::new(x, first.y, 1, last.bottom() - first.y), RULING);
        }
        for y in (first.y..=last.bottom()).step_by(self.scale.max(1) as usize) {
            canvas.fill(Rect::new(first.x, y, last.right() - first.x, 1), RULING);
        }
    }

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

    /// How to ink the edge at a side, unless it is bare or is inked from its other side.
    fn stroke(&self, side: Pose) -> Option<(Stroke, Pose)> {
        let (look, _) = self
            .scene
            .edge_look(side)
            .filter(|&(look, face)| look != Look::Nothing && face == side)?;
        let back = side.reverse();
        if self.is_rock(side.at) && self.is_rock(back.at) {
            return None;
        }
        let is_one_way = self.scene.is_seen(back.at)
            && self.scene.look(back) == Look::Wall
            && look == Look::Door;
        Some((
            if is_one_way {
                Stroke::OneWay
            } else {
                Stroke::Plain(look)
            },
            side,
        ))
    }

    /// What is marked in cells: each event for an author, and for a party itself and what it has seen standing.
    fn badges(&self) -> impl Iterator<Item = (Point, char, [u8; 3], String)> {
        let (scene, map) = (self.scene, self.scene.map);
        let party = scene.walk.map(|walk| {
            (
                walk.pose().at,
                arrow(walk.pose().facing),
                ink(palette::BLOOD[2]),
                "you".into(),
            )
        });
        let things = self.cells().filter_map(move |at| {
            let mark = map.marks.get(&at).copied();
            if scene.walk.is_some() {
                let prop = scene.prop(at)?;
                Some((
                    at,
                    prop_symbol(prop),
                    ink(palette::SEA[2]),
                    prop.name().into(),
                ))
            } else if map[at].event == Name::NONE {
                Some((at, mark?, ink(palette::STONE[2]), String::new()))
            } else {
                let (color, words) = summary(scene, at);
                Some((at, mark.unwrap_or('•'), ink(color), words))
            }
        });
        things.chain(party)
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
                Sample::Badge(arrow(entry.pose.facing), ink(palette::FOREST[3])),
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
            lines.push((
                Sample::Badge('…', ink(INK)),
                format!("and {} more", more + 1),
            ));
        }
        lines
    }
}

/// The colour and words for the event in a cell: what it does, or else what it says.
fn summary(scene: Scene, at: Point) -> (Color, String) {
    let actions = || scene.map.event(at).iter().flat_map(|step| &step.actions);
    let deeds: Vec<_> = actions()
        .filter(|action| !matches!(action, Action::Text(_) | Action::Ask { .. }))
        .collect();
    let color = match deeds.first() {
        None => palette::STONE[1],
        Some(Action::Fight(_) | Action::Trap { .. }) => palette::BLOOD[2],
        Some(Action::Treasure(_) | Action::Shop(_)) => palette::GOLD[1],
        Some(Action::Travel { .. } | Action::Teleport { .. }) => palette::SEA[2],
        Some(_) => palette::VIOLET[2],
    };
    let words = match actions().next() {
        _ if !deeds.is_empty() => deeds
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("; "),
        Some(Action::Text(paragraphs)) => format!("“{}”", paragraphs.join(" ")),
        Some(Action::Ask { question, .. }) => format!("“{question}”"),
        _ => format!("event {}", &scene.map[scene.map[at].event]),
    };
    (color, words)
}

fn prop_symbol(prop: Prop) -> char {
    match prop {
        Prop::StairsUp => '↑',
        Prop::StairsDown => '↓',
        Prop::Chest | Prop::Stall => '$',
        Prop::Figure => '☺',
        Prop::Campfire => '♨',
        Prop::Wheel | Prop::Lever => '☸',
        Prop::Machine => '⚙',
        Prop::Bones => '☠',
        Prop::Sign => '!',
        Prop::Portal | Prop::Nothing => '✦',
    }
}

fn stroke_name(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::OneWay => "one-way door",
        Stroke::Plain(look) => look.name(),
    }
}
