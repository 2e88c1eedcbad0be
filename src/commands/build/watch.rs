//! `build --watch`: rebuilding the scripts that read a changed file, and no others.

use super::plan::Script;
use super::report::report;
use super::toolchain::Toolchain;
use super::{Builder, Built, Verdict};
use crate::changes::{Changes, next_changes, real_path};
use anyhow::Result;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::Instant;
use wayworn_formats::files::ProjectKind;
use wayworn_ssl::{Disk, Sources};

pub(super) fn watch(builder: &Builder) -> Result<Verdict> {
    let (sender, events) = channel();
    let mut watch = Watch {
        watcher: notify::recommended_watcher(sender)?,
        trees: Vec::new(),
        folders: HashSet::new(),
        real_paths: HashMap::new(),
        generated: HashMap::new(),
        short_circuit: false,
        built: HashMap::new(),
    };
    let include_dirs = builder.args.compiler.include_dirs.iter().map(Path::new);
    // The names in a game's header come from all over its folder.
    let is_game = builder.layout.kind == ProjectKind::Game;
    let own = if is_game {
        &builder.layout.root
    } else {
        &builder.layout.scripts
    };
    for tree in include_dirs.chain([own.as_path()]) {
        watch.trees.push(tree.canonicalize()?);
        watch
            .watcher
            .watch(&tree.canonicalize()?, RecursiveMode::Recursive)?;
    }
    if let Some(manifest) = &builder.layout.manifest {
        watch.follow(&manifest.to_string_lossy().into());
    }
    // scripts.lst decides what is built.
    if let Some(list) = Disk.find(
        &builder
            .layout
            .data
            .join("scripts/scripts.lst")
            .to_string_lossy(),
    ) {
        watch.follow(&list.into());
    }
    watch.rebuild(builder, &Changes::Unknown)?;
    eprintln!("Watching for changes. Ctrl+C stops.");
    let mut changes = Changes::Paths(HashSet::new());
    loop {
        changes.add(next_changes(&events)?);
        match watch.rebuild(builder, &changes) {
            Ok(()) => changes = Changes::Paths(HashSet::new()),
            Err(error) if crate::output::reader_left(&error) => return Err(error),
            // Such as a manifest in mid-edit. The changes wait for the next attempt.
            Err(error) => eprintln!("error: {error:#}"),
        }
    }
}

struct Watch {
    watcher: RecommendedWatcher,
    /// Watched with everything in them.
    trees: Vec<PathBuf>,
    /// Watched because they hold a header that lies outside the trees.
    folders: HashSet<PathBuf>,
    real_paths: HashMap<Arc<str>, PathBuf>,
    /// What each header that the engine makes held when it was last read.
    generated: HashMap<Arc<str>, Vec<(String, i32)>>,
    /// The one setting of the manifest that changes what is compiled.
    short_circuit: bool,
    built: HashMap<Script, Built>,
}

impl Watch {
    fn rebuild(&mut self, builder: &Builder, changes: &Changes) -> Result<()> {
        let (started, plan) = (Instant::now(), builder.plan()?);
        let toolchain = Toolchain::new(&builder.args, &builder.layout)?;
        let mut earlier = std::mem::take(&mut self.built);
        let mut stale = Vec::new();
        let was_short_circuit =
            std::mem::replace(&mut self.short_circuit, toolchain.short_circuits());
        if let Changes::Paths(paths) = changes
            && was_short_circuit == self.short_circuit
        {
            let mut touched = self.touched(paths);
            let outdated = self
                .generated
                .extract_if(|file, old| toolchain.generated(file).as_ref() != Some(old));
            touched.extend(outdated.map(|(file, _)| file));
            earlier.retain(|_, built| !is_stale(built, &touched, paths));
            self.real_paths.retain(|file, _| !touched.contains(file));
        } else {
            earlier.clear();
            self.generated.clear();
        }
        for script in plan.scripts {
            match earlier.remove(&script) {
                Some(built) => _ = self.built.insert(script, built),
                None => stale.push(script),
            }
        }
        if stale.is_empty() {
            return Ok(());
        }
        let left_out = if matches!(changes, Changes::Unknown) {
            plan.left_out
        } else {
            0
        };
        let built = builder.build(&toolchain, &stale)?;
        // Watch first: the report is the user's cue to edit again.
        built
            .iter()
            .for_each(|built| self.follow_inputs(&toolchain, built));
        report(&builder.args, &built, left_out, started.elapsed())?;
        self.built.extend(stale.into_iter().zip(built));
        Ok(())
    }

    fn follow_inputs(&mut self, toolchain: &Toolchain, built: &Built) {
        for file in &built.files {
            if self.generated.contains_key(file) {
                continue;
            }
            match toolchain.generated(file) {
                Some(numbers) => _ = self.generated.insert(file.clone(), numbers),
                None => self.follow(file),
            }
        }
        for missing in missing_files(built) {
            let mut folders = Path::new(missing).ancestors();
            if let Some(nearest) =
                folders.find_map(|it| Path::new(".").join(it).canonicalize().ok())
            {
                self.watch_folder(&nearest);
            }
        }
    }

    /// The files read so far that changed, moved with their folder, or may now be
    /// hidden by a new file of the same name.
    fn touched(&self, changed: &HashSet<PathBuf>) -> HashSet<Arc<str>> {
        let known: HashSet<_> = self.real_paths.values().collect();
        let new_names: HashSet<_> = changed
            .iter()
            .filter(|path| !known.contains(path))
            .map(|path| name_of(path))
            .collect();
        let is_touched = |file: &str, real: &Path| {
            changed.contains(real)
                || new_names.contains(&name_of(real))
                || !Path::new(file).exists()
        };
        let files = self
            .real_paths
            .iter()
            .filter(|(file, real)| is_touched(file, real));
        files.map(|(file, _)| file.clone()).collect()
    }

    fn follow(&mut self, file: &Arc<str>) {
        if !self.real_paths.contains_key(file) {
            let real = real_path(Path::new(&**file));
            self.watch_folder(real.parent().unwrap_or(&real));
            self.real_paths.insert(file.clone(), real);
        }
    }

    fn watch_folder(&mut self, folder: &Path) {
        if !self.trees.iter().any(|tree| folder.starts_with(tree))
            && self.folders.insert(folder.to_owned())
            && let Err(error) = self.watcher.watch(folder, RecursiveMode::NonRecursive)
        {
            eprintln!("warning: cannot watch {}: {error}", folder.display());
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn missing_files(built: &Built) -> impl Iterator<Item = &str> {
    built
        .diagnostics
        .iter()
        .filter_map(|it| it.missing_file.as_deref())
}

fn is_stale(built: &Built, touched: &HashSet<Arc<str>>, changed: &HashSet<PathBuf>) -> bool {
    let has_appeared = |missing: &str| {
        let name = name_of(Path::new(missing));
        Disk.find(missing).is_some() || changed.iter().any(|path| name_of(path) == name)
    };
    // A script that could not be read has no files.
    let unread = built
        .files
        .is_empty()
        .then_some(built.script.source.as_str());
    built.files.iter().any(|file| touched.contains(file))
        || missing_files(built).any(has_appeared)
        || unread.is_some_and(|source| changed.contains(&real_path(Path::new(source))))
}
