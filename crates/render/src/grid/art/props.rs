//! The things that stand in cells. A picture is as tall as a wall, with the floor at its foot.

use super::grain::{blotch, wear};
use super::{GLOWING, SIZE};
use crate::canvas::palette::{
    BLOOD, BRINE, GOLD, IRON, MOSS, NIGHT, RUST, Ramp, SALT, SAND, STONE, VIOLET, WOOD, shade,
};
use crate::canvas::{Canvas, Color, Rect};
use wayworn_grid::Prop;

/// Paints the texels of `area` for which `texel`, given their place from -1 to 1, has a colour.
fn shape(canvas: &mut Canvas, area: Rect, texel: impl Fn(f32, f32, f32) -> Option<Color>) {
    let Some(visible) = area.overlap(canvas.bounds()) else {
        return;
    };
    let place =
        |at: i32, start: i32, length: i32| (2 * (at - start) + 1) as f32 / length as f32 - 1.0;
    for y in visible.y..visible.bottom() {
        for x in visible.x..visible.right() {
            if let Some(color) = texel(
                place(x, area.x, area.width),
                place(y, area.y, area.height),
                0.25 * wear(x, y, 31),
            ) {
                canvas.pixels_mut()[(y * SIZE + x) as usize] = color;
            }
        }
    }
}

/// A bevelled box.
pub(super) fn slab(canvas: &mut Canvas, area: Rect, ramp: &Ramp) {
    shape(canvas, area, |x, y, wear| {
        Some(shade(ramp, 0.52 - 0.08 * (x + y) + wear))
    });
    canvas.fill(Rect { height: 1, ..area }, ramp[3]);
    canvas.fill(Rect::new(area.x, area.bottom() - 1, area.width, 1), ramp[0]);
    canvas.fill(Rect::new(area.right() - 1, area.y, 1, area.height), ramp[1]);
}

fn ball(canvas: &mut Canvas, area: Rect, ramp: &Ramp) {
    shape(canvas, area, |x, y, wear| {
        (x * x + y * y <= 1.0)
            .then(|| shade(ramp, 0.62 - 0.2 * (x + y) - 0.2 * (x * x + y * y) + wear))
    });
}

pub(super) fn ring(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    radius: i32,
    thickness: i32,
    ramp: &Ramp,
) {
    let inner = ((radius - thickness) as f32 / radius as f32).powi(2);
    let area = Rect::new(x - radius, y - radius, 2 * radius, 2 * radius);
    shape(canvas, area, |x, y, wear| {
        (inner..=1.0)
            .contains(&(x * x + y * y))
            .then(|| shade(ramp, 0.58 - 0.2 * (x + y) + wear))
    });
}

fn rod(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), thickness: i32, ramp: &Ramp) {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
    for (lift, color) in [(0, ramp[1]), (1, ramp[3])] {
        for step in 0..=steps {
            let (x, y) = (
                from.0 + (to.0 - from.0) * step / steps,
                from.1 + (to.1 - from.1) * step / steps,
            );
            canvas.fill(
                Rect::new(
                    x - thickness / 2,
                    y - thickness / 2,
                    thickness - lift,
                    thickness - lift,
                ),
                color,
            );
        }
    }
}

pub(super) fn flame(canvas: &mut Canvas, (x, foot): (i32, i32), half_width: i32, height: i32) {
    shape(
        canvas,
        Rect::new(x - half_width, foot - height, 2 * half_width, height),
        |x, y, wear| {
            let up = (1.0 - y) / 2.0;
            let heat = (1.0 - up) * (0.65 + 2.2 * up) - (x - 0.3 * up * up).abs() + 2.0 * wear * up;
            let color = if heat > 0.3 {
                shade(&GOLD, 0.45 + 0.7 * heat)
            } else {
                BLOOD[3]
            };
            (heat > 0.08).then_some(color.with_alpha(GLOWING))
        },
    );
}

