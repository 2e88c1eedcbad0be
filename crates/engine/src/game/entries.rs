//! The named places at which a map can be entered.

use super::{Game, MapName};
use crate::unknown_name;
use wayworn_formats::hex_text::HexMap;
use wayworn_formats::text::same_name;
use wayworn_grid::Document;

impl Game {
    /// Whether `map` has `entry`. A map that cannot be read says so when it is entered.
    pub(crate) fn check_entry(&self, map: &MapName, entry: &str) -> Result<(), String> {
        match self.0.entries.get(map, || self.entries_of(map)) {
            Some(known) if !known.iter().any(|name| same_name(name, entry)) => Err(unknown_name(
                &format!("entry of {map}"),
                entry,
                known.iter().map(String::as_str),
            )),
            _ => Ok(()),
        }
    }

    /// The entries of another map, if it can be read. It is not loaded, since it may lead back.
    fn entries_of(&self, map: &MapName) -> Option<Vec<String>> {
        let read = |kind| self.files().read_text(&format!("maps/{map}.{kind}")).ok();
        if let Some(text) = read("hex") {
            let map = HexMap::parse(&text).ok()?;
            return Some(map.entries.iter().map(|it| it.0.text.to_string()).collect());
        }
        let map = Document::parse(&read("grid")?).ok()?.into_map();
        Some(map.rules.entries.into_iter().map(|it| it.name).collect())
    }
}
