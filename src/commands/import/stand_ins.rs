//! Entries for the critters, items and variables that imported maps name, so that the game plays.

use crate::disk::{name_within, read_within};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use toml::Table;
use wayworn_formats::files::MANIFEST;
use wayworn_formats::text::{self, parse_toml};
use wayworn_formats::world::{Quantity, Reference, Test, parse_condition};
use wayworn_grid::Mention;
use wayworn_grid::import::Import;

const NOTE: &str = "# Stand-ins for what imported maps name. Give them numbers of their own.\n";
const CRITTER: &str = "team = \"monsters\"\nhostile = true\nhit_points = 3\nexperience = 20\n\
                       stats = { strength = 2, agility = 1 }\nskills = { unarmed = 25 }\n";
const ITEM: &str = "cost = 1\n";

/// What must be added to a game. Whatever it defines already stays as it is written.
#[derive(Default)]
pub struct StandIns {
    /// The whole new text of each file that changes.
    pub files: Vec<(String, Vec<u8>)>,
    /// The names that each file gains.
    pub added: BTreeMap<&'static str, BTreeSet<String>>,
}

impl StandIns {
    /// `manifest` is for a game that has none yet.
    pub fn for_maps(import: &Import, game: &Path, manifest: &str) -> Result<Self> {
        let [mut critters, mut items, mut globals] = [const { BTreeSet::new() }; 3];
        for (kind, name) in import.maps.iter().flat_map(|(_, map)| map.mentions()) {
            match kind {
                Mention::Critter => _ = critters.insert(name.text.clone()),
                Mention::Item => _ = items.insert(name.text.clone()),
                Mention::Global => _ = globals.insert(name.text.clone()),
                Mention::Condition => globals.extend(globals_in(&name.text)?),
                _ => {}
            }
        }
        let mut stand_ins = Self::default();
        stand_ins.add_tables(game, "critters.toml", critters, CRITTER)?;
        stand_ins.add_tables(game, "items.toml", items, ITEM)?;
        stand_ins.add_globals(game, globals, manifest)?;
        stand_ins.added.retain(|_, names| !names.is_empty());
        Ok(stand_ins)
    }

    fn add_tables(
        &mut self,
        game: &Path,
        file: &'static str,
        mut names: BTreeSet<String>,
        body: &str,
    ) -> Result<()> {
        let path = game.join(file);
        let old = read(game, file)?.unwrap_or_default();
        keep_new(&mut names, &parse(&path, &old)?);
        if !names.is_empty() {
            let tables: Vec<_> = names.iter().map(|it| format!("\n[{it}]\n{body}")).collect();
            let gap = if old.is_empty() { "" } else { "\n" };
            let text = format!("{old}{gap}{NOTE}{}", tables.concat());
            self.files.push((name_within(game, file), text.into()));
        }
        self.added.insert(file, names);
        Ok(())
    }

    fn add_globals(&mut self, game: &Path, mut names: BTreeSet<String>, fresh: &str) -> Result<()> {
        let path = game.join(MANIFEST);
        let old = read(game, MANIFEST)?;
        let mut text = old.clone().unwrap_or_else(|| fresh.into());
        if let Some(toml::Value::Table(known)) = parse(&path, &text)?.get("globals") {
            keep_new(&mut names, known);
        }
        if !names.is_empty() {
            let values: Vec<_> = names.iter().map(|name| format!("{name} = 0\n")).collect();
            let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
            match lines
                .iter()
                .position(|it| it.trim().starts_with("[globals]"))
            {
                Some(heading) => lines.insert(heading + 1, values.concat()),
                None => lines.push(format!("\n[globals]\n{}", values.concat())),
            }
            text = lines.concat();
            parse(&path, &text).context("cannot add variables; put the game's under [globals]")?;
        }
        if old.as_ref() != Some(&text) {
            self.files.push((name_within(game, MANIFEST), text.into()));
        }
        self.added.insert(MANIFEST, names);
        Ok(())
    }
}

fn globals_in(condition: &str) -> Result<impl Iterator<Item = String>> {
    let terms = parse_condition(condition, 1)?.into_iter();
    Ok(terms.filter_map(|term| match term.test {
        Test::Compare(Quantity::Global(Reference::Name(name)), ..) => Some(name),
        _ => None,
    }))
}

fn keep_new(names: &mut BTreeSet<String>, known: &Table) {
    for name in known.keys() {
        names.remove(&name.to_lowercase());
    }
}

fn read(game: &Path, file: &str) -> Result<Option<String>> {
    let text = read_within(game, &name_within(game, file))?.map(|bytes| text::read(&bytes));
    Ok(text
        .transpose()
        .map_err(|problem| problem.in_file(game.join(file).display()))?)
}

fn parse(path: &Path, text: &str) -> Result<Table> {
    Ok(parse_toml(text, 1).map_err(|problem| problem.in_file(path.display()))?)
}
