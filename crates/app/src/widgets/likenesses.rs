//! Still portraits, for the screens that show a character's sheet.

use super::{Piece, Skin};
use crate::context::Context;
use crate::log::Tone;
use crate::picture::Picture;
use egui::{Rect, Ui};
use rustc_hash::FxHashMap;
use wayworn_engine::play::Likeness;
use wayworn_render::portrait::{Expression, Portraits};

#[derive(Default)]
pub struct Likenesses(FxHashMap<Likeness, Picture>);

impl Likenesses {
    pub fn paint(ui: &Ui, cx: &mut Context, rect: Rect, likeness: Likeness) {
        let files = cx.game().files().clone();
        let picture = cx
            .likenesses
            .0
            .entry(likeness)
            .or_insert_with_key(|sitter| {
                let mut portraits = Portraits::new(files);
                let canvas = portraits.picture(sitter, Expression::default());
                for problem in portraits.take_problems() {
                    cx.log.add(Tone::Bad, problem.to_string());
                }
                Picture::sprite(ui.ctx(), &canvas)
            });
        ui.painter().add(Skin::shape(ui, Piece::Well, rect));
        picture.cover(ui.painter(), rect.shrink(3.0));
    }
}
