//! All that tells one four-legged ghost from another.

use super::acts::Act;
use super::build::Build;
use super::face::Face;
use super::pose::Pose;
use super::rig::Rig;
use crate::cast::easel::cell::{Cell, Frame};
use crate::cast::easel::palette::Paint;
use crate::cast::monster::flesh::Lump;
use crate::cast::monster::plate::Plate;
use crate::cast::monster::spot::Spot;

pub struct Species {
    pub folder: &'static str,
    /// One for each age.
    pub builds: [Build; 3],
    pub frames: [Frame; 3],
    /// Radians that it leans away from the eye.
    pub tilt: f32,
    /// The extra turn of the head, swing of the tail and skew of the frill in each facing.
    pub cheats: [[f32; 3]; 5],
    pub acts: &'static [Act],
    pub portrait: fn(Cell) -> Pose,

    pub face: Face,
    /// The head and the armour, which the skeleton keeps.
    pub hard_parts: fn(&Rig) -> Vec<Lump>,
    /// The colour of a spot, if it is on the armour.
    pub paint_armour: fn(&Rig, &Spot) -> Option<Paint>,
    /// Draws the flames and blades, after the outline.
    pub draw_crest: fn(&mut Plate, &Rig),
}
