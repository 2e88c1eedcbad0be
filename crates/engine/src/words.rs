//! Events, times and numbers in words, for any front end.

use crate::object::ObjectId;
use crate::play::Cue;
use crate::time::Ticks;
use crate::{Event, Playthrough};

pub use wayworn_formats::count;

/// How far away floating text can still be read.
const EARSHOT: u32 = 25;

impl Event {
    /// A line for the player's log. `None` for what is seen rather than told, and for talk.
    pub fn sentence(&self, play: &Playthrough) -> Option<String> {
        Some(match self {
            Self::Message { text } => text.clone(),
            Self::Float { who, text, .. }
                if play
                    .distance(ObjectId::PLAYER, who.id)
                    .is_none_or(|steps| steps <= EARSHOT) =>
            {
                format!("{}: \"{text}\"", capitalised(&who.name))
            }
            Self::Cue(Cue::Notice { text }) => text.clone(),
            Self::StandIn { text } => format!("({text})"),
            Self::Travelled {
                elapsed,
                squares_revealed,
                ..
            } => match squares_revealed {
                0 => format!("You travel for {}.", duration(*elapsed)),
                seen => format!(
                    "You travel for {}, and {} {} out of the fog.",
                    duration(*elapsed),
                    count(*seen, "square"),
                    if *seen == 1 { "comes" } else { "come" }
                ),
            },
            Self::AreaFound { name } => format!("You sight {name}."),
            Self::Arrived { area: Some(area) } => format!("You reach {area}."),
            Self::Blocked => "You can go no further that way.".into(),
            Self::OutOfFuel => "You run out of fuel, and must go on on foot.".into(),
            Self::Encounter { text, .. } => format!("Encounter: {text}"),
            Self::Combat(report) => report.sentence()?,
            Self::Explosion { .. } => "There is an explosion.".into(),
            Self::Traded { .. } => "It's a deal.".into(),
            Self::Experience {
                points,
                quiet: false,
            } => format!("You gain {points} experience."),
            Self::Joined { who } => format!("{} joins you.", capitalised(&who.name)),
            Self::Parted { who } => format!("{} leaves the party.", capitalised(&who.name)),
            Self::Hurt { who, damage: 0 } => match who.id {
                ObjectId::PLAYER => "You are unharmed.".into(),
                _ => format!("{} is unharmed.", capitalised(&who.name)),
            },
            Self::Hurt { who, damage } if who.id == ObjectId::PLAYER => {
                format!("You lose {}.", count(*damage, "hit point"))
            }
            Self::Hurt { who, damage } => format!(
                "{} loses {}.",
                capitalised(&who.name),
                count(*damage, "hit point")
            ),
            Self::Died { who } if who.id != ObjectId::PLAYER => {
                format!("{} dies.", capitalised(&who.name))
            }
            Self::LevelGained { level } => format!("You reach level {level}."),
            _ => return None,
        })
    }
}

impl Playthrough {
    /// The name of the level that the player is on, or else of its map.
    pub fn place_title(&self) -> Option<String> {
        let (plan, spot) = (self.site()?.plan(), self.spot_of(ObjectId::PLAYER)?);
        let level = plan.levels[spot.elevation.index()].name.as_ref();
        Some(capitalised(level.unwrap_or(&plan.title)))
    }

    /// What a critter fights with: `Crossbow`, or `Bare hands`.
    pub fn weapon_title(&self, id: ObjectId) -> String {
        let held = self.arms(id).item;
        held.map_or("Bare hands".into(), |item| capitalised(&self.name_of(item)))
    }

    /// How full the tank is, unless the vehicle burns nothing. Only an empty one is at 0.
    pub fn fuel_percent(&self) -> Option<u64> {
        let atlas = self.game().atlas();
        let vehicle = &atlas.rules.vehicle;
        let fuel = u64::try_from(self.journey().fuel(atlas)).unwrap_or(0);
        let tank = u64::try_from(vehicle.tank).unwrap_or(0).max(1);
        (vehicle.burn > 0).then(|| (100 * fuel).div_ceil(tank))
    }
}

/// `day 3, 08:24`.
pub fn clock(now: Ticks) -> String {
    format!(
        "day {}, {:02}:{:02}",
        now.days() + 1,
        now.hour(),
        now.minute()
    )
}

/// To the hour, unless it is shorter than one.
pub fn duration(span: Ticks) -> String {
    match (span.days(), span.hour()) {
        (0, 0) => count(span.minute(), "minute"),
        (0, hours) => count(hours, "hour"),
        (days, 0) => count(days, "day"),
        (days, hours) => format!("{} and {}", count(days, "day"), count(hours, "hour")),
    }
}

/// `the lantern`, but `Nell's cat` and `The Gazette`.
pub fn the(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or_default();
    let is_article = ["the", "a", "an"].contains(&first.to_lowercase().as_str());
    let is_owner =
        first.starts_with(char::is_uppercase) && ["'s", "’s"].iter().any(|it| first.ends_with(it));
    match is_article || is_owner {
        true => name.into(),
        false => format!("the {name}"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub(crate) fn turns_in_the_lock(key: &str) -> String {
    format!("{} turns in the lock.", capitalised(&the(key)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_needs_no_article_gets_none() {
        assert_eq!(
            turns_in_the_lock("iron key"),
            "The iron key turns in the lock."
        );
        assert_eq!(
            turns_in_the_lock("Nell's key"),
            "Nell's key turns in the lock."
        );
    }
}
