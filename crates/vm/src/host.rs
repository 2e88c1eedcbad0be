//! What a running script needs from outside.

use crate::{Arrays, Budget, Cause, Observer, ProcId, Value};
use wayworn_formats::script::{Function, SfallFunction};

/// How a host answers a call.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The result, which is ignored if the function has none.
    Return(Value),
    /// The thread stops here until it is run again.
    Suspend,
    /// The thread ends here, with no fault.
    Halt,
    Fault(String),
}

impl Answer {
    /// The answer of a function with no result.
    pub const DONE: Self = Self::Return(Value::ZERO);
}

/// Owns everything that outlives a call, as seen by one instance of one script.
///
/// The VM keeps nothing of the host's across a call, so a function may run
/// another thread, even on the same variables, before it answers.
pub trait Host {
    /// `()` in plain play.
    type Observer: Observer;

    /// Who watches. The host keeps it so that nested runs share it.
    fn observer(&mut self) -> &mut Self::Observer;

    /// The steps left. The host keeps them so that nested runs share them, and
    /// renews them only when no thread is running.
    fn budget(&mut self) -> &mut Budget;

    /// This instance's script variables.
    fn variables(&self) -> &[Value];

    /// The same, to change. The initialiser fills the list.
    fn variables_mut(&mut self) -> &mut Vec<Value>;

    /// sfall's arrays, which all scripts share.
    fn arrays(&mut self) -> &mut Arrays;

    /// Creates an exported variable, which the initialiser sets next. Here and
    /// below, names arrive in lower case.
    fn export_variable(&mut self, name: &str);

    /// An exported variable's value, or `None` if no script exports it.
    fn exported(&mut self, name: &str) -> Option<Value>;

    /// Sets an exported variable. Returns false if no script exports it.
    fn set_exported(&mut self, name: &str, value: Value) -> bool;

    /// Runs a function that the VM does not [implement](crate::implements). There
    /// are as many arguments as the table gives, of any type.
    fn call(&mut self, function: Function, arguments: &[Value]) -> Answer;

    /// The same for `sfall_func2("name", a, b)`, which arrives as `[a, b]`. The
    /// count is within the table's bounds.
    fn call_sfall(&mut self, function: SfallFunction, _arguments: &[Value]) -> Answer {
        Answer::Fault(Cause::Unsupported(function.name().into()).to_string())
    }

    /// Notes that this instance offers a procedure to other scripts.
    fn export_procedure(&mut self, _name: &str, _procedure: ProcId) {}

    /// Runs a procedure that another instance exported.
    fn call_imported(&mut self, name: &str, _arguments: &[Value]) -> Answer {
        Answer::Fault(Cause::MissingImport(name.into()).to_string())
    }

    /// Hears of a misuse that sfall logs and survives, such as `strlen(5)`.
    fn warn(&mut self, _message: &str) {}
}
