//! The inventory, the character sheet and other lists.

use strum::VariantArray;
use wayworn_engine::Playthrough;
use wayworn_engine::character::{Perk, Progress, Skill, Stat};
use wayworn_engine::game::MONEY;
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_engine::words::{capitalised, clock};

const PLAYER: ObjectId = ObjectId::PLAYER;

/// The time, health and money, in one line.
pub fn status(play: &Playthrough) -> String {
    let money = play.objects().count_of(PLAYER, MONEY);
    format!(
        "{} | {} | {} {money}",
        clock(play.clock()),
        health(play, PLAYER),
        play.game().prototype(MONEY).name
    )
}

fn health(play: &Playthrough, id: ObjectId) -> String {
    format!(
        "HP {}/{}",
        play.stat(id, Stat::HitPoints),
        play.stat(id, Stat::MaxHitPoints)
    )
}

/// An item's name, with its count and its state.
pub fn item(play: &Playthrough, id: ObjectId) -> String {
    let Some(item) = play.objects().get(id) else {
        return String::new();
    };
    let mut text = play.name_of(id);
    if item.count > 1 {
        text += &format!(" x{}", item.count);
    }
    if let Some(weapon) = play.game().prototype(item.pid).weapon() {
        let loaded = weapon
            .magazine
            .map(|magazine| format!(", loaded {}/{}", item.rounds.count, magazine.capacity));
        text += &format!(
            " [damage {}-{}, range {}{}]",
            weapon.damage.start(),
            weapon.damage.end(),
            weapon.range,
            loaded.unwrap_or_default()
        );
    }
    text + item.slot.map_or("", |slot| {
        if slot == Slot::Worn {
            " (worn)"
        } else {
            " (in hand)"
        }
    })
}

fn contents(play: &Playthrough, holder: ObjectId) -> String {
    let line = |(id, _)| match play.theft_chance(id).filter(|_| holder != PLAYER) {
        Some(chance) => format!("{}: {chance}% to steal", item(play, id)),
        None => item(play, id),
    };
    list(play.objects().inside(holder).map(line))
}

/// One indented line for each entry.
pub fn list(entries: impl Iterator<Item = String>) -> String {
    let lines: String = entries.map(|entry| format!("\n  {entry}")).collect();
    if lines.is_empty() {
        "\n  nothing".into()
    } else {
        lines
    }
}

pub fn inventory(play: &Playthrough) -> String {
    let (load, most) = (play.load_of(PLAYER), play.stat(PLAYER, Stat::CarryWeight));
    format!(
        "You carry, at a weight of {load} out of {most}:{}",
        contents(play, PLAYER)
    )
}

pub fn search(play: &Playthrough) -> String {
    let Some(holder) = play.searched() else {
        return String::new();
    };
    let advice = if play.objects().inside(holder).next().is_some() {
        "\nType take all, take ITEM, put ITEM or done."
    } else {
        ""
    };
    format!(
        "{}:{}{advice}",
        capitalised(&super::names::title(play, holder)),
        contents(play, holder)
    )
}

pub fn character(play: &Playthrough) -> String {
    let progress = play.progress();
    let next = Progress::experience_for(progress.level + 1);
    let stats = [Stat::ActionPoints, Stat::ArmourClass];
    let stats = Stat::VARIANTS
        .iter()
        .filter(|stat| stat.is_primary())
        .chain(&stats);
    let mut sections = vec![
        format!(
            "Level {}, with {} experience; {next} for the next. {}",
            progress.level,
            progress.experience,
            health(play, PLAYER)
        ),
        columns(stats.map(|stat| (words(stat), play.stat(PLAYER, *stat)))),
        columns(
            Skill::VARIANTS
                .iter()
                .map(|skill| (words(skill), play.skill(PLAYER, *skill))),
        ),
    ];
    let perks: Vec<String> = play
        .critter(PLAYER)
        .into_iter()
        .flat_map(|player| player.sheet.perks())
        .map(|(perk, _)| words(&perk))
        .collect();
    let companions = play
        .living_party()
        .skip(1)
        .map(|id| format!("{} ({})", play.name_of(id), health(play, id)));
    for (heading, entries) in [("Perks", perks), ("With you", companions.collect())] {
        sections
            .extend((!entries.is_empty()).then(|| format!("{heading}: {}", entries.join(", "))));
    }
    sections.extend((progress.skill_points > 0).then(|| {
        format!(
            "Skill points: {}. Type, for one, raise 5 speech.",
            progress.skill_points
        )
    }));
    sections.extend(
        (progress.perk_points > 0).then(|| "You can choose a perk. Type perks.".to_owned()),
    );
    sections.join("\n\n")
}

pub fn perks_on_offer(play: &Playthrough) -> String {
    let offered = Perk::VARIANTS
        .iter()
        .filter(|perk| play.is_on_offer(**perk));
    let names: Vec<String> = offered.map(words).collect();
    format!(
        "Perks to choose: {}. Type perk NAME.\n{}",
        play.progress().perk_points,
        names.join(", ")
    )
}

pub fn quests(play: &Playthrough) -> String {
    let line = |(quest, is_done): (&wayworn_engine::game::Quest, bool)| {
        let place = if quest.place.is_empty() {
            String::new()
        } else {
            format!(" ({})", quest.place)
        };
        format!(
            "[{}] {}{place}",
            if is_done { 'x' } else { ' ' },
            quest.text
        )
    };
    format!("Quests:{}", list(play.quests().map(line)))
}

pub fn review(play: &Playthrough) -> String {
    let said = play
        .conversation()
        .into_iter()
        .flat_map(|talk| &talk.review);
    format!(
        "Said so far:{}",
        list(said.map(|(reply, answer)| format!("{}\n    You: {}", reply.text, answer.text)))
    )
}

fn words(name: &impl ToString) -> String {
    name.to_string().replace('_', " ")
}

fn columns(entries: impl Iterator<Item = (String, i32)>) -> String {
    let cells: Vec<String> = entries
        .map(|(name, value)| format!("  {name:<15}{value:>3}  "))
        .collect();
    cells
        .chunks(3)
        .map(|row| row.concat().trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}
