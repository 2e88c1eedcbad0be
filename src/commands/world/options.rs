//! The options that decide a world.

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};
use wayworn_worldgen::{Classic, Preset, Settings, Size, Sketch};

#[derive(clap::Args)]
pub struct WorldOptions {
    /// The number from which the world grows
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Width and height in tiles, each from 16 [default: 128x80, or 60x40 for `new`]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,
    /// The broad shape of the land
    #[arg(long, default_value = "continents", ignore_case = true, value_parser = preset_parser())]
    preset: Preset,
    /// The share of tiles that are land, 1 to 99 [default: as suits the preset or sketch]
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
    land: Option<f32>,
    /// 0 for smooth coasts and plains, 100 for ragged coasts and many mountains
    #[arg(long, value_name = "0-100", default_value_t = 50.0, value_parser = parse_percent)]
    roughness: f32,
    /// 0 for deserts, 100 for forests, swamps and many rivers
    #[arg(long, value_name = "0-100", default_value_t = 50.0, value_parser = parse_percent)]
    wetness: f32,
    /// 0 for an ice age, 100 for a hothouse
    #[arg(long, value_name = "0-100", default_value_t = 50.0, value_parser = parse_percent)]
    temperature: f32,
    /// Join the east edge to the west edge
    #[arg(long)]
    wrap: bool,
    /// Follow a rough text map: `~` sea, `#` land, `n` hills, `^` mountains
    #[arg(long, value_name = "FILE", conflicts_with = "preset")]
    sketch: Option<PathBuf>,
    /// Do without vector instructions; the world is the same
    #[arg(long)]
    no_simd: bool,
    /// How many high points to plant; more give more land [default: 4]
    #[arg(long, value_name = "N", help_heading = "Classic preset")]
    peaks: Option<u32>,
    /// How high they are; higher gives more mountains [default: 3]
    #[arg(long, value_name = "HEIGHT", help_heading = "Classic preset")]
    peak_height: Option<f32>,
    /// How often to smooth; more give lower land in larger clumps [default: 5]
    #[arg(long, value_name = "N", help_heading = "Classic preset")]
    passes: Option<u32>,
}

impl WorldOptions {
    pub fn settings(&self, (width, height): (u64, u64)) -> Result<Settings> {
        let has_knobs = self.peaks.is_some() || self.peak_height.is_some() || self.passes.is_some();
        ensure!(
            !has_knobs || self.preset == Preset::Classic,
            "--peaks, --peak-height and --passes belong to the classic preset; add --preset classic"
        );
        let usual = Classic::default();
        Ok(Settings {
            seed: self.seed,
            size: self
                .size
                .unwrap_or(Size::new(width, height)?)
                .wrapping(self.wrap),
            preset: self.preset,
            land: self.land,
            roughness: self.roughness,
            wetness: self.wetness,
            temperature: self.temperature,
            sketch: self.sketch.as_deref().map(read_sketch).transpose()?,
            classic: Classic {
                peaks: self.peaks.unwrap_or(usual.peaks),
                peak_height: self.peak_height.unwrap_or(usual.peak_height),
                passes: self.passes.unwrap_or(usual.passes),
            },
            vectors: !self.no_simd,
        })
    }
}

fn read_sketch(path: &Path) -> Result<Sketch> {
    let text = crate::disk::read_text(path)?;
    Sketch::parse(&text).map_err(|fault| anyhow!("{}:{fault}", path.display()))
}

fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).map(|name| {
        Preset::ALL
            .into_iter()
            .find(|preset| name.eq_ignore_ascii_case(preset.name()))
            .unwrap_or_default()
    })
}

fn parse_size(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| {
        text.trim()
            .parse()
            .context("give the width and height in tiles, as in 128x80")
    };
    Ok(Size::new(side(width)?, side(height)?)?)
}

fn parse_percent(text: &str) -> Result<f32> {
    text.trim_end_matches('%')
        .parse()
        .context("give a number, as in 35")
}
