//! A creature or a thing drawn large, for its portrait.

use super::model::Model;
use super::{Maker, THINGS, creatures, furniture, passages, people, trace};
use crate::canvas::Canvas;
use crate::hex::Pose;
use crate::words::choose;
use glam::{Affine3A, Vec3};

/// The creature or thing that a name speaks of, at most `side` pixels each way.
/// `None` for a person.
pub fn closeup(name: &str, is_critter: bool, side: u32) -> Option<Canvas> {
    let make: Maker = match is_critter {
        true => {
            let creatures: Vec<_> = creatures::ALL.iter().map(|it| (it.0, Some(it.1))).collect();
            let people: Vec<_> = people::ALL.iter().map(|it| (it.0, None)).collect();
            choose(name, &[&creatures, &people])??
        }
        false => choose(name, THINGS)
            .or(choose(name, &[passages::DOORS, creatures::ALL]))
            .unwrap_or(furniture::plinth),
    };
    let draw = |scale: f32| {
        let mut model = Model::new(name, Pose::Standing, 0);
        model.within(Affine3A::from_scale(Vec3::splat(scale)), make);
        trace::figure(&model).map(|image| image.canvas.cut(image.canvas.used()))
    };
    let small = draw(1.0)?;
    draw(side as f32 / (small.width().max(small.height()) + 1) as f32)
}
