//! What stands in gardens and parks.

use super::{LINEN, ROSE};
use crate::city::kit::*;

/// A corner of fence. What follows stands inside it.
pub fn picket_fence(paintwork: Material) -> Site {
    let posts = (-8..=8).step_by(2).flat_map(|along| [[along, 8], [8, along]]);
    Site::new()
        .wire([-8, 8, 2], [8, 8, 2], paintwork)
        .wire([8, -8, 2], [8, 8, 2], paintwork)
        .each(posts, |site, [x, y]| site.wire([x, y, 0], [x, y, 4], paintwork))
}

/// A corner of hedge or low wall. What follows stands in front of it.
pub fn hedges(material: Material) -> Site {
    Site::new().block([-9, -9, 9, -5], [0, 5], material).block([-9, -9, -5, 9], [0, 5], material)
}

pub fn swing(frame: Material) -> Site {
    let legs = [[-7, -4], [-7, 4], [6, -4], [6, 4]];
    Site::new()
        .each(legs, |site, [x, y]| site.bar([x, y, 0], [x, 0, 13], 0.55, frame))
        .bar([-7, 0, 13], [6, 0, 13], 0.7, frame)
        .each([-3, 1], |site, x| site.wire([x, 0, 13], [x, 1, 4], LINEN))
        .block([-3, 0, 2, 3], [3, 4], ROSE)
}

pub fn pool(rim: Material, water: Material) -> Site {
    Site::new()
        .block([-9, -6, 9, 7], [0, 1], rim)
        .block([-7, -4, 7, 5], [0, 1], water)
        .block([-10, -1, -4, 1], [2, 3], LINEN)
        .egg([3, 1, 1], [1.8, 1.8, 0.9], ROSE)
}

pub fn shed(boards: Material, roof: Material) -> Site {
    Site::new()
        .walls([-5, -4, 4, 4], 7, boards.with(Grain::Boards))
        .centred(Face::Left, 0, &["ddd", "dLd", "ddd", "ddd", "ddd"])
        .gable(Ridge::Y, 4, roof)
        .yard()
        .cask([7, 1])
}

pub fn flower_bed(kerb: Material, blooms: [Material; 2]) -> Site {
    let ring = [[5, 0], [4, 4], [0, 5], [-4, 4], [-5, 0], [-4, -4], [0, -5], [4, -4]];
    Site::new()
        .drum([0, 0], [0, 1], [8.6, 8.6], kerb)
        .egg([0, 0, 1], [7.4, 7.4, 1.2], foliage(0x386848))
        .each(ring, |site, [x, y]| site.ball([x, y, 2], 1.6, blooms[0]))
        .ball([0, 0, 3], 2.6, blooms[1])
}

/// A bench under a lantern. What follows may stand behind it.
pub fn seat(cap: Material) -> Site {
    Site::new()
        .block([-5, 3, 5, 6], [2, 3], paint(0xb08860))
        .block([-5, 2, 5, 3], [3, 6], paint(0xb08860).with(Grain::Boards))
        .each([-5, 4], |site, x| site.block([x, 2, x + 1, 6], [0, 2], IRON))
        .lantern([8, 0], 12, cap)
}

pub fn snowman() -> Site {
    let snow = paint(0xdce4f8);
    Site::new()
        .ball([0, 0, 3], 3.8, snow)
        .ball([0, 0, 10], 2.6, snow)
        .drum([0, 0], [7, 8], [2.8, 2.8], ROSE)
        .drum([0, 0], [12, 13], [2.6, 2.6], IRON)
        .drum([0, 0], [13, 16], [1.6, 1.6], IRON)
        .wire([1, 2, 10], [1, 4, 10], WOOD)
        .wire([-5, 5, 8], [0, 0, 5], WOOD)
        .wire([5, -5, 9], [0, 0, 5], WOOD)
}
