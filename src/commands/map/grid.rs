//! `wayworn map` for a grid.

use super::Args;
use crate::disk::write_file;
use anyhow::{Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::io::{self, BufWriter, Write};
use wayworn_formats::{Problem, text};
use wayworn_grid::{Direction, Document, Entry, Look, Map, Notation, Pose, Scene, Walk};
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::grid::{Viewer, plan};

const MAX_PICTURE_SIDE: u32 = 8192;

#[derive(clap::Args)]
#[command(next_help_heading = "Grid maps")]
pub struct Options {
    /// Print the map in another notation
    #[arg(long, value_name = "NOTATION", value_parser = targets(), ignore_case = true, conflicts_with_all = ["json", "png", "at"])]
    to: Option<Target>,
    /// Tidy the file in place, keeping its comments; with --to, redraw it in that notation
    #[arg(long, group = "result")]
    format: bool,
    /// Look from inside: from an entry, a mark or X,Y
    #[arg(long, value_name = "PLACE", conflicts_with_all = ["json", "format"])]
    at: Option<String>,
    /// The way to look: north, east, south or west
    #[arg(long, value_name = "WAY", conflicts_with_all = ["json", "format", "to"])]
    facing: Option<Direction>,
    /// The size of a view from inside
    #[arg(long, value_name = "WxH", default_value = "1024x768", value_parser = picture_size, requires = "at")]
    size: (u32, u32),
}

impl Options {
    pub fn are_given(&self) -> bool {
        self.to.is_some() || self.format || self.at.is_some() || self.facing.is_some()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Drawing(Notation),
    Json,
}

fn targets() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(
        Notation::ALL
            .map(Notation::name)
            .into_iter()
            .chain(["json"]),
    )
    .map(|name| {
        let notation = Notation::ALL
            .into_iter()
            .find(|notation| notation.name().eq_ignore_ascii_case(&name));
        notation.map_or(Target::Json, Target::Drawing)
    })
}

fn picture_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (1..=MAX_PICTURE_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| {
        format!("give a width and height from 1 to {MAX_PICTURE_SIDE}, such as 800x600")
    })
}

pub fn run(args: &Args, bytes: &[u8]) -> Result<()> {
    let options = &args.grid;
    let text = &text::read(bytes).map_err(|problem| problem.in_file(args.file.display()))?;
    let document = Document::parse(text)
        .map_err(|problem| anyhow!(pointing_at(&problem.in_file(args.file.display()), text)))?;
    let map = document.map();
    let walk = viewpoint(map, options)?.map(|pose| {
        Walk::new(
            map,
            &Entry {
                name: String::new(),
                pose,
                quiet: true,
            },
        )
    });
    let write = |target, out: &mut dyn Write| match target {
        Target::Json => document.write_json(out),
        Target::Drawing(notation) => out.write_all(document.print(notation).as_bytes()),
    };
    if options.format {
        let as_it_is = if Document::is_json(text) {
            Target::Json
        } else {
            Target::Drawing(document.notation())
        };
        let mut tidy = Vec::new();
        write(options.to.unwrap_or(as_it_is), &mut tidy)?;
        return if tidy == bytes {
            Ok(())
        } else {
            write_file(&args.file.canonicalize()?, |out| out.write_all(&tidy))
        };
    }
    if let Some(path) = &args.png {
        let picture = walk.map_or_else(
            || plan(Scene::whole(map)),
            |walk| view(map, &walk, options.size),
        );
        return write_file(path, |out| picture.write_png(out));
    }
    let mut out = BufWriter::new(crate::output::stdout());
    match (options.to.or(args.json.then_some(Target::Json)), walk) {
        (Some(target), _) => write(target, &mut out)?,
        (None, Some(walk)) => {
            let scene = Scene::of(map, &walk);
            write!(
                out,
                "{}{}\n\n{}",
                scene.sketch(walk.pose()),
                scene.describe(walk.pose()),
                scene.automap(8)
            )?;
        }
        (None, None) => show(&document, &mut out)?,
    }
    Ok(out.flush()?)
}

/// A problem, with its line and a caret if the line is short enough to show.
fn pointing_at(problem: &Problem, text: &str) -> String {
    let line = problem
        .line
        .and_then(|line| text.lines().nth((line as usize).checked_sub(1)?));
    match line.filter(|line| line.len() <= 200).zip(problem.column) {
        Some((line, column)) => format!(
            "{problem}\n  {}\n  {:>2$}",
            line.replace('\t', " "),
            '^',
            column as usize
        ),
        None => problem.to_string(),
    }
}

fn viewpoint(map: &Map, options: &Options) -> Result<Option<Pose>> {
    let pose = match options.at.as_deref() {
        None if options.facing.is_none() => return Ok(None),
        Some(place) => match (map.entry(place), map.find(place)) {
            (Some(entry), _) => entry.pose,
            (None, Ok(pose)) => pose,
            (None, Err(_)) if place == "start" => map.start().pose,
            (None, Err(problem)) => {
                let entries = map
                    .rules
                    .entries
                    .iter()
                    .map(|entry| entry.name.as_str())
                    .filter(|name| *name != "start");
                bail!(
                    "--at: {problem}; or name an entry: {}",
                    entries.chain(["start"]).collect::<Vec<_>>().join(", ")
                )
            }
        },
        None => map.start().pose,
    };
    Ok(Some(pose.at.facing(options.facing.unwrap_or(pose.facing))))
}

fn view(map: &Map, walk: &Walk, (width, height): (u32, u32)) -> Canvas {
    let mut canvas = Canvas::new(width, height, palette::NIGHT);
    let area = canvas.bounds();
    Viewer::default().draw(&mut canvas, area, Scene::of(map, walk), walk.pose());
    canvas
}

fn show(document: &Document, out: &mut impl Write) -> io::Result<()> {
    let (map, notation) = (document.map(), document.notation());
    let (mut walls, mut doors) = (0, 0);
    for (look, _) in map
        .edges()
        .filter_map(|edge| Scene::whole(map).edge_look(edge))
    {
        walls += usize::from(matches!(look, Look::Wall | Look::Barrier | Look::Illusion));
        doors += usize::from(matches!(
            look,
            Look::Door | Look::LockedDoor | Look::SecretDoor
        ));
    }
    let file = document.print(notation);
    writeln!(
        out,
        "{}",
        file.split("\n---\n").next().unwrap_or_default().trim_end()
    )?;
    let title = map
        .rules
        .title
        .as_ref()
        .map_or(String::new(), |title| format!("{title}: "));
    writeln!(
        out,
        "\n{title}{}x{} cells, {walls} walls, {doors} doors, {notation} notation",
        map.width(),
        map.height()
    )?;
    for entry in &map.rules.entries {
        writeln!(out, "entry {}: {}", entry.name, entry.pose)?;
    }
    for (name, zone) in &map.rules.zones {
        let encounters = zone
            .encounters
            .as_ref()
            .map_or("no encounters".into(), |table| {
                format!("{} at {}% a step", table.text, zone.rate)
            });
        writeln!(out, "zone {name}: {encounters}, rest {}", zone.rest.name())?;
    }
    for (name, steps) in &map.rules.events {
        let parts = steps.iter().flat_map(|step| {
            let links = step.links().map(|event| format!("leads to {}", event.text));
            step.actions.iter().map(ToString::to_string).chain(links)
        });
        let parts: Vec<_> = parts.collect();
        writeln!(
            out,
            "event {name}: {}",
            if parts.is_empty() {
                "nothing".into()
            } else {
                parts.join("; ")
            }
        )?;
    }
    Ok(())
}
