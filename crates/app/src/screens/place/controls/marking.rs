//! Showing what can be acted on, and what a click would do.

use super::super::camera::{Lens, point_of};
use super::super::stage::Stage;
use super::super::view::Overlay;
use super::super::{fight, labels};
use super::{Controls, Focus, PLAYER};
use egui::{CursorIcon, Ui};
use wayworn_engine::game::Floor;
use wayworn_engine::{Command, Playthrough};
use wayworn_formats::hex::Hex;
use wayworn_render::canvas::palette::{BLOOD, GOLD, PAPER};
use wayworn_render::hex::{Kind, Mark, MarkStyle, Pose};

pub fn destination(hex: Hex) -> Mark {
    Mark {
        hex,
        color: GOLD[3],
        style: MarkStyle::Ring,
    }
}

impl Controls {
    /// Marks all that is of interest, while that is wanted.
    pub(super) fn mark_all(
        &self,
        ui: &Ui,
        play: &Playthrough,
        stage: &Stage,
        lens: Lens,
        overlay: &mut Overlay,
    ) {
        let is_choosing = self.chosen.is_some() && !stage.turns.is_fighting();
        if !(self.shows_all || is_choosing || ui.input(|input| input.modifiers.shift)) {
            return;
        }
        for member in stage
            .cast
            .notable()
            .filter(|it| it.id != PLAYER && it.figure.kind != Kind::Exit)
        {
            if lens
                .frame
                .contains(lens.to_window(point_of(member.figure.hex)))
            {
                let is_foe =
                    member.figure.pose != Pose::Dead && play.are_enemies(PLAYER, member.id);
                overlay
                    .halos
                    .push((member.id, if is_foe { BLOOD[3] } else { GOLD[3] }));
                // Doors need no telling, and a made-up name tells nothing.
                let is_named =
                    member.figure.kind != Kind::Door && !play.name_of(member.id).starts_with('[');
                overlay.named.extend(is_named.then_some(member.id));
            }
        }
    }

    pub(super) fn mark_focus(
        &mut self,
        ui: &Ui,
        play: &Playthrough,
        stage: &Stage,
        focus: Focus,
        overlay: &mut Overlay,
    ) {
        self.cost = focus
            .hex
            .and_then(|hex| stage.turns.cost_of(hex))
            .unwrap_or(0);
        let spot = focus
            .hex
            .zip(play.spot_of(PLAYER))
            .map(|(hex, here)| here.at(hex));
        if let Some(spot) = spot.filter(|it| play.floor(*it) != Floor::Void) {
            let color = if play.is_free(spot, Some(PLAYER)) {
                PAPER
            } else {
                BLOOD[3]
            };
            overlay.marks.push(Mark {
                hex: spot.hex,
                color,
                style: MarkStyle::Ring,
            });
        }
        overlay.note = overlay.note.take().or(focus.hex.zip(focus.scenery));
        let Some((id, deed)) = focus.object else {
            return;
        };
        let mut keys = "E to do it  \u{b7}  Q for more";
        let (lines, colour, cursor) = match deed {
            Command::Attack { .. } | Command::AttackPart { .. } => {
                let prospect = play.prospect(PLAYER, id, self.aim);
                self.cost = prospect.cost;
                if prospect.hindrance.is_some_and(|it| !it.is_of_position()) {
                    keys = "Q for more";
                }
                (
                    fight::forecast(play, id, self.aim),
                    BLOOD[4],
                    CursorIcon::Crosshair,
                )
            }
            _ => (
                vec![labels::verb(play, &deed)],
                PAPER,
                CursorIcon::PointingHand,
            ),
        };
        let keys = self.is_keyboard.then(|| keys.to_owned());
        if !self.is_keyboard {
            ui.ctx().set_cursor_icon(cursor);
        }
        overlay.halos.push((id, colour));
        overlay.target = Some((id, lines.into_iter().chain(keys).collect()));
    }
}
