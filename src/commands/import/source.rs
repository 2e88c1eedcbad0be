//! Finding what there is to import in a file, a folder or a zip archive.

use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use wayworn_formats::frua::{self, Area, Settings};
use wayworn_grid::import::{Design, Import, from_dax, from_frua};

/// More is never read of one file. The largest possible DAX archive is a little smaller.
const MAX_BYTES: u64 = 17 << 20;
/// More is never read of one part of a design, so that a zip file cannot unpack without end.
const MAX_PART_BYTES: u64 = 64 << 10;
/// How deep in a folder a design is looked for.
const MAX_DEPTH: usize = 4;

/// A file of a FRUA design that an import reads, with its number.
#[derive(Clone, Copy)]
enum Part {
    Area(u8),
    Monster(u8),
    Settings,
}

impl Part {
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?.to_ascii_uppercase();
        let stem = name.strip_suffix(".DAT")?;
        let number = |prefix| stem.strip_prefix(prefix)?.parse().ok();
        number("GEO")
            .map(Self::Area)
            .or(number("MONST").map(Self::Monster))
            .or((stem == "GAME001").then_some(Self::Settings))
    }
}

pub fn read(path: &Path) -> Result<Import> {
    if path.is_dir() {
        let mut paths = Vec::new();
        for entry in walkdir::WalkDir::new(path)
            .max_depth(MAX_DEPTH)
            .sort_by_file_name()
        {
            let entry = entry?;
            // Links may lead anywhere, and a pipe would never end.
            if entry.file_type().is_file() {
                paths.push(entry.into_path());
            }
        }
        return design(&paths, |index| {
            limited(File::open(&paths[index])?, MAX_PART_BYTES)
        });
    }
    let bytes = limited(File::open(path)?, MAX_BYTES)?;
    if bytes.starts_with(b"PK") {
        let mut archive = zip::ZipArchive::new(File::open(path)?)?;
        let name = |index| {
            archive
                .name_for_index(index)
                .unwrap_or_default()
                .replace('\\', "/")
                .into()
        };
        let paths: Vec<PathBuf> = (0..archive.len()).map(name).collect();
        design(&paths, |index| {
            limited(archive.by_index(index)?, MAX_PART_BYTES)
        })
    } else if frua::is_area(&bytes) || Part::of(path).is_some() {
        // A renamed file no longer says which area it is; 5 is the first dungeon.
        let number = if let Some(Part::Area(number)) = Part::of(path) {
            number
        } else {
            5
        };
        Ok(from_frua(&Design {
            areas: [(number, Area::read(&bytes)?)].into(),
            ..Design::default()
        })?)
    } else {
        let stem = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        from_dax(&bytes, &stem.replace(|c: char| !c.is_alphanumeric(), "_"))
            .context("it is no FRUA design or area")
    }
}

fn limited(file: impl Read, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Imports the one design among `paths`, whose contents `read` gives by position.
fn design(paths: &[PathBuf], mut read: impl FnMut(usize) -> Result<Vec<u8>>) -> Result<Import> {
    let areas = paths
        .iter()
        .filter(|path| matches!(Part::of(path), Some(Part::Area(_))));
    let folders: BTreeSet<_> = areas.filter_map(|path| path.parent()).collect();
    if folders.len() > 1 {
        let names: Vec<_> = folders
            .iter()
            .map(|folder| folder.display().to_string())
            .collect();
        bail!(
            "it holds several designs; import one of these folders: {}",
            names.join(", ")
        );
    }
    let is_archive = |path: &PathBuf| crate::disk::has_ending(path, "dax");
    ensure!(
        !folders.is_empty() || !paths.iter().any(is_archive),
        "it holds a Gold Box game; import its GEO*.DAX files one at a time"
    );
    let mut design = Design::default();
    for (index, path) in paths
        .iter()
        .enumerate()
        .filter(|(_, path)| path.parent() == folders.first().copied())
    {
        let Some(part) = Part::of(path) else { continue };
        let mut take = || -> Result<()> {
            let bytes = read(index)?;
            match part {
                Part::Area(number) => drop(design.areas.insert(number, Area::read(&bytes)?)),
                Part::Monster(number) => drop(
                    design
                        .monster_names
                        .insert(number, frua::monster_name(&bytes)),
                ),
                Part::Settings => design.settings = Settings::read(&bytes)?,
            }
            Ok(())
        };
        take().with_context(|| path.display().to_string())?;
    }
    Ok(from_frua(&design)?)
}