pub(super) fn paint(prop: Prop) -> Canvas {
    let mut picture = Canvas::new(SIZE as u32, SIZE as u32, Color::CLEAR);
    let canvas = &mut picture;
    match prop {
        Prop::Nothing => {}
        Prop::Chest => chest(canvas),
        Prop::Stall => stall(canvas),
        Prop::Figure => figure(canvas, &MOSS),
        Prop::Campfire => campfire(canvas),
        Prop::Wheel => wheel(canvas),
        Prop::Machine => machine(canvas),
        Prop::Lever => lever(canvas),
        Prop::Sign => sign(canvas),
        Prop::Bones => bones(canvas),
        Prop::Portal => portal(canvas),
        Prop::StairsUp => ladder(canvas),
        Prop::StairsDown => {
            for y in [96, 111] {
                slab(canvas, Rect::new(18, y, 92, 4), &RUST);
            }
            for x in [16, 106] {
                slab(canvas, Rect::new(x, 92, 6, 36), &IRON);
                ball(canvas, Rect::new(x - 2, 84, 10, 10), &GOLD);
            }
        }
    }
    picture.outlined(|texel| (texel.a != GLOWING).then_some(NIGHT))
}

fn machine(canvas: &mut Canvas) {
    slab(canvas, Rect::new(44, 0, 10, 50), &IRON);
    slab(canvas, Rect::new(41, 22, 16, 4), &GOLD);
    ball(canvas, Rect::new(26, 36, 46, 36), &RUST);
    shape(canvas, Rect::new(26, 54, 46, 64), |x, _, wear| {
        Some(shade(&RUST, 0.64 - 0.2 * x - 0.25 * x * x + wear))
    });
    for y in [54, 90] {
        slab(canvas, Rect::new(25, y, 48, 4), &GOLD);
    }
    ball(canvas, Rect::new(41, 64, 17, 17), &SALT);
    ring(canvas, (49, 72), 10, 2, &GOLD);
    rod(canvas, (49, 72), (53, 67), 2, &BLOOD);
    canvas.fill(Rect::new(38, 99, 22, 15), NIGHT);
    flame(canvas, (49, 114), 9, 14);
    for (dx, dy) in [(17, 0), (0, 17), (12, 12), (12, -12)] {
        rod(canvas, (90 - dx, 96 - dy), (90 + dx, 96 + dy), 3, &IRON);
    }
    ring(canvas, (90, 96), 21, 5, &IRON);
    rod(canvas, (70, 72), (96, 88), 4, &GOLD);
    slab(canvas, Rect::new(20, 117, 92, 10), &STONE);
}

fn lever(canvas: &mut Canvas) {
    rod(canvas, (64, 112), (78, 70), 4, &SALT);
    ball(canvas, Rect::new(72, 60, 13, 13), &BLOOD);
    ball(canvas, Rect::new(50, 102, 28, 26), &GOLD);
    slab(canvas, Rect::new(44, 115, 40, 12), &IRON);
}

fn chest(canvas: &mut Canvas) {
    shape(canvas, Rect::new(38, 88, 52, 28), |x, y, wear| {
        (x.powi(8) + y * y <= 1.0).then(|| shade(&WOOD, 0.5 - 0.35 * y + wear))
    });
    for y in [103, 111, 119] {
        slab(canvas, Rect::new(38, y, 52, 8), &WOOD);
    }
    slab(canvas, Rect::new(37, 101, 54, 4), &IRON);
    for x in [43, 80] {
        slab(canvas, Rect::new(x, 89, 5, 38), &IRON);
    }
    slab(canvas, Rect::new(59, 99, 10, 12), &GOLD);
    canvas.fill(Rect::new(63, 103, 2, 5), NIGHT);
}

fn figure(canvas: &mut Canvas, cloak: &Ramp) {
    shape(canvas, Rect::new(42, 54, 44, 73), |x, y, wear| {
        let width = (0.62 + 0.2 * (y + 1.0)).min(0.25 + 2.4 * (y + 1.0));
        let fold = blotch((x / width * 20.0) as i32 + 64, 0, (4, 4), 3);
        (x.abs() < width).then(|| shade(cloak, 0.45 - 0.25 * x + 0.4 * fold + wear))
    });
    slab(canvas, Rect::new(48, 88, 32, 3), &WOOD);
    ball(canvas, Rect::new(52, 34, 24, 28), cloak);
    ball(canvas, Rect::new(56, 40, 16, 19), &[NIGHT; 5]);
    ball(canvas, Rect::new(58, 44, 12, 14), &SAND);
    for x in [60, 66] {
        canvas.fill(Rect::new(x, 48, 2, 2), NIGHT);
    }
    canvas.fill(Rect::new(62, 54, 4, 1), RUST[1]);
}

