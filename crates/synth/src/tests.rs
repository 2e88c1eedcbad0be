use crate::instruments::{Instrument, Pitch};
use crate::wave::TICK;
use crate::{Effect, TUNES};
use strum::VariantArray;

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|it| it.unsigned_abs()).max().unwrap()
}

/// How much of this frequency there is.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let turn = std::f32::consts::TAU * hertz * TICK;
    let (sine, cosine) = (0..).zip(samples).fold((0.0, 0.0), |sum, (index, sample)| {
        let (sine, cosine) = libm::sincosf(turn * index as f32);
        (sum.0 + sample * sine, sum.1 + sample * cosine)
    });
    libm::hypotf(sine, cosine)
}

#[test]
fn every_instrument_is_in_tune() {
    use Instrument::*;
    assert_eq!(Pitch::named("A4").hertz(), 440.0);
    assert_eq!(Pitch::named("Bb3"), Pitch::named("A#3"));
    for instrument in [Harp, Lute, Bass, Chime, Flute, Reed, Pad] {
        let pitch = Pitch::named("F#4");
        let note = instrument.play(pitch, 1.0).0;
        let at = |cents: i32| strength(&note, pitch.hertz() * libm::exp2f(cents as f32 / 1200.0));
        let loudest = (-50..=50).max_by(|a, b| at(*a).total_cmp(&at(*b))).unwrap();
        assert!(loudest.abs() <= 3, "{instrument:?} is {loudest} cents out");
    }
}

#[test]
fn every_bar_is_full_and_begins_on_a_note_of_its_chord() {
    for tune in &TUNES {
        let (name, length) = (tune.name, tune.bar_length());
        assert_eq!(tune.melody_bars().count(), tune.bars().count(), "{name}");
        assert!(tune.backing.iter().all(|part| part.2.len() == length));
        for (bar, (notes, chord)) in tune.melody_bars().zip(tune.bars()).enumerate() {
            let steps: usize = notes.iter().map(|note| note.1).sum();
            assert_eq!(steps, length, "{name}, bar {bar}");
            let fits = |pitch: Pitch| chord.iter().any(|it| (it.0 - pitch.0) % 12 == 0);
            assert!(
                notes[0].1 == 1 || notes[0].0.is_none_or(fits),
                "{name}, bar {bar}"
            );
        }
    }
}

#[test]
fn tunes_lie_under_the_effects_and_loop_without_a_click() {
    for tune in &TUNES {
        let samples = tune.samples();
        assert!(
            peak(&samples) < peak(&Effect::Blow.samples(0)) / 2,
            "{}",
            tune.name
        );
        let left: Vec<i16> = samples.iter().copied().step_by(2).collect();
        let jumps = left[left.len() - 200..].windows(2);
        let usual = jumps.map(|it| it[0].abs_diff(it[1])).max().unwrap();
        let seam = left[0].abs_diff(left[left.len() - 1]);
        assert!(seam <= 2 * usual, "{}: {seam} against {usual}", tune.name);
    }
}

#[test]
fn effects_begin_and_end_in_silence_and_never_clip() {
    for effect in Effect::VARIANTS {
        let samples = effect.samples(0);
        assert_eq!(
            [samples[0], samples[samples.len() - 1]],
            [0, 0],
            "{effect:?}"
        );
        assert!((4_000..24_000).contains(&peak(&samples)), "{effect:?}");
    }
    assert_ne!(Effect::Step.samples(0), Effect::Step.samples(1));
}
