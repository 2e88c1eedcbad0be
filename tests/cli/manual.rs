//! The manual is true: its commands run, and its links lead somewhere.
//!
//! Each page is followed in a sandbox of its own, which has `game`, `my-mod` and `my-game`.
//!
//! | A fenced block marked | Is |
//! |---|---|
//! | `sh` | Run: each `cd`, and each line that calls `wayworn` |
//! | `LANGUAGE file=PATH`, `LANGUAGE append=PATH` | Written to that file, or to its end |
//! | `diff edit=PATH` | Applied to that file. A blank line parts two changes. |

use crate::Sandbox;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
/// Benchmarks need a peer's binary, or a quiet machine.
const NOT_RUN: &str = "wayworn bench ";
/// What is piped to these is run without them, since they may not be installed.
const PEERS: [&str; 2] = ["| dot ", "| jq "];

#[derive(Default)]
struct Page {
    path: PathBuf,
    blocks: Vec<Block>,
    links: Vec<String>,
    anchors: Vec<String>,
}

struct Block {
    marks: String,
    text: String,
}

impl Page {
    fn read(path: &Path) -> Self {
        let text = std::fs::read_to_string(path).unwrap();
        let mut page = Self {
            path: path.into(),
            ..Self::default()
        };
        let (mut words, mut marks) = (String::new(), String::new());
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    marks = info.into_string();
                    words.clear();
                }
                Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_)) => words.clear(),
                Event::Text(more) | Event::Code(more) => words += &more,
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&words)),
                Event::End(TagEnd::CodeBlock) => page.blocks.push(Block {
                    marks: std::mem::take(&mut marks),
                    text: words.clone(),
                }),
                _ => {}
            }
        }
        page
    }

    fn commands(&self) -> impl Iterator<Item = &str> {
        let lines = self.blocks.iter().flat_map(|block| block.text.lines());
        lines.filter(|line| calls_wayworn(line))
    }
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || "-_ ".contains(*letter);
    String::from_iter(heading.to_lowercase().chars().filter(is_kept)).replace(' ', "-")
}

fn calls_wayworn(line: &str) -> bool {
    let mut commands = line.split(['|', '&', ';', '(', '$']);
    commands.any(|command| command.split_whitespace().next() == Some("wayworn"))
}

fn manual() -> Vec<Page> {
    let pages = glob::glob(&format!("{}/docs/*.md", glob::Pattern::escape(REPOSITORY)));
    let readme = Path::new(REPOSITORY).join("README.md");
    let paths = pages.unwrap().map(Result::unwrap).chain([readme]);
    paths.map(|path| Page::read(&path)).collect()
}

/// Someone who does just what a page says.
struct Reader {
    sandbox: Sandbox,
    folder: PathBuf,
}

impl Reader {
    fn before(page: &Page) -> Self {
        let sandbox = Sandbox::copying("game");
        let fixture = Sandbox::copying("tests/cli/fixtures/my-mod");
        for (path, bytes) in fixture.files() {
            sandbox.write(path.strip_prefix("tests/cli/fixtures/").unwrap(), bytes);
        }
        // A mock of the web player. `tests/browser` runs the real one.
        let version = format!("// Wayworn {}\n", env!("CARGO_PKG_VERSION"));
        for data in [".local/share", "Library/Application Support"] {
            sandbox.write(&format!("{data}/wayworn-web-player/player.js"), &version);
            sandbox.write(&format!("{data}/wayworn-web-player/player.wasm.gz"), "");
        }
        let first_use = page.commands().find(|line| line.contains("my-game"));
        if first_use.is_some_and(|line| !line.contains("wayworn new my-game")) {
            assert_eq!(sandbox.run("new my-game --seed 7").code, 0);
        }
        let folder = sandbox.path("");
        Self { sandbox, folder }
    }

    fn follow(&mut self, block: &Block) -> Result<(), String> {
        let text = &block.text;
        let Some((verb, path)) = (block.marks.split(' ')).find_map(|it| it.split_once('=')) else {
            return match text.lines().find(|line| calls_wayworn(line)) {
                _ if block.marks == "sh" => text.lines().try_for_each(|line| self.run(line)),
                Some(line) => Err(format!("`{line}` is never run: mark its block `sh`")),
                None => Ok(()),
            };
        };
        let path = self.folder.join(path);
        let old = || std::fs::read_to_string(&path).map_err(|it| format!("{}: {it}", block.marks));
        let new = match verb {
            "file" => text.clone(),
            "append" => old()? + text,
            "edit" => text.split("\n\n").try_fold(old()?, edited)?,
            _ => return Err(format!("`{}` is no known mark", block.marks)),
        };
        self.sandbox.write(path.to_str().unwrap(), new);
        Ok(())
    }

    fn run(&mut self, line: &str) -> Result<(), String> {
        if let Some(folder) = line.strip_prefix("cd ") {
            self.folder.push(folder);
        }
        if !calls_wayworn(line) || line.starts_with(NOT_RUN) {
            return Ok(());
        }
        let peer = PEERS.iter().find_map(|peer| line.find(peer));
        let programs = Path::new(env!("CARGO_BIN_EXE_wayworn")).parent().unwrap();
        let output = Command::new("bash")
            .args(["-eo", "pipefail", "-c", &line[..peer.unwrap_or(line.len())]])
            .env_clear()
            .env("PATH", format!("{}:{}", programs.display(), env!("PATH")))
            .env("HOME", self.sandbox.path(""))
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let [out, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        match output.status.success() {
            true => Ok(()),
            false => Err(format!("`{line}` failed:\n{out}{errors}")),
        }
    }
}

/// `text` with one change of a diff made.
fn edited(text: String, change: &str) -> Result<String, String> {
    let without = |sign: char| {
        let lines = change.lines().filter(|line| !line.starts_with(sign));
        String::from_iter(lines.map(|line| format!("{}\n", &line[1..])))
    };
    let (old, new) = (without('+'), without('-'));
    match text.matches(&old).count() {
        1 => Ok(text.replace(&old, &new)),
        count => Err(format!("this change fits in {count} places:\n{change}")),
    }
}

#[test]
fn every_page_can_be_followed() {
    let follow = |page: &Page| {
        page.commands().next()?;
        let mut reader = Reader::before(page);
        let outcome = page
            .blocks
            .iter()
            .try_for_each(|block| reader.follow(block));
        Some(format!("{}: {}", page.path.display(), outcome.err()?))
    };
    let pages = manual();
    assert!(pages.iter().flat_map(Page::commands).count() > 40);
    let failures: Vec<String> = pages.par_iter().filter_map(follow).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn every_link_leads_somewhere() {
    let others = ["ARCHITECTURE.md", "CHANGELOG.md", "game/README.md"];
    let others = others.map(|path| Page::read(&Path::new(REPOSITORY).join(path)));
    let mut broken = Vec::new();
    for page in manual().iter().chain(&others) {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.path.clone(),
                _ => page.path.parent().unwrap().join(file),
            };
            let has_anchor = || Page::read(&target).anchors.iter().any(|it| it == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
