//! The command line, run as users run it.

mod build;
mod cases;
mod check;
mod compile;
mod disasm;
mod dungeon;
mod export;
mod graph;
mod help;
mod hex_map;
mod import;
mod interrupted;
#[cfg(unix)]
mod manual;
mod map;
mod new;
mod odds;
mod optimiser;
mod play;
mod play_watch;
mod resaved;
mod run;
mod saves;
mod story;
mod survey;
mod test;
mod untrusted;
mod world;
mod xref;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use wayworn_formats::files::{Layer, SearchPath};

/// A scratch folder that commands run in.
pub struct Sandbox(tempfile::TempDir);

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            sandbox.write(name, text);
        }
        sandbox
    }

    /// With a copy, under the same name, of a folder of this repository.
    pub fn copying(folder: &str) -> Self {
        let sandbox = Self::with(&[]);
        let files = SearchPath::from(Layer::folder(env!("CARGO_MANIFEST_DIR")));
        for path in files.list_recursive(folder) {
            sandbox.write(&path, files.read(&path).unwrap());
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Every file, hidden ones too, by its path.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.0.path()).into_iter().flatten();
        let read = |entry: walkdir::DirEntry| {
            let name = entry.path().strip_prefix(self.0.path()).ok()?.to_str()?;
            Some((name.into(), std::fs::read(entry.path()).ok()?))
        };
        entries.filter_map(read).collect()
    }

    /// Runs `wayworn` with blank-separated `arguments`.
    pub fn run(&self, arguments: &str) -> Ran {
        self.run_typing(arguments, "")
    }

    pub fn run_typing(&self, arguments: &str, input: &str) -> Ran {
        self.run_with(&Vec::from_iter(arguments.split_whitespace()), input)
    }

    pub fn run_with(&self, arguments: &[&str], input: &str) -> Ran {
        let mut keys = tempfile::tempfile().unwrap();
        keys.write_all(input.as_bytes()).unwrap();
        std::io::Seek::rewind(&mut keys).unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_wayworn"))
            .args(arguments)
            .current_dir(self.0.path())
            .stdin(Stdio::from(keys))
            .output()
            .unwrap();
        Ran {
            code: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let ran = Sandbox::with(&[]).run("build --no-such-flag");
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("--no-such-flag"));
}
