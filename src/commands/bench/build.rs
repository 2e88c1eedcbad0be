//! Our compiler beside sslc: on a whole project, on single scripts, and byte for byte.

use super::timing::{Cost, measure, ourselves, race};
use crate::commands::Verdict;
use crate::commands::build::plan::Script;
use crate::output::stdout;
use anyhow::Result;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use wayworn_ssl::{Compiler, Disk, Options};

/// Compare the compiler's speed and output with sslc's
#[derive(clap::Args)]
pub struct Args {
    /// A mod, or a folder of scripts
    dir: PathBuf,
    /// sslc's executable
    #[arg(long, value_name = "PATH")]
    sslc: PathBuf,
    /// The C compiler that preprocesses for sslc
    #[arg(long, value_name = "PATH", default_value = "gcc")]
    gcc: PathBuf,
    /// How often to time each of our builds; single scripts are timed five times as often
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Compare bytes at -O0 and -O1, with and without -s, instead of speed
    #[arg(long)]
    bytes: bool,
}

struct Bench<'a> {
    args: &'a Args,
    sslc: PathBuf,
    scripts: Vec<Script>,
    scratch: tempfile::TempDir,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let scripts = super::scripts_in(&args.dir)?;
    let bench = Bench {
        args,
        // sslc is run from the folder of each script, so a relative path will not do.
        sslc: args
            .sslc
            .canonicalize()
            .unwrap_or_else(|_| args.sslc.clone()),
        scripts,
        scratch: tempfile::tempdir()?,
    };
    if args.bytes {
        return bench.compare_bytes();
    }
    bench.whole_project()?;
    bench.single_scripts()?;
    Ok(Verdict::Success)
}

/// sslc opens files only in its working folder.
fn compile_in_place(
    mut compiler: Command,
    flags: &[&str],
    source: &Path,
    output: &Path,
) -> Result<Cost> {
    compiler.current_dir(Path::new(".").join(source).with_file_name(""));
    compiler
        .args(["-l", "-q", "-n"])
        .args(flags)
        .args(source.file_name());
    measure(compiler.arg("-o").arg(output))
}

