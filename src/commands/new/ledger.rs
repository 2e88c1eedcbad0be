//! Writes generated files without touching those that the author has changed.
//!
//! A ledger in the game's folder holds a checksum of each file as it was generated. A file that
//! still matches is ours to replace or remove. Any other is the author's.

use super::{File, trial, world_map};
use crate::disk::{read_within, write_file, write_together};
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path};
use wayworn_formats::files::MANIFEST;

const LEDGER: &str = ".generated";

/// Each path with its checksum. While a world is being replaced, a file may be of either world.
type Ledger = BTreeMap<String, BTreeSet<u64>>;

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
    let mut meanwhile = earlier.clone();
    let (mut outcome, mut ledger) = (Outcome::default(), Ledger::new());
    let (mut to_write, mut authors_text) = (Vec::new(), String::new());
    for (path, contents) in files {
        let (sum, recorded) = (checksum(contents), earlier.remove(path).unwrap_or_default());
        match read_within(dir, path)? {
            Some(found) if checksum(&found) == sum => {}
            Some(found) if !recorded.contains(&checksum(&found)) => {
                // Every other file follows from the map, so a new world would not fit round it.
                ensure!(
                    path != world_map::PATH || recorded.contains(&sum),
                    "{} has your own work in it, and is not this world; move it away or use another folder",
                    dir.join(path).display()
                );
                authors_text += &String::from_utf8_lossy(&found).to_lowercase();
                outcome.kept.push(path.clone());
            }
            _ => to_write.push((path.clone(), contents.clone())),
        }
        ledger.insert(path.clone(), [sum].into());
        meanwhile.entry(path.clone()).or_default().insert(sum);
    }

    let mut untouched = Vec::new();
    for (path, sums) in earlier {
        match read_within(dir, &path)? {
            None => {}
            Some(found) if sums.contains(&checksum(&found)) => untouched.push((path, sums)),
            Some(found) => {
                authors_text += &String::from_utf8_lossy(&found).to_lowercase();
                outcome.orphaned.push(path.clone());
                ledger.insert(path, sums);
            }
        }
    }

    let mut to_remove = Vec::new();
    for (path, sums) in untouched {
        let stem = Path::new(&path)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        if authors_text.contains(&format!("\"{stem}\"")) {
            outcome.orphaned.push(path.clone());
            ledger.insert(path, sums);
        } else {
            to_remove.push(path);
        }
    }
    trial::check(dir, &to_write, &to_remove, &outcome.kept)?;

    outcome.written = to_write.len();
    // If this is cut short, the ledger vouches for whatever is there, and a new game is not yet one.
    to_write.sort_by_key(|(path, _)| path == MANIFEST);
    to_write.insert(0, (LEDGER.into(), text_of(&meanwhile)));
    write_together(dir, &to_write)?;
    for path in to_remove {
        fs::remove_file(dir.join(&path)).with_context(|| format!("cannot remove {path}"))?;
    }
    if ledger != meanwhile {
        write_file(&dir.join(LEDGER), |out| out.write_all(&text_of(&ledger)))?;
    }
    Ok(outcome)
}

fn text_of(ledger: &Ledger) -> Vec<u8> {
    let entries = ledger
        .iter()
        .flat_map(|(path, sums)| sums.iter().map(move |sum| (path, sum)));
    String::from_iter(entries.map(|(path, sum)| format!("{sum:016x} {path}\n"))).into()
}

/// A line that cannot be read vouches for nothing, so its file counts as the author's.
fn read_ledger(dir: &Path) -> Result<Ledger> {
    let bytes = read_within(dir, LEDGER)?.unwrap_or_default();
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
    let mut ledger = Ledger::new();
    for (path, sum) in String::from_utf8_lossy(&bytes).lines().filter_map(entry) {
        ledger.entry(path).or_default().insert(sum);
    }
    Ok(ledger)
}

/// FNV-1a without carriage returns, since a checkout that changes line endings is no edit.
fn checksum(contents: &[u8]) -> u64 {
    let bytes = contents.iter().filter(|&&byte| byte != b'\r');
    bytes.fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
