//! Draws each sprite. Lengths are in tiles, from the top left corner of the sprite's own tile.

pub mod colors;
mod cover;
mod ground;
mod growth;
mod heights;
mod landmarks;
mod lines;
mod pen;
mod sites;
mod travellers;

use super::sprite::{Cover, Family, Ground, Sprite, Waters, Way};
use crate::canvas::Canvas;
use pen::Pen;
use strum::VariantArray;
use wayworn_worldgen::{Chance, Links, Shore, Variety};

/// The sprite on a clear square with `margin` pixels around a tile of `side` pixels.
pub fn draw(sprite: Sprite, side: i32, margin: i32) -> Canvas {
    let subject = sprite.subject();
    let mut pen = Pen::new(side, margin, Chance::new(0, "sprite", sprite.0));
    let ground = || Ground::VARIANTS[subject.kind];
    let shore = || Shore::all().nth(subject.shape).unwrap_or_default();
    let links = Links(subject.shape as u8);
    match subject.family {
        Family::Ground => ground::whole(&mut pen, ground()),
        Family::Fringe => ground::fringe(&mut pen, ground(), shore()),
        Family::Shore => ground::shore(&mut pen, Waters::VARIANTS[subject.kind], shore()),
        Family::River => lines::river(&mut pen, subject.kind, links),
        Family::Way => lines::way(&mut pen, Way::VARIANTS[subject.kind], links),
        Family::Growth => growth::draw(&mut pen, ground(), subject.shape == 1, subject.variant),
        Family::Hills => heights::hills(&mut pen, ground(), subject.shape == 1),
        Family::Mountains => heights::mountains(&mut pen, subject.kind == 1, subject.shape),
        Family::Cover => cover::draw(&mut pen, Cover::VARIANTS[subject.kind], subject.shape == 1),
        Family::Site => sites::draw(&mut pen, Variety::ALL[subject.kind].name),
    }
    let on_the_ground = matches!(subject.family, Family::River | Family::Way);
    pen.finish(on_the_ground)
}

/// One of [`Marker`](super::Marker)'s pictures by name, placed as [`draw`] places a sprite.
pub fn marker(name: &str, side: i32) -> Canvas {
    let mut pen = Pen::new(side, side / 2, Chance::new(0, "marker", 0));
    match travellers::named(name) {
        Some(draw) => pen.placed((0.5, 0.7), 1.0, draw),
        None => sites::draw(&mut pen, name),
    }
    pen.finish(false)
}
