//! From a project's files to an [`Atlas`].

mod condition;
mod land;
mod places;
mod tables;

use super::fallout::Pass;
use super::{AreaId, Atlas, MapId};
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_formats::proto::Pid;
use wayworn_formats::text::{self, CodePage};
use wayworn_formats::world::{DrawnWorld, Ini, Name, Worldmap, parse_areas, parse_maps};

const DRAWING: &str = "world/map.txt";
const ENCOUNTERS: &str = "world/encounters.txt";
const WORLDMAP: &str = "data/worldmap.txt";
/// Where a folder that holds nothing else has it.
const BARE_WORLDMAP: &str = "worldmap.txt";
const AREAS: &str = "data/city.txt";
const MAPS: &str = "data/maps.txt";

/// How a project's world files are to be understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// As Fallout would load them. Mistakes become [`Atlas::findings`].
    Fallout,
    /// They mean what they say, and a mistake is an error.
    AsWritten,
}

/// What a name in the world files can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Prototype,
    Script,
    Global,
    Map,
}

/// The rest of the project, as far as the world files name it.
pub trait Names {
    /// A critter or an item.
    fn prototype(&self, name: &str) -> Option<Pid>;
    /// A script's number, from 1.
    fn script(&self, name: &str) -> Option<u32>;
    /// A global variable's index.
    fn global(&self, name: &str) -> Option<u32>;
    /// Every name of a kind, to suggest after a slip. In a game with no
    /// MAPS.TXT, the maps' file stems also become the atlas's maps, numbered in
    /// this order from 0; if there are none, any name gets a stand-in.
    fn all(&self, _kind: NameKind) -> Vec<String> {
        Vec::new()
    }
}

/// A project that names nothing.
pub struct NoNames;

impl Names for NoNames {
    fn prototype(&self, _: &str) -> Option<Pid> {
        None
    }
    fn script(&self, _: &str) -> Option<u32> {
        None
    }
    fn global(&self, _: &str) -> Option<u32> {
        None
    }
}

struct File {
    /// As messages give it.
    path: String,
    text: String,
}

/// Resolves names, and puts a stand-in for each mistake so that a mod still loads.
struct Builder<'a> {
    atlas: Atlas,
    files: &'a SearchPath,
    names: &'a dyn Names,
    /// Only for a Fallout mod.
    pass: Option<Pass>,
    mistakes: Vec<Problem>,
    /// The file that is being read.
    path: String,
    /// Whether the atlas already has every map, so that any other name is a mistake.
    maps_are_complete: bool,
    /// By map: whether its use may still decide if it is saved.
    saved_is_open: Vec<bool>,
}

impl Atlas {
    /// Reads `world/map.txt` and `world/encounters.txt`, or else Fallout's
    /// `data/worldmap.txt`, `city.txt` and `maps.txt`. Any of them may be missing.
    pub fn load(files: &SearchPath, reading: Reading, names: &dyn Names) -> Result<Self, Problem> {
        let mut builder = Builder::new(files, reading, names);
        builder.atlas.rules.money = names.prototype("money");
        builder.read_maps()?;
        let worldmap = builder.read_tables()?;
        match builder.open_new(DRAWING)? {
            Some(file) => builder.read_drawing(&file)?,
            None => {
                builder.add_tiles(&worldmap)?;
                builder.read_areas()?;
            }
        }
        builder.finish()
    }
}

impl<'a> Builder<'a> {
    fn new(files: &'a SearchPath, reading: Reading, names: &'a dyn Names) -> Self {
        Self {
            atlas: Atlas::default(),
            files,
            names,
            pass: (reading == Reading::Fallout).then(Pass::default),
            mistakes: Vec::new(),
            path: String::new(),
            maps_are_complete: false,
            saved_is_open: Vec::new(),
        }
    }

    fn open(&self, path: &str) -> Result<Option<File>, Problem> {
        let Some(bytes) = self.files.read_optional(path)? else {
            return Ok(None);
        };
        let path = self.files.display(path);
        let text = match self.pass {
            Some(_) => CodePage::WESTERN.decode(&bytes).into_owned(),
            None => text::read(&bytes).map_err(|it| it.in_file(&path))?,
        };
        if text.contains('\r') && !text.contains('\n') {
            let cause = "its lines end in a carriage return alone, so Fallout would take it for \
                         one line; save it with CRLF or LF line ends";
            return Err(Problem::at_line(1, cause).in_file(path));
        }
        Ok(Some(File { path, text }))
    }

