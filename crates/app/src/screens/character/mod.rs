//! The player's sheet, on which the gains of a level are tried out and then confirmed.

mod standing;

use super::Screen;
use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Entry, Hint, Sheet, columns, heading, with_footer, within};
use egui::{Align2, Key, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use strum::VariantArray;
use wayworn_engine::character::{Explained, Perk, Skill, Stat};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Playthrough};

const PLAYER: ObjectId = ObjectId::PLAYER;
const SIZE: Vec2 = vec2(944.0, 560.0);

/// The stats that follow from the seven, and are worth a line.
pub const DERIVED: [Stat; 10] = [
    Stat::MaxHitPoints,
    Stat::ActionPoints,
    Stat::ArmourClass,
    Stat::MeleeDamage,
    Stat::CriticalChance,
    Stat::Sequence,
    Stat::HealingRate,
    Stat::CarryWeight,
    Stat::DamageResistance,
    Stat::PoisonResistance,
];

pub fn figure(stat: Stat, value: i32) -> String {
    match stat {
        Stat::CriticalChance | Stat::DamageResistance | Stat::PoisonResistance => {
            format!("{value}%")
        }
        _ => value.to_string(),
    }
}

/// Heads a column of entries, with how many choices are `left` in it.
pub fn section(ui: &mut Ui, title: &str, left: i32, what: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let row = heading(ui, title).rect.with_max_x(ui.max_rect().right());
    if left > 0 {
        let note = format!("{left} {what}");
        let place = ui.painter().text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            &note,
            theme::sans(14.0),
            theme::GOOD,
        );
        let response = ui.interact(place, egui::Id::unique(("left", title)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &note));
    }
    ui.separator();
}

#[derive(Default)]
pub struct Character {
    /// What the player has chosen and not yet confirmed.
    plan: Vec<Command>,
    /// The game as the plan would leave it.
    preview: Option<Playthrough>,
    hint: Hint,
}

impl Character {
    fn try_out(&mut self, cx: &mut Context, command: Command) {
        let mut preview = self.preview.as_ref().unwrap_or(cx.play()).clone();
        if cx
            .unless_refused(preview.command(command.clone()))
            .is_some()
        {
            self.preview = Some(preview);
            self.plan.push(command);
        }
    }

    fn take_back(&mut self, cx: &mut Context, command: &Command) {
        let last = self.plan.iter().rposition(|it| it == command);
        self.preview = None;
        for (place, kept) in std::mem::take(&mut self.plan).into_iter().enumerate() {
            if Some(place) != last {
                self.try_out(cx, kept);
            }
        }
    }

    fn show_stats(&mut self, ui: &mut Ui, cx: &Context, play: &Playthrough) {
        for (title, stats) in [("Stats", &Stat::PRIMARY[..]), ("What follows", &DERIVED)] {
            section(ui, title, 0, "");
            for &stat in stats {
                let value = play.stat(PLAYER, stat);
                let colour = if value == cx.play().stat(PLAYER, stat) {
                    theme::TEXT
                } else {
                    theme::GOOD
                };
                Entry::new(stat, figure(stat, value))
                    .colour(colour)
                    .show(ui, &mut self.hint);
            }
            ui.add_space(14.0);
        }
    }

    fn show_skills(&mut self, ui: &mut Ui, cx: &mut Context, play: &Playthrough) {
        let left = play.progress().skill_points;
        section(ui, "Skills", left, "to spend");
        for &skill in Skill::VARIANTS {
            let value = play.skill(PLAYER, skill);
            let colour = match play
                .critter(PLAYER)
                .is_some_and(|it| it.sheet.tags.contains(&skill))
            {
                _ if value != cx.play().skill(PLAYER, skill) => theme::GOOD,
                true => theme::ACCENT,
                false => theme::TEXT,
            };
            let entry = Entry::new(skill, format!("{value}%")).colour(colour);
            if cx.play().progress().skill_points == 0 {
                entry.show(ui, &mut self.hint);
                continue;
            }
            let raise = Command::RaiseSkill { skill };
            match entry.stepped(ui, &mut self.hint, [self.plan.contains(&raise), left > 0]) {
                Some(1) => self.try_out(cx, raise),
                Some(_) => self.take_back(cx, &raise),
                None => {}
            }
        }
        ui.add_space(6.0);
        ui.label(
            egui::RichText::new("Tagged skills, in gold, grow twice as fast.")
                .size(12.0)
                .weak(),
        );
    }

