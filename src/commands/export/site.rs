//! The site's four files, and putting them in a folder or a zip file.
//!
//! All but the page are named after their checksums. So no browser mixes cached files of two
//! exports, and replacing the page switches a folder to the new export in one step.

use super::player::Player;
use crate::disk::write_file;
use anyhow::{Context, Result, ensure};
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;

const TEMPLATE: &str = include_str!("page.html");
const PAGE: &str = "index.html";
/// In the page, and as a zip file's comment, this marks an export, which may be replaced.
const MARK: &str = r#"<meta name="generator" content="wayworn export">"#;
/// How the other files' names end. A server would meddle with one that ended in `.gz`.
const PARTS: [&str; 3] = ["-player.js", "-player.dat", "-game.dat"];

/// Names and contents, with the page last.
pub struct Site(Vec<(String, Vec<u8>)>);

impl Site {
    pub fn new(title: &str, id: &str, player: Player, pack: Vec<u8>) -> Self {
        let size = (player.program.len() + pack.len()).to_string();
        let named = |(part, bytes): (_, Vec<u8>)| {
            (
                format!("wayworn-{:08x}{part}", crc32fast::hash(&bytes)),
                bytes,
            )
        };
        let parts = PARTS.iter().zip([player.script, player.program, pack]);
        let mut files = Vec::from_iter(parts.map(named));
        let page = fill(&[
            ("title", title),
            ("id", id),
            ("size", &size),
            ("script", &files[0].0),
            ("program", &files[1].0),
            ("game", &files[2].0),
        ]);
        files.push((PAGE.into(), page.into()));
        Self(files)
    }

    pub fn size(&self) -> u64 {
        self.0.iter().map(|(_, bytes)| bytes.len() as u64).sum()
    }

    /// Replaces an earlier export, and leaves whatever else is in the folder.
    pub fn write(&self, folder: &Path) -> Result<()> {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        for (name, bytes) in &self.0 {
            write_file(&folder.join(name), |file| file.write_all(bytes))?;
        }
        for entry in folder.read_dir()?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_part(&name) && self.0.iter().all(|(own, _)| *own != name) {
                std::fs::remove_file(entry.path())
                    .with_context(|| format!("cannot remove the old {}", entry.path().display()))?;
            }
        }
        Ok(())
    }

    pub fn zip(&self, path: &Path) -> Result<()> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(MARK)?;
        for (name, bytes) in &self.0 {
            // The large files are compressed already.
            let stored = zip::CompressionMethod::Stored;
            zip.start_file(
                name,
                SimpleFileOptions::default().compression_method(stored),
            )?;
            zip.write_all(bytes)?;
        }
        let bytes = zip.finish()?.into_inner();
        write_file(path, |file| file.write_all(&bytes))
    }
}

pub fn check_folder(folder: &Path) -> Result<()> {
    ensure!(
        !folder.is_file(),
        "{} is a file, not a folder",
        folder.display()
    );
    let is_ours = |page: &Path| Some(std::fs::read_to_string(page).ok()?.contains(MARK));
    check_free(&folder.join(PAGE), is_ours)
}

pub fn check_zip(path: &Path) -> Result<()> {
    check_free(path, |path| {
        let zip = zip::ZipArchive::new(std::fs::File::open(path).ok()?).ok()?;
        Some(zip.comment() == MARK.as_bytes())
    })
}

fn check_free(path: &Path, is_ours: impl Fn(&Path) -> Option<bool>) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err() || path.is_file() && is_ours(path) == Some(true),
        "{} is not from an earlier export, and is left as it is; name another place",
        path.display()
    );
    Ok(())
}

fn is_part(name: &str) -> bool {
    let split = name
        .strip_prefix("wayworn-")
        .and_then(|it| it.split_at_checked(8));
    split.is_some_and(|(sum, part)| u32::from_str_radix(sum, 16).is_ok() && PARTS.contains(&part))
}

/// The template with each `{{key}}` replaced by its value, as text.
fn fill(values: &[(&str, &str)]) -> String {
    let filled = |piece: &str| {
        let Some((key, rest)) = piece.split_once("}}") else {
            return piece.to_owned();
        };
        let value = values.iter().find(|(name, _)| *name == key);
        let (_, value) = value.expect("the template names only these keys");
        html_escape::encode_quoted_attribute(value).into_owned() + rest
    };
    TEMPLATE.split("{{").map(filled).collect()
}
