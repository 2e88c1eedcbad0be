//! An RGBA picture and the means to draw on it. Everything drawn is clipped to the picture.

mod color;
pub mod palette;
pub(crate) mod paths;
mod read;
mod silhouette;
mod stretch;
mod text;

pub use color::Color;

pub use text::{SANS_FONT, text_width};

use std::io::{self, Write};
use std::ops::Range;

/// A rectangle of pixels, which may reach outside a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column to the right of the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Smaller by `margin` on every side; larger if `margin` is negative.
    #[must_use]
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    #[inline]
    pub const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// The smallest that holds both.
    #[must_use]
    pub fn around(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        );
        Self::new(x, y, right - x, bottom - y)
    }

    /// The part that lies in both, if there is one.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self::new(x, y, width, height))
    }
}

/// A picture: rows of pixels from the top left, with straight (not premultiplied) alpha.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    width: u32,
    height: u32,
    pixels: Vec<Color>,
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Canvas({}x{})", self.width, self.height)
    }
}

impl Canvas {
    pub fn new(width: u32, height: u32, background: Color) -> Self {
        let pixels = [background].repeat(width as usize * height as usize);
        Self {
            width,
            height,
            pixels,
        }
    }

    /// A picture whose pixel at each x and y is given by `paint`.
    pub fn from_fn(width: u32, height: u32, mut paint: impl FnMut(i32, i32) -> Color) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height as i32 {
            pixels.extend((0..width as i32).map(|x| paint(x, y)));
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.pixels
    }

    /// The pixels as red, green, blue and alpha bytes.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        self.index(x, y).map(|index| self.pixels[index])
    }

    /// Lays `color` over one pixel.
    pub fn plot(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = color.over(self.pixels[index]);
        }
    }

    /// Lays `color` over a rectangle.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        let Some(rect) = rect.overlap(self.bounds()) else {
            return;
        };
        for y in rect.y..rect.bottom() {
            let span = self.span(rect.x, y, rect.width);
            if color.a == u8::MAX {
                self.pixels[span].fill(color);
            } else {
                self.pixels[span]
                    .iter_mut()
                    .for_each(|pixel| *pixel = color.over(*pixel));
            }
        }
    }

    /// Draws a border just inside `rect`.
    pub fn outline(&mut self, rect: Rect, thickness: i32, color: Color) {
        let inner = rect.inset(thickness);
        self.fill(
            Rect {
                height: thickness,
                ..rect
            },
            color,
        );
        self.fill(
            Rect::new(rect.x, inner.bottom(), rect.width, thickness),
            color,
        );
        self.fill(Rect::new(rect.x, inner.y, thickness, inner.height), color);
        self.fill(
            Rect::new(inner.right(), inner.y, thickness, inner.height),
            color,
        );
    }

    /// Lays `source` over this picture with its top left at x and y.
    pub fn blit(&mut self, source: &Canvas, x: i32, y: i32) {
        self.blit_part(source, source.bounds(), x, y);
    }

    /// Like [`Canvas::blit`], for one `part` of a sheet of pictures.
    pub fn blit_part(&mut self, source: &Canvas, part: Rect, x: i32, y: i32) {
        self.transfer(source, part, x, y, |to, from| {
            to.iter_mut()
                .zip(from)
                .for_each(|(to, from)| *to = from.over(*to));
        });
    }

    /// Like [`Canvas::blit_part`], but replaces pixels: the fast way for opaque tiles.
    pub fn copy_part(&mut self, source: &Canvas, part: Rect, x: i32, y: i32) {
        self.transfer(source, part, x, y, <[Color]>::copy_from_slice);
    }

    /// With each pixel made four.
    #[must_use]
    pub fn doubled(&self) -> Self {
        let mut pixels = Vec::with_capacity(self.pixels.len() * 4);
        for row in self.pixels.chunks(self.width.max(1) as usize) {
            let start = pixels.len();
            pixels.extend(row.iter().flat_map(|pixel| [*pixel; 2]));
            pixels.extend_from_within(start..);
        }
        let (width, height) = (self.width * 2, self.height * 2);
        Self {
            width,
            height,
            pixels,
        }
    }

    /// Writes the picture as a PNG file.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let mut writer = png_writer(out, self.width, self.height)?;
        writer.write_image_data(self.bytes())?;
        Ok(writer.finish()?)
    }

    fn transfer(
        &mut self,
        source: &Canvas,
        part: Rect,
        x: i32,
        y: i32,
        row: impl Fn(&mut [Color], &[Color]),
    ) {
        let (dx, dy) = (x - part.x, y - part.y);
        let reachable = Rect {
            x: -dx,
            y: -dy,
            ..self.bounds()
        };
        let Some(part) = part
            .overlap(source.bounds())
            .and_then(|part| part.overlap(reachable))
        else {
            return;
        };
        for y in part.y..part.bottom() {
            let to = self.span(part.x + dx, y + dy, part.width);
            row(
                &mut self.pixels[to],
                &source.pixels[source.span(part.x, y, part.width)],
            );
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((x as u32) < self.width && (y as u32) < self.height).then(|| self.span(x, y, 1).start)
    }

    fn span(&self, x: i32, y: i32, length: i32) -> Range<usize> {
        let start = y as usize * self.width as usize + x as usize;
        start..start + length as usize
    }
}

/// Starts an RGBA PNG file. Its `stream_writer` takes a picture too large for memory, a band
/// of [`Canvas::bytes`] at a time.
pub fn png_writer<W: Write>(out: W, width: u32, height: u32) -> io::Result<png::Writer<W>> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    Ok(encoder.write_header()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(width: u32, height: u32) -> Canvas {
        Canvas::from_fn(width, height, |x, y| Color::rgb(x as u8, y as u8, 9))
    }

    #[test]
    fn blits_are_clipped_on_every_side() {
        let mut canvas = Canvas::new(3, 2, Color::CLEAR);
        canvas.blit_part(&numbered(9, 9), Rect::new(2, 3, 20, 20), -1, -2);
        let expected = Canvas::from_fn(3, 2, |x, y| Color::rgb(x as u8 + 3, y as u8 + 5, 9));
        assert_eq!(canvas.pixels(), expected.pixels());
        canvas.blit(&numbered(2, 2), 3, 0);
        assert_eq!(canvas.pixels(), expected.pixels());
    }

    #[test]
    fn a_png_holds_the_pixels() {
        let (canvas, mut file) = (numbered(5, 3), Vec::new());
        canvas.write_png(&mut file).unwrap();
        let mut reader = png::Decoder::new(io::Cursor::new(file))
            .read_info()
            .unwrap();
        let mut bytes = vec![0; 5 * 3 * 4];
        assert_eq!(reader.next_frame(&mut bytes).unwrap().width, 5);
        assert_eq!(bytes, canvas.bytes());
    }
}
