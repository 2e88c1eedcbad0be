//! A mod's AI.TXT: how each kind of critter fights.

use super::Game;
use std::collections::BTreeMap;
use wayworn_formats::world::{Ini, Section};

/// The values of `chem_use`, in the order by which scripts know them.
const DRUG_HABITS: [&str; 6] = [
    "clean",
    "stims_when_hurt_little",
    "stims_when_hurt_lots",
    "sometimes",
    "anytime",
    "always",
];

pub(super) type Styles = BTreeMap<i32, Style>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    /// It runs with fewer than these.
    pub least_hit_points: i32,
    pub drug_habit: i32,
}

impl Game {
    /// The style with this `packet_num`. One that is not listed never runs.
    pub(crate) fn fighting_style(&self, packet: i32) -> Style {
        let styles = self.0.styles.get_or_init(|| {
            let bytes = self.files().read_optional("data/ai.txt").ok().flatten();
            let bytes = bytes.unwrap_or_default();
            let text = self.0.code_page.read(&bytes);
            Ini::parse(&text).sections.iter().filter_map(read).collect()
        });
        styles.get(&packet).copied().unwrap_or_default()
    }
}

fn read(section: &Section) -> Option<(i32, Style)> {
    let number = |key| section.get(key)?.value.parse().ok();
    let habit = section.get("chem_use").and_then(|key| {
        DRUG_HABITS
            .iter()
            .position(|habit| habit.eq_ignore_ascii_case(key.value))
    });
    let style = Style {
        least_hit_points: number("min_hp").unwrap_or(0),
        drug_habit: habit.unwrap_or(0) as i32,
    };
    Some((number("packet_num")?, style))
}
