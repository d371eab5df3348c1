//! The solid shape below the head, and its claws.

use glam::{Vec3, vec3};

use super::curve::curve;
use super::figure::Figure;
use super::wing::Wing;
use crate::cast::easel::palette::{ABYSS, WHITE};
use crate::cast::monster::flesh::Form::{Egg, Limb};
use crate::cast::monster::flesh::{self, Flesh, Lump, UNJOINTED};
use crate::cast::monster::grown;
use crate::cast::monster::plate::Plate;

pub fn whole(figure: &Figure) -> Vec<Lump> {
    let arms = figure.wings.iter().flat_map(|wing| arm(figure, wing));
    let parts = [trunk(figure), flesh::tail(&figure.rig), legs(figure)];
    parts.into_iter().flatten().chain(arms).collect()
}

/// Limbs end to end along `path`, tapering from one radius to the other.
pub fn strand(flesh: Flesh, radii: [f32; 2], path: impl Fn(f32) -> Vec3) -> Vec<Lump> {
    const LINKS: u32 = 6;
    let link = |link: u32| {
        let ends = [link, link + 1].map(|end| end as f32 / LINKS as f32);
        let radii = ends.map(|along| radii[0] + (radii[1] - radii[0]) * along);
        Lump(flesh, UNJOINTED, 0.0, Limb(path(ends[0]), path(ends[1]), radii))
    };
    (0..LINKS).map(link).collect()
}

fn trunk(figure: &Figure) -> Vec<Lump> {
    let form = figure.form;
    let ghost_chest = (vec3(2.5, 0.0, 11.0), vec3(11.0, 10.5, 11.5));
    let (centre, radii) = form.stage.map_or(ghost_chest, grown::body::chest);
    let eggs = [Egg(vec3(0.0, 0.0, 2.5), vec3(9.5, 9.0, 9.5)), Egg(centre, radii)];
    let mut lumps = Vec::from(
        eggs.map(|egg| flesh::rigid(Lump(Flesh::Torso, figure.rig.torso, 3.0, egg), form.torso)),
    );
    let girth = [4.6 * form.build.arm_girth, 3.4];
    lumps.extend(strand(Flesh::Torso, girth, |along| figure.neck(along)));
    lumps
}

fn legs(figure: &Figure) -> Vec<Lump> {
    let girth = figure.form.build.leg_girth;
    let limb = |flesh, from, to, radii: [f32; 2]| {
        Lump(flesh, UNJOINTED, 0.0, Limb(from, to, radii.map(|radius| radius * girth)))
    };
    let legs = figure.rig.legs.into_iter().flat_map(|[hip, knee, ankle]| {
        [limb(Flesh::Leg, hip, knee, [3.9, 2.0]), limb(Flesh::Arm, knee, ankle, [1.6, 1.4])]
    });
    let toes =
        figure.toes().map(|[ankle, knuckle, _]| limb(Flesh::Arm, ankle, knuckle, [1.3, 1.1]));
    legs.chain(toes).collect()
}

fn arm(figure: &Figure, wing: &Wing) -> Vec<Lump> {
    let girth = figure.form.build.arm_girth;
    let [shoulder, elbow, wrist] = wing.arm;
    let mut lumps = strand(Flesh::Arm, [1.7 * girth, 0.6], |along| curve(wing.finger, along));
    let limbs =
        [(shoulder, elbow, [2.8, 1.8]), (elbow, wrist, [2.0, 1.5]), (wrist, wrist, [2.2; 2])];
    lumps.extend(limbs.map(|(from, to, radii)| {
        Lump(Flesh::Arm, UNJOINTED, 0.0, Limb(from, to, radii.map(|radius| radius * girth)))
    }));
    lumps
}

/// The talons, and the little hand on each wrist.
pub fn draw_claws(plate: &mut Plate, figure: &Figure) {
    let build = figure.form.build;
    for [_, knuckle, tip] in figure.toes() {
        plate.rod([knuckle, tip], [1.1 * build.leg_girth, 0.2], WHITE, Some(ABYSS));
    }
    for wing in &figure.wings {
        let [_, elbow, wrist] = wing.arm;
        let reach = ((wrist - elbow).normalize() + Vec3::Z).normalize_or(Vec3::Z);
        for spread in [-0.8, 0.4] {
            let way = (reach + vec3(0.5, spread * wing.flank, 0.0)).normalize() * build.arm_girth;
            let ends = [1.8, 5.2].map(|out| wrist + way * out);
            plate.rod(ends, [build.arm_girth, 0.2], WHITE, Some(ABYSS));
        }
    }
}
