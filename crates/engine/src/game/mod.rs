//! A project's content, loaded as it is needed and never changed.

mod assets;
mod cache;
mod catalogue;
mod endings;
mod entries;
mod fallout_map;
mod fallout_prototype;
mod grid_map;
mod header;
mod manifest;
mod maps;
mod messages;
mod names;
mod pack;
mod prototype;
mod prototype_fields;
mod prototypes;
mod quests;
mod scripts;
mod sounds;
mod styles;
mod text_map;

pub use endings::{Ending, Slide};
pub use grid_map::GridPlan;
pub use maps::{Floor, LevelPlan, MapName, MapPlan};
pub use prototype::*;
pub use quests::Quest;
pub use sounds::{Music, Theme};

pub(crate) use assets::IniFile;
pub(crate) use prototypes::{DYNAMITE, FUSE, PLASTIC_EXPLOSIVE};

pub use scripts::{Script, ScriptId, Unavailable};

use crate::character::Creation;
use crate::object::{Arrival, Blueprint};
use crate::world::{AreaId, Atlas, Reading};
use cache::Cache;
use manifest::Manifest;
use names::Names;
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::art::ArtLibrary;
use wayworn_formats::files::{Layer, MANIFEST, SearchPath};
use wayworn_formats::msg::Messages;
use wayworn_formats::proto::{ObjectKind, Pid, ProtoLibrary};
use wayworn_formats::text::{CodePage, same_name};
use wayworn_ssl::{Compiler, Level, Options};

pub const MONEY: Pid = Pid::CAPS;
/// The prototype of unseen objects that only hold a script.
pub(crate) const MARKER: Pid = Pid::new(ObjectKind::Misc, 12);
/// The prototype of the object that stands for an explosion while it does its damage.
pub(crate) const BLAST: Pid = Pid::new(ObjectKind::Misc, 10);
pub(crate) const MOTION_SENSOR: Pid = Pid::new(ObjectKind::Item, 59);
/// The global variable in which Fallout passes `load_map`'s second argument to the next map.
pub(crate) const LOAD_MAP_INDEX: usize = 27;

/// Where a project's files are, and how to read them.
#[derive(Clone)]
pub struct Project {
    pub files: SearchPath,
    /// Whether it plays by Fallout's rules, and may lean on a base game that is not here.
    pub is_mod: bool,
    /// What to call it if its manifest does not say.
    pub title: String,
    /// The path of its manifest, which need not exist.
    pub manifest: String,
    /// The folder of its script sources.
    pub sources: String,
    pub language: Option<String>,
    pub compiler: Options,
}

impl Project {
    /// A Wayworn game at the root of `files`.
    pub fn game(files: SearchPath) -> Self {
        Self {
            files,
            is_mod: false,
            title: "Untitled".into(),
            manifest: MANIFEST.into(),
            sources: "scripts".into(),
            language: None,
            compiler: Options {
                level: Level::Basic,
                short_circuit: true,
                ..Options::default()
            },
        }
    }

    /// A Fallout mod whose data is at the root of `files`, with its sources in `sources`.
    pub fn fallout_mod(files: SearchPath, sources: &str) -> Self {
        Self {
            is_mod: true,
            sources: sources.into(),
            ..Self::game(files)
        }
    }
}

/// A project, open for play. Clones share everything, and any number of threads can use one.
#[derive(Clone)]
pub struct Game(Arc<Content>, prototype_fields::Edits);

struct Content {
    title: String,
    intro: Option<String>,
    title_picture: Option<String>,
    is_mod: bool,
    files: SearchPath,
    language: String,
    code_page: CodePage,
    names: Names,
    atlas: Atlas,
    quests: Vec<Quest>,
    creation: Creation,
    endings: Vec<Ending>,
    playlist: sounds::Playlist,
    start: Option<(MapName, Arrival)>,
    ignored: Vec<Problem>,
    catalogue: catalogue::Catalogue,
    library: ProtoLibrary,
    compiler: Compiler,
    scripts: Cache<ScriptId, Result<Arc<Script>, Unavailable>>,
    global_scripts: std::sync::OnceLock<Vec<(ScriptId, String)>>,
    /// Where the project's own folder is in `files`, ending in a slash unless it is the top.
    root: String,
    ini_files: Cache<String, Option<Arc<IniFile>>>,
    art: ArtLibrary,
    prototypes: Cache<Pid, Arc<Prototype>>,
    messages: Cache<String, Result<Option<Arc<Messages>>, Problem>>,
    styles: std::sync::OnceLock<styles::Styles>,
    entries: Cache<MapName, Option<Vec<String>>>,
    maps: Cache<MapName, Result<Arc<MapPlan>, Problem>>,
}

