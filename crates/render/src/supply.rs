//! The pictures that a project brings: a game's PNG files and a mod's FRM files.

use crate::canvas::Canvas;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::art::{ArtLibrary, Fid, Palette, Sprite};
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Direction;

/// Reads each file once, when it is first wanted. One that is damaged counts as missing.
pub struct Supply {
    files: SearchPath,
    library: ArtLibrary,
    /// `None` until it has been looked for.
    palette: Option<Option<Palette>>,
    sprites: FxHashMap<Fid, Option<Sprite>>,
    pngs: FxHashMap<String, Option<Arc<Canvas>>>,
    problems: Vec<Problem>,
}

impl Default for Supply {
    fn default() -> Self {
        Self::new(SearchPath::new())
    }
}

impl Supply {
    pub fn new(files: SearchPath) -> Self {
        Self {
            library: ArtLibrary::new(files.clone()),
            files,
            palette: None,
            sprites: FxHashMap::default(),
            pngs: FxHashMap::default(),
            problems: Vec::new(),
        }
    }

    /// A game's `art/NAME.png`.
    pub fn png(&mut self, name: &str) -> Option<Arc<Canvas>> {
        if !self.pngs.contains_key(name) {
            let png = noting(&mut self.problems, Canvas::from_project(&self.files, name));
            self.pngs.insert(name.to_owned(), png.map(Arc::new));
        }
        self.pngs[name].clone()
    }

    pub fn palette(&mut self) -> Option<&Palette> {
        let load = || noting(&mut self.problems, Palette::load(&self.files));
        self.palette.get_or_insert_with(load).as_ref()
    }

    /// A mod's picture, if it has that and a palette.
    pub fn sprite(&mut self, fid: Fid) -> Option<&Sprite> {
        self.palette()?;
        let load = || noting(&mut self.problems, self.library.load(fid));
        self.sprites.entry(fid).or_insert_with(load).as_ref()
    }

    /// A frame of a mod's picture; the last, if it has too few.
    pub fn frame(&mut self, fid: Fid, facing: Direction, number: u32) -> Option<Canvas> {
        let frames = self.sprite(fid)?.view(facing).frames.clone();
        let frame = frames.get(number as usize).or(frames.last())?;
        Some(Canvas::from_frame(frame, self.palette()?))
    }

    /// What was wrong with the files that have been read since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }
}

fn noting<T>(problems: &mut Vec<Problem>, found: Result<Option<T>, Problem>) -> Option<T> {
    found.map_err(|problem| problems.push(problem)).ok()?
}
