//! Reading the PNG files with which a game replaces our art.

use super::{Canvas, Color};
use png::Transformations;
use wayworn_formats::Problem;
use wayworn_formats::art::{Frame, Palette};
use wayworn_formats::files::SearchPath;

const MAX_SIDE: u32 = 2048;

impl Canvas {
    /// The project's `art/NAME.png`, if it has one.
    pub fn from_project(files: &SearchPath, name: &str) -> Result<Option<Self>, Problem> {
        let path = format!("art/{name}.png");
        let bytes = files.read_optional(&path)?;
        let picture = bytes.as_deref().map(Self::from_png).transpose();
        picture.map_err(|problem| problem.in_file(files.display(&path)))
    }

    /// One image of an FRM file.
    pub fn from_frame(frame: &Frame, palette: &Palette) -> Self {
        let mut indices = frame.pixels.iter();
        Self::from_fn(frame.width.into(), frame.height.into(), |_, _| {
            bytemuck::cast(palette.rgba(indices.next().copied().unwrap_or(0)))
        })
    }

    pub fn from_png(bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |error| Problem::new(format!("not a readable PNG picture: {error}"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        if width.max(height) > MAX_SIDE {
            return Err(Problem::new(format!(
                "the picture is {width}x{height}; art is at most {MAX_SIDE} pixels each way"
            )));
        }
        let samples = reader.output_color_type().0.samples();
        let mut data = vec![0; (width * height) as usize * samples];
        reader.next_frame(&mut data).map_err(damaged)?;
        let mut pixels = data.chunks(samples);
        Ok(Self::from_fn(width, height, |_, _| match pixels.next() {
            Some(&[r, g, b, a]) => Color { r, g, b, a },
            Some(&[grey, a]) => Color::rgb(grey, grey, grey).with_alpha(a),
            _ => Color::CLEAR,
        }))
    }
}
