//! The compass and the automap.

use crate::context::Context;
use crate::picture::Picture;
use crate::theme;
use crate::widgets::heading;
use egui::{Align2, Label, Rect, RichText, Role, Sense, Shape, Ui, Vec2, WidgetInfo, vec2};
use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;
use wayworn_engine::{Playthrough, words};
use wayworn_render::canvas::palette;

/// A picture of what has been seen, which is drawn again only when the game has changed.
#[derive(Default)]
pub struct Automap {
    picture: Option<Picture>,
    drawn: Option<(u64, Vec2)>,
}

impl Automap {
    /// `scales` are in points to a cell. Whether it was clicked.
    pub fn show(
        &mut self,
        ui: &Ui,
        cx: &Context,
        rect: Rect,
        scales: RangeInclusive<i32>,
        label: &str,
    ) -> bool {
        let wanted = Some((cx.session.revision(), rect.size()));
        if let Some(scene) = cx
            .session
            .shown()
            .dungeon()
            .filter(|_| self.drawn != wanted)
        {
            let canvas = wayworn_render::grid::automap(
                scene,
                rect.width().max(1.0) as u32,
                rect.height().max(1.0) as u32,
                scales,
            );
            Picture::set_view(&mut self.picture, ui.ctx(), &canvas);
            self.drawn = wanted;
        }
        if let Some(picture) = &self.picture {
            picture.paint(
                ui.painter(),
                Rect::from_min_size(rect.min.round(), picture.size()),
            );
        }
        let edge = (2.0, theme::colour(palette::WOOD[1]));
        ui.painter()
            .rect_stroke(rect, 0, edge, egui::StrokeKind::Inside);
        let response = ui.interact(rect, egui::Id::unique(label), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
        response
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
    }
}

/// The compass, beside the name of the place. `turned` is in quarter turns from north.
pub fn show_heading(ui: &mut Ui, play: &Playthrough, turned: f32) {
    ui.horizontal(|ui| {
        compass(ui, turned);
        ui.vertical(|ui| {
            ui.add_space(8.0);
            let title = play.site().map_or("", |site| &site.plan().title);
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            heading(ui, words::capitalised(title));
            if let Some(pose) = play.pose() {
                let facing = RichText::new(format!("Facing {}", pose.facing));
                ui.add(Label::new(facing.color(theme::QUIET)));
            }
        });
    });
}

/// The card turns, so that the way ahead is at the top.
fn compass(ui: &mut Ui, turned: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(88.0, 88.0), Sense::hover());
    let (painter, middle) = (ui.painter(), rect.center() + vec2(0.0, 2.0));
    painter.circle(
        middle,
        39.0,
        theme::NIGHT,
        (3.0, theme::colour(palette::GOLD[1])),
    );
    for (quarter, letter) in (0_u8..).zip(["N", "E", "S", "W"]) {
        let way = Vec2::angled((f32::from(quarter) - turned - 1.0) * FRAC_PI_2);
        let (ramp, reach) = if quarter == 0 {
            (palette::BLOOD, 21.0)
        } else {
            (palette::STONE, 18.0)
        };
        for (side, colour) in [(4.0, ramp[2]), (-4.0, ramp[3])] {
            let corners = vec![
                middle,
                middle + way * 4.0 + way.rot90() * side,
                middle + way * reach,
            ];
            painter.add(Shape::convex_polygon(
                corners,
                theme::colour(colour),
                egui::Stroke::NONE,
            ));
        }
        let colour = if way.y < -0.7 {
            theme::ACCENT
        } else {
            theme::QUIET
        };
        painter.text(
            middle + way * 29.0,
            Align2::CENTER_CENTER,
            letter,
            theme::serif(13.0),
            colour,
        );
    }
    let pointer = [(-6.0, -46.0), (6.0, -46.0), (0.0, -37.0)].map(|(x, y)| middle + vec2(x, y));
    painter.add(Shape::convex_polygon(
        pointer.into(),
        theme::ACCENT,
        (1.0, theme::NIGHT),
    ));
}
