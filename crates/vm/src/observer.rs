//! Watching a script run: for tracing, coverage and exploration.

use crate::{ProcId, Program, Value};
use wayworn_formats::script::{Function, Op, SourceLine};

/// An observer's label for where a value came from, such as an index into its
/// own list of expressions. The VM carries it with the value through local
/// variables, arguments and results. Only the low 30 bits are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin(pub u32);

impl Origin {
    /// The label of a value that the observer does not follow.
    pub const NONE: Self = Self(0);
}

/// A value with its label.
#[derive(Clone, Debug, PartialEq)]
pub struct Observed {
    pub value: Value,
    pub origin: Origin,
}

/// A place in a program.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub program: &'a Program,
    pub procedure: ProcId,
    /// The instruction's address in the INT file.
    pub address: u32,
}

impl Site<'_> {
    /// Its source line, if the program has a line table.
    pub fn line(&self) -> Option<SourceLine> {
        self.program.line_at(self.address)
    }
}

/// A variable that the host keeps. Its label is the observer's to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable<'a> {
    Script(usize),
    /// Named in lower case.
    Exported(&'a str),
}

/// Hears what a thread does. Every method does nothing by default.
///
/// To follow a value, give it an [`Origin`] in [`Observer::called`]. Operators
/// and branches are reported only when an input has one, so the rest of the
/// script runs at full speed.
#[allow(unused_variables)]
pub trait Observer {
    /// False for `()`, which compiles the hooks away.
    const WATCHES: bool = true;

    /// A call of `at.procedure` begins.
    fn entered(&mut self, at: Site) {}

    /// A call of `at.procedure` returns.
    fn left(&mut self, at: Site) {}

    /// A step is about to run. Its address is among [`Program::addresses`].
    fn reached(&mut self, at: Site) {}

    /// A function was called, the VM's own included. There is no `result` if the
    /// function has none or did not return. Gives the result's label.
    fn called(
        &mut self,
        at: Site,
        function: Function,
        arguments: &[Observed],
        result: Option<&Value>,
    ) -> Origin {
        Origin::NONE
    }

    /// An operator or comparison took a labelled value. Gives the result's label.
    fn computed(&mut self, at: Site, op: Op, operands: &[Observed], result: &Value) -> Origin {
        Origin::NONE
    }

    /// The thread chose its way by a labelled value, which was `truth`.
    fn branched(&mut self, at: Site, condition: Origin, truth: bool) {}

    /// A variable was read. Gives its label.
    fn loaded(&mut self, at: Site, variable: Variable) -> Origin {
        Origin::NONE
    }

    /// A variable was written, with or without a label.
    fn stored(&mut self, at: Site, variable: Variable, value: &Observed) {}
}

impl Observer for () {
    const WATCHES: bool = false;
}
