//! Learning which files have changed.

use anyhow::Result;
use notify::{Event, EventKind};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::Duration;

/// Editors save in several steps; this much quiet means that they are done.
const SETTLING_TIME: Duration = Duration::from_millis(30);

pub enum Changes {
    Paths(HashSet<PathBuf>),
    Unknown,
}

impl Changes {
    pub fn add(&mut self, more: Self) {
        match (self, more) {
            (Self::Paths(paths), Self::Paths(more)) => paths.extend(more),
            (changes, _) => *changes = Self::Unknown,
        }
    }
}

/// Waits for files to change.
pub fn next_changes(events: &Receiver<notify::Result<Event>>) -> Result<Changes> {
    let mut paths = HashSet::new();
    loop {
        let event = if paths.is_empty() {
            events.recv()?
        } else if let Ok(event) = events.recv_timeout(SETTLING_TIME) {
            event
        } else {
            return Ok(Changes::Paths(paths));
        };
        match event {
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
            Ok(event) if !event.need_rescan() => {
                paths.extend(event.paths.iter().map(|path| real_path(path)))
            }
            _ => return Ok(Changes::Unknown),
        }
    }
}

/// One name for a file, which may no longer exist.
pub fn real_path(path: &Path) -> PathBuf {
    let through_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize()
        .ok()
        .or_else(through_folder)
        .unwrap_or_else(|| path.to_owned())
}
