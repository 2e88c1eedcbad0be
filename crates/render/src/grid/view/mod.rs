//! The first-person view. One ray is cast for each column of pixels, and what it passes is
//! painted from far to near. Lengths are in cells, and a depth is measured along the line of sight.

mod ray;
mod shading;

use super::art::Art;
use super::stage::Stage;
use crate::canvas::{Canvas, Color, Rect, palette};
use crate::supply::Supply;
use ray::Lens;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_grid::{Pose, Scene};

/// A view has about this many rows of its own pixels, each of which covers whole pixels of a canvas.
const ROWS: i32 = 360;

/// Where a view is seen from. Move it by fractions to animate a step or a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In cells; whole numbers are the middles of cells.
    pub x: f32,
    pub y: f32,
    /// In quarter turns clockwise from north.
    pub heading: f32,
}

impl From<Pose> for Camera {
    fn from(pose: Pose) -> Self {
        Self {
            x: pose.at.x as f32,
            y: pose.at.y as f32,
            heading: f32::from(pose.facing as u8),
        }
    }
}

/// Draws first-person views. Keep one between frames: it holds the art that it has painted.
#[derive(Default)]
pub struct Viewer {
    art: Art,
    /// The picture at its own resolution, column by column.
    columns: Vec<Color>,
}

impl Viewer {
    /// A viewer that prefers a game's own pictures to ours.
    pub fn new(files: SearchPath) -> Self {
        let mut viewer = Self::default();
        viewer.art.supply = Supply::new(files);
        viewer
    }

    /// The files found unreadable since this was last asked. Our own art is drawn in their place.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.art.supply.take_problems()
    }

    /// Paints now the art that a walk from `pose` would need, so that no step waits for it.
    pub fn prepare(&mut self, scene: Scene, pose: Pose) {
        super::stage::paint_ahead(scene, &mut self.art, pose.at);
    }

    /// Fills `area` of the canvas with what is seen from `camera`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        scene: Scene,
        camera: impl Into<Camera>,
    ) {
        let Some(area) = area.overlap(canvas.bounds()) else {
            return;
        };
        let zoom = ((area.height + ROWS / 2) / ROWS).max(1) as usize;
        let (width, height) = (
            (area.width as usize).div_ceil(zoom),
            (area.height as usize).div_ceil(zoom),
        );
        let lens = Lens::new(camera.into(), width, height);
        let mut stage = Stage::new(scene, &mut self.art, lens.cell);
        self.columns.resize(width * height, palette::NIGHT);
        let mut spans = Vec::new();
        for (x, pixels) in self.columns.chunks_exact_mut(height).enumerate() {
            let ray = lens.ray(x);
            ray.cast(&mut stage, &mut spans);
            ray.paint(pixels, &stage, &spans);
        }
        self.enlarge(canvas, area, zoom, height);
    }

    fn enlarge(&self, canvas: &mut Canvas, area: Rect, zoom: usize, height: usize) {
        let (stride, width) = (canvas.width() as usize, area.width as usize);
        let pixels = canvas.pixels_mut();
        for y in 0..area.height as usize {
            let start = (area.y as usize + y) * stride + area.x as usize;
            if y % zoom > 0 {
                pixels.copy_within(start - stride..start - stride + width, start);
                continue;
            }
            let (row, own_row) = (&mut pixels[start..start + width], y / zoom);
            let colors = self
                .columns
                .chunks_exact(height)
                .map(|column| column[own_row]);
            match zoom {
                1 => row
                    .iter_mut()
                    .zip(colors)
                    .for_each(|(pixel, color)| *pixel = color),
                _ => row
                    .chunks_mut(zoom)
                    .zip(colors)
                    .for_each(|(block, color)| block.fill(color)),
            }
        }
    }
}
