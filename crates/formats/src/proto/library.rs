use std::sync::OnceLock;

use super::{ObjectKind, Pid, Proto, Subtype};
use crate::Problem;
use crate::files::SearchPath;
use crate::lists::parse_lst;
use crate::text::CodePage;

/// Finds the prototypes in a search path by pid.
#[derive(Clone, Debug)]
pub struct ProtoLibrary {
    files: SearchPath,
    /// For each kind, the paths of its prototypes by index.
    paths: [OnceLock<Vec<(u32, String)>>; 6],
}

impl ProtoLibrary {
    pub fn new(files: SearchPath) -> Self {
        Self {
            files,
            paths: Default::default(),
        }
    }

    /// `None` if only the base game could supply it.
    pub fn load(&self, pid: Pid) -> Result<Option<Proto>, Problem> {
        let Some(path) = self.path(pid) else {
            return Ok(None);
        };
        let parsed = self
            .files
            .read_optional(path)?
            .map(|bytes| Proto::parse(&bytes));
        parsed
            .transpose()
            .map_err(|problem| problem.in_file(self.files.display(path)))
    }

    /// What [`Map::parse`](crate::map::Map::parse) asks for. A damaged prototype is unknown.
    pub fn subtype(&self, pid: Pid) -> Option<Subtype> {
        self.load(pid).ok()??.subtype()
    }

    /// The file that would hold a prototype. It may not exist.
    pub fn path(&self, pid: Pid) -> Option<&str> {
        let kind = pid.kind()?;
        let paths = self.paths[kind as usize].get_or_init(|| self.find_paths(kind));
        let found = paths.binary_search_by_key(&pid.index(), |(index, _)| *index);
        Some(&paths[found.ok()?].1)
    }

    /// A mod often leaves the list to the base game, and a file's name need not
    /// be its number. Then each file is asked for its own pid.
    fn find_paths(&self, kind: ObjectKind) -> Vec<(u32, String)> {
        let folder = format!("proto/{}", kind.folder());
        if let Ok(list) = self.files.read(&format!("{folder}/{}.lst", kind.folder())) {
            let names = parse_lst(&CodePage::WESTERN.decode(&list));
            return (1..)
                .zip(names.iter().map(|name| format!("{folder}/{name}")))
                .collect();
        }
        let own_pid = |path: &str| {
            Some(Pid(i32::from_be_bytes(
                *self.files.read(path).ok()?.first_chunk()?,
            )))
        };
        let mut paths: Vec<_> = (self.files.list(&folder).into_iter())
            .filter(|path| path.ends_with(".pro"))
            .filter_map(|path| {
                Some((
                    own_pid(&path)
                        .filter(|pid| pid.kind() == Some(kind))?
                        .index(),
                    path,
                ))
            })
            .collect();
        paths.sort();
        paths.dedup_by_key(|(index, _)| *index);
        paths
    }
}
