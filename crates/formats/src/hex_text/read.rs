use std::collections::BTreeSet;
use std::sync::Arc;

use toml::Spanned;

use super::legend::Legend;
use super::links::Links;
use super::sheet::{Mark, Sheet};
use super::written::{LevelSettings, Settings};
use super::{HexMap, Level, Name, Placed, Trigger, legend, sheet};
use crate::Problem;
use crate::text::{Lines, parse_toml, split_drawing};

const DEFAULT_FLOOR: &str = "dirt";
const DEFAULT_WALL: &str = "stone";

impl HexMap {
    /// Reads a `.hex` file. A problem points at the character or legend line at fault.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let drawing = split_drawing(text);
        let mut settings: Settings = parse_toml(drawing.toml, drawing.toml_line)?;
        let lines = Lines::new(drawing.toml, drawing.toml_line);
        let legend = legend::read(std::mem::take(&mut settings.legend), &lines)?;
        let sheets = sheet::read(&drawing.rows, &legend)?;
        let marks: Vec<_> = sheets.iter().flat_map(Sheet::marks).collect();
        let links = Links::find(&marks)?;
        Ok(Self {
            levels: levels(&sheets, &settings, &lines)?,
            name: settings.name,
            revision: settings.revision,
            script: settings.script.map(|it| Name {
                line: lines.line_at(it.span().start),
                text: it.as_ref().trim().into(),
            }),
            start: links.start(&marks)?,
            things: things(&marks, &links)?,
            entries: links.entries,
            triggers: marks.iter().filter_map(trigger).collect(),
            encounter_starts: marks
                .iter()
                .filter(|it| it.meaning.encounter_start)
                .map(|it| it.spot)
                .collect(),
            unused_symbols: unused_symbols(&marks, &legend),
        })
    }
}

fn levels(sheets: &[Sheet], map: &Settings, lines: &Lines) -> Result<Vec<Level>, Problem> {
    if let Some(extra) = map.level.get(sheets.len()) {
        let message = "this level is not drawn; a line `===` starts the next level of the drawing";
        return Err(Problem::at_line(lines.line_at(extra.span().start), message));
    }
    let percent = |light: &Spanned<i64>| {
        let percent = u8::try_from(*light.as_ref()).ok().filter(|&it| it <= 100);
        percent.ok_or_else(|| {
            Problem::at_line(
                lines.line_at(light.span().start),
                "light is a percentage, from 0 to 100",
            )
        })
    };
    let art = |own: &Option<String>, shared: &Option<String>, default| -> Arc<str> {
        own.as_deref()
            .or(shared.as_deref())
            .unwrap_or(default)
            .into()
    };
    let unset = LevelSettings::default();
    let level = |(index, sheet): (usize, &Sheet)| {
        let own = map.level.get(index).map_or(&unset, Spanned::get_ref);
        let floor = art(&own.floor, &map.floor, DEFAULT_FLOOR);
        Ok(Level {
            name: own.name.clone(),
            light: own
                .light
                .as_ref()
                .or(map.light.as_ref())
                .map(percent)
                .transpose()?,
            cells: sheet.cells(&floor, &art(&own.wall, &map.wall, DEFAULT_WALL)),
            floor,
        })
    };
    sheets.iter().enumerate().map(level).collect()
}

fn things(marks: &[Mark], links: &Links) -> Result<Vec<Placed>, Problem> {
    let with_things = marks
        .iter()
        .filter_map(|mark| Some((mark, mark.meaning.thing.clone()?)));
    with_things
        .map(|(mark, thing)| {
            Ok(Placed {
                spot: mark.spot,
                thing,
                leads: links.leads(mark)?,
            })
        })
        .collect()
}

fn trigger(mark: &Mark) -> Option<Trigger> {
    let (script, radius) = mark.meaning.trigger.clone()?;
    Some(Trigger {
        spot: mark.spot,
        script,
        radius,
    })
}

fn unused_symbols(marks: &[Mark], legend: &Legend) -> Vec<Name> {
    let mut used = BTreeSet::new();
    used.extend(marks.iter().map(|mark| mark.symbol));
    let unused = legend.iter().filter(|(symbol, _)| !used.contains(*symbol));
    unused
        .filter_map(|(symbol, meaning)| {
            Some(Name {
                line: meaning.line?,
                text: symbol.to_string().into(),
            })
        })
        .collect()
}
