//! `wayworn import`.

mod source;
mod stand_ins;

use super::Verdict;
use crate::disk::{read_within, write_together};
use anyhow::{Context, Result, bail};
use stand_ins::StandIns;
use std::io::{self, Write};
use std::path::PathBuf;
use wayworn_formats::text;
use wayworn_grid::import::Import;
use wayworn_grid::{Document, Notation};

const PLAYER: &str = "
# One sturdy adventurer stands in for the whole party.
[player]
hit_points = 120
stats = { strength = 8, perception = 8, agility = 8, melee_damage = 8 }
skills = { unarmed = 90, lockpick = 60, traps = 50 }
";

/// Turns FRUA and Gold Box maps into a game folder of grid maps
///
/// Adds a plain stand-in for each critter, item and variable that the maps name and the game
/// lacks, and lists whatever it could not carry over.
#[derive(clap::Args)]
pub struct Args {
    /// A FRUA design (a folder, a zip file or one GEOnnn.DAT) or a Gold Box GEO*.DAX archive
    file: PathBuf,
    /// The game folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace maps that are already there and differ
    #[arg(long)]
    force: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Verdict> {
    let import = source::read(&args.file)
        .with_context(|| format!("cannot import {}", args.file.display()))?;
    let mut files = Vec::new();
    for (name, map) in &import.maps {
        let document =
            Document::from_map(map).with_context(|| format!("cannot write the map {name}"))?;
        let (file, text) = (format!("maps/{name}.grid"), document.print(Notation::Boxed));
        let differs = |old: Vec<u8>| text::read(&old).as_ref() != Ok(&text);
        if read_within(&args.out, &file)?.is_some_and(differs) && !args.force {
            bail!(
                "{} is already there and differs, so nothing was written; choose another --out, or add --force",
                args.out.join(file).display()
            );
        }
        files.push((file, text.into_bytes()));
    }
    // Maps can be added to a game, whose own title and start then stand.
    let stand_ins = StandIns::for_maps(&import, &args.out, &manifest(&import, &args))?;
    files.extend(stand_ins.files.iter().cloned());
    write_together(&args.out, &files)?;
    report(&import, &stand_ins, &args, &mut crate::output::stdout())?;
    Ok(Verdict::Success)
}

fn manifest(import: &Import, args: &Args) -> String {
    let stem = args
        .file
        .file_stem()
        .unwrap_or("Imported game".as_ref())
        .to_string_lossy();
    let quoted = toml::Value::from;
    let title = quoted(import.title.as_deref().unwrap_or(&stem));
    let entry = import
        .start_entry
        .as_deref()
        .map_or(String::new(), |entry| {
            format!("entry = {}\n", quoted(entry))
        });
    format!(
        "title = {title}\n\n[start]\nmap = {}\n{entry}{PLAYER}",
        quoted(&import.maps[import.start_map].0)
    )
}

fn report(
    import: &Import,
    stand_ins: &StandIns,
    args: &Args,
    out: &mut impl Write,
) -> io::Result<()> {
    let losses = &import.losses.0;
    if args.json {
        let maps = import.maps.iter().map(|(name, map)| serde_json::json!({ "name": name, "width": map.width(), "height": map.height() }));
        let lost = losses
            .iter()
            .map(|(what, maps)| serde_json::json!({ "what": what, "maps": maps }));
        return writeln!(
            out,
            "{}",
            serde_json::json!({ "maps": maps.collect::<Vec<_>>(), "not_carried_over": lost.collect::<Vec<_>>(), "stand_ins": stand_ins.added })
        );
    }
    writeln!(
        out,
        "Wrote {} to {}",
        wayworn_formats::count(import.maps.len(), "map"),
        args.out.join("maps").display()
    )?;
    for (file, names) in &stand_ins.added {
        writeln!(
            out,
            "Added plain stand-ins to {file} for what the maps name: {}",
            names.len()
        )?;
    }
    writeln!(out, "\nNot carried over:")?;
    for (what, maps) in losses {
        let names: Vec<_> = maps.keys().map(String::as_str).collect();
        let place = if names.len() > 3 {
            format!("{} maps", names.len())
        } else {
            names.join(", ")
        };
        writeln!(out, "{:>6}  {what}, in {place}", maps.values().sum::<u32>())?;
    }
    Ok(())
}
