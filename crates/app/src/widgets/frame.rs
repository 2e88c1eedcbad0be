//! Frames of any size, each stretched from one small picture.

use crate::context::Context;
use crate::picture::Picture;
use egui::{Color32, Id, InnerResponse, Margin, Mesh, Rect, Shape, Ui, pos2};
use std::sync::Arc;
use strum::VariantArray;
use wayworn_render::canvas::Canvas;
pub use wayworn_render::skin::Piece;

/// The picture of each [`Piece`].
#[derive(Clone)]
pub struct Skin(Arc<[Picture]>);

impl Skin {
    pub fn install(egui: &egui::Context, cx: &mut Context) {
        let pictures = Piece::VARIANTS.iter().map(|piece| {
            let own = Canvas::from_project(cx.game().files(), &format!("ui/{piece}"));
            Picture::sprite(egui, &cx.noting(own).unwrap_or_else(|| piece.draw()))
        });
        let skin = Self(pictures.collect());
        egui.data_mut(|data| data.insert_temp(Id::NULL, skin));
    }

    /// The picture's corners, a third of it each way, keep their size. The rest stretches.
    pub fn shape(ui: &Ui, piece: Piece, rect: Rect) -> Shape {
        let Some(Self(pictures)) = ui.data(|data| data.get_temp(Id::NULL)) else {
            return Shape::Noop;
        };
        let picture = &pictures[piece as usize];
        let corner = (picture.size() / 3.0).min(rect.size() / 2.0);
        let cuts = |from: f32, to: f32, corner: f32, whole: f32| {
            let share = corner / whole;
            [
                (from, 0.0),
                (from + corner, share),
                (to - corner, 1.0 - share),
                (to, 1.0),
            ]
        };
        let across = cuts(rect.left(), rect.right(), corner.x, picture.size().x);
        let down = cuts(rect.top(), rect.bottom(), corner.y, picture.size().y);
        let mut mesh = Mesh::with_texture(picture.id());
        for &[(top, v0), (bottom, v1)] in down.array_windows() {
            for &[(left, u0), (right, u1)] in across.array_windows() {
                mesh.add_rect_with_uv(
                    Rect::from_min_max(pos2(left, top), pos2(right, bottom)),
                    Rect::from_min_max(pos2(u0, v0), pos2(u1, v1)),
                    Color32::WHITE,
                );
            }
        }
        mesh.into()
    }
}

/// Shows `contents` in a frame that fits round them.
pub fn framed<R>(
    ui: &mut Ui,
    piece: Piece,
    margin: impl Into<Margin>,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let behind = ui.painter().add(Shape::Noop);
    let shown = egui::Frame::NONE.inner_margin(margin).show(ui, contents);
    let shape = Skin::shape(ui, piece, shown.response.rect);
    ui.painter().set(behind, shape);
    shown
}
