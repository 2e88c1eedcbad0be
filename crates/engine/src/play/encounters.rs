//! Meeting an encounter, and bringing its groups onto a map.

use super::{Event, Playthrough, Refusal};
use crate::game::{Belonging, MapName, ScriptId};
use crate::object::{Arrival, Location, ObjectId};
use crate::world::{Encounter, Member, Rules, formation};
use wayworn_formats::hex::{self, Hex};

/// How far from the player a member of an encounter can be placed, in steps.
const PLACING_RANGE: u32 = 80;

impl Playthrough {
    pub(crate) fn run_into(&mut self, encounter: Encounter) {
        self.emit(Event::Encounter {
            text: self.game.describe_encounter(&encounter),
            encounter: Box::new(encounter.clone()),
        });
        if encounter.experience > 0 {
            self.give_experience(encounter.experience);
        }
        match encounter.detected {
            true => self.state.sighted = Some(encounter),
            false => self.engage(&encounter),
        }
    }

    pub(super) fn answer_encounter(&mut self, engage: bool) -> Result<(), Refusal> {
        match self.state.sighted.take() {
            Some(encounter) if engage => self.engage(&encounter),
            _ if self.journey().destination().is_some() => return self.travel_on(),
            _ => {}
        }
        Ok(())
    }

    fn engage(&mut self, encounter: &Encounter) {
        if self.dungeon().is_some() && !(encounter.special && encounter.map.is_some()) {
            return self.set_up_encounter(encounter);
        }
        self.state.journey.stop();
        let map = encounter
            .map
            .as_deref()
            .map_or_else(MapName::open_ground, MapName::new);
        self.enter_map(&map, &Arrival::Start, Some(encounter));
    }

    pub(crate) fn set_up_encounter(&mut self, encounter: &Encounter) {
        let (Some(player), Some(site)) = (self.spot_of(ObjectId::PLAYER), self.site()) else {
            return;
        };
        let starts = site
            .plan
            .encounter_starts
            .iter()
            .filter(|start| start.elevation == player.elevation);
        let starts: Vec<Hex> = starts.map(|start| start.hex).collect();
        // An arena lacks the start points of the map that it stands in for.
        let standoff = if site.is_stand_in {
            Rules::default().standoff
        } else {
            encounter.standoff
        };
        let encounter = &Encounter {
            standoff,
            ..encounter.clone()
        };
        let is_taken = |hex| !self.is_free(player.at(hex), Some(ObjectId::PLAYER));
        let reachable = hex::path::Reach::flood(player.hex, PLACING_RANGE, is_taken);
        let places = self.muster_in_dungeon(encounter).unwrap_or_else(|| {
            let is_open = |hex| reachable.contains(hex);
            formation::place(
                encounter,
                player.hex,
                &starts,
                is_open,
                &mut self.state.dice,
            )
        });

        let mut groups = vec![Vec::new(); encounter.groups.len()];
        for place in places {
            let id = self.spawn(&encounter.groups[place.group].members[place.member]);
            self.state
                .objects
                .put(id, Location::Ground(player.at(place.hex)));
            self.change(id, |member| member.facing = place.facing);
            groups[place.group].extend(
                self.objects()
                    .get(id)
                    .and_then(|member| member.alive())
                    .map(|_| id),
            );
        }
        self.take_sides(encounter, &groups);
    }

    fn spawn(&mut self, member: &Member) -> ObjectId {
        let mut blueprint = self.game.make(member.pid);
        if let Some(script) = member.script {
            blueprint
                .object
                .attach(Some(ScriptId(script.cast_signed())));
        }
        for stack in &member.items {
            let belonging = Belonging {
                pid: stack.pid,
                count: stack.count.max(0).unsigned_abs(),
                equipped: stack.wielded,
            };
            self.game.pack(&mut blueprint, belonging);
        }
        let id = self.add(blueprint);
        if member.dead && self.lay_out(id) {
            self.change(id, |body| body.attach(None));
        }
        id
    }
}
