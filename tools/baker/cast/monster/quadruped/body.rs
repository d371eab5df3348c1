//! The soft parts' solid shape, and the curved spikes that both species bristle with.

use glam::{Affine3A, Vec3, vec3};

use super::rig::Rig;
use crate::cast::monster::flesh::Form::{Egg, Limb, Loaf};
use crate::cast::monster::flesh::{Flesh, Lump, UNJOINTED};
use crate::cast::monster::rig::FLANKS;

/// Root, bend and tip, and the radius at the root.
pub type Horn = ([[f32; 3]; 3], f32);

pub fn soft_parts(rig: &Rig) -> Vec<Lump> {
    [trunk(rig), tail(rig), legs(rig)].into_iter().flatten().collect()
}

fn trunk(rig: &Rig) -> Vec<Lump> {
    let build = rig.build;
    let withers = rig.torso.transform_point3(vec3(build.shoulder.x - 2.0, 0.0, 0.25 * build.hump));
    let nape = rig.head.transform_point3(vec3(-4.0, 0.0, 2.0));
    vec![
        Lump(Flesh::Torso, rig.torso, 0.0, Egg(Vec3::ZERO, build.barrel)),
        Lump(Flesh::Torso, UNJOINTED, 2.0, Limb(withers, nape, [build.hump, 7.0 * build.head])),
    ]
}

fn tail(rig: &Rig) -> Vec<Lump> {
    let flesh = rig.build.tail_flesh;
    // A tail that ends in a club never thins to vapour.
    let thinning = if rig.build.has_vapour_tail() { 1.0 } else { 0.2 };
    let link = |joint: usize| {
        let radii = [joint, joint + 1].map(|end| rig.tail_radius(end as f32));
        let form = Limb(rig.tail[joint], rig.tail[joint + 1], radii);
        let softness = if joint == 0 { 3.0 } else { 0.0 };
        Lump(Flesh::Tail(thinning * joint as f32 / flesh as f32), UNJOINTED, softness, form)
    };
    (0..flesh).map(link).collect()
}

fn legs(rig: &Rig) -> Vec<Lump> {
    let girth = rig.build.leg_girth;
    let lump = |softness, form| Lump(Flesh::Leg, UNJOINTED, softness, form);
    let leg = |&[root, knee, ankle]: &[Vec3; 3]| {
        let [heel, toe] = [vec3(-4.2, -4.5, 0.0), vec3(5.6, 4.5, 0.0)].map(|at| ankle + at * girth);
        [
            lump(0.0, Limb(root, knee, [5.8 * girth, 4.7 * girth])),
            lump(0.5, Limb(knee, ankle + Vec3::Z, [4.5 * girth, 3.8 * girth])),
            lump(1.2, Loaf(heel - Vec3::Z * 3.2, toe + Vec3::Z * 2.0, 2.4)),
        ]
    };
    rig.legs.iter().flat_map(leg).collect()
}

pub fn toes(rig: &Rig, ankle: Vec3) -> [Vec3; 3] {
    let toe = |y: f32| vec3(5.2 - 0.9 * y.abs(), 3.1 * y, 0.0) * rig.build.leg_girth;
    [-1.0, 0.0, 1.0].map(|y| ankle + toe(y) - Vec3::Z * 1.3)
}

/// A curve through a joint's space that tapers to a point.
pub fn curve(joint: Affine3A, (points, radius): Horn, flesh: fn(f32) -> Flesh) -> Vec<Lump> {
    const LINKS: u32 = 4;
    let [root, bend, tip] = points.map(|point| joint.transform_point3(point.into()));
    let radius = radius * joint.x_axis.length();
    let at = |along: f32| root.lerp(bend, along).lerp(bend.lerp(tip, along), along);
    let link = |link: u32| {
        let ends = [link, link + 1].map(|end| end as f32 / LINKS as f32);
        let radii = ends.map(|along| radius * (1.0 - along) * (1.0 + 0.35 * along) + 0.35);
        Lump(flesh(ends[0]), UNJOINTED, 0.0, Limb(at(ends[0]), at(ends[1]), radii))
    };
    (0..LINKS).map(link).collect()
}

/// Each horn on the +y side and its twin, unless it stands on the middle line.
pub fn horns(joint: Affine3A, horns: &[Horn]) -> Vec<Lump> {
    let mut lumps = Vec::new();
    for &(points, radius) in horns {
        for flank in FLANKS.into_iter().filter(|&flank| flank > 0.0 || points[0][1] != 0.0) {
            let points = points.map(|[x, y, z]| [x, y * flank, z]);
            lumps.extend(curve(joint, (points, radius), Flesh::Spike));
        }
    }
    lumps
}

/// A straight spike from `root` along `run`, in a joint's space.
pub fn spike(joint: Affine3A, root: Vec3, run: Vec3, radius: f32) -> Lump {
    let [root, tip] = [root, root + run].map(|point| joint.transform_point3(point));
    let radii = [radius * joint.x_axis.length(), 0.35];
    Lump(Flesh::Spike(0.5), UNJOINTED, 0.0, Limb(root, tip, radii))
}
