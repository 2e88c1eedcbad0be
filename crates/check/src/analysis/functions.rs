//! What script functions read, change and give.

use super::shape::Parts;
use super::{Ints, Kind, Value};
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::{Meaning, Parameter, SfallFunction, Usage};
use wayworn_ssl::tree::{Constant, ExprId, ExprKind, Program};

/// First arguments of `metarule` and `metarule3`.
pub mod metarules {
    pub const FIRST_RUN: i32 = 14;
    pub const LOADING_GAME: i32 = 22;
    pub const REMOVE_TIMERS: i32 = 100;
    /// Those of `metarule` that only ask.
    pub(super) const QUESTIONS: [i32; 11] =
        [FIRST_RUN, 16, 17, 18, 19, LOADING_GAME, 30, 46, 48, 49, 51];
}

pub fn is_reader(function: Function) -> bool {
    matches!(function, GlobalVar | MapVar | LocalVar)
}

/// The function that reads what `function` writes.
pub fn reader_for(function: Function) -> Option<Function> {
    match function {
        SetGlobalVar => Some(GlobalVar),
        SetMapVar => Some(MapVar),
        SetLocalVar => Some(LocalVar),
        _ => None,
    }
}

fn is_original(function: Function) -> bool {
    (GiveExpPoints..=CritterStopAttacking).contains(&function)
}

/// What the result depends on, or `None` if it may differ each time or the call has an effect.
pub fn reads(function: Function, first: Option<i32>) -> Option<Parts> {
    match function {
        GlobalVar | MapVar | LocalVar => Some(Parts::saved(function, first)),
        DudeObj | FixedParam | ActionBeingUsed | ObjBeingUsedWith | CurMapIndex | ObjPid
        | GameTicks | IsSuccess | IsCritical => Some(Parts::NONE),
        Metarule if metarules::QUESTIONS.contains(&first?) => Some(Parts::WORLD),
        HasSkill => Some(Parts::WORLD),
        Random | HowMuch | RmMultObjsFromInven | DestroyMultObjs => None,
        _ => (is_original(function) && function.info().usage == Usage::Expression)
            .then_some(Parts::WORLD),
    }
}

/// What a call may change, unless it is one that sets a variable.
pub fn writes(function: Function, first: Option<i32>) -> Parts {
    match function {
        Random | RollVsSkill | DoCheck | DisplayMsg | DebugMsg | FloatMsg | GsayReply
        | GsayOption | GiqOption | GsayMessage | ScriptOverrides => Parts::NONE,
        // These run other procedures of this very script.
        GsayEnd | GameTimeAdvance | UseObj | UseObjOnObj | KillCritter | CritterDmg | Sayend => {
            Parts::OUTSIDE
        }
        _ if reads(function, first).is_some() => Parts::NONE,
        DestroyObject | KillCritterType | CreateObjectSid | MoveTo | CritterAttemptPlacement => {
            Parts::SHARED
        }
        _ if is_original(function) => Parts::WORLD,
        _ => Parts::SHARED | Parts::SAVED,
    }
}

/// The function that `sfall_func` is asked for.
pub fn sfall_name<'a>(
    program: &'a Program,
    function: Function,
    arguments: &[ExprId],
) -> Option<&'a str> {
    match program[*arguments.first().filter(|_| function.is_sfall_func())?].kind {
        ExprKind::Constant(Constant::Str(name)) => str::from_utf8(&program[name]).ok(),
        _ => None,
    }
}

