use serde::{Deserialize, Serialize};

use crate::binary::word_record;
use crate::proto::ObjectKind;

/// The folders under `art`, by a fid's type.
pub(super) const FOLDERS: [&str; 11] = [
    "items", "critters", "scenery", "walls", "tiles", "misc", "intrface", "inven", "heads",
    "backgrnd", "skilldex",
];

/// A picture's number, as scripts and files give it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Fid(pub i32);

impl Fid {
    /// What files hold where there is no picture.
    pub const NONE: Self = Self(-1);

    /// The plain picture on line `index`, from 0, of a kind's art list.
    pub const fn new(kind: ObjectKind, index: u32) -> Self {
        Self(kind.number() << 24 | (index & 0xFFF) as i32)
    }

    /// The picture on line `index`, from 0, of the list of interface art.
    pub const fn interface(index: u32) -> Self {
        Self(6 << 24 | (index & 0xFFF) as i32)
    }

    /// A talking head, by its line of `heads.lst`.
    pub const fn of_head(index: i32) -> Self {
        Self(8 << 24 | index & 0xfff)
    }

    /// Its line, from 0, in the list of its folder.
    pub const fn index(self) -> u32 {
        self.bits(0, 12)
    }

    /// The kind of weapon that a critter is shown with; 0 is none.
    pub const fn weapon(self) -> u32 {
        self.bits(12, 4)
    }

    /// What a critter is shown doing; 0 is standing.
    pub const fn animation(self) -> u32 {
        self.bits(16, 8)
    }

    /// `None` for pictures that are not of objects, such as talking heads.
    pub fn kind(self) -> Option<ObjectKind> {
        ObjectKind::new(self.bits(24, 4) as i32)
    }

    /// Its folder under `art`, which is also the name of the list there.
    pub fn folder(self) -> Option<&'static str> {
        FOLDERS.get(self.bits(24, 4) as usize).copied()
    }

    /// What is behind a talking head, by its line of `backgrnd.lst`.
    pub const fn of_background(index: i32) -> Self {
        Self(9 << 24 | index & 0xfff)
    }

    #[must_use]
    pub const fn with_animation(self, animation: u8) -> Self {
        Self(self.0 & !0xFF_0000 | (animation as i32) << 16)
    }

    const fn bits(self, lowest: u32, count: u32) -> u32 {
        (self.0 as u32 >> lowest) & ((1 << count) - 1)
    }
}

word_record!(Fid, Fid, |fid| fid.0);