impl Bench<'_> {
    fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn preprocess(&self, script: &Script) -> Result<Cost> {
        let mut gcc = Command::new(&self.args.gcc);
        gcc.args(["-E", "-x", "c", "-P", "-w", "-o"])
            .arg(self.scratch("peer.ssl"));
        measure(gcc.arg(Path::new(".").join(&script.source)))
    }

    /// Compiles what `preprocess` wrote last. The bytes are `None` if sslc refuses it.
    fn peer(&self, flags: &[&str]) -> Result<(Cost, Option<Vec<u8>>)> {
        let output = self.scratch("peer.int");
        let cost = compile_in_place(
            Command::new(&self.sslc),
            flags,
            &self.scratch("peer.ssl"),
            &output,
        )?;
        let bytes = std::fs::read(&output).ok().filter(|_| cost.succeeded);
        _ = std::fs::remove_file(output);
        Ok((cost, bytes))
    }

    fn progress(&self) -> impl Iterator<Item = &Script> {
        indicatif::ProgressIterator::progress(self.scripts.iter())
    }

    fn whole_project(&self) -> Result<()> {
        let (mut peer_cpu, mut peer_size, mut peer_failures) = (Duration::ZERO, 0, 0);
        for script in self.progress() {
            let preprocessed = self.preprocess(script)?;
            let (compiled, bytes) = if preprocessed.succeeded {
                self.peer(&["-O2", "-s"])?
            } else {
                Default::default()
            };
            peer_cpu += preprocessed.cpu + compiled.cpu;
            peer_failures += usize::from(bytes.is_none());
            peer_size += bytes.map_or(0, |bytes| bytes.len());
        }
        let mut folders = (0..).map(|run| self.scratch(&format!("out{run}")));
        let [one, two] = race(self.args.runs.into(), |contender| {
            let mut build = ourselves("build")?;
            build
                .arg(&self.args.dir)
                .args(["-O2", "-s", "-j", ["1", "2"][contender], "--out"]);
            measure(build.args(folders.next()))
        })?;
        let files = std::fs::read_dir(self.scratch("out0"))?;
        let sizes = files
            .map(|file| Ok(file?.metadata()?.len()))
            .collect::<Result<Vec<_>>>()?;
        let (count, size) = (self.scripts.len(), sizes.iter().sum::<u64>());
        let mut out = stdout();
        writeln!(out, "{count} scripts at -O2 -s")?;
        writeln!(
            out,
            "  gcc -E and sslc      {peer_cpu:>9.2?} CPU; {peer_size} bytes written, {peer_failures} failed"
        )?;
        for (cost, threads) in [(one, "1 thread "), (two, "2 threads")] {
            let (
                Cost {
                    cpu,
                    wall,
                    peak_bytes,
                    ..
                },
                ratio,
            ) = (cost, peer_cpu.div_duration_f64(cost.cpu));
            let megabytes = peak_bytes / 1_000_000;
            writeln!(
                out,
                "  wayworn, {threads}   {cpu:>9.2?} CPU (1/{ratio:.0}); {wall:.2?} elapsed, {megabytes} MB"
            )?;
        }
        writeln!(
            out,
            "  wayworn wrote {size} bytes, {} failed",
            count - sizes.len()
        )?;
        Ok(writeln!(
            out,
            "  2 threads are {:.2} times as fast as 1",
            one.wall.div_duration_f64(two.wall)
        )?)
    }

    fn single_scripts(&self) -> Result<()> {
        let output = self.scratch("single.int");
        let cold = |contender: usize, source: &Path| {
            let compiler = if contender == 0 {
                Command::new(&self.sslc)
            } else {
                ourselves("compile")?
            };
            _ = std::fs::remove_file(&output);
            compile_in_place(compiler, &["-p", "-O2", "-s"], source, &output)
        };
        let mut sources: Vec<_> = self
            .scripts
            .iter()
            .map(|script| Path::new(&script.source))
            .collect();
        sources.sort_by_cached_key(|source| source.metadata().map_or(0, |file| file.len()));
        let (smaller, larger) = sources.split_at(sources.len() / 2);
        let largest_first: Vec<_> = larger.iter().rev().copied().collect();
        let mut out = stdout();
        writeln!(out, "One script in a new process, CPU time at -p -O2 -s")?;
        for (label, candidates) in [
            ("smallest", smaller),
            ("median", larger),
            ("largest", &largest_first),
        ] {
            let compiles = |source: &&&Path| cold(0, source).is_ok_and(|cost| cost.succeeded);
            let Some(source) = candidates.iter().find(compiles) else {
                continue;
            };
            let [peer, ours] = race(usize::from(self.args.runs) * 5, |contender| {
                cold(contender, source)
            })?;
            anyhow::ensure!(ours.succeeded, "{} does not compile", source.display());
            let (name, ratio) = (
                source.file_name().unwrap_or_default().display(),
                peer.cpu.div_duration_f64(ours.cpu),
            );
            writeln!(
                out,
                "  {label:<9}sslc {:>8.1?}   wayworn {:>8.1?} (1/{ratio:.1})   {name}",
                peer.cpu, ours.cpu
            )?;
        }
        Ok(())
    }

    fn compare_bytes(&self) -> Result<Verdict> {
        let mut settings =
            [(0, false), (0, true), (1, false), (1, true)].map(|(level, short_circuit)| {
                let options = Options {
                    level: level.into(),
                    short_circuit,
                    ..Options::default()
                };
                let flags = format!("-O{level}{}", if short_circuit { " -s" } else { "" });
                (flags, Compiler::new(Disk, options), 0, 0)
            });
        let mut out = stdout();
        for script in self.progress() {
            if !self.preprocess(script)?.succeeded {
                writeln!(out, "{}: the C preprocessor refuses it", script.source)?;
                continue;
            }
            for (flags, compiler, compared, same) in &mut settings {
                let Some(theirs) = self.peer(&flags.split(' ').collect::<Vec<_>>())?.1 else {
                    continue;
                };
                *compared += 1;
                match compiler.compile(&script.source).output {
                    Some(ours) if ours.bytes == theirs => *same += 1,
                    Some(_) => writeln!(out, "{}: differs at {flags}", script.source)?,
                    None => writeln!(out, "{}: only sslc compiles it at {flags}", script.source)?,
                }
            }
        }
        for (flags, _, compared, same) in &settings {
            writeln!(
                out,
                "{flags:<7}{same} identical of the {compared} that sslc compiles"
            )?;
        }
        let all_same = settings.iter().all(|(.., compared, same)| compared == same);
        Ok(if all_same {
            Verdict::Success
        } else {
            Verdict::ContentFailed
        })
    }
}
