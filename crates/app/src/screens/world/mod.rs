//! The world map.

mod camera;
mod fog;
mod gauges;
mod goal;
mod land;
mod minimap;
mod odds;
mod orders;
mod places;
mod prompts;
mod route;

use super::Screen;
use crate::context::Context;
use crate::log::Tone;
use crate::theme;
use crate::widgets::{Piece, Skin};
use camera::{Camera, Lens, place_of};
use egui::{Id, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use wayworn_engine::world::{Point, Square};
use wayworn_engine::{Command, Event, Game, Mode};

const SIDE_MARGIN: f32 = 12.0;
const FOG_LIFTING_SECONDS: f64 = 0.45;
/// For which an encounter that could not be avoided is announced.
const ALARM_SECONDS: f64 = 1.8;

/// Made on first use, since a game may never come to its world map.
#[derive(Default)]
pub struct World(Option<Box<Map>>);

struct Map {
    land: land::Land,
    fog: fog::Fog,
    minimap: minimap::Minimap,
    camera: Camera,
    places: Vec<places::Place>,
    /// The revision and the party's square for which `places` were listed.
    listed: Option<(u64, Square)>,
    preview: route::Preview,
    odds: Option<odds::Odds>,
    /// The goal that the keyboard points at.
    cursor: Option<Point>,
    is_moving: bool,
    passes_due: f64,
    /// Lags behind the clock, so that quick travel does not flicker.
    daylight: Option<f32>,
    gates: Option<prompts::Gates>,
    /// The text of an encounter that is about to begin.
    alarm: Option<String>,
}

impl Screen for World {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let map = self.0.get_or_insert_with(|| Map::new(ui, cx.game()).into());
        let has_input = cx.has_input;
        cx.has_input &= map.gates.is_none();
        let had_gates = map.gates.is_some();
        map.show(ui, cx);
        cx.has_input = has_input;
        // Not in the frame that opened them, whose key they would hear.
        if had_gates {
            map.gates.take_if(|gates| gates.show(ui, cx));
            cx.has_input = false;
        }
        cx.log.report(map.land.chart.take_problems());
    }

    fn notice(&mut self, event: &Event, cx: &mut Context) -> f64 {
        let Some(map) = &mut self.0 else { return 0.0 };
        match event {
            Event::Encounter { text, encounter }
                if !encounter.detected && cx.session.shown().site().is_none() =>
            {
                map.alarm = Some(text.clone());
                return cx
                    .options
                    .text_pace
                    .of(ALARM_SECONDS)
                    .max(ALARM_SECONDS / 2.0);
            }
            Event::OutOfFuel | Event::Blocked => {
                let news = event.sentence(cx.session.shown()).unwrap_or_default();
                cx.toast(Tone::Bad, news);
            }
            Event::MapEntered { .. } | Event::WorldEntered => self.forget(),
            _ => {}
        }
        0.0
    }

    fn forget(&mut self) {
        if let Some(map) = &mut self.0 {
            (map.camera.centre, map.camera.is_following, map.is_moving) = (None, true, false);
            (map.cursor, map.daylight, map.gates, map.alarm) = (None, None, None, None);
        }
    }
}

fn size_of_map(game: &Game) -> Vec2 {
    vec2(game.atlas().width() as f32, game.atlas().height() as f32).max(Vec2::splat(1.0))
}

