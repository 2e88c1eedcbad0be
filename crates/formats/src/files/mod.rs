//! Where content comes from: one ordered, case-insensitive search path of
//! folders, DAT2 archives and files in memory.
//!
//! ```
//! use wayworn_formats::files::{Layer, SearchPath};
//!
//! let files = SearchPath::new()
//!     .with(Layer::memory("mod", [("Text/Hello.txt", "new".as_bytes())]))
//!     .with(Layer::memory("base", [("text/hello.txt", "old".as_bytes())]));
//! assert_eq!(files.read_text("maps\\..\\TEXT\\hello.txt")?, "new");
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

mod bounds;
mod dat2;
mod folder;
mod layer;
mod layout;
#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use bounds::Bounds;
pub use dat2::write_dat2;
pub use layer::Layer;
pub use layout::{Layout, MANIFEST, ProjectKind, is_template, sfall_loads};

use crate::{Problem, text};
use layer::Listed;

/// The largest file that is read, after any unpacking.
pub const MAX_FILE_SIZE: u64 = 256 << 20;

/// Layers of files, of which the first that has a path supplies it.
///
/// Paths ignore letter case and take either kind of slash. Clones share what
/// has been learnt about folders, so a file created later may need
/// [`SearchPath::refreshed`] to be seen.
#[derive(Clone, Debug, Default)]
pub struct SearchPath {
    layers: Arc<Vec<Layer>>,
}

impl SearchPath {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a layer that is searched after those already there.
    #[must_use]
    pub fn with(mut self, layer: Layer) -> Self {
        Arc::make_mut(&mut self.layers).push(layer);
        self
    }

    /// Adds a layer that is searched before those already there.
    #[must_use]
    pub fn with_first(mut self, layer: Layer) -> Self {
        Arc::make_mut(&mut self.layers).insert(0, layer);
        self
    }

    /// The same layers, with every folder looked at afresh.
    #[must_use]
    pub fn refreshed(&self) -> Self {
        Self {
            layers: Arc::new(self.layers.iter().map(Layer::refreshed).collect()),
        }
    }

    /// Whether `path` names a file.
    pub fn exists(&self, path: &str) -> bool {
        self.find(path).is_some()
    }

    /// The bytes of a file that must exist.
    pub fn read(&self, path: &str) -> Result<Vec<u8>, Problem> {
        self.read_optional(path)?
            .ok_or_else(|| Problem::new("no such file").in_file(self.display(path)))
    }

    /// The bytes of a file, or `None` if no layer has it.
    pub fn read_optional(&self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        self.find(path)
            .map(|(layer, key)| layer.read(&key))
            .transpose()
            .map_err(|error| Problem::new(error.to_string()).in_file(self.display(path)))
    }

    /// The text of a file that must exist, as [`text::read`] gives it.
    pub fn read_text(&self, path: &str) -> Result<String, Problem> {
        text::read(&self.read(path)?).map_err(|problem| problem.in_file(self.display(path)))
    }

    /// What to call a file in a message: its real path, if it has one.
    pub fn display(&self, path: &str) -> String {
        match self.find(path) {
            Some((layer, key)) => layer.display(&key),
            None => path.replace('\\', "/"),
        }
    }

    /// Where a file is on disk, unless it comes from an archive or memory.
    pub fn real_path(&self, path: &str) -> Option<PathBuf> {
        let (layer, key) = self.find(path)?;
        layer.real_path(&key)
    }

    /// The files directly in `folder`, as sorted, normalised, whole paths.
    pub fn list(&self, folder: &str) -> Vec<String> {
        self.collect(folder, Listed::Files)
    }

    /// Like [`SearchPath::list`], at any depth. Leaves out folders on disk
    /// whose name starts with a dot, such as `.git`.
    pub fn list_recursive(&self, folder: &str) -> Vec<String> {
        self.collect(folder, Listed::FilesAtAnyDepth)
    }

    /// The folders directly in `folder`, as sorted, normalised, whole paths.
    pub fn list_folders(&self, folder: &str) -> Vec<String> {
        self.collect(folder, Listed::Folders)
    }

    fn find(&self, path: &str) -> Option<(&Layer, String)> {
        let key = normalise(path)?;
        let layer = self.layers.iter().find(|layer| layer.has(&key))?;
        Some((layer, key))
    }

    fn collect(&self, folder: &str, listed: Listed) -> Vec<String> {
        let Some(folder) = normalise(folder) else {
            return Vec::new();
        };
        let layers = self.layers.iter();
        let mut paths: Vec<_> = layers.flat_map(|it| it.list(&folder, listed)).collect();
        paths.sort();
        paths.dedup();
        paths
    }
}

impl From<Layer> for SearchPath {
    fn from(layer: Layer) -> Self {
        Self::new().with(layer)
    }
}

/// The one spelling of a path: lower case, forward slashes, no `.` or `..`.
/// `None` if it is absolute or climbs out of the root.
pub fn normalise(path: &str) -> Option<String> {
    if path.starts_with(['/', '\\']) || path.as_bytes().get(1) == Some(&b':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(text::folded(&parts.join("/")))
}

/// Joins normalised paths, either of which may be the root.
fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() {
        [folder, name].concat()
    } else {
        [folder, "/", name].concat()
    }
}

/// What is left of a normalised `path` inside `folder`.
fn inside<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    let rest = path.strip_prefix(folder)?;
    if folder.is_empty() || rest.is_empty() {
        Some(rest)
    } else {
        rest.strip_prefix('/')
    }
}

/// The bytes of a file on disk, unless there are more than [`MAX_FILE_SIZE`].
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    // A pipe has no size to go by.
    file.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(size: u64) -> io::Result<()> {
    if size > MAX_FILE_SIZE {
        return Err(io::Error::other(format!(
            "the file is too large; the limit is {} MiB",
            MAX_FILE_SIZE >> 20
        )));
    }
    Ok(())
}
