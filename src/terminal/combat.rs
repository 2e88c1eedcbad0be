//! A fight as text.

use super::names::{self, Among};
use super::place;
use wayworn_engine::character::{Stat, parse_name};
use wayworn_engine::combat::{Hindrance, Report};
use wayworn_engine::object::{Injuries, ObjectId, Slot};
use wayworn_engine::words;
use wayworn_engine::{Command, Playthrough, Refusal};

const PLAYER: ObjectId = ObjectId::PLAYER;

pub const HELP: &str = "\
attack, attack rat 2            Or a. Alone, it picks the nearest enemy; you close in first.
attack rat in the leg           Aim at the head, an arm or a leg, for one more action point.
go north 3, go THING, leave     A hex costs one action point. Leave runs for the way out.
reload, unload ITEM             These cost two; so do equip ITEM, use ITEM and take ITEM.
end                             End your turn. Points left over make you harder to hit.
auto, auto 5                    Have your turn played for you, or several.";

/// The commands that a fighting verb stands for. `None` if it is some other verb.
pub fn commands(
    play: &Playthrough,
    verb: &str,
    rest: &str,
) -> Option<Result<Vec<Command>, Refusal>> {
    Some(match verb {
        "attack" | "a" | "hit" | "shoot" | "kill" => attack(play, rest).map(|it| vec![it]),
        "reload" | "r" => Ok(vec![Command::Reload]),
        "unload" => names::find(play, rest, Among::Inside(PLAYER))
            .map(|item| vec![Command::Unload { item }]),
        "end" | "pass" => Ok(vec![Command::EndTurn]),
        "flee" | "run" => Ok(vec![Command::Leave]),
        "auto" => {
            super::orders::optional_number::<u8>(rest).map(|turns| auto(play, turns.unwrap_or(1)))
        }
        _ => return None,
    })
}

fn attack(play: &Playthrough, words: &str) -> Result<Command, Refusal> {
    let words = format!(" {words}");
    let (name, part) = match words.rsplit_once(" in ") {
        Some((name, part)) => (name.trim(), Some(part.trim_start_matches("the "))),
        None => (words.trim(), None),
    };
    let target = match play.enemies_of(PLAYER).first() {
        Some(nearest) if name.is_empty() => *nearest,
        _ => names::find(play, name, Among::Surroundings)?,
    };
    Ok(match part {
        Some(part) => Command::AttackPart {
            target,
            aim: parse_name("part of the body", part).map_err(Refusal)?,
        },
        None => Command::Attack { target },
    })
}

/// As many of `turns` as the fight will last, found by playing them on a copy.
fn auto(play: &Playthrough, turns: u8) -> Vec<Command> {
    let mut copy = play.clone();
    let played = (0..turns).take_while(|_| copy.command(Command::Auto).is_ok());
    vec![Command::Auto; played.count().max(1)]
}

/// Whether the field should be drawn again after this.
pub fn changes_scene(report: &Report) -> bool {
    match report {
        Report::Turn { who, .. } => who.id == PLAYER,
        other => matches!(other, Report::Ended { .. }),
    }
}

pub fn view(play: &Playthrough) -> String {
    let Some(fight) = play.fight() else {
        return String::new();
    };
    let mut lines = vec![format!("Round {}", fight.round()), place::picture(play)];
    for (id, title) in names::numbered_surroundings(play) {
        let is_alive = play.critter(id).is_some_and(|it| !it.is_dead());
        if is_alive && fight.fighters().any(|fighter| fighter == id) {
            lines.push(format!("  {title}, {}", describe(play, id)));
        }
    }
    lines.push(status(play));
    lines.join("\n")
}

fn describe(play: &Playthrough, id: ObjectId) -> String {
    let spots = play.spot_of(PLAYER).zip(play.spot_of(id));
    let mut facts = Vec::from_iter(spots.map(|(here, there)| names::way(here.hex, there.hex)));
    facts.push(health(play, id));
    facts.extend(
        play.objects()
            .in_slot(id, Slot::RightHand)
            .map(|(item, _)| play.name_of(item)),
    );
    facts.extend(play.is_down(id).then(|| "down".into()));
    facts.extend(
        play.critter(id)
            .filter(|it| it.fleeing)
            .map(|_| "fleeing".into()),
    );
    let prospect = play.prospect(PLAYER, id, None);
    let stance = match prospect.hindrance {
        _ if play.party().any(|member| member == id) => "with you".into(),
        _ if !play.are_enemies(PLAYER, id) => "not against you".into(),
        Some(Hindrance::OutOfRange) => "out of range".into(),
        Some(Hindrance::NoLineOfFire) => "no line of fire".into(),
        _ => format!("{}% to hit", prospect.chance),
    };
    format!("{}: {stance}", facts.join(", "))
}

fn health(play: &Playthrough, id: ObjectId) -> String {
    let stat = |stat| play.stat(id, stat);
    let is_crippled = play.injuries(id).intersects(Injuries::CRIPPLING);
    format!(
        "{}/{} hit points{}",
        stat(Stat::HitPoints),
        stat(Stat::MaxHitPoints),
        if is_crippled { ", crippled" } else { "" }
    )
}

/// What the player has left to fight with.
pub fn status(play: &Playthrough) -> String {
    let arms = play.arms(PLAYER);
    let rounds = arms
        .item
        .zip(arms.rounds)
        .map_or_else(String::new, |(item, rounds)| {
            format!(
                ", {rounds} loaded, {} spare",
                play.spare_rounds(PLAYER, item)
            )
        });
    format!(
        "Your turn: {}, {}. {}: {} points an attack{rounds}.",
        words::count(play.action_points(PLAYER), "action point"),
        health(play, PLAYER),
        play.weapon_title(PLAYER),
        arms.weapon.action_points,
    )
}
