//! The areas that the party knows of: on the map, and in a list.

use super::camera::{Lens, place_of};
use super::land::Land;
use crate::context::Context;
use crate::theme;
use crate::widgets::{digit_key, heading};
use egui::{Align2, Color32, Painter, Pos2, Role, Sense, Ui, WidgetInfo, vec2};
use wayworn_engine::world::{AreaId, AreaSize, Point, SQUARE_SIDE, Visit};
use wayworn_engine::{Playthrough, words};
use wayworn_render::world::Marker;

const ROW_HEIGHT: f32 = 24.0;
const MOST_BY_NAME: usize = 15;
/// Markers are drawn no smaller than this, in points, however far off the view is.
const LEAST_MARKER: f32 = 20.0;

pub struct Place {
    pub area: AreaId,
    pub title: String,
    pub centre: Point,
    is_visited: bool,
}

/// In the order of their names; or, if they are many, the nearest first.
pub fn known(play: &Playthrough) -> Vec<Place> {
    let (atlas, journey) = (play.game().atlas(), play.journey());
    let place = |area| Place {
        area,
        title: words::capitalised(&play.game().area_title(area)),
        centre: journey.area_centre(atlas, area),
        is_visited: journey.area_visit(atlas, area) == Visit::Visited,
    };
    let mut places: Vec<_> = journey.areas_on_map(atlas).into_iter().map(place).collect();
    places.sort_by(|a, b| a.title.cmp(&b.title));
    if places.len() > MOST_BY_NAME {
        places.sort_by_key(|place| journey.position().steps_to(place.centre));
    }
    places
}

/// The place whose marker is at a point of the screen.
pub fn under(places: &[Place], lens: Lens, pointer: Pos2) -> Option<&Place> {
    let distance = |place: &Place| (lens.at(place.centre) - pointer).abs().max_elem();
    let nearest = places
        .iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|place| distance(place) <= lens.side.max(LEAST_MARKER) / 2.0)
}

pub fn paint(painter: &Painter, lens: Lens, land: &mut Land, play: &Playthrough, places: &[Place]) {
    let atlas = play.game().atlas();
    let in_view = |place: &&Place| lens.view.expand(120.0).contains(lens.at(place.centre));
    let side = lens.side.max(LEAST_MARKER);
    let mut labels = Vec::new();
    for place in places.iter().filter(in_view) {
        let (area, at) = (&atlas[place.area], lens.at(place.centre));
        let by_size = match area.size {
            AreaSize::Large => "town",
            AreaSize::Medium => "village",
            AreaSize::Small => "signpost",
        };
        let names = [
            area.marker_art.as_deref(),
            Some(&area.name),
            area.kind.as_deref(),
            Some(by_size),
        ];
        let marker = Marker::Site(names.into_iter().flatten().map(str::to_owned).collect());
        let mut radius = side * 0.45;
        if !land.mark(painter, marker, at, side, false) {
            radius = (area.extent().x as f32 / SQUARE_SIDE as f32 * lens.side / 2.0).max(4.0);
            painter.circle(
                at,
                radius,
                theme::ACCENT.gamma_multiply(0.2),
                (4.0, theme::NIGHT.gamma_multiply(0.6)),
            );
            painter.circle_stroke(at, radius + 1.0, (2.0, theme::ACCENT));
        }
        if play.journey().shows_area_names() {
            labels.push((place, at + vec2(0.0, radius + 3.0)));
        }
    }
    let mut taken: Vec<egui::Rect> = Vec::new();
    for (place, top) in labels {
        let colour = if place.is_visited {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        let size = if lens.side < 30.0 { 11.0 } else { 14.0 };
        let text = painter.layout_no_wrap(place.title.clone(), theme::serif(size), colour);
        let rect = Align2::CENTER_TOP.anchor_size(top.round(), text.size());
        if !taken.iter().any(|other| other.intersects(rect)) {
            painter.rect_filled(
                rect.expand2(vec2(5.0, 1.0)),
                4,
                theme::NIGHT.gamma_multiply(0.72),
            );
            painter.galley(rect.min, text, Color32::WHITE);
            taken.push(rect);
        }
    }
}

/// What the player did with the list.
#[derive(Default)]
pub struct Picked {
    pub hovered: Option<Point>,
    pub chosen: Option<Point>,
}

pub fn list(ui: &mut Ui, cx: &Context, places: &[Place]) -> Picked {
    let mut picked = Picked::default();
    heading(ui, "Known places");
    if places.is_empty() {
        ui.weak("None yet.");
    }
    for (index, place) in places.iter().take(9).enumerate() {
        if digit_key(index).is_some_and(|key| cx.pressed(ui, key)) {
            picked.chosen = Some(place.centre);
        }
    }
    let (atlas, journey) = (cx.game().atlas(), cx.session.shown().journey());
    let here = journey.current_area(atlas);
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = egui::ScrollArea::vertical()
        .id_salt("places")
        .auto_shrink(false);
    list.min_scrolled_height(0.0)
        .show_rows(ui, ROW_HEIGHT, places.len(), |ui, rows| {
            for (index, place) in rows.clone().zip(&places[rows]) {
                let (rect, row) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
                row.widget_info(|| WidgetInfo::labeled(Role::Button, true, &place.title));
                let painter = ui.painter();
                if row.hovered() || here == Some(place.area) {
                    painter.rect_filled(
                        rect,
                        2,
                        if row.hovered() {
                            theme::HOVERED
                        } else {
                            theme::CHOSEN
                        },
                    );
                }
                let way = place_of(place.centre) - place_of(journey.position());
                let note = match here == Some(place.area) {
                    true => "here".to_owned(),
                    false => format!("{} {}", way.abs().max_elem().round().max(1.0), arrow(way)),
                };
                let inner = rect.shrink2(vec2(5.0, 0.0));
                let note = painter.text(
                    inner.right_center(),
                    Align2::RIGHT_CENTER,
                    note,
                    theme::sans(12.0),
                    theme::QUIET,
                );
                if digit_key(index).is_some() {
                    painter.text(
                        inner.left_center(),
                        Align2::LEFT_CENTER,
                        index + 1,
                        theme::sans(11.0),
                        theme::ACCENT,
                    );
                }
                let name = painter.with_clip_rect(inner.with_max_x(note.left() - 4.0));
                name.text(
                    inner.left_center() + vec2(15.0, 0.0),
                    Align2::LEFT_CENTER,
                    &place.title,
                    theme::sans(14.0),
                    theme::TEXT,
                );
                picked.hovered = picked.hovered.or(row.hovered().then_some(place.centre));
                picked.chosen = picked.chosen.or(row.clicked().then_some(place.centre));
                row.on_hover_cursor(egui::CursorIcon::PointingHand);
            }
        });
    picked
}

fn arrow(way: egui::Vec2) -> char {
    let eighths = (way.angle() / std::f32::consts::FRAC_PI_4).round() as i32;
    ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][eighths.rem_euclid(8) as usize]
}
