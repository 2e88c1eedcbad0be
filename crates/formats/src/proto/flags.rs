use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::binary::word_record;

macro_rules! flags {
    ($(#[$about:meta])* $name:ident { $($(#[$flag_about:meta])* $flag:ident = $bits:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u32);

        impl $name {
            $($(#[$flag_about])* pub const $flag: Self = Self($bits);)*

            /// Whether any of `flags` is set.
            pub const fn has(self, flags: Self) -> bool {
                self.0 & flags.0 != 0
            }

            pub const fn set(&mut self, flags: Self, on: bool) {
                self.0 = if on { self.0 | flags.0 } else { self.0 & !flags.0 };
            }
        }

        impl BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        word_record!($name, |word| $name(word as u32), |flags| flags.0 as i32);
    };
}

flags! {
    /// How an object stands in the world. A prototype gives a new object's.
    ObjectFlags {
        HIDDEN = 0x1,
        NO_SAVE = 0x4,
        /// Drawn under everything that stands.
        FLAT = 0x8,
        /// Can be walked through.
        NO_BLOCK = 0x10,
        LIGHTING = 0x20,
        NO_REMOVE = 0x400,
        /// Also fills the six hexes around it.
        MULTIHEX = 0x800,
        NO_HIGHLIGHT = 0x1000,
        IN_LEFT_HAND = 0x100_0000,
        IN_RIGHT_HAND = 0x200_0000,
        WORN = 0x400_0000,
        /// Light and sight pass it.
        LIGHT_THROUGH = 0x2000_0000,
        SHOOT_THROUGH = 0x8000_0000,
    }
}

flags! {
    /// What the player may do with an object: the low part of a prototype's extended flags.
    ActionFlags {
        BIG_GUN = 0x100,
        TWO_HANDED = 0x200,
        USE = 0x800,
        USE_ON = 0x1000,
        LOOK = 0x2000,
        TALK = 0x4000,
        PICK_UP = 0x8000,
        /// A natural weapon, never shown or dropped.
        HIDDEN_ITEM = 0x800_0000,
    }
}

flags! {
    /// What is special about a sort of critter.
    CritterFlags {
        BARTER = 0x2,
        NO_STEAL = 0x20,
        NO_DROP = 0x40,
        NO_LIMBS = 0x80,
        NO_AGE = 0x100,
        NO_HEAL = 0x200,
        INVULNERABLE = 0x400,
        FLAT_CORPSE = 0x800,
        SPECIAL_DEATH = 0x1000,
        LONG_LIMBS = 0x2000,
        NO_KNOCKBACK = 0x4000,
    }
}

flags! {
    /// What has befallen one critter: scripts' `DAM_` values.
    Injuries {
        KNOCKED_OUT = 0x1,
        KNOCKED_DOWN = 0x2,
        LEFT_LEG = 0x4,
        RIGHT_LEG = 0x8,
        LEFT_ARM = 0x10,
        RIGHT_ARM = 0x20,
        BLIND = 0x40,
        DEAD = 0x80,
    }
}

flags! {
    /// The state of a door or a container.
    LockFlags {
        /// Doors only; an open container shows a later frame.
        OPEN = 0x1,
        LOCKED = 0x200_0000,
        JAMMED = 0x400_0000,
    }
}
