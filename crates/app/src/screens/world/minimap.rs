//! The whole world, small.

use super::camera::{Lens, place_of};
use super::fog::Fog;
use super::places::Place;
use crate::picture::Picture;
use crate::theme;
use egui::{Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use wayworn_engine::world::{Point, Square};
use wayworn_render::canvas::{Canvas, Color, palette};
use wayworn_render::world::Chart;

/// The longer side, in points.
pub const SIDE: f32 = 200.0;
const UNKNOWN: Color = Color::hex(0x1d1a2c);

pub struct Minimap {
    land: Picture,
    /// A texel for each block of `span` by `span` squares, as clear as the clearest of them.
    fog: Canvas,
    span: i32,
    fog_picture: Option<Picture>,
    size: Vec2,
}

impl Minimap {
    /// Under fog all over.
    pub fn new(egui: &egui::Context, chart: &mut Chart, size: Vec2) -> Self {
        let land = chart.overview((SIDE * egui.pixels_per_point().max(1.0)) as u32);
        let span = (size.max_elem() / SIDE).ceil();
        let texels = (size / span).ceil();
        Self {
            land: Picture::smooth(egui, &land),
            fog: Canvas::new(texels.x as u32, texels.y as u32, UNKNOWN),
            span: span as i32,
            fog_picture: None,
            size,
        }
    }

    pub fn refog(&mut self, fog: &Fog, squares: &[Square]) {
        let span = self.span;
        let mut texels: Vec<_> = squares
            .iter()
            .map(|it| (it.x / span, it.y / span))
            .collect();
        texels.sort_unstable();
        texels.dedup();
        for (x, y) in texels
            .into_iter()
            .filter(|&(x, y)| self.size.x > (x * span) as f32 && self.size.y > (y * span) as f32)
        {
            let veils = (0..span * span)
                .map(|it| fog.veil(Square::new(x * span + it % span, y * span + it / span)));
            let cover = veils
                .map(|veil| veil.cloud.max(veil.haze * 0.2))
                .fold(1.0, f32::min);
            let index = (y * self.fog.width() as i32 + x) as usize;
            self.fog.pixels_mut()[index].a = (cover * 255.0) as u8;
            self.fog_picture = None;
        }
    }

    /// Gives the place on the map that is clicked or dragged to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        lens: Lens,
        places: &[Place],
        party: Point,
        has_fog: bool,
    ) -> Option<Pos2> {
        let scale = SIDE / self.size.max_elem();
        let room = vec2(SIDE, (self.size.y * scale).max(24.0));
        let (room, response) = ui.allocate_exact_size(room, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap"));
        let rect = Rect::from_center_size(room.center(), self.size * scale);
        let at = |place: Pos2| rect.min + place.to_vec2() * scale;
        let painter = ui.painter().with_clip_rect(rect);
        self.land.paint(&painter, rect);
        if has_fog {
            let fog = self
                .fog_picture
                .get_or_insert_with(|| Picture::smooth(ui.ctx(), &self.fog));
            fog.paint(
                &painter,
                Rect::from_min_size(rect.min, fog.size() * self.span as f32 * scale),
            );
        }
        let dot = |point, side: f32, colour| {
            let dot = Rect::from_center_size(at(place_of(point)).round(), Vec2::splat(side));
            painter.rect(dot, 0, colour, (1.0, theme::NIGHT), StrokeKind::Outside);
        };
        places
            .iter()
            .for_each(|place| dot(place.centre, 4.0, theme::TEXT));
        let view = Rect::from_min_max(
            at(lens.to_map(lens.view.min)),
            at(lens.to_map(lens.view.max)),
        );
        let view = view.union(Rect::from_center_size(view.center(), Vec2::splat(10.0)));
        painter.rect_stroke(
            view.intersect(rect),
            0,
            (1.0, theme::ACCENT),
            StrokeKind::Inside,
        );
        dot(party, 6.0, theme::colour(palette::BLOOD[3]));
        ui.painter()
            .rect_stroke(rect, 0, (1.0, theme::LINE), StrokeKind::Outside);
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        Some(((response.interact_pointer_pos()? - rect.min) / scale).to_pos2())
    }
}
