//! How a sky's one colour becomes the light on the ground, on lit faces and on shaded ones.
//!
//! One colour over everything would merge the city into its ground. So a warm sky is the sun, and
//! leaves cool shadows; a cool sky fills the shadows, and lit faces catch a warmer light. Both
//! lean away from the buildings' own colour, or a city of sand or of blue glass would be all one hue.

use glam::Vec3;

use crate::view::art::{Color, Lighting};

/// The light on lit faces under a cool sky, and on shaded ones under a warm sky and a cool one.
const LAMPS: Vec3 = Vec3::new(255.0, 200.0, 168.0);
const SHADOW: Vec3 = Vec3::new(170.0, 150.0, 224.0);
const DUSK: Vec3 = Vec3::new(220.0, 155.0, 224.0);
/// The most of the sky's hue that lit faces take, and shaded ones, and the ground.
const LIT_SHARE: f32 = 0.42;
const SHADED_SHARE: f32 = 0.5;
const GROUND_SHARE: f32 = 0.8;
/// How much of the buildings' common hue is undone on lit faces, and on shaded ones.
const BALANCE: [f32; 2] = [0.55, 0.8];
/// How far from gray a hue may be.
const STRONGEST: f32 = 0.9;
/// How much of the fog's hue a face in it takes.
const FOG_SHARE: f32 = 0.26;
/// A ruin stays darker than what stands, even when both are little more than fog.
const RUIN_FOG: f32 = 0.6;
/// And in the dark, where the ruins lie in a monster's light and most of what stands does not.
const RUIN_GLOOM: f32 = 0.75;
/// And among walls that are less bright than this.
const DARK_WALLS: f32 = 95.0;

#[derive(Clone, Copy)]
pub(super) struct Daylight {
    pub ground: Lighting,
    /// For lit faces, and for shaded ones.
    pub building: [Lighting; 2],
    pub ruin: [Lighting; 2],
    /// Pixels brighter than this are taken to be lit, which is about half of them.
    pub divide: u8,
}

impl Daylight {
    /// Channels run up to 255. `walls` is the mean colour of the buildings in view, and `murk`
    /// the mean depth of the fog on them, up to 1.
    pub(super) fn new(light: Vec3, fog: Vec3, walls: Vec3, murk: f32) -> Self {
        let gloom = murk * (1.0 - brightness(fog) / 96.0).max(0.0);
        let dimness = (brightness(walls) / DARK_WALLS).min(1.0);
        let sky = tempered(light);
        let warmth = (0.5 + 2.0 * (sky.x - sky.z)).clamp(0.0, 1.0);
        let lit = hue(LAMPS).lerp(sky, LIT_SHARE * warmth.max(0.1));
        let shaded = hue(DUSK).lerp(sky, SHADED_SHARE).lerp(hue(SHADOW), warmth);
        // A pack's buildings may have none of a channel at all.
        let opposite = hue(walls).recip().min(Vec3::splat(1.5));
        let faces = |light: Vec3, fog: Vec3| {
            [(lit, 1.05, BALANCE[0]), (shaded, 0.92, BALANCE[1])].map(|(face, gain, balance)| {
                let balanced = face * Vec3::ONE.lerp(opposite, balance);
                Lighting {
                    light: color(balanced * gain * brightness(light) / brightness(balanced)),
                    fog: color(
                        (face * gain * brightness(fog))
                            .lerp(tempered(fog) * brightness(fog), FOG_SHARE),
                    ),
                }
            })
        };
        let ground = Vec3::splat(brightness(light)).lerp(light, GROUND_SHARE);
        Self {
            ground: Lighting { light: color(ground), fog: color(fog) },
            building: faces(light, fog),
            divide: (0.97 * brightness(walls)) as u8,
            ruin: faces(light * (1.0 - RUIN_GLOOM * gloom) * dimness, fog * RUIN_FOG),
        }
    }
}

fn brightness(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.3, 0.586, 0.114))
}

/// With a brightness of 1. Black counts as gray.
fn hue(color: Vec3) -> Vec3 {
    (color + 1.0) / brightness(color + 1.0)
}

/// Its hue, but no stronger than leaves a face any colour of its own.
fn tempered(color: Vec3) -> Vec3 {
    Vec3::ONE + (hue(color) - 1.0).clamp_length_max(STRONGEST)
}

fn color(vector: Vec3) -> Color {
    Color::from_channels(vector.round().to_array().map(|channel| channel as u8))
}
