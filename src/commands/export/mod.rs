//! `wayworn export`: a game as a static site.

mod contents;
mod player;
mod site;

use super::Verdict;
use crate::output::stdout;
use crate::project::ProjectArgs;
use anyhow::{Result, ensure};
use contents::Contents;
use indicatif::DecimalBytes;
use player::Player;
use site::Site;
use std::io::Write;
use std::path::PathBuf;
use wayworn_engine::Game;

/// Write a static site that plays a game in the browser
///
/// It needs the web player, which comes with each release. From Wayworn's source,
/// `cargo web-player` builds it, once for all games.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").args(["web", "zip"]).multiple(true).required(true))]
pub struct Args {
    /// A game or a mod [default: the built-in game]
    dir: Option<PathBuf>,
    /// Write the site into this folder
    #[arg(long, value_name = "OUT")]
    web: Option<PathBuf>,
    /// Write the site as one zip file, to upload to itch.io
    #[arg(long, value_name = "FILE")]
    zip: Option<PathBuf>,
    /// The name that browsers keep this game's saves under [default: its title]
    #[arg(long, value_name = "NAME")]
    id: Option<String>,
    /// The web player's folder [default: beside this program, or where `cargo web-player` put it]
    #[arg(long, value_name = "DIR")]
    player: Option<PathBuf>,
    #[command(flatten)]
    project: ProjectArgs,
}

/// The largest file that itch.io takes. A browser also holds all of it in memory.
const MAX_PACKED_BYTES: u64 = 200_000_000;

pub fn run(args: Args) -> Result<Verdict> {
    let project = args.project.project(args.dir.as_deref())?;
    let game = Game::open(project.clone())?;
    super::play::check_start(&game, None)?;
    let player = Player::find(args.player)?;
    args.web.as_deref().map(site::check_folder).transpose()?;
    args.zip.as_deref().map(site::check_zip).transpose()?;

    let contents = match Contents::gather(&game, &project) {
        Ok(contents) => contents,
        Err(errors) => {
            errors
                .iter()
                .for_each(|error| eprintln!("error: {error}\n"));
            eprintln!("Nothing was exported. Mend the scripts above first.");
            return Ok(Verdict::ContentFailed);
        }
    };
    let options = &args.project;
    let named = [&args.dir, &options.data, &options.scripts];
    let files = contents.read(&game, named.into_iter().flatten().chain(&options.base))?;
    let files = Vec::from_iter(files.iter().map(|(path, bytes)| (&**path, &**bytes)));
    let pack = project.pack(&files)?;
    ensure!(
        pack.len() as u64 <= MAX_PACKED_BYTES,
        "the game packs to {}, and the limit is {}",
        DecimalBytes(pack.len() as u64),
        DecimalBytes(MAX_PACKED_BYTES)
    );

    let id = args.id.as_deref().unwrap_or(game.title());
    let site = Site::new(game.title(), id, player, pack);
    args.web.as_deref().map(|it| site.write(it)).transpose()?;
    args.zip.as_deref().map(|it| site.zip(it)).transpose()?;

    let mut out = stdout();
    let (title, count, size) = (game.title(), files.len(), DecimalBytes(site.size()));
    writeln!(out, "{title}: {count} files packed, {size} to download")?;
    if !args.project.base.is_empty() {
        writeln!(
            out,
            "It holds files from --base. Publish only what you have the right to."
        )?;
    }
    if let Some(folder) = &args.web {
        writeln!(
            out,
            "Put {} on any web server. To try it here: python3 -m http.server -b localhost -d {}",
            folder.display(),
            crate::output::as_typed(folder)
        )?;
    }
    if let Some(file) = &args.zip {
        writeln!(
            out,
            "Upload {} to itch.io as an HTML project, with a viewport of 1024x768.",
            file.display()
        )?;
    }
    Ok(Verdict::Success)
}
