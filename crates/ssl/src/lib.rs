//! A compiler from SSL source to INT bytecode.
//!
//! A script is preprocessed to tokens, parsed to a [`tree`] with every name resolved,
//! optimised, and written out. A [`Compiler`] keeps the headers that it has scanned, so
//! compile a whole project with one.
//!
//! ```
//! use wayworn_ssl::{Compiler, Options};
//!
//! let files = [
//!     ("greeting.h", r#"#define GREET(who) display_msg("Hello, " + who)"#),
//!     ("main.ssl", "#include \"greeting.h\"\nprocedure start begin GREET(nobody); end"),
//! ];
//! let outcome = Compiler::new(files, Options::default()).compile("main.ssl");
//! assert!(outcome.output.is_none());
//! assert_eq!(
//!     outcome.diagnostics[0].to_string(),
//!     "main.ssl:2:29: error: unknown name `nobody`"
//! );
//! ```

pub mod limits;
pub mod tree;

mod compiler;
mod diagnostic;
mod dump;
mod emit;
mod lexer;
mod literal;
mod optimise;
mod parse;
mod preprocess;
mod reach;
mod source;
mod sources;
mod symbol;
mod token;
mod walk;

pub use compiler::{Compiled, Compiler, Level, Options, Outcome};
pub use diagnostic::{Diagnostic, Note, Severity};
pub use reach::{Reach, Use};
pub use source::{Location, MacroUse, Pos, SourceMap};
pub use sources::{Disk, Sources};
pub use walk::Node;

use wayworn_formats::count;
