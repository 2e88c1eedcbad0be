//! What a cell costs to parse and to print, on a small map and a large one.

use std::hint::black_box;
use std::time::Instant;
use wayworn_grid::{Document, Face, Map, Notation, Passage};

/// Walls on two edges in five and a door on one in ten, with two zones and some marks.
fn dungeon(side: i32) -> Document {
    let mut map = Map::new(side, side).unwrap();
    let (art, zone) = (map.name("stone").unwrap(), map.name("damp").unwrap());
    map.rules.zones.insert("damp".into(), Default::default());
    let mut state = 1_u64;
    for edge in map.edges() {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let passage = match (state >> 33) % 100 {
            0..40 => Passage::Blocked,
            40..50 => Passage::Door,
            50 => {
                map.marks.insert(edge.at, 'a');
                continue;
            }
            _ => continue,
        };
        for face in [edge, edge.reverse()] {
            if map.contains(face.at) {
                map[face] = Face { art, passage };
            }
        }
        if edge.at.x < side / 2 {
            map[edge.at].zone = zone;
        }
    }
    Document::from_map(&map).unwrap()
}

/// Nanoseconds a cell, in the best of five rounds of a million cells.
fn cost<T>(side: i32, job: impl Fn() -> T) -> f64 {
    let round = |_| {
        let start = Instant::now();
        (0..1_000_000 / (side * side)).for_each(|_| drop(black_box(job())));
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..5).map(round).fold(f64::MAX, f64::min)
}

fn main() {
    let maps = [100, 1000].map(|side| (side, dungeon(side)));
    println!("ns a cell       100x100  1000x1000  ratio");
    for notation in Notation::ALL {
        let [small, large] = maps.each_ref().map(|(side, document)| {
            let text = document.print(notation);
            [
                cost(*side, || Document::parse(&text).unwrap()),
                cost(*side, || document.print(notation)),
            ]
        });
        for (index, job) in ["parse", "print"].iter().enumerate() {
            let (small, large) = (small[index], large[index]);
            println!(
                "{:8}{job} {small:9.0} {large:10.0} {:6.2}",
                notation.name(),
                large / small
            );
        }
    }
}
