//! What a designer can ask for.

use crate::{Size, Sketch};
use std::ops::RangeInclusive;

/// The broad shape of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    /// A few large landmasses, with islands off their coasts.
    #[default]
    Continents,
    /// One great continent.
    Pangaea,
    /// Chains of islands.
    Archipelago,
    /// Smoothed static with planted peaks. It has one feature size, and suits small maps.
    Classic,
}

impl Preset {
    pub const ALL: [Self; 4] = [
        Self::Continents,
        Self::Pangaea,
        Self::Archipelago,
        Self::Classic,
    ];

    /// The name that users type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Continents => "continents",
            Self::Pangaea => "pangaea",
            Self::Archipelago => "archipelago",
            Self::Classic => "classic",
        }
    }
}

/// The knobs of [`Preset::Classic`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Classic {
    /// How many high points are planted. More give more land.
    pub peaks: u32,
    /// Their altitude, where all else starts between 0 and 0.98. Higher gives more mountains.
    pub peak_height: f32,
    /// How often each tile becomes the mean of its neighbours. More give lower, larger clumps.
    pub passes: u32,
}

impl Default for Classic {
    fn default() -> Self {
        Self {
            peaks: 4,
            peak_height: 3.0,
            passes: 5,
        }
    }
}

/// Everything that decides a world.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub seed: u64,
    pub size: Size,
    pub preset: Preset,
    /// The percentage of tiles that are land. `None` leaves it to the preset or the sketch.
    pub land: Option<f32>,
    /// 0 gives smooth coasts and plains, 100 ragged coasts and many mountains.
    pub roughness: f32,
    /// 0 gives deserts and few rivers, 100 forests and swamps.
    pub wetness: f32,
    /// 0 gives an ice age, 100 a hothouse.
    pub temperature: f32,
    /// A rough map to follow, in place of the preset's own.
    pub sketch: Option<Sketch>,
    pub classic: Classic,
    /// Whether to use the processor's vector instructions. The world is the same either way.
    pub vectors: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: 1,
            size: Size::of(128, 80),
            preset: Preset::default(),
            land: None,
            roughness: 50.0,
            wetness: 50.0,
            temperature: 50.0,
            sketch: None,
            classic: Classic::default(),
            vectors: true,
        }
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let ranges = [
            ("land", self.land.unwrap_or(50.0), 1.0..=99.0),
            ("roughness", self.roughness, 0.0..=100.0),
            ("wetness", self.wetness, 0.0..=100.0),
            ("temperature", self.temperature, 0.0..=100.0),
            ("peaks", self.classic.peaks as f32, 0.0..=1_000_000.0),
            ("peak height", self.classic.peak_height, 0.0..=100.0),
            ("passes", self.classic.passes as f32, 0.0..=100.0),
        ];
        for (setting, value, range) in ranges {
            if !range.contains(&value) {
                return Err(Error::Range {
                    setting,
                    value,
                    range,
                });
            }
        }
        if self.sketch.is_some() && self.preset == Preset::Classic {
            return Err(Error::ClassicSketch);
        }
        Ok(())
    }

    /// The fraction of tiles that should be land.
    pub(crate) fn land_share(&self) -> f32 {
        match (self.land, &self.sketch, self.preset) {
            (Some(percent), ..) => percent / 100.0,
            (None, Some(sketch), _) => sketch.land_share().min(0.99),
            (None, None, Preset::Archipelago) => 0.2,
            (None, None, Preset::Pangaea) => 0.38,
            (None, None, _) => 0.32,
        }
    }

    /// The most that lakes may take from the land, as a fraction of all tiles.
    pub(crate) fn lake_share(&self) -> f32 {
        (self.land_share() * 0.02).min(0.008)
    }

    /// The fraction of tiles to lift above the sea, so that the share is right after lakes.
    pub(crate) fn share_above_sea(&self) -> f32 {
        self.land_share() + self.lake_share() / 2.0
    }
}

/// Turns a setting of 0 to 100 into -1 to 1.
pub(crate) fn lean(setting: f32) -> f32 {
    setting / 50.0 - 1.0
}

/// Why no world was made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(
        "a world cannot be {width}x{height}: each side must be from {} to {} tiles, and the whole at most {} tiles (8192x8192)",
        Size::MIN_SIDE,
        Size::MAX_SIDE,
        Size::MAX_TILES
    )]
    Size { width: u64, height: u64 },
    #[error("{setting} must be from {} to {}, not {value}", range.start(), range.end())]
    Range {
        setting: &'static str,
        value: f32,
        range: RangeInclusive<f32>,
    },
    #[error("the classic preset cannot follow a sketch; leave out one or the other")]
    ClassicSketch,
    #[error("this world has no land fit for a town; ask for more land or a larger size")]
    NoTown,
}
