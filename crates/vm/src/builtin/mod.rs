//! The functions that need no game: sfall's arrays, strings and maths.

mod arrays;
mod format;
mod text;

use crate::code::FunctionCall;
use crate::slot::{Operand, Registers};
use crate::texts::Texts;
use crate::value::View;
use crate::{Cause, Host, Program, Value, fault};
use std::cell::Cell;
use wayworn_formats::script::{Function, Op, SfallFunction};

/// What reporting a misuse costs, in steps.
pub(crate) const WARNING_COST: usize = 1000;

/// Why a function gave no result.
pub(crate) enum Failure {
    /// sfall would log this and let the script go on.
    Misuse(String),
    Fault(Box<Cause>),
}

impl From<Cause> for Failure {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self::Fault(Box::new(cause))
    }
}

type Outcome = Result<Value, Failure>;

/// A call's arguments, read where they lie.
pub(crate) struct Arguments<'a> {
    operands: &'a [Operand],
    registers: &'a Registers,
    texts: &'a Texts,
    program: &'a Program,
    /// How much text the function has looked at, which it is charged for.
    bytes_read: Cell<usize>,
}

impl<'a> Arguments<'a> {
    #[inline]
    pub fn new(
        operands: &'a [Operand],
        registers: &'a Registers,
        texts: &'a Texts,
        program: &'a Program,
    ) -> Self {
        Self {
            operands,
            registers,
            texts,
            program,
            bytes_read: Cell::new(0),
        }
    }

    fn len(&self) -> usize {
        self.operands.len()
    }

    #[inline(always)]
    fn view(&self, index: usize) -> View<'a> {
        let view = (self.texts).view(self.program, self.operands[index].read(self.registers));
        self.bytes_read.update(|bytes| bytes + view.text_bytes());
        view
    }

    #[inline]
    fn value(&self, index: usize) -> Value {
        let value = (self.texts).value(self.program, self.operands[index].read(self.registers));
        self.bytes_read
            .update(|bytes| bytes + value.view().text_bytes());
        value
    }

    #[inline]
    fn int(&self, index: usize) -> Result<i32, Failure> {
        (self.view(index).as_int()).ok_or_else(|| self.misuse(index, "an integer"))
    }

    #[inline]
    fn float(&self, index: usize) -> Result<f32, Failure> {
        (self.view(index).as_float()).ok_or_else(|| self.misuse(index, "a number"))
    }

    #[inline]
    fn text(&self, index: usize) -> Result<&'a str, Failure> {
        (self.view(index).as_str()).ok_or_else(|| self.misuse(index, "a string"))
    }

    #[cold]
    fn misuse(&self, index: usize, wanted: &str) -> Failure {
        let (place, given) = (index + 1, self.view(index).kind());
        Failure::Misuse(format!("argument {place} must be {wanted}, not {given}"))
    }
}

