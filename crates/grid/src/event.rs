//! Events as data. An event is a list of steps; a step is a guard and some actions.

use crate::{Direction, Point, Pose};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A name, or a condition, that something else resolves. The line is no part of its value.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Named {
    pub text: String,
    /// Where the file has it, counted from 1.
    #[serde(skip)]
    pub line: u32,
}

impl PartialEq for Named {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl<T: Into<String>> From<T> for Named {
    fn from(text: T) -> Self {
        Self {
            text: text.into(),
            line: 0,
        }
    }
}

/// Any whole number from `least` to `most`, each as likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amount {
    pub least: u32,
    pub most: u32,
}

impl Amount {
    pub const fn exactly(count: u32) -> Self {
        Self {
            least: count,
            most: count,
        }
    }

    /// Reads `3` or `2-5`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        Some(Self {
            least: least.trim().parse().ok()?,
            most: most.trim().parse().ok()?,
        })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.least)?;
        if self.most != self.least {
            write!(f, "-{}", self.most)?;
        }
        Ok(())
    }
}

/// So many of one item or critter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub name: Named,
    pub count: Amount,
}

/// One answer to a question, and the event that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub text: String,
    pub then: Option<Named>,
}

/// How a way to another map looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Exit,
    StairsUp,
    StairsDown,
}

impl Way {
    /// The key that writes it in a map file.
    pub fn key(self) -> &'static str {
        ["exit", "stairs_up", "stairs_down"][self as usize]
    }
}

/// The name that leads to the world map, in place of a map's.
pub const WORLD: &str = "world";

/// One thing that happens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Paragraphs to show.
    Text(Vec<String>),
    /// A question for [`crate::Walk::answer`]. With no `answers` it takes yes (0), which goes
    /// on with the step, or no (1), which leaves it for its `else`.
    Ask {
        question: String,
        answers: Vec<Answer>,
    },
    /// Critters attack.
    Fight(Vec<Stack>),
    /// The party gains items.
    Treasure(Vec<Stack>),
    /// The party loses items, as far as it has them.
    Take(Vec<Stack>),
    /// Barter, with this stock.
    Shop(Vec<Stack>),
    /// A conversation with a critter of this kind.
    Talk(Named),
    /// Damage, unless a roll avoids it. With no `difficulty` (percentage points off that
    /// roll), nothing does.
    Trap {
        damage: Amount,
        difficulty: Option<i32>,
    },
    /// The party rests in safety for so many hours.
    Rest(u32),
    Experience(u32),
    /// Global variables take these values.
    Set(Vec<(Named, i32)>),
    /// Global variables grow by these amounts.
    Add(Vec<(Named, i32)>),
    /// A procedure of the map's script runs.
    Run(Named),
    /// Doors are found, unlocked and opened. The walk does this itself.
    Open(Vec<Pose>),
    /// The party moves within the map. The walk does this itself.
    Teleport {
        to: Point,
        facing: Option<Direction>,
    },
    /// The party leaves for a grid, a hex map or the [`WORLD`], which ends the event.
    Travel {
        way: Way,
        map: Named,
        entry: Option<Named>,
    },
}

/// Something that stands in a cell and shows in pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prop {
    Nothing,
    Chest,
    Stall,
    Figure,
    Campfire,
    Wheel,
    Sign,
    Bones,
    Portal,
    StairsUp,
    StairsDown,
    Machine,
    Lever,
}

impl Prop {
    pub const ALL: [Self; 13] = [
        Self::Nothing,
        Self::Chest,
        Self::Stall,
        Self::Figure,
        Self::Campfire,
        Self::Wheel,
        Self::Sign,
        Self::Bones,
        Self::Portal,
        Self::StairsUp,
        Self::StairsDown,
        Self::Machine,
        Self::Lever,
    ];

    /// The word for it in a map file.
    pub fn name(self) -> &'static str {
        [
            "nothing",
            "chest",
            "stall",
            "figure",
            "campfire",
            "wheel",
            "sign",
            "bones",
            "portal",
            "stairs up",
            "stairs down",
            "machine",
            "lever",
        ][self as usize]
    }
}

/// Part of an event: its actions happen, in order, if all of its guards hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    /// In the language of encounter conditions.
    #[serde(rename = "if", skip_serializing_if = "Option::is_none")]
    pub condition: Option<Named>,
    /// Items that the party must have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub has: Vec<Named>,
    /// Items that it must not have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lacks: Vec<Named>,
    /// The party must face one of these ways. Turning to do so sets the step off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facing: Vec<Direction>,
    /// The party must have come in going one of these ways.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moving: Vec<Direction>,
    /// Only a search sets it off.
    pub search: bool,
    /// It happens no more after it has run to its end.
    pub once: bool,
    /// What stands in the cell, where the actions do not imply it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prop: Option<Prop>,
    pub actions: Vec<Action>,
    /// The event that follows if the step happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<Named>,
    /// The event that follows if it did not.
    #[serde(rename = "else", skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<Named>,
}

impl Step {
    /// What the step puts in its cell, until it is spent.
    pub fn shown(&self) -> Option<Prop> {
        let implied =
            self.actions
                .iter()
                .filter(|_| !self.search)
                .find_map(|action| match action {
                    Action::Treasure(_) => Some(Prop::Chest),
                    Action::Shop(_) => Some(Prop::Stall),
                    Action::Talk(_) => Some(Prop::Figure),
                    Action::Rest(_) => Some(Prop::Campfire),
                    Action::Travel {
                        way: Way::StairsUp, ..
                    } => Some(Prop::StairsUp),
                    Action::Travel {
                        way: Way::StairsDown,
                        ..
                    } => Some(Prop::StairsDown),
                    _ => None,
                });
        self.prop.or(implied).filter(|prop| *prop != Prop::Nothing)
    }

    /// The events that it can lead to.
    pub fn links(&self) -> impl Iterator<Item = &Named> {
        let answers = self.actions.iter().flat_map(|action| match action {
            Action::Ask { answers, .. } => answers.as_slice(),
            _ => &[],
        });
        answers
            .flat_map(|answer| &answer.then)
            .chain(&self.then)
            .chain(&self.otherwise)
    }
}

/// A few words, for a legend.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |stacks: &[Stack]| {
            stacks
                .iter()
                .map(|stack| stack.name.text.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self {
            Self::Text(_) => write!(f, "text"),
            Self::Ask { .. } => write!(f, "question"),
            Self::Fight(critters) => write!(f, "fight: {}", list(critters)),
            Self::Treasure(items) => write!(f, "treasure: {}", list(items)),
            Self::Take(items) => write!(f, "takes {}", list(items)),
            Self::Shop(_) => write!(f, "shop"),
            Self::Talk(critter) => write!(f, "talk: {}", critter.text),
            Self::Trap { damage, .. } => write!(f, "trap: {damage}"),
            Self::Rest(_) => write!(f, "rest"),
            Self::Experience(points) => write!(f, "{points} experience"),
            Self::Set(_) | Self::Add(_) => write!(f, "sets a variable"),
            Self::Run(procedure) => write!(f, "runs {}", procedure.text),
            Self::Open(_) => write!(f, "opens a door"),
            Self::Teleport { to, .. } => write!(f, "teleport to {to}"),
            Self::Travel { way, map, .. } => {
                write!(f, "{} to {}", way.key().replace('_', " "), map.text)
            }
        }
    }
}
