//! The player's preferences.

use crate::Host;
use serde::{Deserialize, Serialize};

const FILE: &str = "options.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Each volume is a percentage.
    pub music: u8,
    pub effects: u8,
    pub speech: u8,
    /// Of walks, journeys and fights.
    pub pace: Pace,
    /// At which replies appear.
    pub text_pace: Pace,
    pub autosave: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// How long something takes that at the normal pace takes `seconds`.
    pub fn of(self, seconds: f64) -> f64 {
        seconds
            * match self {
                Self::Slow => 1.6,
                Self::Normal => 1.0,
                Self::Fast => 0.5,
                Self::Instant => 0.0,
            }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music: 60,
            effects: 80,
            speech: 100,
            pace: Pace::Normal,
            text_pace: Pace::Normal,
            autosave: true,
        }
    }
}

impl Options {
    /// The defaults, unless others were kept and can be read.
    pub fn read(host: &dyn Host) -> Self {
        let kept = host.read(FILE).ok().flatten();
        kept.and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    pub fn keep(&self, host: &mut dyn Host) -> Result<(), String> {
        let bytes = serde_json::to_vec_pretty(self).map_err(|error| error.to_string())?;
        host.write(FILE, &bytes)
    }
}
