//! The party's state on the world map.

mod areas;
mod fog;
mod overrides;
mod travel;
mod vehicle;

pub use areas::Visit;
pub use fog::Sight;
pub use travel::{Happening, Pass, TravelError};

use super::{Atlas, Party, Point};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Everything about the world map that play changes.
///
/// It holds only what differs from the [`Atlas`], under names, so a save
/// outlives edits to the world. A clone shares all that is large.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    position: Point,
    trip: Option<travel::Trip>,
    /// The hundredths of a step that slow ground has left over.
    stride: i32,
    /// The pixels since the last encounter check.
    unchecked: u32,
    fog: Arc<fog::Fog>,
    areas: Arc<areas::Areas>,
    vehicle: vehicle::VehicleState,
    pub(super) counters: Arc<BTreeMap<Arc<str>, u32>>,
    overrides: Arc<overrides::Overrides>,
}

impl Journey {
    /// A party at the start, which has looked around.
    pub fn new(atlas: &Atlas, party: &dyn Party) -> Self {
        let mut journey = Self {
            position: atlas.start,
            ..Self::default()
        };
        journey.park(atlas, atlas.rules.vehicle.parked);
        for (_, area) in atlas.areas().filter(|(_, area)| area.known) {
            journey.reveal(atlas, area.centre.square(), Sight::Known, &mut Vec::new());
        }
        journey.look_around(atlas, party);
        journey
    }

    pub fn position(&self) -> Point {
        self.position
    }

    /// Puts the party down somewhere, ending any trip. False, and no change, off the map.
    pub fn set_position(&mut self, atlas: &Atlas, position: Point) -> bool {
        let is_on_map = atlas.contains(position);
        if is_on_map {
            (self.position, self.trip) = (position, None);
        }
        is_on_map
    }
}
