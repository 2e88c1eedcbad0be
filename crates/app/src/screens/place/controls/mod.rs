//! The mouse and the keys on the map.

mod buttons;
mod marking;
mod steering;
mod targets;

use super::camera::{Lens, point_of};
use super::fight;
use super::menu::{Answer, Menu};
use super::orders::Orders;
use super::stage::Stage;
use super::view::{Overlay, View};
use crate::context::Context;
use egui::{Key, Modifiers, Pos2, Response, Sense, Ui, vec2};
use wayworn_engine::combat::Aim;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Playthrough};
use wayworn_formats::hex::Hex;
use wayworn_render::canvas::palette::PAPER;
use wayworn_render::hex::Pose;

const PLAYER: ObjectId = ObjectId::PLAYER;
const ACTING_KEYS: [Key; 2] = [Key::E, Key::Enter];
const MENU_KEY: Key = Key::Q;

#[derive(Default)]
pub struct Controls {
    /// What the keyboard has picked.
    chosen: Option<ObjectId>,
    /// Whether the keys were used more lately than the mouse.
    is_keyboard: bool,
    shows_all: bool,
    /// Until then a hint is shown.
    has_acted: bool,
    aim: Option<Aim>,
    /// The action points that a click would spend.
    cost: i32,
    menu: Option<Menu>,
}

/// What a click or a key would act on.
#[derive(Default)]
struct Focus {
    /// With the obvious thing to do to it.
    object: Option<(ObjectId, Command)>,
    /// The ground under the pointer, if nothing of interest is.
    hex: Option<Hex>,
    scenery: Option<String>,
}

impl Controls {
    /// Acts on this frame's input, and says what to mark on the map.
    pub fn read(
        &mut self,
        ui: &Ui,
        cx: &Context,
        stage: &mut Stage,
        view: &mut View,
        lens: Lens,
        orders: &mut Orders,
    ) -> Overlay {
        let map = ui.interact(
            lens.frame,
            ui.scope_id().with("map"),
            Sense::CLICK | Sense::DRAG,
        );
        if ui.input(|input| !input.events.is_empty() || !input.keys_down.is_empty()) {
            orders.wake(cx.now);
        }
        let mut overlay = Overlay {
            is_awake: orders.is_awake(cx),
            ..Overlay::default()
        };
        let is_scene = cx.play().is_input_locked() && cx.play().fight().is_none();
        if !cx.has_input || is_scene {
            self.menu = None;
            return overlay;
        }
        if let Some(menu) = &self.menu {
            overlay.halos.extend(menu.subject.map(|id| (id, PAPER)));
            stage.turns.mark(cx, None, &mut overlay);
            self.obey_menu(ui, cx, orders);
            return overlay;
        }
        steering::scroll(ui, cx, &map, stage, view, lens);
        if stage.turns.is_fighting() && !cx.session.is_caught_up() {
            stage.turns.mark(cx, None, &mut overlay);
            return overlay;
        }
        self.choose(ui, cx, stage);
        let step = steering::step(ui, cx, orders).map(|to| Command::Walk { to });
        let pixel = map
            .hover_pos()
            .filter(|_| !map.dragged())
            .map(|pos| lens.to_map(pos));
        let is_keyed = |key: &Key| ui.input(|input| input.key_pressed(*key));
        let points_at_nothing = || {
            pixel
                .and_then(|it| targets::pointed_at(cx.play(), stage, view, it))
                .is_none()
        };
        self.is_keyboard |= step.is_some()
            || ACTING_KEYS.iter().chain([&MENU_KEY]).any(is_keyed) && points_at_nothing();
        let focus = self.focus(cx.play(), stage, view, pixel);

        let is_acting = map.clicked() || ACTING_KEYS.into_iter().any(|key| cx.pressed(ui, key));
        let deed = is_acting.then(|| focus.command(cx.play())).flatten();
        if let Some(command) = deed.or(step) {
            orders.give(command);
            self.has_acted = true;
            self.chosen.take_if(|_| !stage.turns.is_fighting());
        }
        let subject = focus.object.as_ref().map(|it| it.0);
        let asked = match menu_click(&map) {
            Some(pos) => subject
                .or_else(|| view.objects_at(lens.to_map(pos)).next())
                .zip(Some(pos)),
            None if cx.pressed(ui, MENU_KEY) => {
                let id = subject.unwrap_or(PLAYER);
                view.top_of(&stage.cast, id, lens, cx.now)
                    .map(|top| (id, top + vec2(30.0, 0.0)))
            }
            None => None,
        };
        if let Some((id, at)) = asked {
            self.menu = Some(Menu::of_object(cx.play(), id, at));
            ui.ctx().request_repaint();
        }
        stage.turns.mark(cx, focus.hex, &mut overlay);
        self.mark_all(ui, cx.play(), stage, lens, &mut overlay);
        self.mark_focus(ui, cx.play(), stage, focus, &mut overlay);
        overlay
            .marks
            .extend(orders.destination().map(marking::destination));
        overlay
    }

