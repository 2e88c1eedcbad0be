//! What the painters that draw with tiny-skia share.

use super::Color;
use tiny_skia::{LineCap, LineJoin, Paint, Path, PathBuilder, Stroke};

/// Straight lines through the points. `None` for fewer than two.
pub fn straight(points: impl IntoIterator<Item = impl Into<(f32, f32)>>) -> Option<Path> {
    let mut points = points.into_iter().map(Into::into);
    let mut path = PathBuilder::new();
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.finish()
}

/// With smooth edges.
pub fn paint(Color { r, g, b, a }: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

/// With round ends and corners.
pub fn round_stroke(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}
