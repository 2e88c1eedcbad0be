use std::fmt;

use serde::{Deserialize, Serialize};

use crate::binary::word_record;

/// The six families of prototypes, numbered as scripts' `obj_type` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ObjectKind {
    Item,
    Critter,
    Scenery,
    Wall,
    Tile,
    Misc,
}

impl ObjectKind {
    pub const ALL: [Self; 6] = [
        Self::Item,
        Self::Critter,
        Self::Scenery,
        Self::Wall,
        Self::Tile,
        Self::Misc,
    ];

    pub fn new(number: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }

    pub const fn number(self) -> i32 {
        self as i32
    }

    /// Its folder under `proto` and `art`, which is also the name of the list there.
    pub const fn folder(self) -> &'static str {
        ["items", "critters", "scenery", "walls", "tiles", "misc"][self as usize]
    }

    /// The file under `text/LANGUAGE` with its names and descriptions.
    pub const fn message_file(self) -> &'static str {
        [
            "game/pro_item.msg",
            "game/pro_crit.msg",
            "game/pro_scen.msg",
            "game/pro_wall.msg",
            "game/pro_tile.msg",
            "game/pro_misc.msg",
        ][self as usize]
    }
}

/// A prototype's number, as scripts and files give it: any integer can be one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Pid(pub i32);

impl Pid {
    /// The player's character.
    pub const PLAYER: Self = Self::new(ObjectKind::Critter, 0);
    /// Money.
    pub const CAPS: Self = Self::new(ObjectKind::Item, 41);

    pub const fn new(kind: ObjectKind, index: u32) -> Self {
        Self(kind.number() << 24 | (index & 0xFF_FFFF) as i32)
    }

    pub fn kind(self) -> Option<ObjectKind> {
        ObjectKind::new(self.0 >> 24)
    }

    /// Its line, from 1, in the list of its kind.
    pub const fn index(self) -> u32 {
        self.0 as u32 & 0xFF_FFFF
    }

    /// The top byte of the id of a script that such an object has.
    pub(crate) fn script_type(self) -> u32 {
        if self.kind() == Some(ObjectKind::Critter) {
            4
        } else {
            3
        }
    }

    /// Whether it is one of the eight markers that lead off a map.
    pub const fn is_exit_grid(self) -> bool {
        matches!(self.0, 0x500_0010..=0x500_0017)
    }
}

impl fmt::Display for Pid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

word_record!(Pid, Pid, |pid| pid.0);
word_record!(Option<Pid>, |word| (word > 0).then_some(Pid(word)), |pid| {
    pid.map_or(-1, |it| it.0)
});
