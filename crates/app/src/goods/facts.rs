//! The figures that matter about an item, against those of what the player has ready.

use crate::theme;
use egui::Color32;
use std::ops::RangeInclusive;
use wayworn_engine::character::{DamageType, Explained, Stat};
use wayworn_engine::combat::Arms;
use wayworn_engine::game::{Armour, Drug, Purpose};
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_engine::time::Ticks;
use wayworn_engine::{Playthrough, words};

const PLAYER: ObjectId = ObjectId::PLAYER;
const ROUNDS: &str = "Rounds";

pub struct Fact {
    pub label: String,
    pub value: String,
    /// The figure of what is ready now, if it differs, and the colour of the change from it.
    pub rival: Option<(String, Color32)>,
}

impl Fact {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            rival: None,
        }
    }

    fn against(mut self, rival: impl ToString, gain: i32) -> Self {
        let colour = [theme::BAD, theme::TEXT, theme::GOOD][(gain.signum() + 1) as usize];
        self.rival = Some((rival.to_string(), colour)).filter(|(rival, _)| *rival != self.value);
        self
    }
}

pub fn facts(play: &Playthrough, item: ObjectId) -> Vec<Fact> {
    let Some(prototype) = play.prototype_of(item) else {
        return Vec::new();
    };
    let mut facts = match prototype.purpose() {
        Some(Purpose::Armour(armour)) => of_armour(play, armour),
        Some(Purpose::Drug(drug)) => of_drug(drug),
        Some(Purpose::Ammunition(_)) => vec![Fact::new(ROUNDS, play.rounds_in(item))],
        Some(Purpose::Explosive(explosive)) => vec![
            Fact::new("Damage", span(&explosive.damage)),
            Fact::new(
                "Fuse",
                words::count(explosive.fuse.0 / Ticks::SECOND.0, "second"),
            ),
        ],
        Some(Purpose::Container) => {
            vec![Fact::new(
                "Holds",
                words::count(play.lots_in(item).count(), "thing"),
            )]
        }
        _ => play
            .arms_with(PLAYER, item)
            .map_or(Vec::new(), |arms| of_weapon(play, &arms)),
    };
    if prototype.light.radius > 0 {
        facts.push(Fact::new(
            "Lights",
            words::count(prototype.light.radius, "hex"),
        ));
    }
    facts
}

/// The one figure that says most.
pub fn gist(play: &Playthrough, item: ObjectId) -> Option<String> {
    let first = facts(play, item).into_iter().next()?;
    let is_counted_already =
        first.value == play.objects().get(item)?.count.to_string() && first.label == ROUNDS;
    (!is_counted_already).then(|| format!("{} {}", first.label, first.value))
}

/// `3–8`, or `5`.
pub fn span(amount: &RangeInclusive<i32>) -> String {
    match amount.start() == amount.end() {
        true => amount.start().to_string(),
        false => format!("{}–{}", amount.start(), amount.end()),
    }
}

fn of_weapon(play: &Playthrough, arms: &Arms) -> Vec<Fact> {
    let (new, old) = (&arms.weapon, play.arms(PLAYER).weapon);
    let sum = |damage: &RangeInclusive<i32>| damage.start() + damage.end();
    let [skill, old_skill] = [new.skill, old.skill].map(|skill| play.skill(PLAYER, skill));
    let damage = match new.damage_type {
        DamageType::Normal => "Damage".to_owned(),
        other => words::capitalised(&format!("{other} damage")),
    };
    let mut facts = vec![
        Fact::new(damage, span(&new.damage))
            .against(span(&old.damage), sum(&new.damage) - sum(&old.damage)),
        Fact::new("Action points", new.action_points)
            .against(old.action_points, old.action_points - new.action_points),
        Fact::new("Range", new.range).against(old.range, new.range.cmp(&old.range) as i32),
        Fact::new(new.skill.title(), format!("{skill}%"))
            .against(format!("{old_skill}%"), skill - old_skill),
    ];
    if let (Some(magazine), Some(rounds), Some(item)) = (new.magazine, arms.rounds, arms.item) {
        let ammunition = words::capitalised(&play.game().prototype(magazine.ammunition).name);
        facts.push(Fact::new(
            "Loaded",
            format!("{rounds} of {}", magazine.capacity),
        ));
        facts.push(Fact::new(
            ammunition,
            format!("{} spare", play.spare_rounds(PLAYER, item)),
        ));
    }
    facts
}

fn of_armour(play: &Playthrough, armour: &Armour) -> Vec<Fact> {
    let worn = play
        .objects()
        .in_slot(PLAYER, Slot::Worn)
        .and_then(|(id, _)| play.prototype_of(id));
    let worn = match worn.as_deref().and_then(|it| it.purpose()) {
        Some(Purpose::Armour(worn)) => worn,
        _ => &Armour::default(),
    };
    let mut stats: Vec<Stat> = armour
        .bonuses
        .iter()
        .chain(&worn.bonuses)
        .map(|it| it.0)
        .collect();
    // The usual three come first, since a summary has room for few.
    let usual = [
        Stat::ArmourClass,
        Stat::DamageThreshold,
        Stat::DamageResistance,
    ];
    stats.sort_by_key(|stat| (!usual.contains(stat), *stat));
    stats.dedup();
    let fact = |stat: Stat| {
        let (new, old) = (armour.bonus(stat), worn.bonus(stat));
        let fact = Fact::new(stat.title(), format!("{new:+}"));
        (new != 0 || old != 0).then(|| fact.against(format!("{old:+}"), new - old))
    };
    stats.into_iter().filter_map(fact).collect()
}

fn of_drug(drug: &Drug) -> Vec<Fact> {
    let fact = |dose: &wayworn_engine::game::Dose| {
        let sign = if *dose.amount.start() > 0 { "+" } else { "" };
        let label = match dose.after {
            Ticks(0) => dose.stat.title(),
            later => format!("{}, after {}", dose.stat.title(), words::duration(later)),
        };
        Fact::new(label, format!("{sign}{}", span(&dose.amount)))
    };
    drug.doses.iter().map(fact).collect()
}
