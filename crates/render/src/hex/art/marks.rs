//! What is drawn on and around things to tell the player about them, and the glints on water.

use super::Image;
use crate::canvas::palette::{NIGHT, SEA};
use crate::canvas::{Canvas, Color};
use crate::grain::speck;
use crate::hex::MarkStyle;
use glam::{IVec2, ivec2};
use wayworn_formats::hex::Hex;

/// Beats from one glint of a cell to its next.
const GLINT_PERIOD: u8 = 16;

pub fn mark(color: Color, style: MarkStyle) -> Image {
    let corner = ivec2(-17, -9);
    let (left, top) = Hex::CENTRE.screen();
    let is_inside = |x, y| Hex::from_screen(left + x, top + y) == Some(Hex::CENTRE);
    let canvas = Canvas::from_fn(34, 18, |x, y| {
        let IVec2 { x, y } = corner + ivec2(x, y);
        let is_rim = [(2, 0), (-2, 0), (0, 1), (0, -1)]
            .iter()
            .any(|(dx, dy)| !is_inside(x + dx, y + dy));
        // From the middle, where 1 is the line of a circle on the ground.
        let out = (glam::vec2(x as f32 + 0.5, y as f32 + 0.5) / glam::vec2(14.0, 6.2)).length();
        match (style, is_rim) {
            (MarkStyle::Circle, _) if (out - 1.0).abs() < 0.11 => color.with_alpha(225),
            (MarkStyle::Circle, _) if (out - 1.0).abs() < 0.24 => NIGHT.with_alpha(80),
            _ if !is_inside(x, y) => Color::CLEAR,
            (MarkStyle::Ring, true) => color.with_alpha(235),
            (MarkStyle::Ring, false) => color.with_alpha(40),
            (MarkStyle::Wash, true) => NIGHT.with_alpha(36),
            (MarkStyle::Wash, false) => color.with_alpha(84),
            (MarkStyle::Dot, _) if out < 0.28 => color.with_alpha(225),
            _ => Color::CLEAR,
        }
    });
    glowing(canvas, corner)
}

/// A line around what is solid in a picture, edged with dark to be seen on any ground.
pub fn halo(image: &Image, color: Color) -> Image {
    let source = &image.canvas;
    let is_solid = |x: i32, y: i32| source.get(x - 2, y - 2).is_some_and(|it| it.a > 128);
    let canvas = Canvas::from_fn(source.width() + 4, source.height() + 4, |x, y| {
        let is_near = |away: i32| {
            (-away..=away).any(|dx| {
                let dy = away - dx.abs();
                is_solid(x + dx, y + dy) || is_solid(x + dx, y - dy)
            })
        };
        match (0..=2).position(is_near) {
            Some(1) => color,
            Some(2) => NIGHT.with_alpha(150),
            _ => Color::CLEAR,
        }
    });
    glowing(canvas, image.corner - 2)
}

fn glowing(canvas: Canvas, corner: IVec2) -> Image {
    Image {
        glows: true,
        ..Image::new(canvas, corner)
    }
}

/// Each cell keeps its own time.
pub fn glint_age(cell: IVec2, beat: u8) -> u8 {
    let start = ((speck(cell, 7) + 0.5) * f32::from(GLINT_PERIOD)) as u8;
    beat.wrapping_add(start) % GLINT_PERIOD
}

/// A crest that rises, drifts and sinks.
pub fn glint(age: u8) -> Image {
    let age = i32::from(age);
    let height = (5 - (age - 5).abs()).max(0);
    let canvas = Canvas::from_fn(20, 4, |x, y| {
        let is_crest = match y {
            0 => (x - 8).abs() < height,
            3 => (x - 14).abs() < height - 2,
            _ => false,
        };
        SEA[4]
            .lit(135)
            .with_alpha(if is_crest { 30 * height as u8 } else { 0 })
    });
    Image::new(canvas, ivec2(age - 15, -2))
}
