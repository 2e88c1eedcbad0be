//! A list of stacks, of which only the rows in view cost anything.

use super::{ItemIcons, name};
use crate::context::Context;
use crate::theme;
use crate::widgets::{Piece, Skin, paint_line, within};
use egui::{
    Align2, DragAndDrop, Id, Key, LayerId, Order, Rect, Response, Role, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use wayworn_engine::Playthrough;
use wayworn_engine::play::Lot;

const ROW_HEIGHT: f32 = 52.0;
const ICON: Vec2 = vec2(56.0, 48.0);

pub struct ItemList {
    /// Tells it from the other lists, as the place that a drag comes from.
    name: &'static str,
    lots: Vec<Lot>,
    chosen: usize,
    must_scroll: bool,
}

/// What the player has done to a list.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// A click, after which the keys should be this list's.
    Chose,
    /// A double click or Enter.
    Sent(Lot),
    /// A right click or Space: the lot is one of the stack.
    SentOne(Lot),
}

struct Dragged {
    from: &'static str,
    lot: Lot,
}

impl ItemList {
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            lots: Vec::new(),
            chosen: 0,
            must_scroll: true,
        }
    }

    /// The chosen item stays chosen if it is still there, and otherwise its row does.
    pub fn fill(&mut self, lots: Vec<Lot>) {
        let was = self.chosen().map(|lot| lot.item);
        let still = lots.iter().position(|lot| Some(lot.item) == was);
        self.chosen = still.unwrap_or(self.chosen.min(lots.len().saturating_sub(1)));
        self.must_scroll |= still.is_none();
        self.lots = lots;
    }

    pub fn lots(&self) -> &[Lot] {
        &self.lots
    }

    pub fn chosen(&self) -> Option<Lot> {
        self.lots.get(self.chosen).copied()
    }

    pub fn choose(&mut self, lot: Lot) {
        let row = self.lots.iter().position(|it| it.item == lot.item);
        (self.chosen, self.must_scroll) = (row.unwrap_or(self.chosen), true);
    }

    /// Fills `ui`. Only the list that `has_keys` marks its chosen row. `note` is a row's second line.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        play: &Playthrough,
        has_keys: bool,
        when_empty: &str,
        note: impl Fn(Lot) -> String,
    ) -> Option<Gesture> {
        let whole = ui.available_rect_before_wrap();
        ui.painter().add(Skin::shape(ui, Piece::Well, whole));
        if self.lots.is_empty() {
            let (middle, font) = (Align2::CENTER_CENTER, theme::sans(14.0));
            ui.painter()
                .text(whole.center(), middle, when_empty, font, theme::QUIET);
            let blank = ui.allocate_rect(whole, Sense::hover());
            blank.widget_info(|| WidgetInfo::labeled(Role::Label, true, when_empty));
            return None;
        }
        let page = (whole.height() / ROW_HEIGHT) as isize;
        let mut gesture = has_keys.then(|| self.obey_keys(ui, cx, page)).flatten();
        within(ui, whole.shrink(4.0), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical()
                .id_salt(self.name)
                .auto_shrink(false)
                .animated(false);
            area.show_rows(ui, ROW_HEIGHT, self.lots.len(), |ui, rows| {
                if std::mem::take(&mut self.must_scroll) {
                    let down = (self.chosen as f32 - rows.start as f32) * ROW_HEIGHT;
                    let row = Rect::from_min_size(
                        ui.max_rect().min + vec2(0.0, down),
                        vec2(1.0, ROW_HEIGHT),
                    );
                    ui.scroll_to_rect(row, None);
                }
                for row in rows {
                    let (lot, is_chosen) = (self.lots[row], has_keys && row == self.chosen);
                    let response = show_stack(ui, cx, play, self.name, lot, &note(lot), is_chosen);
                    let made = match () {
                        _ if response.secondary_clicked() => {
                            Gesture::SentOne(Lot { count: 1, ..lot })
                        }
                        // egui counts quick clicks on two different rows as a double one.
                        _ if is_chosen && response.double_clicked() => Gesture::Sent(lot),
                        _ if response.clicked() || response.drag_started() => Gesture::Chose,
                        _ => continue,
                    };
                    (self.chosen, gesture) = (row, Some(made));
                }
            });
        });
        if gesture.is_some() {
            ui.ctx().request_repaint();
        }
        gesture
    }

    fn obey_keys(&mut self, ui: &Ui, cx: &Context, page: isize) -> Option<Gesture> {
        let steps = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        if let Some((_, by)) = steps.into_iter().find(|(key, _)| cx.pressed(ui, *key)) {
            self.chosen = self
                .chosen
                .saturating_add_signed(by)
                .min(self.lots.len() - 1);
            self.must_scroll = true;
            return Some(Gesture::Chose);
        }
        let lot = self.chosen()?;
        let sent = cx.pressed(ui, Key::Enter).then_some(Gesture::Sent(lot));
        sent.or_else(|| {
            cx.pressed(ui, Key::Space)
                .then_some(Gesture::SentOne(Lot { count: 1, ..lot }))
        })
    }
}

