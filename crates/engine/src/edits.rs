//! Carrying a playthrough into a game that its author has edited.

use crate::{Game, Playthrough};

impl Playthrough {
    /// This playthrough in `edited`, as a save of it would load there.
    pub fn carried_into(&self, edited: &Game) -> Result<Self, String> {
        let save = self.save().map_err(|refusal| refusal.0)?;
        Self::load(edited, &save).map_err(|problem| problem.to_string())
    }
}
