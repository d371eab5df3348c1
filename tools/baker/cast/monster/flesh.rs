//! The ghost's solid shape.

use glam::{Affine3A, Vec3, vec3};

use super::build::Build;
use super::camera::Camera;
use super::rig::{FLANKS, Rig};
use crate::studio::march::{Relief, march};
use crate::studio::solid::{Model, Solid};

#[derive(Clone, Copy, PartialEq)]
pub enum Flesh {
    Torso,
    /// How far along it, from 0 to 1.
    Tail(f32),
    Leg,
    Arm,
    Head,
    Jaw,
    Throat,
    Tongue,
    Horn,
    /// A horn with a line round it, and how far along it, from 0 to 1.
    Spike(f32),
    Bill,
    Frill,
    Shell,
    Club,
}

pub enum Form {
    /// Centre and radii.
    Egg(Vec3, Vec3),
    /// Two ends and their radii.
    Limb(Vec3, Vec3, [f32; 2]),
    /// Two corners and a rounding.
    Loaf(Vec3, Vec3, f32),
}
use Form::{Egg, Limb, Loaf};

/// A form on a joint, and how softly it melts into the lumps before it.
pub struct Lump(pub Flesh, pub Affine3A, pub f32, pub Form);

pub const UNJOINTED: Affine3A = Affine3A::IDENTITY;

pub fn whole(rig: &Rig) -> Vec<Lump> {
    [trunk(rig), tail(rig), limbs(rig), head(rig)].into_iter().flatten().collect()
}

fn trunk(rig: &Rig) -> Vec<Lump> {
    let chest = rig.torso.transform_point3(vec3(2.0, 0.0, 11.0));
    let nape = rig.head.transform_point3(vec3(-2.5, 0.0, 0.0));
    vec![
        Lump(Flesh::Torso, rig.torso, 0.0, Egg(vec3(1.5, 0.0, 3.5), vec3(13.0, 11.5, 12.0))),
        Lump(Flesh::Torso, UNJOINTED, 3.0, Limb(chest, nape, [9.0, 7.0])),
    ]
}

pub fn tail(rig: &Rig) -> Vec<Lump> {
    let mut lumps = Vec::new();
    for (joint, link) in rig.tail[..=rig.build.tail_flesh].windows(2).enumerate() {
        let ends = [joint, joint + 1].map(|end| end as f32);
        let form = Limb(link[0], link[1], ends.map(|end| rig.tail_radius(end)));
        lumps.push(Lump(
            Flesh::Tail(ends[0] / rig.build.tail_flesh as f32),
            UNJOINTED,
            if joint == 0 { 3.0 } else { 0.0 },
            form,
        ));
    }
    lumps
}

pub fn limbs(rig: &Rig) -> Vec<Lump> {
    let Build { leg_girth, foot, arm_girth, .. } = rig.build;
    let leg = |softness, form| Lump(Flesh::Leg, UNJOINTED, softness, form);
    let arm = |form| Lump(Flesh::Arm, UNJOINTED, 0.0, form);
    let side = |([hip, knee, ankle], [shoulder, elbow, wrist]): ([Vec3; 3], [Vec3; 3])| {
        [
            leg(0.0, Limb(hip, knee, [7.6, 5.6].map(|r| r * leg_girth))),
            leg(1.0, Limb(knee, ankle, [5.0, 3.9].map(|r| r * leg_girth))),
            leg(
                1.5,
                Loaf(
                    ankle + vec3(-4.0, -4.8, -3.5) * foot,
                    ankle + vec3(8.0, 4.8, 1.8) * foot,
                    2.5,
                ),
            ),
            arm(Limb(shoulder, elbow, [2.8, 2.0].map(|r| r * arm_girth))),
            arm(Limb(elbow, wrist, [2.0, 2.2].map(|r| r * arm_girth))),
        ]
    };
    rig.legs.into_iter().zip(rig.arms).flat_map(side).collect()
}

pub fn head(rig: &Rig) -> Vec<Lump> {
    let head = |softness, form| Lump(Flesh::Head, rig.head, softness, form);
    let jaw = |softness, form| Lump(Flesh::Jaw, rig.jaw, softness, form);
    let mut lumps = vec![
        head(1.0, Egg(vec3(1.5, 0.0, 7.5), vec3(11.0, 11.8, 11.0))),
        head(2.5, Loaf(vec3(3.0, -8.0, 0.3), vec3(25.5, 8.0, 9.6), 4.0)),
    ];
    for y in FLANKS {
        lumps.push(head(1.5, Egg(vec3(21.0, 3.8 * y, 8.2), Vec3::splat(2.8))));
        lumps.push(head(1.5, Limb(vec3(9.5, 3.6 * y, 13.4), vec3(3.5, 7.6 * y, 15.4), [1.8, 2.2])));
    }
    // The throat fills a mouth that is ajar, so that the teeth have darkness behind them.
    let midway = rig.head * Affine3A::from_rotation_y(rig.pose.jaw / 2.0);
    let reach = (26.0 - 15.0 * rig.pose.jaw).clamp(8.5, 21.5);
    let gape = 1.5 + 0.45 * reach * rig.pose.jaw;
    lumps.extend([
        jaw(0.0, Loaf(vec3(-3.0, -7.2, -6.0), vec3(24.0, 7.2, -0.5), 2.7)),
        jaw(1.0, Egg(vec3(0.5, 0.0, -2.0), vec3(7.5, 9.5, 5.5))),
        Lump(Flesh::Throat, midway, 0.0, Loaf(vec3(2.0, -5.8, -gape), vec3(reach, 5.8, gape), 1.5)),
        Lump(Flesh::Tongue, rig.jaw, 0.0, Egg(vec3(14.0, 0.0, -0.3), vec3(6.5, 4.0, 2.6))),
    ]);
    lumps.into_iter().map(|lump| rigid(lump, rig.build.head)).collect()
}

/// Moves a joint's `size` into its form, as the studio can only turn and shift a solid.
pub fn rigid(Lump(flesh, joint, softness, form): Lump, size: f32) -> Lump {
    let form = match form {
        Egg(centre, radii) => Egg(centre * size, radii * size),
        Limb(from, to, radii) => Limb(from * size, to * size, radii.map(|r| r * size)),
        Loaf(low, high, round) => Loaf(low * size, high * size, round * size),
    };
    Lump(flesh, joint * Affine3A::from_scale(Vec3::splat(size.recip())), softness * size, form)
}

pub fn relief(lumps: &[Lump], camera: Camera) -> Relief<Flesh> {
    let scale = camera.scale();
    let mut model = Model::new();
    for Lump(flesh, joint, softness, form) in lumps {
        let solid = match *form {
            Egg(centre, radii) => Solid::ellipsoid(centre * scale, radii * scale),
            Limb(from, to, radii) => {
                Solid::limb(from * scale, to * scale, radii.map(|r| r * scale))
            }
            Loaf(low, high, round) => {
                Solid::rounded_block(low * scale, high * scale, round * scale)
            }
        };
        model.blend(solid.moved(camera.stage(*joint)), softness * scale, *flesh);
    }
    march(&model, 0.0, camera.cell.layout)
}
