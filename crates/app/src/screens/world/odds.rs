//! For authors: how likely each square is to give an encounter, and which.

use super::camera::Lens;
use crate::theme;
use crate::widgets::heading;
use egui::{Align2, Color32, Mesh, Painter, RichText, Sense, Ui, vec2};
use rustc_hash::FxHashMap;
use wayworn_engine::Playthrough;
use wayworn_engine::world::{self, Ground, Square, TableId, Traveller};
use wayworn_render::canvas::palette::{self, Ramp};

const HEAT: Ramp = [
    palette::SEA[3],
    palette::BRINE[4],
    palette::GOLD[3],
    palette::BLOOD[3],
    palette::VIOLET[1],
];
/// The chance that has the hottest colour.
const HOTTEST: f64 = 0.4;
const ENTRIES_LISTED: usize = 6;
/// Smaller squares than this, in points, have no room for a figure.
const FIGURES_FROM: f32 = 36.0;

/// The odds for the party as it stands. Each is worked out when it is first in view.
pub struct Odds {
    pub revision: u64,
    party: Traveller,
    /// `None` where they cannot be exact.
    tables: FxHashMap<TableId, Option<world::Odds>>,
}

fn heat(chance: f64) -> Color32 {
    theme::colour(palette::shade(&HEAT, (chance / HOTTEST) as f32))
}

impl Odds {
    pub fn new(play: &Playthrough, revision: u64) -> Self {
        Self {
            revision,
            party: play.traveller(),
            tables: FxHashMap::default(),
        }
    }

    fn table(&mut self, play: &Playthrough, table: TableId) -> Option<&world::Odds> {
        let odds = || {
            play.journey()
                .odds(play.game().atlas(), table, &self.party)
                .ok()
        };
        self.tables.entry(table).or_insert_with(odds).as_ref()
    }

    /// The probability that one check on this ground gives an encounter.
    fn chance(&mut self, play: &Playthrough, ground: &Ground) -> f64 {
        let fires = play.game().atlas().check_chance(ground, &self.party);
        ground.table.map_or(0.0, |table| {
            fires
                * self
                    .table(play, table)
                    .map_or(1.0, |odds| 1.0 - odds.no_encounter)
        })
    }

    pub fn paint(&mut self, painter: &Painter, lens: Lens, play: &Playthrough) {
        let atlas = play.game().atlas();
        let (mut mesh, mut figures) = (Mesh::default(), Vec::new());
        let mut last: Option<(&Ground, f64)> = None;
        for square in lens.blocks(1) {
            let Some(ground) = atlas.ground(square) else {
                continue;
            };
            let known = last.filter(|(other, _)| std::ptr::eq(*other, ground));
            let chance = known.map_or_else(|| self.chance(play, ground), |it| it.1);
            last = Some((ground, chance));
            if chance > 0.0 {
                let rect = lens.squares(square, 1);
                mesh.add_colored_rect(rect.shrink(0.5), heat(chance).gamma_multiply(0.72));
                figures.extend((lens.side >= FIGURES_FROM).then_some((rect, chance)));
            }
        }
        painter.add(mesh);
        for (rect, chance) in figures {
            let ink = if chance > HOTTEST * 0.75 {
                theme::TEXT
            } else {
                theme::NIGHT
            };
            let text = format!("{:.0}%", chance * 100.0);
            painter.text(
                rect.min + vec2(4.0, 3.0),
                Align2::LEFT_TOP,
                text,
                theme::sans(11.0),
                ink,
            );
        }
    }

    pub fn describe(&mut self, ui: &mut Ui, play: &Playthrough, square: Square) {
        let (game, atlas) = (play.game(), play.game().atlas());
        ui.separator();
        let Some((ground, table)) = atlas.ground(square).and_then(|it| Some((it, it.table?)))
        else {
            ui.weak(format!(
                "Square {}, {} has no encounter table.",
                square.x, square.y
            ));
            return;
        };
        let chance = self.chance(play, ground) * 100.0;
        ui.label(format!(
            "Square {}, {}: table {}, {chance:.1}% a check",
            square.x, square.y, atlas[table].name
        ));
        let Some(odds) = self.table(play, table) else {
            ui.weak("It has too many uses of Rand() for exact odds.");
            return;
        };
        let entries = atlas[table].entries.iter().zip(&odds.entries);
        let mut entries: Vec<_> = entries.filter(|(_, it)| it.probability > 0.0).collect();
        entries.sort_by(|a, b| b.1.probability.total_cmp(&a.1.probability));
        for (entry, odds) in entries.iter().take(ENTRIES_LISTED) {
            let what = game
                .description_text(&entry.description)
                .unwrap_or_else(|| entry.summary.clone());
            let line = format!("{:.1}%  {}: {what}", odds.probability * 100.0, entry.key);
            ui.add(egui::Label::new(RichText::new(line).size(13.0)).truncate());
        }
        if entries.len() > ENTRIES_LISTED {
            ui.weak(format!("and {} more", entries.len() - ENTRIES_LISTED));
        }
    }
}

pub fn legend(ui: &mut Ui) {
    const STEPS: u8 = 40;
    heading(ui, "Encounters a check");
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    for step in 0..STEPS {
        let share = |step: u8| f32::from(step) / f32::from(STEPS);
        let band = egui::Rect::from_min_max(
            rect.lerp_inside(vec2(share(step), 0.0)),
            rect.lerp_inside(vec2(share(step + 1), 0.4)),
        );
        ui.painter()
            .rect_filled(band, 0, heat(f64::from(share(step)) * HOTTEST));
    }
    for (share, align, more) in [
        (0.0, Align2::LEFT_BOTTOM, ""),
        (0.5, Align2::CENTER_BOTTOM, ""),
        (1.0, Align2::RIGHT_BOTTOM, "+"),
    ] {
        let text = format!("{:.0}%{more}", f64::from(share) * HOTTEST * 100.0);
        ui.painter().text(
            rect.lerp_inside(vec2(share, 1.0)),
            align,
            text,
            theme::sans(11.0),
            theme::QUIET,
        );
    }
}
