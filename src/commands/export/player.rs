//! Finding the web player that `cargo web-player` built.

use crate::disk::read_file;
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const FOLDER: &str = "wayworn-web-player";
const SCRIPT: &str = "player.js";

/// The same for every game.
pub struct Player {
    pub script: Vec<u8>,
    /// WebAssembly, gzipped.
    pub program: Vec<u8>,
}

impl Player {
    /// In `folder`, or else beside this program, or else among the user's application data.
    pub fn find(folder: Option<PathBuf>) -> Result<Self> {
        let program = std::env::current_exe().and_then(std::fs::canonicalize);
        let beside = program.ok().map(|path| path.with_file_name(FOLDER));
        let usual = [beside, dirs::data_local_dir().map(|data| data.join(FOLDER))];
        let places = folder.map_or_else(|| usual.into_iter().flatten().collect(), |it| vec![it]);
        let Some(folder) = places.iter().find(|place| place.join(SCRIPT).exists()) else {
            let places = Vec::from_iter(places.iter().map(|place| place.display().to_string()));
            bail!(
                "there is no web player in {}\n{}",
                places.join(" or "),
                remedy()
            );
        };
        let script = read_file(&folder.join(SCRIPT))?;
        ensure!(
            script.starts_with(format!("// Wayworn {VERSION}\n").as_bytes()),
            "the web player in {} belongs to another version of Wayworn\n{}",
            folder.display(),
            remedy()
        );
        let program = read_file(&folder.join("player.wasm.gz"))?;
        Ok(Self { script, program })
    }
}

fn remedy() -> String {
    format!(
        "Build it once, in the folder of Wayworn {VERSION}'s source:\n\n    \
         cargo web-player\n\n\
         Or put a release's folder {FOLDER} beside this program."
    )
}
