//! Warmth from latitude and height, and rain from the winds.

use crate::field::{Field, SOFTEN, blurred, centre_of, mix, ramp};
use crate::noise::{Noise, nearest};
use crate::row::LandRow;
use crate::settings::lean;
use crate::{Chance, Layer, Preset, Settings, Tile, classic};
use rayon::prelude::*;

/// The weather of one land tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Climate {
    /// The yearly mean, in degrees Celsius.
    pub temperature: i8,
    /// From -100 (parched) to 100 (sodden).
    pub moisture: i8,
}

/// How wet each part of the world is: from about -1 to 1, before the wetness setting.
pub(crate) fn rainfall(settings: &Settings, elevation: &Layer<i16>) -> Field {
    let world = settings.size;
    if settings.preset == Preset::Classic {
        return Field::new(&classic::wetness(settings), world);
    }
    let grid = world.coarser((world.span() / 96.0).ceil() as i32);
    let ground = Layer::from_fn(grid, |cell| {
        let (x, y) = centre_of(cell, grid, world);
        f32::from(elevation[Tile::new(x as i32, y as i32)])
    });
    let spin_reversed = Chance::new(settings.seed, "wind", 0).percent(50);
    let mut rain = Layer::filled(grid, 0.0);
    rain.par_rows_mut().for_each(|(y, row)| {
        let latitude = latitude(y, grid.height());
        // Trade winds blow one way in the tropics, and the prevailing winds the other way beyond.
        let prevailing = ramp(0.2, 0.4, latitude);
        let westerly = if spin_reversed {
            1.0 - prevailing
        } else {
            prevailing
        };
        let stride = 1.0 / grid.span();
        let columns = 0..row.len();
        blow(ground.row(y), columns.clone(), stride, |x, rain| {
            row[x] = rain * westerly
        });
        blow(ground.row(y), columns.rev(), stride, |x, rain| {
            row[x] += rain * (1.0 - westerly)
        });
        // Air rises and rains at the equator and in the temperate belts, and sinks dry between.
        let belt = 0.04 * libm::cosf(latitude * 10.5);
        row.iter_mut().for_each(|rain| *rain += belt);
    });
    let rain = (0..3).fold(rain, |rain, _| blurred(&rain, SOFTEN));
    Field::new(&standardised(&rain, &ground), world)
}

/// 0 at the equator, 1 at either pole.
fn latitude(y: i32, height: i32) -> f32 {
    ((2 * y + 1) as f32 / height as f32 - 1.0).abs()
}

/// Carries air along a row. It takes up water at sea, and drops it where it has to climb, so the
/// far side of a range is dry. The first lap only settles the air that the second begins with.
fn blow(
    ground: &[f32],
    columns: impl Iterator<Item = usize> + Clone,
    stride: f32,
    mut fall: impl FnMut(usize, f32),
) {
    let mut humidity = 1.0_f32;
    for lap in 0..2 {
        for x in columns.clone() {
            let (toward, rate) = if ground[x] < 0.0 {
                (1.0, 14.0)
            } else {
                (0.5, 3.5)
            };
            humidity = mix(humidity, toward, (rate * stride).min(1.0));
            let wrung = (humidity - (1.05 - ground[x] / 3200.0).max(0.1)).max(0.0);
            if lap == 1 {
                fall(x, humidity + wrung * 0.03 / stride);
            }
            humidity -= wrung;
        }
    }
}

/// Shifts and scales rain so that every world's land has the same mix of wet and dry.
fn standardised(rain: &Layer<f32>, ground: &Layer<f32>) -> Layer<f32> {
    let cells = rain.cells().iter().zip(ground.cells());
    let on_land: Vec<f32> = cells
        .filter(|(_, height)| **height > 0.0)
        .map(|(rain, _)| *rain)
        .collect();
    let count = on_land.len().max(1) as f32;
    let mean = on_land.iter().sum::<f32>() / count;
    let spread = (on_land
        .iter()
        .map(|rain| (rain - mean) * (rain - mean))
        .sum::<f32>()
        / count)
        .sqrt();
    Layer::from_fn(rain.size(), |cell| {
        (0.38 * (rain[cell] - mean) / spread.max(0.05)).clamp(-1.0, 0.8)
    })
}

/// The climate of every land tile.
pub(crate) fn climate(settings: &Settings, elevation: &Layer<i16>, rain: &Field) -> Layer<Climate> {
    let size = settings.size;
    let patch = 0.8 * libm::powf(size.span(), 0.8);
    let damp = Noise::over(settings, "damp", (patch, 3.5), 0.76);
    let mild = Noise::over(settings, "mild", (size.span() * 0.3, 4.0), 0.62);
    // The classic preset knows only altitude and wetness.
    let weather = if settings.preset == Preset::Classic {
        0.0
    } else {
        1.0
    };
    let (warmth, wetness) = (
        16.0 + 16.0 * lean(settings.temperature),
        0.65 * lean(settings.wetness),
    );
    let mut climate = Layer::filled(size, Climate::default());
    climate.par_rows_mut().for_each(|(y, row)| {
        let land = LandRow::new(y, elevation.row(y));
        let (heights, rain) = (land.pack(elevation.row(y)), land.pack(&rain.row(y)));
        let noises = land
            .points
            .sample(&damp)
            .into_iter()
            .zip(land.points.sample(&mild));
        let latitude = latitude(y, size.height());
        let sunlight = 12.0 - 14.0 * latitude - 26.0 * latitude * latitude;
        let climates =
            heights
                .iter()
                .zip(rain)
                .zip(noises)
                .map(|((&height, rain), (damp, mild))| {
                    let height = f32::from(height);
                    let temperature = warmth + weather * (sunlight + 9.0 * mild) - height * 0.0045;
                    let moisture = wetness
                        + rain
                        + weather * (0.75 * damp + (height.min(1500.0) - 350.0) * 0.00022);
                    Climate {
                        temperature: nearest(temperature) as i8,
                        moisture: nearest(moisture.clamp(-1.0, 1.0) * 100.0) as i8,
                    }
                });
        land.unpack(&climates.collect::<Vec<_>>(), row);
    });
    climate
}
