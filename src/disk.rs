//! Reading the files that the user names, and writing files so that nothing is lost.
//!
//! A file is written as a hidden draft and then renamed, so a crash or a full disk leaves the
//! old one whole. The next run that writes there clears away the drafts of one that was killed.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use wayworn_formats::files::{Bounds, read_limited};
use wayworn_formats::text;

const DRAFT: &str = ".wayworn-draft-";

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_limited(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(text::read(&read_file(path)?).map_err(|problem| problem.in_file(path.display()))?)
}

/// Whether a file's name ends in `.ending`, in any letter case.
pub fn has_ending(file: &Path, ending: &str) -> bool {
    (file.extension()).is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// How the folder `dir` spells `name`, which may be in any letter case.
pub fn name_within(dir: &Path, name: &str) -> String {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let alike = names.filter(|real| real.eq_ignore_ascii_case(name));
    alike.max().unwrap_or_else(|| name.into())
}

/// A file of the project in `dir`, unless it has none of that name. It must be safe to replace.
pub fn read_within(dir: &Path, name: &str) -> Result<Option<Vec<u8>>> {
    let path = dir.join(name);
    let mut parts = path.ancestors().take_while(|part| *part != dir);
    if let Some(deepest) = parts.find(|part| part.exists()) {
        ensure!(
            Bounds::new([dir]).holds(deepest),
            "{} is a symbolic link that leads out of {}, or lies behind one",
            deepest.display(),
            dir.display()
        );
    }
    ensure!(
        path.is_file() || !path.exists(),
        "{} is not a file",
        path.display()
    );
    path.exists().then(|| read_file(&path)).transpose()
}

/// Replaces `path` in one step that even a power cut cannot undo by half.
pub fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, |draft| {
        let mut writer = BufWriter::new(draft);
        fill(&mut writer)?;
        writer.into_inner()?.sync_all()
    })?;
    sync_folder(folder_of(path));
    Ok(())
}

/// Like [`write_file`] without the wait for the disk, for what a rerun would make again.
pub fn write_compiled(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |mut draft| draft.write_all(bytes))
}

/// Writes files of the project in `dir`, which appear in the order given. None does until the
/// disk has taken them all.
pub fn write_together(dir: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let drafts = dir.join(format!("{DRAFT}files"));
    let draft = |number: usize| drafts.join(number.to_string());
    let cannot_write = |name: &str| format!("cannot write {}", dir.join(name).display());
    let write = || -> Result<()> {
        fs::create_dir_all(dir)
            .and_then(|()| fs::create_dir(&drafts))
            .with_context(|| format!("cannot write in {}", dir.display()))?;
        for (number, (name, bytes)) in files.iter().enumerate() {
            let prepare = || {
                let mut file = File::create_new(draft(number))?;
                file.write_all(bytes)?;
                let path = dir.join(name);
                fs::create_dir_all(folder_of(&path))?;
                keep_permissions(&path, &file);
                if path.exists() {
                    file.sync_all()
                } else {
                    Ok(())
                }
            };
            prepare().with_context(|| cannot_write(name))?;
        }
        for (number, (name, _)) in files.iter().enumerate() {
            fs::rename(draft(number), dir.join(name)).with_context(|| cannot_write(name))?;
        }
        Ok(())
    };
    clear_dead_drafts(dir);
    _ = fs::remove_dir_all(&drafts);
    let written = write();
    _ = fs::remove_dir_all(&drafts);
    written
}

fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> Result<()> {
    let write = || -> io::Result<()> {
        let folder = folder_of(path);
        clear_dead_drafts(folder);
        let mut drafts = tempfile::Builder::new();
        let draft = drafts.prefix(DRAFT).make_in(folder, locked_draft)?;
        keep_permissions(path, draft.as_file());
        fill(draft.as_file())?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn locked_draft(path: &Path) -> io::Result<File> {
    let draft = File::create_new(path)?;
    _ = draft.lock();
    // Another run may have cleared it away just before the lock. This error asks for another name.
    path.exists()
        .then_some(draft)
        .ok_or(io::ErrorKind::AlreadyExists.into())
}

/// A draft that no writer has locked was left behind.
fn clear_dead_drafts(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let mut cleared = CLEARED.lock().unwrap_or_else(PoisonError::into_inner);
    if !cleared.insert(folder.to_owned()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT);
        if is_draft
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn keep_permissions(old: &Path, draft: &File) {
    if let Ok(old) = fs::metadata(old) {
        _ = draft.set_permissions(old.permissions());
    }
}

/// Makes a rename last. Windows cannot open a folder, and some file systems cannot sync one.
fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}
