//! The pattern of each grain, worked out from whole dots so that it stays crisp.

use glam::{IVec3, Vec3};

use super::kit::{Grain, Material, SNOW, Scheme};
use crate::studio::color::{Color, INK, chance, hex};

/// A place on a surface.
#[derive(Clone, Copy)]
pub struct Texel {
    /// In dots.
    pub point: Vec3,
    pub normal: Vec3,
    /// The column of the screen, which runs along any wall, flat or round.
    pub across: i32,
}

/// What a texel is, before light falls on it.
pub enum Skin {
    Matt(Color),
    Glowing(Color),
    /// Glass: all of one `room` is lit or dark together.
    Pane {
        room: i32,
        bright: bool,
    },
}

impl Texel {
    fn cell(self) -> IVec3 {
        (self.point + self.normal * -0.1).floor().as_ivec3()
    }

    pub fn is_wall(self) -> bool {
        self.normal.z < 0.4
    }

    /// Counts dots along the foot of a slope or wall.
    fn along(self) -> i32 {
        let cell = self.cell();
        if self.is_wall() {
            self.across
        } else if self.normal.x.abs() > self.normal.y.abs() + 0.1 {
            cell.y
        } else {
            cell.x
        }
    }

    pub fn skin(self, material: Material, scheme: Scheme) -> Skin {
        let color = material.color(scheme);
        let z = self.cell().z;
        if material.snowline.is_some_and(|line| self.is_under_snow(line)) {
            return Skin::Matt(SNOW.color(scheme));
        }
        match material.grain {
            Grain::Glow => Skin::Glowing(color / color.max_element().sqrt()),
            Grain::Stripes if self.across % 4 < 2 => Skin::Matt(color.lerp(scheme.trim, 0.7)),
            Grain::Hoops if z.rem_euclid(10) < 4 => Skin::Matt(scheme.trim),
            Grain::Hazard if (self.across + z).rem_euclid(6) < 3 => Skin::Matt(INK),
            Grain::Curtain => self.glass([3, 4], [2, 3]).unwrap_or(Skin::Matt(color)),
            Grain::Slits => self.glass([5, 7], [2, 3]).unwrap_or(Skin::Matt(color)),
            Grain::Gutted => self.gutted(scheme),
            grain => Skin::Matt(color * self.relief(grain)),
        }
    }

    fn is_under_snow(self, line: f32) -> bool {
        let ragged = 1.6 * chance(&[self.along().div_euclid(2)]) - 0.9;
        self.normal.z > 0.2 && self.point.z > line + ragged
    }

    /// Panes of the size `pane`, repeating every `pitch`.
    fn glass(self, pitch: [i32; 2], pane: [i32; 2]) -> Option<Skin> {
        let u = self.across + 1;
        let z = self.cell().z - 2;
        let up = z.rem_euclid(pitch[1]);
        let glazed = self.is_wall() && u.rem_euclid(pitch[0]) < pane[0] && up < pane[1];
        let room = z.div_euclid(pitch[1]) * 64 + u.div_euclid(pitch[0]);
        glazed.then_some(Skin::Pane { room, bright: up < pane[1] - 1 })
    }

    /// Charred rooms between the stumps of floors, with a few embers.
    fn gutted(self, scheme: Scheme) -> Skin {
        let cell = self.cell();
        let luck = chance(&[cell.x >> 1, cell.y >> 1, cell.z]);
        match self.is_wall() {
            true if cell.z % 5 == 0 => Skin::Matt(scheme.wall * 0.85),
            true => Skin::Matt(hex(0x4c3844)),
            false if luck > 0.95 => Skin::Glowing(hex(0xe8a040)),
            false if luck > 0.75 => Skin::Matt(scheme.code * 0.85),
            false if luck > 0.2 => Skin::Matt(scheme.wall * 0.8),
            false => Skin::Matt(scheme.wall * 0.5),
        }
    }

    /// How much lighter or darker than its hue a plain grain is here.
    fn relief(self, grain: Grain) -> f32 {
        let cell = self.cell();
        let along = self.along();
        let course = cell.z.div_euclid(2);
        let unit = chance(&[(along + 2 * course).div_euclid(3), course]);
        let fleck = chance(&[self.across >> 1, (cell.x + cell.y) / 2 - cell.z]);
        match grain {
            Grain::Brick if self.is_wall() => {
                speckled(chance(&[(along + cell.z).div_euclid(2), cell.z]), 0.08)
            }
            Grain::Boards if self.is_wall() && cell.z % 2 == 0 => 0.88,
            Grain::Ribs if along.rem_euclid(if self.is_wall() { 2 } else { 3 }) == 0 => 0.84,
            Grain::Shingles if cell.z % 2 == 0 => 0.87,
            Grain::Shingles => speckled(unit, 0.08),
            Grain::Speckle => speckled(fleck, 0.06),
            Grain::Leaves => speckled(fleck, 0.17),
            _ => 1.0,
        }
    }
}

/// Mostly 1, but `depth` less or more at either end of `luck`.
pub fn speckled(luck: f32, depth: f32) -> f32 {
    1.0 + depth * ((luck - 0.5) * 1.55).round()
}