/// The name of the function that is really called, and each argument with its parameter.
pub fn parameters<'a>(
    program: &Program,
    function: Function,
    arguments: &'a [ExprId],
) -> (
    &'static str,
    impl Iterator<Item = (&'static Parameter, ExprId)> + use<'a>,
) {
    let named = sfall_name(program, function, arguments).and_then(SfallFunction::by_name);
    let (name, parameters, arguments) = match named {
        Some(named) => (named.name(), named.info().parameters, &arguments[1..]),
        None => (function.name(), function.info().parameters, arguments),
    };
    (name, parameters.iter().zip(arguments.iter().copied()))
}

pub fn result(
    call: ExprId,
    function: Function,
    named: Option<SfallFunction>,
    arguments: &[Value],
) -> Value {
    const OBJECT_TRAIT: i32 = 1;
    const ROTATION: i32 = 10;
    let argument = |position: usize| arguments.get(position).and_then(Value::single);
    let meaning = named.map(|it| it.info().result).or(function.info().result);
    let meaning = meaning.unwrap_or(Meaning::Any);
    let within = |low, high, meaning| Value {
        ints: Ints::range(low, high),
        ..Value::some(Kind::Whole, meaning)
    };
    let direction = || Value::exactly(Ints::range(0, 5), Some(Meaning::Direction));
    let search = || Value {
        search: Some(call),
        ..Value::some(Kind::Whole, Meaning::Object)
    };
    match (function, arguments) {
        (Random, [low, high]) => random(low, high),
        (GlobalVar | MapVar | LocalVar | FixedParam, _) => Value::some(Kind::Whole, Meaning::Any),
        (PartyMemberObj | ObjCarryingPidObj | TileContainsPidObj, _) => search(),
        (CritterInvenObj, _) if matches!(argument(1), Some(0..=2)) => search(),
        (HasTrait, _) if (argument(0), argument(2)) == (Some(OBJECT_TRAIT), Some(ROTATION)) => {
            direction()
        }
        (RotationToTile, _) => direction(),
        (GameTicks, [seconds]) => Value {
            meaning: Some(Meaning::Ticks),
            kind: Kind::Whole,
            ..seconds.arithmetic(
                wayworn_formats::script::Op::Multiply,
                &Value::constant(Constant::Int(10)),
            )
        },
        (Elevation, _) => within(0, 2, meaning),
        (GameTimeHour, _) => within(0, 2359, meaning),
        (GetMonth, _) => within(1, 12, meaning),
        (GetDay, _) => within(1, 31, meaning),
        // Fallout gives -1 for a critter that is busy.
        (AnimBusy, _) => within(-1, 1, meaning),
        _ => match meaning {
            Meaning::Text => Value::some(Kind::Text, meaning),
            Meaning::Any => Value::unknown(),
            Meaning::Boolean if is_original(function) => within(0, 1, meaning),
            Meaning::Roll => within(0, 3, meaning),
            Meaning::Number if !is_original(function) => Value::some(Kind::Unknown, meaning),
            _ => Value::some(Kind::Whole, meaning),
        },
    }
}

fn random(low: &Value, high: &Value) -> Value {
    let Some((from, to)) = low.ints.bounds().zip(high.ints.bounds()) else {
        return Value::nothing();
    };
    let is_time = low.is(Meaning::Ticks) || high.is(Meaning::Ticks);
    let is_one_range = low.single().is_some() || high.single().is_some();
    Value {
        exact: low.exact && high.exact && is_one_range,
        ..Value::exactly(
            Ints::range(from.0.min(to.0), from.1.max(to.1)),
            Some(if is_time {
                Meaning::Ticks
            } else {
                Meaning::Number
            }),
        )
    }
}

/// What a constant stands for, by the conventions that all headers follow in naming it.
pub fn meaning_of_name(name: &str, value: i32) -> Option<Meaning> {
    const TICKS_IN: [(&str, i32); 4] = [
        ("SECOND", 10),
        ("MINUTE", 600),
        ("HOUR", 36_000),
        ("DAY", 864_000),
    ];
    let is_unit =
        |&(unit, ticks): &(&str, i32)| value == ticks && name.split('_').any(|word| word == unit);
    match name.split_once('_')?.0 {
        "GVAR" => Some(Meaning::GlobalVariable),
        "MVAR" => Some(Meaning::MapVariable),
        "LVAR" => Some(Meaning::LocalVariable),
        "PID" => Some(Meaning::Prototype),
        "STAT" => Some(Meaning::Stat),
        "SKILL" => Some(Meaning::Skill),
        _ => TICKS_IN.iter().any(is_unit).then_some(Meaning::Ticks),
    }
}