/// One row, which can be dragged out of the place called `from`.
pub fn show_stack(
    ui: &mut Ui,
    cx: &mut Context,
    play: &Playthrough,
    from: &'static str,
    lot: Lot,
    note: &str,
    is_chosen: bool,
) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(
        rect,
        Id::unique((from, lot.item.0)),
        Sense::CLICK | Sense::DRAG,
    );
    let name = name(play, lot.item);
    let count = if lot.count > 1 {
        format!(" ×{}", lot.count)
    } else {
        String::new()
    };
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            format!("{name}{count}, in {from}. {note}"),
        )
    });

    let painter = ui.painter();
    if is_chosen {
        let edge = Stroke::new(1.0, theme::ACCENT.gamma_multiply(0.6));
        painter.rect(rect, 2, theme::CHOSEN, edge, StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect, 2, theme::HOVERED);
    }
    let (icon, text) = rect
        .shrink2(vec2(4.0, 2.0))
        .split_left_right_at_x(rect.left() + ICON.x + 4.0);
    let text = match play.critter(lot.item) {
        Some(_) => text.union(icon).shrink2(vec2(6.0, 0.0)),
        None => text.shrink2(vec2(6.0, 0.0)),
    };
    ItemIcons::paint(cx, painter, icon, play, lot.item);
    let (first, second) = match note.is_empty() {
        true => (text, Rect::NOTHING),
        false => text
            .shrink2(vec2(0.0, 3.0))
            .split_top_bottom_at_fraction(0.54),
    };
    let count = painter.text(
        first.right_center(),
        Align2::RIGHT_CENTER,
        count,
        theme::sans(15.0),
        theme::ACCENT,
    );
    let is_cut = paint_line(
        painter,
        first.with_max_x(count.left()),
        &name,
        15.0,
        theme::TEXT,
    );
    if !note.is_empty() {
        paint_line(painter, second, note, 12.5, theme::QUIET);
    }

    response.dnd_set_drag_payload(Dragged { from, lot });
    if let Some(pointer) = response
        .interact_pointer_pos()
        .filter(|_| response.dragged())
    {
        let above = ui
            .ctx()
            .layer_painter(LayerId::new(Order::Tooltip, Id::unique("dragged")));
        ItemIcons::paint(
            cx,
            &above,
            Rect::from_center_size(pointer, ICON),
            play,
            lot.item,
        );
    }
    if is_cut {
        response.on_hover_text(name)
    } else {
        response
    }
}

/// What has just been dragged to `target` from one of these places. It is marked during such a drag.
pub fn dropped_on(ui: &Ui, target: Rect, from: &[&str]) -> Option<Lot> {
    let dragged = DragAndDrop::payload::<Dragged>(ui.ctx()).filter(|it| from.contains(&it.from))?;
    let is_over = ui
        .ctx()
        .pointer_interact_pos()
        .is_some_and(|at| target.contains(at));
    let edge = Stroke::new(
        2.0,
        theme::ACCENT.gamma_multiply(if is_over { 1.0 } else { 0.3 }),
    );
    ui.painter()
        .rect_stroke(target, 2, edge, StrokeKind::Inside);
    let is_dropped = is_over && ui.input(|input| input.pointer.any_released());
    is_dropped.then(|| {
        DragAndDrop::clear_payload(ui.ctx());
        ui.ctx().request_repaint();
        dragged.lot
    })
}
