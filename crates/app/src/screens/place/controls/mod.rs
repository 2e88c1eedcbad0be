//! The mouse and the keys on the map.

mod buttons;
mod steering;

use super::camera::{Lens, point_of};
use super::menu::{Answer, Menu};
use super::orders::Orders;
use super::stage::Stage;
use super::view::{Overlay, View};
use super::{fight, labels};
use crate::context::Context;
use egui::{CursorIcon, Key, Modifiers, Response, Sense, Ui, vec2};
use wayworn_engine::combat::Aim;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Playthrough};
use wayworn_formats::hex::Hex;
use wayworn_render::canvas::palette::{BLOOD, GOLD, PAPER};
use wayworn_render::hex::{Kind, Mark, MarkStyle, Pose};

const PLAYER: ObjectId = ObjectId::PLAYER;
/// How many hexes from something in the way a click on it may lead.
const BESIDE: u32 = 2;

#[derive(Default)]
pub struct Controls {
    /// What the keyboard has picked.
    chosen: Option<ObjectId>,
    /// Whether the keys were used more lately than the mouse.
    is_keyboard: bool,
    shows_all: bool,
    aim: Option<Aim>,
    /// The action points that a click would spend.
    cost: i32,
    menu: Option<Menu>,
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
        let is_watching = cx.play().is_input_locked() && cx.play().fight().is_none();
        if !cx.has_input || is_watching {
            self.menu = None;
            return overlay;
        }
        if let Some(menu) = &mut self.menu {
            overlay.halos.extend(menu.subject.map(|id| (id, PAPER)));
            match menu.show(ui, cx) {
                Answer::Pending => {}
                Answer::Dismissed => self.menu = None,
                Answer::Chosen(command) => {
                    self.menu = None;
                    orders.give(command);
                }
            }
            if self.menu.is_none() {
                ui.ctx().request_repaint();
            }
            stage.turns.mark(cx, stage, None, &mut overlay);
            return overlay;
        }
        steering::scroll(ui, cx, &map, stage, view, lens);
        let is_ready = cx.session.is_caught_up() || !stage.turns.is_fighting();
        let mut order = steering::step(ui, cx, orders).map(|to| Command::Walk { to });
        self.is_keyboard |= order.is_some();
        self.choose(ui, cx, stage, lens);

