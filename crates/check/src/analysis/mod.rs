//! What can be known about a script without running it: which code can run, and what each
//! expression can yield and stands for.

mod evaluate;
mod flow;
mod functions;
mod ints;
mod knowledge;
mod script;
mod shape;
mod value;

pub(crate) use flow::is_handler;
pub use functions::{metarules, parameters, reader_for};
pub use ints::Ints;
pub(crate) use ints::apply;
pub use script::{Call, Guard, Script};
pub use value::{Kind, Value};
