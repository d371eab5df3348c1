//! What flies out of a house.

use std::ops::Range;

use glam::{IVec3, Quat, Vec2, Vec3};

use super::debris::Yard;
use super::manner::Throw;
use super::piece::Pose;
use super::site::Site;
use crate::view::art::Color;
use crate::view::volume::{Cloud, Solid, span};

/// Its xs, ys and zs in dots, and its colour. A later one is painted over an earlier.
type Block = (Range<i32>, Range<i32>, Range<i32>, u32);

const SOFA: &[Block] = &[
    (-5..5, -2..3, 0..3, 0xe0_58_78),
    (-5..5, -2..0, 0..7, 0xc8_40_68),
    (-6..-4, -2..3, 0..5, 0xc8_40_68),
    (4..6, -2..3, 0..5, 0xc8_40_68),
];
const BED: &[Block] = &[
    (-5..5, -3..3, 0..3, 0x60_90_e0),
    (-5..-2, -3..3, 2..4, 0xff_f4_e8),
    (-6..-5, -3..3, 0..6, 0x98_60_40),
];
const BATH: &[Block] = &[
    (-5..5, -2..3, 1..4, 0xf0_f0_ff),
    (-4..4, -1..2, 3..4, 0x68_c0_f0),
    (1..3, 0..2, 4..6, 0xff_d8_30),
];
const FRIDGE: &[Block] = &[
    (-2..2, -2..2, 0..9, 0xe8_f0_f0),
    (-2..2, -2..2, 6..7, 0x78_80_98),
    (1..2, 2..3, 3..5, 0x50_50_68),
];
const PIANO: &[Block] = &[(-4..4, -2..1, 0..8, 0x60_38_30), (-4..4, 1..3, 3..4, 0xff_f8_e8)];
/// The sofa is the favourite.
const FURNITURE: [&[Block]; 7] = [SOFA, SOFA, SOFA, BED, BATH, FRIDGE, PIANO];

/// It goes higher than the roof, so that it is seen.
pub(super) fn throw_furniture(site: &Site, blow: Vec2, yard: &mut Yard<'_>) {
    let blocks = FURNITURE[yard.dice.below(FURNITURE.len())];
    let solid = Solid::from_rows(-3..3, 0..9, |y, z| {
        let crossed = blocks.iter().filter(|(_, ys, zs, _)| ys.contains(&y) && zs.contains(&z));
        crossed.fold(0, |row, (xs, ..)| row | span(xs.clone()))
    });
    let cloud = Cloud::painted(&solid, |IVec3 { x, y, z }, face| {
        let block = blocks
            .iter()
            .rfind(|(xs, ys, zs, _)| xs.contains(&x) && ys.contains(&y) && zs.contains(&z));
        Color(block.map_or(0, |block| block.3)).scaled(0.25 + 0.85 * face.baked_light())
    });
    let pose = Pose {
        at: site.origin() + Vec3::Z * 6.0,
        turn: Quat::from_rotation_z(yard.dice.range(-1.0, 1.0)),
    };
    let velocity = (blow * 18.0 + yard.dice.offset(26.0)).extend(yard.dice.range(215.0, 255.0));
    yard.throw(site, cloud, pose, Throw { velocity, delay: 0.0 });
}
