//! The stock effects.

use crate::instruments::{Instrument, Pitch, thud};
use crate::wave::{Wave, quantise, sway};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Effect {
    Click,
    Refuse,
    Page,
    Step,
    DoorOpen,
    DoorClose,
    Chest,
    Lock,
    Take,
    Drop,
    Swing,
    Blow,
    Shot,
    Bow,
    Zap,
    Miss,
    Reload,
    Hurt,
    Death,
    Explosion,
    Coins,
    Heal,
    Level,
    Found,
    Alarm,
    Bell,
    Splash,
    Water,
    Engine,
    Wind,
    Rumble,
}

impl Effect {
    /// In mono. Each `take` has different noise, so that a row of steps does not drum.
    pub fn samples(self, take: u32) -> Vec<i16> {
        let wave = self.wave(take).eased(0.001, 0.01).peaking_at(self.peak());
        wave.0.into_iter().map(quantise).collect()
    }

    fn peak(self) -> f32 {
        use Effect::*;
        match self {
            Step | Page => 0.16,
            Click | Refuse | Take | Wind => 0.28,
            Blow | Shot | Explosion | Death | Rumble => 0.65,
            _ => 0.45,
        }
    }

    fn wave(self, take: u32) -> Wave {
        use Instrument::*;
        let noise = |seconds, band, narrowness| Wave::noise(seconds, band, narrowness, take + 1);
        let burst = |seconds, band| noise(seconds, band, 0.8).struck();
        let whoosh =
            |seconds: f32, band| noise(seconds, band, 2.5).eased(seconds * 0.45, seconds * 0.55);
        match self {
            Self::Click => knock(900.0, 0.05),
            Self::Refuse => knock(260.0, 0.12).with(0.09, 0.9, &knock(195.0, 0.16)),
            Self::Page => {
                whoosh(0.16, [1800.0, 4200.0]).with(0.11, 0.5, &burst(0.07, [2500.0, 1500.0]))
            }
            Self::Step => burst(0.12, [900.0 + 130.0 * (take % 4) as f32, 450.0]).with(
                0.0,
                0.7,
                &thud(80.0 + 6.0 * (take % 3) as f32, 0.09),
            ),
            Self::DoorOpen => latch(1500.0).with(0.07, 0.45, &creak(0.42, 55.0, 105.0)),
            Self::DoorClose => creak(0.16, 90.0, 65.0)
                .with(0.15, 2.5, &knock(115.0, 0.3))
                .with(0.19, 0.7, &latch(1300.0)),
            Self::Chest => latch(1900.0)
                .with(0.05, 0.4, &creak(0.25, 85.0, 150.0))
                .with(0.3, 0.8, &knock(190.0, 0.15)),
            Self::Lock => {
                latch(2300.0)
                    .with(0.08, 0.6, &latch(2700.0))
                    .with(0.22, 1.3, &latch(1200.0))
            }
            Self::Take => whoosh(0.12, [900.0, 2400.0]).with(0.08, 0.7, &knock(620.0, 0.07)),
            Self::Drop => knock(170.0, 0.14).with(0.0, 0.5, &burst(0.12, [1200.0, 500.0])),
            Self::Swing => whoosh(0.18, [350.0, 1300.0]),
            Self::Blow => thud(85.0, 0.25).with(0.0, 1.1, &burst(0.13, [1900.0, 450.0])),
            Self::Shot => burst(0.12, [4000.0, 1200.0])
                .with(0.0, 0.8, &thud(70.0, 0.25))
                .with(0.01, 0.5, &burst(0.8, [900.0, 160.0])),
            Self::Bow => Lute
                .play(Pitch(48), 0.0)
                .shaped(|time| 1.0 / (1.0 + 400.0 * time * time))
                .with(0.0, 0.8, &knock(420.0, 0.06))
                .with(0.02, 0.4, &whoosh(0.2, [3200.0, 1500.0])),
            Self::Zap => Wave::tone(0.35, &[1.0, 0.4, 0.3], |time| 2200.0 / (1.0 + 28.0 * time))
                .struck()
                .with(0.0, 0.3, &burst(0.2, [5000.0, 2000.0])),
            Self::Miss => whoosh(0.3, [2200.0, 500.0]),
            Self::Reload => latch(1700.0)
                .with(0.05, 0.25, &whoosh(0.14, [2000.0, 3200.0]))
                .with(0.2, 1.2, &latch(1100.0)),
            Self::Hurt => groan(0.2, 190.0).with(0.0, 0.6, &thud(100.0, 0.12)),
            Self::Death => groan(0.5, 160.0)
                .with(0.38, 1.6, &thud(58.0, 0.4))
                .with(0.38, 0.9, &burst(0.3, [800.0, 250.0]))
                .with(0.55, 0.6, &thud(70.0, 0.2)),
            Self::Explosion => burst(1.8, [420.0, 45.0])
                .with(0.0, 0.7, &burst(0.4, [2600.0, 400.0]))
                .with(0.0, 0.8, &thud(44.0, 0.9)),
            Self::Coins => [(0.0, 3100.0), (0.06, 3900.0), (0.15, 3400.0), (0.2, 4300.0)]
                .iter()
                .fold(Wave::default(), |wave, &(delay, hertz)| {
                    let coin = [
                        (hertz, 1.0, 0.35),
                        (hertz * 1.71, 0.5, 0.2),
                        (hertz * 2.33, 0.3, 0.1),
                    ];
                    wave.with(delay, 1.0 - 2.0 * delay, &Wave::ring(coin))
                }),
            Self::Heal => phrase(Harp, 0.07, "G4 B4 D5 G5"),
            Self::Level => phrase(Lute, 0.11, "D4 A4 D5 F#5 A5").with(
                0.55,
                0.8,
                &phrase(Chime, 0.02, "D5 A5 D6"),
            ),
            Self::Found => phrase(Chime, 0.14, "A5 E6"),
            Self::Alarm => thud(73.0, 0.4).with(0.16, 1.0, &thud(73.0, 0.6)).with(
                0.16,
                0.5,
                &phrase(Lute, 0.015, "A2 E3 A3 Bb3"),
            ),
            Self::Bell => Wave::ring(
                [
                    (0.5, 0.5, 3.5),
                    (1.0, 1.0, 3.0),
                    (1.2, 0.6, 2.2),
                    (1.5, 0.25, 1.6),
                    (2.0, 0.7, 1.8),
                    (3.0, 0.3, 0.8),
                    (4.1, 0.2, 0.4),
                ]
                .map(|(ratio, strength, seconds)| (587.3 * ratio, strength, seconds)),
            ),
            Self::Splash => {
                burst(0.7, [2600.0, 900.0])
                    .eased(0.02, 0.0)
                    .with(0.04, 0.35, &bubbles(9))
            }
            Self::Water => noise(2.6, [700.0, 1500.0], 0.7)
                .with(0.0, 0.4, &bubbles(50))
                .eased(0.5, 1.0),
            Self::Engine => {
                let revs = |time: f32| 34.0 + 30.0 * time / (0.25 + time * time);
                Wave::tone(1.6, &[0.5, 1.0, 0.7, 0.6, 0.3, 0.3, 0.2, 0.15], revs)
                    .with(0.0, 1.2, &noise(1.6, [300.0, 500.0], 1.0))
                    .shaped(|time| 0.7 + 0.3 * sway(time, 13.0))
                    .eased(0.1, 0.7)
            }
            Self::Wind => noise(3.0, [330.0, 760.0], 4.0)
                .shaped(|time| 0.8 + 0.2 * sway(time, 1.1))
                .eased(1.3, 1.5),
            Self::Rumble => noise(2.2, [130.0, 55.0], 1.2)
                .with(0.0, 0.2, &burst(2.0, [700.0, 300.0]))
                .eased(0.25, 1.4),
        }
    }
}

