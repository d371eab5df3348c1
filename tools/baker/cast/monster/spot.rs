//! One pixel of the flesh, and how the light falls on it.

use glam::{Vec3, vec3};

use super::flesh::Flesh;

/// Right, down and towards the eye.
const TO_LIGHT: Vec3 = vec3(-0.3, -0.82, 0.49);

/// What one pixel sees of the flesh.
pub struct Spot {
    pub flesh: Flesh,
    /// In the model.
    pub point: Vec3,
    /// On the screen.
    pub normal: Vec3,
    pub pixel: [u32; 2],
    /// It lies along the edge of something nearer.
    pub is_creased: bool,
    /// It is on the silhouette.
    pub is_rim: bool,
    /// A dither from -1 to 1 in close-ups. At the game's scale it would only be noise, so it is 0.
    pub grain: f32,
}

impl Spot {
    /// How many of these levels of light it reaches, where 1 faces the light squarely.
    pub fn tone(&self, levels: &[f32]) -> usize {
        let light = self.normal.dot(TO_LIGHT) + 0.02 * self.grain;
        levels.iter().filter(|&&level| light > level).count()
    }
}
