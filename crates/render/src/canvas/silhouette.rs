//! The shape of what is not clear in a picture.

use super::{Canvas, Color, Rect};

impl Canvas {
    /// The smallest rectangle that holds every pixel that is not clear.
    pub(crate) fn used(&self) -> Rect {
        let rows = (0..).zip(self.pixels.chunks(self.width.max(1) as usize));
        let spans = rows.filter_map(|(y, row)| {
            let first = row.iter().position(|it| it.a > 0)? as i32;
            let last = row.iter().rposition(|it| it.a > 0)? as i32;
            Some(Rect::new(first, y, last + 1 - first, 1))
        });
        spans.reduce(Rect::around).unwrap_or_default()
    }

    /// A copy of one part.
    pub(crate) fn cut(&self, part: Rect) -> Self {
        let mut copy = Self::new(part.width as u32, part.height as u32, Color::CLEAR);
        copy.copy_part(self, part, 0, 0);
        copy
    }

    /// With a line around its shape. `line` gives the colour that goes beside a pixel, if any.
    pub(crate) fn outlined(&self, line: impl Fn(Color) -> Option<Color>) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let seen = |(dx, dy)| self.get(x + dx, y + dy).filter(|it| it.a > 0);
            let beside = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter();
            let edge = || beside.filter_map(seen).find_map(&line);
            seen((0, 0)).or_else(edge).unwrap_or(Color::CLEAR)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_adds_a_pixel_on_every_side() {
        let (red, blue) = (Color::hex(0xff0000), Color::hex(0x0000ff));
        let mut canvas = Canvas::new(6, 5, Color::CLEAR);
        assert_eq!(canvas.used(), Rect::default());
        canvas.plot(3, 2, red);
        let lined = canvas.outlined(|_| Some(blue));
        assert_eq!(lined.used(), Rect::new(2, 1, 3, 3));
        assert_eq!(lined.cut(Rect::new(2, 2, 3, 1)).pixels(), [blue, red, blue]);
    }
}