    /// Of what belonged to the last place.
    pub fn let_go(&mut self) {
        (self.chosen, self.menu) = (None, None);
    }

    pub fn has_menu(&self) -> bool {
        self.menu.is_some()
    }

    fn obey_menu(&mut self, ui: &Ui, cx: &Context, orders: &mut Orders) {
        match self.menu.as_mut().map(|menu| menu.show(ui, cx)) {
            None | Some(Answer::Pending) => return,
            Some(Answer::Dismissed) => {}
            Some(Answer::Chosen(command)) => orders.give(command),
        }
        self.menu = None;
        ui.ctx().request_repaint();
    }

    /// Tab goes through what is of interest, until the mouse is used.
    fn choose(&mut self, ui: &Ui, cx: &Context, stage: &mut Stage) {
        let uses_mouse = |it: &egui::Event| {
            matches!(
                it,
                egui::Event::PointerMoved(_) | egui::Event::PointerButton { .. }
            )
        };
        if ui.input(|input| input.events.iter().any(uses_mouse)) {
            (self.is_keyboard, self.chosen) = (false, None);
        }
        self.chosen.take_if(|id| {
            let member = stage.cast.get(*id);
            member.is_none_or(|it| it.figure.pose == Pose::Dead && stage.turns.is_fighting())
        });
        if self.chosen.is_some() && cx.pressed(ui, Key::Escape) {
            self.chosen = None;
            stage.camera.follow();
        }
        let is_back = ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::Tab));
        if !is_back && !cx.pressed(ui, Key::Tab) {
            return;
        }
        let mut all = targets::of_interest(cx.play(), stage);
        if is_back {
            all.reverse();
        }
        let next = all
            .iter()
            .position(|it| Some(*it) == self.chosen)
            .map_or(0, |it| it + 1);
        (self.chosen, self.is_keyboard) = (all.get(next).or(all.first()).copied(), true);
        if let Some(hex) = self.chosen.and_then(|id| stage.cast.hex_of(id)) {
            stage.camera.keep_in_view(point_of(hex));
        }
    }

    fn focus(
        &self,
        play: &Playthrough,
        stage: &Stage,
        view: &View,
        pixel: Option<(i32, i32)>,
    ) -> Focus {
        let pixel = pixel.filter(|_| !self.is_keyboard);
        let id = match self.is_keyboard {
            true => self.chosen.or_else(|| targets::at_hand(play, stage)),
            false => pixel.and_then(|it| targets::pointed_at(play, stage, view, it)),
        };
        let obvious = |id| match play.choices_for(id).into_iter().next()? {
            Command::Attack { target } => Some((id, fight::attack(target, self.aim))),
            other => Some((id, other)),
        };
        match (id.and_then(obvious), pixel) {
            (None, Some((x, y))) => Focus {
                object: None,
                hex: Hex::from_screen(x, y),
                scenery: targets::scenery_at(play, stage, view, (x, y)),
            },
            (object, _) => Focus {
                object,
                ..Focus::default()
            },
        }
    }
}

impl Focus {
    fn command(&self, play: &Playthrough) -> Option<Command> {
        match &self.object {
            Some((_, deed)) => Some(deed.clone()),
            None => Some(Command::Walk {
                to: targets::footing(play, self.hex?)?,
            }),
        }
    }
}

fn menu_click(map: &Response) -> Option<Pos2> {
    map.interact_pointer_pos()
        .filter(|_| map.secondary_clicked() || map.long_touched())
}
