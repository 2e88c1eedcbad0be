//! A bar that shows how full something is.

use crate::theme;
use egui::{Align2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use wayworn_engine::Playthrough;
use wayworn_engine::character::Stat;
use wayworn_engine::object::ObjectId;
use wayworn_render::canvas::palette::{BLOOD, GRASS, Ramp};

/// A critter's hit points, after `label`.
pub fn health(ui: &mut Ui, play: &Playthrough, id: ObjectId, size: Vec2, label: &str) -> Response {
    let [left, most] = [Stat::HitPoints, Stat::MaxHitPoints].map(|stat| play.stat(id, stat));
    hit_points(ui, left, most, size, label)
}

pub fn hit_points(ui: &mut Ui, left: i32, most: i32, size: Vec2, label: &str) -> Response {
    let left = left.max(0);
    let share = left as f32 / most.max(1) as f32;
    let ramp = if share > 0.35 { &GRASS } else { &BLOOD };
    meter(ui, size, share, ramp, &format!("{label}{left} / {most}"))
}

/// `share` is from 0 to 1.
pub fn meter(ui: &mut Ui, size: Vec2, share: f32, ramp: &Ramp, text: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let (painter, edge) = (ui.painter(), Stroke::new(1.0, theme::LINE));
    painter.rect(rect, 2, theme::NIGHT, edge, StrokeKind::Inside);
    let inner = rect.shrink(2.0);
    if share > 0.0 {
        let full = inner.with_max_x(inner.left() + inner.width() * share.min(1.0));
        painter.rect_filled(full, 0, theme::colour(ramp[1]));
        let shine = Rect::from_min_size(full.min, egui::vec2(full.width(), 2.0));
        painter.rect_filled(shine, 0, theme::colour(ramp[2]));
    }
    let font = theme::sans((size.y - 7.0).clamp(10.0, 14.0));
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        text,
        font,
        theme::TEXT,
    );
    response
}
