//! The browser's sound, through Web Audio, which decodes and mixes off the page's thread.

use super::{Channel, Clip, Content, Samples, Speaker};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Uint8Array;
use web_sys::wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, GainNode};

pub struct Browser {
    context: AudioContext,
    volumes: [GainNode; 3],
    /// Each channel's latest sound.
    voices: [Option<Rc<Voice>>; 3],
}

struct Voice {
    source: AudioBufferSourceNode,
    fade: GainNode,
    /// It may be stopped before it has been decoded.
    is_stopped: Cell<bool>,
}

impl Browser {
    pub fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let volume = || {
            let node = context.create_gain()?;
            node.connect_with_audio_node(&context.destination())
                .map(|_| node)
        };
        let volumes = [volume()?, volume()?, volume()?];

        // A page may make sound only once it has been touched.
        let waiting = context.clone();
        let resume = Closure::<dyn Fn()>::new(move || _ = waiting.resume()).into_js_value();
        let window = web_sys::window().ok_or(JsValue::NULL)?;
        for gesture in ["pointerup", "keydown"] {
            window.add_event_listener_with_callback_and_bool(
                gesture,
                resume.unchecked_ref(),
                true,
            )?;
        }
        let voices = Default::default();
        Ok(Self {
            context,
            volumes,
            voices,
        })
    }

    fn begin(&mut self, channel: Channel, clip: Clip) -> Result<(), JsValue> {
        let context = self.context.clone();
        let (source, fade) = (context.create_buffer_source()?, context.create_gain()?);
        source.connect_with_audio_node(&fade)?;
        fade.connect_with_audio_node(&self.volumes[channel as usize])?;
        if channel == Channel::Music {
            source.set_loop(true);
            fade.gain().set_value(0.0);
            glide(&fade, 1.0, channel, context.current_time())?;
        }
        let is_stopped = Cell::new(false);
        let voice = Rc::new(Voice {
            source,
            fade,
            is_stopped,
        });
        self.voices[channel as usize] = Some(voice.clone());
        match clip.content {
            Content::Samples(samples) => voice.start(&buffer_of(samples, &context)?),
            Content::Encoded(bytes) => {
                let decoding = context.decode_audio_data(&Uint8Array::from(&bytes[..]).buffer())?;
                wasm_bindgen_futures::spawn_local(async move {
                    let decoded = JsFuture::from(decoding).await;
                    if let Err(error) = decoded.and_then(|it| voice.start(it.unchecked_ref())) {
                        web_sys::console::warn_2(&clip.name.into(), &error);
                    }
                });
                Ok(())
            }
        }
    }
}

impl Speaker for Browser {
    fn play(&mut self, channel: Channel, clip: Clip) -> Result<(), String> {
        (self.begin(channel, clip)).map_err(|_| "this browser cannot play the sound".into())
    }

    fn stop(&mut self, channel: Channel) {
        if let Some(voice) = self.voices[channel as usize].take() {
            let now = self.context.current_time();
            voice.is_stopped.set(true);
            // Either fails only for a sound that never began.
            _ = glide(&voice.fade, 0.0, channel, now);
            let source: &web_sys::AudioScheduledSourceNode = &voice.source;
            _ = source.stop_with_when(now + 2.0 * f64::from(channel.fade_seconds()));
        }
    }

    fn set_volume(&mut self, channel: Channel, gain: f32) {
        self.volumes[channel as usize].gain().set_value(gain);
    }
}

impl Voice {
    fn start(&self, buffer: &AudioBuffer) -> Result<(), JsValue> {
        if self.is_stopped.get() {
            return Ok(());
        }
        self.source.set_buffer(Some(buffer));
        self.source.start()
    }
}

fn glide(node: &GainNode, gain: f32, channel: Channel, now: f64) -> Result<(), JsValue> {
    let time_constant = f64::from(channel.fade_seconds()) / 3.0;
    node.gain()
        .set_target_at_time(gain, now, time_constant)
        .map(drop)
}

fn buffer_of(samples: Samples, context: &AudioContext) -> Result<AudioBuffer, JsValue> {
    let (channels, rate) = (usize::from(samples.channels), samples.rate);
    let mut tracks = vec![Vec::new(); channels];
    for (track, sample) in (0..channels).cycle().zip(samples) {
        tracks[track].push(sample);
    }
    let frames = tracks[0].len().max(1);
    let buffer = context.create_buffer(channels as u32, frames as u32, rate as f32)?;
    for (number, track) in (0..).zip(&tracks) {
        buffer.copy_to_channel(track, number)?;
    }
    Ok(buffer)
}
