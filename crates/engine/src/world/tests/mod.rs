mod encounters;
mod fallout;
mod formations;
mod loading;
mod travel;

use super::*;
use crate::dice::Dice;
use crate::time::Ticks;
use wayworn_formats::Problem;
use wayworn_formats::files::Layer;
use wayworn_formats::proto::{ObjectKind, Pid};

const WOLF: Pid = Pid::new(ObjectKind::Critter, 1);
const COIN: Pid = Pid::new(ObjectKind::Item, 1);
const SPEAR: Pid = Pid::new(ObjectKind::Item, 2);

struct Cast;

impl Names for Cast {
    fn prototype(&self, name: &str) -> Option<Pid> {
        let all = [("wolf", WOLF), ("coin", COIN), ("iron spear", SPEAR)];
        all.into_iter().find(|it| it.0 == name).map(|it| it.1)
    }
    fn script(&self, name: &str) -> Option<u32> {
        (name == "howl").then_some(7)
    }
    fn global(&self, name: &str) -> Option<u32> {
        (name == "moon").then_some(3)
    }
    fn all(&self, kind: NameKind) -> Vec<String> {
        Vec::from_iter((kind == NameKind::Prototype).then(|| "wolf".to_owned()))
    }
}

fn load(reading: Reading, files: &[(&str, &str)]) -> Result<Atlas, Problem> {
    let files = files
        .iter()
        .map(|(path, text)| (*path, text.as_bytes().to_vec()));
    Atlas::load(&Layer::memory("", files).into(), reading, &Cast)
}

fn game(map: &str, encounters: &str) -> Atlas {
    let files = [("world/map.txt", map), ("world/encounters.txt", encounters)];
    load(Reading::AsWritten, &files).unwrap()
}

/// A WORLDMAP.TXT of some tiles in a row, whose squares are all alike, with a table `T`.
fn tiled(tiles: usize, square: &str, rest: &str) -> String {
    let mut text = format!("[Encounter Table 0]\nlookup_name=T\n{rest}\n");
    text += "[Data]\nterrain_types=Sand:1, Rock:2, Bog:5\n";
    text += &format!("[Tile Data]\nnum_horizontal_tiles={tiles}\n");
    for tile in 0..tiles {
        text += &format!("[Tile {tile}]\nart_idx=1\nwalk_mask_name=mask{tile}\n");
        for n in 0..42 {
            text += &format!("{}_{}={square},T\n", n % 7, n / 7);
        }
    }
    text
}

fn probabilities(atlas: &Atlas, party: &Traveller) -> Vec<f64> {
    let odds = Journey::default().odds(atlas, TableId(0), party).unwrap();
    odds.entries.iter().map(|it| it.probability).collect()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    let is_close = |(a, b): (&f64, &f64)| (a - b).abs() <= tolerance;
    let all_are = found.len() == expected.len() && found.iter().zip(expected).all(is_close);
    assert!(all_are, "{found:?} is not {expected:?}");
}

/// Travels to the end of the trip, declining everything, and moves the party's clock.
fn finish(
    journey: &mut Journey,
    atlas: &Atlas,
    party: &mut Traveller,
    seed: u64,
) -> Vec<Happening> {
    let (mut happenings, mut dice) = (Vec::new(), Dice::new(seed));
    while journey.destination().is_some() {
        let pass = journey.advance(atlas, party, &mut dice);
        party.now += pass.elapsed;
        happenings.extend(pass.happenings);
    }
    happenings
}

fn encounters(happenings: &[Happening]) -> impl Iterator<Item = &Encounter> {
    happenings.iter().filter_map(|happening| match happening {
        Happening::Encounter(encounter) => Some(&**encounter),
        _ => None,
    })
}
