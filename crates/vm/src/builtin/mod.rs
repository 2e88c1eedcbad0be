//! The functions that need no game: sfall's arrays, strings and maths.

mod arrays;
mod format;
mod text;

use crate::code::FunctionCall;
use crate::slot::{Operand, Slot};
use crate::texts::Texts;
use crate::value::View;
use crate::{Cause, Host, Program, Value};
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
    pub operands: &'a [Operand],
    pub registers: &'a [Slot],
    pub texts: &'a Texts,
    pub program: &'a Program,
}

impl<'a> Arguments<'a> {
    fn len(&self) -> usize {
        self.operands.len()
    }

    #[inline]
    fn view(&self, index: usize) -> View<'a> {
        (self.texts).view(self.program, self.operands[index].read(self.registers))
    }

    #[inline]
    fn value(&self, index: usize) -> Value {
        (self.texts).value(self.program, self.operands[index].read(self.registers))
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

    /// The bytes of all the strings among them.
    #[inline]
    fn text_bytes(&self) -> usize {
        (0..self.len())
            .map(|index| self.view(index).text_bytes())
            .sum()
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
        $visibility fn $implements(function: $table) -> bool {
            matches!(function, $($table::$function)|*)
        }

        pub(crate) fn $call($host: &mut impl Host, function: $table, $a: &Arguments) -> Outcome {
            $host.budget().spend_on_bytes($a.text_bytes());
            Ok(match function {
                $($table::$function => Value::from($body),)*
                _ => return Err(Cause::Unsupported(function.name().into()).into()),
            })
        }
    };
}

/// Whether the VM runs a function itself. The rest go to [`Host::call`]. It takes
/// every `sfall_func`, to pass on by name: see [`implements_sfall`].
pub fn implements(function: Function) -> bool {
    is_plain_builtin(function) || function.is_sfall_func()
}

builtins! {
    is_plain_builtin, call, Function, |host, a|
    CreateArray => arrays::create(host, a.int(0)?, a.int(1)?, false)?,
    TempArray => arrays::create(host, a.int(0)?, a.int(1)?, true)?,
    GetArray => arrays::get(host, a)?,
    SetArray => arrays::set(host, a.int(0)?, a.view(1), a.value(2))?,
    Arrayexpr => arrays::fill_expression(host, a.view(0), a.value(1))?,
    ArrayKey => arrays::key(host, a.int(0)?, a.int(1)?),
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

    Abs => match a.view(0) {
        View::Int(number) => Value::Int(number.wrapping_abs()),
        _ => Value::Float(a.float(0)?.abs()),
    },
    Sqrt => a.float(0)?.sqrt(),
    Sin => libm::sinf(a.float(0)?),
    Cos => libm::cosf(a.float(0)?),
    Tan => libm::tanf(a.float(0)?),
    Arctan => libm::atan2f(a.float(0)?, a.float(1)?),
    Log => libm::logf(a.float(0)?),
    Exponent => libm::expf(a.float(0)?),
    Ceil => a.float(0)?.ceil() as i32,
    Round => a.float(0)?.round() as i32,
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
        _ if least == most => Err(format!("it takes {most} arguments, not {given}")),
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
