//! A scenario as the commands that a player would give.

use super::{Scenario, Step};
use wayworn_engine::{Game, Transcript};
use wayworn_formats::Problem;

const ARRANGED: &str = "a player's commands do not come to the same end. Use `set` only before \
    `start`, reach things with `walk to`, fix no roll, and end outside a conversation";

impl Scenario {
    /// Fails if the scenario does, or if its commands alone do not end in the very same save.
    pub fn transcribe(&self, game: &Game) -> Result<Transcript, Problem> {
        let (stage, failure) = self.perform(self.new_game(game));
        if let Some((line, cause)) = failure {
            return Err(Problem::at_line(line, cause));
        }
        let settings = self.steps.iter().filter_map(|(_, step)| match step {
            Step::Set(key, value) => Some((key.name(game), value.to_string())),
            Step::Difficulty(name) => Some(("difficulty".into(), name.clone())),
            _ => None,
        });
        let transcript = Transcript {
            seed: self.seed,
            settings: settings.collect(),
            commands: stage.commands,
        };
        let replayed = transcript.play(game).ok().and_then(|play| play.save().ok());
        if replayed.is_none() || replayed != stage.play.save().ok() {
            let first_line = self.steps.first().map_or(1, |(line, _)| *line);
            return Err(Problem::at_line(first_line, ARRANGED));
        }
        Ok(transcript)
    }
}