impl Game {
    /// Reads the settings and the world. Scripts, text and maps are read on first use.
    pub fn open(project: Project) -> Result<Self, Problem> {
        let manifest = manifest::Settings::<Manifest>::read(&project.files, &project.manifest)?;
        let (language, code_page) = messages::choose_language(&project, &manifest.value)?;
        let texts = catalogue::Texts::read(&project)?;
        let names = Names::gather(&project, &manifest, &texts)?;
        let catalogue = catalogue::Catalogue::resolve(&texts, &manifest, &names)?;
        let reading = if project.is_mod {
            Reading::Fallout
        } else {
            Reading::AsWritten
        };
        let mut atlas = Atlas::load(&project.files, reading, &names)?;
        if let Some(written) = &manifest.value.squares_per_check {
            atlas.rules.set_squares_per_check(*written.get_ref());
        }
        let start = maps::start(&manifest, &names)?;

        let playlist = sounds::Playlist::read(&project, &manifest, &names)?;

        let mut options = project.compiler;
        // A game's maps name procedures for the engine to call.
        options.keep_procedures = !project.is_mod;
        options.declare_ahead = !project.is_mod;
        options.short_circuit = manifest
            .value
            .short_circuit
            .unwrap_or(options.short_circuit);
        options
            .include_dirs
            .extend([project.sources.clone(), header::FOLDER.into()]);
        let headers = Layer::memory("", header::files(&names, &atlas)).mounted_at(header::FOLDER);
        let sources = match project.is_mod {
            true => project.files.clone(),
            false => project.files.clone().with(headers),
        };

        let mut content = Content {
            title: manifest.value.title.clone().unwrap_or(project.title),
            intro: manifest.value.intro.clone(),
            title_picture: manifest.value.title_picture.clone(),
            is_mod: project.is_mod,
            library: ProtoLibrary::new(project.files.clone()),
            art: ArtLibrary::new(project.files.clone()),
            compiler: Compiler::new(sources, options),
            files: project.files,
            language,
            code_page,
            names,
            atlas,
            quests: Vec::new(),
            creation: catalogue.creation(&manifest)?,
            endings: Vec::new(),
            playlist,
            start,
            ignored: manifest.ignored().chain(texts.ignored()).collect(),
            catalogue,
            scripts: Cache::default(),
            global_scripts: Default::default(),
            root: project.manifest.trim_end_matches(MANIFEST).to_owned(),
            ini_files: Cache::default(),
            prototypes: Cache::default(),
            messages: Cache::default(),
            styles: Default::default(),
            entries: Cache::default(),
            maps: Cache::default(),
        };
        content.quests = quests::read(&content, &manifest)?;
        content.endings = endings::read(&content, &manifest)?;
        let game = Self(Arc::new(content), None);
        if let Some((map, _)) = game.start() {
            manifest.check_optional(&manifest.value.start.entry, |entry| {
                game.check_entry(map, entry)
            })?;
        }
        Ok(game)
    }

    /// The settings of its manifest and items that do not do what they say.
    pub fn ignored_settings(&self) -> &[Problem] {
        &self.0.ignored
    }

    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// What the player is told as a new game begins.
    pub fn intro(&self) -> Option<&str> {
        self.0.intro.as_deref()
    }

    /// A few words for the painter of the title screen, or the name of a picture.
    pub fn title_picture(&self) -> Option<&str> {
        self.0.title_picture.as_deref()
    }

    pub fn is_mod(&self) -> bool {
        self.0.is_mod
    }

    pub fn files(&self) -> &SearchPath {
        &self.0.files
    }

    pub fn atlas(&self) -> &Atlas {
        &self.0.atlas
    }

    /// The terms on which a player makes a character.
    pub fn creation(&self) -> &Creation {
        &self.0.creation
    }

    pub fn quests(&self) -> &[Quest] {
        &self.0.quests
    }

    /// The map on which a new game begins, unless it begins on the world map.
    pub fn start(&self) -> Option<&(MapName, Arrival)> {
        self.0.start.as_ref()
    }

    /// Each global variable's name and first value, by index.
    pub fn globals(&self) -> &[(String, i32)] {
        &self.0.names.globals
    }

    /// The index of a global variable, with or without `GVAR_` before its name.
    pub fn global_named(&self, name: &str) -> Result<usize, String> {
        self.0.names.global_named(name)
    }

    /// An item or critter, by the name that the game's TOML gives it or by its number.
    pub fn prototype_named(&self, name: &str) -> Result<Pid, String> {
        self.0.names.prototype_named(name)
    }

    /// Like [`Game::prototype_named`], for an item only.
    pub(crate) fn item_named(&self, name: &str) -> Result<Pid, String> {
        self.0.names.named_of_kind(ObjectKind::Item, name)
    }

    /// An area's name in the player's language.
    pub fn area_title(&self, area: AreaId) -> String {
        let area = &self.atlas()[area];
        let translated = area
            .name_message
            .and_then(|number| self.0.text("game/map.msg", number as i32));
        translated.unwrap_or_else(|| area.name.clone())
    }

    /// An area, by its name in the world's files or in the player's language.
    pub fn area_named(&self, name: &str) -> Result<AreaId, String> {
        let areas = || self.atlas().areas();
        let by_title = || areas().find(|(id, _)| same_name(&self.area_title(*id), name));
        let found = self
            .atlas()
            .area_named(name)
            .or_else(|| by_title().map(|(id, _)| id));
        found.ok_or_else(|| {
            crate::unknown_name("area", name, areas().map(|(_, area)| area.name.as_str()))
        })
    }

    pub(crate) fn critter_with(&self, script: ScriptId) -> Option<Pid> {
        self.0.catalogue.critter_with(script)
    }

    /// The character that a new game starts with.
    pub(crate) fn make_player(&self) -> Blueprint {
        let mut player = self.make(Pid::PLAYER);
        if self.is_mod() && player.object.script.is_none() {
            // Fallout gives the player the first script of its list.
            player
                .object
                .attach(self.script_name(ScriptId(1)).map(|_| ScriptId(1)));
        }
        player
    }
}
