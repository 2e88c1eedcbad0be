//! The author's panel, and the errors in files that were just edited.

use crate::context::{Context, Stage};
use crate::widgets::{Button, Piece, error_text, framed};
use egui::{Align2, Id, Key, Label, Order, RichText, Ui, vec2};
use strum::VariantArray;
use wayworn_engine::game::MapName;
use wayworn_engine::object::ObjectId;
use wayworn_engine::world::{AreaId, TableId};
use wayworn_engine::{Playthrough, Refusal};

const WIDTH: f32 = 330.0;
const ROW_HEIGHT: f32 = 24.0;
const LIST_HEIGHT: f32 = 380.0;
/// Of the map's variables and the speaker's, which have no names.
const NUMBERED_SHOWN: u16 = 16;

#[derive(Default)]
pub struct AuthorPanel {
    tab: Tab,
    filter: String,
    setting: String,
    /// Those that pass the filter.
    rows: Vec<(String, Row)>,
    /// The tab, filter and revision that the rows were found for.
    listed: Option<(Tab, String, u64)>,
}

#[derive(Clone, Copy, Default, PartialEq, strum::Display, VariantArray)]
enum Tab {
    #[default]
    Variables,
    Teleport,
    Encounters,
}

enum Row {
    Variable(Variable),
    Map(MapName),
    Area(AreaId),
    Encounter(TableId, usize),
}

#[derive(Clone, Copy)]
enum Variable {
    Global(usize),
    OfMap(u16),
    Local(ObjectId, u16),
}

impl AuthorPanel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        show_errors(ui, cx);
        if !cx.author.is_open || cx.stage != Stage::Playing {
            return;
        }
        let area = egui::Area::new(Id::unique("author"))
            .order(Order::Tooltip)
            .fade_in(false);
        area.default_pos([10.0, 10.0]).show(ui.ctx(), |ui| {
            framed(ui, Piece::Bar, 12, |ui| self.show_contents(ui, cx));
        });
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.set_width(WIDTH);
        ui.horizontal(|ui| {
            let undo = Button::new("Undo a choice")
                .key(Key::Backspace)
                .unfocusable();
            if undo.enabled(cx.session.can_undo()).pressed(ui, cx) {
                cx.undo();
            }
            cx.author.is_open &= !Button::new("Hide")
                .key(Key::F2)
                .unfocusable()
                .pressed(ui, cx);
        });
        ui.checkbox(&mut cx.author.shows_odds, "Encounter odds on the world map");
        self.show_setting(ui, cx);
        ui.separator();
        ui.horizontal(|ui| {
            for &tab in Tab::VARIANTS {
                if Button::new(tab.to_string())
                    .lit(tab == self.tab)
                    .pressed(ui, cx)
                {
                    (self.tab, self.filter) = (tab, String::new());
                }
            }
        });
        field(ui, "Find", &mut self.filter, "part of a name");

        let wanted = Some((
            self.tab,
            self.filter.trim().to_lowercase(),
            cx.session.revision(),
        ));
        if let Some((tab, filter, _)) = wanted.as_ref().filter(|_| self.listed != wanted) {
            let mut rows = rows(*tab, cx.play());
            rows.retain(|(name, _)| name.to_lowercase().contains(filter));
            (self.rows, self.listed) = (rows, wanted);
        }
        let rows = &self.rows;
        if rows.is_empty() {
            ui.weak("There is none.");
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let list = egui::ScrollArea::vertical()
            .id_salt(self.tab as u8)
            .auto_shrink(false);
        let list = list
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT);
        list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
            for (name, row) in &rows[range] {
                ui.push_id(name, |ui| show_row(ui, cx, name, row));
            }
        });
    }

    fn show_setting(&mut self, ui: &mut Ui, cx: &mut Context) {
        let typed = field(
            ui,
            "Set",
            &mut self.setting,
            "level=5, hour=22, item.rope=1",
        );
        if typed.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let outcome = match self.setting.split_once('=') {
                Some((key, value)) => cx.arrange(|play| play.set(key, value)),
                None => Err("write KEY=VALUE, as in luck=7".to_owned()),
            };
            let outcome = outcome.map_err(|cause| format!("Cannot set that: {cause}."));
            if cx.unless_refused(outcome).is_some() {
                self.setting.clear();
            }
        }
    }
}

fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> egui::Response {
    let row = ui.horizontal(|ui| {
        let label = ui.add_sized([36.0, ROW_HEIGHT], Label::new(name));
        let field = egui::TextEdit::singleline(text)
            .hint_text(hint)
            .desired_width(f32::INFINITY);
        ui.add(field).labelled_by(label.id)
    });
    row.inner
}

