//! `cargo web-player`: compiles this crate's library to WebAssembly, and puts it where
//! `wayworn export` looks.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use flate2::{Compression, read::GzEncoder};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// Build the player that `wayworn export` puts in every site
#[derive(Parser)]
#[command(bin_name = "cargo web-player")]
struct Args {
    /// The folder to write [default: among your application data, where `wayworn export` looks]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// More arguments for `cargo build`
    #[arg(last = true)]
    cargo: Vec<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let usual = || Some(dirs::data_local_dir()?.join("wayworn-web-player"));
    let out = args
        .out
        .or_else(usual)
        .context("name a folder with --out")?;
    add_target()?;
    let bound = bind(&compile(&args.cargo)?)?;

    let script = fs::read_to_string(bound.join("player.js"))?;
    let script = format!("// Wayworn {}\n{script}", env!("CARGO_PKG_VERSION"));
    let mut program = Vec::new();
    let wasm = fs::File::open(bound.join("player_bg.wasm"))?;
    GzEncoder::new(wasm, Compression::best()).read_to_end(&mut program)?;

    // Without its script a folder is no player, so one that is half written is never used.
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    let (script_path, draft) = (out.join("player.js"), out.join("player.js.draft"));
    _ = fs::remove_file(&script_path);
    fs::write(out.join("player.wasm.gz"), program)?;
    fs::write(&draft, script)?;
    fs::rename(draft, script_path)?;
    println!("The web player is in {}.", out.display());
    Ok(())
}

/// Has rustup fetch the standard library for WebAssembly, unless the compiler has it.
fn add_target() -> Result<()> {
    let library = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    let add = || {
        Command::new("rustup")
            .args(["target", "add", TARGET])
            .status()
    };
    ensure!(
        Path::new(String::from_utf8(library.stdout)?.trim()).exists()
            || add().is_ok_and(|status| status.success()),
        "this Rust lacks the target {TARGET}, and rustup could not add it; docs/web.md has another way"
    );
    Ok(())
}

/// Gives the path of the WebAssembly file.
fn compile(more_arguments: &[String]) -> Result<PathBuf> {
    // This program is `TARGET_DIR/PROFILE/build-web-player`.
    let program = env::current_exe()?;
    let target_dir = program
        .ancestors()
        .nth(2)
        .context("run `cargo web-player`")?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--locked",
        "--package",
        env!("CARGO_PKG_NAME"),
        "--lib",
    ]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir"]);
    cargo.arg(target_dir).args(more_arguments);
    if let Some(home) = dirs::home_dir() {
        // Panic messages hold source paths, and a published game should not name its author's home.
        let flag = format!("--remap-path-prefix={}=~", home.display());
        cargo.args(["--config", &format!("target.{TARGET}.rustflags=[{flag:?}]")]);
    }
    ensure!(cargo.status()?.success(), "the player did not compile");
    Ok(target_dir.join(TARGET).join("web/wayworn_web.wasm"))
}

/// Gives the folder that holds the WebAssembly and the JavaScript that loads it.
fn bind(wasm: &Path) -> Result<PathBuf> {
    let folder = wasm.with_file_name("bound");
    let module = walrus::ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        // Functions with like names have like code, and side by side they gzip a tenth smaller.
        .function_order(|module, all| all.sort_by_key(|it| &module.funcs.get(it.id()).name))
        .parse_file(wasm)?;
    Bindgen::new()
        .input_module("player", module)
        .web(true)?
        .generate(&folder)?;
    Ok(folder)
}