fn stall(canvas: &mut Canvas) {
    figure(canvas, &VIOLET);
    for x in [22, 101] {
        slab(canvas, Rect::new(x, 20, 5, 107), &WOOD);
    }
    for (stripe, x) in (16..112).step_by(12).enumerate() {
        let cloth = [&BLOOD, &SALT][stripe % 2];
        ball(canvas, Rect::new(x, 18, 12, 12), cloth);
        shape(canvas, Rect::new(x, 10, 12, 14), |_, y, wear| {
            Some(shade(cloth, 0.5 + 0.1 * y + wear))
        });
    }
    for y in [96, 106, 116] {
        slab(canvas, Rect::new(24, y, 80, 11), &WOOD);
    }
    slab(canvas, Rect::new(18, 92, 92, 5), &SAND);
    for (x, ware) in [(30, &BRINE), (41, &BLOOD), (86, &GOLD)] {
        slab(canvas, Rect::new(x + 3, 77, 4, 7), &SALT);
        ball(canvas, Rect::new(x, 81, 10, 11), ware);
    }
}

fn campfire(canvas: &mut Canvas) {
    flame(canvas, (55, 118), 8, 24);
    flame(canvas, (73, 118), 8, 28);
    flame(canvas, (64, 119), 12, 40);
    rod(canvas, (46, 121), (76, 114), 5, &WOOD);
    rod(canvas, (82, 121), (54, 114), 5, &WOOD);
    for x in (36..90).step_by(11) {
        ball(canvas, Rect::new(x, 118, 12, 10), &STONE);
    }
}

fn wheel(canvas: &mut Canvas) {
    slab(canvas, Rect::new(55, 70, 18, 52), &IRON);
    slab(canvas, Rect::new(51, 104, 26, 4), &IRON);
    slab(canvas, Rect::new(44, 120, 40, 8), &IRON);
    for (dx, dy) in [(26, 0), (13, 22), (-13, 22)] {
        rod(canvas, (64 - dx, 66 - dy), (64 + dx, 66 + dy), 4, &RUST);
    }
    ring(canvas, (64, 66), 30, 6, &BLOOD);
    ball(canvas, Rect::new(57, 59, 14, 14), &GOLD);
}

fn sign(canvas: &mut Canvas) {
    slab(canvas, Rect::new(61, 52, 6, 76), &WOOD);
    slab(canvas, Rect::new(38, 56, 52, 30), &SAND);
    for (y, words) in [(62, [9, 14, 11]), (69, [15, 7, 13]), (76, [6, 12, 5])] {
        words.iter().fold(44, |x, &length| {
            canvas.fill(Rect::new(x, y, length, 2), WOOD[1]);
            x + length + 3
        });
    }
}

fn bones(canvas: &mut Canvas) {
    ball(canvas, Rect::new(36, 113, 56, 26), &MOSS);
    rod(canvas, (30, 125), (56, 119), 3, &SALT);
    rod(canvas, (76, 120), (100, 125), 3, &SALT);
    for x in (46..62).step_by(5) {
        rod(canvas, (x, 119), (x + 2, 109), 2, &SALT);
    }
    ball(canvas, Rect::new(66, 102, 16, 15), &SALT);
    slab(canvas, Rect::new(70, 114, 9, 5), &SALT);
    for x in [69, 76] {
        canvas.fill(Rect::new(x, 108, 4, 4), NIGHT);
    }
}

fn portal(canvas: &mut Canvas) {
    shape(canvas, Rect::new(32, 20, 64, 106), |x, y, wear| {
        let out = (x * x + y * y).sqrt() + wear * 0.6;
        (out < 0.95).then(|| {
            shade(&VIOLET, 0.1 + out * out * 0.7 + 0.3 * (out * 4.0).fract()).with_alpha(GLOWING)
        })
    });
}

fn ladder(canvas: &mut Canvas) {
    for y in (8..SIZE).step_by(15) {
        slab(canvas, Rect::new(50, y, 28, 4), &WOOD);
    }
    for x in [46, 77] {
        slab(canvas, Rect::new(x, -1, 5, SIZE + 1), &WOOD);
    }
}
