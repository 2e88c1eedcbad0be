mod files;
mod round_trip;
mod walking;

use wayworn_grid::{Document, Map};

fn map(text: &str) -> Map {
    Document::parse(text)
        .unwrap_or_else(|problem| panic!("{problem}\n{text}"))
        .into_map()
}
