//! A new character's face, name and gender.

use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Likenesses, within};
use egui::{Rect, RichText, ScrollArea, TextEdit, Ui, vec2};
use wayworn_engine::character::{Creation, Design, Gender, LONGEST_NAME};
use wayworn_engine::play::Likeness;

const FACE: f32 = 166.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut Context,
    terms: &Creation,
    design: &mut Design,
    likeness: Likeness,
) {
    let width = ui.available_width();
    let (_, row) = ui.allocate_space(vec2(width, FACE));
    Likenesses::paint(
        ui,
        cx,
        Rect::from_center_size(row.center(), vec2(FACE, FACE)),
        likeness,
    );
    let looks = terms.looks(design.gender);
    let now = looks
        .iter()
        .position(|it| *it == design.portrait)
        .unwrap_or(0);
    for (label, left, by) in [
        ("‹", row.left(), looks.len() - 1),
        ("›", row.right() - 32.0, 1),
    ] {
        let place = Rect::from_min_size(egui::pos2(left, row.center().y - 24.0), vec2(32.0, 48.0));
        let (is_pressed, response) = within(ui, place, |ui| {
            Button::new(label).size(32.0, 48.0).show(ui, cx)
        });
        response.on_hover_text("Another face");
        if is_pressed {
            design.portrait = looks[(now + by) % looks.len()].to_owned();
        }
    }

    let name = TextEdit::singleline(&mut design.name).char_limit(LONGEST_NAME);
    let name = name.font(theme::serif(17.0)).hint_text("Name");
    ui.add_sized(vec2(width, 32.0), name.align(egui::Align2::CENTER_CENTER));
    ui.horizontal(|ui| {
        for (label, gender) in [("Woman", Gender::Female), ("Man", Gender::Male)] {
            let button = Button::new(label)
                .size(width / 2.0 - 4.0, 30.0)
                .lit(design.gender == gender);
            if button.pressed(ui, cx) && design.gender != gender {
                (design.gender, design.portrait) = (gender, terms.looks(gender)[0].to_owned());
            }
        }
    });
    ui.add_space(4.0);
    let left = terms.unspent(design);
    if left.stat_points > 0 || left.tags > 0 {
        let warning = RichText::new("Points and tags that you leave unspent are lost.");
        ui.label(warning.size(14.0).color(theme::GOOD));
    }
    ScrollArea::vertical().id_salt("story").show(ui, |ui| {
        ui.label(RichText::new(&design.description).size(14.0))
    });
}
