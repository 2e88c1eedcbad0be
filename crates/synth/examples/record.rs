//! Writes every stock effect and tune into a folder as Sun audio, which most players read.
//!
//!     cargo run -p wayworn-synth --example record OUT

use std::path::PathBuf;
use strum::VariantArray;
use wayworn_synth::{Effect, RATE, TUNES};

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("sounds".into()));
    std::fs::create_dir_all(&folder)?;
    let effects = (Effect::VARIANTS.iter()).map(|it| ("effect", it.into(), 1, it.samples(0)));
    let tunes = TUNES.iter().map(|it| ("tune", it.name, 2, it.samples()));
    for (kind, name, channels, samples) in effects.chain(tunes) {
        const SIXTEEN_BITS: u32 = 3;
        let header = [
            28,
            2 * samples.len() as u32,
            SIXTEEN_BITS,
            RATE,
            channels,
            0,
        ];
        let mut file = b".snd".to_vec();
        file.extend(header.into_iter().flat_map(u32::to_be_bytes));
        file.extend(samples.into_iter().flat_map(i16::to_be_bytes));
        std::fs::write(folder.join(format!("{kind}-{name}.au")), file)?;
    }
    Ok(())
}
