//! From drawings and the settings under them to a map.

use super::fields::{Field, Table, Toml};
use super::layout::Kind;
use super::places::Places;
use super::{Notes, Source, events};
use crate::cell::DEFAULT_WALL;
use crate::drawing::{Spot, cell_at, cell_spot, edge_spot, is_label, passage_of};
use crate::{Direction, Entry, Face, Lock, Map, Name, Passage, Point, Pose, Rest, Zone};
use std::collections::{BTreeMap, BTreeSet};
use wayworn_formats::Problem;

const TOP_KEYS: &[&str] = &[
    "title", "wall", "backdrop", "script", "wrap", "entry", "edge", "zone", "paint", "event",
];
const EDGE_KEYS: &[&str] = &[
    "at",
    "one_side",
    "passage",
    "wall",
    "key",
    "difficulty",
    "pick",
    "bash",
];
const ZONE_KEYS: &[&str] = &[
    "area",
    "room",
    "wall",
    "backdrop",
    "encounters",
    "rate",
    "rest",
    "each_step",
];
const PAINT_KEYS: &[&str] = &["area", "room", "wall", "backdrop"];

/// The chance of an encounter at each step, in percent, in a zone that gives only a table.
const DEFAULT_RATE: u8 = 5;

/// `edge_lines` has the line in the file of each line of the drawing that shows the doors.
pub(super) fn build(
    source: &Source,
    toml_line: u32,
    edge_lines: &[u32],
) -> Result<(Map, Notes), Problem> {
    let toml = Toml::parse(&source.toml, toml_line)?;
    let top = toml.root().table(TOP_KEYS)?;
    let mut map = Map::new(source.walls.width, source.walls.height)?;
    let marks = source
        .sheet(Kind::Marks)
        .and_then(|sheet| sheet.labels.as_ref());
    map.marks.extend(
        marks
            .iter()
            .flat_map(|marks| marks.labels())
            .filter_map(|(spot, mark)| Some((cell_at(spot)?, mark))),
    );
    map.rules.title = top.read("title", Field::text)?.map(Into::into);
    map.rules.script = top.read("script", Field::name)?;
    map.rules.wrap = top.read("wrap", Field::flag)?.unwrap_or(false);

    let wall = map.name(top.read("wall", Field::text)?.unwrap_or(DEFAULT_WALL))?;
    let cell_walls = vec![wall; (map.width() * map.height()) as usize];
    let mut builder = Builder {
        source,
        places: Places::of(&map),
        map,
        cell_walls,
    };
    let mut notes = Notes::default();
    builder.edges(&top, edge_lines, &mut notes.ignored)?;
    builder.areas(&top, &mut notes.ignored)?;
    builder.entries(&top)?;
    events::read(&top, &builder.places, &mut builder.map, &mut notes)?;
    Ok((builder.finish(), notes))
}

struct Builder<'a> {
    source: &'a Source,
    places: Places,
    map: Map,
    /// For each cell, the art of those of its walls that are given none of their own.
    cell_walls: Vec<Name>,
}

/// The art that a zone or a `[[paint]]` gives its cells.
#[derive(Clone, Copy, Default)]
struct Style {
    wall: Option<Name>,
    backdrop: Option<Name>,
}

/// What an `[edge.NAME]` table changes.
struct EdgeRule {
    passage: Option<Passage>,
    art: Option<Name>,
    lock: Option<Lock>,
}

impl EdgeRule {
    fn read(table: &Table, map: &mut Map) -> Result<Self, Problem> {
        let lock = Lock {
            key: table.read("key", Field::name)?,
            difficulty: table
                .read("difficulty", |field| field.number(i32::MIN..=i32::MAX))?
                .unwrap_or(0),
            pick: table.read("pick", Field::flag)?.unwrap_or(true),
            bash: table.read("bash", Field::flag)?.unwrap_or(true),
        };
        let lock_field = ["key", "difficulty", "pick", "bash"]
            .iter()
            .find_map(|key| table.get(key));
        let passage = table.read("passage", |field| {
            field.choice(&Passage::ALL, Passage::name)
        })?;
        if let (Some(field), Some(passage)) = (lock_field, passage)
            && !matches!(passage, Passage::Locked | Passage::Secret)
        {
            return Err(field.key_problem("only a locked or secret passage has a lock"));
        }
        Ok(Self {
            passage,
            art: read_name(table, "wall", map)?,
            lock: lock_field.map(|_| lock),
        })
    }

