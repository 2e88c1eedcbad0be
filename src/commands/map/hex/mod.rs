//! `wayworn map` for a hex map: Fallout's `.map` or our `.hex`.

mod drawn;
mod fallout;
mod picture;
mod survey;
mod text;

use super::Args;
use crate::disk::has_ending;
use crate::project::ProjectArgs;
use anyhow::{Result, ensure};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use wayworn_engine::{Game, Project};
use wayworn_formats::files::{Layer, Layout, ProjectKind, SearchPath};

#[derive(clap::Args)]
#[command(next_help_heading = "Hex maps")]
#[group(id = "hex")]
pub struct Options {
    /// Only this level, from 0; by default JSON has all, and a drawing shows the one with the start
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..3))]
    level: Option<u8>,
    /// The picture's ambient light; by default the level's own, or else daylight
    #[arg(long, value_name = "PERCENT", requires = "png", value_parser = clap::value_parser!(u8).range(0..=100))]
    light: Option<u8>,
    /// A folder or DAT archive that the project lies over; the first named wins
    #[arg(long, value_name = "PATH")]
    base: Vec<PathBuf>,
    /// Name things in this language, such as `polish`
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
}

impl Options {
    pub fn are_given(&self) -> bool {
        self.level.or(self.light).is_some() || !self.base.is_empty() || self.language.is_some()
    }
}

/// Whether the file is a hex map. A grid may be saved as `.map` too, but that is text.
pub fn is_hex_map(file: &Path, bytes: &[u8]) -> bool {
    has_ending(file, "hex")
        || bytes.starts_with(&[0; 3])
        || has_ending(file, "map") && bytes.contains(&0)
}

pub fn run(args: &Args, bytes: &[u8]) -> Result<()> {
    let (game, files) = surroundings(&args.file, &args.hex)?;
    let survey = match has_ending(&args.file, "hex") {
        true => drawn::survey(bytes, &game),
        false => fallout::survey(bytes, &game, &files),
    };
    let mut survey = survey.map_err(|problem| problem.in_file(args.file.display()))?;
    let wanted = args
        .hex
        .level
        .map_or(survey.start.elevation.index(), usize::from);
    let numbers: Vec<_> = survey
        .levels
        .iter()
        .map(|it| it.elevation.index())
        .collect();
    let level = numbers.iter().position(|it| *it == wanted);
    ensure!(
        level.is_some() || args.hex.level.is_none(),
        "{} has no level {wanted}; its levels are {numbers:?}",
        args.file.display()
    );
    let level = level.unwrap_or(0);
    if let Some(path) = &args.png {
        return picture::write(path, &survey, &survey.levels[level], args.hex.light, files);
    }
    let mut out = BufWriter::new(crate::output::stdout());
    if args.json {
        if args.hex.level.is_some() {
            survey.keep_only(survey.levels[level].elevation);
        }
        serde_json::to_writer(&mut out, &survey).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        text::write(&mut out, &survey, &survey.levels[level])?;
    }
    Ok(out.flush()?)
}

/// The project that a map is part of, or an empty one, and the files of that.
fn surroundings(file: &Path, options: &Options) -> Result<(Game, SearchPath)> {
    let empty = || Project::fallout_mod(SearchPath::new(), "");
    let mut project = match project_around(file) {
        Some(root) => ProjectArgs::default().project(Some(&root))?,
        None => empty(),
    };
    for base in &options.base {
        project.files = project.files.with(Layer::open(base)?);
    }
    project.language.clone_from(&options.language);
    let files = project.files.clone();
    match Game::open(project) {
        // A fault in some other file should not keep an author from looking at this one.
        Err(problem) if !problem.path.is_empty() => {
            eprintln!("warning: the project's names are left out: {problem}");
            Ok((Game::open(empty())?, files))
        }
        game => Ok((game?, files)),
    }
}

fn project_around(file: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(file)
        .ok()?
        .parent()?
        .canonicalize()
        .ok()?;
    let is_in_maps = folder.file_name()?.eq_ignore_ascii_case("maps");
    let data = folder.parent().filter(|_| is_in_maps)?;
    // A mod's manifest may lie above its data.
    let owns_data = |root: &&Path| {
        root.join(wayworn_formats::files::MANIFEST).is_file()
            && Layout::detect(root, None, None)
                .is_ok_and(|it| it.kind != ProjectKind::Bare && it.data == data)
    };
    Some(
        data.ancestors()
            .take(3)
            .find(owns_data)
            .unwrap_or(data)
            .to_owned(),
    )
}
