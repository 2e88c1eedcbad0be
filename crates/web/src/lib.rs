//! The window of `wayworn-app`, on a canvas. The page that `wayworn export` writes calls
//! `start` with a packed game. For any target but WebAssembly this library is empty.
#![cfg(target_arch = "wasm32")]

mod inspect;
mod storage;

use wasm_bindgen::prelude::*;
use wayworn_app::{App, Launch};
use wayworn_engine::{Game, Project};

#[wasm_bindgen]
extern "C" {
    /// The page defines it.
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
}

/// A running game, which the page keeps as `window.wayworn`.
#[wasm_bindgen]
pub struct Player {
    runner: eframe::WebRunner,
    egui: egui::Context,
    game: Game,
}

/// Plays `pack` on `canvas`, keeping its saves apart from those of games with another `id`.
#[wasm_bindgen]
pub async fn start(
    canvas: web_sys::HtmlCanvasElement,
    pack: Vec<u8>,
    id: String,
    seed: u32,
) -> Result<Player, JsValue> {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    let game = Project::unpack(pack).and_then(Game::open);
    let game = game.map_err(|problem| problem.to_string())?;
    let mut launch = Launch::new(game.clone(), storage::Browser::new(&id));
    launch.setup.seed = seed.into();

    let runner = eframe::WebRunner::new();
    let (sender, receiver) = std::sync::mpsc::channel();
    let create: eframe::AppCreator = Box::new(move |creation| {
        sender.send(creation.egui_ctx.clone())?;
        Ok(Box::new(App::new(&creation.egui_ctx, launch)?))
    });
    runner.start(canvas, Default::default(), create).await?;
    let egui = receiver.try_recv().map_err(|error| error.to_string())?;
    Ok(Player { runner, egui, game })
}
