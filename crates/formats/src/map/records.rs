//! The fixed parts of a MAP file, word for word.

use crate::art::Fid;
use crate::binary::records;
use crate::hex::{Direction, Elevation, Hex};
use crate::proto::{Light, ObjectFlags, Pid};

pub(super) const SAVED_FLAG: u32 = 1;
pub(super) const SCRIPT_TYPES: u32 = 5;
pub(super) const SPATIAL_SCRIPT: u32 = 1;
pub(super) const TIMED_SCRIPT: u32 = 2;
pub(super) const SCRIPTS_PER_BLOCK: usize = 16;

/// The header flag that says an elevation has no squares.
pub(super) const fn unused_flag(elevation: Elevation) -> u32 {
    2 << elevation.index()
}

records! {
    pub(super) struct Header {
        pub version: i32,
        pub name: [u8; 16],
        pub start: i32,
        pub start_elevation: i32,
        pub start_direction: i32,
        pub local_count: u32,
        pub script_line: i32,
        pub flags: u32,
        pub darkness: i32,
        pub variable_count: u32,
        pub number: i32,
        pub last_visit: u32,
        pub spare: [i32; 44],
    }

    /// What follows a script's id, one spare word and the words of its type.
    pub(super) struct ScriptBody {
        pub flags: u32,
        pub index: Option<u32>,
        pub program: i32,
        pub owner_id: i32,
        pub locals_offset: Option<u32>,
        pub locals_count: Option<u32>,
        pub last_call: [i32; 8],
    }

    /// What every object starts with.
    pub(super) struct ObjectHead {
        pub id: i32,
        pub hex: i32,
        pub offset: [i32; 2],
        pub screen: [i32; 2],
        pub frame: i32,
        pub direction: i32,
        pub fid: Fid,
        pub flags: ObjectFlags,
        pub elevation: i32,
        pub pid: Pid,
        pub combat_id: i32,
        pub light: Light,
        pub outline: i32,
        pub script_id: i32,
        pub script_index: Option<u32>,
        pub inventory_length: u32,
        pub inventory_capacity: u32,
        pub inventory_pointer: i32,
    }
}

/// A hex, a direction and an elevation in one word.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub hex: Hex,
    pub direction: Direction,
    pub elevation: Elevation,
}

impl Place {
    pub fn unpack(word: i32) -> Option<Self> {
        Some(Self {
            hex: Hex::new(word & 0x3FF_FFFF)?,
            direction: Direction::wrapping(word >> 26 & 7),
            elevation: Elevation::new(word >> 29)?,
        })
    }

    pub fn pack(self) -> i32 {
        self.elevation.number() << 29 | self.direction.number() << 26 | self.hex.number()
    }
}
