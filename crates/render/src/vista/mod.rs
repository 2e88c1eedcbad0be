//! Large painted scenes for the title, the introduction and the ending, chosen by a few words.
//!
//! ```
//! use wayworn_render::vista;
//!
//! let picture = vista::paint("town dusk water", 512);
//! assert_eq!((picture.width(), picture.height()), (512, vista::HEIGHT));
//! ```

mod cave;
mod land;
mod light;
mod living;
mod places;
mod plan;
mod sketch;
mod sky;
#[cfg(test)]
mod tests;
mod things;
mod water;

pub(crate) use plan::lexicon;

use crate::canvas::palette::NIGHT;
use crate::canvas::{Canvas, Color};
use crate::grain::blotch;
use glam::{Vec2, vec2};
use light::{Hour, Light};
use plan::Plan;
use wayworn_formats::Problem;
use wayworn_formats::art::{Palette, Sprite};
use wayworn_formats::files::SearchPath;

pub const HEIGHT: u32 = 384;
/// The width that holds all that a scene is about. A wider picture shows more country.
pub const LEAST_WIDTH: u32 = 512;
const MOST_WIDTH: u32 = 1024;
/// The row on which the land meets the sky.
const HORIZON: f32 = 214.0;

/// The project's own picture of this name: a PNG file, or a mod's FRM file.
pub fn of_project(files: &SearchPath, name: &str) -> Result<Option<Canvas>, Problem> {
    if let Some(picture) = Canvas::from_project(files, &format!("pictures/{name}"))? {
        return Ok(Some(picture));
    }
    let stem = format!("art/intrface/{name}");
    let Some(sprite) = Sprite::load(files, &format!("{stem}.frm"))? else {
        return Ok(None);
    };
    // A slide has a palette of its own.
    let mut palettes = [format!("{stem}.pal"), "color.pal".into()].into_iter();
    let Some(path) = palettes.find(|path| files.exists(path)) else {
        return Ok(None);
    };
    let palette =
        Palette::parse(&files.read(&path)?).map_err(|it| it.in_file(files.display(&path)))?;
    let mut frames = sprite.views.iter().flat_map(|view| view.frames.iter());
    let Some(frame) = frames.find(|frame| !frame.pixels.is_empty()) else {
        return Ok(None);
    };
    let mut picture = Canvas::new(frame.width.into(), frame.height.into(), NIGHT);
    picture.blit(&Canvas::from_frame(frame, &palette), 0, 0);
    Ok(Some(picture))
}

/// Any words give a picture, and the same words always the same one. The width is kept between
/// [`LEAST_WIDTH`] and twice that.
pub fn paint(words: &str, width: u32) -> Canvas {
    let plan = Plan::new(words);
    let mut scene = Scene {
        canvas: Canvas::new(width.clamp(LEAST_WIDTH, MOST_WIDTH), HEIGHT, NIGHT),
        light: plan.hour.light(),
        plan: &plan,
    };
    match plan.hour {
        Hour::Underground => cave::paint_depths(&mut scene),
        _ => {
            sky::paint(&mut scene);
            land::paint_ranges(&mut scene);
        }
    }
    land::paint_ground(&mut scene);
    water::paint(&mut scene);
    for subject in &plan.subjects {
        scene.add(subject);
    }
    match plan.hour {
        Hour::Underground => cave::paint_mouth(&mut scene),
        _ => land::paint_foreground(&mut scene),
    }
    if plan.hour == Hour::Storm {
        sky::paint_rain(&mut scene);
    }
    scene.canvas
}

/// A picture as it is being painted. Places in it count x from its middle, and y from its top.
struct Scene<'a> {
    canvas: Canvas,
    light: Light,
    plan: &'a Plan,
}

impl Scene<'_> {
    fn half_width(&self) -> i32 {
        self.canvas.width() as i32 / 2
    }

    fn get(&self, at: Vec2) -> Color {
        let x = (at.x as i32 + self.half_width()).clamp(0, self.canvas.width() as i32 - 1);
        let y = (at.y as i32).clamp(0, HEIGHT as i32 - 1);
        self.canvas.get(x, y).unwrap_or(NIGHT)
    }

    fn plot(&mut self, at: Vec2, color: Color, strength: f32) {
        let x = at.x.floor() as i32 + self.half_width();
        self.canvas
            .plot(x, at.y as i32, color.with_alpha((strength * 255.0) as u8));
    }

    /// Gives each pixel of these rows a new colour, from its place and its old one.
    fn repaint(&mut self, rows: std::ops::Range<f32>, mut paint: impl FnMut(Vec2, Color) -> Color) {
        let (width, left) = (self.canvas.width() as usize, -self.half_width());
        let lines = self.canvas.pixels_mut().chunks_mut(width).enumerate();
        for (y, line) in lines.take(rows.end as usize).skip(rows.start as usize) {
            for (x, pixel) in (left..).zip(line) {
                *pixel = paint(vec2(x as f32, y as f32), *pixel);
            }
        }
    }

    /// A soft pool of light.
    fn glow(&mut self, middle: Vec2, reach: Vec2, color: Color, strength: f32) {
        let (first, last) = ((middle - reach).as_ivec2(), (middle + reach).as_ivec2());
        for y in first.y.max(0)..=last.y {
            for at in (first.x..=last.x).map(|x| vec2(x as f32, y as f32)) {
                let nearness = (1.0 - ((at - middle) / reach).length()).max(0.0);
                self.plot(at, color, strength * banded(nearness * nearness, 10.0, at));
            }
        }
    }
}

/// `from` at 0 and `to` at 1.
fn blend(from: Color, to: Color, share: f32) -> Color {
    from.mix(to, (share * 255.0) as u8)
}

/// Rounds to one of so many steps, with a woven edge between one and the next.
fn banded(value: f32, steps: f32, at: Vec2) -> f32 {
    const WEAVE: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    let thread = WEAVE[((at.y as i32 & 3) * 4 + (at.x as i32 & 3)) as usize];
    ((value * steps + (f32::from(thread) + 0.5) / 16.0) as i32) as f32 / steps
}

/// Blotches with finer ones upon them, from about -0.5 to 0.5.
fn billows(place: Vec2, seed: i32) -> f32 {
    let layers = [(1.0, 0.62), (2.1, 0.3), (4.3, 0.16), (8.9, 0.08)]
        .into_iter()
        .zip(seed..);
    layers
        .map(|((scale, share), seed)| share * blotch(place * scale, seed))
        .sum()
}

/// 0 up to `from`, 1 beyond `to`, and even in between.
fn ramp_up(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
