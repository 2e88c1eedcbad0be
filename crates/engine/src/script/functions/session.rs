//! sfall's global scripts, hooks and global variables, and what it tells of the game's state.

use super::{
    Answer, Arguments, Body, Context, DONE, Interruption, give, give_list, give_object, misuse,
};
use crate::object::ObjectId;
use crate::play::{Alarm, Request};
use crate::script::Hook;
use crate::script::global::{GlobalScript, Runs};
use crate::time::Ticks;
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;
use wayworn_vm::Value;

/// The release whose functions the table has.
const SFALL_VERSION: [i32; 3] = [4, 5, 0];
/// No hook takes more results.
const MOST_RESULTS: usize = 8;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GameLoaded => |c, _| {
            let asker = c.call.owner;
            give(c.session().greeted.insert(asker).is_none())
        },
        InitHook => |c, _| give(c.play.running.hooks.is_empty()),
        SetGlobalScriptRepeat => |c, a| match a.int(0)? {
            -1 => tune(c, |script| {
                script.runs = if script.runs == Runs::OnMaps {
                    Runs::Everywhere
                } else {
                    Runs::OnMaps
                }
            }),
            frames => tune(c, |script| script.period = frames.max(0).unsigned_abs()),
        },
        SetGlobalScriptType => |c, a| {
            Runs::from_repr(a.int(0)?).map_or(DONE, |runs| tune(c, |script| script.runs = runs))
        },
        // One bit for the input loop and one for the world map.
        AvailableGlobalScriptTypes => |_, _| give(3),
        RegisterHook => |c, a| register(c, a, Some("start".into()), false),
        RegisterHookProc => |c, a| register(c, a, procedure(c, a)?, false),
        RegisterHookProcSpec => |c, a| register(c, a, procedure(c, a)?, true),
        GetSfallArg => |c, _| {
            let Some(hook) = c.play.running.hooks.last_mut() else {
                return DONE;
            };
            hook.next_argument += 1;
            Ok(hook
                .arguments
                .get(hook.next_argument - 1)
                .cloned()
                .unwrap_or_default())
        },
        GetSfallArgs => |c, _| {
            let arguments = c
                .play
                .running
                .hooks
                .last()
                .map(|hook| hook.arguments.clone());
            give_list(c, arguments.unwrap_or_default())
        },
        SetSfallArg => |c, a| {
            *hook_argument(c, a)? = a.value(1).clone();
            DONE
        },
        SetSfallReturn => set_result,
        SetSelf => |c, a| {
            c.call.act_as(a.object(0)?);
            DONE
        },
        SetSfallGlobal => |c, a| {
            let (name, value) = (global_name(a)?, super::variables::whole(a.value(1))?);
            c.check_room("sfall globals", c.play.state.extensions.globals.len())?;
            c.play.state.extensions.globals.insert(name, value);
            DONE
        },
        GetSfallGlobalInt => |c, a| give(global(c, a)?),
        GetSfallGlobalFloat => |c, a| give(f32::from_bits(global(c, a)?.cast_unsigned())),
        GetGameMode => |c, _| give(c.play.game_mode()),
        GdialogGetBarterMod => |c, _| give(c.play.state.barter_modifier),
        SfallVerMajor => |_, _| give(SFALL_VERSION[0]),
        SfallVerMinor => |_, _| give(SFALL_VERSION[1]),
        SfallVerBuild => |_, _| give(SFALL_VERSION[2]),
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    use SfallFunction::*;
    Some(match function {
        GetSfallArgAt => |c, a| Ok(hook_argument(c, a)?.clone()),
        DialogObj => |c, _| give_object(c.play.conversation().map(|talk| talk.speaker)),
        LootObj => |c, _| give_object(c.play.searched()),
        SetRestHealTime => |c, a| set_healing_period(c, a, 0),
        SetWorldmapHealTime => |c, a| set_healing_period(c, a, 1),
        RealDudeObj => |_, _| give(ObjectId::PLAYER.0),
        SignalCloseGame => |c, _| request(c, Request::EndGame),
        ExecMapUpdateScripts => |c, _| request(c, Request::UpdateMap),
        AddGTimerEvent => |c, a| {
            c.check_room("timers", c.play.state.timers.count())?;
            let due = c.play.clock() + Ticks(a.count(0)?.into());
            c.play
                .state
                .timers
                .set(c.call.owner, due, Alarm::Script(a.int(1)?));
            DONE
        },
        RemoveTimerEvent => |c, a| {
            let only = a.0.first().map(|_| a.int(0)).transpose()?;
            let is_meant =
                |alarm| matches!(alarm, Alarm::Script(it) if only.is_none_or(|only| only == it));
            c.play.state.timers.cancel(c.call.owner, is_meant);
            DONE
        },
        _ => return None,
    })
}

