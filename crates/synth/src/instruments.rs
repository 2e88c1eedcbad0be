//! Notes, and what they are played on.

use crate::wave::{Wave, sway};

/// Semitones, with middle C at 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(pub i32);

impl Pitch {
    /// The note that begins `text`, such as `Bb`, in the octave of middle C, and what follows it.
    pub fn leading(text: &str) -> (Self, &str) {
        let letter = "C D EF G A B"
            .find(&text[..1])
            .expect("a note begins with its letter");
        let (change, rest) = match text.as_bytes().get(1) {
            Some(b'#') => (1, &text[2..]),
            Some(b'b') => (-1, &text[2..]),
            _ => (0, &text[1..]),
        };
        (Self(60 + letter as i32 + change), rest)
    }

    /// From a name such as `F#5`.
    pub fn named(name: &str) -> Self {
        let (pitch, octave) = Self::leading(name);
        let octave: i32 = octave.parse().expect("a note ends with its octave");
        Self(pitch.0 + 12 * (octave - 4))
    }

    pub fn hertz(self) -> f32 {
        440.0 * libm::exp2f((self.0 - 69) as f32 / 12.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Instrument {
    Harp,
    Lute,
    Bass,
    Chime,
    Flute,
    Reed,
    Pad,
    Drum,
    Shaker,
}

impl Instrument {
    /// A note that is held for `seconds`. What is plucked or struck rings as long as it will.
    pub fn play(self, pitch: Pitch, seconds: f32) -> Wave {
        let hertz = pitch.hertz();
        let blown = |harmonics: &[f32]| {
            let vibrato = |time: f32| 0.004 * (time - 0.25).clamp(0.0, 1.0) * sway(time, 5.0);
            Wave::tone(seconds + 0.08, harmonics, |time| {
                hertz * (1.0 + vibrato(time))
            })
            .shaped(|time| 0.5 / (1.0 + 0.3 * time))
            .eased(0.06, 0.1 + seconds / 5.0)
        };
        match self {
            Self::Harp => string(hertz, 3.2, &[0.8, 0.36, 0.16, 0.09, 0.04, 0.02]),
            Self::Lute => string(hertz, 1.7, &[0.6, 0.45, 0.3, 0.16, 0.05, 0.08, 0.06, 0.03]),
            Self::Bass => string(hertz, 3.0, &[0.8, 0.5, 0.22, 0.1]),
            Self::Chime => Wave::ring([
                (hertz, 0.9, 4.0),
                (hertz * 2.0, 0.18, 2.0),
                (hertz * 4.0, 0.1, 0.7),
            ])
            .eased(0.003, 0.05),
            Self::Flute => blown(&[1.0, 0.22, 0.1, 0.03]),
            Self::Reed => blown(&[0.8, 0.2, 0.42, 0.12, 0.16, 0.04, 0.04]),
            Self::Pad => {
                let voice = |detune: f32| {
                    Wave::tone(seconds + 0.8, &[0.5, 0.2, 0.1, 0.04], |_| hertz * detune)
                };
                voice(1.001).with(0.0, 0.5, &voice(0.998)).eased(0.8, 0.9)
            }
            Self::Drum => thud(hertz, 0.4).with(
                0.0,
                0.2,
                &Wave::noise(0.08, [900.0, 400.0], 1.0, 1).struck(),
            ),
            Self::Shaker => Wave::noise(0.09, [5000.0, 6000.0], 2.0, 2)
                .struck()
                .eased(0.008, 0.0),
        }
    }
}

/// The higher a harmonic, the sooner it dies.
fn string(hertz: f32, seconds: f32, harmonics: &[f32]) -> Wave {
    let partials = (1..).zip(harmonics).map(|(number, &strength)| {
        let number = number as f32;
        (hertz * number, strength, seconds / (0.6 + 0.4 * number))
    });
    Wave::ring(partials).eased(0.004, 0.05)
}

/// Something soft and heavy: a low note that starts sharp and sinks.
pub fn thud(hertz: f32, seconds: f32) -> Wave {
    Wave::tone(seconds, &[1.0, 0.3], |time| {
        hertz * (1.0 + 1.0 / (1.0 + 90.0 * time))
    })
    .struck()
}
