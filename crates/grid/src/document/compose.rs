//! From a map to a file: a drawing, sheets, and exceptions for what those leave out.

use super::layout::{Comments, Kind};
use super::toml_text::{TomlText, quoted};
use super::{Sheet, Source};
use crate::cell::DEFAULT_WALL;
use crate::drawing::{BLANK, Plane, Spot, cell_spot, edge_spot, is_label, passage_of, symbol_of};
use crate::{Face, Lock, Map, Name, Notation, Passage, Point, Pose, Rest};
use std::collections::{BTreeMap, BTreeSet};
use toml_writer::ToTomlKey;

/// Characters that serve as marks and paints, most readable first.
pub(crate) fn letters() -> impl Iterator<Item = char> {
    ('a'..='z')
        .chain('1'..='9')
        .chain('A'..='Z')
        .chain('α'..='ω')
        .chain('б'..='я')
}

pub(super) fn source(map: &Map) -> Source {
    let blocking = map
        .sides()
        .map(|side| map[side])
        .filter(|face| face.passage != Passage::Open);
    let mut composer = Composer {
        map,
        wall: commonest(map, blocking.map(|face| face.art)),
        backdrop: commonest(map, map.points().map(|at| map[at].backdrop)).unwrap_or_default(),
        walls: Plane::new(map.width(), map.height()),
        sheets: vec![Sheet::new(Kind::Doors)],
        toml: TomlText::default(),
        marked: BTreeMap::new(),
    };
    composer.marks();
    composer.header();
    composer.edges();
    composer.areas();
    composer.events();
    let Composer {
        walls,
        sheets,
        toml,
        ..
    } = composer;
    Source {
        notation: Notation::Boxed,
        walls,
        comments: Comments::default(),
        sheets,
        closing: Vec::new(),
        toml: toml.0,
    }
}

fn commonest(map: &Map, names: impl Iterator<Item = Name>) -> Option<Name> {
    let mut counts = vec![None; map.names().len()];
    for name in names {
        counts[name.index()].get_or_insert((0_usize, name)).0 += 1;
    }
    counts.into_iter().flatten().max().map(|(_, name)| name)
}

struct Composer<'a> {
    map: &'a Map,
    wall: Option<Name>,
    backdrop: Name,
    walls: Plane,
    sheets: Vec<Sheet>,
    toml: TomlText,
    marked: BTreeMap<char, Vec<Point>>,
}

/// A sheet being painted, which gives out letters as names turn up.
struct Painter<'a> {
    map: &'a Map,
    letters: BTreeMap<Name, Option<char>>,
    sheet: Sheet,
}

impl<'a> Painter<'a> {
    fn new(map: &'a Map, kind: Kind) -> Self {
        Self {
            map,
            letters: BTreeMap::new(),
            sheet: Sheet::new(kind),
        }
    }

    /// Paints a spot, unless no legend could hold the name.
    fn paint(&mut self, spot: Spot, name: Name) -> bool {
        let (text, legend) = (&self.map[name], &mut self.sheet.legend);
        let letter = *self.letters.entry(name).or_insert_with(|| {
            let is_plain = !text.is_empty()
                && text.trim() == text
                && text
                    .chars()
                    .all(|c| c.is_alphanumeric() || " _-'".contains(c));
            let is_free = |letter: &char| {
                is_plain && is_label(*letter) && legend.iter().all(|(used, _)| used != letter)
            };
            let letter = text.chars().take(1).chain(letters()).find(is_free)?;
            legend.push((letter, text.into()));
            Some(letter)
        });
        letter
            .map(|letter| {
                self.sheet
                    .labels
                    .get_or_insert_with(|| Plane::new(self.map.width(), self.map.height()))
                    .set(spot, letter)
            })
            .is_some()
    }

    fn finish(mut self) -> Option<Sheet> {
        let pairs: Vec<_> = self
            .sheet
            .legend
            .iter()
            .map(|(letter, name)| format!("{letter} = {name}"))
            .collect();
        let lead = |line| {
            if line == 0 {
                format!("{}:", self.sheet.kind.name())
            } else {
                " ".into()
            }
        };
        self.sheet.heading = pairs
            .chunks(4)
            .enumerate()
            .map(|(line, pairs)| format!("{} {}", lead(line), pairs.join(", ")))
            .collect();
        (!pairs.is_empty()).then_some(self.sheet)
    }
}

