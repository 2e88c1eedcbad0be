//! Compiled scripts: the INT file, its instructions, and the one table of
//! script functions that the compiler, VM, checker and manual all read.

mod function;
mod function_table;
mod instruction;
mod int_file;
mod lines;
mod name_table;
mod sfall_table;

pub use function::{FunctionInfo, Meaning, Parameter, SfallFunctionInfo, Usage};
pub use function_table::Function;
pub use instruction::{Instruction, Op};
pub use int_file::{IntFile, Procedure};
pub use lines::{LineTable, SourceLine};
pub use name_table::NameTable;
pub use sfall_table::SfallFunction;
