//! Avenues: two tiles side by side, each a one-way carriageway of two lanes that keeps right.

use glam::Vec2;
use image::Rgba;

use super::towards;
use crate::city::ground::{Cover, EDGE, KERB, SIDES, Street, sides};
use crate::studio::color::{Color, hex};

/// One for traffic heading towards each side, and then the junction.
pub const ROWS: u32 = 5;

pub struct Avenue {
    pub surface: Cover,
    pub centre_line: u32,
    pub dashes: u32,
}

/// As `ground::spread`, but the roadway is open right up to the other carriageway.
fn spread(at: Vec2, mask: u32, row: u32) -> f32 {
    // A junction cannot tell which of its corners face outwards, so it paves none of them.
    let corner =
        SIDES.get(row as usize).map(|ahead| at.dot(ahead.perp()).min(at.dot(*ahead).abs()));
    towards(at, !mask).max(corner.unwrap_or(0.0))
}

impl Avenue {
    pub fn road(&self, street: &Street, at: Vec2, mask: u32, row: u32) -> Color {
        let surface = self.surface.color(at, 0);
        match spread(at, mask, row) - KERB {
            1.0.. => street.pavement.color(at, 0),
            0.0.. => hex(street.kerb),
            // The far kerb shows its face, one pixel tall.
            _ if spread(at - 1.0, mask, row) > KERB => surface * 0.72,
            _ => self.marking(surface, at, mask, row).unwrap_or(surface),
        }
    }

    fn marking(&self, surface: Color, at: Vec2, mask: u32, row: u32) -> Option<Color> {
        let ahead = *SIDES.get(row as usize)?;
        let right = ahead.perp();
        let is_open = |side| sides(mask).any(|open| open == side);
        let is_dash = (at.dot(ahead) + 9.0).rem_euclid(12.0) < 6.0;
        match (at.dot(right) + EDGE) as i32 {
            1 if is_open(-right) => Some(hex(self.centre_line)),
            10 if is_dash => Some(hex(self.dashes)),
            // Tyres have polished the middle of each lane.
            5..=7 | 14..=16 => Some(surface * 1.05),
            _ => None,
        }
    }

    pub fn bridge(&self, street: &Street, at: Vec2, mask: u32, row: u32) -> Rgba<u8> {
        street.deck(at, |at| spread(at, mask, row), self.road(street, at, mask, row))
    }
}

#[test]
fn traffic_has_the_centre_line_on_its_left() {
    use crate::city::{districts::lands, styles};

    let avenue = &lands::ALL[0].avenue;
    let street = &styles::ALL[0].ground.street;
    for (row, left) in (0..).zip([Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X]) {
        assert_eq!(avenue.road(street, left * 10.5, 0b1111, row), hex(avenue.centre_line));
        assert_ne!(avenue.road(street, left * -10.5, 0b1111, row), hex(avenue.centre_line));
    }
}
