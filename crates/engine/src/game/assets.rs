//! The files that scripts ask for by name or number: settings and pictures.

use super::Game;
use std::sync::Arc;
use wayworn_formats::art::{Fid, Sprite};
use wayworn_formats::files::normalise;
use wayworn_formats::world::Ini;

/// An INI file: its sections and their keys, in the order written.
#[derive(Clone, Debug, Default)]
pub(crate) struct IniFile {
    pub sections: Vec<(String, Vec<(String, String)>)>,
}

impl IniFile {
    pub fn section(&self, name: &str) -> &[(String, String)] {
        position(&self.sections, name).map_or(&[], |at| &self.sections[at].1)
    }

    pub fn get(&self, section: &str, key: &str) -> Option<&str> {
        let keys = self.section(section);
        Some(&keys[position(keys, key)?].1)
    }

    pub fn set(&mut self, section: &str, key: &str, value: &str) {
        value.clone_into(entry(entry(&mut self.sections, section), key));
    }
}

fn unquoted(value: &str) -> &str {
    let inner = value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.unwrap_or(value)
}

fn position<T>(entries: &[(String, T)], name: &str) -> Option<usize> {
    crate::object::effort::add(entries.len());
    entries
        .iter()
        .position(|(other, _)| other.eq_ignore_ascii_case(name))
}

fn entry<'a, T: Default>(entries: &'a mut Vec<(String, T)>, name: &str) -> &'a mut T {
    let at = position(entries, name).unwrap_or_else(|| {
        entries.push((name.to_owned(), T::default()));
        entries.len() - 1
    });
    &mut entries[at].1
}

impl Game {
    /// Where the search path has a file that a script names from the game's folder.
    pub(crate) fn locate(&self, path: &str) -> Option<String> {
        let path = normalise(path)?;
        let in_data = path.strip_prefix("data/").map(str::to_owned);
        let places = [format!("{}{path}", self.0.root), path]
            .into_iter()
            .chain(in_data);
        places.into_iter().find(|place| self.files().exists(place))
    }

    pub(crate) fn ini_file(&self, path: &str) -> Option<Arc<IniFile>> {
        let path = self.locate(path)?;
        self.0.ini_files.get(&path, || {
            let bytes = self.files().read(&path).ok()?;
            let text = self.0.code_page.read(&bytes);
            let sections = Ini::parse(&text).sections.into_iter().map(|section| {
                let keys = section
                    .keys
                    .iter()
                    .map(|key| (key.name.into(), unquoted(key.value).into()));
                (section.name.to_owned(), keys.collect())
            });
            Some(Arc::new(IniFile {
                sections: sections.collect(),
            }))
        })
    }

    /// A picture's line of its list, without the ending.
    pub(crate) fn art_name(&self, art: Fid) -> Option<String> {
        Some(self.0.art.name(art)?.split('.').next()?.to_lowercase())
    }

    /// Where a picture would be, if the project has the list that names it.
    pub(crate) fn art_path(&self, art: Fid) -> Option<String> {
        self.0.art.path(art)
    }

    pub(crate) fn sprite(&self, path: &str) -> Option<Sprite> {
        let sprite = Sprite::load(self.files(), path).ok()??;
        let frames = sprite.views.iter().flat_map(|view| view.frames.iter());
        crate::object::effort::add(frames.map(|frame| 1 + frame.pixels.len() / 16).sum());
        Some(sprite)
    }

    pub(crate) fn code_page(&self) -> wayworn_formats::text::CodePage {
        self.0.code_page
    }
}
