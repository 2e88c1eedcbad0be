//! A map file: a drawing, sheets laid over it, a line `---`, and TOML.

mod compose;
mod events;
mod fields;
mod json;
mod layout;
mod places;
mod settings;
mod toml_text;

pub(crate) use compose::letters;

use crate::drawing::{Plane, Scan, Tracing, WALL, cell_at};
use crate::{Map, Notation};
use layout::{Comments, Kind, Section};
use std::collections::BTreeMap;
use wayworn_formats::Problem;
use wayworn_formats::text::split_drawing;

/// A map together with the way its author wrote it, comments included.
#[derive(Clone, Debug)]
pub struct Document {
    source: Source,
    map: Map,
    notes: Notes,
}

/// What reading a file shows that is no part of its map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The settings that have no effect.
    pub ignored: Vec<Problem>,
    /// The line on which each event is named.
    pub event_lines: BTreeMap<String, u32>,
}

/// All of a file that printing needs.
#[derive(Clone, Debug)]
struct Source {
    notation: Notation,
    walls: Plane,
    comments: Comments,
    sheets: Vec<Sheet>,
    /// Comment lines after the last drawing.
    closing: Vec<String>,
    toml: String,
}

/// A further drawing, which labels the cells or edges of the first.
#[derive(Clone, Debug)]
struct Sheet {
    kind: Kind,
    /// The heading and legend, as written.
    heading: Vec<String>,
    legend: Vec<(char, String)>,
    /// The symbols of a doors sheet are among the walls instead.
    labels: Option<Plane>,
    comments: Comments,
}

impl Sheet {
    fn new(kind: Kind) -> Self {
        let heading = vec![format!("{}:", kind.name())];
        Self {
            kind,
            heading,
            legend: Vec::new(),
            labels: None,
            comments: Comments::default(),
        }
    }
}

impl Document {
    /// Reads a map file in any notation, or JSON.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.trim_start_matches('\u{feff}');
        if Self::is_json(text) {
            return json::read(text);
        }
        let file = split_drawing(text);
        let (main, sections, closing) = layout::split(&file.rows)?;
        let scan = Scan::recognise(&main.lines);
        let mut source = Source {
            notation: scan.notation,
            walls: scan.walls()?,
            comments: main.comments(&scan),
            sheets: Vec::new(),
            closing,
            toml: file.toml.replace("\r\n", "\n"),
        };
        let mut edge_lines = scan.line_numbers();
        for section in &sections {
            source.read_sheet(section, &scan, &mut edge_lines)?;
        }
        source.lift_marks();
        let (map, notes) = settings::build(&source, file.toml_line, &edge_lines)?;
        Ok(Self { source, map, notes })
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Whether [`Document::parse`] takes this text for JSON.
    pub fn is_json(text: &str) -> bool {
        text.trim_start().starts_with(['{', '['])
    }

    /// Writes out a map that came from no file, as an author might have.
    pub fn from_map(map: &Map) -> Result<Self, Problem> {
        Self::with_comments(map, Vec::new())
    }

    fn with_comments(map: &Map, comments: Vec<String>) -> Result<Self, Problem> {
        let mut source = compose::source(map);
        source.comments.above = comments;
        // Reading it back checks every link and place, and gives each name its line.
        let document = Self::parse(&source.print(Notation::Boxed))
            .map_err(|problem| Problem::new(problem.message))?;
        if document.map != *map {
            return Err(Problem::new(
                "this map has a name, mark or event that a map file cannot hold",
            ));
        }
        Ok(document)
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn into_map(self) -> Map {
        self.map
    }

    /// The notation that the file was drawn in.
    pub fn notation(&self) -> Notation {
        self.source.notation
    }

    /// The file, tidily drawn in any notation. What that cannot show moves to a sheet.
    pub fn print(&self, notation: Notation) -> String {
        self.source.print(notation)
    }
}

impl Source {
    fn read_sheet(
        &mut self,
        section: &Section,
        main: &Scan,
        edge_lines: &mut Vec<u32>,
    ) -> Result<(), Problem> {
        let scan = main.overlay(&section.drawing.lines, section.line)?;
        let kind = section.kind;
        let labels = if kind == Kind::Doors {
            scan.doors(&mut self.walls)?;
            *edge_lines = scan.line_numbers();
            None
        } else {
            let is_paint = |label| kind == Kind::Marks || section.letters.contains(&label);
            Some(scan.labels(&self.walls, kind != Kind::Walls, is_paint)?)
        };
        let (heading, comments) = (section.heading.clone(), section.drawing.comments(&scan));
        self.sheets.push(Sheet {
            kind,
            heading,
            legend: section.legend.clone(),
            labels,
            comments,
        });
        Ok(())
    }

    /// Moves the marks of a boxed drawing to a sheet, so that every notation is held alike.
    fn lift_marks(&mut self) {
        let drawn: Vec<_> = self
            .walls
            .labels()
            .filter(|(spot, _)| cell_at(*spot).is_some())
            .collect();
        for kind in [Kind::Marks, Kind::Doors] {
            if self.sheet(kind).is_none() {
                self.sheets.insert(0, Sheet::new(kind));
            }
        }
        let sheet = self
            .sheets
            .iter_mut()
            .find(|sheet| sheet.kind == Kind::Marks);
        let labels = &mut sheet.expect("it was just added").labels;
        for (spot, mark) in drawn {
            self.walls.set(spot, WALL);
            labels
                .get_or_insert_with(|| Plane::new(self.walls.width, self.walls.height))
                .set(spot, mark);
        }
    }

    fn sheet(&self, kind: Kind) -> Option<&Sheet> {
        self.sheets.iter().find(|sheet| sheet.kind == kind)
    }

    fn print(&self, notation: Notation) -> String {
        let boxed = notation == Notation::Boxed;
        let shows_doors = boxed || notation == Notation::Doors;
        let is_needed = |sheet: &Sheet| match sheet.kind {
            Kind::Doors => !shows_doors && self.walls.labels().next().is_some(),
            Kind::Marks => {
                !boxed
                    && sheet
                        .labels
                        .as_ref()
                        .is_some_and(|marks| marks.labels().next().is_some())
            }
            _ => true,
        };
        let has_sheets = self.sheets.iter().any(is_needed);
        let draw = |doors, labels| {
            Tracing {
                notation,
                walls: &self.walls,
                doors,
                labels,
                has_sheets,
            }
            .lines()
        };

        let mut text = String::new();
        layout::push_lines(&mut text, &self.comments.above);
        let marks = self
            .sheet(Kind::Marks)
            .and_then(|sheet| sheet.labels.as_ref());
        self.comments.weave(
            &mut text,
            draw(shows_doors, marks.filter(|_| boxed)),
            notation,
        );
        let mut waiting = Vec::new();
        for sheet in &self.sheets {
            if !is_needed(sheet) {
                waiting.extend(sheet.comments.all());
                continue;
            }
            text.push('\n');
            layout::push_lines(
                &mut text,
                waiting
                    .drain(..)
                    .chain(&sheet.comments.above)
                    .chain(&sheet.heading),
            );
            let doors = sheet.kind == Kind::Doors || (shows_doors && sheet.kind != Kind::Walls);
            sheet
                .comments
                .weave(&mut text, draw(doors, sheet.labels.as_ref()), notation);
        }
        waiting.extend(&self.closing);
        if !waiting.is_empty() {
            text.push('\n');
            layout::push_lines(&mut text, waiting);
        }
        if !self.toml.trim().is_empty() {
            layout::push_lines(&mut text, ["---", self.toml.trim_end()]);
        }
        text
    }
}
