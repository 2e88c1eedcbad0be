//! What a scenario can expect.

use super::Key;
use super::stage::Stage;
use std::cmp::Ordering::{self, Equal, Greater, Less};
use wayworn_engine::Mode;
use wayworn_engine::game::MapName;
use wayworn_engine::object::ObjectId;

/// A sign, and the orders that satisfy it.
pub(super) type Comparison = (&'static str, &'static [Ordering]);

/// A sign comes before any that it holds.
pub(super) const COMPARISONS: [Comparison; 7] = [
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

#[derive(Clone, Debug)]
pub(super) enum Expectation {
    Text { words: String, is_wanted: bool },
    Option { words: String, is_wanted: bool },
    AnOption,
    AReply,
    End,
    Fight,
    Epilogue,
    Map(MapName),
    Value(Key, Comparison, i32),
}

impl Expectation {
    /// Says what was found instead, if it is not met.
    pub fn test(&self, stage: &Stage) -> Result<(), String> {
        let play = &stage.play;
        let (is_met, complaint) = match self {
            Self::Text { words, is_wanted } => (
                stage.shown.iter().any(|it| holds_text(it, words)) == *is_wanted,
                format!("{} text shown holds {}", some(!is_wanted), quoted(words)),
            ),
            Self::Option { words, is_wanted } => (
                stage.options().any(|it| holds_text(&it, words)) == *is_wanted,
                format!("{} option holds {}", some(!is_wanted), quoted(words)),
            ),
            Self::AnOption => (
                stage.listener.has_option && play.conversation().is_some(),
                "the script gave this character no option".into(),
            ),
            Self::AReply => (
                stage.listener.has_reply && play.conversation().is_some(),
                "the script showed no new reply".into(),
            ),
            Self::End => (
                play.conversation().is_none(),
                "the conversation goes on".into(),
            ),
            Self::Fight => (play.mode() == Mode::Combat, "there is no fight".into()),
            Self::Epilogue => (
                play.mode() == Mode::Over && play.living_party().any(|id| id == ObjectId::PLAYER),
                "the game has not been finished".into(),
            ),
            Self::Map(map) => match play.site() {
                Some(site) => (site.name == *map, format!("the party is on {}", site.name)),
                None => (false, "the party is on the world map".into()),
            },
            Self::Value(key, (sign, orders), wanted) => {
                let (name, value) = (key.name(play.game()), key.read(play, stage.subject())?);
                (
                    orders.contains(&value.cmp(wanted)),
                    format!("expected {name} {sign} {wanted}, but it is {value}"),
                )
            }
        };
        is_met.then_some(()).ok_or(complaint)
    }
}

fn some(is_any: bool) -> &'static str {
    if is_any { "some" } else { "no" }
}

/// Letter case and spacing aside.
pub(super) fn plain(text: &str) -> String {
    Vec::from_iter(text.split_whitespace())
        .join(" ")
        .to_lowercase()
}

/// Whether `words` are part of `text`, letter case and spacing aside.
pub(crate) fn holds_text(text: &str, words: &str) -> bool {
    plain(text).contains(&plain(words))
}

/// The step that expects the first words of `text`, which are enough to tell it from others.
pub(crate) fn expecting(text: &str) -> String {
    const WORDS: usize = 12;
    let opening = Vec::from_iter(text.split_whitespace().take(WORDS)).join(" ");
    format!("expect text {}", quoted(&opening))
}

/// On one line. A scenario's text runs to its line's last quotation mark, so none is escaped.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", Vec::from_iter(text.split_whitespace()).join(" "))
}
