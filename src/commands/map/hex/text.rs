//! A summary, a drawing of one level, and its legend.

use super::survey::{self, Ground, Header, Leads, Level, Object, Script, Sort, Survey};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Result, Write};
use wayworn_formats::count;
use wayworn_formats::hex::Hex;
use wayworn_formats::hex_text::{self, hex_at};
use wayworn_formats::map::{self, Square};
use wayworn_render::hex::Kind;

pub fn write(out: &mut impl Write, survey: &Survey, level: &Level) -> Result<()> {
    summarise(out, survey)?;
    writeln!(out, "\nLevel {}:", level.elevation.number())?;
    match &level.ground {
        Ground::Fallout(ground) => draw_fallout(out, survey, level, ground),
        Ground::Drawn(ground, rows) => draw_drawn(out, survey, level, ground, rows),
    }
}

fn summarise(out: &mut impl Write, survey: &Survey) -> Result<()> {
    let name = survey.name.as_deref().unwrap_or("A hex map");
    writeln!(
        out,
        "{name}: {}, inventories included",
        count(survey.object_count, "object")
    )?;
    if let Some(script) = &survey.script {
        writeln!(out, "{}", script_text(script))?;
    }
    let place = |at: &survey::Arrival| {
        format!(
            "hex {} on level {}, facing {}",
            at.hex.number(),
            at.elevation.number(),
            at.facing
        )
    };
    writeln!(out, "start: {}", place(&survey.start))?;
    match &survey.header {
        Header::Map {
            version, variables, ..
        } => {
            writeln!(
                out,
                "version {version}, {}",
                count(variables.len(), "map variable")
            )?;
        }
        Header::Hex { entries } => {
            for (name, at) in entries {
                writeln!(out, "entry {name}: {}", place(at))?;
            }
        }
    }
    for level in &survey.levels {
        let objects = survey.objects_on(level);
        let of_kind = |kind| objects.clone().filter(|it| it.kind == kind).count();
        let triggers = survey
            .triggers
            .iter()
            .filter(|it| it.elevation == level.elevation);
        let mut facts = Vec::from_iter(level.name.clone());
        facts.extend([
            count(survey::count(objects.clone()), "object"),
            count(of_kind(Sort::Critter), "critter"),
            count(of_kind(Sort::Door), "door"),
            count(of_kind(Sort::Container), "container"),
            count(triggers.count(), "trigger"),
        ]);
        facts.extend(level.light.map(|light| format!("light {light}%")));
        writeln!(
            out,
            "level {}: {}",
            level.elevation.number(),
            facts.join(", ")
        )?;
    }
    Ok(())
}

/// The author's own drawing, and what each character of it came to mean.
fn draw_drawn(
    out: &mut impl Write,
    survey: &Survey,
    level: &Level,
    ground: &hex_text::Level,
    rows: &[String],
) -> Result<()> {
    let mut standing: BTreeMap<Hex, Vec<String>> = BTreeMap::new();
    for (hex, text) in landmarks(survey, level).chain(
        survey
            .objects_on(level)
            .filter_map(|it| Some((it.hex?, describe(it)))),
    ) {
        standing.entry(hex).or_default().push(text);
    }
    let mut legend: BTreeMap<char, BTreeSet<String>> = BTreeMap::new();
    for (y, row) in rows.iter().enumerate() {
        writeln!(out, "{row}")?;
        let cells = row
            .chars()
            .enumerate()
            .filter_map(|(x, symbol)| Some((symbol, ground.cell_at(hex_at(x, y)?)?)));
        for (symbol, cell) in cells {
            let meaning = match (standing.get(&cell.hex), cell.ground) {
                (Some(things), _) => things.join("; "),
                (None, hex_text::Ground::Wall) => format!("{} wall", cell.art),
                (None, _) => cell.art.to_string(),
            };
            legend.entry(symbol).or_default().insert(meaning);
        }
    }
    writeln!(out)?;
    for (symbol, meanings) in legend {
        writeln!(out, "{symbol}  {}", Vec::from_iter(meanings).join("\n   "))?;
    }
    Ok(())
}

/// The places of a level that are not objects.
fn landmarks(survey: &Survey, level: &Level) -> impl Iterator<Item = (Hex, String)> {
    let mut places = vec![(&survey.start, "the start".to_owned())];
    if let Header::Hex { entries } = &survey.header {
        places.extend(
            entries
                .iter()
                .map(|(name, at)| (at, format!("entry {name}"))),
        );
    }
    let triggers = survey.triggers.iter().map(|it| {
        (
            it.elevation,
            it.hex,
            format!("trigger, radius {}, {}", it.radius, script_text(&it.script)),
        )
    });
    let places = places
        .into_iter()
        .map(|(at, text)| (at.elevation, at.hex, text));
    places
        .chain(triggers)
        .filter(|it| it.0 == level.elevation)
        .map(|(_, hex, text)| (hex, text))
}

