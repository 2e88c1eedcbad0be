//! Recognising what kind of project a folder holds, and where its parts are.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::folder::Folder;
use super::layer::Listed;
use super::{Bounds, join};
use crate::{Problem, text};

/// The name of a project's settings file.
pub const MANIFEST: &str = "wayworn.toml";

/// Where mods keep their script sources, likeliest first.
const SOURCE_FOLDERS: [&str; 10] = [
    "scripts_src",
    "scripts-src",
    "script_src",
    "scriptsrc",
    "mapper/scripts",
    "source/scripts",
    "source",
    "src",
    "ssl",
    "scripts",
];

/// Folders of a Fallout data root, each with the endings of the files
/// that prove it one and how many folders further down those may be.
const DATA_SIGNS: [(&str, &[&str], u32); 6] = [
    (
        "data",
        &["/worldmap.txt", "/city.txt", "/maps.txt", "/ai.txt", ".gam"],
        0,
    ),
    ("maps", &[".map", ".gam"], 0),
    ("scripts", &["/scripts.lst", ".int"], 0),
    ("text", &[".msg"], 2),
    ("proto", &[".pro", ".lst"], 1),
    ("art", &[".frm", ".lst"], 1),
];

/// Whose rules a project plays by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProjectKind {
    /// A Wayworn game: it has a manifest that names no other kind.
    Game,
    /// Laid out as Fallout's data is, or marked `kind = "fallout-mod"`.
    FalloutMod,
    /// Neither: perhaps a folder of scripts.
    #[serde(skip)]
    Bare,
}

/// Where the parts of a project are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub kind: ProjectKind,
    /// The folder that was given.
    pub root: PathBuf,
    pub manifest: Option<PathBuf>,
    /// The folder that holds `maps`, `text` and the like.
    pub data: PathBuf,
    /// The folder of script sources; `root` if no better one was found. A
    /// game's is always its `scripts`, which need not exist.
    pub scripts: PathBuf,
}

impl Layout {
    /// Looks at `dir`. The overrides are used as given, not relative to `dir`.
    pub fn detect(
        dir: &Path,
        scripts_override: Option<&Path>,
        data_override: Option<&Path>,
    ) -> Result<Self, Problem> {
        for given in [Some(dir), scripts_override, data_override]
            .into_iter()
            .flatten()
        {
            if !given.is_dir() {
                let cause = if given.exists() {
                    "not a folder"
                } else {
                    "no such folder"
                };
                return Err(Problem::new(cause).in_file(given.display()));
            }
        }
        let tree = Folder::new(dir.to_owned(), Bounds::new([dir]));
        let (kind, data, scripts) = match declared_kind(&tree)? {
            Some(ProjectKind::Game) => (ProjectKind::Game, String::new(), "scripts".to_owned()),
            declared => {
                let data = find_data(&tree);
                let scripts = find_sources(&tree, data.as_deref().unwrap_or_default());
                let is_mod = declared.is_some()
                    || data.is_some()
                    || data_override.is_some()
                    || scripts.as_deref() == Some(SOURCE_FOLDERS[0]);
                if is_mod {
                    (
                        ProjectKind::FalloutMod,
                        data.unwrap_or_default(),
                        scripts.unwrap_or_default(),
                    )
                } else {
                    (ProjectKind::Bare, String::new(), String::new())
                }
            }
        };
        let place = |given: Option<&Path>, found: &str| {
            let real = given.or_else(|| tree.directory_path(found));
            real.map_or_else(|| dir.join(found), Path::to_owned)
        };
        Ok(Self {
            kind,
            root: dir.to_owned(),
            manifest: tree.file(MANIFEST).map(|file| file.path),
            data: place(data_override, &data),
            scripts: place(scripts_override, &scripts),
        })
    }
}

/// Whether sfall runs the script of this name, in lower case, as a global or a hook script.
pub fn sfall_loads(name: &str) -> bool {
    name.starts_with("gl") || name.starts_with("hs_")
}

/// Mods inherit a folder of blank scripts to copy, some named like real ones.
pub fn is_template(source: &Path) -> bool {
    source
        .iter()
        .any(|part| part.eq_ignore_ascii_case("template") || part.eq_ignore_ascii_case("templates"))
}

fn declared_kind(tree: &Folder) -> Result<Option<ProjectKind>, Problem> {
    #[derive(Deserialize)]
    struct Manifest {
        kind: Option<ProjectKind>,
    }
    let Some(file) = tree.file(MANIFEST) else {
        return Ok(None);
    };
    let manifest: Manifest = tree
        .read(&file)
        .map_err(|error| Problem::new(error.to_string()))
        .and_then(|bytes| text::parse_toml(&text::read(&bytes)?, 1))
        .map_err(|problem| problem.in_file(file.path.display()))?;
    Ok(Some(manifest.kind.unwrap_or(ProjectKind::Game)))
}

/// The folder, at most two levels down, that looks most like Fallout's `data`.
fn find_data(tree: &Folder) -> Option<String> {
    let children = subfolders(tree, "");
    // sfall loads a folder named `*.dat` as it would an archive.
    let is_named_so = |path: &str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        name == "data" || name.ends_with(".dat")
    };
    let grandchildren = children.iter().flat_map(|child| subfolders(tree, child));
    let candidates = std::iter::once(String::new())
        .chain(children.iter().cloned())
        .chain(grandchildren.filter(|path| is_named_so(path)));
    candidates
        .filter_map(|folder| {
            let signs = DATA_SIGNS.iter().filter(|(name, endings, depth)| {
                holds(tree, &join(&folder, name), endings, *depth)
            });
            let signs = signs.count();
            let needed = if folder.is_empty() || is_named_so(&folder) {
                1
            } else {
                2
            };
            (signs >= needed).then_some((signs, folder))
        })
        .min_by_key(|(signs, _)| std::cmp::Reverse(*signs))
        .map(|(_, folder)| folder)
}

fn find_sources(tree: &Folder, data: &str) -> Option<String> {
    let beside_data = data.rsplit_once('/').map_or("", |(parent, _)| parent);
    SOURCE_FOLDERS
        .iter()
        .flat_map(|name| ["", beside_data, data].map(|parent| join(parent, name)))
        .find(|folder| holds(tree, folder, &[".ssl"], 2))
}

/// Whether a file with one of these endings is at most `depth` folders below `folder`.
fn holds(tree: &Folder, folder: &str, endings: &[&str], depth: u32) -> bool {
    let files = tree.list(folder, Listed::Files);
    files
        .iter()
        .any(|file| endings.iter().any(|ending| file.ends_with(ending)))
        || depth > 0
            && subfolders(tree, folder)
                .iter()
                .any(|child| holds(tree, child, endings, depth - 1))
}

fn subfolders(tree: &Folder, folder: &str) -> Vec<String> {
    let mut folders = tree.list(folder, Listed::Folders);
    folders.retain(|path| !path.starts_with('.'));
    folders.sort();
    folders
}
