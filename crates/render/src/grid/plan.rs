//! A map from above, in ink on graph paper.

use super::pen::{Pen, Stroke, arrow, badge};
use crate::canvas::palette;
use crate::canvas::{Canvas, Color, Rect};
use std::collections::BTreeMap;
use wayworn_grid::{Action, Direction, Look, Name, Passage, Point, Pose, Prop, Scene};

pub(super) const RULING: Color = palette::SKY[2].with_alpha(110);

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
pub(super) struct Plan<'a> {
    pub scene: Scene<'a>,
    /// The first and last cell drawn.
    pub corners: (Point, Point),
    /// The pixel at the top left of the first cell.
    pub origin: (i32, i32),
    /// Pixels along a cell's side.
    pub scale: i32,
}

pub(super) fn tint(zone: usize) -> Color {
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

    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let (low, high) = self.corners;
        (low.y..=high.y)
            .flat_map(move |y| (low.x..=high.x).map(move |x| Point::new(x, y)))
            .filter(|&at| self.scene.is_seen(at))
    }

    /// For each of the map's names, its place among the zones.
    pub fn zone_numbers(&self) -> Vec<Option<usize>> {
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

    pub fn sides(&self, at: Point) -> impl Iterator<Item = Pose> + use<> {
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

    /// How to ink the edge at a side, unless it is bare or is inked from its other side.
    pub fn stroke(&self, side: Pose) -> Option<(Stroke, Pose)> {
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
    pub fn badges(&self) -> impl Iterator<Item = (Point, char, Color, String)> {
        let (scene, map) = (self.scene, self.scene.map);
        let party = scene.walk.map(|walk| {
            (
                walk.pose().at,
                arrow(walk.pose().facing),
                palette::BLOOD[2],
                "you".into(),
            )
        });
        let things = self.cells().filter_map(move |at| {
            let mark = map.marks.get(&at).copied();
            if scene.walk.is_some() {
                let prop = scene.prop(at)?;
                Some((at, prop_symbol(prop), palette::SEA[2], prop.name().into()))
            } else if map[at].event == Name::NONE {
                Some((at, mark?, palette::STONE[2], String::new()))
            } else {
                let (color, words) = summary(scene, at);
                Some((at, mark.unwrap_or('•'), color, words))
            }
        });
        things.chain(party)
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
