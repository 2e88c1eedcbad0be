//! The slides that close a game, which follow global variables.

use super::manifest::{EndingText, Manifest, Settings};
use super::{Content, Game};
use crate::Playthrough;
use crate::character::Stat;
use crate::object::ObjectId;
use serde::Serialize;
use std::ops::RangeInclusive;
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;

/// One page of the epilogue.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Slide {
    pub title: String,
    pub text: String,
    /// A few words for the painter of vistas, or the name of a picture of the project's.
    pub picture: String,
}

/// A slide of the manifest's, and when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub slide: Slide,
    /// The index of a global variable, and the values at which the slide is shown.
    pub when: Option<(usize, RangeInclusive<i32>)>,
    /// Its line in the manifest.
    pub line: u32,
}

pub(super) fn read(
    content: &Content,
    manifest: &Settings<Manifest>,
) -> Result<Vec<Ending>, Problem> {
    let read_one = |ending: &toml::Spanned<EndingText>| {
        let text = ending.get_ref();
        let global = manifest.check_optional(&text.global, |it| content.names.global_named(it))?;
        let values = manifest.check(ending, EndingText::values)?;
        Ok(Ending {
            slide: Slide {
                title: text.title.clone(),
                text: text.text.trim().into(),
                picture: text.picture.clone(),
            },
            when: global.map(|global| (global, values)),
            line: manifest.line_of(ending),
        })
    };
    manifest.value.endings.iter().map(read_one).collect()
}

impl EndingText {
    fn values(&self) -> Result<RangeInclusive<i32>, String> {
        let values = match (&self.global, self.value, self.at_least, self.at_most) {
            (_, None, None, None) => 1..=i32::MAX,
            (None, ..) => return Err("this ending tests a value, but names no `global`".into()),
            (_, Some(value), None, None) => value..=value,
            (_, Some(_), ..) => return Err("give `value` or a range, not both".into()),
            (_, None, least, most) => least.unwrap_or(i32::MIN)..=most.unwrap_or(i32::MAX),
        };
        match values.is_empty() {
            true => Err("`at_least` is more than `at_most`, so this is never shown".into()),
            false => Ok(values),
        }
    }
}

impl Game {
    /// The manifest's endings, in the order written.
    pub fn endings(&self) -> &[Ending] {
        &self.0.endings
    }

    /// The subtitles of a narration, in one paragraph. Each line is a number, a colon and text.
    fn narration(&self, name: &str, is_for_a_woman: bool) -> String {
        let folders = ["cuts_female", "cuts"];
        let folders = &folders[usize::from(!is_for_a_woman)..];
        let read = |language: &str, folder: &str| {
            let path = format!("text/{language}/{folder}/{name}.txt");
            let bytes = self.files().read(&path).ok()?;
            Some(self.code_page_of(language).read(&bytes).into_owned())
        };
        let subtitles = [self.language(), super::messages::FALLBACK]
            .into_iter()
            .find_map(|language| folders.iter().find_map(|folder| read(language, folder)))
            .unwrap_or_else(|| format!("0:[narration {name}]"));
        let lines = subtitles.lines().filter_map(|line| line.split_once(':'));
        Vec::from_iter(lines.map(|(_, text)| text.trim())).join(" ")
    }
}

impl Playthrough {
    /// The slides that the game would close with now: a mod's ENDGAME.TXT, then the manifest's.
    pub fn epilogue(&self) -> Vec<Slide> {
        let list = self.game().files().read("data/endgame.txt");
        let list = list.unwrap_or_default();
        let list = self.game().code_page().read(&list);
        let listed = list.lines().filter_map(|line| self.listed_slide(line));
        let is_earned = |ending: &&Ending| {
            let mut tests = ending.when.iter();
            tests.all(|(global, values)| values.contains(&self.global(*global)))
        };
        let own = self.game().endings().iter().filter(is_earned);
        listed.chain(own.map(|it| it.slide.clone())).collect()
    }

    /// A line gives a variable, its value, a picture and a narration. Any other is passed over.
    fn listed_slide(&self, line: &str) -> Option<Slide> {
        let fields = line.split([',', ' ', '\t']).filter(|it| !it.is_empty());
        let fields = Vec::from_iter(fields);
        let [global, value, art, narration] = fields.first_chunk()?;
        if self.global(global.parse().ok()?) != value.parse::<i32>().ok()? {
            return None;
        }
        let is_a_woman = self.stat(ObjectId::PLAYER, Stat::Gender) == 1;
        let picture = self.game().art_name(Fid::interface(art.parse().ok()?));
        Some(Slide {
            title: String::new(),
            text: self.game().narration(narration, is_a_woman),
            picture: picture.unwrap_or_default(),
        })
    }
}
