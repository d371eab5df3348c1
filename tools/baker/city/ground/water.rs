//! Open water in a loop of frames, and the shore that is laid over it beside land.

use glam::Vec2;
use image::Rgba;

use super::cover::{screen, wave};
use super::tile::{EDGE, sides};
use crate::studio::color::{Color, INK, chance, hex, pixel};

pub const FRAMES: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Bank {
    /// A straight wall.
    Quay,
    /// A wandering slope.
    Beach,
}

#[derive(Clone, Copy)]
pub enum Flotsam {
    /// Round things this many dots in radius: lily pads, buoys or floes.
    Rafts(f32),
    Reflections,
}

pub struct Water {
    pub deep: u32,
    pub glint: u32,
    pub flotsam: (Flotsam, u32),
    pub bank: (Bank, u32),
}

impl Water {
    pub fn surface(&self, at: Vec2, frame: u32, variant: u32) -> Color {
        let spot = screen(at);
        // Each row of pixels is cut into runs, in a few of which a glint swells and shrinks.
        let shifted = spot.x + (chance(&[spot.y]) * 12.0) as i32;
        let luck = |key| chance(&[shifted.div_euclid(12), spot.y, variant as i32, key]);
        let age = (frame + (luck(0) * FRAMES as f32) as u32) % FRAMES;
        let half_length = [0, 1, 3, 4, 3, 1][age as usize];
        let rippling = (shifted.rem_euclid(12) - 5 - age as i32 / 2).abs() < half_length;
        let strength = match luck(1) {
            ..0.1 if rippling => 0.2 * half_length as f32,
            ..0.3 if rippling => 0.18,
            0.85.. if rippling => -0.14,
            _ => 0.0,
        };
        self.afloat(at, frame, variant).unwrap_or(hex(self.deep).lerp(hex(self.glint), strength))
    }

    fn afloat(&self, at: Vec2, frame: u32, variant: u32) -> Option<Color> {
        let color = hex(self.flotsam.1);
        let centre = match variant {
            2 => Vec2::new(3.0, -2.0),
            3 => Vec2::new(-4.0, 3.0),
            _ => return None,
        };
        match self.flotsam.0 {
            Flotsam::Rafts(radius) => {
                let bobbed = at - centre - (2 * frame / FRAMES) as f32;
                let holds = |at: Vec2| {
                    let slant = (at.x + 0.6 * at.y).abs().max((at.y - 0.3 * at.x).abs());
                    slant.max(at.length() * 0.9) < radius * (1.0 - 0.3 * (variant % 2) as f32)
                };
                holds(bobbed).then_some(color).or(holds(bobbed - 1.0).then_some(color * 0.65))
            }
            Flotsam::Reflections => {
                let spot = screen(at - centre);
                let sway = wave((spot.y * 5 + frame as i32 * 4) as f32, 1.0) * 1.5;
                let streak = (spot.x as f32 + sway).abs() < 4.5 - spot.y.abs() as f32 * 0.6;
                let hue = if variant == 2 { color } else { hex(self.glint) };
                (streak && spot.y % 2 == 0).then(|| hex(self.deep).lerp(hue, 0.6))
            }
        }
    }

    /// Dots out from the bank's brink, which is less than 0 on top of the bank.
    fn offshore(&self, at: Vec2, mask: u32) -> f32 {
        let wander = if self.bank.0 == Bank::Beach { 0.6 } else { 0.0 };
        let from = |side: Vec2| {
            let along = at.perp_dot(side).abs();
            EDGE - 2.0 - at.dot(side) - wander * (wave(along, 1.0) + wave(along, 3.0))
        };
        sides(mask).map(from).fold(f32::MAX, f32::min)
    }

    pub fn shore(&self, at: Vec2, mask: u32) -> Rgba<u8> {
        let bank = hex(self.bank.1);
        let spot = screen(at);
        let drop = if self.bank.0 == Bank::Quay { 3.0 } else { 1.0 };
        let is_joint = self.bank.0 == Bank::Quay && spot.x.rem_euclid(6) == 0;
        let stone = bank * if is_joint { 0.85 } else { 1.0 };
        // The banks at the back show their faces, which push the waterline down the screen.
        let afloat = self.offshore(at, mask).min(self.offshore(at - drop, mask));
        let frothy = chance(&[spot.x >> 1, spot.y]) < 0.45;
        match afloat {
            _ if self.offshore(at, mask) < 0.0 => pixel(stone, 1.0),
            ..0.0 => pixel(stone.lerp(INK, 0.5), 1.0),
            ..1.0 => pixel(hex(self.glint).lerp(Color::ONE, 0.3), 0.65),
            2.0..3.0 if frothy => pixel(hex(self.glint), 0.55),
            ..4.0 => pixel(hex(self.glint), 0.18),
            _ => Rgba([0; 4]),
        }
    }
}
