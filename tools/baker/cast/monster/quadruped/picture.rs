//! One frame, put together from its layers.

use image::RgbaImage;

use super::build::Age;
use super::rig::Rig;
use super::species::Species;
use super::{body, bones, hide, smear, wake};
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{ABYSS, CLEAR, GLOW, Paint};
use crate::cast::monster::bones::BONE;
use crate::cast::monster::camera::Camera;
use crate::cast::monster::flesh::Flesh;
use crate::cast::monster::plate::Plate;
use crate::cast::monster::spot::Spot;
use crate::cast::monster::{aura, skin};

pub fn ghost(species: &Species, rig: &Rig, camera: Camera) -> RgbaImage {
    let age = rig.build.age;
    let mut skeleton = Plate::new(camera);
    if age == Age::Ghost {
        bones::draw_body(&mut skeleton, rig);
    }
    let mut lumps = body::soft_parts(rig);
    lumps.extend((species.hard_parts)(rig));
    let mut plate = Plate::new(camera);
    skin::develop(&mut plate, &lumps, |spot| {
        // Dither over so large an animal is only noise, and swells the files.
        let spot = &Spot { grain: if age == Age::Ghost { spot.grain } else { 0.0 }, ..*spot };
        (species.face.feature(rig, spot))
            .or_else(|| (species.paint_armour)(rig, spot))
            .unwrap_or_else(|| hide::paint(rig, &species.face, spot, is_over_bone(&skeleton, spot)))
    });
    species.face.draw(&mut plate, rig);
    bones::draw_nails(&mut plate, rig);
    skin::outline(&mut plate);
    (species.draw_crest)(&mut plate, rig);
    wake::draw(&mut plate, rig, &species.face);
    smear::draw(&mut plate, rig);
    let halo: &[f32] = if camera.is_close() { &[0.4, 0.22, 0.09] } else { &[0.34, 0.12] };
    aura::dissolved(&plate, rig.pose.aura()).haloed(GLOW, halo)
}

fn is_over_bone(skeleton: &Plate, spot: &Spot) -> bool {
    let ([x, y], camera) = (spot.pixel, skeleton.camera);
    let buried = camera.project(spot.point).z - skeleton.nearness(spot.pixel);
    [BONE[1], BONE[2]].contains(&skeleton.picture[(x, y)]) && buried < 7.5 * camera.zoom
}

pub fn remains(species: &Species, rig: &Rig, camera: Camera) -> RgbaImage {
    let mut lumps = (species.hard_parts)(rig);
    // Without the shell, its studs hang over the ribs.
    lumps.retain(|lump| lump.0 != Flesh::Shell);
    let mut plate = Plate::new(camera);
    skin::develop(&mut plate, &lumps, |spot| fossil(species, rig, spot));
    species.face.draw(&mut plate, rig);
    bones::draw_body(&mut plate, rig);
    bones::draw_nails(&mut plate, rig);
    plate.picture.outlined(ABYSS)
}

fn fossil(species: &Species, rig: &Rig, spot: &Spot) -> Paint {
    let is_clear = |paint: Paint| paint[3] < 230;
    match species.face.feature(rig, spot) {
        _ if spot.flesh == Flesh::Tongue => ABYSS,
        Some(paint) => paint,
        None if spot.is_creased => ABYSS,
        // What the living armour lets light through is a hole in the bone.
        None if (species.paint_armour)(rig, spot).is_some_and(is_clear) => CLEAR,
        None => BONE[spot.tone(&[0.18, 0.8])],
    }
}
