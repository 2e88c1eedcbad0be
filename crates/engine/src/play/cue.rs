//! What scripts ask of a screen. The game itself is the same whether or not one obeys.

use super::Playthrough;
use serde::Serialize;
use wayworn_formats::hex::Hex;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "cue", rename_all = "snake_case")]
pub enum Cue {
    FadeOut,
    FadeIn,
    /// One of Fallout's numbered films.
    Movie {
        number: i32,
    },
    Picture {
        path: String,
    },
    /// Words for a box of their own.
    Notice {
        text: String,
    },
    /// The view moves to this hex.
    Centre {
        hex: Hex,
    },
    /// A scene begins or ends, in which the player should only watch.
    InputLocked {
        locked: bool,
    },
    /// A numbered tag on the interface bar lights up or goes out.
    Tag {
        number: i32,
        lit: bool,
    },
    /// A script presses a key, known by its DirectInput code.
    Key {
        code: i32,
    },
    Redraw,
}

impl Playthrough {
    /// Whether a script is playing a scene, through which a front end should only wait.
    pub fn is_input_locked(&self) -> bool {
        self.state.extensions.session.is_input_locked
    }
}
