//! sfall's hooks: moments at which global scripts can watch the engine, or overrule it.

use super::Occasion;
use crate::object::{ObjectId, Slot};
use crate::play::{Playthrough, Refusal, refuse};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use wayworn_vm::Value;

/// The hooks that Wayworn raises. Each has sfall's number, and is named as sfall's file is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::FromRepr,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
#[repr(i32)]
pub(crate) enum Hook {
    OnDeath = 6,
    UseObjOn = 8,
    UseObj = 18,
    UseSkill = 21,
    WithinPerception = 23,
    InventoryMove = 24,
    InvenWield = 25,
    CombatTurn = 27,
    SetGlobalVar = 29,
    GameModeChange = 31,
    DescriptionObj = 34,
    UseSkillOn = 35,
    StdProcedure = 40,
    #[strum(serialize = "stdprocedure")]
    StdProcedureEnd = 41,
}

impl Hook {
    /// The hooks that a script serves by its name alone, as `hs_ondeath` does.
    pub(super) fn served_by(script: &str) -> impl Iterator<Item = Self> {
        let is_named = move |hook: &Self| script.strip_prefix("hs_") == Some(hook.into());
        Self::VARIANTS.iter().copied().filter(is_named)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Registration {
    hook: Hook,
    owner: ObjectId,
    /// By name, which outlives an edit of the script.
    procedure: String,
}

/// A hook that is running.
#[derive(Clone, Debug)]
pub(super) struct HookCall {
    hook: Hook,
    pub arguments: Vec<Value>,
    pub next_argument: usize,
    pub results: Vec<Value>,
    pub next_result: usize,
}

/// What the scripts of a hook answered.
#[derive(Default)]
pub(crate) struct Results(Vec<Value>);

impl Results {
    pub fn int(&self) -> Option<i32> {
        self.0.first()?.as_int()
    }

    pub fn text(&self) -> Option<&str> {
        self.0.first()?.as_str()
    }

    /// The answer, unless it is the -1 that leaves the matter to the engine.
    pub fn ruling(&self) -> Option<i32> {
        self.int().filter(|answer| *answer != -1)
    }
}

/// Where the player moves an item.
#[derive(Clone, Copy)]
pub(crate) enum Shift {
    ToPack,
    ToSlot,
    ToGround,
    FromGround,
}

impl Playthrough {
    /// Refuses a move of an item that a hook forbids.
    pub(crate) fn check_move(&mut self, item: ObjectId, shift: Shift) -> Result<(), Refusal> {
        let slot = self
            .prototype_of(item)
            .map_or(Slot::RightHand, |it| it.slot());
        let displaced = self
            .objects()
            .in_slot(ObjectId::PLAYER, slot)
            .map_or(0, |(id, _)| id.0);
        let (place, displaced) = match (shift, slot) {
            (Shift::ToPack, _) => (0, 0),
            (Shift::ToSlot, Slot::Worn) => (3, displaced),
            (Shift::ToSlot, _) => (2, displaced),
            (Shift::ToGround, _) => (6, 0),
            (Shift::FromGround, _) => (7, 0),
        };
        let results = self.hook(Hook::InventoryMove, &[place, item.0, displaced]);
        results
            .ruling()
            .map_or(Ok(()), |_| refuse("It stays where it is."))
    }

    /// Runs the scripts of a hook, unless they are what set it off.
    #[inline]
    pub(crate) fn hook(&mut self, hook: Hook, arguments: &[i32]) -> Results {
        match self.is_hooked(hook) && !self.running.hooks.iter().any(|call| call.hook == hook) {
            true => self.run_hook(hook, arguments),
            false => Results::default(),
        }
    }

    #[inline]
    pub(super) fn is_hooked(&self, hook: Hook) -> bool {
        self.state
            .extensions
            .session
            .hooks
            .iter()
            .any(|it| it.hook == hook)
    }

    fn run_hook(&mut self, hook: Hook, arguments: &[i32]) -> Results {
        self.running.hooks.push(HookCall {
            hook,
            arguments: arguments.iter().copied().map(Value::Int).collect(),
            next_argument: 0,
            results: Vec::new(),
            next_result: 0,
        });
        let chain = self
            .state
            .extensions
            .session
            .hooks
            .iter()
            .filter(|it| it.hook == hook);
        for Registration {
            owner, procedure, ..
        } in chain.cloned().collect::<Vec<_>>()
        {
            if let Some(call) = self.running.hooks.last_mut() {
                (call.next_argument, call.next_result) = (0, 0);
            }
            self.call_procedure(owner, &procedure, &[], Occasion::default());
        }
        Results(
            self.running
                .hooks
                .pop()
                .map(|call| call.results)
                .unwrap_or_default(),
        )
    }

    /// Replaces whatever `owner` has on a hook. The newest runs first, unless it asks to be last.
    pub(super) fn register_hook(
        &mut self,
        hook: Hook,
        owner: ObjectId,
        procedure: Option<String>,
        runs_last: bool,
    ) {
        let hooks = &mut self.state.extensions.session.hooks;
        hooks.retain(|other| (other.hook, other.owner) != (hook, owner));
        if let Some(procedure) = procedure {
            let at = if runs_last { hooks.len() } else { 0 };
            hooks.insert(
                at,
                Registration {
                    hook,
                    owner,
                    procedure,
                },
            );
        }
    }

    pub(super) fn register_hook_file(&mut self, hook: Hook, owner: ObjectId) {
        self.register_hook(hook, owner, Some("start".into()), true);
    }
}
