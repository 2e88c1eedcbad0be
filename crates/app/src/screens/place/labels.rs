//! Words on the map: names, what a click would do, and where exits lead.

use super::camera::{Lens, point_of};
use super::stage::Stage;
use super::view::{Overlay, View};
use crate::context::Context;
use crate::theme;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, FontId, Galley, Pos2, Rect, Sense, Ui, WidgetInfo, vec2};
use std::sync::Arc;
use wayworn_engine::object::{Destination, ObjectId, Role};
use wayworn_engine::words::capitalised;
use wayworn_engine::{Command, Playthrough};
use wayworn_render::hex::Kind;

/// How near things of one name are when they need only one label, in pixels of the map.
const CLUSTER: f32 = 80.0;
const PADDING: egui::Vec2 = vec2(6.0, 2.0);

/// Gives the places that the words have taken.
pub fn show(
    ui: &Ui,
    cx: &Context,
    stage: &Stage,
    view: &View,
    lens: Lens,
    overlay: &Overlay,
) -> Vec<Rect> {
    let (play, mut taken) = (cx.session.shown(), Vec::new());
    let top_of = |id| Some(view.top_of(&stage.cast, id, lens, cx.now)? - vec2(0.0, 9.0));
    let small = |text, colour| ui.painter().layout_no_wrap(text, theme::sans(13.0), colour);
    let target = overlay.target.as_ref().map(|it| it.0);
    if let Some((top, (id, lines))) = target.and_then(top_of).zip(overlay.target.as_ref()) {
        let format = TextFormat::simple(theme::sans(15.0), theme::TEXT);
        let mut job = LayoutJob::single_section(title(play, *id), format);
        for line in lines {
            job.append(
                &format!("\n{line}"),
                0.0,
                TextFormat::simple(theme::sans(12.0), theme::ACCENT),
            );
        }
        job.halign = egui::Align::Center;
        plate(ui, top, ui.painter().layout_job(job), &mut taken);
    }
    if let Some((hex, text)) = &overlay.note {
        let at = lens.to_window(point_of(*hex) - vec2(0.0, 10.0));
        plate(ui, at, small(text.clone(), theme::TEXT), &mut taken);
    }
    // One name serves for a cluster of things that share it.
    let mut told: Vec<(String, Pos2)> =
        Vec::from_iter(target.and_then(|id| Some((title(play, id), top_of(id)?))));
    for &id in &overlay.named {
        let name = title(play, id);
        let is_told = |top: &Pos2| {
            told.iter()
                .any(|it| it.0 == name && it.1.distance(*top) < CLUSTER * lens.zoom)
        };
        let is_seen = |top: &Pos2| top.y > lens.frame.top() + 20.0;
        if let Some(top) = top_of(id).filter(|top| is_seen(top) && !is_told(top)) {
            plate(ui, top, small(name.clone(), theme::TEXT), &mut taken);
            told.push((name, top));
        }
    }
    let leads = |id| play.objects().get(id).map(|it| &it.role);
    for id in nearest_exits(play, stage) {
        let at = stage
            .cast
            .hex_of(id)
            .map(|it| lens.to_window(point_of(it) - vec2(0.0, 10.0)));
        let is_pointed_at = target.is_some_and(|it| is_same_way(leads(it), leads(id)));
        if let Some(at) = at.filter(|it| lens.frame.contains(*it) && !is_pointed_at) {
            plate(ui, at, small(title(play, id), theme::ACCENT), &mut taken);
        }
    }
    taken
}

/// For each place that exits lead to, the one that is nearest to the player.
pub fn nearest_exits(play: &Playthrough, stage: &Stage) -> Vec<ObjectId> {
    let Some(here) = stage.cast.hex_of(ObjectId::PLAYER) else {
        return Vec::new();
    };
    let exits = stage
        .cast
        .notable()
        .filter(|it| it.figure.kind == Kind::Exit);
    let mut nearest: Vec<(Option<&Role>, u32, ObjectId)> = Vec::new();
    for exit in exits {
        let role = play.objects().get(exit.id).map(|it| &it.role);
        let entry = (role, here.distance(exit.figure.hex), exit.id);
        match nearest.iter_mut().find(|it| is_same_way(it.0, role)) {
            Some(known) if entry.1 < known.1 => *known = entry,
            Some(_) => {}
            None => nearest.push(entry),
        }
    }
    nearest.into_iter().map(|it| it.2).collect()
}

