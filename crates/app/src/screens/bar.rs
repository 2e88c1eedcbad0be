//! The bar under every map: the log, how the party is, and the way to the panels.

use super::place::Place;
use crate::context::{Context, Panel};
use crate::theme;
use crate::widgets::{Button, Piece, Skin, hit_points};
use egui::{Key, Label, Rect, RichText, Ui, UiBuilder, vec2};
use wayworn_engine::character::Stat;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Playthrough, words};

const HEIGHT: f32 = 128.0;
const PARTY_WIDTH: f32 = 220.0;
const BUTTON_WIDTH: f32 = 128.0;
const BUTTONS: [(&str, Key, Panel); 6] = [
    ("Inventory", Key::I, Panel::Inventory),
    ("Rest", Key::Z, Panel::Rest),
    ("Character", Key::C, Panel::Character),
    ("Help", Key::F1, Panel::Help),
    ("Quests", Key::J, Panel::Quests),
    ("Menu", Key::Escape, Panel::Menu),
];

/// The room for the map, and for the bar.
pub fn divide(whole: Rect) -> (Rect, Rect) {
    whole.split_top_bottom_at_y((whole.bottom() - HEIGHT).round())
}

/// The key that opens a panel, and closes it again.
pub fn key_of(panel: Panel) -> Option<Key> {
    BUTTONS.iter().find(|it| it.2 == panel).map(|it| it.1)
}

/// `place` is the hex map above it, if there is one, whose wounds it keeps time with.
pub fn show(ui: &mut Ui, cx: &mut Context, place: Option<&Place>) {
    ui.painter().add(Skin::shape(ui, Piece::Bar, ui.max_rect()));
    let inner = ui.max_rect().shrink(10.0);
    let (rest, buttons) = inner.split_left_right_at_x(inner.right() - 2.0 * BUTTON_WIDTH - 6.0);
    let (log, party) = rest.split_left_right_at_x(rest.right() - PARTY_WIDTH - 24.0);
    let within = |rect| UiBuilder::new().max_rect(rect);

    ui.painter().add(Skin::shape(ui, Piece::Well, log));
    ui.scope_builder(within(log.shrink2(vec2(8.0, 4.0))), |ui| show_log(ui, cx));
    let party = party.shrink2(vec2(12.0, 0.0));
    ui.scope_builder(within(party), |ui| {
        show_party(ui, cx.session.shown(), place)
    });
    ui.scope_builder(within(buttons), |ui| show_buttons(ui, cx));
}

/// As one text, which egui lays out once and draws only the rows of that are in view.
fn show_log(ui: &mut Ui, cx: &Context) {
    let mut job = egui::text::LayoutJob::default();
    for (tone, text) in cx.log.lines() {
        let format = egui::TextFormat::simple(theme::sans(14.0), theme::tone(*tone));
        let lead = if job.is_empty() { "" } else { "\n" };
        job.append(&format!("{lead}{text}"), 0.0, format);
    }
    let area = egui::ScrollArea::vertical()
        .id_salt("log")
        .auto_shrink(false);
    area.stick_to_bottom(true)
        .show(ui, |ui| ui.add(Label::new(job).wrap()));
}

fn show_party(ui: &mut Ui, play: &Playthrough, place: Option<&Place>) {
    const PLAYER: ObjectId = ObjectId::PLAYER;
    const COMPANIONS_SHOWN: usize = 3;
    let health = |ui: &mut Ui, id, size, label: &str| {
        let left = place.and_then(|place| place.hit_points(id));
        let left = left.unwrap_or_else(|| play.stat(id, Stat::HitPoints));
        hit_points(ui, left, play.stat(id, Stat::MaxHitPoints), size, label)
    };
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    let name = RichText::new(words::capitalised(&play.name_of(PLAYER))).font(theme::serif(15.0));
    ui.add(Label::new(name.color(theme::ACCENT)).truncate());
    health(ui, PLAYER, vec2(PARTY_WIDTH, 22.0), "Health ");
    let companions: Vec<_> = play.living_party().skip(1).take(COMPANIONS_SHOWN).collect();
    if !companions.is_empty() {
        let width = (PARTY_WIDTH + 4.0) / companions.len() as f32 - 4.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.horizontal(|ui| {
            for &id in &companions {
                let name = words::capitalised(&play.name_of(id));
                let label = if companions.len() == 1 {
                    format!("{name} ")
                } else {
                    String::new()
                };
                health(ui, id, vec2(width, 18.0), &label).on_hover_text(name);
            }
        });
    }
    let weapon = play.weapon_title(PLAYER);
    let rounds = play
        .arms(PLAYER)
        .rounds
        .map_or(String::new(), |rounds| format!(", {rounds} loaded"));
    ui.add(Label::new(RichText::new(weapon + &rounds).size(14.0)).truncate());
    let when = words::capitalised(&words::clock(play.clock()));
    let standing = format!("Level {}  ·  {when}", play.progress().level);
    ui.label(RichText::new(standing).size(13.0).color(theme::QUIET));
}

fn show_buttons(ui: &mut Ui, cx: &mut Context) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let progress = cx.play().progress();
    let has_points = progress.skill_points > 0 || progress.perk_points > 0;
    for row in BUTTONS.chunks(2) {
        ui.horizontal(|ui| {
            for &(label, key, panel) in row {
                let button = Button::new(label)
                    .key(key)
                    .size(BUTTON_WIDTH, 32.0)
                    .unfocusable();
                if button
                    .lit(panel == Panel::Character && has_points)
                    .pressed(ui, cx)
                {
                    cx.panel = Some(panel);
                }
            }
        });
    }
}
