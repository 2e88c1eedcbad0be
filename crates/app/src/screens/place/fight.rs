//! What a fight adds to the map: whose turn it is, health, reach and the odds of an attack.

use super::camera::Lens;
use super::stage::Stage;
use super::view::{Overlay, View};
use crate::context::Context;
use crate::goods::span;
use crate::theme::{self, colour};
use egui::{Rect, RichText, Sense, Stroke, Ui, WidgetInfo, vec2};
use std::collections::BTreeSet;
use wayworn_engine::character::Stat;
use wayworn_engine::combat::{Aim, Hindrance, Report};
use wayworn_engine::object::ObjectId;
use wayworn_engine::words::capitalised;
use wayworn_engine::{Command, Playthrough};
use wayworn_formats::hex::Hex;
use wayworn_render::canvas::Color;
use wayworn_render::canvas::palette::{BLOOD, GOLD, GRASS, PAPER, SKY};
use wayworn_render::hex::{Mark, MarkStyle, Pose};

const PLAYER: ObjectId = ObjectId::PLAYER;
const BAR: egui::Vec2 = vec2(38.0, 6.0);
const PIP: f32 = 14.0;
const MOST_PIPS: i32 = 14;

/// How far a fight has been shown.
#[derive(Default)]
pub struct Turns {
    /// `None` in peace.
    round: Option<u32>,
    turn: Option<ObjectId>,
    fighters: BTreeSet<ObjectId>,
    /// Where the player can walk, and for how many action points.
    reach: Vec<(Hex, i32)>,
}

impl Turns {
    pub fn of(play: &Playthrough) -> Self {
        play.fight().map_or_else(Self::default, |fight| Self {
            round: Some(fight.round()),
            turn: fight.turn(),
            fighters: fight.fighters().collect(),
            reach: play.reachable_hexes(),
        })
    }

    pub fn is_fighting(&self) -> bool {
        self.round.is_some()
    }

    pub fn notice(&mut self, report: &Report) {
        match report {
            Report::Started => (self.round, self.turn) = (Some(1), None),
            Report::Round { number } => self.round = Some(*number),
            Report::Turn { who, .. } => {
                self.turn = Some(who.id);
                self.fighters.extend([who.id, PLAYER]);
            }
            Report::Attacked { target, .. } => self.fighters.extend([target.id]),
            Report::Ended { .. } => *self = Self::default(),
            _ => {}
        }
    }

    /// The colour under each who fights, and in peace under the player alone.
    pub fn rings(&self, play: &Playthrough, stage: &Stage) -> Vec<(ObjectId, Color)> {
        let colour = |id| {
            if Some(id) == self.turn {
                PAPER
            } else {
                side(play, id)[3]
            }
        };
        match self.is_fighting() {
            true => self.standing(stage).map(|id| (id, colour(id))).collect(),
            false => vec![(PLAYER, PAPER)],
        }
    }

    /// On the player's turn, shows how far they can walk.
    pub fn mark(&self, cx: &Context, pointed: Option<Hex>, overlay: &mut Overlay) {
        let play = cx.session.shown();
        if !self.is_fighting() || !cx.session.is_caught_up() {
            return;
        }
        let spare = play.action_points(PLAYER) - play.arms(PLAYER).weapon.action_points;
        overlay
            .marks
            .extend(self.reach.iter().map(|&(hex, cost)| Mark {
                hex,
                color: if cost <= spare { SKY[2] } else { BLOOD[4] },
                style: MarkStyle::Wash,
            }));
        let Some(hex) = pointed else { return };
        let cost = self.cost_of(hex);
        let warning = |cost| {
            if (0..cost).contains(&spare) {
                ", leaving no attack"
            } else {
                ""
            }
        };
        overlay.note = cost.map(|cost| (hex, format!("{cost} AP{}", warning(cost))));
        let way = cost.and_then(|_| play.walk_within_reach(hex));
        let dot = |hex| Mark {
            hex,
            color: PAPER,
            style: MarkStyle::Dot,
        };
        overlay.marks.extend(way.into_iter().flatten().map(dot));
    }

    fn standing(&self, stage: &Stage) -> impl Iterator<Item = ObjectId> {
        let is_alive = |id: &ObjectId| {
            stage
                .cast
                .get(*id)
                .is_some_and(|it| it.figure.pose != Pose::Dead)
        };
        self.fighters.iter().copied().filter(is_alive)
    }

