//! Sets of flags. Bits that have no name here are kept as they were read.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::binary::word_record;

bitflags! {
    /// How an object stands in the world. A prototype gives a new object's.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct ObjectFlags: u32 {
        const HIDDEN = 0x1;
        const NO_SAVE = 0x4;
        /// Drawn under everything that stands.
        const FLAT = 0x8;
        const WALK_THROUGH = 0x10;
        const LIGHTING = 0x20;
        const NO_REMOVE = 0x400;
        /// Also fills the six hexes around it.
        const WIDE = 0x800;
        const NO_HIGHLIGHT = 0x1000;
        const IN_LEFT_HAND = 0x100_0000;
        const IN_RIGHT_HAND = 0x200_0000;
        const WORN = 0x400_0000;
        /// Light and sight pass it.
        const SEE_THROUGH = 0x2000_0000;
        const SHOOT_THROUGH = 0x8000_0000;
    }

    /// What the player may do with an object: the low part of a prototype's extended flags.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct ActionFlags: u32 {
        const BIG_GUN = 0x100;
        const TWO_HANDED = 0x200;
        const USE = 0x800;
        const USE_ON = 0x1000;
        const LOOK = 0x2000;
        const TALK = 0x4000;
        const PICK_UP = 0x8000;
        /// A natural weapon, never shown or dropped.
        const HIDDEN_ITEM = 0x800_0000;
    }

    /// What is special about a sort of critter.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct CritterFlags: u32 {
        const BARTER = 0x2;
        const NO_STEAL = 0x20;
        const NO_DROP = 0x40;
        const NO_LIMBS = 0x80;
        const NO_AGE = 0x100;
        const NO_HEAL = 0x200;
        const INVULNERABLE = 0x400;
        const FLAT_CORPSE = 0x800;
        const SPECIAL_DEATH = 0x1000;
        const LONG_LIMBS = 0x2000;
        const NO_KNOCKBACK = 0x4000;
    }

    /// What has befallen one critter: scripts' `DAM_` values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Injuries: i32 {
        const KNOCKED_OUT = 0x1;
        const KNOCKED_DOWN = 0x2;
        const LEFT_LEG = 0x4;
        const RIGHT_LEG = 0x8;
        const LEFT_ARM = 0x10;
        const RIGHT_ARM = 0x20;
        const BLIND = 0x40;
        const DEAD = 0x80;
    }

    /// The state of a door or a container.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct LockFlags: u32 {
        /// Doors only; an open container shows a later frame.
        const OPEN = 0x1;
        const LOCKED = 0x200_0000;
        const JAMMED = 0x400_0000;
    }
}

impl Injuries {
    /// Those that only a doctor mends.
    pub const CRIPPLING: Self = Self::from_bits_truncate(0x7C);
}

macro_rules! stored_as_words {
    ($($name:ident),*) => {
        $(word_record!($name, |word| $name::from_bits_retain(word as _), |flags| flags.bits() as _);)*
    };
}

stored_as_words!(ObjectFlags, ActionFlags, CritterFlags, Injuries, LockFlags);
