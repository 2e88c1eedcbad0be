//! Our VM beside Lua, on workloads written in both languages.

use super::timing::{measure, ourselves, race};
use crate::commands::Verdict;
use crate::output::stdout;
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Compare the speed of `wayworn run` with Lua's
///
/// Each NAME.ssl in the folder is timed against NAME.lua, which must print the same.
/// Times are CPU time for the whole process, compiling included.
#[derive(clap::Args)]
pub struct Args {
    /// A folder of workloads
    dir: PathBuf,
    /// Time only the workloads of these names
    names: Vec<String>,
    /// Lua's executable
    #[arg(long, value_name = "PATH", default_value = "lua5.4")]
    lua: PathBuf,
    /// How often to time each; the median counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let names = match &args.names[..] {
        [] => workloads(&args.dir)?,
        names => names.to_vec(),
    };
    let width = names
        .iter()
        .map(String::len)
        .fold("geometric mean".len(), usize::max);
    let mut out = stdout();
    writeln!(
        out,
        "{:width$} {:>11} {:>11} {:>8}",
        "workload", "wayworn", "Lua", "speed"
    )?;
    let mut ratios = Vec::new();
    for name in &names {
        let mut commands = [ourselves("run")?, Command::new(&args.lua)];
        commands[0].arg(args.dir.join(format!("{name}.ssl")));
        commands[1].arg(args.dir.join(format!("{name}.lua")));
        if let Some(complaint) = disagreement(&mut commands)? {
            eprintln!("error: {name}: {complaint}");
            continue;
        }
        let costs = race::<2>(args.runs.into(), |turn| measure(&mut commands[turn]))?;
        let [ours, luas] = costs.map(|cost| cost.cpu.as_secs_f64() * 1000.0);
        let ratio = luas / ours;
        writeln!(
            out,
            "{name:width$} {ours:8.1} ms {luas:8.1} ms {ratio:7.2}x"
        )?;
        ratios.push(ratio);
    }
    if ratios.len() < names.len() {
        return Ok(Verdict::ContentFailed);
    }
    let mean = (ratios.iter().map(|ratio| ratio.log2()).sum::<f64>() / ratios.len() as f64).exp2();
    writeln!(out, "{:width$} {mean:31.2}x", "geometric mean")?;
    Ok(Verdict::Success)
}

/// The names that have a file in both languages, in order.
fn workloads(dir: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in dir
        .read_dir()
        .with_context(|| format!("cannot read {}", dir.display()))?
    {
        let path = entry?.path();
        if path.extension() == Some("ssl".as_ref()) && path.with_extension("lua").is_file() {
            names.extend(
                path.file_stem()
                    .map(|name| name.to_string_lossy().into_owned()),
            );
        }
    }
    ensure!(
        !names.is_empty(),
        "{} has no pair of NAME.ssl and NAME.lua",
        dir.display()
    );
    names.sort();
    Ok(names)
}

/// Why the two cannot be compared, if one fails or they print different things.
fn disagreement(commands: &mut [Command; 2]) -> Result<Option<String>> {
    let mut printed = Vec::new();
    for command in commands {
        let program = command.get_program().display().to_string();
        let output = command
            .output()
            .with_context(|| format!("cannot run {program}"))?;
        if !output.status.success() {
            let error = String::from_utf8_lossy(&output.stderr);
            return Ok(Some(format!("{program} failed: {}", error.trim_end())));
        }
        printed.push(String::from_utf8_lossy(&output.stdout).replace('\r', ""));
    }
    let (ours, luas) = (&printed[0], &printed[1]);
    Ok((ours != luas).then(|| format!("wayworn printed {ours:?}, but Lua printed {luas:?}")))
}