        let pixel = map
            .hover_pos()
            .filter(|_| !self.is_keyboard && !map.dragged());
        let pixel = pixel.map(|pos| lens.to_map(pos));
        let under = |pixel| pointed_at(cx.play(), stage, view, pixel);
        let target = match self.is_keyboard {
            true => self.chosen.or_else(|| at_hand(cx.play(), stage)),
            false => pixel.and_then(under),
        };
        let hex = pixel
            .filter(|_| target.is_none())
            .and_then(|(x, y)| Hex::from_screen(x, y));
        let deed = target.and_then(|id| self.deed(cx.play(), id));
        if map.clicked()
            || self.is_keyboard && (cx.pressed(ui, Key::Enter) || cx.pressed(ui, Key::E))
        {
            let walk = || {
                Some(Command::Walk {
                    to: footing(cx.play(), hex?)?,
                })
            };
            order = deed.clone().or_else(walk);
            self.chosen.take_if(|_| !stage.turns.is_fighting());
        }
        if is_ready {
            order.into_iter().for_each(|it| orders.give(it));
            self.open_menu(ui, cx, &map, stage, view, lens, target);
            stage.turns.mark(cx, stage, hex, &mut overlay);
            self.mark(ui, cx.play(), stage, lens, &mut overlay);
            self.mark_target(ui, cx.play(), stage, target.zip(deed), hex, &mut overlay);
        } else {
            stage.turns.mark(cx, stage, None, &mut overlay);
        }
        let ring = |hex| Mark {
            hex,
            color: GOLD[3],
            style: MarkStyle::Ring,
        };
        overlay.marks.extend(orders.destination().map(ring));
        overlay
    }

    /// Tab goes through what is of interest.
    fn choose(&mut self, ui: &Ui, cx: &Context, stage: &mut Stage, lens: Lens) {
        if ui.input(|input| {
            input.pointer.delta() != egui::Vec2::ZERO
                || input.pointer.any_pressed()
                || input.pointer.any_released()
        }) {
            (self.is_keyboard, self.chosen) = (false, None);
        }
        self.is_keyboard |= ui.input(|it| {
            [Key::Enter, Key::E, Key::Q]
                .iter()
                .any(|key| it.key_pressed(*key))
        }) && !ui.rect_contains_pointer(lens.frame);
        let is_gone = |id: &mut ObjectId| {
            let member = stage.cast.get(*id);
            member.is_none_or(|it| {
                stage.turns.is_fighting()
                    && it.figure.pose == Pose::Dead
                    && stage.cast.acts.contains_key(id)
            })
        };
        self.chosen.take_if(is_gone);
        if self.chosen.is_some() && cx.pressed(ui, Key::Escape) {
            self.chosen = None;
            stage.camera.follow();
        }
        let is_back = ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::Tab));
        if !is_back && !cx.pressed(ui, Key::Tab) {
            return;
        }
        let mut all = of_interest(cx.play(), stage);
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

    /// The obvious thing to do with an object.
    fn deed(&self, play: &Playthrough, id: ObjectId) -> Option<Command> {
        Some(match play.choices_for(id).into_iter().next()? {
            Command::Attack { target } => fight::attack(target, self.aim),
            other => other,
        })
    }

    #[allow(clippy::too_many_arguments)]
    fn open_menu(
        &mut self,
        ui: &Ui,
        cx: &Context,
        map: &Response,
        stage: &Stage,
        view: &View,
        lens: Lens,
        target: Option<ObjectId>,
    ) {
        let pointer = map
            .interact_pointer_pos()
            .filter(|_| map.secondary_clicked() || map.long_touched());
        let opened = match pointer {
            Some(pos) => target
                .or_else(|| view.objects_at(lens.to_map(pos)).next())
                .map(|id| (id, pos)),
            None if cx.pressed(ui, Key::Q) => {
                let id = target.unwrap_or(PLAYER);
                view.top_of(&stage.cast, id, lens, cx.now)
                    .map(|top| (id, top + vec2(30.0, 0.0)))
            }
            None => None,
        };
        if let Some((id, at)) = opened {
            self.menu = Some(Menu::of_object(cx.play(), id, at));
            ui.ctx().request_repaint();
        }
    }

    /// Marks all that is of interest, while that is wanted.
    fn mark(&self, ui: &Ui, play: &Playthrough, stage: &Stage, lens: Lens, overlay: &mut Overlay) {
        let is_choosing = self.chosen.is_some() && !stage.turns.is_fighting();
        if !(self.shows_all || is_choosing || ui.input(|input| input.modifiers.shift)) {
            return;
        }
        for member in stage
            .cast
            .notable()
            .filter(|it| it.id != PLAYER && it.figure.kind != Kind::Exit)
        {
            if lens
                .frame
                .contains(lens.to_window(point_of(member.figure.hex)))
            {
                let is_foe =
                    member.figure.pose != Pose::Dead && play.are_enemies(PLAYER, member.id);
                overlay
                    .halos
                    .push((member.id, if is_foe { BLOOD[3] } else { GOLD[3] }));
                overlay
                    .named
                    .extend((member.figure.kind != Kind::Door).then_some(member.id));
            }
        }
    }

    fn mark_target(
        &mut self,
        ui: &Ui,
        play: &Playthrough,
        stage: &Stage,
        target: Option<(ObjectId, Command)>,
        hex: Option<Hex>,
        overlay: &mut Overlay,
    ) {
        self.cost = hex.and_then(|hex| stage.turns.cost_of(hex)).unwrap_or(0);
        if let Some((hex, here)) = hex.zip(play.spot_of(PLAYER)) {
            let color = if play.is_free(here.at(hex), Some(PLAYER)) {
                PAPER
            } else {
                BLOOD[3]
            };
            let is_on_map = play.floor(here.at(hex)) != wayworn_engine::game::Floor::Void;
            overlay.marks.extend(is_on_map.then_some(Mark {
                hex,
                color,
                style: MarkStyle::Ring,
            }));
        }
        let Some((id, deed)) = target else { return };
        let is_attack = matches!(deed, Command::Attack { .. } | Command::AttackPart { .. });
        let keys = if self.is_keyboard { "  \u{b7}  E" } else { "" };
        let lines = match is_attack {
            true => fight::forecast(play, id, self.aim),
            false => vec![labels::verb(play, &deed) + keys],
        };
        if is_attack {
            self.cost = play.prospect(PLAYER, id, self.aim).cost;
        }
        if !self.is_keyboard {
            ui.ctx().set_cursor_icon(if is_attack {
                CursorIcon::Crosshair
            } else {
                CursorIcon::PointingHand
            });
        }
        overlay
            .halos
            .push((id, if is_attack { BLOOD[4] } else { PAPER }));
        overlay.target = Some((id, lines));
    }
}

