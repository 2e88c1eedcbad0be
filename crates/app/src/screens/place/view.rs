//! The picture of the map, which is drawn again only when something in it has changed.

use super::act;
use super::camera::Lens;
use super::cast::Cast;
use super::stage::Stage;
use crate::context::Context;
use crate::picture::Picture;
use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};
use std::sync::{Arc, Weak};
use wayworn_engine::Game;
use wayworn_engine::object::ObjectId;
use wayworn_render::canvas::{self, Canvas, Color, palette};
use wayworn_render::hex::{Mark, Painter, Scene, Terrain};

/// Points to a pixel of the map.
const ZOOMS: [f32; 4] = [1.0, 1.5, 2.0, 3.0];
const BEAT_SECONDS: f64 = 0.125;
/// The beats in an animation that repeats.
const LOOP: u8 = 8;
/// How many pixels beside a thing still count as pointing at it.
const SLACK: i32 = 3;
/// For a figure that is out of view.
const USUAL_HEIGHT: f32 = 56.0;

/// What the controls want drawn with the map.
#[derive(Clone, Default, PartialEq)]
pub struct Overlay {
    pub marks: Vec<Mark>,
    pub halos: Vec<(ObjectId, Color)>,
    /// Those whose names are shown.
    pub named: Vec<ObjectId>,
    /// What a click or Enter would act on.
    pub target: Option<(ObjectId, Vec<String>)>,
    /// Words at a hex.
    pub note: Option<(wayworn_formats::hex::Hex, String)>,
    /// Whether fire and water move.
    pub is_awake: bool,
}

pub struct View {
    game: Game,
    painter: Option<Painter>,
    canvas: Canvas,
    picture: Option<Picture>,
    zoom: usize,
    beat: u8,
    /// The terrain that the painter has been prepared for, and how far it reaches.
    prepared: Weak<Terrain>,
    pub limits: Rect,
    drawn: Option<Drawn>,
    /// The objects that were drawn, in the order of the scene's figures.
    drawn_ids: Vec<ObjectId>,
}

/// All that a still picture depends on.
#[derive(PartialEq)]
struct Drawn {
    lens: Lens,
    revision: u64,
    ambient: u32,
    beat: u8,
    marks: Vec<Mark>,
    halos: Vec<(ObjectId, Color)>,
    rings: Vec<(ObjectId, Color)>,
}

