//! Writing a play down as a scenario while it is played.

use super::expectation::plain;
use super::key::Key;
use super::{expecting, quoted};
use std::sync::Arc;
use wayworn_engine::game::{MONEY, MapName};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Event, Game, Playthrough, Setup};

/// The lines so far. Keep a clone beside each snapshot, and undo takes back both.
#[derive(Clone, Debug)]
pub struct Recording(Vec<Arc<str>>);

impl Recording {
    /// Of a new game that begins on `map`, or else where the game does.
    pub fn new(game: &Game, setup: &Setup, map: Option<&MapName>) -> Result<Self, String> {
        let mut lines = vec![format!("seed {}", setup.seed)];
        let mut play = Playthrough::new(game, &Setup::default())?;
        for (key, value) in setup.settings_in_turn() {
            play.set(key, value)?;
            // A setting adds to what is carried, where a scenario's step gives the total.
            let value = match Key::parse(game, key.trim()) {
                Ok(item @ Key::Item(_)) => &item.read(&play, None)?.to_string(),
                _ => value,
            };
            lines.push(format!("set {} = {}", key.trim(), value.trim()));
        }
        lines.push(map.map_or("start".into(), |map| format!("enter {map}")));
        Ok(Self(lines.into_iter().map(Arc::from).collect()))
    }

    /// Notes what the player typed, for whoever reads the scenario.
    pub fn remark(&mut self, text: &str) {
        self.0
            .push(format!("\n# {}", text.replace(['\r', '"'], " ")).into());
    }

    /// Notes a command that is about to be given to `play`.
    pub fn command(&mut self, play: &Playthrough, command: &Command) {
        let line = option_text(play, command).map(|text| format!("choose {}", quoted(text)));
        let as_json = || format!("do {}", serde_json::json!(command));
        self.0.push(line.unwrap_or_else(as_json).into());
    }

    /// Notes what a replay must bring too.
    pub fn events(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Reply { reply, .. } = event
                && !reply.text.trim().is_empty()
            {
                self.0.push(expecting(&reply.text).into());
            }
        }
    }

    /// The scenario, which ends by expecting the player to stand as in `play`.
    pub fn finish(&self, play: &Playthrough) -> String {
        let money = play.objects().count_of(ObjectId::PLAYER, MONEY);
        let experience = play.progress().experience;
        format!(
            "{}\n\nexpect money = {money}\nexpect experience = {experience}\n",
            self.0.join("\n")
        )
    }
}

/// The words of the option that `command` picks, unless another option has the same.
fn option_text<'a>(play: &'a Playthrough, command: &Command) -> Option<&'a str> {
    let Command::Choose { option } = command else {
        return None;
    };
    let options = &play
        .conversation()
        .filter(|_| play.merchant().is_none())?
        .options;
    let text = &options.get(option.checked_sub(1)?)?.line.text;
    let alike = options
        .iter()
        .filter(|other| plain(&other.line.text) == plain(text));
    (alike.count() == 1 && !text.trim().is_empty()).then_some(text)
}
