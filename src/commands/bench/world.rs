//! World generation beside a peer, on one thread and two, and with each form of output.

use super::timing::{Cost, measure, ourselves, race};
use crate::commands::Verdict;
use crate::output::stdout;
use anyhow::{Result, ensure};
use std::io::Write;
use std::process::Command;

/// Time world generation, beside another generator if one is given
#[derive(clap::Args)]
pub struct Args {
    /// How often to time each case, with seeds from 1
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The peer's command, in which {width}, {height} and {seed} are filled in
    #[arg(last = true, value_name = "PEER")]
    peer: Vec<String>,
}

const SIDE: u32 = 1024;
/// The side of each of our worlds, and our options. The first is compared with the peer.
const CASES: [(u32, &str); 11] = [
    (SIDE, "-j1"),
    (SIDE, "-j2"),
    (SIDE, "-j1 --preset pangaea"),
    (SIDE, "-j1 --preset archipelago"),
    (SIDE, "-j1 --preset classic"),
    (4096, "-j1"),
    (4096, "-j2"),
    (SIDE, "-j2 --json"),
    (SIDE, "-j2 --tmx world.tmx"),
    (SIDE, "-j2 --png world.png"),
    (128, "-j2 --png world.png"),
];

pub fn run(args: &Args) -> Result<Verdict> {
    let scratch = tempfile::tempdir()?;
    let mut turn = 0;
    let [peer, ours @ ..] = race::<{ CASES.len() + 1 }>(args.runs.into(), |contender| {
        turn += usize::from(contender == 0);
        let seed = turn.to_string();
        let Some(&(side, options)) = contender.checked_sub(1).map(|case| &CASES[case]) else {
            return measure_peer(&args.peer, &seed);
        };
        let mut command = ourselves("world")?;
        command
            .args(["--seed", &seed, "--size", &side.to_string()])
            .args(options.split(' '));
        measure(command.current_dir(&scratch))
    })?;
    ensure!(peer.succeeded, "the peer's command failed");
    ensure!(
        ours.iter().all(|cost| cost.succeeded),
        "one of our runs failed"
    );

    let mut out = stdout();
    writeln!(
        out,
        "{:<36} {:>8} {:>8} {:>12} {:>11}",
        "", "CPU ms", "wall ms", "CPU ns/tile", "bytes/tile"
    )?;
    let rows = CASES
        .into_iter()
        .zip(ours)
        .chain((!args.peer.is_empty()).then_some(((SIDE, "peer"), peer)));
    for ((side, options), cost) in rows {
        let (tiles, cpu, wall) = (
            f64::from(side * side),
            cost.cpu.as_secs_f64(),
            cost.wall.as_secs_f64(),
        );
        let (name, bytes) = (
            format!("{side}x{side} {options}"),
            cost.peak_bytes as f64 / tiles,
        );
        writeln!(
            out,
            "{name:<36} {:>8.1} {:>8.1} {:>12.1} {bytes:>11.1}",
            cpu * 1e3,
            wall * 1e3,
            cpu * 1e9 / tiles
        )?;
    }
    writeln!(
        out,
        "two threads are {:.2} times as fast as one",
        ours[0].wall.div_duration_f64(ours[1].wall)
    )?;
    if !args.peer.is_empty() {
        writeln!(
            out,
            "the peer takes {:.1} times our CPU time",
            peer.cpu.div_duration_f64(ours[0].cpu)
        )?;
    }
    Ok(Verdict::Success)
}

fn measure_peer(words: &[String], seed: &str) -> Result<Cost> {
    let Some((program, arguments)) = words.split_first() else {
        return Ok(Cost {
            succeeded: true,
            ..Cost::default()
        });
    };
    let side = SIDE.to_string();
    let filled = |word: &String| {
        word.replace("{width}", &side)
            .replace("{height}", &side)
            .replace("{seed}", seed)
    };
    measure(Command::new(program).args(arguments.iter().map(filled)))
}
