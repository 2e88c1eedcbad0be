//! The repository's own files, as seeds and as the projects that an input is put into.

use std::sync::LazyLock;
use wayworn_engine::Project;
use wayworn_formats::files::{Layer, SearchPath};

type Files = Vec<(String, Vec<u8>)>;

static GAME: LazyLock<Layer> = LazyLock::new(|| Layer::memory("", under("tests/samples/game")));
static MOD: LazyLock<Layer> = LazyLock::new(|| {
    let text = ["tests/samples/mod", "tests/samples/mod/data"].map(under);
    Layer::memory("", text.into_iter().flatten().chain(crate::binary::files()))
});

fn under(folder: &str) -> Files {
    let root = format!("{}/../{folder}", env!("CARGO_MANIFEST_DIR"));
    let files = SearchPath::from(Layer::folder(root));
    let with_bytes = |path: String| (path.clone(), files.read(&path).unwrap());
    files
        .list_recursive("")
        .into_iter()
        .map(with_bytes)
        .collect()
}

/// Each small file of ours whose path has one of these endings.
pub fn ending(endings: &[&str]) -> Vec<Vec<u8>> {
    let files = ["tests", "bench", "game"].into_iter().flat_map(under);
    files
        .filter(|(path, bytes)| bytes.len() < 5000 && endings.iter().any(|it| path.ends_with(it)))
        .map(|(_, bytes)| bytes)
        .collect()
}

fn over(base: &Layer, paths: &[&str], bytes: &[u8]) -> SearchPath {
    let changed = Layer::memory("", paths.iter().map(|path| (path, bytes.to_vec())));
    SearchPath::from(changed).with(base.clone())
}

/// The sample game, with `bytes` at each of `paths`.
pub fn game_with(paths: &[&str], bytes: &[u8]) -> Project {
    Project::game(over(&GAME, paths, bytes))
}

/// The sample mod, with `bytes` at each of `paths`.
pub fn mod_with(paths: &[&str], bytes: &[u8]) -> Project {
    Project::fallout_mod(over(&MOD, paths, bytes), "scripts_src")
}

/// A number that follows from the input, so that each input makes its own choices.
pub fn seed(bytes: &[u8]) -> u64 {
    crc32fast::hash(bytes).into()
}
