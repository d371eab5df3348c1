//! The first form's crest of flames, set hard: the giant's spikes and the titan's plates.

use std::collections::BTreeMap;

use glam::{IVec2, Mat3, Quat, Vec3, vec3};

use super::Stage;
use crate::cast::easel::finish::SIDES;
use crate::cast::easel::palette::{COLD_FIRE, Paint, WHITE, rgb};
use crate::cast::easel::shape::wave;
use crate::cast::monster::aura;
use crate::cast::monster::plate::Plate;
use crate::cast::monster::rig::{FLANKS, Rig};

const DEEP: Paint = rgb(0x2a54c8);
const LINE: Paint = rgb(0x1a3488);

/// Each root's x and z on the torso, its angle back from upright, and its height.
const GIANT_BACK: [[f32; 4]; 4] = [
    [-3.0, 30.0, 0.85, 13.0],
    [-7.0, 23.5, 1.05, 17.0],
    [-9.0, 16.0, 1.15, 17.0],
    [-10.5, 9.0, 1.05, 14.0],
];
const TITAN_BACK: [[f32; 4]; 4] = [
    [-1.5, 35.5, 0.45, 18.0],
    [-7.5, 28.5, 0.8, 26.0],
    [-11.0, 19.0, 1.2, 26.0],
    [-11.5, 9.5, 1.15, 19.0],
];

#[derive(Clone, Copy)]
pub struct Blade {
    pub root: Vec3,
    /// Turns z along its height and x across its width.
    pub turn: Quat,
    pub height: f32,
}

pub fn draw(plate: &mut Plate, stage: Stage, rig: &Rig) {
    for (index, blade) in blades(stage, rig).into_iter().enumerate() {
        // A pulse runs up the back, and a roar lights all of it.
        let pulse = wave(rig.pose.flicker + 0.14 * index as f32);
        let heat = 0.07 * pulse + 0.13 * (rig.pose.flare - 1.0);
        draw_blade(plate, stage, blade, heat);
        // Rows that splay to the sides keep the ridge in view from the front and back.
        if stage == Stage::Titan && blade.height > 12.0 {
            for flank in FLANKS {
                let root = blade.root + blade.turn * vec3(-0.1, 0.22 * flank, -0.05) * blade.height;
                let splay =
                    Quat::from_rotation_x(-0.7 * flank) * Quat::from_rotation_z(0.4 * flank);
                let side = Blade { root, turn: blade.turn * splay, height: 0.66 * blade.height };
                draw_blade(plate, stage, side, heat - 0.1);
            }
        }
    }
    aura::draw_flame(plate, rig.head.transform_point3(vec3(-3.0, 0.0, 17.5)), 2.6, rig.pose, 0.0);
}

fn blades(stage: Stage, rig: &Rig) -> Vec<Blade> {
    let back = if stage == Stage::Giant { GIANT_BACK } else { TITAN_BACK };
    let bend = Quat::from_mat3a(&rig.torso.matrix3);
    let on_back = back.map(|[x, z, angle, height]| Blade {
        root: rig.torso.transform_point3(vec3(x, 0.0, z)),
        turn: bend * Quat::from_rotation_y(-angle),
        height,
    });
    let on_tail = [(3, 0.8), (5, 0.66), (7, 0.5), (9, 0.36)].map(|(joint, share)| {
        let ahead = (rig.tail[joint - 1] - rig.tail[joint + 1]).normalize();
        let side = Vec3::Z.cross(ahead).normalize();
        let turn = Quat::from_mat3(&Mat3::from_cols(ahead, side, ahead.cross(side)));
        Blade {
            root: rig.tail[joint] + turn * Vec3::Z * 0.75 * rig.tail_radius(joint as f32),
            turn: turn * Quat::from_rotation_y(-0.3),
            height: share * back[3][3],
        }
    });
    on_back.into_iter().chain(on_tail).collect()
}

/// Half the width at a share of the height, as a share of the height.
fn half_width(stage: Stage, up: f32) -> f32 {
    match stage {
        Stage::Giant => 0.34 * (1.0 - up),
        Stage::Titan => {
            let leaf = (0.2 + 0.5 * up).min(0.6 * (1.0 - up));
            let barb = if (0.2..0.8).contains(&up) { (up / 0.2).fract() } else { 0.0 };
            leaf * (0.8 + 0.42 * barb)
        }
    }
}

/// Both faces are dotted in finely enough to leave no gaps, and a line parts it from the next.
pub fn draw_blade(plate: &mut Plate, stage: Stage, blade: Blade, heat: f32) {
    let camera = plate.camera;
    let pixels = blade.height * camera.zoom;
    let rows = (2.5 * pixels) as i32;
    let anchor = IVec2::from(camera.cell.layout.anchor);
    // A spike is stout and pale like bone, and a plate is thin and blue.
    let (thickness, pallor) = if stage == Stage::Giant { (0.7, 0.08) } else { (0.4, -0.04) };
    let mut dots = BTreeMap::new();
    for row in 0..rows {
        let up = row as f32 / rows as f32;
        let half = half_width(stage, up);
        let columns = (half * rows as f32) as i32;
        for column in -columns..=columns {
            let across = column as f32 / rows as f32;
            let inset = half - across.abs();
            let glow = up + heat + 0.5 * across.abs() / half + pallor;
            let paint = match glow {
                ..0.36 => DEEP,
                ..0.58 => COLD_FIRE[0],
                ..0.88 => COLD_FIRE[1],
                _ => WHITE,
            };
            for flank in FLANKS {
                let own =
                    vec3(across - 0.14 * up * up, thickness * inset * flank, up) * blade.height;
                let point = camera.project(blade.root + blade.turn * own);
                let pixel = point.truncate().floor().as_ivec2() + anchor;
                let dot = dots.entry(pixel.to_array()).or_insert((point.z, paint));
                if point.z > dot.0 {
                    *dot = (point.z, paint);
                }
            }
        }
    }
    for (&[x, y], &(nearness, paint)) in &dots {
        plate.plot([x as u32, y as u32], nearness, paint);
        for beside in SIDES.map(|(dx, dy)| [x + dx, y + dy]) {
            if !dots.contains_key(&beside) {
                plate.plot(beside.map(|place| place as u32), nearness, LINE);
            }
        }
    }
}
