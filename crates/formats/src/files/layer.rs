use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use super::dat2::{Archive, Storage};
use super::folder::Folder;
use super::{Bounds, inside, join, normalise};
use crate::Problem;

/// One source of files in a [`SearchPath`](super::SearchPath).
#[derive(Clone)]
pub struct Layer {
    label: String,
    mount: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Folder(Arc<Folder>),
    Archive(Arc<Archive>),
    Memory(Arc<BTreeMap<String, Cow<'static, [u8]>>>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Listed {
    Files,
    FilesAtAnyDepth,
    Folders,
}

impl Layer {
    /// A folder on disk, which is not touched until a file is asked for.
    /// A file behind a symbolic link that leads out of it is refused.
    pub fn folder(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        let label = root.display().to_string();
        let bounds = Bounds::new([&root]);
        Self::new(label, Source::Folder(Arc::new(Folder::new(root, bounds))))
    }

    /// A folder or a DAT2 archive, whichever `path` is.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Problem> {
        let path = path.as_ref();
        let failed = |error: io::Error| Problem::new(error.to_string()).in_file(path.display());
        let found = fs::metadata(path).map_err(failed)?;
        if found.is_dir() {
            return Ok(Self::folder(path));
        }
        if !found.is_file() {
            return Err(failed(io::Error::other("not a folder or a DAT2 archive")));
        }
        let file = fs::File::open(path).map_err(failed)?;
        Self::from_storage(path.display().to_string(), Box::new(file))
    }

    /// A DAT2 archive held in memory. `label` names it in messages.
    pub fn archive(label: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, Problem> {
        Self::from_storage(label.to_owned(), Box::new(Cursor::new(bytes.into())))
    }

    /// Files held in memory or embedded in the program. Messages put `label`,
    /// which may be empty, before their paths.
    pub fn memory<P: AsRef<str>, B: Into<Cow<'static, [u8]>>>(
        label: &str,
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Self {
        let files = files
            .into_iter()
            .filter_map(|(path, bytes)| Some((normalise(path.as_ref())?, bytes.into())));
        Self::new(label.to_owned(), Source::Memory(Arc::new(files.collect())))
    }

    /// Makes the layer's files appear inside `folder`.
    #[must_use]
    pub fn mounted_at(mut self, folder: &str) -> Self {
        self.mount = normalise(folder).unwrap_or_default();
        self
    }

    /// Keeps a folder to `bounds`, in place of keeping it to itself.
    #[must_use]
    pub fn within(mut self, bounds: &Bounds) -> Self {
        if let Source::Folder(folder) = &mut self.source {
            *folder = Arc::new(Folder::new(folder.root.clone(), bounds.clone()));
        }
        self
    }

    fn new(label: String, source: Source) -> Self {
        Self {
            label,
            mount: String::new(),
            source,
        }
    }

    fn from_storage(label: String, storage: Box<dyn Storage>) -> Result<Self, Problem> {
        let archive = Archive::open(storage).map_err(|problem| problem.in_file(&label))?;
        Ok(Self::new(label, Source::Archive(Arc::new(archive))))
    }

    pub(super) fn refreshed(&self) -> Self {
        let mut layer = self.clone();
        if let Source::Folder(folder) = &mut layer.source {
            *folder = Arc::new(Folder::new(folder.root.clone(), folder.bounds.clone()));
        }
        layer
    }

    pub(super) fn has(&self, path: &str) -> bool {
        inside(&self.mount, path).is_some_and(|path| match &self.source {
            Source::Folder(folder) => folder.file(path).is_some(),
            Source::Archive(archive) => archive.entries.contains_key(path),
            Source::Memory(files) => files.contains_key(path),
        })
    }

    pub(super) fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let read = inside(&self.mount, path).and_then(|path| match &self.source {
            Source::Folder(folder) => Some(folder.read(&folder.file(path)?)),
            Source::Archive(archive) => Some(archive.read(archive.entries.get(path)?)),
            Source::Memory(files) => Some(Ok(files.get(path)?.to_vec())),
        });
        read.ok_or(io::ErrorKind::NotFound)?
    }

    pub(super) fn real_path(&self, path: &str) -> Option<PathBuf> {
        match &self.source {
            Source::Folder(folder) => Some(folder.file(inside(&self.mount, path)?)?.path),
            Source::Archive(_) | Source::Memory(_) => None,
        }
    }

    pub(super) fn display(&self, path: &str) -> String {
        match self.real_path(path) {
            Some(real) => real
                .strip_prefix(".")
                .unwrap_or(&real)
                .display()
                .to_string(),
            None => join(&self.label, inside(&self.mount, path).unwrap_or(path)),
        }
    }

    pub(super) fn list(&self, folder: &str, listed: Listed) -> Vec<String> {
        if let Some(folder) = inside(&self.mount, folder) {
            let paths = match &self.source {
                Source::Folder(disk) => disk.list(folder, listed),
                Source::Archive(archive) => list_keys(&archive.entries, folder, listed),
                Source::Memory(files) => list_keys(files, folder, listed),
            };
            return paths.iter().map(|path| join(&self.mount, path)).collect();
        }
        // The layer may be mounted somewhere below the folder.
        match (inside(folder, &self.mount), listed) {
            (Some(_), Listed::FilesAtAnyDepth) => self.list(&self.mount, listed),
            (Some(below), Listed::Folders) => {
                vec![join(folder, below.split('/').next().unwrap_or(below))]
            }
            _ => Vec::new(),
        }
    }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.label, self.mount)
    }
}

fn list_keys<T>(files: &BTreeMap<String, T>, folder: &str, listed: Listed) -> Vec<String> {
    files
        .range(folder.to_owned()..)
        .take_while(|(path, _)| path.starts_with(folder))
        .filter_map(|(path, _)| inside(folder, path).filter(|rest| !rest.is_empty()))
        .filter_map(|rest| match (rest.split_once('/'), listed) {
            (_, Listed::FilesAtAnyDepth) | (None, Listed::Files) => Some(rest),
            (Some((child, _)), Listed::Folders) => Some(child),
            _ => None,
        })
        .map(|rest| join(folder, rest))
        .collect()
}
