//! Car parks: a row of bays beside an aisle, with cars low enough to walk over.

use glam::Vec2;

use super::{Avenue, within};
use crate::studio::color::{Color, INK, hex};

/// For each variant, the middle of every car along x, and its paint.
const CARS: [&[(f32, u32)]; 4] =
    [&[], &[], &[(-3.5, 0x6c8cc0), (4.5, 0xc0b8b0)], &[(4.5, 0xa8708c)]];
const GLASS: Color = hex(0x2c3454);
/// The middle of a bay along y.
const BAY: f32 = -2.0;

pub fn color(avenue: &Avenue, at: Vec2, variant: u32) -> Color {
    let tarmac = avenue.surface.color(at, variant) * 1.16;
    let cars = CARS[variant as usize];
    let cell = at.floor().as_ivec2();
    let is_line = cell.y == -10 || (cell.x.rem_euclid(8) == 0 && (-10..5).contains(&cell.y));
    let ground = if cars.iter().any(|&(x, _)| within(at, [x + 0.5, BAY], [3.0, 6.0])) {
        tarmac * 0.7
    } else if is_line {
        tarmac.lerp(hex(avenue.dashes), 0.8)
    } else if variant == 1 && at.distance(Vec2::new(4.5, BAY)) < 2.0 {
        tarmac * 0.86
    } else {
        tarmac
    };
    cars.iter()
        .rev()
        .find_map(|&(x, paint)| car(at - Vec2::new(x, BAY), hex(paint)))
        .unwrap_or(ground)
}

/// Looks down through the roof, the windows, the bonnet and the sills in turn.
fn car(at: Vec2, paint: Color) -> Option<Color> {
    let cabin = |height| within(at + height, [0.0, -0.5], [2.0, 2.5]);
    let body = |height| within(at + height, [0.0, 0.0], [2.5, 5.0]);
    let is_wheel = (at.y.abs() - 3.0).abs() < 1.0;
    let layers = [
        (cabin(4.0), paint * 1.1),
        (cabin(3.0) || cabin(2.0), GLASS),
        (body(2.0), paint),
        (body(1.0), paint * 0.72),
        (body(0.0), if is_wheel { INK } else { paint * 0.55 }),
    ];
    layers.into_iter().find_map(|(is_hit, color)| is_hit.then_some(color))
}
