//! The open ground of a district: one cover, and a small mark that sets each variant apart.

use glam::Vec2;

use super::within;
use crate::city::ground::{Cover, screen, wave};
use crate::studio::color::{Color, chance, hex};

#[derive(Clone, Copy)]
pub enum Mark {
    Bare,
    Drain,
    /// A star set into the paving.
    Medallion(u32),
    /// Moss, sand or snow that has gathered in a hollow.
    Drift(u32),
    SteppingStones(u32),
    /// Flowers, shells or spores.
    Sprinkle(u32),
    /// Rows of plants in dug earth.
    Bed(u32),
    Footprints,
    Skating(u32),
    Oil,
    /// The painted corners of a loading bay.
    Bay(u32),
    /// A painted strip of slanting bars.
    Hatching(u32),
    Towel(u32),
}

pub struct Yard {
    pub cover: Cover,
    pub marks: [Mark; 4],
}

impl Yard {
    pub fn color(&self, at: Vec2, variant: u32) -> Color {
        let ground = self.cover.color(at, variant);
        self.marks[variant as usize].over(ground, at, variant as i32).unwrap_or(ground)
    }
}

impl Mark {
    fn over(self, ground: Color, at: Vec2, seed: i32) -> Option<Color> {
        let spot = screen(at);
        let cell = at.floor().as_ivec2();
        let luck = chance(&[spot.x >> 1, spot.y, seed]);
        let centre = Vec2::new(3.0, -2.0) * if seed % 2 == 0 { 1.0 } else { -1.0 };
        let ragged = at.distance(centre) + 1.2 * wave(at.x - at.y, 2.0) + 2.0 * luck;
        let tint = |rgb, strength| ground.lerp(hex(rgb), strength);
        match self {
            Self::Bare => None,
            Self::Drain => within(at, [6.0, -5.0], [3.0, 2.0])
                .then(|| ground * if cell.x % 2 == 0 { 0.76 } else { 0.9 }),
            Self::Medallion(rgb) => {
                let near = at.abs().min_element();
                let far = at.abs().max_element();
                (far + 2.2 * near < 8.0).then(|| tint(rgb, 0.4))
            }
            Self::Drift(rgb) => {
                (ragged < 6.0).then(|| tint(rgb, if ragged < 4.5 { 0.7 } else { 0.4 }))
            }
            Self::SteppingStones(rgb) => [[-6.5, 2.5], [-1.5, 3.5], [3.5, 2.5], [8.5, 3.5]]
                .into_iter()
                .any(|stone| within(at, stone, [1.5, 1.5]))
                .then(|| tint(rgb, 0.75)),
            Self::Sprinkle(rgb) => {
                let blooms = |y| ragged < 10.0 && chance(&[spot.x, y, seed, 1]) < 0.04;
                blooms(spot.y)
                    .then(|| tint(rgb, 0.75))
                    .or(blooms(spot.y - 1).then_some(ground * 0.86))
            }
            Self::Bed(rgb) => within(at, [1.0, 0.5], [6.0, 4.5]).then(|| {
                let planted = (cell.y + 4) % 3 == 1 && luck < 0.85;
                if planted { tint(rgb, 0.8) } else { tint(0x6c5440, 0.55) }
            }),
            Self::Footprints => {
                let stride = if cell.x.rem_euclid(6) < 3 { 1.0 } else { -1.0 };
                let line = 2.0 * wave(at.x, 1.0).round() + stride;
                (cell.x.rem_euclid(3) < 2 && cell.y == line as i32 && at.x.abs() < 10.0)
                    .then_some(ground * 0.87)
            }
            Self::Skating(rgb) => {
                let loops = [(centre, 7.5), (centre * -1.6, 4.5)];
                let cut =
                    loops.iter().any(|(hub, radius)| (at.distance(*hub) - radius).abs() < 0.45);
                (cut && luck < 0.85).then(|| tint(rgb, 0.5))
            }
            Self::Oil => (ragged < 6.0).then(|| ground * if ragged < 4.2 { 0.8 } else { 0.9 }),
            Self::Bay(rgb) => {
                let corner = at.abs().max_element().floor() == 8.0 && at.abs().min_element() > 4.0;
                corner.then(|| tint(rgb, if luck < 0.8 { 0.65 } else { 0.4 }))
            }
            Self::Hatching(rgb) => within(at, [0.0, 8.0], [10.0, 2.0])
                .then(|| if spot.x.rem_euclid(6) < 3 { tint(rgb, 0.6) } else { ground * 0.88 }),
            Self::Towel(rgb) => within(at, [2.0, -1.0], [4.0, 2.0])
                .then(|| tint(if cell.x.rem_euclid(4) < 2 { rgb } else { 0xd8d0c8 }, 0.8)),
        }
    }
}
