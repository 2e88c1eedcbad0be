//! A project in one file, as the browser gets it: a DAT2 archive that also says how to open it.

use super::Project;
use serde::{Deserialize, Serialize};
use wayworn_formats::Problem;
use wayworn_formats::files::{Layer, SearchPath, write_dat2};

const LABEL: &str = "wayworn-pack.json";

/// What a project's place on disk and the command line said about it.
#[derive(Serialize, Deserialize)]
struct Label {
    is_mod: bool,
    title: String,
    manifest: String,
    sources: String,
    language: Option<String>,
}

impl Project {
    /// Makes one file of `files`, given as path and contents, for [`Project::unpack`] to open
    /// as this project.
    pub fn pack(&self, files: &[(&str, &[u8])]) -> Result<Vec<u8>, Problem> {
        let label = serde_json::json!(Label {
            is_mod: self.is_mod,
            title: self.title.clone(),
            manifest: self.manifest.clone(),
            sources: self.sources.clone(),
            language: self.language.clone(),
        })
        .to_string();
        write_dat2(&[files, &[(LABEL, label.as_bytes())]].concat())
    }

    /// Opens what [`Project::pack`] made. Each file is unpacked when it is read.
    pub fn unpack(bytes: Vec<u8>) -> Result<Self, Problem> {
        let damaged = |_| Problem::new("the game's file is damaged or cut short");
        let files = SearchPath::from(Layer::archive("game", bytes).map_err(damaged)?);
        let label: Label = serde_json::from_slice(&files.read(LABEL)?)
            .map_err(|error| Problem::new(error.to_string()).in_file(LABEL))?;
        Ok(Self {
            is_mod: label.is_mod,
            title: label.title,
            manifest: label.manifest,
            sources: label.sources,
            language: label.language,
            ..Self::game(files)
        })
    }
}
