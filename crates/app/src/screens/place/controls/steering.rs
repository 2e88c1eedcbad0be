//! Moving the view, and walking by the keys.

use super::super::camera::{Lens, point_of};
use super::super::orders::Orders;
use super::super::stage::Stage;
use super::super::view::View;
use crate::context::Context;
use egui::{Key, Response, Ui, Vec2};
use wayworn_engine::object::{ObjectId, Role};
use wayworn_formats::hex::Hex;

/// In points a second.
const SCROLL_SPEED: f32 = 800.0;
const ARROWS: [Key; 4] = [
    Key::ArrowUp,
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::ArrowRight,
];
const WALKING_KEYS: [Key; 4] = [Key::W, Key::A, Key::S, Key::D];

pub fn scroll(
    ui: &Ui,
    cx: &Context,
    map: &Response,
    stage: &mut Stage,
    view: &mut View,
    lens: Lens,
) {
    let (seconds, wheel) = ui.input(|input| (input.stable_dt.min(0.1), input.smooth_scroll_delta));
    let keyed = held(ui, ARROWS) * SCROLL_SPEED * seconds;
    let wheeled = if map.hovered() { wheel } else { Vec2::ZERO };
    let by = keyed - wheeled - map.drag_delta();
    stage.camera.scroll(by / lens.zoom, view.limits);
    let is_centred = cx.pressed(ui, Key::Home);
    if is_centred {
        stage.camera.follow();
    }
    let steps = [(Key::Plus, 1), (Key::Equals, 1), (Key::Minus, -1)];
    let keyed = steps
        .into_iter()
        .filter(|it| cx.pressed(ui, it.0))
        .map(|it| it.1);
    let zoom =
        keyed.sum::<isize>() + ui.input(|input| input.events.iter().map(notch).sum::<isize>());
    view.zoom_by(zoom);
    if by != Vec2::ZERO || zoom != 0 || is_centred {
        ui.ctx().request_repaint();
    }
}

/// A turn of the wheel with Ctrl held.
fn notch(event: &egui::Event) -> isize {
    match event {
        egui::Event::MouseWheel {
            delta, modifiers, ..
        } if modifiers.command && delta.y != 0.0 => delta.y.signum() as isize,
        _ => 0,
    }
}

/// The hex beside the player that lies most nearly the way that the keys point.
pub fn step(ui: &Ui, cx: &Context, orders: &Orders) -> Option<Hex> {
    const PLAYER: ObjectId = ObjectId::PLAYER;
    let (way, play) = (held(ui, WALKING_KEYS).normalized(), cx.play());
    let is_new = ui.input(|input| input.events.iter().any(is_fresh_press));
    // In a fight each step costs, so each takes a press.
    let repeats = play.fight().is_none() && cx.session.is_caught_up() && orders.is_idle();
    if way == Vec2::ZERO || !(is_new || repeats) {
        return None;
    }
    let here = play.spot_of(PLAYER)?;
    let is_open = |hex: &Hex| {
        let obstacle = play.objects().obstacle(here.at(*hex), Some(PLAYER));
        play.is_free(here.at(*hex), Some(PLAYER))
            || obstacle.is_some_and(|(id, it)| {
                play.is_in_party(id) || it.role == Role::Door && !it.lock.locked
            })
    };
    // Straight up or down falls between two hexes, so each row leans the other way.
    let lean = if point_of(here.hex).y as i32 / 12 % 2 == 0 {
        0.01
    } else {
        -0.01
    };
    let fit = |hex: Hex| {
        (point_of(hex) - point_of(here.hex))
            .normalized()
            .dot(way + Vec2::X * lean)
    };
    let ahead = here
        .hex
        .neighbours()
        .filter(is_open)
        .filter(|hex| fit(*hex) > 0.5);
    ahead.max_by(|one, other| fit(*one).total_cmp(&fit(*other)))
}

fn is_fresh_press(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if WALKING_KEYS.contains(key))
}

/// The way that keys for up, left, down and right point.
fn held(ui: &Ui, keys: [Key; 4]) -> Vec2 {
    if ui.ctx().text_edit_focused() {
        return Vec2::ZERO;
    }
    let is_held =
        |key| ui.input(|it| !it.modifiers.command && (it.key_down(key) || it.key_pressed(key)));
    let ways = keys
        .into_iter()
        .zip([Vec2::UP, Vec2::LEFT, Vec2::DOWN, Vec2::RIGHT]);
    ways.filter(|it| is_held(it.0))
        .fold(Vec2::ZERO, |sum, it| sum + it.1)
}
