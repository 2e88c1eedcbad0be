//! What a front end can ask of a playthrough.

use crate::character::{Perk, Skill};
use crate::combat::Aim;
use crate::object::ObjectId;
use crate::time::Ticks;
use crate::world::Point;
use serde::{Deserialize, Serialize};
use wayworn_formats::hex::Hex;

/// Something that the player does. Those that name an object on the map walk up to it first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Travels the world map until the party arrives or something stops it.
    Travel {
        to: Point,
    },
    TravelToArea {
        area: String,
    },
    /// Takes up a trip that was interrupted.
    TravelOn,
    /// Chooses where to go, or the nearest open ground short of it, and takes no step yet.
    SetOut {
        to: Point,
    },
    /// Goes on with the trip for some passes at most, so that a front end can show it. It is
    /// not reported as [`Event::Travelled`](super::Event::Travelled).
    TravelFor {
        passes: u32,
    },
    /// Leaves the world map for the area that the party stands in, by one of its entrances,
    /// or for the wilderness.
    Enter {
        entrance: Option<usize>,
    },
    /// Accepts or declines an encounter that was seen coming.
    Engage,
    Avoid,
    /// Declines as [`Command::Avoid`] does, but leaves the rest of the trip for later.
    LetPass,

    Walk {
        to: Hex,
    },
    /// Walks up to an object, or onto it if it is an exit.
    Approach {
        object: ObjectId,
    },
    /// Walks to the nearest way out to the world map.
    Leave,
    Look {
        at: ObjectId,
    },
    Examine {
        object: ObjectId,
    },
    Talk {
        to: ObjectId,
    },
    /// Opens, closes, climbs, searches, drinks or sets off, as suits the object.
    Use {
        object: ObjectId,
    },
    UseItemOn {
        item: ObjectId,
        target: ObjectId,
    },
    UseSkill {
        skill: Skill,
        target: ObjectId,
    },
    Push {
        critter: ObjectId,
    },
    /// Picks an item up from the ground, or takes it from what is being searched.
    Take {
        item: ObjectId,
        count: Option<u32>,
    },
    /// Drops an item, or puts it in what is being searched.
    Drop {
        item: ObjectId,
        count: Option<u32>,
    },
    /// Hands an item to a companion, who then readies the best that it has.
    Give {
        item: ObjectId,
        count: Option<u32>,
        to: ObjectId,
    },
    Equip {
        item: ObjectId,
    },
    Unequip {
        item: ObjectId,
    },
    /// Stands still while the place goes about its business.
    Wait {
        ticks: Ticks,
    },
    Rest {
        hours: u32,
    },
    Sneak {
        on: bool,
    },
    RaiseSkill {
        skill: Skill,
    },
    TakePerk {
        perk: Perk,
    },

    /// Walks some cells of a grid map without turning, and stops early if something happens.
    Step {
        toward: wayworn_grid::Direction,
        cells: u32,
    },
    /// Turns on a grid map, and then walks as [`Command::Step`] does.
    Turn {
        toward: wayworn_grid::Direction,
        #[serde(default)]
        cells: u32,
    },
    /// These three act on the door ahead on a grid map.
    OpenDoor,
    PickLock,
    BashDoor,
    /// Searches the party's cell.
    Search,
    /// Begins the event of the party's cell again.
    Act,

    /// Picks an option of a conversation, or an answer to a question, by its position from 1.
    Choose {
        option: usize,
    },
    Barter,
    Trade {
        give: Vec<Lot>,
        take: Vec<Lot>,
    },
    /// Ends a barter or a search.
    Done,

    /// Attacks with what the player holds, closing in first if need be. Outside a fight it
    /// starts one.
    Attack {
        target: ObjectId,
    },
    AttackPart {
        target: ObjectId,
        aim: Aim,
    },
    /// Fills the weapon in the player's hand.
    Reload,
    Unload {
        item: ObjectId,
    },
    /// A turn also ends by itself when its action points are spent.
    EndTurn,
    /// Has the engine play the rest of the player's turn as it would a companion's.
    Auto,
}

/// Some or all of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub item: ObjectId,
    pub count: u32,
}

/// Why a command cannot be carried out, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal(reason.into()))
}
