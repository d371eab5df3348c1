//! The grown forms' solid shape: a deep chest and a bull neck, under a horned head.

use glam::{Vec3, vec3};

use super::Stage;
use crate::cast::monster::flesh::Form::{Egg, Limb};
use crate::cast::monster::flesh::{self, Flesh, Lump, UNJOINTED};
use crate::cast::monster::rig::{FLANKS, Rig};

/// Root, bend and tip in the head's space on the +y side, and the radius at the root.
type Horn = ([Vec3; 3], f32);

const GIANT_HORNS: [Horn; 2] = [
    ([vec3(4.0, 6.5, 16.0), vec3(2.0, 13.0, 23.0), vec3(10.0, 12.0, 29.0)], 3.3),
    ([vec3(-3.0, 9.0, 2.0), vec3(-6.0, 13.0, 2.0), vec3(-10.0, 15.0, 3.5)], 2.4),
];
const TITAN_HORNS: [Horn; 4] = [
    ([vec3(1.0, 8.0, 14.0), vec3(-7.0, 25.0, 19.0), vec3(3.0, 21.0, 38.0)], 4.4),
    ([vec3(4.0, 4.5, 16.5), vec3(2.0, 8.5, 24.0), vec3(6.0, 8.0, 32.0)], 3.0),
    ([vec3(-3.0, 9.0, 7.0), vec3(-9.0, 17.0, 7.0), vec3(-14.0, 23.0, 13.0)], 3.4),
    ([vec3(20.0, 0.0, 9.0), vec3(22.0, 0.0, 13.0), vec3(20.5, 0.0, 17.0)], 2.6),
];

/// The centre and radii of the chest, in the torso's space.
pub fn chest(stage: Stage) -> (Vec3, Vec3) {
    match stage {
        Stage::Giant => (vec3(3.0, 0.0, 14.0), vec3(13.0, 12.0, 13.0)),
        Stage::Titan => (vec3(3.5, 0.0, 18.0), vec3(16.0, 15.0, 14.5)),
    }
}

pub fn whole(stage: Stage, rig: &Rig) -> Vec<Lump> {
    let parts = [trunk(stage, rig), flesh::tail(rig), flesh::limbs(rig), flesh::head(rig)];
    parts.into_iter().flatten().chain(horns(stage, rig)).collect()
}

fn trunk(stage: Stage, rig: &Rig) -> Vec<Lump> {
    let (centre, radii) = chest(stage);
    let withers = rig.torso.transform_point3(centre + vec3(-2.0, 0.0, 6.0));
    let nape = rig.head.transform_point3(vec3(-4.0, 0.0, 2.5));
    let belly = Egg(vec3(0.5, 0.0, 3.0), vec3(13.5, 12.0, 12.0));
    vec![
        Lump(Flesh::Torso, rig.torso, 0.0, belly),
        Lump(Flesh::Torso, rig.torso, 3.0, Egg(centre, radii)),
        Lump(Flesh::Torso, UNJOINTED, 3.0, Limb(withers, nape, [0.78 * radii.y, 7.0])),
    ]
}

fn horns(stage: Stage, rig: &Rig) -> Vec<Lump> {
    const LINKS: u32 = 5;
    let horns: &[Horn] = if stage == Stage::Giant { &GIANT_HORNS } else { &TITAN_HORNS };
    let mut lumps = Vec::new();
    for (points, radius) in horns {
        for flank in FLANKS {
            let [root, bend, tip] =
                points.map(|point| rig.head.transform_point3(point * vec3(1.0, flank, 1.0)));
            let at = |along: f32| root.lerp(bend, along).lerp(bend.lerp(tip, along), along);
            for link in 0..LINKS {
                let ends = [link, link + 1].map(|end| end as f32 / LINKS as f32);
                let radii = ends.map(|along| radius * rig.build.head * (1.0 - along) + 0.3);
                let form = Limb(at(ends[0]), at(ends[1]), radii);
                lumps.push(Lump(Flesh::Horn, UNJOINTED, 0.0, form));
            }
        }
    }
    lumps
}
