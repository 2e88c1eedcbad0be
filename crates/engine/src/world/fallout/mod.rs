//! The Fallout pass: it reduces a mod's world data to what Fallout would really
//! load and do, and reports each change. No other code knows Fallout's quirks.

mod conditions;
mod cursor;
mod entries;
mod facts;
mod groups;
mod lines;

use super::Atlas;
use rustc_hash::FxHashSet;
use serde::Serialize;
use wayworn_formats::Problem;
use wayworn_formats::text::folded;
use wayworn_formats::world::{Field, Fill, Table, Worldmap};

const MAX_TABLE_MAPS: usize = 6;

/// One way in which Fallout departs from what a mod's file says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub path: String,
    /// From 1; 0 in a binary file.
    pub line: u32,
    pub message: String,
}

/// The cause of a [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    /// A line or section is never loaded, because its series stops at a gap or its name is wrong.
    NeverLoaded,
    /// A key is given again, and only the last counts.
    Duplicate,
    /// A field is lost because of where it stands.
    FieldOrder,
    /// A field is lost because no comma precedes it.
    MissingComma,
    /// There is more of something than Fallout has room for.
    OverLimit,
    /// A condition does not mean what it says.
    Condition,
    /// Something else is taken for what it is not.
    Misread,
    /// A value is malformed or missing, or a name refers to nothing.
    Mistake,
    /// Fallout reads this and does nothing with it.
    NoEffect,
    /// Nothing refers to this table or group.
    Unused,
}

impl FindingKind {
    /// False for what does no harm, and is common in sound mods.
    pub fn is_fault(self) -> bool {
        !matches!(self, Self::NoEffect | Self::Unused)
    }
}

#[derive(Default)]
pub(super) struct Pass {
    findings: Vec<Finding>,
    /// The file that is being reduced.
    path: String,
}

impl Pass {
    fn report(&mut self, kind: FindingKind, line: u32, message: impl Into<String>) {
        self.findings.push(Finding {
            kind,
            path: self.path.clone(),
            line,
            message: message.into(),
        });
    }

    /// Reduces the values of WORLDMAP.TXT, once its lines have been.
    pub fn worldmap(&mut self, worldmap: &mut Worldmap, is_map: impl Fn(&str) -> bool) {
        worldmap
            .groups
            .iter_mut()
            .for_each(|group| self.group(group));
        let groups = FxHashSet::from_iter(worldmap.groups.iter().map(|it| folded(&it.name.text)));
        for table in &mut worldmap.tables {
            self.table_maps(table, &is_map);
            for entry in &mut table.entries {
                self.entry(entry, |name| groups.contains(&folded(name)));
            }
        }
        self.fills(worldmap);
        self.unused(worldmap);
    }

    fn table_maps(&mut self, table: &mut Table, is_map: impl Fn(&str) -> bool) {
        let unknown = table
            .maps
            .iter()
            .take(MAX_TABLE_MAPS)
            .position(|it| !is_map(&it.text));
        let loaded = unknown.unwrap_or(MAX_TABLE_MAPS).min(table.maps.len());
        let lost = table.maps.split_off(loaded);
        let Some(first) = lost.first() else { return };
        let names = Vec::from_iter(lost.iter().map(|it| it.text.as_str())).join(", ");
        let (kind, cause) = match unknown {
            Some(_) => (
                FindingKind::Mistake,
                format!("there is no map `{}`, which ends the list", first.text),
            ),
            None => (
                FindingKind::OverLimit,
                format!("a table holds {MAX_TABLE_MAPS} maps"),
            ),
        };
        self.report(kind, first.line, format!("{cause}; never used: {names}"));
    }

    fn fills(&mut self, worldmap: &mut Worldmap) {
        for square in worldmap
            .tiles
            .iter_mut()
            .flat_map(|it| &mut it.squares)
            .flatten()
        {
            let (fill, kind, message) = match square.fill {
                Fill(-1 | 0, 0) => continue,
                Fill(0, 1) => (
                    Fill(0, -1),
                    FindingKind::Misread,
                    "`Fill_S` lifts the fog to the north",
                ),
                _ => (
                    Fill(0, 0),
                    FindingKind::NoEffect,
                    "only `Fill_W` and `Fill_S` lift any fog",
                ),
            };
            square.fill = fill;
            self.report(kind, square.table.line, message);
        }
    }

    fn unused(&mut self, worldmap: &mut Worldmap) {
        let named = FxHashSet::from_iter(worldmap.named_groups().map(folded));
        for group in worldmap
            .groups
            .extract_if(.., |it| !named.contains(&folded(&it.name.text)))
        {
            let message = format!(
                "no entry names the group `{}`, so it is not loaded",
                group.name.text
            );
            self.report(FindingKind::Unused, group.name.line, message);
        }
        let squares = worldmap.tiles.iter().flat_map(|it| &it.squares).flatten();
        let used = FxHashSet::from_iter(squares.map(|square| folded(&square.table.text)));
        for name in worldmap.tables.iter().map(|table| &table.name) {
            if !used.is_empty() && !used.contains(&folded(&name.text)) {
                let message = format!("no square uses the table `{}`", name.text);
                self.report(FindingKind::Unused, name.line, message);
            }
        }
    }

    fn drop_unparted<T>(&mut self, fields: &mut Vec<Field<T>>, line: u32) {
        for field in fields.extract_if(.., |field| field.lacks_comma) {
            let message = format!("`{}` is lost, because no comma comes before it", field.text);
            self.report(FindingKind::MissingComma, line, message);
        }
    }

    /// Sets Fallout's rules, and hands over the findings with the `mistakes` that were stood in for.
    pub fn finish(mut self, atlas: &mut Atlas, mistakes: Vec<Problem>) {
        facts::apply(atlas);
        self.findings
            .extend(mistakes.into_iter().map(|mistake| Finding {
                kind: FindingKind::Mistake,
                path: mistake.path,
                line: mistake.line.unwrap_or(0),
                message: mistake.message,
            }));
        self.findings
            .sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
        atlas.findings = self.findings;
    }
}

fn contains_letters(text: &str, letters: &str) -> bool {
    let mut runs = text.as_bytes().windows(letters.len());
    runs.any(|run| run.eq_ignore_ascii_case(letters.as_bytes()))
}

fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}
