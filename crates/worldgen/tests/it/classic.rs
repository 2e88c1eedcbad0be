//! Each knob of the classic preset does what it says.

use crate::{count, small, world};
use wayworn_worldgen::{Classic, Preset, Settings, Terrain};

fn classic(change: impl Fn(&mut Classic)) -> Settings {
    let mut settings = Settings {
        preset: Preset::Classic,
        ..small(1)
    };
    change(&mut settings.classic);
    settings
}

#[test]
fn more_peaks_give_more_land() {
    let land =
        [0, 8, 30].map(|peaks| count(&classic(|knobs| knobs.peaks = peaks), Terrain::is_land));
    assert!(
        land[0] * 11 < land[1] * 10 && land[1] * 11 < land[2] * 10,
        "{land:?}"
    );
}

#[test]
fn higher_peaks_give_more_mountains() {
    let mountains = |height| {
        count(&classic(|knobs| knobs.peak_height = height), |terrain| {
            terrain == Terrain::Mountains
        })
    };
    let mountains = [1.0, 3.0, 12.0].map(mountains);
    assert!(
        mountains[0] * 3 < mountains[1] * 2 && mountains[1] * 3 < mountains[2] * 2,
        "{mountains:?}"
    );
}

#[test]
fn more_passes_flatten_the_land_and_clump_it() {
    let worlds = [1, 5, 20].map(|passes| world(&classic(|knobs| knobs.passes = passes)));
    let summits = worlds
        .each_ref()
        .map(|world| *world.elevation.cells().iter().max().unwrap());
    let masses = worlds
        .each_ref()
        .map(|world| world.landmasses().areas().len());
    assert!(
        summits[0] > summits[1] && summits[1] > summits[2],
        "{summits:?}"
    );
    assert!(masses[0] > masses[1] && masses[1] > masses[2], "{masses:?}");
}
