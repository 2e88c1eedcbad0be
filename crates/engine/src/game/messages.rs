//! Message files, read on first use in the player's language.

use super::manifest::Manifest;
use super::{Content, Game, Project, ScriptId};
use crate::dialogue::Line;
use crate::world::{Description, Encounter};
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::msg::Messages;
use wayworn_formats::proto::Pid;
use wayworn_formats::text::{CodePage, folded};

/// The language of any file that a translation lacks.
pub(super) const FALLBACK: &str = "english";

pub(super) fn choose_language(
    project: &Project,
    manifest: &Manifest,
) -> Result<(String, CodePage), Problem> {
    let language = project.language.as_ref().or(manifest.language.as_ref());
    let language = language.map_or(FALLBACK.to_owned(), |name| folded(name));
    let folders = project.files.list_folders("text");
    let offered = || {
        folders
            .iter()
            .filter_map(|folder| folder.strip_prefix("text/"))
    };
    if language != FALLBACK && !offered().any(|offer| offer == language) {
        return Err(Problem::new(crate::unknown_name(
            "language",
            &language,
            offered(),
        )));
    }
    let usual = if project.is_mod {
        CodePage::of_language(&language)
    } else {
        CodePage::UTF8
    };
    Ok((language, manifest.code_page.unwrap_or(usual)))
}

impl Content {
    fn messages(&self, file: &str) -> Result<Option<Arc<Messages>>, Problem> {
        self.messages
            .get(file, || match self.read_messages(&self.language, file)? {
                None => self.read_messages(FALLBACK, file),
                found => Ok(found),
            })
    }

    fn read_messages(&self, language: &str, file: &str) -> Result<Option<Arc<Messages>>, Problem> {
        let path = format!("text/{language}/{file}");
        let parse = |bytes: Vec<u8>| Messages::parse(&bytes, self.code_page_of(language));
        let messages = self.files.read_optional(&path)?.map(parse).transpose();
        let messages = messages.map_err(|problem| problem.in_file(self.files.display(&path)))?;
        Ok(messages.map(Arc::new))
    }

    fn code_page_of(&self, language: &str) -> CodePage {
        match self.is_mod && language != self.language {
            true => CodePage::of_language(language),
            false => self.code_page,
        }
    }

    /// One of the engine's own texts, such as a name, for which there is always a stand-in.
    pub(super) fn text(&self, file: &str, number: i32) -> Option<String> {
        self.messages(file).ok()??.text(number).map(str::to_owned)
    }
}

impl Game {
    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// The code page of the text in one of the project's languages.
    pub fn code_page_of(&self, language: &str) -> CodePage {
        self.0.code_page_of(language)
    }

    /// What a translated mod calls a prototype in English, in which pictures are chosen.
    pub fn english_name(&self, pid: Pid) -> Option<String> {
        let file = pid
            .kind()
            .filter(|_| self.is_mod() && self.language() != FALLBACK)?
            .message_file();
        let read = || self.0.read_messages(FALLBACK, file);
        let messages = self
            .0
            .messages
            .get(&format!("{FALLBACK}:{file}"), read)
            .ok()??;
        Some(
            messages
                .text((pid.index() as i32).checked_mul(100)?)?
                .to_owned(),
        )
    }

    /// A message file, by its path under the language's folder, if the project has it.
    pub fn messages(&self, file: &str) -> Result<Option<Arc<Messages>>, Problem> {
        self.0.messages(file)
    }

    /// A message from the file that goes with a script.
    pub fn dialogue_line(&self, list: ScriptId, number: i32) -> Result<Option<Line>, Problem> {
        let Some(name) = self.script_name(list) else {
            return Ok(None);
        };
        let messages = self.messages(&format!("dialog/{name}.msg"))?;
        let message = messages.as_ref().and_then(|messages| messages.get(number));
        Ok(message.map(|message| Line {
            text: message.text.to_owned(),
            message: Some(number),
            speech: (!message.audio.is_empty()).then(|| message.audio.to_owned()),
        }))
    }

    /// An encounter's own text, if the project has it.
    pub fn description_text(&self, description: &Description) -> Option<String> {
        let text = match description {
            Description::Text(text) => Some(text.clone()),
            Description::Message(number) => self.0.text("game/worldmap.msg", *number as i32),
        };
        text.filter(|text| !text.is_empty())
    }

    /// The name of a way into an area, in the player's language.
    pub fn entrance_title(
        &self,
        area: crate::world::AreaId,
        entrance: &crate::world::Entrance,
    ) -> String {
        // Fallout's `worldmap.msg` has ten for each area, from 200.
        let area = &self.atlas()[area];
        let place = area
            .entrances
            .iter()
            .position(|it| it == entrance)
            .filter(|_| self.is_mod());
        let number = place.map(|place| 200 + 10 * area.number + place as u32);
        let translated =
            number.and_then(|number| self.description_text(&Description::Message(number)));
        translated.unwrap_or_else(|| crate::words::capitalised(&entrance.label.replace('_', " ")))
    }

    /// What the player is told of an encounter.
    pub fn describe_encounter(&self, encounter: &Encounter) -> String {
        let text = self.description_text(&encounter.description);
        text.unwrap_or_else(|| {
            let groups: Vec<&str> = encounter
                .groups
                .iter()
                .map(|group| group.name.as_str())
                .collect();
            groups.join(" and ").replace('_', " ")
        })
    }
}
