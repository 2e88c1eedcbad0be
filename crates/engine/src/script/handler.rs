use crate::character::Skill;
use crate::object::ObjectId;

/// An event that a script can have a procedure for. Its number is what `script_action` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Handler {
    Start = 1,
    Spatial = 2,
    Description = 3,
    Pickup = 4,
    Drop = 5,
    Use = 6,
    UseObjOn = 7,
    UseSkillOn = 8,
    Talk = 11,
    Critter = 12,
    Combat = 13,
    Damage = 14,
    MapEnter = 15,
    MapExit = 16,
    Destroy = 18,
    LookAt = 21,
    Timed = 22,
    MapUpdate = 23,
    Push = 24,
    IsDropping = 25,
}

impl Handler {
    pub fn procedure_name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Spatial => "spatial_p_proc",
            Self::Description => "description_p_proc",
            Self::Pickup => "pickup_p_proc",
            Self::Drop => "drop_p_proc",
            Self::Use => "use_p_proc",
            Self::UseObjOn => "use_obj_on_p_proc",
            Self::UseSkillOn => "use_skill_on_p_proc",
            Self::Talk => "talk_p_proc",
            Self::Critter => "critter_p_proc",
            Self::Combat => "combat_p_proc",
            Self::Damage => "damage_p_proc",
            Self::MapEnter => "map_enter_p_proc",
            Self::MapExit => "map_exit_p_proc",
            Self::Destroy => "destroy_p_proc",
            Self::LookAt => "look_at_p_proc",
            Self::Timed => "timed_event_p_proc",
            Self::MapUpdate => "map_update_p_proc",
            Self::Push => "push_p_proc",
            Self::IsDropping => "is_dropping_p_proc",
        }
    }

    /// Whether sfall's hooks hear of it. They hear of none that comes all the time.
    pub(super) fn is_announced(self) -> bool {
        !matches!(
            self,
            Self::Start | Self::Critter | Self::Timed | Self::MapUpdate
        )
    }

    /// Whether Fallout runs `start` in place of this procedure when a script lacks it. Its
    /// oldest scripts do all their work there, by `script_action`.
    pub(super) fn falls_back_to_start(self) -> bool {
        !matches!(
            self,
            Self::MapEnter | Self::MapUpdate | Self::MapExit | Self::Push
        )
    }
}

/// What a handler is told about its event.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occasion {
    pub source: Option<ObjectId>,
    pub target: Option<ObjectId>,
    /// `fixed_param`.
    pub parameter: i32,
    pub skill: Option<Skill>,
}

impl Occasion {
    pub fn by(source: ObjectId) -> Self {
        Self {
            source: Some(source),
            ..Self::default()
        }
    }

    pub fn with(parameter: i32) -> Self {
        Self {
            parameter,
            ..Self::default()
        }
    }
}

/// What a handler made of its event, by the time it returned or began to wait for the player.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Response {
    /// Whether the script has a procedure for the event.
    pub handled: bool,
    /// `script_overrides`.
    pub overrides: bool,
    /// `scr_return`.
    pub returned: i32,
}
