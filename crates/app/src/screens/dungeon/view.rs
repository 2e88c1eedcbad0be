//! What the party sees, and the glide of its eye from cell to cell.

use crate::context::Context;
use crate::picture::Picture;
use crate::theme;
use egui::{Color32, Mesh, Rect, Ui};
use wayworn_engine::Game;
use wayworn_engine::game::MapName;
use wayworn_grid::Pose;
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::grid::{Camera, Viewer};

const GLIDE_SECONDS: f64 = 0.17;
const FLASH_SECONDS: f64 = 0.5;
/// The points that a pixel of the view covers each way.
const GRAIN: f32 = 2.0;

pub struct View {
    viewer: Viewer,
    /// The map whose art the viewer has ready.
    prepared: Option<MapName>,
    picture: Option<Picture>,
    /// What the picture shows: from where, in which revision and at what size.
    drawn: Option<(Camera, u64, [u32; 2])>,
    /// The pose of the last event. It may be ahead of the game as shown.
    pose: Option<Pose>,
    glide: Option<Glide>,
    hurt_at: Option<f64>,
}

struct Glide {
    from: Camera,
    to: Camera,
    began: f64,
    seconds: f64,
}

impl View {
    pub fn new(game: &Game) -> Self {
        let viewer = Viewer::new(game.files().clone());
        Self {
            viewer,
            prepared: None,
            picture: None,
            drawn: None,
            pose: None,
            glide: None,
            hurt_at: None,
        }
    }

    pub fn forget(&mut self) {
        (self.pose, self.glide) = (None, None);
    }

    /// Gives the seconds that the move takes. Anything but a step or a turn is a cut.
    pub fn move_to(&mut self, pose: Pose, cx: &Context) -> f64 {
        let before = self.pose.replace(pose).filter(|before| *before != pose);
        let is_near = |it: &Pose| (it.at.x - pose.at.x).abs() + (it.at.y - pose.at.y).abs() <= 1;
        let seconds = cx.options.pace.of(GLIDE_SECONDS);
        self.glide = before
            .filter(|it| is_near(it) && seconds > 0.0)
            .map(|before| {
                let (mut from, to) = (Camera::from(before), Camera::from(pose));
                // The shorter way round.
                from.heading = to.heading + (from.heading - to.heading + 2.0).rem_euclid(4.0) - 2.0;
                Glide {
                    from,
                    to,
                    began: cx.now,
                    seconds,
                }
            });
        self.glide.as_ref().map_or(0.0, |glide| glide.seconds)
    }

    pub fn flash(&mut self, cx: &Context) -> f64 {
        self.hurt_at = Some(cx.now);
        cx.options.pace.of(FLASH_SECONDS / 2.0)
    }

    fn camera(&mut self, cx: &Context) -> Option<Camera> {
        if cx.session.is_caught_up() || self.pose.is_none() {
            self.pose = cx.session.shown().pose();
        }
        self.glide
            .take_if(|glide| cx.now >= glide.began + glide.seconds);
        let Some(Glide {
            from,
            to,
            began,
            seconds,
        }) = self.glide
        else {
            return self.pose.map(Camera::from);
        };
        let share = egui::emath::easing::sin_in_out(((cx.now - began) / seconds) as f32);
        Some(Camera {
            x: egui::lerp(from.x..=to.x, share),
            y: egui::lerp(from.y..=to.y, share),
            heading: egui::lerp(from.heading..=to.heading, share),
        })
    }

    /// Gives the heading, in quarter turns from north.
    pub fn paint(&mut self, ui: &Ui, cx: &mut Context, rect: Rect) -> f32 {
        let Some((camera, scene)) = self.camera(cx).zip(cx.session.shown().dungeon()) else {
            return 0.0;
        };
        if let Some((site, pose)) = cx.session.shown().site().zip(self.pose)
            && self.prepared.as_ref() != Some(&site.name)
        {
            self.prepared = Some(site.name.clone());
            self.viewer.prepare(scene, pose);
        }
        let size =
            [rect.width(), rect.height()].map(|length| (length / GRAIN).ceil().max(1.0) as u32);
        let wanted = Some((camera, cx.session.revision(), size));
        if std::mem::replace(&mut self.drawn, wanted) != wanted {
            let mut canvas = Canvas::new(size[0], size[1], palette::NIGHT);
            let area = canvas.bounds();
            self.viewer.draw(&mut canvas, area, scene, camera);
            Picture::set_view(&mut self.picture, ui.ctx(), &canvas);
        }
        let painter = ui.painter().with_clip_rect(rect);
        if let Some(picture) = &self.picture {
            picture.paint(
                &painter,
                Rect::from_min_size(rect.min, picture.size() * GRAIN),
            );
        }
        self.hurt_at.take_if(|then| cx.now >= *then + FLASH_SECONDS);
        if let Some(then) = self.hurt_at {
            painter.add(flash(rect, 1.0 - ((cx.now - then) / FLASH_SECONDS) as f32));
        }
        if self.glide.is_some() || self.hurt_at.is_some() {
            ui.ctx().request_repaint();
        }
        cx.log.report(self.viewer.take_problems());
        camera.heading
    }
}

/// Red, most strongly at the edges.
fn flash(rect: Rect, strength: f32) -> Mesh {
    let red = |share: f32| -> Color32 {
        theme::colour(palette::BLOOD[2]).gamma_multiply(share * strength)
    };
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.center(), red(0.15));
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
    ];
    for (number, corner) in (1..).zip(corners) {
        mesh.colored_vertex(corner, red(0.85));
        mesh.add_triangle(0, number, number % 4 + 1);
    }
    mesh
}
