//! Writes generated files without touching those that the author has changed.
//!
//! A ledger in the game's folder holds a checksum of each file as it was generated. A file that
//! still matches is ours to replace or remove. Any other is the author's.

use super::{File, trial, world_map};
use crate::output::write_file;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

const LEDGER: &str = ".generated";

/// What became of the files.
#[derive(Default)]
pub struct Outcome {
    pub written: usize,
    /// The author's files, in whose place we would have written.
    pub kept: Vec<String>,
    /// Files from an earlier world that the author edited, or whose files still name them.
    pub orphaned: Vec<String>,
}

pub fn update(dir: &Path, files: &[File]) -> Result<Outcome> {
    let mut earlier = read_ledger(dir)?;
    let (mut outcome, mut ledger) = (Outcome::default(), BTreeMap::new());
    let (mut to_write, mut authors_text) = (Vec::new(), String::new());
    for (path, contents) in files {
        let (sum, recorded) = (checksum(contents), earlier.remove(path));
        match read(&dir.join(path))? {
            Some(found) if checksum(&found) == sum => {}
            Some(found) if Some(checksum(&found)) != recorded => {
                // Every other file follows from the map, so a new world would not fit round it.
                ensure!(
                    path != world_map::PATH || recorded == Some(sum),
                    "{} has your own work in it, and is not this world; move it away or use another folder",
                    dir.join(path).display()
                );
                authors_text += &String::from_utf8_lossy(&found).to_lowercase();
                outcome.kept.push(path.clone());
            }
            _ => to_write.push((path.clone(), contents.clone())),
        }
        ledger.insert(path.clone(), sum);
    }

    let mut untouched = Vec::new();
    for (path, sum) in earlier {
        match read(&dir.join(&path))? {
            None => {}
            Some(found) if checksum(&found) == sum => untouched.push((path, sum)),
            Some(found) => {
                authors_text += &String::from_utf8_lossy(&found).to_lowercase();
                outcome.orphaned.push(path.clone());
                ledger.insert(path, sum);
            }
        }
    }

    let mut to_remove = Vec::new();
    for (path, sum) in untouched {
        let stem = Path::new(&path)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        if authors_text.contains(&format!("\"{stem}\"")) {
            outcome.orphaned.push(path.clone());
            ledger.insert(path, sum);
        } else {
            to_remove.push(path);
        }
    }
    trial::check(dir, &to_write, &to_remove, &outcome.kept)?;

    outcome.written = to_write.len();
    for (path, contents) in to_write {
        let path = dir.join(path);
        let folder = path.parent().unwrap_or(dir);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        write_file(&path, |out| out.write_all(&contents))?;
    }
    for path in to_remove {
        fs::remove_file(dir.join(&path)).with_context(|| format!("cannot remove {path}"))?;
    }
    write_file(&dir.join(LEDGER), |out| {
        ledger
            .iter()
            .try_for_each(|(path, sum)| writeln!(out, "{sum:016x} {path}"))
    })?;
    Ok(outcome)
}

/// A line that cannot be read vouches for nothing, so its file counts as the author's.
fn read_ledger(dir: &Path) -> Result<BTreeMap<String, u64>> {
    let bytes = read(&dir.join(LEDGER))?.unwrap_or_default();
    let entry = |line: &str| {
        let (sum, path) = line.split_once(' ')?;
        let inside = Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        Some((
            path.to_owned(),
            u64::from_str_radix(sum, 16).ok().filter(|_| inside)?,
        ))
    };
    Ok(String::from_utf8_lossy(&bytes)
        .lines()
        .filter_map(entry)
        .collect())
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => {
            Ok(Some(result.with_context(|| {
                format!("cannot read {}", path.display())
            })?))
        }
    }
}

/// FNV-1a without carriage returns, since a checkout that changes line endings is no edit.
fn checksum(contents: &[u8]) -> u64 {
    let bytes = contents.iter().filter(|&&byte| byte != b'\r');
    bytes.fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
