//! The odds of one table.

use super::{Scene, columns};
use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use wayworn_engine::dice::Dice;
use wayworn_engine::world::{Entry, EntryOdds, TableId};

#[derive(Serialize)]
pub struct Report<'a> {
    table: &'a str,
    line: u32,
    no_encounter: f64,
    entries: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    index: u32,
    key: &'a str,
    line: u32,
    chance: i32,
    eligible: bool,
    probability: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulated: Option<f64>,
    special: bool,
    counter: Option<u32>,
    groups: &'a str,
    condition: String,
    description: Option<String>,
}

impl<'a> Report<'a> {
    pub fn new(scene: &Scene<'a>, id: TableId) -> Result<Self> {
        let table = &scene.atlas[id];
        let odds = scene.journey.odds(scene.atlas, id, &scene.party)?;
        let row = |(entry, odds): (&'a Entry, EntryOdds)| Row {
            index: entry.index,
            key: &entry.key,
            line: entry.line,
            chance: entry.chance,
            eligible: odds.eligible > 0.0,
            probability: odds.probability,
            simulated: None,
            special: entry.special,
            counter: scene.journey.counter(entry),
            groups: &entry.summary,
            condition: entry.condition.to_string(),
            description: scene.describe(entry),
        };
        Ok(Self {
            table: &table.name,
            line: table.line,
            no_encounter: odds.no_encounter,
            entries: table.entries.iter().zip(odds.entries).map(row).collect(),
        })
    }

    /// Adds how often the engine really picks each entry.
    pub fn simulate(&mut self, scene: &Scene, id: TableId, picks: u64, dice: &mut Dice) {
        let mut counts = vec![0_u64; self.entries.len()];
        let picker = scene.journey.picker(scene.atlas, id, &scene.party);
        for _ in 0..picks {
            if let Some(entry) = picker.pick(dice) {
                counts[entry] += 1;
            }
        }
        for (row, count) in self.entries.iter_mut().zip(counts) {
            row.simulated = Some(count as f64 / picks as f64);
        }
    }

    pub fn write(&self, out: &mut impl Write, path: &str) -> Result<()> {
        writeln!(out, "{} ({path}:{})", self.table, self.line)?;
        let is_simulated = self.entries.iter().any(|row| row.simulated.is_some());
        let picked = if is_simulated { "picked" } else { "" };
        let heading = ["entry", "chance", "odds", picked, "what"].map(str::to_owned);
        let mut rows = vec![heading];
        rows.extend(self.entries.iter().map(Row::cells));
        if self.no_encounter > 0.0 {
            let odds = percent(self.no_encounter);
            rows.push(["", "", &odds, "", "no encounter"].map(str::to_owned));
        }
        columns::write(out, &rows, 1..4)?;
        Ok(())
    }
}

fn percent(probability: f64) -> String {
    match probability * 100.0 {
        percent if percent > 0.0 && percent < 0.005 => "<0.01%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}

impl Row<'_> {
    fn cells(&self) -> [String; 5] {
        let mut notes = Vec::new();
        if self.special {
            notes.push("special".to_owned());
        }
        notes.extend(self.counter.map(|times| format!("{times} left")));
        if !self.condition.is_empty() {
            notes.push(format!("if {}", self.condition));
        }
        if self.eligible && self.probability == 0.0 {
            notes.push("eligible, but out of the roll's reach".to_owned());
        }
        let mut what = super::what(self.description.as_deref(), self.groups);
        if !notes.is_empty() {
            what = format!("{what}  [{}]", notes.join("; "));
        }
        let if_eligible = |share| {
            if self.eligible {
                percent(share)
            } else {
                "-".to_owned()
            }
        };
        [
            self.key.to_owned(),
            self.chance.to_string(),
            if_eligible(self.probability),
            self.simulated.map(if_eligible).unwrap_or_default(),
            what.trim_start().to_owned(),
        ]
    }
}
