//! What the party knows of each square, followed from frame to frame so that fog can lift slowly.

use std::collections::BTreeMap;
use wayworn_engine::world::{Journey, Sight, Square};
use wayworn_render::world::Veil;

/// More squares than this are cleared at once.
const MOST_LIFTING: usize = 400;

#[derive(Default)]
pub struct Fog {
    journey: Journey,
    /// What lay on each square that is clearing, and how far it has cleared, from 0 to 1.
    lifting: BTreeMap<Square, (Veil, f32)>,
}

impl Fog {
    /// Moves on by `progress`, a share of the time in which a square clears. Gives the squares
    /// whose veil has changed.
    pub fn follow(&mut self, journey: &Journey, progress: f32) -> Vec<Square> {
        let mut changes = journey.sight_changes(&self.journey);
        if changes.len() <= MOST_LIFTING {
            for &square in &changes {
                self.lifting.insert(square, (self.veil(square), 0.0));
            }
        }
        if !changes.is_empty() {
            self.journey = journey.clone();
        }
        changes.extend(self.lifting.keys());
        self.lifting.retain(|_, (_, done)| {
            *done += progress;
            *done < 1.0
        });
        changes
    }

    pub fn is_lifting(&self) -> bool {
        !self.lifting.is_empty()
    }

    pub fn veil(&self, square: Square) -> Veil {
        let sight = self.journey.sight(square);
        let settled = Veil {
            cloud: f32::from(sight == Sight::Unknown),
            haze: f32::from(sight != Sight::Visited),
        };
        let lifting = self.lifting.get(&square);
        lifting.map_or(settled, |(before, done)| before.toward(settled, *done))
    }
}
