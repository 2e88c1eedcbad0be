//! Playing in a window, on this machine's files.

use crate::edits::Edits;
use crate::terminal::Saves;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use wayworn_app::{Host, Seconds, Stored};
use wayworn_engine::Game;

pub struct Desktop {
    folder: PathBuf,
    edits: Option<Edits>,
}

impl Desktop {
    pub fn new(saves: &Saves, edits: Option<Edits>) -> Self {
        Self {
            folder: saves.folder().to_owned(),
            edits,
        }
    }
}

impl Host for Desktop {
    fn list(&self) -> Vec<Stored> {
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten();
        let stored = entries.flatten().filter_map(|entry| {
            Some(Stored {
                name: entry.file_name().into_string().ok()?,
                written: seconds(entry.metadata().ok()?.modified().ok()?),
            })
        });
        stored.collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder.join(name);
        match wayworn_formats::files::read_limited(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read
                .map(Some)
                .map_err(|error| failure("read", &path, error)),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        std::fs::create_dir_all(&self.folder)
            .map_err(|error| failure("make", &self.folder, error))?;
        crate::disk::write_file(&self.folder.join(name), |file| file.write_all(bytes))
            .map_err(|error| wayworn_engine::words::capitalised(&format!("{error:#}")))
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        let path = self.folder.join(name);
        std::fs::remove_file(&path).map_err(|error| failure("delete", &path, error))
    }

    fn now(&self) -> Seconds {
        seconds(SystemTime::now())
    }

    fn can_quit(&self) -> bool {
        true
    }

    fn attach(&mut self, wake: Box<dyn Fn() + Send>) {
        if let Some(edits) = &self.edits {
            edits.announce_by(wake);
        }
    }

    fn edited(&mut self) -> Option<Result<Game, String>> {
        self.edits.as_ref()?.take()
    }
}

/// Whether orders come from a pipe or a file, rather than from a terminal or from nowhere.
pub fn is_input_piped() -> bool {
    #[cfg(unix)]
    let input = std::os::fd::AsFd::as_fd(&std::io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let input = std::os::windows::io::AsHandle::as_handle(&std::io::stdin()).try_clone_to_owned();
    let Ok(about) = input.and_then(|input| std::fs::File::from(input).metadata()) else {
        return false;
    };
    #[cfg(unix)]
    return !std::os::unix::fs::FileTypeExt::is_char_device(&about.file_type());
    #[cfg(windows)]
    return about.is_file() && !std::io::IsTerminal::is_terminal(&std::io::stdin());
}

fn seconds(time: SystemTime) -> Seconds {
    let since = time.duration_since(SystemTime::UNIX_EPOCH);
    Seconds(since.unwrap_or_default().as_secs())
}

fn failure(verb: &str, path: &Path, error: std::io::Error) -> String {
    format!("Cannot {verb} {}: {error}", path.display())
}
