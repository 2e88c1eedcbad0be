//! The computer's sound device, through rodio.

use super::{Channel, Clip, Content, Speaker};
use crate::App;
use rodio::decoder::DecoderError;
use rodio::{ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// How often each sound's gain is brought up to date.
const FADE_STEP: Duration = Duration::from_millis(2);

/// Where there is no device, the game plays on in silence.
pub fn connect(mut app: App) -> App {
    if let Some(device) = Device::open() {
        app.connect(device);
    }
    app
}

struct Device {
    sink: MixerDeviceSink,
    controls: [Arc<Controls>; 3],
}

/// What one channel's sounds watch, from the device's thread.
#[derive(Default)]
struct Controls {
    /// The bits of an `f32`.
    volume: AtomicU32,
    stops: AtomicU32,
}

impl Device {
    fn open() -> Option<Self> {
        // Without this, ALSA lists on standard error every card that it failed to find.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = builder
            .with_error_callback(|_| {})
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        let controls = Default::default();
        Some(Self { sink, controls })
    }
}

impl Speaker for Device {
    fn play(&mut self, channel: Channel, clip: Clip) -> Result<(), String> {
        let is_music = channel == Channel::Music;
        let source = Stream::new(clip.content, is_music)
            .map_err(|error| format!("not a playable sound: {error}"))?;
        let controls = self.controls[channel as usize].clone();
        let stops = controls.stops.load(Relaxed);
        let step = FADE_STEP.as_secs_f32() / channel.fade_seconds();
        let mut fade = f32::from(!is_music);
        let voice = source.amplify(0.0).stoppable();
        self.sink
            .mixer()
            .add(voice.periodic_access(FADE_STEP, move |voice| {
                let is_stopped = controls.stops.load(Relaxed) != stops;
                fade = (fade + if is_stopped { -step } else { step }).clamp(0.0, 1.0);
                let volume = f32::from_bits(controls.volume.load(Relaxed));
                voice.inner_mut().set_factor(fade * volume);
                if fade == 0.0 {
                    voice.stop();
                }
            }));
        Ok(())
    }

    fn stop(&mut self, channel: Channel) {
        self.controls[channel as usize].stops.fetch_add(1, Relaxed);
    }

    fn set_volume(&mut self, channel: Channel, gain: f32) {
        self.controls[channel as usize]
            .volume
            .store(gain.to_bits(), Relaxed);
    }
}

/// Samples in one format throughout. Rodio's decoders are wrapped in it too: on their own they
/// report Vorbis's empty first packet as the end of the sound.
struct Stream {
    channels: ChannelCount,
    rate: SampleRate,
    samples: Box<dyn Iterator<Item = f32> + Send>,
}

impl Stream {
    fn new(content: Content, loops: bool) -> Result<Self, DecoderError> {
        Ok(match content {
            Content::Samples(samples) => Self {
                channels: ChannelCount::new(samples.channels).unwrap_or(ChannelCount::MIN),
                rate: SampleRate::new(samples.rate).unwrap_or(SampleRate::MIN),
                samples: match loops {
                    true => Box::new(samples.cycle()),
                    false => Box::new(samples),
                },
            },
            Content::Encoded(bytes) => {
                let builder = Decoder::builder().with_byte_len(bytes.len() as u64);
                let builder = builder.with_data(std::io::Cursor::new(bytes));
                match loops {
                    true => Self::of(builder.build_looped()?),
                    false => Self::of(builder.build()?),
                }
            }
        })
    }

    fn of(decoder: impl Source + Send + 'static) -> Self {
        Self {
            channels: decoder.channels(),
            rate: decoder.sample_rate(),
            samples: Box::new(decoder),
        }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
