//! The Ankylosaur's head: a flat helmet, heavy lids and a bulldog's jaw.

use glam::vec3;

use crate::cast::easel::palette::Paint;
use crate::cast::monster::face::folded;
use crate::cast::monster::flesh::Form::{Egg, Limb, Loaf};
use crate::cast::monster::flesh::{Flesh, Lump, rigid};
use crate::cast::monster::quadruped::body::{Horn, horns};
use crate::cast::monster::quadruped::face::Face;
use crate::cast::monster::quadruped::hide::tones;
use crate::cast::monster::quadruped::rig::Rig;
use crate::cast::monster::rig::FLANKS;
use crate::cast::monster::spot::Spot;

pub const FACE: Face = Face {
    eye: vec3(9.4, 7.6, 11.4),
    pupil: vec3(9.6, 7.6, 11.1),
    socket_radius: 5.2,
    brow: 1.3,
    scowl: 0.08,
    nostril: vec3(15.8, 3.0, 9.4),
    frown: 0.29,
    mouth: [17.5, 7.0],
    upper_teeth: &[],
    lower_teeth: &[[18.4, 7.0, 3.6], [13.5, 9.2, 3.2], [19.6, 2.4, 2.4]],
};

const GHOST_HORNS: &[Horn] = &[
    ([[-1.5, 9.0, 13.5], [-2.5, 12.5, 16.0], [-5.5, 14.5, 20.0]], 2.6),
    ([[-2.0, 10.5, 5.0], [-3.0, 13.5, 3.5], [-5.0, 15.5, 0.5]], 2.2),
];
const GIANT_HORNS: &[Horn] = &[
    ([[-1.0, 9.0, 12.5], [-1.0, 16.0, 14.0], [-6.0, 20.0, 21.0]], 3.5),
    ([[0.0, 11.0, 3.5], [0.0, 17.0, 2.5], [-3.0, 21.0, -1.0]], 3.0),
    ([[4.0, 0.0, 16.5], [4.0, 0.0, 20.0], [2.0, 0.0, 23.0]], 2.4),
];
const TITAN_HORNS: &[Horn] = &[
    ([[-1.0, 9.0, 12.5], [0.0, 22.0, 13.0], [-4.0, 25.0, 26.0]], 4.2),
    ([[0.0, 11.0, 3.5], [0.0, 21.0, 1.0], [8.0, 25.0, -3.0]], 3.5),
    ([[3.0, 4.5, 16.0], [3.0, 6.0, 21.0], [0.0, 7.0, 25.0]], 2.4),
    ([[9.0, 0.0, 15.0], [11.5, 0.0, 18.0], [11.0, 0.0, 22.0]], 2.0),
];

pub fn lumps(rig: &Rig) -> Vec<Lump> {
    let hinge = FACE.jaw(rig, rig.pose.jaw);
    let head = |softness, form| Lump(Flesh::Head, rig.head, softness, form);
    let jaw = |softness, form| Lump(Flesh::Jaw, hinge, softness, form);
    let muzzle = Loaf(vec3(2.0, -9.0, -1.6), vec3(18.6, 9.0, 4.8), 3.2);
    let mut skull = vec![
        head(0.0, Egg(vec3(2.5, 0.0, 9.2), vec3(11.0, 12.4, 8.4))),
        Lump(Flesh::Head, FACE.jaw(rig, 0.0), 2.0, muzzle),
    ];
    for y in FLANKS {
        skull
            .push(head(1.2, Limb(vec3(10.0, 3.0 * y, 14.4), vec3(5.0, 9.5 * y, 14.6), [1.7, 2.0])));
    }
    skull.push(jaw(0.0, Loaf(vec3(-1.0, -8.8, -6.0), vec3(19.6, 8.8, -0.4), 2.8)));
    skull.push(jaw(1.5, Egg(vec3(1.0, 0.0, -2.0), vec3(7.0, 10.5, 4.2))));
    skull.extend(FACE.gullet(rig));
    let horns = horns(rig.head, rig.build.age.of([GHOST_HORNS, GIANT_HORNS, TITAN_HORNS]));
    skull.into_iter().map(|lump| rigid(lump, rig.build.head)).chain(horns).collect()
}

/// The colour of `spot`, if it is on a seam between the plates of the scalp.
pub fn paint_helmet(rig: &Rig, spot: &Spot) -> Option<Paint> {
    let own = folded(rig.head, spot.point);
    let from_boss = (own.x - 2.5).abs() + 0.6 * own.y;
    let is_seam = (from_boss - 4.6).abs() < 0.55 || (from_boss > 4.6 && own.y < 0.45);
    (own.z > 15.0 && is_seam && !spot.is_rim).then_some(tones(rig.build.age)[3])
}
