//! First-person grid maps in play.
//!
//! The grid crate's [`Walk`] says where the party is and what happens next; this module makes
//! it happen. The party's cell is also a small room of hexes, in which the party and whatever
//! is with it stand, so items, skills and talk need no rules of their own. For a fight the room
//! grows into an arena.

mod arena;
mod cells;
mod commands;
mod happenings;
mod offers;

use crate::game::GridPlan;
use crate::object::{Arrival, ObjectId};
use crate::play::{Event, Playthrough, Refusal, refuse};
use arena::Ground;
use imbl::OrdMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_grid::{Action, Direction, Map, Named, Party, Point, Pose, Scene, Walk, Zone};

/// The entry that a fight's way out leads to: wherever the party has fallen back.
const RETREAT: &str = "(retreat)";

/// What the party has done on one grid map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Delve {
    walk: Arc<Walk>,
    /// The last steps, latest first, along which the party would flee.
    #[serde(default)]
    trail: Vec<Direction>,
    /// Whether the zone's encounters get their chance once the cell's event is over.
    #[serde(default)]
    is_exposed: bool,
    /// The floor of the fight under way.
    #[serde(default)]
    arena: Option<Arc<Ground>>,
    /// What was left in other cells.
    #[serde(default)]
    left: OrdMap<ObjectId, Point>,
    /// The shopkeepers and speakers that events have brought into being.
    #[serde(default)]
    keepers: OrdMap<String, ObjectId>,
}

/// What an event asks. [`crate::Command::Choose`] answers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Question {
    pub text: String,
    pub answers: Vec<String>,
}

impl Playthrough {
    /// The grid map that the party is on, as it knows it. Views and automaps are drawn from this.
    pub fn dungeon(&self) -> Option<Scene<'_>> {
        let grid = self.site()?.plan().grid.as_ref()?;
        Some(Scene::of(&grid.map, &self.delve()?.walk))
    }

    /// Where on a grid map the party stands, and which way it faces.
    pub fn pose(&self) -> Option<Pose> {
        Some(self.dungeon()?.walk?.pose())
    }

    /// The question that waits for an answer.
    pub fn question(&self) -> Option<Question> {
        let scene = self.dungeon()?;
        let Action::Ask { question, answers } = scene.walk?.question(scene.map)? else {
            return None;
        };
        Some(Question {
            text: question.clone(),
            answers: match answers.as_slice() {
                [] => vec!["Yes".into(), "No".into()],
                _ => answers.iter().map(|it| it.text.clone()).collect(),
            },
        })
    }

    pub(crate) fn answer_question(&mut self, option: usize) -> Result<(), Refusal> {
        let answers = self.question().map_or_else(Vec::new, |it| it.answers);
        let Some(text) = answers.get(option.wrapping_sub(1)).cloned() else {
            return refuse(format!("Choose from 1 to {}.", answers.len()));
        };
        self.drive(|walk, map, _| walk.answer(map, option - 1));
        self.emit(Event::Chosen { text });
        Ok(())
    }

    /// Puts the party at an entry, if this is a grid map. An unknown entry is the start.
    pub(crate) fn arrive_in_dungeon(&mut self, arrival: &Arrival) {
        let (Some(grid), Some(site)) = (self.grid(), &mut self.state.site) else {
            return;
        };
        let named = match arrival {
            Arrival::Entry(name) if name == RETREAT && site.delve.is_some() => return,
            Arrival::Entry(name) => grid.map.entry(name).cloned(),
            _ => None,
        };
        let entry = named.unwrap_or_else(|| grid.map.start());
        let delve = site.delve.get_or_insert_with(|| Delve {
            walk: Walk::new(&grid.map, &entry).into(),
            trail: Vec::new(),
            is_exposed: false,
            arena: None,
            left: OrdMap::new(),
            keepers: OrdMap::new(),
        });
        delve.trail.clear();
        delve.is_exposed = false;
        self.drive(|walk, map, _| walk.arrive(map, &entry));
        self.show_view();
    }

    /// Makes a save fit a map that has been edited since.
    pub(crate) fn refit_dungeon(&mut self) {
        let is_stranded = |scene: Scene| scene.walk.is_some_and(|walk| !walk.fits(scene.map));
        if self.grid().is_none() {
            self.state.site.iter_mut().for_each(|it| it.delve = None);
        } else if self.dungeon().is_none_or(is_stranded) {
            self.end_fight(crate::combat::Outcome::CalledOff);
            self.arrive_in_dungeon(&Arrival::Start);
            self.regroup();
            self.settle();
        }
    }

    fn grid(&self) -> Option<Arc<GridPlan>> {
        self.site()?.plan().grid.clone()
    }

    fn delve(&self) -> Option<&Delve> {
        self.site()?.delve.as_ref()
    }

    fn delve_mut(&mut self) -> Option<&mut Delve> {
        self.state.site.as_mut()?.delve.as_mut()
    }

    fn change_delve(&mut self, change: impl FnOnce(&mut Delve)) {
        if let Some(delve) = self.delve_mut() {
            change(delve);
        }
    }

    fn zone(&self) -> Option<&Zone> {
        self.dungeon()?.map.zone(self.pose()?.at)
    }

    fn show_view(&mut self) {
        if let Some(pose) = self.pose() {
            self.emit(Event::ViewChanged { pose });
        }
    }

    /// Changes the walk, with the party at hand to answer for itself. If it moves to another
    /// cell, the objects around it change too.
    fn drive<R>(&mut self, deed: impl FnOnce(&mut Walk, &Map, &mut Judge) -> R) -> Option<R> {
        let grid = self.grid()?;
        let mut delve = self.state.site.as_mut()?.delve.take()?;
        let from = delve.walk.pose().at;
        let mut judge = Judge {
            play: self,
            grid: &grid,
        };
        let result = deed(Arc::make_mut(&mut delve.walk), &grid.map, &mut judge);
        let to = delve.walk.pose().at;
        self.state.site.as_mut()?.delve = Some(delve);
        if to != from {
            self.change_cell(&grid.map, from, to);
        }
        Some(result)
    }
}

/// Answers a walk's questions about the party.
struct Judge<'a> {
    play: &'a mut Playthrough,
    grid: &'a GridPlan,
}

impl Party for Judge<'_> {
    fn has_item(&mut self, item: &Named) -> bool {
        let play = &*self.play;
        let is_carried = |pid| play.party().any(|id| play.objects().count_of(id, pid) > 0);
        play.game.prototype_named(&item.text).is_ok_and(is_carried)
    }

    fn holds(&mut self, condition: &Named) -> bool {
        let party = self.play.traveller();
        let (atlas, dice) = (self.play.game.atlas(), &mut self.play.state.dice);
        let condition = self.grid.conditions.get(&condition.text);
        condition.is_some_and(|condition| atlas.holds(condition, &party, dice))
    }
}
