//! Which of a project's files a player needs. An export is public, so a file is left out
//! unless the engine could ask for it.

use anyhow::{Result, ensure};
use indicatif::DecimalBytes;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use wayworn_engine::game::{ScriptId, Unavailable};
use wayworn_engine::{Game, Project};
use wayworn_formats::files::normalise;

/// All of them are held in memory while they are packed.
const MAX_BYTES: u64 = 1_000_000_000;

/// The paths that are packed. `*` stays within a folder, and `**` does not.
#[rustfmt::skip]
const NEEDED: &[(&str, &[&str])] = &[
    ("items", &["toml"]),
    ("critters", &["toml"]),
    ("worldmap", &["txt"]),
    ("color", &["pal"]),
    ("*", &["ini"]),
    ("mods/*", &["ini"]),
    ("config/**/*", &["ini"]),
    ("world/map", &["txt"]),
    ("world/encounters", &["txt"]),
    ("maps/*", &["hex", "grid", "map", "gam"]),
    ("data/*", &["txt", "gam", "msk"]),
    ("text/*/**/*", &["msg"]),
    ("proto/*/*", &["pro", "lst"]),
    ("scripts/*", &["lst", "int"]),
    ("art/**/*", &["png", "frm", "fr[0-5]", "pal", "lst"]),
    ("sound/**/*", &["ogg", "wav", "mp3", "flac", "acm", "lip"]),
];

/// Each path, with its bytes if they are not those of the project's file.
pub struct Contents(BTreeMap<String, Option<Vec<u8>>>);

impl Contents {
    /// Fails with the errors of each script that does not compile.
    pub fn gather(game: &Game, project: &Project) -> Result<Self, Vec<String>> {
        let mut contents = BTreeMap::from_iter(assets(game, project).map(|path| (path, None)));
        let scripts = BTreeSet::from_iter(game.scripts().chain(game.global_scripts()));
        let scripts: Vec<_> = (scripts.into_par_iter())
            .map(|(id, name)| script(game, id, name))
            .collect();
        let mut errors = Vec::new();
        for script in scripts {
            match script {
                Ok(files) => contents.extend(files.0),
                Err(error) => errors.push(error),
            }
        }
        // A broken header is the same error in every script.
        errors.dedup();
        errors.is_empty().then_some(Self(contents)).ok_or(errors)
    }

    /// Refuses any file that is not really within the paths that the user `named`.
    pub fn read<'a>(
        self,
        game: &Game,
        named: impl Iterator<Item = &'a PathBuf>,
    ) -> Result<Vec<(String, Vec<u8>)>> {
        let named = named
            .map(|it| it.canonicalize())
            .collect::<Result<Vec<_>, _>>()?;
        let mut total = 0;
        let read = |(path, made): (String, Option<Vec<u8>>)| {
            let shown = game.files().display(&path);
            if let Some(real) = game.files().real_path(&path).filter(|_| made.is_none()) {
                let real = real.canonicalize()?;
                let mut within = named.iter().filter_map(|it| real.strip_prefix(it).ok());
                ensure!(
                    within.any(|rest| !is_hidden(&rest.to_string_lossy())),
                    "{shown} is hidden, or links out of the project, so it is not published; \
                     put a copy in plain sight"
                );
            }
            let bytes = made.map_or_else(|| game.files().read(&path), Ok)?;
            total += bytes.len() as u64;
            ensure!(
                total <= MAX_BYTES,
                "with {shown}, the game's files pass the limit of {}",
                DecimalBytes(MAX_BYTES)
            );
            Ok((path, bytes))
        };
        self.0.into_iter().map(read).collect()
    }
}

fn assets(game: &Game, project: &Project) -> impl Iterator<Item = String> {
    let patterns = NEEDED.iter().flat_map(|(path, endings)| {
        let pattern = move |ending| glob::Pattern::new(&format!("{path}.{ending}"));
        endings.iter().flat_map(pattern)
    });
    let patterns = Vec::from_iter(patterns);
    let options = glob::MatchOptions {
        require_literal_separator: true,
        require_literal_leading_dot: true,
        ..Default::default()
    };
    let is_spoken = |path: &str| {
        let language = path
            .strip_prefix("text/")
            .and_then(|it| it.split('/').next());
        language.is_none_or(|it| it == game.language() || it == "english")
    };
    let paths = game.files().list_recursive("").into_iter();
    paths.filter(move |path| {
        let is_listed = || patterns.iter().any(|it| it.matches_with(path, options));
        *path == project.manifest || is_spoken(path) && is_listed()
    })
}

/// A game's script travels as source, whose names keep saves true across its updates. A mod's
/// is compiled, since its headers may lie outside it.
fn script(game: &Game, id: ScriptId, name: &str) -> Result<Contents, String> {
    if let Err(Unavailable::Broken(errors)) = game.script(id) {
        return Err(errors);
    }
    let Some(source) = game.source_of(id) else {
        return Ok(Contents(BTreeMap::new()));
    };
    let outcome = game.compiler().compile(source);
    Ok(Contents(if game.is_mod() {
        let bytes = outcome.output.map(|compiled| compiled.bytes);
        [(format!("scripts/{name}.int"), bytes)].into()
    } else {
        let paths = outcome.files.iter().filter_map(|path| normalise(path));
        // The standard headers are the engine's own.
        let own = paths.filter(|path| game.files().exists(path));
        own.map(|path| (path, None)).collect()
    }))
}

fn is_hidden(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| part.starts_with('.'))
}