/// What is of interest at a pixel: the living first, since all else is seen through for them.
fn pointed_at(
    play: &Playthrough,
    stage: &Stage,
    view: &View,
    pixel: (i32, i32),
) -> Option<ObjectId> {
    let seen = view
        .objects_at(pixel)
        .filter(|id| *id != PLAYER && stage.cast.is_notable(*id));
    let rank = |id: &ObjectId| match stage.cast.get(*id).map(|it| it.figure) {
        Some(it) if it.kind == Kind::Critter && it.pose != Pose::Dead => {
            u8::from(play.is_in_party(*id)) * 2
        }
        Some(it) if it.kind == Kind::Exit => 3,
        _ => 1,
    };
    // In a fight the ground under the fallen is wanted more than their pockets.
    let is_in_the_way = |id: &ObjectId| {
        stage.turns.is_fighting() && play.critter(*id).is_some_and(|it| it.is_dead())
    };
    seen.filter(|id| !is_in_the_way(id)).min_by_key(rank)
}

/// Nearest first, but with enemies before all else.
fn of_interest(play: &Playthrough, stage: &Stage) -> Vec<ObjectId> {
    let others = stage
        .cast
        .notable()
        .filter(|it| it.id != PLAYER && it.figure.kind != Kind::Exit);
    let mut all: Vec<_> = others
        .map(|it| it.id)
        .chain(labels::nearest_exits(play, stage))
        .collect();
    let enemies = play.enemies_of(PLAYER);
    all.sort_by_cached_key(|id| (!enemies.contains(id), play.distance(PLAYER, *id)));
    all
}

/// What the keyboard acts on until something is chosen: the nearest enemy, or what is beside the player.
fn at_hand(play: &Playthrough, stage: &Stage) -> Option<ObjectId> {
    if stage.turns.is_fighting() {
        return play.enemies_of(PLAYER).first().copied();
    }
    let player = stage.cast.get(PLAYER)?.figure;
    let ahead = player.hex.step(player.facing, 1);
    let near = stage.cast.notable().filter(|it| {
        player.hex.distance(it.figure.hex) <= BESIDE
            && it.figure.kind != Kind::Exit
            && !play.is_in_party(it.id)
    });
    near.min_by_key(|it| ahead.distance(it.figure.hex))
        .map(|it| it.id)
}

/// The hex that a click means: that one, or else free ground beside it on the player's side.
fn footing(play: &Playthrough, hex: Hex) -> Option<Hex> {
    let here = play.spot_of(PLAYER)?;
    let free = hex
        .within(BESIDE)
        .filter(|it| play.is_free(here.at(*it), Some(PLAYER)));
    free.min_by_key(|it| (it.distance(hex), it.distance(here.hex)))
}
