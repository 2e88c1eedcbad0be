//! A virtual machine for INT bytecode.
//!
//! A [`Program`] is a loaded script, and never changes. A [`Thread`] is one call
//! of one of its procedures; it can be suspended, cloned and resumed. Whatever
//! outlives a call belongs to the [`Host`], which also answers the game's
//! functions and may carry an [`Observer`].
//!
//! ```
//! use wayworn_formats::script::{Instruction, IntFile, Op, Procedure};
//! use wayworn_vm::{Outcome, Program, Sandbox, Thread, Value};
//!
//! // procedure answer begin return 6 * 7; end
//! let mut file = IntFile::default();
//! let name = file.identifiers.push(b"answer");
//! file.procedures = vec![Procedure::default(), Procedure { name, ..Procedure::default() }];
//! file.procedures[1].body = file.code_start();
//! let code = [Op::Pop.into(), 6.into(), 7.into(), Op::Multiply.into(), Op::PopReturn.into()];
//! for instruction in code {
//!     Instruction::encode(instruction, &mut file.code);
//! }
//!
//! let decode = |text: &[u8]| String::from_utf8_lossy(text).into_owned();
//! let program = Program::load("example", &file.to_bytes(), None, decode)?;
//! let mut thread = Thread::new(program.procedure("answer").unwrap());
//! let outcome = thread.run(&program, &mut Sandbox::new(()))?;
//! assert_eq!(outcome, Outcome::Returned(Value::Int(42)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrays;
mod builtin;
mod code;
mod fault;
mod host;
pub mod limits;
mod needs;
mod observer;
mod operators;
mod program;
mod sandbox;
mod shortcut;
mod slot;
mod texts;
mod thread;
mod translate;
mod value;

pub use arrays::Arrays;
pub use builtin::{implements, implements_sfall};
pub use fault::{Caller, Cause, Fault};
pub use host::{Answer, Host};
pub use limits::Budget;
pub use needs::Need;
pub use observer::{Observed, Observer, Origin, Site, Variable};
pub use program::{ProcId, Program};
pub use sandbox::Sandbox;
pub use thread::{Outcome, Thread};
pub use value::Value;
