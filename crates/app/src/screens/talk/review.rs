//! What has been said so far.

use crate::context::Context;
use crate::theme;
use crate::widgets::{Sheet, scroll_by_keys};
use egui::{Key, RichText, ScrollArea, Ui};
use wayworn_engine::dialogue::Conversation;

/// Whether the player has closed it.
pub fn show(ui: &mut Ui, cx: &mut Context, talk: &Conversation, speaker: &str) -> bool {
    let exchanges = talk.review.iter();
    let earlier = exchanges.flat_map(|(reply, answer)| [(true, reply), (false, answer)]);
    let lines = earlier.chain(talk.reply.iter().map(|reply| (true, reply)));
    let is_closed = Sheet::new("What was said", 800.0, 500.0).show(ui, cx, |ui, cx| {
        let area = ScrollArea::vertical().auto_shrink(false).animated(false);
        area.stick_to_bottom(true).show(ui, |ui| {
            scroll_by_keys(ui, cx, [Key::ArrowUp, Key::ArrowDown], 48.0);
            scroll_by_keys(ui, cx, [Key::PageUp, Key::PageDown], 440.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            for (is_reply, line) in lines.filter(|(_, line)| !line.text.is_empty()) {
                let (name, name_colour, colour) = match is_reply {
                    true => (speaker, theme::ACCENT, theme::TEXT),
                    false => ("You", theme::QUIET, theme::QUIET),
                };
                ui.label(
                    RichText::new(name)
                        .font(theme::serif(14.0))
                        .color(name_colour),
                );
                ui.label(RichText::new(&line.text).size(16.0).color(colour));
                ui.add_space(10.0);
            }
        });
    });
    is_closed || cx.pressed(ui, Key::R)
}
