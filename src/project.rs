//! Opening a project from the command line.

use anyhow::{Context, Result, anyhow};
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};
use wayworn_engine::{Game, Playthrough, Project, Setup};
use wayworn_formats::files::{Bounds, Layer, Layout, ProjectKind, SearchPath};

static BUILT_IN_GAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/game");

/// How to read a project.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Project")]
pub struct ProjectArgs {
    /// Play in this language, such as `polish`
    #[arg(long, value_name = "NAME")]
    pub language: Option<String>,
    /// A folder or DAT archive that the project lies over; the first named wins
    #[arg(long, value_name = "PATH")]
    pub base: Vec<PathBuf>,
    /// The folder of script sources, if it is in an unusual place
    #[arg(long, value_name = "DIR")]
    pub scripts: Option<PathBuf>,
    /// The folder that holds maps and text, if it is in an unusual place
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
}

/// How a playthrough starts.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Starting state")]
pub struct StartArgs {
    /// The same seed gives the same rolls
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set level, difficulty, hour, days, a stat such as luck, skill.NAME, perk.NAME,
    /// trait.NAME, item.NAME, gvar.N or gvar.NAME
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub settings: Vec<(String, String)>,
}

fn key_and_value(text: &str) -> Result<(String, String)> {
    let (key, value) = text
        .split_once('=')
        .context("write KEY=VALUE, as in luck=7")?;
    Ok((key.trim().to_lowercase(), value.trim().to_owned()))
}

impl ProjectArgs {
    /// Opens the project in `dir`, or else the built-in game.
    pub fn open(&self, dir: Option<&Path>) -> Result<Game> {
        Ok(Game::open(self.project(dir)?)?)
    }

    /// What a project may reach: the paths named here, and `others`.
    pub fn bounds(&self, others: impl IntoIterator<Item = impl AsRef<Path>>) -> Bounds {
        let others = others.into_iter().map(|path| path.as_ref().to_owned());
        let named = self.base.iter().chain(&self.scripts).chain(&self.data);
        Bounds::new(named.cloned().chain(others))
    }

    pub fn project(&self, dir: Option<&Path>) -> Result<Project> {
        let bounds = self.bounds(dir);
        let mut project = match dir {
            Some(dir) => on_disk(
                &Layout::detect(dir, self.scripts.as_deref(), self.data.as_deref())?,
                &bounds,
            ),
            None => Project::game(Layer::memory("game", embedded(&BUILT_IN_GAME)).into()),
        };
        for base in &self.base {
            let data = base
                .is_dir()
                .then(|| Layout::detect(base, None, None))
                .transpose()?
                .map(|layout| layout.data);
            project.files = project
                .files
                .with(Layer::open(data.as_ref().unwrap_or(base))?.within(&bounds));
        }
        project.language.clone_from(&self.language);
        Ok(project)
    }
}

fn on_disk(layout: &Layout, bounds: &Bounds) -> Project {
    let folder = |path: &Path| Layer::folder(path).within(bounds);
    let data = SearchPath::from(folder(&layout.data));
    let is_mod = layout.kind != ProjectKind::Game;
    let inner = layout
        .scripts
        .strip_prefix(&layout.root)
        .ok()
        .and_then(Path::to_str);
    let mut project = match inner {
        Some(inner) if !is_mod && layout.data == layout.root => Project {
            sources: inner.into(),
            ..Project::game(data)
        },
        _ => {
            // From within the project's folder, an include can reach a sibling of the sources.
            let files = data.with(folder(&layout.root));
            let name = layout
                .scripts
                .file_name()
                .unwrap_or("sources".as_ref())
                .to_string_lossy();
            let (files, sources) = match inner {
                Some(inner) => (files, inner),
                None => (
                    files.with(folder(&layout.scripts).mounted_at(&name)),
                    &*name,
                ),
            };
            Project {
                is_mod,
                ..Project::fallout_mod(files, sources)
            }
        }
    };
    let root = std::path::absolute(&layout.root).unwrap_or_default();
    project.title = root
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    project
}

pub fn embedded(dir: &'static Dir) -> Vec<(String, &'static [u8])> {
    let files = dir
        .files()
        .map(|file| (file.path().to_string_lossy().into_owned(), file.contents()));
    files.chain(dir.dirs().flat_map(embedded)).collect()
}

impl StartArgs {
    /// A playthrough in which nothing has happened yet. Without a seed, it is 0.
    pub fn start(&self, game: &Game) -> Result<Playthrough> {
        Playthrough::new(game, &self.setup(0)).map_err(|cause| anyhow!(cause))
    }

    pub fn setup(&self, default_seed: u64) -> Setup {
        Setup {
            seed: self.seed.unwrap_or(default_seed),
            settings: self.settings.clone(),
        }
    }

    /// Takes out the settings whose keys start with `prefix`, for the caller to apply.
    pub fn take_settings(&mut self, prefix: &str) -> Vec<(String, String)> {
        let taken = self
            .settings
            .extract_if(.., |(key, _)| key.starts_with(prefix));
        taken
            .map(|(key, value)| (key[prefix.len()..].to_owned(), value))
            .collect()
    }
}
