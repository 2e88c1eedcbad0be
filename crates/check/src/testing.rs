//! Small projects for the tests of rules.

use crate::{Options, Rule, check};
use wayworn_engine::Project;
use wayworn_formats::files::{Layer, SearchPath};

/// A line that ends in this and some words must have a finding whose message holds them.
const MARK: &str = "<- ";

fn search_path(files: &[(&str, &str)]) -> SearchPath {
    let files = (files.iter()).map(|(path, text)| (*path, text.as_bytes().to_vec()));
    Layer::memory("", files).into()
}

/// A Wayworn game.
pub fn game(files: &[(&str, &str)]) -> Project {
    Project::game(search_path(files))
}

/// A Fallout mod whose sources are in `src`.
pub fn fallout_mod(files: &[(&str, &str)]) -> Project {
    Project::fallout_mod(search_path(files), "src")
}

/// The findings of one rule, as `path:line: message`.
pub fn findings(rule: &'static Rule, project: Project) -> Vec<String> {
    let options = Options {
        rules: vec![rule, Rule::named("compile-error").unwrap()],
        ..Options::default()
    };
    let found = check(project, &options).unwrap().findings.into_iter();
    found
        .map(|it| format!("{}:{}: {}", it.site.path, it.site.line, it.message))
        .collect()
}

/// Asserts that the rule reports the marked lines, and no others.
#[track_caller]
pub fn expect(rule: &'static Rule, open: fn(&[(&str, &str)]) -> Project, files: &[(&str, &str)]) {
    let mut found = findings(rule, open(files));
    for (path, text) in files {
        for (number, line) in (1..).zip(text.lines()) {
            let Some((_, words)) = line.split_once(MARK) else {
                continue;
            };
            let place = format!("{path}:{number}: ");
            let is_it = |it: &String| it.starts_with(&place) && it.contains(words.trim());
            match found.iter().position(is_it) {
                Some(at) => found.remove(at),
                None => panic!("expected {place}{words}, found {found:#?}"),
            };
        }
    }
    assert!(found.is_empty(), "unexpected {found:#?}");
}

/// Like [`expect`], for a mod with one script.
#[track_caller]
pub fn expect_in_script(rule: &'static Rule, source: &str) {
    let list = ("scripts/scripts.lst", "a.int ; # local_vars=4");
    expect(rule, fallout_mod, &[list, ("src/a.ssl", source)]);
}

/// Like [`expect`], for a mod whose one encounter table goes on with `lines`.
#[track_caller]
pub fn expect_in_world(rule: &'static Rule, lines: &str) {
    let head = "[Encounter: Crabs]\ntype_00=pid:16777217\n[Encounter Table 0]\nlookup_name=Flat";
    let text = Vec::from_iter(head.lines().chain(lines.lines().map(str::trim))).join("\n");
    expect(rule, fallout_mod, &[("data/worldmap.txt", &text)]);
}
