//! Scenarios: plays written down a step to a line, with what should come of them.
//!
//! ```
//! use wayworn_check::scenario::Scenario;
//! use wayworn_engine::{Game, Project};
//! use wayworn_formats::files::Layer;
//!
//! let script = r#"procedure talk_p_proc begin display_msg("No answer."); end"#;
//! let files = Layer::memory("", [("scripts/hermit.ssl", script.as_bytes())]);
//! let game = Game::open(Project::game(files.into()))?;
//! let scenarios = Scenario::read_all(&game, "talk to hermit\nexpect text \"No answer\"")?;
//! assert_eq!(scenarios[0].run(&game).failure, None);
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

mod action;
mod coverage;
mod expectation;
mod key;
mod parse;
mod recording;
mod route;
mod stage;
mod task;
mod transcript;

pub use coverage::{Coverage, Visits};
pub use recording::Recording;
pub use stage::Outcome;

pub(crate) use action::{Action, enter, is_at_large, meet};
pub(crate) use coverage::dialogue_procedures;
pub(crate) use expectation::{expecting, holds_text, quoted};
pub(crate) use key::{Key, prototype_name};

use expectation::Expectation;
use wayworn_engine::character::Degree;
use wayworn_engine::game::{MapName, ScriptId};

/// One play, from a new game.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    /// Empty for the steps before a file's first `scenario` line.
    pub name: String,
    seed: u64,
    /// Each with its line.
    steps: Vec<(u32, Step)>,
}

impl Scenario {
    /// The same play with the dice seeded `further` on, and its name saying so.
    pub fn reseeded(&self, further: u64) -> Self {
        let seed = self.seed.wrapping_add(further);
        Self {
            name: format!("{} (seed {seed})", self.name).trim().into(),
            seed,
            steps: self.steps.clone(),
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Set(Key, i32),
    Difficulty(String),
    /// Without a map, where a new game begins.
    Enter(Option<MapName>),
    Meet(ScriptId),
    Roll(Vec<Roll>),
    Act(Action),
    Task(task::Task),
    /// Any command of the engine's, as a recording has them.
    Do(wayworn_engine::Command),
    ChooseText(String),
    Reload,
    Expect(Expectation),
}

/// What a script's next roll gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roll {
    Number(i32),
    Test(Degree),
}

/// What `random` can give for these arguments.
pub(crate) fn random_range(arguments: &[wayworn_vm::Value]) -> std::ops::RangeInclusive<i32> {
    let [a, b] = [0, 1].map(|end| arguments[end].as_float().unwrap_or(0.0) as i32);
    a.min(b)..=a.max(b)
}

/// The words for the outcomes of a test, by their numbers.
pub(crate) const DEGREES: [&str; 4] =
    ["critical failure", "failure", "success", "critical success"];

impl std::fmt::Display for Roll {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Test(degree) => DEGREES[*degree as usize].fmt(f),
        }
    }
}
