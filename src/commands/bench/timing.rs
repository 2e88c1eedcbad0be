//! What a process costs, as the operating system counts it.

use anyhow::{Context, Result};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use wait4::Wait4;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// User and system time, on all threads.
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    pub succeeded: bool,
}

/// Runs `command` once, discarding what it prints.
pub fn measure(command: &mut Command) -> Result<Cost> {
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let started = Instant::now();
    let child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let ended = child.wait4()?;
    Ok(Cost {
        cpu: ended.rusage.utime + ended.rusage.stime,
        wall: started.elapsed(),
        peak_bytes: ended.rusage.maxrss,
        succeeded: ended.status.success(),
    })
}

/// The median of each figure over `runs`, which must be at least 1. The contenders
/// take turns, so that a busy moment falls on all alike.
pub fn race<const N: usize>(
    runs: usize,
    mut contender: impl FnMut(usize) -> Result<Cost>,
) -> Result<[Cost; N]> {
    let mut costs = [const { Vec::new() }; N];
    for turn in 0..runs * N {
        costs[turn % N].push(contender(turn % N)?);
    }
    Ok(costs.map(|costs| Cost {
        cpu: median(costs.iter().map(|cost| cost.cpu)),
        wall: median(costs.iter().map(|cost| cost.wall)),
        peak_bytes: median(costs.iter().map(|cost| cost.peak_bytes)),
        succeeded: costs.iter().all(|cost| cost.succeeded),
    }))
}

pub fn median<T: Ord>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values.swap_remove(values.len() / 2)
}

/// This program, with a subcommand.
pub fn ourselves(subcommand: &str) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(subcommand);
    Ok(command)
}