    fn show_perks(&mut self, ui: &mut Ui, cx: &mut Context, play: &Playthrough) {
        let traits = play
            .critter(PLAYER)
            .map(|it| it.sheet.traits.clone())
            .unwrap_or_default();
        if !traits.is_empty() {
            section(ui, "Traits", 0, "");
            traits
                .into_iter()
                .for_each(|it| Entry::new(it, "").show(ui, &mut self.hint));
            ui.add_space(14.0);
        }
        let (left, is_choosing) = (
            play.progress().perk_points,
            cx.play().progress().perk_points > 0,
        );
        section(ui, "Perks", left, "to choose");
        let mut perks = Perk::VARIANTS.to_vec();
        perks.retain(|perk| play.perk(*perk) > 0 || is_choosing && play.is_on_offer(*perk));
        perks.sort_by_cached_key(|perk| (cx.play().perk(*perk) == 0, perk.title()));
        if perks.is_empty() {
            ui.label(
                egui::RichText::new("None yet. They come with levels.")
                    .size(13.0)
                    .weak(),
            );
        }
        ScrollArea::vertical()
            .id_salt("perks")
            .auto_shrink(false)
            .show(ui, |ui| {
                for perk in perks {
                    let (rank, take) = (play.perk(perk), Command::TakePerk { perk });
                    let entry = Entry::new(
                        perk,
                        if rank > 1 {
                            format!("×{rank}")
                        } else {
                            String::new()
                        },
                    );
                    let is_planned = self.plan.contains(&take);
                    let entry = entry.colour(if cx.play().perk(perk) > 0 {
                        theme::ACCENT
                    } else {
                        theme::TEXT
                    });
                    if !(is_choosing && cx.play().is_on_offer(perk)) {
                        entry.show(ui, &mut self.hint);
                    } else if entry.ticked(ui, &mut self.hint, is_planned, left > 0) {
                        match is_planned {
                            true => self.take_back(cx, &take),
                            false => self.try_out(cx, take),
                        }
                    }
                }
            });
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Context) {
        let button = |label, key| {
            Button::new(label)
                .key(key)
                .size(146.0, 36.0)
                .enabled(!self.plan.is_empty())
        };
        let (again, confirm) = (button("Start again", Key::R), button("Confirm", Key::A));
        if again.pressed(ui, cx) {
            (self.plan, self.preview) = (Vec::new(), None);
        }
        if confirm.lit(!self.plan.is_empty()).pressed(ui, cx) {
            self.preview = None;
            cx.command_all(std::mem::take(&mut self.plan));
        }
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        let play = &self.preview.as_ref().unwrap_or(cx.play()).clone();
        if ui.memory(|memory| memory.focused().is_none()) && cx.pressed(ui, Key::ArrowDown) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
        }
        let (body, mut footer) = with_footer(ui.max_rect(), 50.0);
        let [who, stats, skills, perks] = columns(body, [206.0, 206.0, 256.0, 0.0]);
        within(ui, who, |ui| standing::show(ui, cx, play, &mut self.hint));
        within(ui, stats, |ui| self.show_stats(ui, cx, play));
        within(ui, skills, |ui| self.show_skills(ui, cx, play));
        within(ui, perks, |ui| self.show_perks(ui, cx, play));
        let progress = cx.play().progress();
        let mut advice =
            "Point at a line, or reach it with Tab and the arrows, to learn what it does.";
        if progress.skill_points > 0 || progress.perk_points > 0 {
            let [rest, buttons] = columns(footer, [SIZE.x - 316.0, 0.0]);
            within(ui, buttons, |ui| {
                ui.horizontal_centered(|ui| self.show_buttons(ui, cx))
            });
            (footer, advice) = (
                rest,
                "Spend what you have earned. Nothing is final until you confirm.",
            );
        }
        within(ui, footer, |ui| self.hint.show(ui, advice));
    }
}

impl Screen for Character {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let closing = if self.plan.is_empty() {
            "Close"
        } else {
            "Discard"
        };
        let sheet = Sheet::new("Character", SIZE.x, SIZE.y).closing(closing);
        if sheet.show(ui, cx, |ui, cx| self.show_contents(ui, cx)) {
            cx.panel = None;
        }
    }
}
