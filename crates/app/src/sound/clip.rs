//! Sounds that are ready to play, and what plays them.

use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_engine::game::Theme;
use wayworn_formats::Problem;
use wayworn_formats::acm::Acm;
use wayworn_formats::files::SearchPath;
use wayworn_synth::{Effect, RATE, TUNES};

/// A sound device, or a stand-in for one.
pub trait Speaker {
    /// Adds to what the channel is playing. Music fades in, and loops.
    fn play(&mut self, channel: Channel, clip: Clip) -> Result<(), String>;
    /// Fades out what the channel is playing.
    fn stop(&mut self, channel: Channel);
    /// From 0 to 1.
    fn set_volume(&mut self, channel: Channel, gain: f32);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Music,
    Effects,
    Speech,
}

impl Channel {
    pub const ALL: [Self; 3] = [Self::Music, Self::Effects, Self::Speech];

    pub fn fade_seconds(self) -> f32 {
        match self {
            Self::Music => 1.2,
            Self::Effects | Self::Speech => 0.06,
        }
    }
}

pub struct Clip {
    /// The path of its file, or the name of a stock sound.
    pub name: String,
    pub content: Content,
}

pub enum Content {
    Samples(Samples),
    /// A WAV, Ogg Vorbis, FLAC or MP3 file, for the speaker to decode.
    Encoded(Vec<u8>),
}

/// A stream of samples, of each channel in turn.
#[derive(Clone)]
pub struct Samples {
    pub channels: u16,
    pub rate: u32,
    stream: Stream,
}

#[derive(Clone)]
enum Stream {
    Held { samples: Arc<[i16]>, next: usize },
    Acm(Box<Acm>),
}

impl Samples {
    fn stock(channels: u16, samples: Arc<[i16]>) -> Self {
        Self {
            channels,
            rate: RATE,
            stream: Stream::Held { samples, next: 0 },
        }
    }

    /// Headers often have the channels wrong, since Fallout goes by what a sound is for.
    fn of_acm(bytes: Vec<u8>, channel: Channel) -> Result<Self, Problem> {
        let acm = Acm::parse(bytes)?;
        Ok(Self {
            channels: if channel == Channel::Music { 2 } else { 1 },
            rate: acm.rate.into(),
            stream: Stream::Acm(Box::new(acm)),
        })
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = match &mut self.stream {
            Stream::Held { samples, next } => samples.get(*next).copied().inspect(|_| *next += 1),
            Stream::Acm(acm) => acm.next(),
        };
        Some(f32::from(sample?) / 32_768.0)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    File(String),
    Effect(Effect),
    Tune(Theme),
}

#[derive(Default)]
pub struct Library {
    tunes: BTreeMap<Theme, Arc<[i16]>>,
    effects_made: u32,
}

impl Library {
    pub fn clip(
        &mut self,
        source: &Source,
        channel: Channel,
        files: &SearchPath,
    ) -> Result<Clip, Problem> {
        let (name, content): (&str, _) = match source {
            Source::File(path) if path.ends_with(".acm") => {
                let samples = Samples::of_acm(files.read(path)?, channel);
                let samples = samples.map_err(|problem| problem.in_file(files.display(path)))?;
                (path, Content::Samples(samples))
            }
            Source::File(path) => (path, Content::Encoded(files.read(path)?)),
            Source::Effect(effect) => {
                self.effects_made += 1;
                let samples = effect.samples(self.effects_made).into();
                (effect.into(), Content::Samples(Samples::stock(1, samples)))
            }
            Source::Tune(theme) => {
                let name = theme.into();
                let samples = self.tunes.entry(*theme).or_insert_with(|| {
                    let tune = TUNES.iter().find(|tune| tune.name == name);
                    tune.expect("each theme has a tune").samples().into()
                });
                (name, Content::Samples(Samples::stock(2, samples.clone())))
            }
        };
        let name = name.to_owned();
        Ok(Clip { name, content })
    }
}
