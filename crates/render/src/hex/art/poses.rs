//! How any creature's whole body moves in a fight.

use crate::hex::Pose;
use glam::{Affine3A, Quat, Vec3, vec3};

/// From upright to `pose`. `fall` lays the creature on the ground.
pub fn stance(pose: Pose, fall: Affine3A) -> Affine3A {
    let lean = |forward: f32, tilt: f32| {
        Affine3A::from_translation(vec3(0.0, forward, tilt.abs() * 4.0))
            * Affine3A::from_rotation_x(-tilt)
    };
    match pose {
        Pose::Poised => lean(-2.0, -0.12),
        Pose::Striking => lean(6.0, 0.18),
        Pose::Hurt => lean(-3.0, -0.22),
        Pose::Falling => {
            let (scale, turn, shift) = fall.to_scale_rotation_translation();
            let turn = Quat::IDENTITY.lerp(turn, 0.5);
            Affine3A::from_scale_rotation_translation(Vec3::ONE.midpoint(scale), turn, shift / 2.0)
        }
        Pose::Down | Pose::Dead => fall,
        _ => Affine3A::IDENTITY,
    }
}

/// How a flame leans and stretches at this moment.
pub fn flicker(pose: Pose) -> Affine3A {
    let Pose::Burning(beat) = pose else {
        return Affine3A::IDENTITY;
    };
    let moments = [(0.0, 1.0), (0.14, 1.14), (0.03, 0.88), (-0.13, 1.07)];
    let (lean, height) = moments[usize::from(beat) % moments.len()];
    let up = vec3(lean, lean * 0.6, height);
    Affine3A::from_mat3(glam::Mat3::from_cols(Vec3::X, Vec3::Y, up))
}
