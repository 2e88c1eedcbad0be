//! How a tune is written down, and played.

use crate::instruments::{Instrument, Pitch};
use crate::room::Room;
use crate::wave::{Wave, quantise, samples_in};
use std::collections::BTreeMap;

/// The root mean square of every tune, at which it lies well under the effects.
const LOUDNESS: f32 = 0.033;
const ECHO: f32 = 0.2;

/// A piece of music that loops. Its time is counted in steps, which are its shortest notes.
pub struct Tune {
    pub name: &'static str,
    pub(crate) steps_a_minute: f32,
    /// One to a bar: a root, then `m` if it is minor.
    pub(crate) chords: &'static str,
    /// Bars between `|`. A note is `A4`, or `A4:3` for three steps, and `-` is a rest.
    pub(crate) melody: &'static str,
    pub(crate) lead: Instrument,
    /// What is played in every bar, with its gain. A step is a rest (`.`), or a note of the chord
    /// counted upwards from the root (`0`); 3 is the root an octave higher.
    pub(crate) backing: &'static [(Instrument, f32, &'static str)],
    /// The gain of the chord that is held through each bar.
    pub(crate) pad: f32,
    pub(crate) echo_seconds: f32,
}

struct Note {
    instrument: Instrument,
    pitch: Pitch,
    step: usize,
    steps: usize,
    gain: f32,
}

impl Tune {
    /// One time round, left and right in turn. The end rings on into the beginning.
    pub fn samples(&self) -> Vec<i16> {
        let step = 60.0 / self.steps_a_minute;
        let length = samples_in(step * (self.bars().count() * self.bar_length()) as f32);
        let mut mix = vec![[0.0_f32; 2]; length];
        let mut played = BTreeMap::<_, Wave>::new();
        for note in self.melody_notes().into_iter().chain(self.backing_notes()) {
            let wave = played
                .entry((note.instrument, note.pitch, note.steps))
                .or_insert_with(|| note.instrument.play(note.pitch, step * note.steps as f32));
            // Low notes sit to the left, as on a harp.
            let pan = ((note.pitch.0 - 60) as f32 / 50.0).clamp(-0.25, 0.25);
            let (before, after) = mix.split_at_mut(samples_in(step * note.step as f32));
            let (now, wrapped) = wave.0.split_at(after.len().min(wave.0.len()));
            for (frames, samples) in [(after, now), (before, wrapped)] {
                for ([left, right], sample) in frames.iter_mut().zip(samples) {
                    *left += sample * note.gain * (1.0 - pan);
                    *right += sample * note.gain * (1.0 + pan);
                }
            }
        }

        let mut room = Room::new(self.echo_seconds);
        for [left, right] in &mix[length - samples_in(self.echo_seconds)..] {
            room.answer(left + right);
        }
        let mut power = 0.0;
        for [left, right] in &mut mix {
            let echo = room.answer(*left + *right);
            *left += ECHO * echo[0];
            *right += ECHO * echo[1];
            power += f64::from(*left * *left + *right * *right);
        }
        let gain = LOUDNESS / (power / (2 * length) as f64).sqrt() as f32;
        let samples = mix.as_flattened().iter();
        samples.map(|sample| quantise(sample * gain)).collect()
    }

    pub(crate) fn bar_length(&self) -> usize {
        self.backing[0].2.len()
    }

    /// Each bar's chord, with its root between E2 and E3.
    pub(crate) fn bars(&self) -> impl Iterator<Item = [Pitch; 3]> {
        self.chords.split_whitespace().map(|chord| {
            let (root, kind) = Pitch::leading(chord);
            let root = 40 + (root.0 - 40) % 12;
            [0, if kind == "m" { 3 } else { 4 }, 7].map(|interval| Pitch(root + interval))
        })
    }

    /// Each bar of the melody, as its notes or rests and their lengths.
    pub(crate) fn melody_bars(&self) -> impl Iterator<Item = Vec<(Option<Pitch>, usize)>> {
        let note = |word: &str| {
            let (name, steps) = word.split_once(':').unwrap_or((word, "1"));
            let pitch = (name != "-").then(|| Pitch::named(name));
            (pitch, steps.parse().expect("a length is a number"))
        };
        let bars = self.melody.split('|');
        bars.map(move |bar| bar.split_whitespace().map(note).collect())
    }

    fn melody_notes(&self) -> Vec<Note> {
        let (mut notes, mut step) = (Vec::new(), 0);
        for (pitch, steps) in self.melody_bars().flatten() {
            notes.extend(pitch.map(|pitch| Note {
                instrument: self.lead,
                pitch,
                step,
                steps,
                gain: self.touch(step),
            }));
            step += steps;
        }
        notes
    }

    fn backing_notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (bar, chord) in self.bars().enumerate() {
            let start = bar * self.bar_length();
            for &(instrument, gain, pattern) in self.backing {
                for (step, mark) in (start..).zip(pattern.chars()) {
                    notes.extend(mark.to_digit(10).map(|degree| Note {
                        instrument,
                        pitch: Pitch(chord[degree as usize % 3].0 + 12 * (degree as i32 / 3)),
                        step,
                        steps: 1,
                        gain: gain * self.touch(step),
                    }));
                }
            }
            // Whichever chord it is, the pad stays in the octave above G3.
            notes.extend(chord.map(|pitch| Note {
                instrument: Instrument::Pad,
                pitch: Pitch(55 + (pitch.0 - 55).rem_euclid(12)),
                step: start,
                steps: self.bar_length(),
                gain: self.pad,
            }));
        }
        notes
    }

    /// A player leans on the first step of a bar, and strikes no two in a row quite alike.
    fn touch(&self, step: usize) -> f32 {
        match step % self.bar_length() {
            0 => 1.0,
            _ => 0.72 + 0.03 * (step * 5 % 7) as f32,
        }
    }
}