    pub fn show_turn(&self, ui: &mut Ui, play: &Playthrough) {
        let whose = match self.turn {
            Some(PLAYER) => RichText::new("Your turn").color(theme::ACCENT),
            Some(id) => {
                RichText::new(capitalised(&play.name_of(id))).color(colour(side(play, id)[4]))
            }
            None => RichText::new("A fight!").color(theme::BAD),
        };
        ui.label(whose.font(theme::serif(17.0)));
        let round = format!("Round {}", self.round.unwrap_or(1));
        ui.label(RichText::new(round).size(13.0).color(theme::QUIET));
    }

    /// A pip for each of the player's action points. Those that `cost` would spend are paler.
    pub fn show_points(&self, ui: &mut Ui, cx: &Context, cost: i32) {
        let play = cx.session.shown();
        let points = if self.turn == Some(PLAYER) {
            play.action_points(PLAYER)
        } else {
            0
        };
        let pips = play
            .stat(PLAYER, Stat::ActionPoints)
            .max(points)
            .min(MOST_PIPS);
        let (rect, response) =
            ui.allocate_exact_size(vec2(PIP * pips as f32 + 48.0, 30.0), Sense::hover());
        let label = format!("{points} action points");
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, &label));
        let (at, font) = (rect.left_center(), theme::sans(14.0));
        ui.painter().text(
            at,
            egui::Align2::LEFT_CENTER,
            format!("{points} AP"),
            font,
            theme::TEXT,
        );
        for pip in 0..pips {
            let fill = match pip {
                _ if pip >= points => theme::NIGHT,
                _ if pip >= points - cost => colour(GOLD[3]),
                _ => colour(GRASS[3]),
            };
            let middle = at + vec2(48.0 + PIP * (pip as f32 + 0.5), 0.0);
            ui.painter()
                .circle(middle, 5.5, fill, Stroke::new(1.0, theme::LINE));
        }
        response.on_hover_text(
            "Action points. Those left at the end of a turn make you harder to hit.",
        );
    }

    pub fn cost_of(&self, hex: Hex) -> Option<i32> {
        self.reach.iter().find(|it| it.0 == hex).map(|it| it.1)
    }
}

pub fn side(play: &Playthrough, id: ObjectId) -> &'static wayworn_render::canvas::palette::Ramp {
    match id {
        _ if play.is_in_party(id) => &GRASS,
        _ if play.are_enemies(PLAYER, id) => &BLOOD,
        _ => &GOLD,
    }
}

pub fn attack(target: ObjectId, aim: Option<Aim>) -> Command {
    match aim {
        Some(aim) => Command::AttackPart { target, aim },
        None => Command::Attack { target },
    }
}

/// What an attack would come to, a line at a time.
pub fn forecast(play: &Playthrough, target: ObjectId, aim: Option<Aim>) -> Vec<String> {
    let (prospect, damage) = (
        play.prospect(PLAYER, target, aim),
        play.arms(PLAYER).weapon.damage,
    );
    let stat = |stat| play.stat(target, stat);
    let part = aim.map_or(String::new(), |aim| format!(" the {aim}"));
    let hindrance = prospect.hindrance.map(|it| match it {
        Hindrance::OutOfRange | Hindrance::NoLineOfFire => "You will move closer first.".into(),
        other => other.to_string(),
    });
    let lines = [
        format!(
            "{}% to hit{part}  \u{b7}  {} AP",
            prospect.chance, prospect.cost
        ),
        format!(
            "{} damage  \u{b7}  {}/{} health",
            span(&damage),
            stat(Stat::HitPoints),
            stat(Stat::MaxHitPoints)
        ),
    ];
    lines.into_iter().chain(hindrance).collect()
}

pub fn show_health(ui: &Ui, cx: &Context, stage: &Stage, view: &View, lens: Lens) {
    let play = cx.session.shown();
    for member in stage
        .turns
        .standing(stage)
        .filter_map(|id| stage.cast.get(id))
    {
        let Some(top) = view.top_of(&stage.cast, member.id, lens, cx.now) else {
            continue;
        };
        let most = play.stat(member.id, Stat::MaxHitPoints).max(1);
        let share = (member.hit_points as f32 / most as f32).clamp(0.0, 1.0);
        let bar = Rect::from_center_size((top - vec2(0.0, 4.0)).round(), BAR);
        let inner = bar.shrink(1.0);
        ui.painter().rect_filled(bar, 1, theme::NIGHT);
        let left = inner.with_max_x(inner.left() + inner.width() * share);
        ui.painter()
            .rect_filled(left, 0, colour(side(play, member.id)[3]));
    }
}