impl<'a> Composer<'a> {
    fn marks(&mut self) {
        let mut sheet = Sheet::new(Kind::Marks);
        for (&at, &mark) in self
            .map
            .marks
            .iter()
            .filter(|(at, _)| self.map.contains(**at))
        {
            sheet
                .labels
                .get_or_insert_with(|| self.walls.clone())
                .set(cell_spot(at), mark);
            self.marked.entry(mark).or_default().push(at);
        }
        self.sheets.push(sheet);
    }

    /// A cell's mark, if it has one to itself; else its numbers.
    fn place(&self, at: Point) -> String {
        let own_mark = self
            .map
            .marks
            .get(&at)
            .filter(|mark| self.marked.get(mark).is_some_and(|cells| cells.len() == 1));
        own_mark.map_or_else(|| at.to_string(), char::to_string)
    }

    fn side(&self, side: Pose) -> String {
        format!("{} {}", self.place(side.at), side.facing)
    }

    fn header(&mut self) {
        let (map, rules) = (self.map, &self.map.rules);
        rules
            .title
            .iter()
            .for_each(|title| self.toml.text("title", title));
        if let Some(wall) = self.wall.filter(|&wall| &map[wall] != DEFAULT_WALL) {
            self.toml.text("wall", &map[wall]);
        }
        if self.backdrop != Name::NONE {
            self.toml.text("backdrop", &map[self.backdrop]);
        }
        self.toml.name("script", &rules.script);
        self.toml.flag("wrap", rules.wrap);
        if !rules.entries.is_empty() {
            self.toml.heading("[entry]");
        }
        for entry in &rules.entries {
            let at = quoted(self.side(entry.pose));
            self.toml.raw(
                &entry.name,
                if entry.quiet {
                    format!("{{ at = {at}, quiet = true }}")
                } else {
                    at
                },
            );
        }
    }

    fn edges(&mut self) {
        let map = self.map;
        let mut painter = Painter::new(map, Kind::Walls);
        let mut exceptions = BTreeMap::<_, (Option<&Lock>, Vec<Pose>)>::new();
        for edge in map.edges() {
            let both = [edge, edge.reverse()];
            let sides = &both[..if map.contains(both[1].at) { 2 } else { 1 }];
            let (symbol, art) = self.draw_edge(sides, &mut painter);
            // Each face that differs from the drawing is an exception, shared if both differ alike.
            let exception = |side: Pose| {
                let passage = passage_of(symbol, side.facing).unwrap_or_default();
                let drawn = Face {
                    passage,
                    art: art.unwrap_or(self.usual_art(map[side].passage)),
                };
                let lock = map.lock(side).filter(|lock| {
                    map[side].passage == Passage::Secret || **lock != Lock::default()
                });
                (map[side] != drawn || lock.is_some()).then_some((map[side], lock))
            };
            let shared = sides.iter().all(|&side| exception(side) == exception(edge));
            for &side in &sides[..if shared { 1 } else { sides.len() }] {
                if let Some((face, lock)) = exception(side) {
                    let lock_key = lock.map(|lock| {
                        (
                            lock.key.as_ref().map(|key| &key.text),
                            lock.difficulty,
                            lock.pick,
                            lock.bash,
                        )
                    });
                    exceptions
                        .entry((!shared, face, lock_key))
                        .or_insert((lock, Vec::new()))
                        .1
                        .push(side);
                }
            }
        }
        self.sheets.extend(painter.finish());
        for (number, ((one_side, face, _), (lock, sides))) in (1..).zip(exceptions) {
            self.toml
                .table("edge", &format!("{}_{number}", face.passage.name()));
            self.toml.list(
                "at",
                sides
                    .iter()
                    .map(|&side| self.side(side))
                    .collect::<Vec<_>>(),
            );
            self.toml.flag("one_side", one_side);
            self.toml.text("passage", face.passage.name());
            self.toml.text("wall", &map[face.art]);
            lock.iter().for_each(|lock| self.toml.lock(lock));
        }
    }

    fn usual_art(&self, passage: Passage) -> Name {
        self.wall
            .filter(|_| passage != Passage::Open)
            .unwrap_or_default()
    }

