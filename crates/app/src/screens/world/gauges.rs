//! The clock, the light of day, and the vehicle's fuel.

use crate::theme;
use crate::widgets::meter;
use egui::{Color32, Label, RichText, Sense, Ui, Vec2, vec2};
use wayworn_engine::time::Ticks;
use wayworn_engine::{Playthrough, words};
use wayworn_render::canvas::{Color, palette};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const MOONLIGHT: Color = Color::hex(0x9aa0d6);
const DUSK: Color = Color::hex(0xffdcc4);
const DAYLIGHT: Color = Color::hex(0xffffff);

fn hours(now: Ticks) -> f32 {
    f32::from(now.hour()) + f32::from(now.minute()) / 60.0
}

/// From 0 at night to 1 by day. It is a half just before sunrise and just after sunset.
pub fn daylight(now: Ticks) -> f32 {
    ((8.0 - (hours(now) - 12.0).abs()) / 3.0).clamp(0.0, 1.0)
}

fn by_daylight(daylight: f32, [night, dusk, day]: [Color; 3]) -> Color32 {
    theme::colour(match daylight * 2.0 {
        share @ ..1.0 => night.mix(dusk, (share * 255.0) as u8),
        share => dusk.mix(day, ((share - 1.0) * 255.0) as u8),
    })
}

/// What the land's colours are multiplied by.
pub fn light(daylight: f32) -> Color32 {
    by_daylight(daylight, [MOONLIGHT, DUSK, DAYLIGHT])
}

pub fn clock(ui: &mut Ui, now: Ticks, daylight: f32) {
    ui.horizontal(|ui| {
        sky(ui, now, daylight);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let time = format!("{:02}:{:02}", now.hour(), now.minute());
            ui.label(RichText::new(time).font(theme::serif(20.0)));
            let date = now.date();
            let date = format!("{} {}", date.day, MONTHS[usize::from(date.month - 1)]);
            ui.label(RichText::new(date).size(13.0).color(theme::QUIET));
        });
    });
}

/// A little window, across which the sun and the moon go in turn.
fn sky(ui: &mut Ui, now: Ticks, daylight: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(84.0, 44.0), Sense::hover());
    let painter = ui.painter().with_clip_rect(rect);
    let sky = by_daylight(
        daylight,
        [palette::SEA[0], palette::RUST[3], palette::SKY[2]],
    );
    painter.rect_filled(rect, 3, sky);
    for (x, y) in [
        (0.12, 0.2),
        (0.3, 0.5),
        (0.47, 0.14),
        (0.7, 0.45),
        (0.88, 0.22),
    ] {
        let glint = theme::TEXT.gamma_multiply((1.0 - daylight * 2.5).max(0.0));
        painter.circle_filled(rect.lerp_inside(vec2(x, y)), 0.9, glint);
    }
    let since_dawn = (hours(now) + 18.0) % 24.0;
    let arc = Vec2::angled((1.0 + since_dawn % 12.0 / 12.0) * std::f32::consts::PI);
    let body = rect.center_bottom() + arc * vec2(32.0, 27.0) - vec2(0.0, 7.0);
    if since_dawn < 12.0 {
        painter.circle_filled(body, 10.0, theme::ACCENT.gamma_multiply(0.3));
        painter.circle_filled(body, 6.5, theme::colour(palette::GOLD[4]));
    } else {
        painter.circle_filled(body, 6.5, theme::colour(palette::SALT[4]));
        painter.circle_filled(body + vec2(3.0, -2.0), 5.5, sky);
    }
    let ground = by_daylight(
        daylight,
        [palette::NIGHT, palette::WOOD[1], palette::SAND[1]],
    );
    for (x, radius) in [(0.15, 70.0), (0.85, 69.0)] {
        painter.circle_filled(
            rect.lerp_inside(vec2(x, 1.0)) + vec2(0.0, 60.0),
            radius,
            ground,
        );
    }
    painter.rect_stroke(rect, 0, (1.0, theme::LINE), egui::StrokeKind::Inside);
}

/// Shown while the party rides, or has left its vehicle somewhere.
pub fn vehicle(ui: &mut Ui, play: &Playthrough) {
    let (atlas, journey) = (play.game().atlas(), play.journey());
    if journey.ridden_vehicle_position(atlas).is_none() {
        return;
    }
    let vehicle = &atlas.rules.vehicle;
    let area = journey
        .vehicle_area(atlas)
        .map(|area| play.game().area_title(area));
    let name = words::capitalised(&vehicle.name);
    let whereabouts = match area {
        _ if journey.is_driving() => name,
        Some(area) => format!("{name}, left at {area}"),
        None => format!("{name}, left in the open"),
    };
    ui.add(Label::new(RichText::new(whereabouts).size(14.0)).wrap());
    if let Some(percent) = play.fuel_percent() {
        let share = percent as f32 / 100.0;
        let ramp = if share > 0.2 {
            &palette::GOLD
        } else {
            &palette::BLOOD
        };
        let text = format!("Fuel {percent}%");
        meter(ui, vec2(ui.available_width(), 20.0), share, ramp, &text);
    }
}
