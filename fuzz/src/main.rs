//! Fuzzes the target that `FUZZ_TARGET` names. One program holds them all, so that it is linked once.
#![no_main]

mod binary;
mod maps;
mod playing;
mod samples;
mod saves;
mod scripts;
mod text;

use std::sync::LazyLock;

/// A parser, and what the product goes on to do with its result.
struct Target {
    name: &'static str,
    run: fn(&[u8]),
    seeds: fn() -> Vec<Vec<u8>>,
}

const TARGETS: [&[Target]; 5] = [
    scripts::TARGETS,
    text::TARGETS,
    maps::TARGETS,
    binary::TARGETS,
    saves::TARGETS,
];

static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
    let all = TARGETS.into_iter().flatten();
    all.clone().find(|it| it.name == wanted).unwrap_or_else(|| {
        let names = Vec::from_iter(all.map(|it| it.name));
        eprintln!("the targets are: {}", names.join(" "));
        std::process::exit(2)
    })
});

fn write_seeds() {
    let folder = format!("corpus/{}", CHOSEN.name);
    std::fs::create_dir_all(&folder).unwrap();
    for (number, seed) in (CHOSEN.seeds)().iter().enumerate() {
        std::fs::write(format!("{folder}/seed-{number}"), seed).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| (CHOSEN.run)(bytes));
