//! Three rows of buildings seen from the side, hazier with distance. Each wraps round.

use glam::{IVec2, ivec2};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::palette::{Paint, mix, ramp, rgb};
use crate::cast::easel::shape::{chequer, mottle};
use crate::studio::color::chance;

pub const WIDTH: i32 = 640;
const LAMPLIGHT: [Paint; 3] = ramp([0xffd24a, 0xffe9a8, 0xf0a850]);

#[derive(Clone, Copy)]
enum Roof {
    Spire,
    Stepped,
    Slanted,
    Dome,
    Mast,
    WaterTank,
    Gable,
    Bitten,
}
use Roof::{Bitten, Dome, Gable, Mast, Slanted, Spire, Stepped, WaterTank};

#[derive(Clone, Copy)]
pub struct Layer {
    pub height: u32,
    /// From one building to the next; it divides `WIDTH`.
    pitch: i32,
    roofs: &'static [Roof],
    /// The shaded side, the front, the moonlit edge, and the haze at street level.
    paints: [Paint; 4],
    window: IVec2,
    /// How much of the lamplight gets through the haze.
    clarity: f32,
}

pub const LAYERS: [(&str, Layer); 3] = [
    (
        "far",
        Layer {
            height: 190,
            pitch: 20,
            roofs: &[Spire, Stepped, Slanted, Mast, Dome, Stepped, Mast],
            paints: ramp([0x513a7c, 0x5b4285, 0x745496, 0x96588c]),
            window: ivec2(1, 2),
            clarity: 0.4,
        },
    ),
    (
        "middle",
        Layer {
            height: 140,
            pitch: 32,
            roofs: &[Stepped, WaterTank, Bitten, Mast, Dome, Slanted, Spire, Bitten, WaterTank],
            paints: ramp([0x2b2356, 0x362b66, 0x58478c, 0x5c3a74]),
            window: ivec2(2, 2),
            clarity: 0.8,
        },
    ),
    (
        "near",
        Layer {
            height: 80,
            pitch: 40,
            roofs: &[Gable, WaterTank, Gable, Bitten, Gable, Mast, Stepped],
            paints: ramp([0x120f24, 0x1b1636, 0x3b3168, 0x1b1636]),
            window: ivec2(3, 4),
            clarity: 1.0,
        },
    ),
];

/// Its own space has x from its middle and y up from its eaves.
struct Building {
    seed: i32,
    eaves: IVec2,
    half_width: i32,
    roof: Roof,
}

impl Building {
    fn covers(&self, own: IVec2) -> bool {
        let out = own.x.abs();
        let up = own.y;
        let half = self.half_width;
        let roofed = match self.roof {
            Spire => {
                out < half - 2 && up < 5
                    || out * 4 < 26 - up && out < half - 4
                    || out == 0 && up < 30
            }
            Stepped => up < 15 && out <= half - 3 - up / 5 * 3,
            Slanted => out <= half && up * 2 < own.x + half,
            Dome => own.length_squared() < (half - 2) * (half - 2) || out == 0 && up < half + 5,
            Mast => {
                out < half / 2 && up < 4
                    || own.x == 2 && up < 22
                    || (own.x - 2).abs() < 3 && [13, 16].contains(&up)
            }
            WaterTank => {
                [2, 5].contains(&(own.x - 1).abs()) && up < 4
                    || (own.x - 1).abs() < 6.min((17 - up) * 2) && up >= 4
            }
            Gable => {
                (0..=half + 2 - out).contains(&(up * 4 / 3))
                    || (6..10).contains(&own.x) && up < half - 4
            }
            Bitten => return out <= half && up <= 0 && !self.is_bitten(own),
        };
        if up < 0 { out <= half } else { roofed }
    }

    /// A corner is gone, and the tooth marks show.
    fn is_bitten(&self, own: IVec2) -> bool {
        let teeth = [ivec2(-14, -1), ivec2(-12, -9), ivec2(-6, -14), ivec2(1, -15)];
        let from_corner = own - IVec2::X * self.half_width;
        from_corner.length_squared() < 200
            || teeth.into_iter().any(|tooth| from_corner.distance_squared(tooth) < 22)
    }
}

impl Layer {
    pub fn paint(self, cell: Cell) -> RgbaImage {
        let mut buildings: Vec<_> = (0..WIDTH / self.pitch).map(|lot| self.building(lot)).collect();
        // The lowest stand in front.
        buildings.sort_by_key(|building| building.eaves.y);
        cell.paint(|point| {
            let place = ivec2(point.x as i32, -point.y as i32);
            let haze = (1.0 + (point.y + chequer(point)) / (0.55 * self.height as f32)).max(0.0);
            let hazed = |paint| mix(paint, self.paints[3], (haze * 5.0).floor() / 5.0);
            let wall = buildings.iter().find_map(|building| {
                let own = place - building.eaves;
                let own = own.with_x((own.x + WIDTH / 2).rem_euclid(WIDTH) - WIDTH / 2);
                building.covers(own).then(|| self.wall(building, own, hazed))
            });
            wall.or((place.y < self.height as i32 / 7).then(|| hazed(self.paints[0])))
        })
    }

    fn building(self, lot: i32) -> Building {
        let seed = self.pitch * 100 + lot;
        let luck = |what| chance(&[seed, what]);
        let pitch = self.pitch as f32;
        let tallest = self.height as f32 - 30.0;
        let stature = 0.38 + 0.34 * luck(0) + 0.28 * (lot % 2) as f32;
        Building {
            seed,
            eaves: ivec2((pitch * (lot as f32 + 0.3 * luck(1))) as i32, (tallest * stature) as i32),
            half_width: (pitch * (0.38 + 0.2 * luck(2))) as i32,
            roof: self.roofs[lot as usize % self.roofs.len()],
        }
    }

    fn wall(self, building: &Building, own: IVec2, hazed: impl Fn(Paint) -> Paint) -> Paint {
        let [side, front, edge, _] = self.paints.map(hazed);
        if !building.covers(own + IVec2::Y) || !building.covers(own - IVec2::X) {
            return edge;
        }
        let corner = building.half_width * 3 / 5;
        if own.x > corner || own.y >= -1 {
            return side;
        }
        let spacing = self.window * 2 + IVec2::ONE;
        let from_corner = ivec2(own.x + building.half_width - self.window.x - 1, -own.y - 5);
        let room = from_corner.div_euclid(spacing);
        let within = from_corner.rem_euclid(spacing);
        let fits = room.min_element() >= 0 && own.x - within.x + self.window.x <= corner;
        if !fits || within.cmpge(self.window).any() {
            return front;
        }
        let luck = chance(&[building.seed, room.x, room.y]);
        // Lit windows come in runs along a floor.
        let bustle = mottle(room.as_vec2() * glam::vec2(0.3, 0.8), building.seed);
        let lamp = if building.seed % 5 == 0 {
            rgb(0xa8d8ff)
        } else {
            LAMPLIGHT[(luck * 30.0) as usize % 3]
        };
        if luck + 1.5 * bustle > 1.3 { mix(front, lamp, self.clarity) } else { side }
    }
}
