//! The automap as text.

use super::{Look, Scene};
use crate::drawing::{BLANK, DOOR, Plane, Tracing, WALL, cell_spot, edge_spot, symbol_of};
use crate::place::rectangle;
use crate::{Direction, Notation, Passage, Point, Prop};

impl Scene<'_> {
    /// What is known within `reach` cells of the party, drawn in the boxed notation. An arrow
    /// is the party, a dot a cell that was seen, and `<` `>` are stairs.
    pub fn automap(self, reach: i32) -> String {
        let (mut low, mut high) = self.bounds();
        if let Some(at) = self.walk.map(|walk| walk.pose.at) {
            low = Point::new(
                low.x.max(at.x.saturating_sub(reach)),
                low.y.max(at.y.saturating_sub(reach)),
            );
            high = Point::new(
                high.x.min(at.x.saturating_add(reach)),
                high.y.min(at.y.saturating_add(reach)),
            );
        }
        let mut plane = Plane::new(high.x - low.x + 1, high.y - low.y + 1);
        for at in rectangle(low, high).filter(|&at| self.is_seen(at)) {
            let shifted = Point::new(at.x - low.x, at.y - low.y);
            plane.set(cell_spot(shifted), self.cell_symbol(at));
            for facing in Direction::ALL {
                let symbol = self
                    .edge_look(at.facing(facing))
                    .map_or(BLANK, |(look, _)| edge_symbol(look));
                plane.set(edge_spot(shifted.facing(facing)), symbol);
            }
        }
        let tracing = Tracing {
            notation: Notation::Boxed,
            walls: &plane,
            doors: true,
            labels: None,
            has_sheets: false,
        };
        // Each cell and level edge is stretched, since a character is taller than it is wide.
        let stretch = |(row, line): (usize, &String)| {
            let mut symbols = line.chars();
            let wide = (0..plane.columns()).map(|column| {
                match (column % 2, row % 2, symbols.next().unwrap_or(BLANK)) {
                    (0, 0, '+') if is_lone_corner(&plane, column, row) => BLANK.to_string(),
                    (0, _, symbol) => symbol.to_string(),
                    (_, 1, _) => format!(" {} ", plane.get((column, row))),
                    (_, _, BLANK) => "   ".into(),
                    (_, _, symbol) => format!("-{symbol}-"),
                }
            });
            wide.collect::<String>().trim_end().to_owned() + "\n"
        };
        tracing.lines().iter().enumerate().map(stretch).collect()
    }

    fn cell_symbol(self, at: Point) -> char {
        if let Some(pose) = self.walk.map(|walk| walk.pose).filter(|pose| pose.at == at) {
            return ['▲', '►', '▼', '◄'][pose.facing as usize];
        }
        match self.prop(at) {
            None => '.',
            Some(Prop::StairsUp) => '<',
            Some(Prop::StairsDown) => '>',
            Some(Prop::Chest | Prop::Stall) => '$',
            Some(Prop::Figure) => '@',
            Some(_) => '*',
        }
    }
}

fn is_lone_corner(plane: &Plane, column: usize, row: usize) -> bool {
    let around = [
        (column.wrapping_sub(1), row),
        (column + 1, row),
        (column, row.wrapping_sub(1)),
        (column, row + 1),
    ];
    around.into_iter().all(|spot| plane.get(spot) == BLANK)
}

fn edge_symbol(look: Look) -> char {
    let of = |passage| symbol_of(passage, Direction::North);
    match look {
        Look::Nothing | Look::Arch => BLANK,
        Look::Wall | Look::Barrier => WALL,
        Look::Door | Look::OpenDoor => DOOR,
        Look::LockedDoor => of(Passage::Locked),
        Look::SecretDoor => of(Passage::Secret),
        Look::Illusion => of(Passage::Illusory),
    }
}
