//! A new character's stats, tagged skills and traits, and the game's difficulty.

use crate::context::Context;
use crate::log::Tone;
use crate::screens::character::{DERIVED, figure, section};
use crate::widgets::{Entry, Hint};
use egui::Ui;
use std::collections::BTreeSet;
use strum::VariantArray;
use wayworn_engine::character::{Creation, Design, Skill, Stat};
use wayworn_engine::world::Difficulty;

pub fn show_stats(ui: &mut Ui, terms: &Creation, design: &mut Design, hint: &mut Hint) {
    let sheet = terms.sheet(design);
    section(ui, "Stats", terms.unspent(design).stat_points, "to spend");
    for stat in Stat::PRIMARY {
        let [lowered, raised] = [-1, 1].map(|by| terms.with_stat_changed(design, stat, by));
        let can = [lowered.is_some(), raised.is_some()];
        let step = Entry::new(stat, sheet.stat(stat)).stepped(ui, hint, can);
        if let Some(changed) = step.and_then(|by| if by < 0 { lowered } else { raised }) {
            *design = changed;
        }
    }
    ui.add_space(14.0);
    section(ui, "What follows", 0, "");
    for stat in DERIVED {
        Entry::new(stat, figure(stat, sheet.stat(stat))).show(ui, hint);
    }
}

pub fn show_skills(
    ui: &mut Ui,
    cx: &mut Context,
    terms: &Creation,
    design: &mut Design,
    hint: &mut Hint,
) {
    let (sheet, left) = (terms.sheet(design), terms.unspent(design).tags);
    section(ui, "Skills", left, "to tag");
    for &skill in Skill::VARIANTS {
        let entry = Entry::new(skill, format!("{}%", sheet.skill(skill)));
        if entry.ticked(ui, hint, design.tags.contains(&skill), left > 0)
            && !toggle(&mut design.tags, skill, left)
        {
            cx.toast(Tone::Plain, "Untag another skill first.");
        }
    }
    ui.add_space(6.0);
    ui.label(
        egui::RichText::new("A tagged skill starts 20 higher, and grows twice as fast.")
            .size(12.5)
            .weak(),
    );
}

pub fn show_traits(
    ui: &mut Ui,
    cx: &mut Context,
    terms: &Creation,
    design: &mut Design,
    hint: &mut Hint,
) {
    let left = terms.unspent(design).traits;
    section(ui, "Traits", left, "optional");
    for it in terms.traits_on_offer() {
        if Entry::new(it, "").ticked(ui, hint, design.traits.contains(&it), left > 0)
            && !toggle(&mut design.traits, it, left)
        {
            cx.toast(Tone::Plain, "Give up another trait first.");
        }
    }
    ui.add_space(14.0);
    section(ui, "Difficulty", 0, "");
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        if Entry::new(difficulty, "").ticked(ui, hint, design.difficulty == difficulty, true) {
            design.difficulty = difficulty;
        }
    }
}

/// False if there is no room `left` for it.
fn toggle<T: Ord>(chosen: &mut BTreeSet<T>, it: T, left: i32) -> bool {
    chosen.remove(&it) || left > 0 && chosen.insert(it)
}
