//! What the world map asks: whether to meet an encounter, and by which way to enter a place.

use crate::context::Context;
use crate::picture::Picture;
use crate::theme;
use crate::widgets::{Button, Piece, Sheet, digit_key, framed, over_map};
use egui::{Align2, Key, Rect, RichText, Sense, Ui, vec2};
use wayworn_engine::world::AreaId;
use wayworn_engine::{Command, words};

/// A town map's spots are corners of buttons, measured from the corner of Fallout's window.
const SPOT_SHIFT: egui::Vec2 = vec2(12.0 - 22.0, 6.0 - 21.0);

/// Tells of an encounter. If it can be avoided, gives what the player chooses.
pub fn encounter(
    ui: &Ui,
    cx: &Context,
    view: Rect,
    text: &str,
    can_avoid: bool,
) -> Option<Command> {
    over_map(
        ui,
        "encounter",
        Align2::CENTER_BOTTOM,
        view.shrink(20.0),
        |ui| {
            let shown = framed(ui, Piece::Panel, egui::Margin::symmetric(26, 20), |ui| {
                ui.set_width(420.0);
                let (title, colour) = match can_avoid {
                    true => ("Something lies ahead", theme::ACCENT),
                    false => ("Encounter!", theme::BAD),
                };
                ui.label(RichText::new(title).font(theme::serif(20.0)).color(colour));
                ui.label(RichText::new(words::capitalised(text)).size(16.0));
                if !can_avoid {
                    return None;
                }
                ui.add_space(6.0);
                let row = ui.horizontal(|ui| {
                    let choices = [
                        ("Engage", Key::E, Command::Engage),
                        ("Avoid", Key::A, Command::LetPass),
                    ];
                    let mut chosen = None;
                    for (label, key, command) in choices {
                        if Button::new(label)
                            .key(key)
                            .size(206.0, 36.0)
                            .pressed(ui, cx)
                        {
                            chosen = Some(command);
                        }
                    }
                    chosen
                });
                row.inner
            });
            shown.inner
        },
    )
}

/// The choice among an area's entrances.
pub struct Gates {
    pub area: AreaId,
    pub town_map: Option<Picture>,
}

impl Gates {
    /// Whether the player is done with it.
    pub fn show(&self, ui: &mut Ui, cx: &mut Context) -> bool {
        let title = words::capitalised(&cx.game().area_title(self.area));
        let beside = self.town_map.as_ref().map_or(0.0, |map| map.size().x + 8.0);
        let mut chosen = None;
        let sheet = Sheet::new(&title, beside + 280.0, 0.0).closing("Back");
        let is_closed = sheet.show(ui, cx, |ui, cx| {
            let ways = cx.session.shown().entrances();
            ui.horizontal_top(|ui| {
                if let Some(map) = &self.town_map {
                    let (rect, _) = ui.allocate_exact_size(map.size(), Sense::hover());
                    map.paint(ui.painter(), rect);
                    for (index, way) in ways.iter().enumerate() {
                        let Some([x, y]) = way.spot else { continue };
                        if spot(
                            ui,
                            rect.clamp(rect.min + vec2(x as f32, y as f32) + SPOT_SHIFT),
                            index,
                        ) {
                            chosen = Some(index);
                        }
                    }
                }
                egui::ScrollArea::vertical()
                    .max_height(480.0)
                    .min_scrolled_height(480.0)
                    .show(ui, |ui| {
                        ui.vertical(|ui| {
                            for (index, way) in ways.iter().enumerate() {
                                let label = cx.game().entrance_title(self.area, way);
                                let button =
                                    Button::new(label).size(280.0, 34.0).key(digit_key(index));
                                if button.pressed_first(ui, cx) {
                                    chosen = Some(index);
                                }
                            }
                        });
                    });
            });
        });
        if let Some(index) = chosen {
            cx.command(Command::Enter {
                entrance: Some(index + 1),
            });
        }
        is_closed || chosen.is_some()
    }
}

/// A numbered button on a town map. Whether it was clicked.
fn spot(ui: &Ui, at: egui::Pos2, index: usize) -> bool {
    let rect = Rect::from_center_size(at, vec2(28.0, 28.0));
    let response = ui.interact(rect, egui::Id::unique(("entrance", index)), Sense::CLICK);
    let fill = if response.hovered() {
        theme::TEXT
    } else {
        theme::ACCENT
    };
    ui.painter().circle(at, 12.0, fill, (2.0, theme::NIGHT));
    ui.painter().text(
        at,
        Align2::CENTER_CENTER,
        index + 1,
        theme::serif(14.0),
        theme::NIGHT,
    );
    response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked()
}