    /// A file that only a Wayworn game has.
    fn open_new(&self, path: &str) -> Result<Option<File>, Problem> {
        if self.pass.is_some() {
            Ok(None)
        } else {
            self.open(path)
        }
    }

    fn mistake(&mut self, mut problem: Problem) {
        if problem.message.contains('\u{a0}') {
            problem.message += " (it has a no-break space; type a plain one)";
        }
        self.mistakes.push(problem.in_file(&self.path));
    }

    /// Notes a name that refers to nothing. The search for a near one is slow, so only the first few get it.
    fn unknown(&mut self, name: &Name, what: &str, known: impl FnOnce(&Self) -> Vec<String>) {
        let known = if self.mistakes.len() < 100 {
            known(self)
        } else {
            Vec::new()
        };
        self.mistake(name.unknown(what, known.iter().map(String::as_str)));
    }

    /// Parses an INI file; a mod's is first cut down to the lines that Fallout reads.
    fn parse<T>(
        &mut self,
        file: &File,
        reduce: fn(&mut Pass, &mut Ini),
        parse: fn(&Ini, &mut Vec<Problem>) -> T,
    ) -> T {
        self.path.clone_from(&file.path);
        let mut ini = Ini::parse(&file.text);
        if let Some(pass) = &mut self.pass {
            pass.start_file(&file.path, &mut ini);
            reduce(pass, &mut ini);
        }
        let mut mistakes = Vec::new();
        let parsed = parse(&ini, &mut mistakes);
        mistakes.sort_by_key(|mistake| mistake.line);
        mistakes.into_iter().for_each(|it| self.mistake(it));
        parsed
    }

    fn read_maps(&mut self) -> Result<(), Problem> {
        if let Some(file) = self.open(MAPS)? {
            let maps = self.parse(&file, Pass::map_lines, parse_maps);
            self.add_listed_maps(maps);
        } else if self.pass.is_none() {
            for stem in self.names.all(NameKind::Map) {
                self.add_map(&Name::new(&stem, 0));
            }
        }
        self.maps_are_complete = !self.atlas.maps.is_empty();
        Ok(())
    }

    fn read_tables(&mut self) -> Result<Worldmap, Problem> {
        let found = [
            self.open_new(ENCOUNTERS),
            self.open(WORLDMAP),
            self.open(BARE_WORLDMAP),
        ];
        let Some(file) = found.into_iter().find_map(Result::transpose).transpose()? else {
            return Ok(Worldmap::default());
        };
        let mut worldmap = self.parse(&file, Pass::worldmap_lines, Worldmap::parse);
        if !self.files.exists(ENCOUNTERS) && worldmap.tiles.is_empty() && worldmap.groups.is_empty()
        {
            tables::add_stand_in_groups(&mut worldmap);
        }
        if let Some(pass) = &mut self.pass {
            let atlas = self.maps_are_complete.then_some(&self.atlas);
            pass.worldmap(&mut worldmap, |name| {
                atlas.is_none_or(|it| it.map_named(name).is_some())
            });
        }
        self.add_tables(&worldmap);
        self.atlas.tables_path = file.path;
        Ok(worldmap)
    }

    fn read_areas(&mut self) -> Result<(), Problem> {
        if let Some(file) = self.open(AREAS)? {
            for area in self.parse(&file, Pass::area_lines, parse_areas) {
                self.add_listed_area(area);
            }
        }
        self.add_stand_in_land();
        Ok(())
    }

    fn read_drawing(&mut self, file: &File) -> Result<(), Problem> {
        self.path.clone_from(&file.path);
        let world = DrawnWorld::parse(&file.text).map_err(|it| it.in_file(&file.path))?;
        self.add_drawn_land(&world)?;
        self.add_drawn_places(&world);
        Ok(())
    }

    fn finish(mut self) -> Result<Atlas, Problem> {
        let atlas = &mut self.atlas;
        atlas.map_areas = vec![None; atlas.maps.len()];
        for (place, area) in atlas.areas.iter().enumerate() {
            atlas
                .areas_by_square
                .push((area.centre.square(), AreaId(place)));
            for MapId(map) in area.entrances.iter().map(|entrance| entrance.map) {
                atlas.map_areas[map].get_or_insert(AreaId(place));
            }
        }
        atlas.areas_by_square.sort_unstable();
        match self.pass {
            Some(pass) => pass.finish(atlas, self.mistakes),
            None if !self.mistakes.is_empty() => return Err(self.mistakes.swap_remove(0)),
            None => {}
        }
        Ok(self.atlas)
    }
}
