//! What a playthrough tells a front end.

use crate::combat::Report;
use crate::dialogue::{Choice, Line, Mood};
use crate::game::MapName;
use crate::object::{ObjectId, Spot};
use crate::time::Ticks;
use crate::world::{Encounter, Point};
use serde::Serialize;
use wayworn_formats::hex::Elevation;

/// Something that happened. Events carry names as well as ids, since an object may be gone
/// by the time its event is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A line for the player's log.
    Message {
        text: String,
    },
    /// A line for the author, from `debug_msg`.
    Debug {
        text: String,
    },
    /// Words over an object's head. The colour is one of the `FLOAT_MSG_` numbers.
    Float {
        who: Named,
        text: String,
        colour: i32,
    },
    /// A script stopped, or could not be loaded. The game goes on without it.
    Fault {
        script: String,
        text: String,
    },
    /// A script misused a function in a way that it survives.
    Warning {
        script: String,
        text: String,
    },
    /// Content that only the base game has was needed, and something took its place.
    StandIn {
        text: String,
    },

    Travelled {
        to: Point,
        elapsed: Ticks,
        squares_revealed: usize,
        clock: Ticks,
    },
    AreaFound {
        name: String,
    },
    Arrived {
        area: Option<String>,
    },
    Blocked,
    OutOfFuel,
    Encounter {
        text: String,
        encounter: Box<Encounter>,
    },

    MapEntered {
        map: MapName,
        title: String,
    },
    ElevationChanged {
        elevation: Elevation,
    },
    WorldEntered,
    /// The party has moved or turned on a grid map, or what it sees there has changed.
    ViewChanged {
        pose: wayworn_grid::Pose,
    },
    Question(crate::dungeon::Question),
    Stepped {
        object: ObjectId,
        to: Spot,
    },
    /// An object plays one of Fallout's numbered animations.
    Animation {
        object: ObjectId,
        animation: i32,
        reversed: bool,
        looping: bool,
    },
    Cue(super::Cue),
    Sound {
        name: String,
    },
    /// The player is searching a container or a body.
    Searching {
        holder: Named,
    },
    Explosion {
        at: Spot,
    },

    TalkStarted {
        with: Named,
        head: Option<i32>,
        mood: Mood,
    },
    /// The speaker's words, and what the player can answer.
    Reply {
        reply: Line,
        options: Vec<Choice>,
        mood: Mood,
    },
    Chosen {
        text: String,
    },
    TalkEnded,
    BarterStarted {
        with: Named,
    },
    Traded {
        price: u32,
        offered: u32,
    },
    BarterEnded,

    Experience {
        points: i32,
        /// It is left to the script to tell the player, as in Fallout.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        quiet: bool,
    },
    LevelGained {
        level: i32,
    },
    Joined {
        who: Named,
    },
    Parted {
        who: Named,
    },
    Combat(Report),
    Hurt {
        who: Named,
        damage: i32,
    },
    Died {
        who: Named,
    },
    GameOver {
        player_died: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Named {
    pub id: ObjectId,
    pub name: String,
}
