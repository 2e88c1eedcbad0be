//! Which functions a program calls.

use crate::Program;
use crate::code::{FunctionCall, Step};
use crate::slot::Kind;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;
use wayworn_formats::script::{Function, SfallFunction};

/// Something that a script calls.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Need {
    /// For `metarule`, `metarule3` and `sfall_func`, a call whose first argument
    /// is not a constant.
    Function(Function),
    Metarule(i32),
    Metarule3(i32),
    Sfall(SfallFunction),
    /// A name passed to `sfall_func` that sfall does not have.
    UnknownSfall(Arc<str>),
}

impl Program {
    /// Everything that the program's code can call, the VM's own functions included.
    pub fn functions_called(&self) -> BTreeSet<Need> {
        let steps = self.own_code().flat_map(|id| &self.code(id).steps);
        (steps
            .filter_map(Step::function_call)
            .map(|call| self.need(call)))
        .collect()
    }

    fn need(&self, call: &FunctionCall) -> Need {
        let first = call.arguments.first().and_then(|first| first.as_constant());
        match (call.function, first.and_then(|first| first.plain_int())) {
            (Function::Metarule, Some(rule)) => Need::Metarule(rule),
            (Function::Metarule3, Some(rule)) => Need::Metarule3(rule),
            _ => match (call.named, first) {
                (Some(named), _) => Need::Sfall(named),
                (_, Some(name))
                    if call.function.is_sfall_func() && name.kind() == Kind::Literal =>
                {
                    Need::UnknownSfall(self.literal(name).clone())
                }
                _ => Need::Function(call.function),
            },
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Function(function) => write!(f, "{function}"),
            Self::Metarule(rule) => write!(f, "metarule({rule})"),
            Self::Metarule3(rule) => write!(f, "metarule3({rule})"),
            Self::Sfall(function) => write!(f, "sfall_func(\"{function}\")"),
            Self::UnknownSfall(name) => write!(f, "sfall_func(\"{name}\")"),
        }
    }
}
