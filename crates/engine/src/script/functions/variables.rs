//! Global, map and local variables. All hold whole numbers.

use super::{Answer, Arguments, Body, Context, DONE, Interruption, fault, give};
use crate::script::{Hook, set_variable};
use wayworn_formats::script::Function::{self, *};
use wayworn_vm::Value;

/// How many variables of each kind a script can use.
const MAX_VARIABLES: usize = 65_536;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GlobalVar => |c, a| read(&c.play.state.globals, a),
        SetGlobalVar => |c, a| {
            let hooked = c
                .play
                .hook(Hook::SetGlobalVar, &[a.int(0)?, whole(a.value(1))?])
                .int();
            let value = hooked.map_or_else(|| a.value(1).clone(), Value::Int);
            write(
                &mut c.play.state.globals,
                Arguments(&[a.value(0).clone(), value]),
            )
        },
        LocalVar => |c, a| locals(c).map_or(give(-1), |locals| read(locals, a)),
        SetLocalVar => |c, a| locals(c).map_or(DONE, |locals| write(locals, a)),
        MapVar => |c, a| {
            read(
                c.play
                    .state
                    .site
                    .as_ref()
                    .map_or(&[], |site| &site.variables),
                a,
            )
        },
        SetMapVar => |c, a| match &mut c.play.state.site {
            Some(site) => write(&mut site.variables, a),
            None => DONE,
        },
        _ => return None,
    })
}

/// Reads or writes a global or local variable that exists. Scripts do this more than all else
/// together, so it is tried before the table of functions.
#[inline]
pub(in crate::script) fn in_place(
    c: &mut Context,
    function: Function,
    arguments: &[Value],
) -> Option<i32> {
    let variables = match function {
        GlobalVar => &mut c.play.state.globals,
        SetGlobalVar if !c.play.is_hooked(Hook::SetGlobalVar) => &mut c.play.state.globals,
        LocalVar | SetLocalVar if c.has_locals && c.call.stand_in.is_none() => {
            &mut c.memory().locals
        }
        _ => return None,
    };
    let variable = variables.get_mut(arguments.first()?.as_int()? as usize)?;
    if let Some(value) = arguments.get(1) {
        *variable = value.as_int()?;
    }
    Some(*variable)
}

/// Those of the script itself, or of the object that `set_self` has named twice.
fn locals<'a>(c: &'a mut Context) -> Option<&'a mut Vec<i32>> {
    match c.call.stand_in.filter(|stand_in| stand_in.lasts) {
        Some(other) => c.play.locals_mut(other.id),
        None if c.has_locals => Some(&mut c.memory().locals),
        None => None,
    }
}

fn read(variables: &[i32], a: Arguments) -> Answer {
    match usize::try_from(a.int(0)?) {
        Ok(index) => give(variables.get(index).copied().unwrap_or(0)),
        Err(_) => give(-1),
    }
}

fn write(variables: &mut Vec<i32>, a: Arguments) -> Answer {
    let Ok(index) = usize::try_from(a.int(0)?) else {
        return DONE;
    };
    let value = whole(a.value(1))?;
    if index >= MAX_VARIABLES.max(variables.len()) {
        return fault(format!(
            "variable {index} is past the limit of {MAX_VARIABLES}"
        ));
    }
    set_variable(variables, index, value);
    DONE
}

/// Fallout keeps a value's bits and forgets its type, which leaves nothing of a string.
pub(super) fn whole(value: &Value) -> Result<i32, Interruption> {
    match value {
        Value::Int(number) => Ok(*number),
        Value::Float(fraction) => Ok(fraction.to_bits().cast_signed()),
        _ => fault("this kind of variable holds whole numbers, and cannot keep a string"),
    }
}
