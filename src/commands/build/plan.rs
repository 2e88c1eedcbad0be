//! Which sources a build compiles, and what each is called afterwards.

use crate::disk::has_ending;
use anyhow::Result;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use walkdir::WalkDir;
use wayworn_formats::files::{
    Bounds, Layer, Layout, ProjectKind, SearchPath, is_template, sfall_loads,
};
use wayworn_formats::lists::parse_scripts_lst;
use wayworn_formats::text::CodePage;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Script {
    pub source: String,
    /// The name of the compiled file.
    pub output: String,
    /// Why it cannot be written, if another source has the same name.
    pub clash: Option<String>,
}

pub struct Plan {
    /// In order of their compiled names.
    pub scripts: Vec<Script>,
    /// How many sources the game would never load.
    pub left_out: usize,
}

impl Plan {
    pub fn new(layout: &Layout, bounds: &Bounds, all: bool) -> Result<Self> {
        let choosy = layout.kind == ProjectKind::FalloutMod && !all;
        let listed = choosy
            .then(|| listed_names(layout, bounds))
            .transpose()?
            .flatten();
        let mut by_name: BTreeMap<String, Vec<String>> = BTreeMap::new();
        let mut left_out = 0;
        for source in sources(&layout.scripts, bounds)? {
            let name = source
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            let is_loaded =
                listed.as_ref().is_none_or(|listed| listed.contains(&name)) || sfall_loads(&name);
            if !is_loaded || choosy && is_template(source.strip_prefix(&layout.scripts)?) {
                left_out += 1;
            } else {
                let source = source
                    .strip_prefix(".")
                    .unwrap_or(&source)
                    .to_string_lossy();
                by_name
                    .entry(name)
                    .or_default()
                    .push(source.replace(std::path::MAIN_SEPARATOR, "/"));
            }
        }
        let mut scripts = Vec::new();
        for (name, mut sources) in by_name {
            sources.sort();
            let output = format!("{name}.int");
            let clash = (sources.len() > 1).then(|| {
                format!(
                    "{} would each become {output}; rename all but one",
                    sources.join(" and ")
                )
            });
            scripts.extend(sources.into_iter().map(|source| Script {
                source,
                output: output.clone(),
                clash: clash.clone(),
            }));
        }
        Ok(Self { scripts, left_out })
    }
}

fn sources(folder: &Path, bounds: &Bounds) -> Result<Vec<std::path::PathBuf>> {
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    // A linked script is kept, so that it fails with the cause.
    let leads_out = |entry: &walkdir::DirEntry| {
        entry.path_is_symlink() && entry.path().is_dir() && !bounds.holds(entry.path())
    };
    anyhow::ensure!(
        bounds.holds(folder) || !folder.exists(),
        "{} is a symbolic link that leads out of the project; name it with --scripts",
        folder.display()
    );
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry) && !leads_out(entry))
    {
        match entry {
            Ok(entry) if entry.file_type().is_file() && has_ending(entry.path(), "ssl") => {
                sources.push(entry.into_path())
            }
            Ok(_) => {}
            // A link that loops or dangles, or a file deleted just now, holds no scripts.
            Err(error)
                if error
                    .io_error()
                    .is_none_or(|io| io.kind() == std::io::ErrorKind::NotFound) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(sources)
}

fn listed_names(layout: &Layout, bounds: &Bounds) -> Result<Option<HashSet<String>>> {
    let data = SearchPath::from(Layer::folder(&layout.data).within(bounds));
    Ok(data.read_optional("scripts/scripts.lst")?.map(|list| {
        let entries = parse_scripts_lst(&CodePage::WESTERN.decode(&list));
        entries.into_iter().map(|entry| entry.name).collect()
    }))
}
