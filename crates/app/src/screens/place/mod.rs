//! A hex map, in peace and in a fight.

mod act;
mod acting;
mod camera;
mod cast;
mod controls;
mod effects;
mod fight;
mod labels;
mod menu;
mod orders;
mod stage;
mod view;

use super::Screen;
use crate::context::Context;
use controls::Controls;
use orders::Orders;
use stage::Stage;
use view::View;
use wayworn_engine::combat::Report;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Event, Game, Playthrough};

/// On a hex map, or in the arena of a dungeon's fight.
pub fn is_on_hexes(play: &Playthrough) -> bool {
    play.site().is_some() && (play.dungeon().is_none() || play.fight().is_some())
}

pub struct Place {
    /// The level that is shown, made when it is first needed.
    stage: Option<Stage>,
    view: View,
    controls: Controls,
    orders: Orders,
}

impl Place {
    pub fn new(game: &Game) -> Self {
        Self {
            stage: None,
            view: View::new(game),
            controls: Controls::default(),
            orders: Orders::default(),
        }
    }

    /// A critter's, after the blows that have been seen to land.
    pub fn hit_points(&self, id: ObjectId) -> Option<i32> {
        Some(self.stage.as_ref()?.cast.get(id)?.hit_points)
    }
}

impl Screen for Place {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        let Some(stage) = Stage::keep_up(&mut self.stage, cx, None) else {
            return;
        };
        let lens = self.view.lens(ui, stage, cx.now);
        let overlay = self
            .controls
            .read(ui, cx, stage, &mut self.view, lens, &mut self.orders);
        // The place waits while the player reads a menu.
        if !self.controls.has_menu() {
            self.orders.advance(ui, cx, stage);
        }
        self.view.draw(ui, cx, stage, lens, &overlay);
        fight::show_health(ui, cx, stage, &self.view, lens);
        let taken = labels::show(ui, cx, stage, &self.view, lens, &overlay);
        stage
            .effects
            .show(ui, cx.now, &stage.cast, &self.view, lens, taken);
        self.controls.show_buttons(ui, cx, stage, &mut self.orders);
    }

    fn notice(&mut self, event: &Event, cx: &mut Context) -> f64 {
        match event {
            Event::MapEntered { .. } | Event::ElevationChanged { .. } | Event::WorldEntered => {
                self.forget();
            }
            // Each fight in a dungeon has an arena of its own.
            Event::Combat(Report::Started) if cx.session.shown().dungeon().is_some() => {
                self.forget()
            }
            Event::Combat(Report::Started) => self.orders.cancel(),
            _ => {}
        }
        let stage = Stage::keep_up(&mut self.stage, cx, Some(event));
        stage.map_or(0.0, |stage| acting::perform(stage, event, cx))
    }

    fn forget(&mut self) {
        (self.stage, self.orders) = (None, Orders::default());
        self.controls.let_go();
    }
}
