//! Draws each sprite. Lengths are in tiles, from the top left corner of the sprite's own tile.

pub mod colors;
mod ground;
mod growth;
mod heights;
mod lines;
mod pen;
mod sites;

use super::sprite::{Family, Ground, Sprite};
use crate::canvas::Canvas;
use pen::Pen;
use wayworn_worldgen::{Chance, Links, Shore, Variety};

/// The sprite on a clear square with `margin` pixels around a tile of `side` pixels.
pub fn draw(sprite: Sprite, side: i32, margin: i32) -> Canvas {
    let subject = sprite.subject();
    let mut pen = Pen::new(side, margin, Chance::new(0, "sprite", sprite.0));
    let ground = || Ground::ALL[subject.kind];
    let shore = || Shore::all().nth(subject.shape).unwrap_or_default();
    let links = Links(subject.shape as u8);
    match subject.family {
        Family::Ground => ground::whole(&mut pen, ground()),
        Family::Fringe => ground::fringe(&mut pen, ground(), shore()),
        Family::Shore => ground::shore(&mut pen, subject.kind == 1, shore()),
        Family::River => lines::river(&mut pen, subject.kind, links),
        Family::Way => lines::way(&mut pen, subject.kind, links),
        Family::Growth => growth::draw(&mut pen, ground(), subject.shape == 1, subject.variant),
        Family::Hills => heights::hills(&mut pen, ground(), subject.shape == 1),
        Family::Mountains => heights::mountains(&mut pen, subject.kind == 1, subject.shape),
        Family::Site => sites::draw(&mut pen, &Variety::ALL[subject.kind]),
    }
    let on_the_ground = matches!(subject.family, Family::River | Family::Way);
    pen.finish(on_the_ground)
}
