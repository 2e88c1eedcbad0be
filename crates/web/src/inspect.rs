//! What a test, or an author at the browser's console, can ask of a running game.
//! Nothing here changes the game that is being played.

use crate::Player;
use serde_json::{Value, json};
use std::cell::RefMut;
use wasm_bindgen::prelude::*;
use wayworn_app::App;
use wayworn_engine::{Playthrough, Transcript};

#[wasm_bindgen]
impl Player {
    /// Where the game stands, and the controls of the last frame with their centres in CSS
    /// pixels. Controls are noted only once this has been called.
    pub fn look(&self) -> Result<JsValue, JsValue> {
        let app = self.app()?;
        self.egui.enable_accesskit();
        self.egui.request_repaint();
        let play = app.playthrough();
        let options = play.conversation().map(|talk| &talk.options);
        let look = json!({
            "mode": play.mode(),
            "map": play.site().map(|site| &site.name),
            "position": play.journey().position(),
            "clock": play.clock(),
            "options": options.map(|all| Vec::from_iter(all.iter().map(|it| &it.line.text))),
            "isCaughtUp": app.is_caught_up(),
            "frame": self.egui.cumulative_frame_nr(),
            "controls": self.egui.plugin_or_default::<Controls>().lock().0,
        });
        js_sys::JSON::parse(&look.to_string())
    }

    /// What a save made now would hold.
    pub fn save(&self) -> Result<String, JsError> {
        save_of(self.app()?.playthrough())
    }

    /// The save that a new game comes to, given a line of `wayworn test --transcript`.
    pub fn replay(&self, transcript: &JsValue) -> Result<String, JsError> {
        let json = js_sys::JSON::stringify(transcript).unwrap_or_default();
        let transcript: Transcript = serde_json::from_str(&String::from(json))?;
        save_of(
            &transcript
                .play(&self.game)
                .map_err(|it| JsError::new(&it))?,
        )
    }

    fn app(&self) -> Result<RefMut<'_, App>, JsError> {
        let app = self.runner.app_mut();
        app.ok_or_else(|| JsError::new("the game has stopped"))
    }
}

fn save_of(play: &Playthrough) -> Result<String, JsError> {
    Ok(String::from_utf8(play.save()?)?)
}

#[derive(Default)]
struct Controls(Vec<Value>);

impl egui::Plugin for Controls {
    fn debug_name(&self) -> &'static str {
        "controls"
    }

    fn output_hook(&mut self, egui: &egui::Context, output: &mut egui::FullOutput) {
        let zoom = f64::from(egui.zoom_factor());
        let updates = output.platform_output.accesskit_update.iter();
        let nodes = updates.flat_map(|update| &update.nodes);
        let controls = nodes.filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            Some(json!({
                "label": node.label().or(node.value())?,
                "role": format!("{:?}", node.role()),
                "x": (bounds.x0 + bounds.x1) / 2.0 * zoom,
                "y": (bounds.y0 + bounds.y1) / 2.0 * zoom,
            }))
        });
        self.0 = controls.collect();
    }
}
