//! What has happened lately, in words.

use std::collections::VecDeque;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Event, Playthrough};
use wayworn_formats::Problem;

const LINES_KEPT: usize = 200;
/// The lines within which floating text is not logged again.
const CHATTER_MEMORY: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Good,
    Bad,
}

#[derive(Default)]
pub struct Log {
    lines: VecDeque<(Tone, String)>,
    lines_ever: usize,
}

impl Log {
    pub fn add(&mut self, tone: Tone, text: impl Into<String>) {
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back((tone, text.into()));
        self.lines_ever += 1;
    }

    /// Damage to the game's pictures and sounds, which does not stop play.
    pub fn report(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            self.add(Tone::Bad, problem.to_string());
        }
    }

    pub fn notice(&mut self, event: &Event, play: &Playthrough) {
        use Event::*;
        let tone = match event {
            Fault { text, .. } => return self.add(Tone::Bad, format!("Script error: {text}")),
            Hurt { who, damage: 1.. } | Died { who } if play.is_in_party(who.id) => Tone::Bad,
            Died { who } if who.id != ObjectId::PLAYER => Tone::Good,
            Encounter { .. } | OutOfFuel => Tone::Bad,
            Experience { .. } | LevelGained { .. } | Joined { .. } | AreaFound { .. } => Tone::Good,
            Float { .. } | StandIn { .. } | Travelled { .. } => Tone::Quiet,
            _ => Tone::Plain,
        };
        // Through a long rest, bystanders say the same few things over and over.
        let is_repeated = |text: &String| {
            let mut recent = self.lines().rev().take(CHATTER_MEMORY);
            matches!(event, Float { .. }) && recent.any(|(_, said)| said == text)
        };
        if let Some(text) = event.sentence(play).filter(|text| !is_repeated(text)) {
            self.add(tone, text);
        }
    }

    pub fn notice_for_author(&mut self, event: &Event) {
        match event {
            Event::Debug { text } => self.add(Tone::Quiet, format!("Debug: {}", text.trim_end())),
            Event::Warning { script, text } => self.add(Tone::Bad, format!("{script}: {text}")),
            _ => {}
        }
    }

    pub fn lines_ever(&self) -> usize {
        self.lines_ever
    }

    /// The lines that have come since [`Log::lines_ever`] was `then`.
    pub fn since(&self, then: usize) -> impl Iterator<Item = &(Tone, String)> {
        let new = self.lines_ever.saturating_sub(then);
        self.lines.iter().skip(self.lines.len().saturating_sub(new))
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &(Tone, String)> {
        self.lines.iter()
    }
}
