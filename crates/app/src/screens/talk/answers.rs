//! The numbered things that the player can say.

use crate::context::Context;
use crate::theme;
use crate::widgets::digit_key;
use egui::{Align2, Color32, Key, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use wayworn_engine::dialogue::{Choice, Mood};

const TYPE_SIZE: f32 = 17.0;
const INDENT: f32 = 42.0;
const PADDING: f32 = 5.0;

#[derive(Default)]
pub struct Answers {
    /// At first none is, so that one Enter too many says nothing rash.
    marked: Option<usize>,
}

impl Answers {
    /// The index of the one that the player has chosen.
    pub fn show(&mut self, ui: &mut Ui, cx: &Context, options: &[Choice]) -> Option<usize> {
        let last = options.len().checked_sub(1)?;
        let was_marked = self.marked;
        if cx.pressed(ui, Key::ArrowDown) {
            self.marked = Some(self.marked.filter(|it| *it < last).map_or(0, |it| it + 1));
        }
        if cx.pressed(ui, Key::ArrowUp) {
            self.marked = Some(self.marked.and_then(|it| it.checked_sub(1)).unwrap_or(last));
        }
        let has_stepped = self.marked != was_marked;
        let keys = (0..).map_while(digit_key).chain([Key::Num0]);
        let mut chosen = keys.take(options.len()).position(|key| cx.pressed(ui, key));

        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().auto_shrink(false).animated(false);
        area.show(ui, |ui| {
            for (index, option) in options.iter().enumerate() {
                let is_marked = self.marked == Some(index) || last == 0;
                let row = row(ui, index + 1, option, colour(option, cx), is_marked);
                if is_marked && has_stepped {
                    row.scroll_to_me(None);
                }
                if row.hovered() && !is_marked && ui.input(|it| it.pointer.is_moving()) {
                    self.marked = Some(index);
                    ui.ctx().request_repaint();
                }
                if row.clicked() && cx.has_input {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }

    /// The one that Enter would choose.
    pub fn marked(&self, options: &[Choice]) -> Option<usize> {
        self.marked.or((options.len() == 1).then_some(0))
    }
}

/// With Empathy, how it will go down. A sign says the same to those who cannot tell the colours.
fn colour(option: &Choice, cx: &Context) -> (Color32, &'static str) {
    match (cx.play().foresees_reactions(), option.reaction) {
        (true, Mood::Good) => (theme::GOOD, " ▲"),
        (true, Mood::Bad) => (theme::BAD, " ▼"),
        _ => (theme::TEXT, ""),
    }
}

fn row(
    ui: &mut Ui,
    number: usize,
    option: &Choice,
    (colour, sign): (Color32, &str),
    is_marked: bool,
) -> egui::Response {
    let (width, font) = (ui.available_width(), theme::sans(TYPE_SIZE));
    let text = format!("{}{sign}", option.line.text.trim());
    let words = (ui.painter()).layout(text, font.clone(), colour, width - INDENT - 8.0);
    let size = vec2(width, words.size().y + 2.0 * PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words.text()));
    let painter = ui.painter();
    if is_marked {
        painter.rect_filled(rect, 2, theme::CHOSEN);
    } else if response.hovered() {
        painter.rect_filled(rect, 2, theme::HOVERED);
    }
    let corner = rect.min + vec2(INDENT, PADDING);
    let number = format!("{number}.");
    painter.text(
        corner - vec2(9.0, 0.0),
        Align2::RIGHT_TOP,
        number,
        font,
        theme::ACCENT,
    );
    painter.galley(corner, words, colour);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
