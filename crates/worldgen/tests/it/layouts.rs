use std::collections::BTreeSet;
use wayworn_worldgen::layout::{self, Cell, Edge, Feature, Plot, Post};
use wayworn_worldgen::{Chance, Tile};

fn reached(start: Tile, next: impl Fn(Tile) -> Vec<Tile>) -> BTreeSet<Tile> {
    let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(tile) = open.pop() {
        open.extend(next(tile).into_iter().filter(|&tile| seen.insert(tile)));
    }
    seen
}

/// Asserts that every open cell and post can be reached, and that the plot has each of `needed`.
fn assert_connected(plot: &Plot, needed: &[Cell]) {
    let (cells, size) = (&plot.cells, plot.cells.size());
    let walks_on = |tile| cells[tile].is_open() && cells[tile] != Cell::Exit;
    let touched = reached(plot.find(Cell::Start).next().unwrap(), |tile| {
        size.beside(tile).filter(|_| walks_on(tile)).collect()
    });
    for tile in size
        .tiles()
        .filter(|&tile| cells[tile].is_open() || matches!(cells[tile], Cell::Post(_)))
    {
        assert!(touched.contains(&tile), "{:?} at {tile:?}", cells[tile]);
    }
    for &cell in needed.iter().chain([&Cell::Exit]) {
        assert!(plot.find(cell).next().is_some(), "no {cell:?}");
    }
}

#[test]
fn plots_are_whole_and_connected() {
    for seed in 0..40 {
        let chance = || Chance::new(seed, "test", 0);
        let houses = 2 + seed as u8 % 5;
        let residents: Vec<Cell> = (0..houses)
            .map(|number| Cell::Post(Post::Resident(number)))
            .collect();
        assert_connected(
            &layout::town(chance(), houses, seed % 2 == 0, &[Cell::Tree]),
            &residents,
        );
        let lair = layout::lair(
            chance(),
            2 + seed as i32 % 2,
            3,
            if seed % 3 == 0 {
                Cell::Tree
            } else {
                Cell::Wall
            },
        );
        assert_connected(
            &lair,
            &[Post::Chief, Post::Hoard, Post::Guard].map(Cell::Post),
        );
        assert_connected(
            &layout::glade(chance(), &[Cell::Rock], 30, false),
            &[Cell::Muster],
        );
        assert_connected(
            &layout::glade(chance(), &[Cell::Bush], 30, true),
            &[Cell::Post(Post::Centrepiece)],
        );
    }
}

#[test]
fn a_dungeon_has_its_key_before_its_lock() {
    for seed in 0..100 {
        let level = layout::dungeon(
            Chance::new(seed, "test", 0),
            6 + seed as i32 % 5,
            6 + seed as i32 % 3,
        );
        let through = |edges: &[Edge]| {
            reached(level.find(Feature::Entrance).unwrap(), |cell| {
                let ways = level
                    .ways(cell)
                    .filter(|&side| edges.contains(&level.edge(cell, side)));
                ways.map(|side| level.size().step(cell, side).unwrap())
                    .collect()
            })
        };
        let at_first = through(&[Edge::Open, Edge::Door]);
        let goal = level.find(Feature::Goal).unwrap();
        assert!(at_first.contains(&level.find(Feature::Key).unwrap()) && !at_first.contains(&goal));
        assert!(through(&[Edge::Open, Edge::Door, Edge::LockedDoor]).contains(&goal));
        assert_eq!(
            through(&[Edge::Open, Edge::Door, Edge::LockedDoor, Edge::SecretDoor]).len(),
            level.size().area()
        );
    }
}