    fn apply(&self, map: &mut Map, side: Pose) {
        let face = &mut map[side];
        face.art = self.art.unwrap_or(face.art);
        face.passage = match (self.passage, &self.lock) {
            (Some(passage), _) => passage,
            (None, Some(_)) if face.passage != Passage::Secret => Passage::Locked,
            _ => face.passage,
        };
        if let Some(lock) = &self.lock {
            map.set_lock(side, lock.clone());
        }
    }
}

fn read_name(table: &Table, key: &str, map: &mut Map) -> Result<Option<Name>, Problem> {
    table.read(key, |field| map.name(field.text()?))
}

impl Builder<'_> {
    /// Gives each face its passage, and the art that was asked for by name.
    fn edges(
        &mut self,
        top: &Table,
        edge_lines: &[u32],
        ignored: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let (mut drawn, mut placed) = (BTreeMap::new(), Vec::new());
        let letters = BTreeSet::from_iter(self.source.walls.labels().map(|(_, letter)| letter));
        for field in top.members("edge")? {
            let table = field.table(EDGE_KEYS)?;
            let rule = EdgeRule::read(&table, &mut self.map)?;
            let one_side = table.read("one_side", Field::flag)?.unwrap_or(false);
            match (table.get("at"), field.key.parse().ok().filter(|symbol| is_label(*symbol))) {
                (Some(at), _) => placed.push((rule, self.places.sides(at)?, one_side)),
                (None, Some(symbol)) if !one_side => {
                    if !letters.contains(&symbol) {
                        ignored.push(field.key_problem(format!("no edge of the drawing has the letter `{symbol}`")));
                    }
                    drawn.insert(symbol, rule);
                }
                _ => return Err(field.key_problem("say where this edge is with `at`, or name it by one letter that the drawing has on its edges")),
            }
        }
        self.draw(&drawn, edge_lines)?;
        for (rule, sides, one_side) in placed {
            for side in sides {
                rule.apply(&mut self.map, side);
                if !one_side && self.map.contains(side.reverse().at) {
                    rule.apply(&mut self.map, side.reverse());
                }
            }
        }
        Ok(())
    }

    fn draw(
        &mut self,
        rules: &BTreeMap<char, EdgeRule>,
        edge_lines: &[u32],
    ) -> Result<(), Problem> {
        let source = self.source;
        let painted = self.paints(Kind::Walls)?;
        for at in self.map.points() {
            for side in Direction::ALL.map(|facing| at.facing(facing)) {
                let spot @ (column, row) = edge_spot(side);
                let symbol = source.walls.get(spot);
                let rule = rules.get(&symbol);
                let Some(passage) =
                    passage_of(symbol, side.facing).or(rule.map(|_| Passage::Blocked))
                else {
                    let message = format!(
                        "`{symbol}` is on an edge, which takes D, L, S, I or an arrow across it; move a mark into a cell, or describe a new edge under [edge.{symbol}]"
                    );
                    let line = edge_lines[source.notation.line_of_row(row)];
                    return Err(Problem {
                        column: Some(column as u32 + 1),
                        ..Problem::at_line(line, message)
                    });
                };
                self.map[side] = Face {
                    passage,
                    art: painted(spot).unwrap_or(Name::UNSET),
                };
                if let Some(rule) = rule {
                    rule.apply(&mut self.map, side);
                }
            }
        }
        Ok(())
    }

    /// Gives each cell its zone, backdrop and default wall. The more particular setting wins.
    fn areas(&mut self, top: &Table, ignored: &mut Vec<Problem>) -> Result<(), Problem> {
        let mut styles = BTreeMap::<Name, Style>::new();
        for field in top.members("zone")? {
            let table = field.table(ZONE_KEYS)?;
            let zone = self.map.name(field.key)?;
            for at in self.cells(&table)? {
                self.map[at].zone = zone;
            }
            styles.insert(zone, self.style(&table)?);
            self.map
                .rules
                .zones
                .insert(field.key.into(), read_zone(&table)?);
        }
        for (_, name) in self
            .source
            .sheet(Kind::Zones)
            .iter()
            .flat_map(|sheet| &sheet.legend)
            .filter(|(_, name)| name != "none")
        {
            self.map.rules.zones.entry(name.clone()).or_default();
        }
        let backdrop = read_name(top, "backdrop", &mut self.map)?.unwrap_or_default();
        let (zones, backdrops) = (self.paints(Kind::Zones)?, self.paints(Kind::Backdrops)?);
        for at in self.map.points() {
            let zone = zones(cell_spot(at)).unwrap_or(self.map[at].zone);
            let mut style = styles.get(&zone).copied().unwrap_or_default();
            style.backdrop = backdrops(cell_spot(at))
                .or(style.backdrop)
                .or(Some(backdrop));
            self.map[at].zone = zone;
            self.paint(at, style);
        }
        for field in top
            .read("paint", |field| field.list(Ok))?
            .unwrap_or_default()
        {
            let table = field.table(PAINT_KEYS)?;
            if table.get("area").or(table.get("room")).is_none() {
                ignored.push(field.problem("say where this paint goes, with `area` or `room`"));
            }
            let style = self.style(&table)?;
            for at in self.cells(&table)? {
                self.paint(at, style);
            }
        }
        Ok(())
    }

    fn entries(&mut self, top: &Table) -> Result<(), Problem> {
        for field in top.members("entry")? {
            let table = if field.is_table() {
                field.table(&["at", "quiet"])?
            } else {
                Table::default()
            };
            let (at, facing) = self.places.spot(table.get("at").unwrap_or(field))?;
            let pose = self.map.pose(at, facing);
            let quiet = table.read("quiet", Field::flag)?.unwrap_or(false);
            self.map.rules.entries.push(Entry {
                name: field.key.into(),
                pose,
                quiet,
            });
        }
        Ok(())
    }

    fn finish(mut self) -> Map {
        for (at, wall) in self.map.points().zip(self.cell_walls) {
            for face in self.map[at]
                .faces
                .iter_mut()
                .filter(|face| face.art == Name::UNSET)
            {
                face.art = if face.passage == Passage::Open {
                    Name::NONE
                } else {
                    wall
                };
            }
        }
        self.map
    }

    fn cells(&self, table: &Table) -> Result<Vec<Point>, Problem> {
        let area = table.read("area", |field| self.places.cells(field))?;
        let rooms = table.read("room", |field| self.places.rooms(&self.map, field))?;
        Ok(area.into_iter().chain(rooms).flatten().collect())
    }

    fn style(&mut self, table: &Table) -> Result<Style, Problem> {
        Ok(Style {
            wall: read_name(table, "wall", &mut self.map)?,
            backdrop: read_name(table, "backdrop", &mut self.map)?,
        })
    }

    fn paint(&mut self, at: Point, Style { wall, backdrop }: Style) {
        if let Some(wall) = wall {
            self.cell_walls[self.map.offset(at)] = wall;
        }
        if let Some(backdrop) = backdrop {
            self.map[at].backdrop = backdrop;
        }
    }
}

impl<'a> Builder<'a> {
    /// What a sheet paints at each spot.
    fn paints(&mut self, kind: Kind) -> Result<impl Fn(Spot) -> Option<Name> + use<'a>, Problem> {
        let sheet = self.source.sheet(kind);
        let mut legend = BTreeMap::new();
        for (letter, name) in sheet.iter().flat_map(|sheet| &sheet.legend) {
            legend.insert(*letter, self.map.name(name)?);
        }
        let labels = sheet.and_then(|sheet| sheet.labels.as_ref());
        Ok(move |spot| legend.get(&labels?.get(spot)).copied())
    }
}

fn read_zone(table: &Table) -> Result<Zone, Problem> {
    let encounters = table.read("encounters", Field::name)?;
    Ok(Zone {
        rate: table
            .read("rate", |field| field.number(0..=100))?
            .unwrap_or(if encounters.is_some() {
                DEFAULT_RATE
            } else {
                0
            }),
        encounters,
        rest: table
            .read("rest", |field| field.choice(&Rest::ALL, Rest::name))?
            .unwrap_or_default(),
        each_step: table.read("each_step", Field::name)?,
    })
}
