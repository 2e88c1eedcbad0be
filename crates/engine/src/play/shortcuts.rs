//! An author's ways round the rules: going anywhere, and meeting anyone.

use super::{Playthrough, Refusal, refuse};
use crate::combat::Outcome;
use crate::game::MapName;
use crate::object::{Arrival, Destination};
use crate::world::{AreaId, Point, TableId};

impl Playthrough {
    /// Puts the party at the start of a map.
    pub fn jump_to_map(&mut self, map: &MapName) -> Result<(), Refusal> {
        self.drop_everything()?;
        self.go(Destination::Map(Some(map.clone()), Arrival::Start));
        self.settle();
        Ok(())
    }

    /// Puts the party on the world map, at an area.
    pub fn jump_to_area(&mut self, area: AreaId) -> Result<(), Refusal> {
        let game = self.game.clone();
        self.jump_to_point(self.journey().area_centre(game.atlas(), area))?;
        self.state.journey.show_area(game.atlas(), area, true);
        Ok(())
    }

    /// Puts the party on the world map, at a point.
    pub fn jump_to_point(&mut self, point: Point) -> Result<(), Refusal> {
        self.drop_everything()?;
        if self.site().is_some() {
            self.go(Destination::World);
        }
        let (game, party) = (self.game.clone(), self.traveller());
        let journey = &mut self.state.journey;
        journey.set_position(game.atlas(), point);
        journey.look_around(game.atlas(), &party);
        self.settle();
        Ok(())
    }

    /// Meets an entry of a table, by its place there, whatever its chance and condition.
    pub fn force_encounter(&mut self, table: TableId, entry: usize) -> Result<(), Refusal> {
        let (game, party) = (self.game.clone(), self.traveller());
        let Some(entry) = game.atlas()[table].entries.get(entry) else {
            return refuse("The table has no such entry.");
        };
        self.drop_everything()?;
        let state = &mut self.state;
        let encounter =
            state
                .journey
                .stage_entry(game.atlas(), table, entry, &party, &mut state.dice);
        self.run_into(encounter);
        self.settle();
        Ok(())
    }

    fn drop_everything(&mut self) -> Result<(), Refusal> {
        if self.conversation.is_some() {
            return refuse("End the conversation first.");
        }
        if self.state.ending.is_some() {
            return refuse("The game is over.");
        }
        self.end_fight(Outcome::Left);
        (self.state.sighted, self.state.searching) = (None, None);
        self.state.journey.stop();
        Ok(())
    }
}