impl View {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            painter: None,
            canvas: Canvas::new(0, 0, palette::NIGHT),
            picture: None,
            // Fallout's maps are drawn to a larger scale than ours.
            zoom: if game.is_mod() { 0 } else { 1 },
            beat: 0,
            prepared: Weak::new(),
            limits: Rect::NOTHING,
            drawn: None,
            drawn_ids: Vec::new(),
        }
    }

    pub fn zoom_by(&mut self, steps: isize) {
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
    }

    pub fn lens(&self, ui: &Ui, stage: &mut Stage, now: f64) -> Lens {
        let feet = stage
            .cast
            .point_of(ObjectId::PLAYER, now)
            .unwrap_or_default();
        // A whole number of the screen's pixels is sharper, where there is one near.
        let scale = ZOOMS[self.zoom] * ui.pixels_per_point();
        let scale = if scale > 1.7 { scale.round() } else { scale };
        stage
            .camera
            .lens(ui.max_rect(), scale / ui.pixels_per_point(), feet, now)
    }

    /// What was drawn at or beside a pixel of the map, best first.
    pub fn objects_at(&self, pixel: (i32, i32)) -> impl Iterator<Item = ObjectId> {
        let within = move |slack| {
            self.painter
                .iter()
                .flat_map(move |it| it.figures_at(pixel, slack))
        };
        let seen = within(0).chain(within(SLACK));
        seen.filter_map(|index| self.drawn_ids.get(index).copied())
    }

    /// The place in the window just over an object.
    pub fn top_of(&self, cast: &Cast, id: ObjectId, lens: Lens, now: f64) -> Option<Pos2> {
        let feet = cast.point_of(id, now)?;
        let top = self.painter.as_ref()?.top_of(cast.position(id)?);
        let height = top.map_or(USUAL_HEIGHT, |top| feet.y - top as f32);
        Some(lens.to_window(feet - vec2(0.0, height.max(8.0))))
    }

    pub fn draw(
        &mut self,
        ui: &Ui,
        cx: &mut Context,
        stage: &mut Stage,
        lens: Lens,
        overlay: &Overlay,
    ) {
        let is_lively = self.painter.as_ref().is_some_and(Painter::is_lively);
        if overlay.is_awake && (is_lively || stage.cast.has_loops()) {
            self.beat = (cx.now / BEAT_SECONDS) as u64 as u8;
            let wait = BEAT_SECONDS - cx.now % BEAT_SECONDS;
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
        stage.cast.acts.retain(|_, act| act.goes_on(cx.now));
        let is_moving = !stage.cast.acts.is_empty();
        let drawn = Drawn {
            lens,
            revision: stage.cast.revision,
            ambient: cx.session.shown().ambient_light(),
            beat: self.beat,
            marks: overlay.marks.clone(),
            halos: overlay.halos.clone(),
            rings: stage.turns.rings(cx.session.shown(), stage),
        };
        let is_new = !self.prepared.ptr_eq(&Arc::downgrade(&stage.terrain));
        if is_new || is_moving || self.drawn.as_ref() != Some(&drawn) {
            let is_settled = self.paint(cx, stage, &drawn, is_new);
            Picture::set_zoomed_view(&mut self.picture, ui.ctx(), &self.canvas, lens.zoom);
            self.drawn = (is_settled && !is_moving).then_some(drawn);
        }
        if let Some(picture) = &self.picture {
            let area = Rect::from_min_size(lens.frame.min, picture.size() * lens.zoom);
            picture.paint(ui.painter(), area);
        }
        if self.drawn.is_none() || stage.camera.is_moving() {
            ui.ctx().request_repaint();
        }
    }

    /// Whether the picture is finished.
    fn paint(&mut self, cx: &mut Context, stage: &Stage, drawn: &Drawn, is_new: bool) -> bool {
        let files = self.game.files();
        let painter = self
            .painter
            .get_or_insert_with(|| Painter::new(files.clone()));
        let (cast, lens) = (&stage.cast, drawn.lens);
        let mut figures = Vec::with_capacity(cast.members().len());
        self.drawn_ids.clear();
        for member in cast.members() {
            let mut figure = member.figure();
            act::hold_still(&mut figure, painter);
            if let Some(animation) = member.looping {
                let share = f32::from(drawn.beat % LOOP) / f32::from(LOOP);
                act::play(&mut figure, painter, animation as u8, share);
            }
            figures.push(figure);
            self.drawn_ids.push(member.id);
        }
        for (id, act) in &cast.acts {
            if let Some(position) = cast.position(*id) {
                figures[position] = cast.members()[position].figure();
                act.pose(&mut figures[position], painter, cx.now);
            }
        }
        let placed = |&(id, colour): &(ObjectId, Color)| Some((cast.position(id)?, colour));
        for (position, colour) in drawn.halos.iter().filter_map(placed) {
            figures[position].halo = Some(colour);
        }
        for (position, colour) in drawn.rings.iter().filter_map(placed) {
            figures[position].ring = Some(colour);
        }
        let scene = Scene {
            ambient: drawn.ambient,
            marks: &drawn.marks,
            viewer: cast.hex_of(ObjectId::PLAYER),
            beat: drawn.beat,
            ..Scene::new(&stage.terrain, &figures)
        };
        if is_new {
            painter.prepare(&scene, lens.to_map(lens.frame.center()));
            let party = cx
                .session
                .shown()
                .living_party()
                .filter_map(|id| cast.get(id));
            party.for_each(|it| painter.rehearse(it.figure()));
            self.limits = as_rect(painter.bounds(&scene));
            self.prepared = Arc::downgrade(&stage.terrain);
        }
        let Vec2 { x, y } = (lens.frame.size() / lens.zoom).ceil().max(Vec2::splat(1.0));
        if (self.canvas.width(), self.canvas.height()) != (x as u32, y as u32) {
            self.canvas = Canvas::new(x as u32, y as u32, palette::NIGHT);
        }
        painter.draw(&mut self.canvas, lens.to_map(lens.frame.min), &scene);
        cx.log.report(painter.take_problems());
        painter.is_settled(&scene)
    }
}

fn as_rect(area: canvas::Rect) -> Rect {
    let size = vec2(area.width as f32, area.height as f32);
    Rect::from_min_size(pos2(area.x as f32, area.y as f32), size)
}
