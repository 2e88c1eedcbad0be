//! Making a character: the choices, and the limits that a game puts on them.

use super::{Explained, Sheet, Skill, Stat, Trait};
use crate::world::Difficulty;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// The most letters in a name.
pub const LONGEST_NAME: usize = 32;
const STAT_POINTS: i32 = 40;
const TAGS: usize = 3;
const TRAITS: usize = 2;

/// What a player chooses before a game begins, and an entry of `[[characters]]`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Design {
    pub name: String,
    pub description: String,
    pub gender: Gender,
    /// Words for the face and the figure. Without any, the game's own stand.
    pub portrait: String,
    /// The primary stats before traits. One that is left out is 5.
    pub stats: BTreeMap<Stat, i32>,
    pub tags: BTreeSet<Skill>,
    pub traits: BTreeSet<Trait>,
    #[serde(skip)]
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    #[default]
    Male,
    Female,
}

impl Design {
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats.get(&stat).copied().unwrap_or(Sheet::AVERAGE)
    }

    fn stat_points(&self) -> i32 {
        Stat::PRIMARY
            .map(|it| self.stat(it))
            .into_iter()
            .fold(0, i32::saturating_add)
    }
}

/// A game's terms for making a character. They are never too tight for its own `[player]`.
#[derive(Clone, Debug)]
pub struct Creation {
    /// The game's `[player]`, whose training and perks every design keeps.
    base: Sheet,
    default: Design,
    ready_made: Vec<Design>,
}

/// What a design has yet to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unspent {
    pub stat_points: i32,
    pub tags: i32,
    pub traits: i32,
}

impl Creation {
    pub(crate) fn new(name: &str, base: Sheet) -> Self {
        let default = Design {
            name: name.to_owned(),
            gender: [Gender::Male, Gender::Female][base.stat(Stat::Gender) as usize],
            stats: Stat::PRIMARY.map(|it| (it, base.bought(it))).into(),
            tags: base.tags.clone(),
            traits: base.traits.clone(),
            ..Design::default()
        };
        let mut creation = Self {
            base,
            default,
            ready_made: Vec::new(),
        };
        creation.ready_made = super::stock::characters()
            .map(|it| creation.topped_up(it))
            .into();
        creation
    }

    /// Replaces our ready-made characters with the game's, if it has any.
    pub(crate) fn offer(&mut self, characters: Vec<Design>) {
        if !characters.is_empty() {
            self.ready_made = characters;
        }
    }

    /// The game's `[player]`.
    pub fn default_design(&self) -> &Design {
        &self.default
    }

    /// Never empty.
    pub fn ready_made(&self) -> &[Design] {
        &self.ready_made
    }

    /// The portraits to choose among: those of the game's characters, then ours. Never empty.
    pub fn looks(&self, gender: Gender) -> Vec<&str> {
        let designs = self
            .ready_made
            .iter()
            .chain([&self.default])
            .filter(|it| it.gender == gender);
        let all = designs
            .map(|it| it.portrait.as_str())
            .chain(gender.looks().iter().copied());
        let mut seen = BTreeSet::new();
        all.filter(|words| seen.insert(*words)).collect()
    }

    /// Those that the engine gives an effect, and any that the game's `[player]` has.
    pub fn traits_on_offer(&self) -> impl Iterator<Item = Trait> {
        let is_offered = |it: &Trait| it.has_effect() || self.default.traits.contains(it);
        Trait::VARIANTS.iter().copied().filter(is_offered)
    }

    pub fn unspent(&self, design: &Design) -> Unspent {
        let left = |usual: usize, own: usize, taken: usize| usual.max(own) as i32 - taken as i32;
        Unspent {
            stat_points: STAT_POINTS
                .max(self.default.stat_points())
                .saturating_sub(design.stat_points()),
            tags: left(TAGS, self.default.tags.len(), design.tags.len()),
            traits: left(TRAITS, self.default.traits.len(), design.traits.len()),
        }
    }

    /// The character that a design gives.
    pub fn sheet(&self, design: &Design) -> Sheet {
        let mut sheet = self.base.clone();
        (sheet.tags, sheet.traits) = (design.tags.clone(), design.traits.clone());
        for stat in Stat::PRIMARY {
            sheet.raise_stat(stat, design.stat(stat).saturating_sub(sheet.bought(stat)));
        }
        sheet.set_stat(Stat::Gender, design.gender as i32);
        sheet
    }

    /// Why a design cannot be played, if it cannot. Points may be left unspent.
    pub fn check(&self, design: &Design) -> Result<(), String> {
        let name = design.name.trim();
        let is_fit = name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control);
        if name.is_empty() {
            return Err("A character needs a name.".into());
        }
        if !is_fit && design.name != self.default.name {
            return Err(format!(
                "A name is one line of at most {LONGEST_NAME} letters."
            ));
        }
        self.check_choices(design)
    }

    /// As [`Creation::check`], whatever the name.
    pub fn check_choices(&self, design: &Design) -> Result<(), String> {
        for (stat, value) in &design.stats {
            if !stat.is_primary() {
                return Err(format!("{} is not one of the seven stats.", stat.title()));
            }
            if !(1..=10).contains(value) && *value != self.default.stat(*stat) {
                return Err(format!("{} runs from 1 to 10.", stat.title()));
            }
        }
        let is_withheld = |it: &&Trait| !self.traits_on_offer().any(|offered| offered == **it);
        if let Some(idle) = design.traits.iter().find(is_withheld) {
            return Err(format!(
                "{} does nothing, and is not on offer.",
                idle.title()
            ));
        }
        let left = self.unspent(design);
        let budgets = [
            (left.stat_points, design.stat_points(), "points for stats"),
            (left.tags, design.tags.len() as i32, "tagged skills"),
            (left.traits, design.traits.len() as i32, "traits"),
        ];
        match budgets.into_iter().find(|(left, ..)| *left < 0) {
            Some((left, taken, what)) => Err(format!(
                "A character has {} {what}, not {taken}.",
                taken + left
            )),
            None => Ok(()),
        }
    }

    /// The design with a stat raised or lowered, if it can be and that makes a difference.
    pub fn with_stat_changed(&self, design: &Design, stat: Stat, by: i32) -> Option<Design> {
        let mut changed = design.clone();
        changed
            .stats
            .insert(stat, design.stat(stat).saturating_add(by));
        let is_wasted = by > 0 && self.sheet(design).stat(stat) == 10;
        (!is_wasted && self.check_choices(&changed).is_ok()).then_some(changed)
    }

    /// Spends what a generous game leaves over on the weakest stats.
    fn topped_up(&self, mut design: Design) -> Design {
        while let Some(weakest) = Stat::PRIMARY.into_iter().min_by_key(|it| design.stat(*it))
            && let Some(better) = self.with_stat_changed(&design, weakest, 1)
        {
            design = better;
        }
        design
    }
}