/// In minutes. 0 is the usual time, and -1 is never.
fn set_healing_period(c: &mut Context, a: Arguments, place: usize) -> Answer {
    c.session().healing_periods[place] = match a.int(0)? {
        ..0 => Some(Ticks(u64::MAX)),
        0 => None,
        minutes => Some(Ticks::MINUTE * minutes.unsigned_abs().into()),
    };
    DONE
}

fn request(c: &mut Context, request: Request) -> Answer {
    c.play.request(request);
    DONE
}

/// Changes how the calling script repeats, if it is a global one.
fn tune(c: &mut Context, change: impl FnOnce(&mut GlobalScript)) -> Answer {
    let caller = c.call.owner;
    let mut scripts = c.session().global_scripts.iter_mut();
    if let Some(script) = scripts.find(|script| script.holder == caller) {
        change(script);
    }
    DONE
}

/// The name of the procedure in the second argument, or `None` for the 0 that unregisters.
fn procedure(c: &Context, a: Arguments) -> Result<Option<String>, Interruption> {
    let program = &c.script.program;
    match (a.value(1), program.target(a.value(1))) {
        (Value::Int(0), _) => Ok(None),
        (_, Some(procedure)) => Ok(Some(program.procedure_name(procedure).to_string())),
        (other, None) => misuse(format!("there is no procedure {other}")),
    }
}

fn register(c: &mut Context, a: Arguments, procedure: Option<String>, runs_last: bool) -> Answer {
    match Hook::from_repr(a.int(0)?) {
        _ if !c.play.is_global(c.call.owner) => misuse("only a global script can have hooks"),
        Some(hook) => {
            c.play
                .register_hook(hook, c.call.owner, procedure, runs_last);
            DONE
        }
        None => misuse(format!("hook {} is not supported", a.int(0)?)),
    }
}

fn hook_argument<'a>(c: &'a mut Context, a: Arguments) -> Result<&'a mut Value, Interruption> {
    let index = a.int(0)?;
    let argument = c
        .play
        .running
        .hooks
        .last_mut()
        .and_then(|hook| hook.arguments.get_mut(index as usize));
    argument.map_or_else(
        || misuse(format!("there is no argument {index} of a hook here")),
        Ok,
    )
}

/// A later script of the chain overwrites the results of an earlier one.
fn set_result(c: &mut Context, a: Arguments) -> Answer {
    if let Some(hook) = c
        .play
        .running
        .hooks
        .last_mut()
        .filter(|hook| hook.next_result < MOST_RESULTS)
    {
        hook.results
            .resize(hook.results.len().max(hook.next_result + 1), Value::ZERO);
        hook.results[hook.next_result] = a.value(0).clone();
        hook.next_result += 1;
    }
    DONE
}

fn global_name(a: Arguments) -> Result<String, Interruption> {
    match a.value(0).as_str() {
        Some(name) if name.len() == 8 => Ok(name.to_owned()),
        Some(name) => misuse(format!(
            "the name {name:?} must be exactly 8 characters long"
        )),
        None => Ok(format!("number {:+}", a.int(0)?)),
    }
}

fn global(c: &Context, a: Arguments) -> Result<i32, Interruption> {
    Ok(c.play
        .state
        .extensions
        .globals
        .get(&global_name(a)?)
        .copied()
        .unwrap_or(0))
}
