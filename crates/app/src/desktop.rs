//! The window on a desktop.

use crate::{App, LEAST_SIZE, Launch};

/// Plays until the window is closed. Fails where no window can be opened.
pub fn open_window(launch: Launch) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_title(launch.game.title())
        .with_app_id("wayworn")
        .with_inner_size(LEAST_SIZE)
        .with_min_inner_size(LEAST_SIZE / 2.0);
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        let app = App::new(&creation.egui_ctx, launch)?;
        #[cfg(feature = "sound")]
        let app = crate::sound::device::connect(app);
        Ok(Box::new(app))
    });
    eframe::run_native("Wayworn", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => "There is no display".into(),
        other => format!("No window can be opened ({other})"),
    })
}