/// Lists each function once, for both `implements` and `call`.
macro_rules! builtins {
    (
        $(#[$doc:meta])* $visibility:vis $implements:ident, $call:ident, $table:ident, |$host:ident, $a:ident|
        $($function:ident => $body:expr,)*
    ) => {
        $(#[$doc])*
        #[inline]
        $visibility fn $implements(function: $table) -> bool {
            matches!(function, $($table::$function)|*)
        }

        pub(crate) fn $call($host: &mut impl Host, function: $table, $a: &Arguments) -> Outcome {
            let result = match function {
                $($table::$function => Value::from($body),)*
                _ => return Err(Cause::Unsupported(function.name().into()).into()),
            };
            $host.budget().spend_on_bytes($a.bytes_read.get());
            Ok(result)
        }
    };
}

/// Whether the VM runs a function itself. The rest go to [`Host::call`]. It takes
/// every `sfall_func`, to pass on by name: see [`implements_sfall`].
pub fn implements(function: Function) -> bool {
    is_plain_builtin(function) || is_maths(function) || function.is_sfall_func()
}

/// Whether [`maths`] has the function.
pub(crate) fn is_maths(function: Function) -> bool {
    maths(function, View::Int(0)).is_some()
}

/// The functions from one number to another.
#[inline]
pub(crate) fn maths(function: Function, number: View) -> Option<View<'static>> {
    let float = number.as_float()?;
    Some(View::Float(match (function, number) {
        (Function::Abs, View::Int(number)) => return Some(View::Int(number.wrapping_abs())),
        (Function::Ceil, _) => return Some(View::Int(float.ceil() as i32)),
        (Function::Round, _) => return Some(View::Int(float.round() as i32)),
        (Function::Abs, _) => float.abs(),
        (Function::Sqrt, _) => float.sqrt(),
        (Function::Sin, _) => libm::sinf(float),
        (Function::Cos, _) => libm::cosf(float),
        (Function::Tan, _) => libm::tanf(float),
        (Function::Log, _) => libm::logf(float),
        (Function::Exponent, _) => libm::expf(float),
        _ => return None,
    }))
}

#[inline]
pub(crate) fn call(host: &mut impl Host, function: Function, arguments: &Arguments) -> Outcome {
    if is_plain_builtin(function) {
        return call_plain(host, function, arguments);
    }
    let result = maths(function, arguments.view(0)).map(View::to_value);
    result.ok_or_else(|| arguments.misuse(0, "a number"))
}

builtins! {
    is_plain_builtin, call_plain, Function, |host, a|
    CreateArray => arrays::create(host, a.int(0)?, a.int(1)?, false)?,
    TempArray => arrays::create(host, a.int(0)?, a.int(1)?, true)?,
    GetArray => arrays::get(host, a)?,
    SetArray => arrays::set(host, a.int(0)?, a.view(1), a.value(2))?,
    Arrayexpr => arrays::fill_expression(host, a.view(0), a.value(1))?,
    ArrayKey => host.arrays().key(a.int(0)?, a.int(1)?).to_value(),
    LenArray => host.arrays().len(a.int(0)?).map_or(-1, |length| length as i32),
    ResizeArray => arrays::resize(host, a.int(0)?, a.int(1)?)?,
    ScanArray => arrays::scan(host, a.int(0)?, a.view(1)),
    FreeArray => arrays::free(host, a.int(0)?),
    FixArray => arrays::fix(host, a.int(0)?),
    SaveArray => arrays::save(host, a.value(0), a.int(1)?)?,
    LoadArray => arrays::load(host, a.view(0))?,

    Strlen => text::length(a.text(0)?),
    Substr => text::part(a.text(0)?, a.int(1)?, a.int(2)?),
    StringSplit => text::split(host, a.text(0)?, a.text(1)?)?,
    Tokenize => text::tokenize(a.text(0)?, a.view(1), a.int(2)?),
    Charcode => a.text(0)?.chars().next().map_or(0, |first| first as i32),
    Atoi => text::leading_integer(a.text(0)?),
    Atof => text::leading_float(a.text(0)?),
    Sprintf => format::format(host, a)?,
    Typeof => match a.view(0) {
        View::Int(_) => 1,
        View::Float(_) => 2,
        View::Str(_) => 3,
    },

    Arctan => libm::atan2f(a.float(0)?, a.float(1)?),
}

builtins! {
    /// Whether the VM runs a named function itself. The rest go to [`Host::call_sfall`].
    pub implements_sfall, call_sfall, SfallFunction, |host, a|
    Floor2 => a.float(0)?.floor() as i32,
    StringFormat => format::format(host, a)?,
    StringCompare => text::equal_in_any_case(a.text(0)?, a.text(1)?, a.len() > 2),
    StringFind => text::find(a.text(0)?, a.text(1)?, if a.len() > 2 { Some(a.int(2)?) } else { None }),
    StringToCase => match a.int(1)? {
        0 => a.text(0)?.to_ascii_lowercase(),
        _ => a.text(0)?.to_ascii_uppercase(),
    },
    MetaruleExist => a.view(0).as_str().and_then(SfallFunction::by_name).is_some(),
    OpcodeExists => opcode_exists(a.int(0)?),
    GetMetaruleTable => arrays::list(host, SfallFunction::ALL.iter().map(|f| f.name().into()))?,
}

fn opcode_exists(opcode: i32) -> bool {
    u16::try_from(opcode)
        .is_ok_and(|code| Function::by_opcode(code).is_some() || Op::by_opcode(code).is_some())
}

pub(crate) fn check_count(function: SfallFunction, given: usize) -> Result<(), Failure> {
    let (least, most) = (function.info().required, function.info().parameters.len());
    match given {
        _ if (least..=most).contains(&given) => Ok(()),
        _ if least == most => Err(format!("it takes {}, not {given}", fault::arguments(most))),
        _ => Err(format!("it takes {least} to {most} arguments, not {given}")),
    }
    .map_err(Failure::Misuse)
}

/// What sfall returns from a misused function.
pub(crate) fn result_of_misuse(call: &FunctionCall) -> Value {
    use Function::{CreateArray, LoadArray, ScanArray, StringSplit, Substr, TempArray};
    use SfallFunction::{StringFind, StringToCase};
    match (call.function, call.named) {
        (CreateArray | TempArray | StringSplit | ScanArray | Substr | LoadArray, _)
        | (_, Some(StringFind | StringToCase)) => Value::Int(-1),
        _ => Value::ZERO,
    }
}