impl Map {
    fn new(ui: &Ui, game: &Game) -> Self {
        let mut land = land::Land::new(game);
        Self {
            minimap: minimap::Minimap::new(ui.ctx(), &mut land.chart, size_of_map(game)),
            land,
            fog: Default::default(),
            camera: Camera::default(),
            places: Vec::new(),
            listed: None,
            preview: Default::default(),
            odds: None,
            cursor: None,
            is_moving: false,
            passes_due: 0.0,
            daylight: None,
            gates: None,
            alarm: None,
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let whole = ui.max_rect();
        let (view, side) =
            whole.split_left_right_at_x(whole.right() - minimap::SIDE - 2.0 * SIDE_MARGIN);
        let seconds = ui.input(|input| input.stable_dt).clamp(0.001, 0.1);
        self.catch_up(ui, cx, seconds);
        let map = ui.interact(view, Id::unique("world map"), Sense::CLICK | Sense::DRAG);
        map.widget_info(|| WidgetInfo::labeled(Role::Image, true, "World map"));
        if cx.has_input {
            self.camera.steer(ui, cx, &map, seconds);
        }
        let party = cx.session.shown().journey().position();
        let subject = place_of(self.cursor.unwrap_or(party));
        let lens = self
            .camera
            .frame(ui, view, size_of_map(cx.game()), subject, seconds);
        let picked = self.show_side(ui, cx, side, lens);

        let is_free = cx.session.shown().mode() == Mode::World && self.alarm.is_none();
        let takes_orders = is_free && cx.has_input && cx.session.is_caught_up();
        let pointer = map.hover_pos().filter(|_| !map.dragged());
        let pointed = pointer.and_then(|pointer| self.goal_under(cx, lens, pointer));
        let goal = self
            .cursor
            .or(picked.hovered)
            .or(pointed)
            .filter(|_| is_free && cx.has_input);
        self.paint(ui, cx, lens, goal);
        if takes_orders {
            self.obey_pointer(ui, cx, &map, lens);
            self.obey_keys(ui, cx, lens);
            picked
                .chosen
                .into_iter()
                .for_each(|goal| self.go_to(ui, cx, goal));
        }
        if is_free {
            self.show_orders(ui, cx, lens);
        } else {
            self.show_encounter(ui, cx, view);
        }
        self.travel(ui, cx, seconds);
    }

    /// Brings what is kept between frames up to date with the game.
    fn catch_up(&mut self, ui: &Ui, cx: &Context, seconds: f32) {
        let (play, revision) = (cx.session.shown(), cx.session.revision());
        let is_new_view = self.camera.centre.is_none();
        let progress = if is_new_view {
            1.0
        } else {
            seconds / cx.options.pace.of(FOG_LIFTING_SECONDS) as f32
        };
        let changes = self.fog.follow(play.journey(), progress);
        self.land.refog(&changes);
        self.minimap.refog(&self.fog, &changes);

        let square = play.journey().position().square();
        let is_listed = |(then, there)| then == revision || self.is_moving && there == square;
        if !self.listed.is_some_and(is_listed) {
            (self.places, self.listed) = (places::known(play), Some((revision, square)));
            self.preview = Default::default();
        }
        let odds = self.odds.take().filter(|odds| odds.revision == revision);
        self.odds = cx
            .author
            .shows_odds
            .then(|| odds.unwrap_or_else(|| odds::Odds::new(play, revision)));

        let due = gauges::daylight(play.clock());
        let daylight = self.daylight.get_or_insert(due);
        *daylight += (due - *daylight).clamp(-seconds, seconds);
        if self.fog.is_lifting() || (due - *daylight).abs() > 0.001 {
            ui.ctx().request_repaint();
        }
        if cx.session.is_caught_up() {
            self.alarm = None;
        }
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &Context, side: Rect, lens: Lens) -> places::Picked {
        ui.painter().add(Skin::shape(ui, Piece::Bar, side));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(side.shrink(SIDE_MARGIN)));
        let play = cx.session.shown();
        let party = play.journey().position();
        if let Some(place) = self
            .minimap
            .show(ui, lens, &self.places, party, self.odds.is_none())
        {
            self.camera.look_at(place);
            ui.ctx().request_repaint();
        }
        self.show_zoom(ui, cx);
        ui.add_space(2.0);
        gauges::clock(ui, play.clock(), self.daylight.unwrap_or(1.0));
        gauges::vehicle(ui, play);
        if self.odds.is_some() {
            odds::legend(ui);
        }
        ui.separator();
        places::list(ui, cx, &self.places)
    }

    fn paint(&mut self, ui: &Ui, cx: &Context, lens: Lens, goal: Option<Point>) {
        let (play, painter) = (cx.session.shown(), &ui.painter().with_clip_rect(lens.view));
        let journey = play.journey();
        let light = gauges::light(self.daylight.unwrap_or(1.0));
        // A mod's own map is dark enough by day.
        let light = match cx.game().is_mod() {
            true => light.lerp_to_gamma(egui::Color32::WHITE, 0.6),
            false => light,
        };
        self.land.paint(
            painter,
            lens,
            light,
            self.odds.is_none().then_some(&self.fog),
        );
        if let Some(odds) = &mut self.odds {
            odds.paint(painter, lens, play);
        }
        if cx.game().is_mod() && !self.land.chart.is_pictured() {
            let (corner, align) = (
                lens.view.left_bottom() + vec2(8.0, -6.0),
                egui::Align2::LEFT_BOTTOM,
            );
            let note = painter.layout_no_wrap(
                "Stand-in map, drawn from terrain".into(),
                theme::sans(12.0),
                theme::QUIET,
            );
            let rect = align.anchor_size(corner, note.size());
            painter.rect_filled(rect.expand(3.0), 3, theme::NIGHT);
            painter.galley(rect.min, note, theme::QUIET);
        }
        if let Some(goal) = goal {
            self.show_goal(ui, cx, lens, goal);
        }
        route::paint_way(
            painter,
            lens,
            journey.position(),
            &route::out_of_the_fog(journey, journey.way_ahead()),
            theme::ACCENT,
        );
        places::paint(painter, lens, &mut self.land, play, &self.places);
        let is_walking = self.is_moving && cx.has_input && play.mode() == Mode::World;
        route::paint_party(painter, lens, &mut self.land, play, is_walking, cx.now);
    }

    fn show_encounter(&mut self, ui: &Ui, cx: &mut Context, view: Rect) {
        if let Some(text) = &self.alarm {
            ui.painter()
                .rect_stroke(view, 0, (4.0, theme::BAD), egui::StrokeKind::Inside);
            prompts::encounter(ui, cx, view, text, false);
        } else if let Some(encounter) = cx.play().sighted() {
            let text = cx.game().describe_encounter(encounter);
            if let Some(command) = prompts::encounter(ui, cx, view, &text, true) {
                self.is_moving = command == Command::LetPass;
                cx.command(command);
            }
        }
    }
}
