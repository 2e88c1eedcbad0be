//! Maps as JSON: one object for each cell, and the rules beside them.

use super::Document;
use crate::cell::DEFAULT_WALL;
use crate::drawing::is_label;
use crate::{Direction, Face, Lock, Map, Name, Passage, Point, Rules, Step};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::io::{self, Write};
use toml_parser::lexer::TokenKind;
use wayworn_formats::Problem;

/// A name that is borrowed from the file where it can be.
#[derive(Clone, Serialize, Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Anything but `x` and `y` may be left out or null.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct JsonCell<'a> {
    x: u16,
    y: u16,
    backdrop: Option<Text<'a>>,
    zone: Option<Text<'a>>,
    event: Option<Text<'a>>,
    wall_north: Option<Text<'a>>,
    wall_east: Option<Text<'a>>,
    wall_south: Option<Text<'a>>,
    wall_west: Option<Text<'a>>,
    move_north: Option<Passage>,
    move_east: Option<Passage>,
    move_south: Option<Passage>,
    move_west: Option<Passage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<char>,
    #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
    locks: std::collections::BTreeMap<Direction, Lock>,
}

impl<'a> JsonCell<'a> {
    fn of(map: &'a Map, at: Point) -> Self {
        let cell = &map[at];
        let text = |name: Name| Some(Text(map[name].into()));
        let [wall_north, wall_east, wall_south, wall_west] = cell.faces.map(|face| text(face.art));
        let [move_north, move_east, move_south, move_west] =
            cell.faces.map(|face| Some(face.passage));
        let locks = Direction::ALL
            .into_iter()
            .filter_map(|facing| Some((facing, map.lock(at.facing(facing))?.clone())));
        Self {
            x: at.x as u16,
            y: at.y as u16,
            backdrop: text(cell.backdrop),
            zone: text(cell.zone),
            event: text(cell.event),
            wall_north,
            wall_east,
            wall_south,
            wall_west,
            move_north,
            move_east,
            move_south,
            move_west,
            mark: map.marks.get(&at).copied(),
            locks: locks.collect(),
        }
    }

    fn put(self, map: &mut Map, at: Point) -> Result<(), Problem> {
        let arts = [
            self.wall_north,
            self.wall_east,
            self.wall_south,
            self.wall_west,
        ];
        let passages = [
            self.move_north,
            self.move_east,
            self.move_south,
            self.move_west,
        ];
        for ((facing, art), passage) in Direction::ALL.into_iter().zip(arts).zip(passages) {
            let usual = if passage.is_some_and(|passage| passage != Passage::Open) {
                DEFAULT_WALL
            } else {
                "none"
            };
            let art = map.name(art.as_ref().map_or(usual, |art| &art.0))?;
            let passage = passage.unwrap_or(if art == Name::NONE {
                Passage::Open
            } else {
                Passage::Blocked
            });
            map[at.facing(facing)] = Face { art, passage };
        }
        let mut name = |text: Option<Text>| text.map_or(Ok(Name::NONE), |text| map.name(&text.0));
        let (backdrop, zone, event) = (name(self.backdrop)?, name(self.zone)?, name(self.event)?);
        (map[at].backdrop, map[at].zone, map[at].event) = (backdrop, zone, event);
        if zone != Name::NONE && !map.rules.zones.contains_key(&map[zone]) {
            map.rules.zones.insert(map[zone].into(), Default::default());
        }
        if event != Name::NONE && !map.rules.events.contains_key(&map[event]) {
            map.rules
                .events
                .insert(map[event].into(), vec![Step::default()]);
        }
        if let Some(mark) = self.mark.filter(|mark| !is_label(*mark)) {
            return Err(Problem::new(format!(
                "cell {at} has the mark `{mark}`, which a drawing cannot hold"
            )));
        }
        map.marks.extend(self.mark.map(|mark| (at, mark)));
        self.locks
            .into_iter()
            .for_each(|(facing, lock)| map.set_lock(at.facing(facing), lock));
        Ok(())
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
struct JsonMap<'a> {
    width: Option<i32>,
    height: Option<i32>,
    #[serde(flatten)]
    rules: Cow<'a, Rules>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    #[serde(skip_serializing)]
    cells: Vec<JsonCell<'a>>,
}

/// Reads a whole map, or a bare list of cells.
pub(super) fn read(text: &str) -> Result<Document, Problem> {
    let parsed = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text).map(|cells| JsonMap {
            cells,
            ..JsonMap::default()
        }),
        false => serde_json::from_str(text),
    };
    let json = parsed.map_err(|error| {
        let message = error.to_string();
        let message = message
            .rsplit_once(" at line ")
            .map_or(message.as_str(), |(message, _)| message);
        Problem {
            column: Some(error.column().max(1) as u32),
            ..Problem::at_line(error.line() as u32, message)
        }
    })?;
    let extent = |along: fn(&JsonCell) -> u16| {
        json.cells
            .iter()
            .map(|cell| i32::from(along(cell)) + 1)
            .max()
            .unwrap_or(0)
    };
    let (width, height) = (
        json.width.unwrap_or_else(|| extent(|cell| cell.x)),
        json.height.unwrap_or_else(|| extent(|cell| cell.y)),
    );
    let mut map = Map::new(width, height)?;
    map.rules = json.rules.into_owned();
    let mut given = vec![false; (width * height) as usize];
    for cell in json.cells {
        let at = Point::new(cell.x.into(), cell.y.into());
        if !map.contains(at) {
            return Err(Problem::new(format!(
                "cell {at} is outside this {width}x{height} map"
            )));
        } else if std::mem::replace(&mut given[map.offset(at)], true) {
            return Err(Problem::new(format!("cell {at} is given twice")));
        }
        cell.put(&mut map, at)?;
    }
    let lines = json.comments.iter().flat_map(|comment| comment.lines());
    Document::with_comments(
        &map,
        lines
            .map(|line| {
                if line.starts_with('#') {
                    line.into()
                } else {
                    format!("# {line}")
                }
            })
            .collect(),
    )
}

impl Document {
    /// Writes the map as one JSON object, with a line for each cell.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let map = &self.map;
        let (width, height) = (Some(map.width()), Some(map.height()));
        let head = JsonMap {
            width,
            height,
            rules: Cow::Borrowed(&map.rules),
            comments: self.comments(),
            cells: Vec::new(),
        };
        // The cells follow one by one, so that a large map is never held twice.
        let head = serde_json::to_string(&head)?;
        write!(
            out,
            "{},\"cells\":[",
            head.strip_suffix('}').unwrap_or(&head)
        )?;
        for at in map.points() {
            out.write_all(if at == Point::default() {
                b"\n"
            } else {
                b",\n"
            })?;
            serde_json::to_writer(&mut out, &JsonCell::of(map, at))?;
        }
        out.write_all(b"\n]}\n")
    }

    fn comments(&self) -> Vec<String> {
        let source = &self.source;
        let mut comments: Vec<_> = source.comments.all().cloned().collect();
        for sheet in &source.sheets {
            comments.extend(
                sheet
                    .heading
                    .iter()
                    .filter_map(|line| Some(line[line.find('#')?..].to_owned())),
            );
            comments.extend(sheet.comments.all().cloned());
        }
        comments.extend(
            source
                .closing
                .iter()
                .filter(|line| !line.is_empty())
                .cloned(),
        );
        let tokens = toml_parser::Source::new(&source.toml)
            .lex()
            .filter(|token| token.kind() == TokenKind::Comment);
        comments.extend(tokens.map(|token| {
            source.toml[token.span().start()..token.span().end()]
                .trim_end()
                .to_owned()
        }));
        comments
    }
}
