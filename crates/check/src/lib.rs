//! Finds content bugs in a Wayworn game or a Fallout mod.
//!
//! [`check`] reads each script once, keeps what the project's scripts do to its variables and
//! messages in a [`Model`], and runs the [`RULES`].
//!
//! ```
//! use wayworn_engine::Project;
//! use wayworn_formats::files::Layer;
//!
//! let script = "procedure start begin display_msg(nobody); end";
//! let files = Layer::memory("", [("scripts/well.ssl", script.as_bytes())]);
//! let report = wayworn_check::check(Project::game(files.into()), &Default::default())?;
//! assert_eq!(
//!     report.findings[0].to_string(),
//!     "scripts/well.ssl:1: error: unknown name `nobody` [compile-error]"
//! );
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

pub mod analysis;
pub mod graph;
pub mod model;
pub mod scenario;

mod explore;
mod finding;
mod flood;
mod rule;
mod rules;
mod run;
mod settings;
mod suppression;
#[cfg(test)]
mod testing;
mod xref;

pub use finding::{Finding, Severity, Site};
pub use model::Model;
pub use rule::{Pass, Rule};
pub use rules::RULES;
pub use run::{Options, Progress, Report, check};
pub use xref::{Reference, references};
