//! The Triceratops' skull, beak and horns.

use glam::vec3;

use crate::cast::easel::palette::{ECTOPLASM, Paint};
use crate::cast::monster::flesh::Form::{Egg, Limb, Loaf};
use crate::cast::monster::flesh::{Flesh, Lump, rigid};
use crate::cast::monster::quadruped::body::{Horn, curve, horns};
use crate::cast::monster::quadruped::face::Face;

use crate::cast::monster::quadruped::rig::Rig;
use crate::cast::monster::rig::FLANKS;
use crate::cast::monster::spot::Spot;

pub const FACE: Face = Face {
    eye: vec3(8.2, 7.6, 8.6),
    pupil: vec3(7.9, 7.8, 7.9),
    socket_radius: 5.3,
    brow: 1.8,
    scowl: 0.6,
    nostril: vec3(16.4, 5.0, 5.6),
    frown: 0.1,
    mouth: [18.0, 4.8],
    upper_teeth: &[[10.5, 6.6, 2.4], [14.8, 5.5, 2.4]],
    lower_teeth: &[],
};

const GHOST_HORNS: &[Horn] = &[
    ([[4.5, 6.0, 14.5], [7.0, 12.5, 22.5], [16.0, 10.0, 32.0]], 3.0),
    ([[16.0, 0.0, 7.5], [19.0, 0.0, 11.0], [19.0, 0.0, 15.5]], 2.4),
];
const GIANT_HORNS: &[Horn] = &[
    ([[4.5, 6.5, 14.5], [7.0, 18.0, 23.0], [22.0, 12.0, 37.0]], 3.3),
    ([[16.0, 0.0, 7.5], [21.0, 0.0, 11.5], [20.5, 0.0, 19.0]], 2.8),
    ([[0.0, 9.5, 1.0], [0.0, 14.0, -1.0], [2.0, 17.0, -5.0]], 2.4),
];
const TITAN_HORNS: &[Horn] = &[
    ([[3.5, 7.0, 14.5], [4.0, 26.0, 23.0], [26.0, 15.0, 42.0]], 4.0),
    ([[6.0, 2.6, 15.0], [8.5, 3.5, 19.0], [9.0, 4.0, 24.0]], 1.7),
    ([[16.0, 0.0, 7.5], [24.0, 0.0, 11.5], [23.0, 0.0, 23.0]], 3.1),
    ([[0.0, 9.0, -1.0], [4.0, 19.0, -11.0], [17.0, 19.0, -7.0]], 2.7),
];

pub fn lumps(rig: &Rig) -> Vec<Lump> {
    let hinge = FACE.jaw(rig, rig.pose.jaw);
    let head = |softness, form| Lump(Flesh::Head, rig.head, softness, form);
    let jaw = |softness, form| Lump(Flesh::Jaw, hinge, softness, form);
    let mut skull = vec![
        head(0.0, Egg(vec3(1.5, 0.0, 7.0), vec3(10.8, 11.2, 9.8))),
        head(2.5, Loaf(vec3(3.0, -5.6, 0.8), vec3(19.5, 5.6, 8.2), 3.5)),
    ];
    for y in FLANKS {
        skull
            .push(head(1.5, Limb(vec3(10.0, 3.2 * y, 11.0), vec3(4.0, 8.0 * y, 13.6), [1.7, 2.3])));
    }
    skull.push(jaw(0.0, Loaf(vec3(-2.0, -5.6, -5.0), vec3(18.5, 5.6, -0.3), 2.3)));
    skull.push(jaw(1.5, Egg(vec3(1.5, 0.0, -1.5), vec3(8.0, 9.0, 5.0))));
    skull.extend(FACE.gullet(rig));
    let mut lumps: Vec<_> = skull.into_iter().map(|lump| rigid(lump, rig.build.head)).collect();
    let hook = ([[19.0, 0.0, 3.8], [24.0, 0.0, 3.4], [23.6, 0.0, -3.0]], 3.3);
    let scoop = ([[17.0, 0.0, -2.8], [20.0, 0.0, -3.0], [21.0, 0.0, 0.0]], 2.3);
    lumps.extend(curve(rig.head, hook, |_| Flesh::Bill));
    lumps.extend(curve(hinge, scoop, |_| Flesh::Bill));
    lumps.extend(horns(rig.head, rig.build.age.of([GHOST_HORNS, GIANT_HORNS, TITAN_HORNS])));
    lumps
}

/// Darker than the snout, and glossy.
pub fn paint_beak(spot: &Spot) -> Paint {
    ECTOPLASM[[0, 1, 2, 5][spot.tone(&[-0.1, 0.5, 0.95])]]
}
