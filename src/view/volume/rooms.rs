//! What is inside a building, by rule: floors, the walls between rooms, and what is in those.

use glam::IVec3;

use super::face::Face;
use crate::view::art::Color;

/// Dots from one floor to the next, and across a room.
pub(crate) const STOREY: i32 = 8;
const ROOM: i32 = 11;
const CONCRETE: Color = Color(0xdc_d0_cc);
const GLOOM: Color = Color(0x24_1c_38);
const CARPETS: [Color; 4] =
    [Color(0x84_50_48), Color(0x48_60_70), Color(0x88_6c_48), Color(0x5c_48_70)];
const BELONGINGS: [Color; 4] =
    [Color(0xd8_60_50), Color(0x60_b0_a0), Color(0xe8_d0_90), Color(0x90_60_40)];

pub(super) fn is_floor(z: i32) -> bool {
    z % STOREY == STOREY - 1
}

/// Well-mixed bits. It is far quicker than the dice, which matters once for each dot.
pub(super) fn noise(key: IVec3) -> u32 {
    let mixed = key.as_uvec3().wrapping_mul([0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d].into());
    let mixed = mixed.x ^ mixed.y ^ mixed.z;
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

/// The broken edge of an outer wall of this colour, in full light.
pub(super) fn masonry(dot: IVec3, wall: Color) -> Color {
    wall.mix(CONCRETE, 90).mix(GLOOM, (noise(dot >> 1) % 40) as u8)
}

/// Where a cut passes through the rooms.
pub(super) fn section(dot: IVec3, face: Face, wall: Color) -> Color {
    let from_corner = dot + IVec3::new(ROOM / 2, ROOM / 2, 0);
    let size = IVec3::new(ROOM, ROOM, STOREY);
    let luck = noise(from_corner.div_euclid(size)) as usize;
    let within = from_corner.rem_euclid(size);
    // A cut along a wall would show nothing else.
    let is_partition =
        within.x == 0 && face.seen() != Face::East || within.y == 0 && face.seen() != Face::South;
    let is_furnished = |at: i32| luck & 4 == 0 && (3..7).contains(&at);
    match face {
        Face::Bottom if is_partition => CONCRETE.mix(wall, 90),
        Face::Bottom => CARPETS[luck & 3].mix(CONCRETE, 60).mix(GLOOM, 70),
        Face::Top if is_partition => wall.mix(CONCRETE, 90).mix(GLOOM, 50),
        Face::Top if is_furnished(within.x) && within.y < 4 => BELONGINGS[luck >> 3 & 3],
        Face::Top => CARPETS[luck & 3].mix(GLOOM, if is_floor(dot.z) { 30 } else { 120 }),
        _ if is_floor(dot.z) => CONCRETE,
        _ if is_partition => wall.mix(GLOOM, 120),
        _ if within.z < 3
            && is_furnished(if face.seen() == Face::East { within.y } else { within.x }) =>
        {
            BELONGINGS[luck >> 3 & 3]
        }
        _ => CARPETS[luck & 3].mix(GLOOM, 190),
    }
}
