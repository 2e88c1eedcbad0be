//! Pixels from `render`, on the screen.

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2};
use wayworn_render::canvas::Canvas;

pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Clone)]
pub struct Picture(TextureHandle);

impl Picture {
    /// A picture that may be partly clear, and keeps its hard edges when it is enlarged.
    pub fn sprite(egui: &egui::Context, canvas: &Canvas) -> Self {
        let image = ColorImage::from_rgba_unmultiplied(resolution(canvas), canvas.bytes());
        let options = TextureOptions {
            minification: egui::TextureFilter::Linear,
            ..TextureOptions::NEAREST
        };
        Self(egui.load_texture("sprite", image, options))
    }

    /// A picture that may be partly clear, and is blended when it is drawn at another size.
    pub fn smooth(egui: &egui::Context, canvas: &Canvas) -> Self {
        let pixels = canvas
            .pixels()
            .iter()
            .map(|&pixel| crate::theme::colour(pixel));
        let image = ColorImage::new(resolution(canvas), pixels.collect());
        Self(egui.load_texture("smooth", image, TextureOptions::LINEAR))
    }

    /// Puts an opaque view, of one pixel to a point, in `slot`. This costs one copy of it.
    pub fn set_view(slot: &mut Option<Self>, egui: &egui::Context, canvas: &Canvas) {
        Self::set_zoomed_view(slot, egui, canvas, 1.0);
    }

    /// The same, for a view of `zoom` points to a pixel.
    pub fn set_zoomed_view(
        slot: &mut Option<Self>,
        egui: &egui::Context,
        canvas: &Canvas,
        zoom: f32,
    ) {
        let pixels = bytemuck::cast_slice(canvas.bytes()).to_vec();
        let image = ColorImage::new(resolution(canvas), pixels);
        // Hard edges would shimmer while a view scrolls at an uneven scale.
        let options = match (egui.pixels_per_point() * zoom + 0.001).fract() < 0.002 {
            true => TextureOptions::NEAREST,
            false => TextureOptions::LINEAR,
        };
        match slot {
            Some(picture) => picture.0.set(image, options),
            None => *slot = Some(Self(egui.load_texture("view", image, options))),
        }
    }

    pub fn id(&self) -> egui::TextureId {
        self.0.id()
    }

    pub fn size(&self) -> Vec2 {
        self.0.resolution_vec2()
    }

    /// Stretches it over `rect`.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        painter.image(self.id(), rect, WHOLE, Color32::WHITE);
    }

    /// Fills `rect`, in proportion, and cuts off what does not fit.
    pub fn cover(&self, painter: &Painter, rect: Rect) {
        let scale = rect.size() / self.size();
        let part = Rect::from_center_size(WHOLE.center(), scale / scale.max_elem());
        painter.image(self.id(), rect, part, Color32::WHITE);
    }
}

fn resolution(canvas: &Canvas) -> [usize; 2] {
    [canvas.width() as usize, canvas.height() as usize]
}
