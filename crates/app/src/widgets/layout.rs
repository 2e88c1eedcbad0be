//! Dividing a screen into fixed parts.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, Layout, Painter, Rect, Ui, UiBuilder, pos2};

const GAP: f32 = 16.0;

/// Lays `contents` out from the top of `rect`.
pub fn within<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let builder = UiBuilder::new()
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    contents(&mut ui.new_child(builder))
}

/// Columns of these widths, with gaps between them. The last takes what is left.
pub fn columns<const N: usize>(mut rest: Rect, widths: [f32; N]) -> [Rect; N] {
    std::array::from_fn(|column| {
        let right = if column + 1 < N {
            rest.left() + widths[column]
        } else {
            rest.right()
        };
        let taken = rest.with_max_x(right);
        rest.min.x = right + GAP;
        taken
    })
}

/// The part of `rect` above a footer of this height, and the footer.
pub fn with_footer(rect: Rect, height: f32) -> (Rect, Rect) {
    let top = rect.bottom() - height;
    (rect.with_max_y(top - GAP / 2.0), rect.with_min_y(top))
}

/// One line of text at the left of `rect`. True if its end had to be cut off.
pub fn paint_line(painter: &Painter, rect: Rect, text: &str, size: f32, colour: Color32) -> bool {
    let mut job = LayoutJob::simple_singleline(text.into(), crate::theme::sans(size), colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = painter.layout_job(job);
    let (is_cut, top) = (galley.elided, rect.center().y - galley.size().y / 2.0);
    painter.galley(pos2(rect.left(), top), galley, colour);
    is_cut
}
