//! How the model is turned, tilted and enlarged on its way to the frame.

use glam::{Affine3A, Quat, Vec3, vec3};

use crate::cast::easel::cell::Cell;
use crate::studio::march::{PIXELS_PER_TILE, TO_EYE};

const RIGHT: Vec3 = vec3(0.707, -0.707, 0.0);
const DOWN: Vec3 = vec3(0.353_6, 0.353_6, -0.866);

#[derive(Clone, Copy)]
pub struct Camera {
    pub cell: Cell,
    /// Pixels to one of the model's units.
    pub zoom: f32,
    turn: Quat,
}

impl Camera {
    pub fn new(cell: Cell, heading: f32, tilt: f32, zoom: f32) -> Self {
        let turn = Quat::from_axis_angle(RIGHT.normalize(), tilt) * Quat::from_rotation_z(heading);
        Self { cell, zoom, turn }
    }

    /// Whether there are pixels to spare for finer detail than the game shows.
    pub fn is_close(self) -> bool {
        self.zoom > 1.2
    }

    /// The studio's tiles to one of the model's units.
    pub fn scale(self) -> f32 {
        self.zoom / PIXELS_PER_TILE
    }

    /// Places a part, already scaled, in the studio. Sliding it towards the eye does not move it
    /// on the screen, and keeps it out of the ground however it is tilted.
    pub fn stage(self, mut part: Affine3A) -> Affine3A {
        part.translation *= self.scale();
        Affine3A::from_rotation_translation(self.turn, TO_EYE * 4.0) * part
    }

    /// The point of the model that is at `staged` in the studio.
    pub fn unstage(self, staged: Vec3) -> Vec3 {
        self.turn.inverse() * (staged - TO_EYE * 4.0) / self.scale()
    }

    /// Pixels right of the anchor, below it, and towards the eye.
    pub fn project(self, point: Vec3) -> Vec3 {
        on_screen(self.turn * point) * self.zoom
    }
}

/// A direction in the studio as right, down and towards the eye.
pub fn on_screen(direction: Vec3) -> Vec3 {
    Vec3::from_array([RIGHT, DOWN, TO_EYE].map(|axis| axis.dot(direction)))
}
