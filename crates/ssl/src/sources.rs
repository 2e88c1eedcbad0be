//! Where source files come from.

use crate::limits;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use wayworn_formats::files::{SearchPath, normalise};

/// Files by path. Paths use `/`.
pub trait Sources: Send + Sync {
    /// The one name of the file that `path` leads to, whatever its letter case and
    /// however many `..` it holds. `None` if there is no such file.
    fn find(&self, path: &str) -> Option<String>;

    /// The bytes of a file, by the name that [`Sources::find`] gave.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;
}

/// No include can leave the search path.
impl Sources for SearchPath {
    fn find(&self, path: &str) -> Option<String> {
        normalise(path).filter(|path| self.exists(path))
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        SearchPath::read(self, path).map_err(|problem| io::Error::other(problem.message))
    }
}

/// Files in memory, as names in lower case with their contents.
impl<T: AsRef<[u8]> + Send + Sync, const N: usize> Sources for [(&str, T); N] {
    fn find(&self, path: &str) -> Option<String> {
        normalise(path).filter(|path| self.iter().any(|(name, _)| name == path))
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let file = self.iter().find(|(name, _)| *name == path);
        Ok(file.ok_or(io::ErrorKind::NotFound)?.1.as_ref().to_vec())
    }
}

/// The real file system. As with any compiler, an include may name any file on it.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Sources for Disk {
    fn find(&self, path: &str) -> Option<String> {
        // Windows takes `..` by its spelling. Unix follows a link first, so that comes second.
        let tidied = tidy(path);
        [&tidied, path].into_iter().find_map(|path| {
            let is_file = |path: &String| Path::new(path).is_file();
            Some(path.to_owned())
                .filter(is_file)
                .or_else(|| in_any_case(path).filter(is_file))
        })
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let file = fs::File::open(path)?;
        let enough_to_refuse = limits::FILE_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(enough_to_refuse) as usize);
        file.take(enough_to_refuse).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn in_any_case(path: &str) -> Option<String> {
    let mut found = String::new();
    for part in path.split_inclusive('/') {
        let name = part.trim_end_matches('/');
        if Path::new(&format!("{found}{part}")).exists() {
            found.push_str(name);
        } else {
            let wanted = name.to_lowercase();
            let entries = fs::read_dir(if found.is_empty() { "." } else { &found }).ok()?;
            let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
            found.push_str(&names.filter(|real| real.to_lowercase() == wanted).min()?);
        }
        found.push_str(&part[name.len()..]);
    }
    Some(found)
}

/// `path` without its last part.
pub(crate) fn folder_of(path: &str) -> &str {
    path.rfind('/').map_or("", |slash| &path[..slash.max(1)])
}

/// `name` as seen from `folder`, with forward slashes.
pub(crate) fn join(folder: &str, name: &str) -> String {
    let is_absolute = name.starts_with(['/', '\\']) || name.as_bytes().get(1) == Some(&b':');
    if is_absolute || folder.is_empty() {
        name.replace('\\', "/")
    } else {
        format!("{folder}/{name}").replace('\\', "/")
    }
}

/// `path` without `.`, doubled slashes, or any `..` that follows a name.
pub(crate) fn tidy(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.pop_if(|last| *last != "..").is_some() => {}
            _ => parts.push(part),
        }
    }
    let root = if path.starts_with('/') { "/" } else { "" };
    format!("{root}{}", parts.join("/"))
}
