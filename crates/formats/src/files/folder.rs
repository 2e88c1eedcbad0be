//! A folder on disk, seen without regard to letter case. Each directory is
//! read once, when a path first leads through it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::layer::Listed;
use super::{Bounds, join, read_limited};
use crate::text::folded;

pub(super) struct Folder {
    pub root: PathBuf,
    pub bounds: Bounds,
    top: Directory,
}

/// A file or directory on disk.
#[derive(Clone)]
pub(super) struct Place {
    pub path: PathBuf,
    /// Reached through a link that leads out of bounds.
    is_outside: bool,
}

#[derive(Default)]
struct Directory {
    /// Several, where names differ only in case.
    places: Vec<Place>,
    link_target: Option<PathBuf>,
    listing: OnceLock<Listing>,
}

#[derive(Default)]
struct Listing {
    files: FxHashMap<String, FileName>,
    directories: FxHashMap<String, Directory>,
}

struct FileName {
    /// Which of the directory's places holds it.
    place: usize,
    name: OsString,
    is_outside: bool,
}

impl Folder {
    pub fn new(root: PathBuf, bounds: Bounds) -> Self {
        let root = if root.as_os_str().is_empty() {
            ".".into()
        } else {
            root
        };
        let top = Directory {
            places: vec![Place {
                path: root.clone(),
                is_outside: root.exists() && !bounds.holds(&root),
            }],
            ..Directory::default()
        };
        Self { root, bounds, top }
    }

    pub fn file(&self, path: &str) -> Option<Place> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let directory = self.directory(folder)?;
        let file = self.listing(directory).files.get(name)?;
        Some(Place {
            path: directory.places[file.place].path.join(&file.name),
            is_outside: file.is_outside,
        })
    }

    pub fn read(&self, file: &Place) -> io::Result<Vec<u8>> {
        if file.is_outside {
            self.bounds.check_reading(&file.path)?;
        }
        read_limited(&file.path)
    }

    /// Where a directory is on disk.
    pub fn directory_path(&self, path: &str) -> Option<&Path> {
        Some(&self.directory(path)?.places.last()?.path)
    }

    /// In no particular order.
    pub fn list(&self, folder: &str, listed: Listed) -> Vec<String> {
        let Some(directory) = self.directory(folder) else {
            return Vec::new();
        };
        let listing = self.listing(directory);
        let whole = |name: &String| join(folder, name);
        match listed {
            Listed::Files => listing.files.keys().map(whole).collect(),
            Listed::Folders => listing.directories.keys().map(whole).collect(),
            Listed::FilesAtAnyDepth => self.walk(folder, directory),
        }
    }

    fn walk(&self, folder: &str, directory: &Directory) -> Vec<String> {
        let mut files = Vec::new();
        // Links can form loops, so each target is entered once.
        let mut entered = BTreeSet::new();
        let mut pending = vec![(folder.to_owned(), directory)];
        while let Some((folder, directory)) = pending.pop() {
            let listing = self.listing(directory);
            files.extend(listing.files.keys().map(|name| join(&folder, name)));
            let mut children: Vec<_> = listing.directories.iter().collect();
            children.sort_unstable_by_key(|(name, _)| *name);
            for (name, child) in children {
                let skipped = name.starts_with('.')
                    || child.places.iter().any(|place| place.is_outside)
                    || child.link_target.as_ref().is_some_and(|target| {
                        directory.is_within(target) || !entered.insert(target)
                    });
                if !skipped {
                    pending.push((join(&folder, name), child));
                }
            }
        }
        files
    }

    fn directory(&self, path: &str) -> Option<&Directory> {
        path.split_terminator('/')
            .try_fold(&self.top, |parent, name| {
                self.listing(parent).directories.get(name)
            })
    }

    fn listing<'a>(&self, directory: &'a Directory) -> &'a Listing {
        directory.listing.get_or_init(|| {
            let mut listing = Listing::default();
            for (index, place) in directory.places.iter().enumerate() {
                for entry in fs::read_dir(&place.path).into_iter().flatten().flatten() {
                    self.add(&mut listing, (index, place), &entry);
                }
            }
            for child in listing.directories.values_mut() {
                child.places.sort_by(|a, b| a.path.cmp(&b.path));
            }
            listing
        })
    }

    /// Adds a regular file or a directory; pipes, devices and broken links are not content.
    fn add(
        &self,
        listing: &mut Listing,
        (place, parent): (usize, &Place),
        entry: &fs::DirEntry,
    ) -> Option<()> {
        let mut kind = entry.file_type().ok()?;
        let mut is_outside = parent.is_outside;
        let mut link_target = None;
        if kind.is_symlink() {
            let target = entry.path().canonicalize().ok()?;
            kind = target.metadata().ok()?.file_type();
            is_outside = !self.bounds.holds(&target);
            link_target = Some(target);
        }
        let name = entry.file_name();
        let key = folded(&name.to_string_lossy());
        if kind.is_dir() {
            let directory = listing.directories.entry(key).or_default();
            directory.places.push(Place {
                path: entry.path(),
                is_outside,
            });
            directory.link_target = directory.link_target.take().max(link_target);
        } else if kind.is_file() {
            // Of names that differ only in case, the lower-case one wins on every system.
            let rival = listing.files.get(&key);
            if rival.is_none_or(|rival| (rival.place, &rival.name) < (place, &name)) {
                listing.files.insert(
                    key,
                    FileName {
                        place,
                        name,
                        is_outside,
                    },
                );
            }
        }
        Some(())
    }
}

impl Directory {
    fn is_within(&self, other: &Path) -> bool {
        let real = self
            .places
            .iter()
            .flat_map(|place| place.path.canonicalize());
        real.into_iter().any(|path| path.starts_with(other))
    }
}
