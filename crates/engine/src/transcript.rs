//! A whole play as plain data.

use crate::{Command, Game, Playthrough, Setup};
use serde::{Deserialize, Serialize};

/// All that a player chose, from a new game on. It comes to the same state on any platform.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    pub seed: u64,
    /// As in [`Setup`].
    pub settings: Vec<(String, String)>,
    pub commands: Vec<Command>,
}

impl Transcript {
    /// Fails only for a wrong setting: a command that is refused is part of a play too.
    pub fn play(&self, game: &Game) -> Result<Playthrough, String> {
        let (seed, settings) = (self.seed, self.settings.clone());
        let mut play = Playthrough::new(game, &Setup { seed, settings })?;
        play.begin(None);
        for command in &self.commands {
            _ = play.command(command.clone());
        }
        Ok(play)
    }
}