fn is_same_way(one: Option<&Role>, other: Option<&Role>) -> bool {
    use {Destination::Map, Role::Exit};
    match (one, other) {
        (Some(Exit(Map(Some(one), _))), Some(Exit(Map(Some(other), _)))) => one == other,
        _ => one == other,
    }
}

pub fn title(play: &Playthrough, id: ObjectId) -> String {
    let Some(object) = play.objects().get(id) else {
        return String::new();
    };
    let name = capitalised(&play.name_of(id));
    match &object.role {
        Role::Exit(Destination::World) => "To the world map".into(),
        Role::Exit(Destination::Map(Some(map), _)) => {
            let title = play
                .game()
                .map(map)
                .map_or(map.to_string(), |it| it.title.clone());
            format!("To {title}")
        }
        _ if object.critter.as_ref().is_some_and(|it| it.is_dead()) => format!("{name} (dead)"),
        _ if object.count > 1 => format!("{name} \u{d7}{}", object.count),
        _ => name,
    }
}

/// What a command that [`Playthrough::choices_for`] gave would do.
pub fn verb(play: &Playthrough, command: &Command) -> String {
    use wayworn_engine::character::Skill;
    let word = match *command {
        Command::Talk { .. } => "Talk",
        Command::Take { .. } => "Take",
        Command::Push { .. } => "Push",
        Command::Approach { .. } => "Go",
        Command::Attack { .. } | Command::AttackPart { .. } => "Attack",
        Command::UseSkill {
            skill: Skill::Lockpick,
            ..
        } => "Pick the lock",
        Command::UseSkill {
            skill: Skill::Traps,
            ..
        } => "Check for traps",
        Command::UseSkill {
            skill: Skill::FirstAid,
            ..
        } => "First aid",
        Command::UseSkill { skill, .. } => return format!("{skill:?}"),
        Command::Use { object } => match play.objects().get(object).map(|it| (&it.role, it)) {
            Some((Role::Door, door)) if door.open => "Close",
            Some((Role::Door, _)) => "Open",
            Some((Role::Container, _)) => "Search",
            Some((Role::Stairs(_), _)) => "Go",
            Some((_, it)) if it.critter.is_some() && it.alive().is_none() => "Search",
            _ => "Use",
        },
        _ => "Look",
    };
    word.into()
}

/// Words on a dark plate that stands on `foot`, or as far above it as avoids the `taken` places.
pub fn plate(ui: &Ui, foot: Pos2, galley: Arc<Galley>, taken: &mut Vec<Rect>) {
    let (frame, size) = (ui.clip_rect().shrink(2.0), galley.size() + 2.0 * PADDING);
    let wanted = Align2::CENTER_BOTTOM.anchor_size(foot, size);
    let corner = wanted.min.min(frame.max - size).max(frame.min);
    let mut rect = Rect::from_min_size(corner.round(), size);
    while let Some(other) = taken.iter().find(|it| it.intersects(rect)) {
        rect = rect.translate(vec2(0.0, (other.top() - rect.bottom() - 1.0).floor()));
    }
    taken.push(rect);
    ui.painter()
        .rect_filled(rect, 3, theme::NIGHT.gamma_multiply(0.78));
    let id = ui
        .scope_id()
        .with((galley.text(), taken.len(), foot.x as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, galley.text()));
    let at = rect.min + PADDING - galley.rect.min.to_vec2();
    ui.painter().galley(at, galley, theme::TEXT);
}

/// Words with a dark edge, standing on `foot`.
pub fn outlined(ui: &Ui, foot: Pos2, text: &str, font: FontId, colour: Color32, opacity: f32) {
    let galley = ui
        .painter()
        .layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    let rect = Align2::CENTER_BOTTOM.anchor_size(foot, galley.size());
    for (x, y) in [
        (-1.0, -1.0),
        (1.0, -1.0),
        (-1.0, 1.0),
        (1.0, 1.0),
        (0.0, 2.0),
    ] {
        let edge = theme::NIGHT.gamma_multiply(opacity * opacity);
        ui.painter()
            .galley(rect.min + vec2(x, y), galley.clone(), edge);
    }
    ui.painter()
        .galley(rect.min, galley, colour.gamma_multiply(opacity));
}
