//! The height of the land and the depth of the sea.

use crate::chance::scramble;
use crate::field::{Field, centre_of, mix, ramp};
use crate::noise::{Noise, Points, nearest};
use crate::plan::{Plan, painted_heights};
use crate::ranks::{Ranks, reshape};
use crate::row::LandRow;
use crate::settings::lean;
use crate::terrain::{HILLS_FROM, MOUNTAINS_FROM, SHALLOWS_FROM};
use crate::{Layer, Preset, Regions, Settings, Size, Tile};
use rayon::prelude::*;

/// What 1.0 is worth in the 16-bit layers that relief is built in.
const UNIT: f32 = 4096.0;

/// Elevation in metres: above 0 on land, below 0 at sea.
pub(crate) fn elevation(settings: &Settings) -> Layer<i16> {
    let mut outline = Outline::new(settings, 1.0);
    // Noise now and then shatters a continent or welds islands. Then draw again, with a steadier hand.
    for attempt in 1..8 {
        if outline.keeps_promise(settings) {
            break;
        }
        let seed = scramble(settings.seed ^ attempt);
        drop(outline);
        outline = Outline::new(
            &Settings {
                seed,
                ..settings.clone()
            },
            1.0 - 0.1 * attempt as f32,
        );
    }
    let mut heights = raise_land(settings, outline);
    let curve = to_metres(settings, &Ranks::of(&heights));
    reshape(&mut heights, &curve);
    heights
}

/// Where the land is.
struct Outline {
    /// Rises inland and falls out to sea.
    inland: Layer<i16>,
    sea_level: i16,
    /// The plan's great ranges, bent as the coast was.
    ranges: Field,
}

impl Outline {
    fn new(settings: &Settings, boldness: f32) -> Self {
        let mut plan = Plan::new(settings);
        plan.freedom *= boldness;
        let rough = lean(settings.roughness);
        // A small world has few octaves, and needs more from each to keep its coasts from straightness.
        let gain = 0.58 + 0.1 * rough + 6.0 / settings.size.span().max(40.0);
        let coast = Noise::over(settings, "coast", (plan.grain * 1.5, 2.2), gain);
        let strength = plan.freedom * (0.62 + 0.15 * rough);
        let [planned, ranges] = bend(settings, &plan);

        let mut inland = Layer::filled(settings.size, 0);
        inland.par_rows_mut().for_each(|(y, row)| {
            let details = Points::in_row(y, std::slice::from_ref(&(0..row.len()))).sample(&coast);
            for ((inland, planned), detail) in row.iter_mut().zip(planned.row(y)).zip(details) {
                *inland = nearest((planned + detail * strength) * UNIT);
            }
        });
        let sea_level = Ranks::of(&inland).reached_by(settings.share_above_sea()) as i16;
        Self {
            inland,
            sea_level,
            ranges,
        }
    }

    /// Whether the land hangs together as the preset says that it will.
    fn keeps_promise(&self, settings: &Settings) -> bool {
        let largest = |count| {
            Regions::of(&self.inland, |height| height >= self.sea_level).share_of_largest(count)
        };
        match (settings.preset, &settings.sketch) {
            (Preset::Continents, None) => largest(3) >= 0.78,
            (Preset::Pangaea, None) => largest(1) >= 0.85,
            // With much more land than this, islands cannot help touching.
            (Preset::Archipelago, None) if settings.land_share() <= 0.25 => largest(1) <= 0.42,
            _ => true,
        }
    }
}

/// The plan's land and ranges, warped out of their regular shapes. Both are smooth, so a large
/// world needs them only every few tiles.
fn bend(settings: &Settings, plan: &Plan) -> [Field; 2] {
    let world = settings.size;
    let grid = world.coarser((plan.grain / 20.0).ceil() as i32);
    let lengths = (plan.grain * 2.2, plan.grain * 0.5);
    let warp =
        ["warp east", "warp south"].map(|purpose| Noise::over(settings, purpose, lengths, 0.45));
    let (mut land, mut ranges) = (Layer::filled(grid, 0.0), Layer::filled(grid, 0.0));
    land.par_rows_mut()
        .zip(ranges.par_rows_mut())
        .for_each(|((y, land), (_, ranges))| {
            let (xs, ys) = (0..grid.width())
                .map(|x| centre_of(Tile::new(x, y), grid, world))
                .unzip();
            let points = Points { xs, ys };
            let bent = points.warped(&warp, plan.grain * 0.3 * plan.freedom.min(1.0));
            for (i, (&x, &y)) in bent.xs.iter().zip(&bent.ys).enumerate() {
                let planned = plan.land.at(x, y);
                // Flattening both ends lets noise cut gulfs far inland and raise isles offshore.
                land[i] = planned / (1.0 + if planned > 0.0 { 0.7 } else { 0.4 } * planned.abs());
                ranges[i] = plan.ranges.at(x, y);
                if settings.sketch.is_none() {
                    let inside = from_edge(world, x, y)
                        .min(2.5 * from_edge(world, points.xs[i], points.ys[i]));
                    land[i] = mix(land[i].min(-1.35), land[i], ramp(-0.03, 0.16, inside));
                }
            }
        });
    [land, ranges].map(|values| Field::new(&values, world))
}