    /// Draws an edge after its more telling face; gives the symbol and any art that was painted.
    fn draw_edge(&mut self, sides: &[Pose], painter: &mut Painter) -> (char, Option<Name>) {
        let side = sides
            .iter()
            .copied()
            .max_by_key(|&side| self.map[side].passage)
            .unwrap_or(sides[0]);
        let Face { passage, art } = self.map[side];
        let symbol = symbol_of(passage, side.facing);
        if symbol != BLANK {
            self.walls.set(edge_spot(side), symbol);
        }
        let painted = art != self.usual_art(passage) && painter.paint(edge_spot(side), art);
        (symbol, painted.then_some(art))
    }

    /// Paints what differs from `usual` on a sheet, and gives the cells that could not be painted.
    fn paint_cells(
        &mut self,
        kind: Kind,
        usual: Name,
        name_at: impl Fn(Point) -> Name,
    ) -> BTreeMap<&'a str, Vec<Point>> {
        let mut painter = Painter::new(self.map, kind);
        let mut left_over = BTreeMap::<_, Vec<_>>::new();
        for at in self
            .map
            .points()
            .filter(|&at| name_at(at) != usual && !painter.paint(cell_spot(at), name_at(at)))
        {
            left_over
                .entry(&self.map[name_at(at)])
                .or_default()
                .push(at);
        }
        self.sheets.extend(painter.finish());
        left_over
    }

    fn areas(&mut self) {
        let map = self.map;
        // Where every cell has a zone, the largest covers the map and the others are painted on it.
        let zones = || map.points().map(|at| map[at].zone);
        let ground = commonest(map, zones()).filter(|_| zones().all(|zone| zone != Name::NONE));
        let is_ground = |name: &str| ground.is_some_and(|ground| &map[ground] == name);
        let unpainted =
            self.paint_cells(Kind::Zones, ground.unwrap_or_default(), |at| map[at].zone);
        let mut tables: Vec<_> = map.rules.zones.iter().collect();
        tables.sort_by_key(|(name, _)| !is_ground(name));
        for (name, zone) in tables {
            self.toml.table("zone", name);
            if is_ground(name) {
                self.toml.text("area", "all");
            } else if let Some(cells) = unpainted.get(name.as_str()) {
                self.toml.list("area", cells);
            }
            self.toml.name("encounters", &zone.encounters);
            if zone.encounters.is_some() || zone.rate > 0 {
                self.toml.raw("rate", zone.rate);
            }
            if zone.rest != Rest::default() {
                self.toml.text("rest", zone.rest.name());
            }
            self.toml.name("each_step", &zone.each_step);
        }
        for (backdrop, cells) in
            self.paint_cells(Kind::Backdrops, self.backdrop, |at| map[at].backdrop)
        {
            self.toml.heading("[[paint]]");
            self.toml.list("area", cells);
            self.toml.text("backdrop", backdrop);
        }
    }

    fn events(&mut self) {
        let map = self.map;
        let mut placed = BTreeMap::<_, Vec<_>>::new();
        for at in map.points().filter(|&at| map[at].event != Name::NONE) {
            placed.entry(&map[map[at].event]).or_default().push(at);
        }
        let linked: BTreeSet<_> = map.rules.links().map(|link| link.text.as_str()).collect();
        for (name, steps) in &map.rules.events {
            let cells = placed.remove(name.as_str()).unwrap_or_default();
            let by_name = name
                .parse()
                .ok()
                .and_then(|mark| self.marked.get(&mark))
                .cloned()
                .unwrap_or_default();
            let needs_at =
                cells != by_name || (cells.is_empty() && !linked.contains(name.as_str()));
            for (index, step) in steps.iter().enumerate() {
                match steps.len() {
                    1 => self.toml.table("event", name),
                    _ => self
                        .toml
                        .heading(&format!("[[event.{}]]", name.to_toml_key())),
                }
                if index == 0 && needs_at {
                    self.toml.list("at", self.places(&cells));
                }
                self.toml.step(step);
            }
        }
    }

    /// The mark that just these cells carry, else each of them.
    fn places(&self, cells: &[Point]) -> Vec<String> {
        let mark = cells.first().and_then(|first| self.map.marks.get(first));
        match mark.filter(|mark| self.marked[mark] == cells) {
            Some(mark) => vec![mark.to_string()],
            None => cells.iter().map(|&at| self.place(at)).collect(),
        }
    }
}
