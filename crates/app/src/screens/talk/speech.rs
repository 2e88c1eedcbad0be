//! A reply as it is spoken: how much of it has appeared, and the shape of the mouth.

use crate::options::Pace;
use std::time::Duration;
use wayworn_formats::lip::Lip;
use wayworn_render::portrait::Mouth;

const LETTER_SECONDS: f64 = 0.02;
const COMMA_SECONDS: f64 = 0.1;
const STOP_SECONDS: f64 = 0.24;
/// A mouth that changed with every letter would be a blur.
const MOUTH_SECONDS: f64 = 0.09;

pub struct Speech {
    started: f64,
    letters: Vec<Letter>,
    lip: Option<Lip>,
}

struct Letter {
    /// Its place in the text, in bytes.
    offset: usize,
    /// Seconds from the start until it has had its time.
    until: f64,
    mouth: Mouth,
}

/// Each letter of a text with its offset, and whether it is in brackets, and so not said aloud.
pub fn asides(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    text.char_indices()
        .scan(false, |is_open, (offset, letter)| {
            let is_aside = *is_open || letter == '[';
            *is_open = is_aside && letter != ']';
            Some((offset, letter, is_aside))
        })
}

impl Speech {
    pub fn new(text: &str, lip: Option<Lip>, pace: Pace, now: f64) -> Self {
        let (mut until, mut last) = (0.0, ' ');
        let letters = asides(text).map(|(offset, letter, is_aside)| {
            until += pace.of(match (last, letter.is_whitespace()) {
                ('.' | '!' | '?' | '…', true) => STOP_SECONDS,
                (',' | ';' | ':', true) => COMMA_SECONDS,
                _ => LETTER_SECONDS,
            });
            last = letter;
            let mouth = if is_aside {
                Mouth::Rest
            } else {
                Mouth::of_letter(letter)
            };
            Letter {
                offset,
                until,
                mouth,
            }
        });
        Self {
            started: now,
            letters: letters.collect(),
            lip,
        }
    }

    /// Shows all the text. A recording plays on, and so the mouth goes on following it.
    pub fn hurry(&mut self) {
        self.letters.clear();
    }

    /// Where the text that has yet to appear begins, if there is any.
    pub fn unseen_from(&self, now: f64) -> Option<usize> {
        self.letter_at(now - self.started).map(|it| it.offset)
    }

    /// `None` once all is said.
    pub fn mouth(&self, now: f64) -> Option<Mouth> {
        let seconds = (now - self.started).max(0.0);
        if let Some(lip) = &self.lip {
            return (lip.phoneme_at(Duration::from_secs_f64(seconds))).map(Mouth::of_phoneme);
        }
        self.letter_at(seconds)?;
        let held_since = seconds - seconds % MOUTH_SECONDS;
        self.letter_at(held_since).map(|it| it.mouth)
    }

    fn letter_at(&self, seconds: f64) -> Option<&Letter> {
        let passed = self.letters.partition_point(|it| it.until <= seconds);
        self.letters.get(passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouth_rests_in_brackets_and_after_the_last_letter() {
        let speech = Speech::new("Aaaa [aaaaaaaa] ooooo", None, Pace::Normal, 5.0);
        assert_eq!(
            [5.01, 5.2, 5.38, 5.5].map(|now| speech.mouth(now)),
            [
                Some(Mouth::Open),
                Some(Mouth::Rest),
                Some(Mouth::Round),
                None
            ]
        );
    }

    #[test]
    fn text_appears_by_whole_letters_unless_the_pace_is_instant() {
        let unseen = |pace| Speech::new("жжжж", None, pace, 0.0).unseen_from(0.05);
        assert_eq!([Pace::Normal, Pace::Instant].map(unseen), [Some(4), None]);
    }

    #[test]
    fn a_lip_file_outlasts_the_text() {
        let lip = Lip::new([(32, 0), (13, 500)], 1000);
        let mut speech = Speech::new("Aaaa", Some(lip), Pace::Normal, 0.0);
        speech.hurry();
        assert_eq!(
            [0.01, 0.7, 1.1].map(|now| speech.mouth(now)),
            [Some(Mouth::Pressed), Some(Mouth::Pursed), None]
        );
    }
}