/// One character a hex, cropped to what stands on the level.
fn draw_fallout(
    out: &mut impl Write,
    survey: &Survey,
    level: &Level,
    ground: &map::Level,
) -> Result<()> {
    let is_seen = |it: &&Object| {
        it.kind == Sort::Wall || it.figure().is_some_and(|it| it.kind != Kind::Backdrop)
    };
    let mut objects: Vec<_> = survey.objects_on(level).filter(is_seen).collect();
    objects.sort_by_key(|it| it.kind);
    let mut marks: BTreeMap<_, _> = objects
        .iter()
        .filter_map(|it| Some((it.hex?, symbol(it.kind))))
        .collect();
    if survey.start.elevation == level.elevation {
        marks.insert(survey.start.hex, ('@', "the start"));
    }
    let span = |of: fn(Hex) -> i32| {
        let places = marks.keys().copied().map(of);
        places.clone().min().unwrap_or(0)..=places.max().unwrap_or(0)
    };
    let (columns, rows) = (span(Hex::column), span(Hex::row));
    let mut legend = BTreeSet::new();
    for row in rows.clone() {
        let hexes = columns.clone().filter_map(|column| Hex::at(column, row));
        let line = hexes.map(|hex| {
            let square = ground.square_at(hex);
            let floor = if square.roof == Square::BLANK {
                ('.', "floor")
            } else {
                (':', "floor under a roof")
            };
            let mark = marks
                .get(&hex)
                .copied()
                .or((square.floor != Square::BLANK).then_some(floor));
            legend.extend(mark);
            mark.map_or(' ', |it| it.0)
        });
        writeln!(out, "{}", line.collect::<String>().trim_end())?;
    }
    let legend: Vec<_> = legend
        .iter()
        .map(|(symbol, meaning)| format!("{symbol} {meaning}"))
        .collect();
    let corner = Hex::at(*columns.start(), *rows.start()).map_or(0, Hex::number);
    writeln!(out, "\n{}", legend.join("   "))?;
    writeln!(
        out,
        "The top left is hex {corner}; numbers fall by 1 to the right and rise by 200 downward.\n"
    )?;
    list_what_matters(out, survey, level)
}

/// What a modder looks for. A row of exits to one place is one line.
fn list_what_matters(out: &mut impl Write, survey: &Survey, level: &Level) -> Result<()> {
    let mut exits = BTreeSet::new();
    let objects = survey.objects_on(level).filter(|it| match it.kind {
        Sort::Exit => exits.insert(it.leads.as_ref().map(leads_text)),
        kind => kind >= Sort::Container || it.script.is_some(),
    });
    let lines = objects.filter_map(|it| Some((it.hex?, describe(it))));
    for (hex, text) in lines
        .chain(landmarks(survey, level))
        .collect::<BTreeSet<_>>()
    {
        writeln!(out, "{:>5}  {text}", hex.number())?;
    }
    Ok(())
}

fn symbol(kind: Sort) -> (char, &'static str) {
    match kind {
        Sort::Marker => ('?', "marker"),
        Sort::Scenery => ('%', "scenery"),
        Sort::Wall => ('#', "wall"),
        Sort::Exit => ('*', "exit"),
        Sort::Item => ('i', "item"),
        Sort::Container => ('=', "container"),
        Sort::Stairs => ('>', "stairs"),
        Sort::Door => ('+', "door"),
        Sort::Critter => ('C', "critter"),
    }
}

fn describe(object: &Object) -> String {
    let kind = symbol(object.kind).1;
    let name = object
        .name
        .clone()
        .or(object.pid.map(|pid| format!("pid {pid}")));
    let name = name.filter(|name| !name.to_lowercase().contains(kind) || name.len() > kind.len());
    let mut facts = vec![name.map_or(kind.to_owned(), |name| format!("{kind}: {name}"))];
    facts.extend(object.id.as_ref().map(|id| format!("id {id}")));
    facts.extend(object.dead.then(|| "dead".into()));
    facts.extend(object.locked.then(|| "locked".into()));
    facts.extend(object.script.as_ref().map(script_text));
    facts.extend(object.leads.as_ref().map(leads_text));
    if !object.inventory.is_empty() {
        facts.push(format!("holds {}", count(object.inventory.len(), "stack")));
    }
    facts.join(", ")
}

fn script_text(script: &Script) -> String {
    let name = script
        .name
        .clone()
        .or(script.number.map(|it| it.to_string()));
    format!("script {}", name.unwrap_or_default())
}

fn leads_text(leads: &Leads) -> String {
    let mut parts = Vec::from_iter(leads.to.clone());
    parts.extend(leads.entry.as_ref().map(|it| format!("at {it}")));
    parts.extend(leads.elevation.map(|it| format!("level {}", it.number())));
    parts.extend(leads.hex.map(|it| format!("hex {}", it.number())));
    format!(
        "to {}",
        if parts.is_empty() {
            "the start".into()
        } else {
            parts.join(" ")
        }
    )
}