/// How far a point is from the map's edges, in shorter sides. Sea surrounds the land.
fn from_edge(world: Size, x: f32, y: f32) -> f32 {
    let (width, height) = (world.width() as f32, world.height() as f32);
    let [across, down] = [x.min(width - x), y.min(height - y)].map(|gap| gap.max(0.01));
    // Less than either, near a corner, so that land does not take the map's shape.
    let gap = if world.wraps() {
        down
    } else {
        across * down / (across * across + down * down).sqrt()
    };
    gap / width.min(height)
}

/// Heights on no fixed scale: 0 and up on land, with ranges, spurs and foothills.
fn raise_land(settings: &Settings, outline: Outline) -> Layer<i16> {
    let Outline {
        inland: mut heights,
        sea_level,
        ranges,
    } = outline;
    // A larger world has more ranges, as well as longer ones.
    let spacing = 2.4 * libm::powf(settings.size.span(), 0.62);
    let folds = Noise::over(settings, "folds", (spacing * 1.3, spacing * 0.25), 0.4);
    let unrest = Noise::over(settings, "unrest", (spacing * 1.2, spacing * 0.5), 0.5);
    let crags = Noise::over(settings, "crags", (spacing * 0.4, 3.0), 0.66).ridged();
    let swells = Noise::over(settings, "swells", (spacing * 0.5, 3.5), 0.62);
    let (planned, natural) = if painted_heights(settings).is_some() {
        (1.6, 0.2)
    } else {
        (0.9, 0.95)
    };

    heights.par_rows_mut().for_each(|(y, row)| {
        row.iter_mut()
            .for_each(|height| *height = height.saturating_sub(sea_level));
        let land = LandRow::new(y, row);
        let (mut packed, ranges) = (land.pack(row), land.pack(&ranges.row(y)));
        let noises = [&folds, &unrest, &crags, &swells].map(|noise| land.points.sample(noise));
        let [folds, unrest, crags, swells] =
            noises.each_ref().map(|values| &values[..packed.len()]);
        for i in 0..packed.len().min(ranges.len()) {
            let inland = f32::from(packed[i]) / UNIT;
            let fold = ramp(0.34, -0.06, folds[i].abs()) * ramp(-0.35, 0.25, unrest[i]);
            let range = (ranges[i] * planned).max(fold * natural);
            let uplift = range * (1.0 + 0.5 * crags[i]).max(0.2);
            let upland = (0.2 + 0.2 * swells[i] + 0.05 * crags[i]).max(0.0);
            let plain = 0.36 * inland / (inland + 0.7);
            let height = plain + (uplift + upland) * (inland / (inland + 0.09));
            packed[i] = nearest(height * 2.0 * UNIT);
        }
        land.unpack(&packed, row);
    });
    heights
}

/// The curve that gives shallows, hills and mountains each their share of the map.
fn to_metres(settings: &Settings, ranks: &Ranks) -> [(f32, f32); 8] {
    let land = settings.share_above_sea();
    let rugged = 1.0 + 0.8 * lean(settings.roughness);
    let (hills, mountains) = match painted_heights(settings) {
        Some((high, mountains)) => (
            (high + (0.5 * high + 0.03 * land) * rugged).min(land * 0.9),
            mountains.min(land * 0.8),
        ),
        None => (land * 0.25 * rugged, land * 0.095 * rugged),
    };
    let sea = |share: f32| ranks.reached_by(land + (1.0 - land) * share).min(-2.0);
    [
        (sea(0.999), -5000.0),
        (sea(0.2), f32::from(SHALLOWS_FROM)),
        (-1.0, -1.0),
        (0.0, 1.0),
        (ranks.reached_by((land + hills) / 2.0), 220.0),
        (ranks.reached_by(hills), f32::from(HILLS_FROM)),
        (ranks.reached_by(mountains), f32::from(MOUNTAINS_FROM)),
        (ranks.reached_by(mountains * 0.004), 4200.0),
    ]
}
