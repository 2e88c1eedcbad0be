//! The quest log, which follows global variables.

use super::Content;
use super::manifest::{Manifest, Settings};
use wayworn_formats::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quest {
    pub text: String,
    pub place: String,
    /// The index of the variable that tracks it.
    pub global: usize,
    /// The least values at which it is listed, and is done.
    pub shown_at: i32,
    pub done_at: i32,
}

/// A mod's QUESTS.TXT, and then the manifest's own.
pub(super) fn read(
    content: &Content,
    manifest: &Settings<Manifest>,
) -> Result<Vec<Quest>, Problem> {
    let list = content
        .files
        .read_optional("data/quests.txt")?
        .unwrap_or_default();
    let list = content.code_page.read(&list);
    let mut quests: Vec<Quest> = list
        .lines()
        .filter_map(|line| listed_quest(content, line))
        .collect();
    for quest in &manifest.value.quests {
        quests.push(Quest {
            text: quest.text.clone(),
            place: quest.place.clone(),
            global: manifest.check(&quest.global, |name| content.names.global_named(name))?,
            shown_at: quest.shown_at,
            done_at: quest.done_at,
        });
    }
    Ok(quests)
}

/// Fallout passes over any line that does not start with five numbers.
fn listed_quest(content: &Content, line: &str) -> Option<Quest> {
    let fields = line
        .split([',', ' ', '\t'])
        .filter(|field| !field.is_empty());
    let numbers: Vec<i32> = fields.map_while(|field| field.parse().ok()).collect();
    let &[place, text, global, shown_at, done_at] = numbers.first_chunk()?;
    Some(Quest {
        text: content
            .text("game/quests.msg", text)
            .unwrap_or_else(|| format!("[quest {text}]")),
        place: content.text("game/map.msg", place).unwrap_or_default(),
        global: global.try_into().ok()?,
        shown_at,
        done_at,
    })
}
