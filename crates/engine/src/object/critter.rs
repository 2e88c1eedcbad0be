use super::{ObjectId, is_default};
use crate::character::{Sheet, Stat};
use serde::{Deserialize, Serialize};

/// Critters of one team stand by each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Team(pub i32);

impl Team {
    pub const PLAYER: Self = Self(0);
}

bitflags::bitflags! {
    /// The bits are those that scripts pass to `critter_injure`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Injuries {
    /// Those that only a doctor mends.
    pub const CRIPPLING: Self = Self::from_bits_truncate(0x7C);
}

/// The living part of an object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Critter {
    pub sheet: Sheet,
    pub hit_points: i32,
    pub team: Team,
    #[serde(skip_serializing_if = "is_default")]
    pub poison: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub radiation: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub injuries: Injuries,
    /// The number of its fighting style in a mod's AI.TXT.
    #[serde(skip_serializing_if = "is_default")]
    pub ai_packet: i32,
    /// Whether it attacks the party on sight.
    #[serde(skip_serializing_if = "is_default")]
    pub hostile: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub fleeing: bool,
    /// Whom it means to fight.
    #[serde(skip_serializing_if = "is_default")]
    pub foe: Option<ObjectId>,
}

impl Critter {
    /// An unhurt critter.
    pub fn new(sheet: Sheet, team: Team) -> Self {
        Self {
            hit_points: sheet.stat(Stat::MaxHitPoints),
            sheet,
            team,
            ..Self::default()
        }
    }

    pub fn is_dead(&self) -> bool {
        self.injuries.contains(Injuries::DEAD)
    }

    /// Whether it is alive and awake.
    pub fn can_act(&self) -> bool {
        !self
            .injuries
            .intersects(Injuries::DEAD | Injuries::KNOCKED_OUT)
    }
}
