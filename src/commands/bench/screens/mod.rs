//! `wayworn bench screens`: what a frame of each screen costs, in copies of a frame's pixels.

mod acts;

use super::timing::median;
use crate::commands::Verdict;
use crate::output::stdout;
use crate::project::ProjectArgs;
use acts::{Act, Doing};
use anyhow::{Result, anyhow, ensure};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, pos2};
use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use wayworn_app::{App, LEAST_SIZE, Launch, MemoryHost, Opening};
use wayworn_engine::Game;

const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// Frames in which a screen opens, and makes its first pictures.
const OPENING_FRAMES: usize = 12;
const FRAMES: usize = 360;
/// The frames for which a key is held, and between two clicks.
const BEAT: usize = 45;

/// Time a frame of every screen of the window, against copying a frame's pixels
///
/// Each screen is used for six seconds at 1024x768, with no display. A frame is all that the
/// program does for it: the game's commands, the picture, the controls, and their triangles.
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder; without one, the built-in game
    dir: Option<PathBuf>,
    /// Use this hex map in place of the largest
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// Only the screens whose names hold this
    #[arg(long, value_name = "WORD", default_value = "")]
    only: String,
    /// Each frame's time is the least of this many runs
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let project = args.project.project(args.dir.as_deref())?;
    let game = Game::open(project.clone())?;
    let map = super::map_or_largest(&game, args.map.as_deref())?;
    let mut acts = acts::all(&game, &map);
    acts.extend(acts::ending(project));
    acts.retain(|act| act.name.contains(&args.only));
    ensure!(
        !acts.is_empty(),
        "this project has no screen with `{}` in its name",
        args.only
    );
    let copy = frame_copy();
    let mut out = stdout();
    writeln!(out, "A frame is copied in {copy:.0?}. The map is {map}.\n")?;
    writeln!(
        out,
        "{:24}{:>8}{:>8}{:>8}{:>12}",
        "Copies of a frame", "median", "95%", "worst", "opening, ms"
    )?;
    for act in &acts {
        let mut times = perform(&game, act)?;
        for _ in 1..args.runs {
            let again = perform(&game, act)?;
            times
                .iter_mut()
                .zip(again)
                .for_each(|(time, other)| *time = other.min(*time));
        }
        let (opening, frames) = times.split_at_mut(OPENING_FRAMES);
        if frames.is_empty() {
            continue;
        }
        frames.sort();
        let [median, most, worst] = [50, 95, 100]
            .map(|percent| frames[(frames.len() - 1) * percent / 100].div_duration_f64(copy));
        let opening = opening.iter().sum::<Duration>().as_millis();
        writeln!(
            out,
            "{:24}{median:8.1}{most:8.1}{worst:8.1}{opening:12}",
            act.name
        )?;
    }
    Ok(Verdict::Success)
}

fn frame_copy() -> Duration {
    let from = vec![0x55_u8; (LEAST_SIZE.x * LEAST_SIZE.y) as usize * 4];
    let mut to = from.clone();
    median((0..501).map(|_| {
        let started = Instant::now();
        black_box(&mut to).copy_from_slice(black_box(&from));
        started.elapsed()
    }))
}

/// The time of each frame, in a window of its own, until an encounter or an exit leads elsewhere.
fn perform(game: &Game, act: &Act) -> Result<Vec<Duration>> {
    let mut launch = Launch::new(game.clone(), MemoryHost::default());
    if let Some(play) = &act.play {
        launch.opening = Opening::Save(play.clone().into());
    }
    let egui = egui::Context::default();
    let mut app = App::new(&egui, launch).map_err(|cause| anyhow!(cause))?;
    let map = |app: &App| app.playthrough().site().map(|site| site.name.clone());
    let first_map = map(&app);
    let time = |frame: usize| {
        let events = match frame.checked_sub(OPENING_FRAMES) {
            Some(frame) => input(act.doing, frame),
            None => act
                .keys
                .get(frame / 4)
                .filter(|_| frame % 4 == 2)
                .map_or(Vec::new(), |key| tap(*key)),
        };
        let input = egui::RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, LEAST_SIZE)),
            max_texture_side: Some(4096),
            time: Some(frame as f64 * FRAME_SECONDS),
            events,
            ..Default::default()
        };
        let started = Instant::now();
        let mut output = egui.run_ui(input, |ui| app.show(ui));
        black_box(egui.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        let time = started.elapsed();
        (frame < OPENING_FRAMES || map(&app) == first_map).then_some(time)
    };
    Ok((0..OPENING_FRAMES + FRAMES).map_while(time).collect())
}

/// The pointer is always on the move.
fn input(doing: Doing, frame: usize) -> Vec<Event> {
    let angle = frame as f32 / 17.0;
    let pos = pos2(420.0, 320.0) + egui::Vec2::angled(angle) * egui::vec2(280.0, 190.0);
    let mut events = vec![Event::PointerMoved(pos)];
    let (beat, within) = (frame / BEAT, frame % BEAT);
    match doing {
        Doing::Holding(keys) if within == 0 => events.push(key(keys[beat % keys.len()], true)),
        Doing::Holding(keys) if within == BEAT - 1 => {
            events.push(key(keys[beat % keys.len()], false))
        }
        Doing::Tapping(keys) if within == 0 => events.extend(tap(keys[beat % keys.len()])),
        Doing::Clicking if within == 1 => {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            events.extend([true, false].map(|pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }));
        }
        _ => {}
    }
    events
}

fn tap(which: Key) -> Vec<Event> {
    vec![key(which, true), key(which, false)]
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}
