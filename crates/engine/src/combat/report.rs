//! What a fight tells a front end.

use super::Aim;
use crate::character::Degree;
use crate::object::{Injuries, ObjectId};
use crate::play::Named;
use crate::words::{capitalised, the};
use serde::Serialize;

/// Something that happened in a fight. Steps, wounds and deaths are events of their own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum Report {
    Started,
    Round {
        number: u32,
    },
    Turn {
        who: Named,
        action_points: i32,
    },
    /// Someone comes into a fight that has already begun.
    Joined {
        who: Named,
    },
    Attacked {
        who: Named,
        target: Named,
        /// `None` for fists, teeth and claws.
        weapon: Option<Named>,
        aim: Option<Aim>,
        chance: i32,
        degree: Degree,
    },
    Injured {
        who: Named,
        injury: Injuries,
    },
    StoodUp {
        who: Named,
    },
    Reloaded {
        who: Named,
        weapon: Named,
        rounds: u32,
    },
    Readied {
        who: Named,
        item: Named,
    },
    Used {
        who: Named,
        item: Named,
    },
    Fleeing {
        who: Named,
    },
    Escaped {
        who: Named,
    },
    Ended {
        outcome: Outcome,
    },
}

/// Why a fight is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Nobody has an enemy left on the field.
    Decided,
    /// The party went to another map or level.
    Left,
    /// The sides cannot find, reach or harm each other.
    Stalemate,
    /// A script ended it.
    CalledOff,
}

impl Report {
    /// A sentence for the player's log. Rounds and turns have none.
    pub fn sentence(&self) -> Option<String> {
        Some(match self {
            Self::Round { .. } | Self::Turn { .. } => return None,
            Self::Started => "A fight breaks out.".into(),
            Self::Joined { who } => format!("{} the fight.", does(who, "join", "joins")),
            Self::Attacked {
                who,
                target,
                weapon,
                aim,
                degree,
                ..
            } => describe_attack(who, target, weapon.as_ref(), *aim, *degree),
            Self::Injured { who, injury } => {
                format!("{} {}.", does(who, "are", "is"), describe_injury(*injury))
            }
            Self::StoodUp { who } => format!("{} up.", does(who, "get", "gets")),
            Self::Reloaded { who, weapon, .. } => {
                format!("{} {}.", does(who, "reload", "reloads"), the(&weapon.name))
            }
            Self::Readied { who, item } => {
                format!("{} {}.", does(who, "ready", "readies"), the(&item.name))
            }
            Self::Used { who, item } => {
                format!("{} {}.", does(who, "use", "uses"), the(&item.name))
            }
            Self::Fleeing { who } => format!("{} to run.", does(who, "turn", "turns")),
            Self::Escaped { who } => format!("{} away.", does(who, "get", "gets")),
            Self::Ended { outcome } => match outcome {
                Outcome::Decided | Outcome::CalledOff => "The fight is over.".into(),
                Outcome::Left => "You leave the fight behind.".into(),
                Outcome::Stalemate => "The fight peters out.".into(),
            },
        })
    }
}

/// `You hit`, or `Rat hits`.
fn does(who: &Named, you: &str, other: &str) -> String {
    match who.id {
        ObjectId::PLAYER => format!("You {you}"),
        _ => format!("{} {other}", capitalised(&who.name)),
    }
}

fn describe_attack(
    who: &Named,
    target: &Named,
    weapon: Option<&Named>,
    aim: Option<Aim>,
    degree: Degree,
) -> String {
    let deed = match degree {
        Degree::CriticalFailure => does(who, "fumble and miss", "fumbles and misses"),
        Degree::Failure => does(who, "miss", "misses"),
        Degree::Success => does(who, "hit", "hits"),
        Degree::CriticalSuccess => does(who, "critically hit", "critically hits"),
    };
    let whom = match target.id {
        ObjectId::PLAYER => "you",
        _ => &target.name,
    };
    let part = aim.filter(|_| degree.succeeded());
    let part = part.map_or_else(String::new, |aim| format!(" in the {aim}"));
    let means = weapon.map_or_else(String::new, |it| format!(" with {}", the(&it.name)));
    format!("{deed} {whom}{part}{means}.")
}

fn describe_injury(injury: Injuries) -> &'static str {
    match injury {
        _ if injury.contains(Injuries::KNOCKED_OUT) => "knocked out",
        _ if injury.contains(Injuries::KNOCKED_DOWN) => "knocked down",
        _ if injury.contains(Injuries::BLIND) => "blinded",
        _ if injury.intersects(Aim::Leg.cripples()) => "crippled in the leg",
        _ => "crippled in the arm",
    }
}
