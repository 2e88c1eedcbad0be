//! The classic preset: random altitude and wetness, planted peaks, and smoothing passes.

use crate::field::blurred;
use crate::noise::nearest;
use crate::ranks::{Ranks, reshape};
use crate::terrain::{HILLS_FROM, MOUNTAINS_FROM, SHALLOWS_FROM};
use crate::{Chance, Layer, Settings, Tile};
use rayon::prelude::*;

/// The highest value that a tile starts with.
const STATIC: f32 = 0.98;
/// What an altitude of 1.0 is worth in 16 bits, counted from the middle of the static.
const UNIT: f32 = 32768.0;
const EIGHT_NEIGHBOURS: [[f32; 3]; 3] = [[1.0, 1.0, 1.0], [1.0, 0.0, 1.0], [1.0, 1.0, 1.0]];

/// Elevation in metres. The heights at which hills and mountains begin are fixed, so that the knobs
/// change how much there is of each. So is the sea's, unless a share of land was asked for.
pub(crate) fn elevation(settings: &Settings) -> Layer<i16> {
    let mut altitude = random_field(settings, "altitude");
    plant_peaks(settings, &mut altitude);
    let altitude = smooth(settings, altitude);
    let mut heights = Layer::from_fn(settings.size, |tile| {
        let height = altitude[tile] - STATIC / 2.0;
        // Squeezed, so that peaks fit and yet the many middling values stay distinct.
        nearest(height / (0.3 + height.abs()) * UNIT)
    });
    drop(altitude);
    let sea = match settings.land {
        Some(_) => Ranks::of(&heights).reached_by(settings.share_above_sea()),
        None => 0.055 * UNIT,
    };
    let hills = (0.22 * UNIT).max(sea + 0.04 * UNIT);
    let curve = [
        (sea - 0.5 * UNIT, -5000.0),
        (sea - 0.06 * UNIT, f32::from(SHALLOWS_FROM)),
        (sea - 1.0, -1.0),
        (sea, 1.0),
        (hills, f32::from(HILLS_FROM)),
        (hills + 0.1 * UNIT, f32::from(MOUNTAINS_FROM)),
        (hills + 0.7 * UNIT, 5000.0),
    ];
    reshape(&mut heights, &curve);
    heights
}

/// Wetness, from about -1 for desert to 1 for swamp.
pub(crate) fn wetness(settings: &Settings) -> Layer<f32> {
    let mut wetness = smooth(settings, random_field(settings, "wetness"));
    wetness.par_rows_mut().for_each(|(_, row)| {
        row.iter_mut()
            .for_each(|value| *value = (*value - STATIC / 2.0) * 12.0);
    });
    wetness
}

fn random_field(settings: &Settings, purpose: &str) -> Layer<f32> {
    let mut field = Layer::filled(settings.size, 0.0);
    field.par_rows_mut().for_each(|(y, row)| {
        let mut chance = Chance::new(settings.seed, purpose, y as usize);
        row.fill_with(|| chance.between(0.0, STATIC));
    });
    field
}

/// Each peak covers five tiles, since smoothing would wash out a single one.
fn plant_peaks(settings: &Settings, altitude: &mut Layer<f32>) {
    let size = settings.size;
    let mut chance = Chance::new(settings.seed, "peaks", 0);
    for _ in 0..settings.classic.peaks {
        let peak = Tile::new(
            chance.roll(2, size.width() - 3),
            chance.roll(2, size.height() - 3),
        );
        for tile in size.beside(peak).chain([peak]) {
            altitude[tile] = settings.classic.peak_height;
        }
    }
}

fn smooth(settings: &Settings, field: Layer<f32>) -> Layer<f32> {
    (0..settings.classic.passes).fold(field, |field, _| blurred(&field, EIGHT_NEIGHBOURS))
}