fn rows(tab: Tab, play: &Playthrough) -> Vec<(String, Row)> {
    let (game, mut rows) = (play.game(), Vec::new());
    match tab {
        Tab::Variables => {
            let mut add = |name, variable| rows.push((name, Row::Variable(variable)));
            for (index, (name, _)) in game.globals().iter().enumerate() {
                add(name.clone(), Variable::Global(index));
            }
            if let Some(talk) = play.conversation() {
                for index in 0..NUMBERED_SHOWN {
                    add(
                        format!("speaker's local_var({index})"),
                        Variable::Local(talk.speaker, index),
                    );
                }
            }
            if let Some(site) = play.site() {
                for index in 0..NUMBERED_SHOWN.max(site.plan().variables.len() as u16) {
                    add(format!("map_var({index})"), Variable::OfMap(index));
                }
            }
        }
        Tab::Teleport => {
            rows.extend(
                game.maps()
                    .map(|map| (format!("Map: {map}"), Row::Map(map.clone()))),
            );
            let areas = game.atlas().areas();
            rows.extend(
                areas.map(|(id, _)| (format!("World map: {}", game.area_title(id)), Row::Area(id))),
            );
        }
        Tab::Encounters => {
            // Those of the ground underfoot come first.
            let here = game
                .atlas()
                .ground(play.journey().position().square())
                .and_then(|it| it.table);
            let mut tables: Vec<_> = game.atlas().tables().collect();
            tables.sort_by_key(|(id, _)| Some(*id) != here);
            for (id, table) in tables {
                for (place, entry) in table.entries.iter().enumerate() {
                    let name = format!("{} {}: {}", table.name, entry.index, entry.summary);
                    rows.push((name, Row::Encounter(id, place)));
                }
            }
        }
    }
    rows
}

fn show_row(ui: &mut Ui, cx: &mut Context, name: &str, row: &Row) {
    let mut shortcut = |take: &dyn Fn(&mut Playthrough) -> Result<(), Refusal>| {
        let button = egui::Button::selectable(false, RichText::new(name).size(13.0)).truncate();
        if ui
            .add(
                button
                    .right_text("")
                    .min_size(vec2(ui.available_width(), ROW_HEIGHT)),
            )
            .clicked()
        {
            let outcome = cx.arrange(take);
            cx.unless_refused(outcome);
            cx.has_jumped = true;
        }
    };
    match *row {
        Row::Map(ref map) => shortcut(&|play| play.jump_to_map(map)),
        Row::Area(area) => shortcut(&|play| play.jump_to_area(area)),
        Row::Encounter(table, entry) => shortcut(&|play| play.force_encounter(table, entry)),
        Row::Variable(variable) => show_variable(ui, cx, name, variable),
    }
}

fn show_variable(ui: &mut Ui, cx: &mut Context, name: &str, variable: Variable) {
    let mut value = match variable {
        Variable::Global(index) => cx.play().global(index),
        Variable::OfMap(index) => cx.play().map_variable(index),
        Variable::Local(owner, index) => cx.play().local(owner, index.into()),
    };
    ui.horizontal(|ui| {
        let number = egui::DragValue::new(&mut value)
            .speed(0.05)
            .update_while_editing(false);
        let number = ui.add_sized([64.0, ROW_HEIGHT], number);
        let label = ui.add(Label::new(RichText::new(name).size(13.0)).truncate());
        if number.labelled_by(label.id).changed() {
            cx.arrange(|play| match variable {
                Variable::Global(index) => play.set_global(index, value),
                Variable::OfMap(index) => play.set_map_variable(index, value),
                Variable::Local(owner, index) => play.set_local(owner, index, value),
            });
        }
    });
}

fn show_errors(ui: &Ui, cx: &mut Context) {
    let Some(errors) = cx.author.errors.clone() else {
        return;
    };
    let area = egui::Area::new(Id::unique("errors"))
        .order(Order::Tooltip)
        .fade_in(false);
    area.anchor(Align2::CENTER_TOP, [0.0, 10.0]).show(ui.ctx(), |ui| {
        framed(ui, Piece::Bar, 14, |ui| {
            ui.set_width(860.0);
            ui.label("The edit was not loaded, and the game goes on as it was. Mend this and save again.");
            let list = egui::ScrollArea::vertical().max_height(200.0).min_scrolled_height(200.0);
            list.auto_shrink([false, true]).show(ui, |ui| ui.label(error_text(&errors)));
            if Button::new("Dismiss").unfocusable().pressed(ui, cx) {
                cx.author.errors = None;
            }
        });
    });
}
