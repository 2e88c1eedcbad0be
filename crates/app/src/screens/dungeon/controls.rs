//! Steps, turns, and what can be done in a cell, as keys and as buttons.

use crate::context::Context;
use crate::widgets::{Button, digit_key};
use egui::{Key, Ui, vec2};
use wayworn_engine::{Command, Playthrough};
use wayworn_grid::{Pose, Prop};

/// A step or a turn, so many quarter turns clockwise from the way ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Step(usize),
    Turn(usize),
}

/// As they lie on the pad. Each has a sign, a name, a key, and perhaps an arrow too.
const MOVES: [(Move, &str, &str, Key, Option<Key>); 6] = [
    (Move::Step(3), "←", "Step left", Key::Q, None),
    (
        Move::Step(0),
        "↑",
        "Step forward",
        Key::W,
        Some(Key::ArrowUp),
    ),
    (Move::Step(1), "→", "Step right", Key::E, None),
    (
        Move::Turn(3),
        "↶",
        "Turn left",
        Key::A,
        Some(Key::ArrowLeft),
    ),
    (
        Move::Step(2),
        "↓",
        "Step back",
        Key::S,
        Some(Key::ArrowDown),
    ),
    (
        Move::Turn(1),
        "↷",
        "Turn right",
        Key::D,
        Some(Key::ArrowRight),
    ),
];

impl Move {
    pub fn command(self, from: Pose) -> Command {
        match self {
            Self::Step(quarters) => Command::Step {
                toward: from.facing.turned(quarters),
                cells: 1,
            },
            Self::Turn(quarters) => Command::Turn {
                toward: from.facing.turned(quarters),
                cells: 0,
            },
        }
    }
}

/// Gives the move that was asked for.
pub fn show_pad(ui: &mut Ui, cx: &Context, is_enabled: bool) -> Option<Move> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let width = ((ui.available_width() - 12.0) / 3.0).floor();
    for row in MOVES.chunks(3) {
        ui.horizontal(|ui| {
            for &(deed, sign, name, key, arrow) in row {
                let button = Button::new(sign)
                    .key(key)
                    .size(width, 44.0)
                    .enabled(is_enabled);
                let (is_pressed, response) = button.unfocusable().show(ui, cx);
                response.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Button, is_enabled, name)
                });
                response.on_hover_text(name);
                if is_pressed || is_enabled && arrow.is_some_and(|key| cx.pressed(ui, key)) {
                    chosen = Some(deed);
                }
            }
        });
    }
    chosen
}

/// Something that can be done here.
pub struct Offer {
    label: String,
    key: Option<Key>,
    command: Command,
}

pub fn offers(play: &Playthrough) -> Vec<Offer> {
    let prop = play
        .dungeon()
        .zip(play.pose())
        .and_then(|(scene, pose)| scene.prop(pose.at));
    let mut digits = (0..).map(digit_key);
    let offer = |command: Command| {
        let mut numbered = |verb: &str, id| {
            (
                format!("{verb} {}", play.name_of(id)),
                digits.next().flatten(),
            )
        };
        let keyed = |label: &str, key| (label.to_owned(), Some(key));
        let (label, key) = match (&command, prop) {
            (Command::Talk { to }, _) => numbered("Talk to", *to),
            (Command::Take { item, .. }, _) => numbered("Take", *item),
            (Command::Use { object }, _) => numbered("Look through", *object),
            (Command::OpenDoor, _) => keyed("Open the door", Key::O),
            (Command::PickLock, _) => keyed("Pick the lock", Key::P),
            (Command::BashDoor, _) => keyed("Bash the door", Key::B),
            (Command::Leave, Some(Prop::StairsUp)) => keyed("Go up", Key::L),
            (Command::Leave, Some(Prop::StairsDown)) => keyed("Go down", Key::L),
            (Command::Leave, _) => keyed("Leave", Key::L),
            (Command::Act, Some(Prop::Stall)) => keyed("Trade", Key::Space),
            (Command::Act, Some(Prop::Figure)) => keyed("Speak", Key::Space),
            (
                Command::Act,
                Some(
                    prop @ (Prop::Chest
                    | Prop::Campfire
                    | Prop::Wheel
                    | Prop::Lever
                    | Prop::Machine
                    | Prop::Portal),
                ),
            ) => keyed(&format!("Use the {}", prop.name()), Key::Space),
            (Command::Act, _) => keyed("Look again", Key::Space),
            _ => keyed("Search", Key::F),
        };
        Offer {
            label,
            key,
            command,
        }
    };
    play.dungeon_offers().into_iter().map(offer).collect()
}

pub fn show_offers(ui: &mut Ui, cx: &Context, offers: &[Offer]) -> Option<Command> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for offer in offers {
            let button = Button::new(&offer.label).size(110.0, 34.0).key(offer.key);
            if button.unfocusable().pressed(ui, cx) {
                chosen = Some(offer.command.clone());
            }
        }
    });
    chosen
}
