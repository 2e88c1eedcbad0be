//! What stops a script.

use crate::limits::{
    ARRAY_BYTES, CALL_DEPTH, NESTED_RUNS, STACK_VALUES, STRING_BYTES, THREAD_STRING_BYTES,
};
use std::fmt;
use std::sync::Arc;
use wayworn_formats::script::SourceLine;

/// Why a script cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("division by zero")]
    DivisionByZero,
    #[error("{0}")]
    WrongType(String),
    #[error("no script exports `{0}`")]
    MissingImport(String),
    #[error("there is no procedure `{0}`")]
    MissingProcedure(String),
    #[error("`{procedure}` takes {}, but was given {given}", arguments(*expected))]
    ArgumentCount {
        procedure: Arc<str>,
        expected: usize,
        given: usize,
    },
    #[error("`{0}` is not supported")]
    Unsupported(String),
    /// The host's own words.
    #[error("{0}")]
    Host(String),
    #[error("the compiled code is damaged: {0}")]
    Damaged(&'static str),
    #[error("the procedure has too many variables or branches to run; split it")]
    ProcedureTooLarge,
    #[error("the script ran past its limit of steps; is there an endless loop?")]
    OutOfSteps,
    #[error("calls nest more than {CALL_DEPTH} deep; is there endless recursion?")]
    TooDeep,
    #[error("scripts set each other off more than {NESTED_RUNS} deep")]
    TooManyNestedRuns,
    #[error("the calls in progress hold more than {STACK_VALUES} values")]
    StackTooLarge,
    #[error("a string grew past {} MiB", STRING_BYTES >> 20)]
    StringTooLong,
    #[error("the script's strings take more than {} MiB", THREAD_STRING_BYTES >> 20)]
    TooMuchText,
    #[error("arrays take more than {} MiB", ARRAY_BYTES >> 20)]
    ArraysTooLarge,
    #[error("this call has already ended")]
    Ended,
}

/// `no arguments`, `1 argument`, `2 arguments`.
pub(crate) fn arguments(count: usize) -> String {
    match count {
        0 => "no arguments".into(),
        1 => "1 argument".into(),
        _ => format!("{count} arguments"),
    }
}

/// A call that was in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub procedure: Arc<str>,
    /// Where it was in the INT file.
    pub address: u32,
    pub line: Option<SourceLine>,
}

/// A script's failure, and where it happened. `{}` gives one line; `{:#}` adds
/// the callers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub script: Arc<str>,
    pub cause: Cause,
    /// Innermost first, and never empty.
    pub stack: Vec<Caller>,
}

/// How many lines of callers a message shows.
const CALLERS_SHOWN: usize = 12;

impl Fault {
    /// The procedure that failed.
    pub fn procedure(&self) -> &str {
        &self.stack[0].procedure
    }

    /// The line that failed, if the program has a line table.
    pub fn line(&self) -> Option<&SourceLine> {
        self.stack[0].line.as_ref()
    }

    fn write_callers(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut runs = self.stack[1..].chunk_by(|a, b| a == b);
        for run in runs.by_ref().take(CALLERS_SHOWN) {
            write!(f, "\n  called from {}", run[0].procedure)?;
            if let Some(line) = &run[0].line {
                write!(f, " at {line}")?;
            }
            if run.len() > 1 {
                write!(f, " ({} times)", run.len())?;
            }
        }
        match runs.map(<[Caller]>::len).sum() {
            0 => Ok(()),
            rest => write!(f, "\n  and {rest} more calls"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (script, procedure) = (&self.script, self.procedure());
        match self.line() {
            Some(line) => write!(f, "{line}: in {procedure} of {script}")?,
            None => write!(
                f,
                "in {procedure} of {script}, at byte {}",
                self.stack[0].address
            )?,
        }
        write!(f, ": {}", self.cause)?;
        if f.alternate() {
            self.write_callers(f)?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}
