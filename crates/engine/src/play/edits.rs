//! Carrying a playthrough into a game that its author has edited.

use super::Playthrough;
use crate::Game;
use crate::object::Object;
use crate::script::Stage;

impl Playthrough {
    /// This playthrough in `edited`, as a save of it would load there. Beyond that, what was
    /// added to a visited map, moved on it or taken off it follows suit, and scripts that had
    /// failed are tried again. A conversation starts over.
    pub fn carried_into(&self, edited: &Game) -> Result<Self, String> {
        let mut silent = self.clone();
        let speaker = silent.conversation.take().map(|talk| talk.speaker);
        let save = silent.save().map_err(|refusal| refusal.0)?;
        let mut play = Self::load(edited, &save).map_err(|problem| problem.to_string())?;
        play.revive_scripts();
        play.refit_edited_maps(&self.game);
        play.settle();
        if let Some(speaker) = speaker {
            play.talk_at_once(speaker);
        }
        Ok(play)
    }

    fn revive_scripts(&mut self) {
        let has_failed = |object: &Object| {
            object
                .script
                .as_ref()
                .is_some_and(|it| it.stage == Stage::Stopped)
        };
        let failed = self
            .objects()
            .iter()
            .filter(|(_, object)| has_failed(object));
        for id in failed.map(|(id, _)| id).collect::<Vec<_>>() {
            self.change_instance(id, |instance| instance.stage = Stage::Unloaded);
        }
    }
}
