//! Message files, in every language.

use crate::Site;
use crate::rule::Findings;
use std::sync::Arc;
use wayworn_engine::Game;
use wayworn_formats::Problem;
use wayworn_formats::msg::{Messages, Warning, WarningKind, warnings};

/// The language that the others are translations of.
const ORIGINAL: &str = "english";

/// One message file, as the engine would load it.
pub struct TextFile<'a> {
    pub game: &'a Game,
    /// In the game's search path.
    pub path: &'a str,
    pub messages: Result<Messages, Problem>,
    pub warnings: Vec<Warning>,
}

impl<'a> TextFile<'a> {
    pub(crate) fn paths(game: &Game) -> Vec<String> {
        let mut paths = game.files().list_recursive("text");
        paths.retain(|path| path.ends_with(".msg") && Self::language_of(path).is_some());
        paths
    }

    pub(crate) fn read(game: &'a Game, path: &'a str) -> Self {
        let code_page = game.code_page_of(Self::language_of(path).unwrap_or(ORIGINAL));
        let bytes = game.files().read(path);
        Self {
            game,
            path,
            warnings: (bytes.iter().flat_map(|bytes| warnings(bytes, code_page))).collect(),
            messages: bytes.and_then(|bytes| Messages::parse(&bytes, code_page)),
        }
    }

    pub(crate) fn language_of(path: &str) -> Option<&str> {
        Some(path.strip_prefix("text/")?.split_once('/')?.0)
    }

    /// The path of the file that the one at `path` translates.
    pub(crate) fn original_of(path: &str) -> String {
        path.replacen(
            &format!("text/{}/", Self::language_of(path).unwrap_or(ORIGINAL)),
            &format!("text/{ORIGINAL}/"),
            1,
        )
    }

    /// Reports the warnings of one kind.
    pub(crate) fn report(&self, is_wanted: fn(&WarningKind) -> bool, out: &mut Findings) {
        for warning in self.warnings.iter().filter(|it| is_wanted(&it.kind)) {
            out.add(Site::new(self.path, warning.line), warning.to_string());
        }
    }

    /// What it translates, if it is a translation of a file that loads.
    pub fn original(&self) -> Option<Arc<Messages>> {
        let path = Self::original_of(self.path);
        let file = path.splitn(3, '/').nth(2).filter(|_| path != self.path)?;
        if self.game.language() == ORIGINAL {
            return self.game.messages(file).ok()?;
        }
        let bytes = self.game.files().read(&path).ok()?;
        Messages::parse(&bytes, self.game.code_page_of(ORIGINAL))
            .ok()
            .map(Arc::new)
    }
}