/// Wood.
fn knock(hertz: f32, seconds: f32) -> Wave {
    Wave::ring([
        (hertz, 1.0, seconds),
        (hertz * 2.3, 0.5, seconds / 2.0),
        (hertz * 3.9, 0.25, seconds / 3.0),
    ])
}

/// A small piece of iron.
fn latch(hertz: f32) -> Wave {
    Wave::ring([
        (hertz, 0.6, 0.06),
        (hertz * 1.6, 0.5, 0.05),
        (hertz * 2.7, 0.3, 0.04),
    ])
    .with(0.0, 0.5, &knock(hertz / 4.0, 0.05))
}

/// A hinge sticks and slips, at a rate that runs from `first` to `last` times a second.
fn creak(seconds: f32, first: f32, last: f32) -> Wave {
    let (slip, mut wave, mut time) = (knock(540.0, 0.03), Wave::default(), 0.0);
    while time < seconds {
        wave = wave.with(time, 1.0, &slip);
        time += 1.0 / (first + (last - first) * time / seconds);
    }
    wave.eased(seconds / 4.0, seconds / 3.0)
}

fn groan(seconds: f32, hertz: f32) -> Wave {
    let throat = [0.4, 0.3, 0.45, 0.35, 0.1, 0.1, 0.12, 0.05];
    Wave::tone(seconds, &throat, |time| {
        hertz * (1.0 - 0.35 * time / seconds + 0.02 * sway(time, 31.0))
    })
    .eased(0.02, seconds * 0.8)
}

/// Each is a short note that rises.
fn bubbles(count: u32) -> Wave {
    (0..count).fold(Wave::default(), |wave, number| {
        let hertz = 450.0 + (number * 389 % 900) as f32;
        let bubble = Wave::tone(0.08, &[1.0], |time| hertz * (1.0 + 9.0 * time)).struck();
        wave.with(
            0.045 * number as f32 + 0.004 * (number * number % 11) as f32,
            1.0,
            &bubble,
        )
    })
}

fn phrase(instrument: Instrument, gap: f32, notes: &str) -> Wave {
    let notes = notes.split(' ').map(Pitch::named).enumerate();
    notes.fold(Wave::default(), |wave, (place, pitch)| {
        wave.with(gap * place as f32, 1.0, &instrument.play(pitch, gap))
    })
}
