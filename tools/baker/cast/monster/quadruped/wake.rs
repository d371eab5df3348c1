//! What streams off the ghost: vapour and wisps, steam from the nose, dust, and a dash's trails.

use glam::{Vec3, vec3};

use super::build::TAIL_JOINTS;
use super::face::Face;
use super::rig::Rig;
use crate::cast::easel::palette::{ECTOPLASM, WHITE};
use crate::cast::easel::shape::{spoke, wave};
use crate::cast::monster::aura::VAPOUR;
use crate::cast::monster::plate::Plate;
use crate::cast::monster::rig::FLANKS;

pub fn draw(plate: &mut Plate, rig: &Rig, face: &Face) {
    if rig.build.has_vapour_tail() {
        draw_vapour(plate, rig);
    }
    if rig.pose.dash > 0.0 {
        draw_trails(plate, rig);
    } else {
        draw_wisps(plate, rig);
    }
    if rig.pose.snort > 0.0 && rig.pose.snort < 1.0 {
        draw_snort(plate, rig, face);
    }
    if rig.pose.is_kicking_dust {
        draw_dust(plate, rig);
    }
}

/// The tail's end is a streamer that starts inside the flesh and pinches off into drops.
fn draw_vapour(plate: &mut Plate, rig: &Rig) {
    let camera = plate.camera;
    let first = (rig.build.tail_flesh - 2) as f32;
    plate.ribbon(&VAPOUR, |along, share| {
        let joint = first + along * ((TAIL_JOINTS - 1) as f32 - first);
        let before = (joint as usize).min(TAIL_JOINTS - 2);
        let point = rig.tail[before].lerp(rig.tail[before + 1], joint - before as f32);
        let radius = rig.tail_radius(joint) * camera.zoom;
        let pinch =
            (3.4 * along - 1.5).max(0.0) * (0.3 + 0.7 * wave(3.0 * along - rig.pose.flicker));
        let girth = radius * (1.0 - pinch.max(-0.25)) * (0.2 + 6.0 * along).min(1.1);
        (camera.project(point) + Vec3::Z * 1.3 * radius).extend(girth * share)
    });
}

/// Drops leave the tail, or the rump if a club would hide them, and shrink as they rise.
fn draw_wisps(plate: &mut Plate, rig: &Rig) {
    for wisp in 0..3 {
        let seed = wisp as f32 / 3.0;
        let age = (rig.pose.flicker + seed).fract();
        let drift = vec3(3.0 + 2.0 * wave(age + seed), 3.0 * wave(seed + 0.1), 8.0 + 14.0 * age);
        let rump =
            rig.torso.transform_point3(vec3(-0.55, 1.5 * seed - 0.5, 1.0) * rig.build.barrel);
        let drop = drift + if rig.build.has_vapour_tail() { rig.tail[3 + 2 * wisp] } else { rump };
        let radius = 1.8 * (1.0 - age) + 0.3;
        let paint = ECTOPLASM[if age < 0.4 { 4 } else { 3 }];
        plate.rod([drop, drop + vec3(-0.4, 0.0, 1.5) * radius], [radius, 0.2], paint, None);
    }
}

/// A jet from each nostril, which balls up into a cloud and breaks off.
fn draw_snort(plate: &mut Plate, rig: &Rig, face: &Face) {
    let age = rig.pose.snort;
    for flank in FLANKS {
        let at = |out: f32| {
            let own = face.nostril + vec3(12.0, 10.0, 10.0 * out - 15.0) * out;
            rig.head.transform_point3(own * vec3(1.0, flank, 1.0))
        };
        let cloud = at(0.45 + 0.75 * age);
        let radius = 0.7 + 1.7 * wave(0.1 + 0.38 * age);
        if age < 0.6 {
            plate.rod([at(0.1 + 0.5 * age), cloud], [0.5, 0.6 * radius], WHITE, None);
        }
        draw_cloud(plate, cloud, radius);
    }
}

fn draw_dust(plate: &mut Plate, rig: &Rig) {
    for puff in 0..4 {
        let age = (rig.pose.flicker + puff as f32 / 4.0).fract();
        let aside = FLANKS[puff % 2] * (rig.build.hip.y + 3.0 + 6.0 * age);
        let place = vec3(rig.build.hip.x - 12.0 - 24.0 * age, aside, 2.0 + 4.0 * age);
        draw_cloud(plate, place, 0.6 + 3.0 * wave(0.12 + 0.38 * age));
    }
}

fn draw_cloud(plate: &mut Plate, centre: Vec3, radius: f32) {
    for (offset, share, tone) in
        [([0.9, 0.7, -0.4], 0.7, 4), ([-0.9, -0.7, -0.3], 0.7, 4), ([0.0, 0.0, 0.2], 1.0, 5)]
    {
        let place = centre + Vec3::from(offset) * radius;
        plate.rod([place; 2], [share * radius; 2], ECTOPLASM[tone], None);
    }
}

/// Straight streamers from all round the barrel, which draw the ghost out into a comet.
fn draw_trails(plate: &mut Plate, rig: &Rig) {
    const TRAILS: u32 = 7;
    let camera = plate.camera;
    let pose = rig.pose;
    for trail in 0..TRAILS {
        let round = spoke(0.25 + trail as f32 / TRAILS as f32) * (rig.build.barrel.y + 3.0);
        // Low trails would muddle with galloping legs and their dust.
        if pose.is_kicking_dust && round.y < 0.0 {
            continue;
        }
        let root = Vec3::from(rig.torso.translation) + vec3(-4.0, round.x, round.y);
        let length = pose.dash * (1.0 + 0.2 * wave(pose.flicker + 0.37 * trail as f32));
        plate.ribbon(&VAPOUR, |along, share| {
            let girth =
                pose.dash / 16.0 * camera.zoom.sqrt() * (6.0 * along).min(1.0) * (1.0 - along);
            let point = camera.project(root - Vec3::X * length * along);
            // Far behind, so that they never cross the legs or the face.
            point.with_z(-300.0).extend(share * girth + 0.3)
        });
    }
}
