//! The party's surroundings in words.

use super::{Look, SIGHT, Scene};
use crate::{Pose, Prop};

impl Scene<'_> {
    /// A few sentences on what lies ahead, to each side and behind.
    pub fn describe(self, from: Pose) -> String {
        let mut text = format!("You face {}.", from.facing);
        if let Some(prop) = self.prop(from.at) {
            text += &format!(" Here: {}.", prop_phrase(prop));
        }
        for (quarters, label) in [(0, "Ahead"), (3, "Left"), (1, "Right"), (2, "Behind")] {
            let side = from.at.facing(from.facing.turned(quarters));
            text += &format!(" {label}: {}.", self.along(side));
        }
        text
    }

    /// The first thing of note in a straight line.
    fn along(self, mut side: Pose) -> String {
        for steps in 0..SIGHT {
            let look = self.look(side);
            let Some(next) = self.through(side).filter(|_| look == Look::Nothing) else {
                return match steps {
                    0 => look_phrase(look),
                    _ => format!("{}, then {}", count_steps(steps), look_phrase(look)),
                };
            };
            if let Some(prop) = self.prop(next) {
                return format!("{}, {} away", prop_phrase(prop), count_steps(steps + 1));
            }
            side.at = next;
        }
        "the way runs on".into()
    }
}

fn count_steps(steps: i32) -> String {
    if steps == 1 {
        "1 step".into()
    } else {
        format!("{steps} steps")
    }
}

fn look_phrase(look: Look) -> String {
    match look {
        Look::Nothing | Look::Barrier => "no way on".into(),
        Look::Arch | Look::OpenDoor => format!("an {}", look.name()),
        _ => format!("a {}", look.name()),
    }
}

fn prop_phrase(prop: Prop) -> String {
    match prop {
        Prop::Bones | Prop::StairsUp | Prop::StairsDown | Prop::Nothing => prop.name().into(),
        _ => format!("a {}", prop.name()),
    }
}
