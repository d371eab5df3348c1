//! What is built over the water's edge: piers and quays.

use glam::Vec2;
use image::Rgba;

use super::{CLEAR, towards};
use crate::city::ground::{EDGE, Water, screen, sides};
use crate::city::texture::speckled;
use crate::studio::color::{Color, INK, chance, hex, pixel};

/// Dots from a tile's centre to the brink of a pier's deck or a quay's coping.
const BRINK: f32 = 8.0;
/// Dots that a quay stands above the water.
const DROP: f32 = 4.0;
const POST_HEIGHT: i32 = 3;

pub struct Waterfront {
    pub planks: u32,
    pub stone: u32,
    /// The caps of the bollards.
    pub bollard: u32,
}

/// How far up one of the posts at `feet` this pixel is, if it shows one.
fn post(at: Vec2, mut feet: impl Iterator<Item = Vec2>) -> Option<i32> {
    feet.find_map(|foot| {
        let offset = screen(at) - screen(foot);
        ((-1..=0).contains(&offset.x) && (0..POST_HEIGHT).contains(&-offset.y)).then_some(-offset.y)
    })
}

impl Waterfront {
    pub fn pier(&self, at: Vec2, mask: u32) -> Rgba<u8> {
        let timber = hex(self.planks);
        let piles = sides(!mask)
            .flat_map(|side| [-6.0, 6.0].map(|along| side * (BRINK - 1.0) + side.perp() * along));
        let is_under_deck = |depth: f32| towards(at - depth, !mask) < BRINK;
        // Planks lie across the way that the pier runs.
        let runs_along_y = (mask & 0b1010).count_ones() > (mask & 0b0101).count_ones();
        let along = if runs_along_y { at.y } else { at.x };
        let plank = (along + EDGE) as i32;
        let is_pile = screen(at).x.rem_euclid(12) < 2;
        match post(at, piles) {
            Some(height) if height == POST_HEIGHT - 1 => pixel(timber * 1.25, 1.0),
            Some(_) => pixel(timber * 0.6, 1.0),
            None if is_under_deck(0.0) && plank % 4 == 0 => pixel(timber * 0.84, 1.0),
            None if is_under_deck(0.0) => pixel(timber * speckled(chance(&[plank / 4]), 0.06), 1.0),
            None if is_under_deck(2.0) => pixel(timber.lerp(INK, 0.45), 1.0),
            None if is_under_deck(4.0) && is_pile => pixel(timber.lerp(INK, 0.3), 1.0),
            None if is_under_deck(4.0) => pixel(INK, 0.55),
            None => CLEAR,
        }
    }

    pub fn quay(&self, water: &Water, at: Vec2, mask: u32) -> Rgba<u8> {
        let stone = hex(self.stone);
        let spot = screen(at);
        let inland = towards(at, mask) - BRINK;
        // The quays at the back show their faces, which push the waterline down the screen.
        let afloat = -inland.max(towards(at - DROP, mask) - BRINK);
        let bollards = sides(mask)
            .flat_map(|side| [-6.0, 6.0].map(|along| side * (BRINK + 1.5) + side.perp() * along));
        let is_joint =
            sides(mask).any(|side| at.dot(side) > BRINK && at.perp_dot(side).rem_euclid(6.0) < 1.0);
        let course = (-inland / 2.0) as i32;
        match post(at, bollards) {
            Some(height) if height == POST_HEIGHT - 1 => pixel(hex(self.bollard), 1.0),
            Some(_) => pixel(stone.lerp(INK, 0.8), 1.0),
            None if inland > 1.0 => pixel(stone * if is_joint { 0.88 } else { 1.0 }, 1.0),
            None if inland > 0.0 => pixel(stone * 1.14, 1.0),
            None if afloat < 0.0 => {
                let block = if (spot.x + 3 * course).rem_euclid(6) == 0 { 0.85 } else { 1.0 };
                pixel(stone.lerp(INK, 0.42 + 0.14 * course as f32) * block, 1.0)
            }
            None if afloat < 1.0 => pixel(hex(water.glint).lerp(Color::ONE, 0.2), 0.5),
            None if afloat < 3.0 => pixel(INK, 0.2),
            None => CLEAR,
        }
    }
}
