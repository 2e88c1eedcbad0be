//! The window's colours, type and scale.

use crate::context::Context;
use crate::log::Tone;
use crate::widgets::Skin;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2, vec2};
use wayworn_render::canvas::{Color, SANS_FONT, palette};

/// Screens are laid out in at least this many points. A window of another size scales them.
pub const LEAST_SIZE: Vec2 = vec2(1024.0, 768.0);

pub const NIGHT: Color32 = colour(palette::NIGHT);
pub const TEXT: Color32 = colour(palette::PAPER);
pub const QUIET: Color32 = colour(palette::SALT[1]);
pub const ACCENT: Color32 = colour(palette::GOLD[3]);
pub const GOOD: Color32 = colour(palette::GRASS[4]);
pub const BAD: Color32 = colour(palette::BLOOD[4]);
/// Rules between things.
pub const LINE: Color32 = colour(palette::STONE[1]);
/// Behind a row that is chosen, or pointed at.
pub const CHOSEN: Color32 = colour(palette::WOOD[1]);
pub const HOVERED: Color32 = colour(palette::STONE[0]);

static SERIF_FONT: &[u8] = include_bytes!("../fonts/DejaVuSerif-Bold.ttf");

pub const fn colour(Color { r, g, b, a }: Color) -> Color32 {
    Color32::from_rgba_unmultiplied_const(r, g, b, a)
}

pub fn tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => TEXT,
        Tone::Quiet => QUIET,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}

pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

/// For titles and names.
pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub fn install(egui: &egui::Context, cx: &mut Context) {
    egui.set_fonts(fonts());
    egui.set_theme(egui::Theme::Dark);
    egui.all_styles_mut(restyle);
    egui.options_mut(|options| options.zoom_with_keyboard = false);
    Skin::install(egui, cx);
}

pub fn fit_window(egui: &egui::Context) {
    let size = egui.content_rect().size() * egui.zoom_factor();
    let fitting = (size / LEAST_SIZE).min_elem().max(0.25);
    // A little more room is better than blurred pixels.
    let zoom = if (1.0..1.1).contains(&fitting) {
        1.0
    } else {
        fitting
    };
    if (zoom - egui.zoom_factor()).abs() > 0.002 {
        egui.set_zoom_factor(zoom);
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, file) in [("sans", SANS_FONT), ("serif", SERIF_FONT)] {
        let data = FontData::from_static(file);
        fonts.font_data.insert(name.into(), data.into());
    }
    fonts.families = [
        (FontFamily::Proportional, vec!["sans".into()]),
        (FontFamily::Monospace, vec!["sans".into()]),
        (serif(0.0).family, vec!["serif".into(), "sans".into()]),
    ]
    .into();
    fonts
}

fn restyle(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, sans(12.0)),
        (TextStyle::Body, sans(15.0)),
        (TextStyle::Button, sans(15.0)),
        (TextStyle::Monospace, sans(14.0)),
        (TextStyle::Heading, serif(19.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(8.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.icon_width = 18.0;
    style.spacing.extra_text_line_spacing = 2.0;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.spacing.scroll.foreground_color = false;

    let visuals = &mut style.visuals;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
    visuals.weak_text_color = Some(QUIET);
    visuals.selection.bg_fill = colour(palette::GOLD[0]);
    visuals.selection.stroke = Stroke::new(1.0, ACCENT);
    visuals.extreme_bg_color = NIGHT;
    visuals.faint_bg_color = HOVERED;
    visuals.panel_fill = NIGHT;
    visuals.window_fill = colour(palette::IRON[0]);
    visuals.window_stroke = Stroke::new(1.0, colour(palette::GOLD[1]));
    visuals.menu_corner_radius = 2.into();
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, HOVERED, LINE),
        (&mut widgets.inactive, LINE, Color32::TRANSPARENT),
        (&mut widgets.hovered, colour(palette::WOOD[2]), ACCENT),
        (&mut widgets.active, colour(palette::GOLD[1]), ACCENT),
        (&mut widgets.open, CHOSEN, ACCENT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.5, TEXT);
        widget.corner_radius = 2.into();
        widget.expansion = 0.0;
    }
}
