//! The Rex's cranium and eyes, behind a long beak and a burglar's mask.

use glam::{Vec3, Vec3Swizzles, vec2, vec3};

use super::body::strand;
use super::curve::curve;
use super::figure::Figure;
use crate::cast::easel::palette::{ABYSS, ECTOPLASM, INK, Paint, WHITE};
use crate::cast::monster::bones::BONE;
use crate::cast::monster::face::{self, MAW};
use crate::cast::monster::flesh::Form::{Egg, Limb};
use crate::cast::monster::flesh::{self, Flesh, Lump};
use crate::cast::monster::grown::Stage;
use crate::cast::monster::plate::Plate;
use crate::cast::monster::rig::FLANKS;
use crate::cast::monster::skin;
use crate::cast::monster::spot::Spot;

/// Where the beak leaves the face, and the radii there of its upper and lower halves.
const ROOT: f32 = 9.0;
const UPPER: f32 = 6.2;
const LOWER: f32 = 4.2;

pub fn draw(plate: &mut Plate, figure: &Figure) {
    draw_in(plate, figure, |spot| flesh_paint(figure, spot));
}

pub fn draw_skull(plate: &mut Plate, figure: &Figure) {
    draw_in(plate, figure, |spot| {
        let own = face::folded(figure.rig.head, spot.point);
        let is_window = ((own.xz() - vec2(19.0, 5.6)) / vec2(4.6, 1.5)).length() < 1.0;
        if is_window { ABYSS } else { BONE[spot.tone(&[0.18, 0.8])] }
    });
}

fn draw_in(plate: &mut Plate, figure: &Figure, paint: impl Fn(&Spot) -> Paint) {
    skin::develop(plate, &lumps(figure), |spot| {
        feature(figure, spot).unwrap_or_else(|| paint(spot))
    });
    for flank in FLANKS {
        face::draw_pupil(plate, &figure.rig, flank);
        draw_teeth(plate, figure, flank);
    }
}

fn lumps(figure: &Figure) -> Vec<Lump> {
    let rig = &figure.rig;
    let beak = figure.form.beak;
    let head = |softness, form| Lump(Flesh::Head, rig.head, softness, form);
    let jaw = |softness, form| Lump(Flesh::Jaw, rig.jaw, softness, form);
    let mut lumps = vec![
        head(0.0, Egg(vec3(1.5, 0.0, 7.5), vec3(11.0, 11.0, 11.0))),
        head(2.0, Limb(vec3(ROOT, 0.0, UPPER - 1.0), vec3(beak, 0.0, 1.2), [UPPER, 1.3])),
        head(0.5, Limb(vec3(beak, 0.0, 1.2), vec3(1.07 * beak, 0.0, -0.06 * beak), [1.4, 0.4])),
        jaw(0.0, Limb(vec3(ROOT, 0.0, 0.4 - LOWER), vec3(beak - 3.0, 0.0, -0.9), [LOWER, 0.9])),
        jaw(2.0, Egg(vec3(2.0, 0.0, -2.0), vec3(8.0, 7.4, 5.4))),
        Lump(Flesh::Throat, rig.head, 0.0, Egg(vec3(8.0, 0.0, -2.0), vec3(6.0, 4.6, 4.6))),
    ];
    if rig.pose.jaw > 0.45 {
        let tongue = Limb(vec3(9.0, 0.0, 0.0), vec3(23.0, 0.0, 2.6), [2.6, 1.3]);
        lumps.push(Lump(Flesh::Tongue, rig.jaw, 0.0, tongue));
    }
    if figure.form.stage.is_some() {
        // A ridge arches the beak, and brows weigh on the eyes.
        lumps.push(head(1.5, Egg(vec3(0.44 * beak, 0.0, 6.0), vec3(0.36 * beak, 2.0, 5.6))));
        for y in FLANKS {
            lumps.push(head(
                1.5,
                Limb(vec3(9.5, 3.6 * y, 13.4), vec3(2.0, 7.8 * y, 16.0), [1.8, 2.2]),
            ));
        }
    }
    let lumps = lumps.into_iter().map(|lump| flesh::rigid(lump, rig.build.head));
    lumps.chain(horns(figure)).collect()
}

fn horns(figure: &Figure) -> Vec<Lump> {
    const HORNS: [[Vec3; 3]; 2] = [
        [vec3(-4.0, 7.0, 2.0), vec3(-11.0, 13.0, 0.0), vec3(-18.0, 15.0, 4.0)],
        [vec3(-1.0, 8.0, 14.0), vec3(-9.0, 19.0, 15.0), vec3(-17.0, 21.0, 29.0)],
    ];
    let count = figure.form.stage.map_or(0, |stage| if stage == Stage::Giant { 1 } else { 2 });
    let rig = &figure.rig;
    let pair = |horn: &[Vec3; 3]| {
        FLANKS.map(|flank| {
            let path = horn.map(|own| rig.head.transform_point3(own * vec3(1.0, flank, 1.0)));
            strand(Flesh::Horn, [3.2 * rig.build.head, 0.25], |along| curve(path, along))
        })
    };
    HORNS[..count].iter().flat_map(pair).flatten().collect()
}

/// From 1 at the beak's root to 0 at its tip.
fn taper(figure: &Figure, x: f32) -> f32 {
    ((figure.form.beak - x) / (figure.form.beak - ROOT)).min(1.0)
}

/// The colour at `spot` if it is the same on the skull as on the skin.
fn feature(figure: &Figure, spot: &Spot) -> Option<Paint> {
    let rig = &figure.rig;
    let own = face::folded(rig.head, spot.point);
    let paint = match spot.flesh {
        Flesh::Throat | Flesh::Tongue => face::feature(rig, spot),
        Flesh::Jaw => {
            let own = face::folded(rig.jaw, spot.point);
            let is_inside = own.x > 5.0 && own.z > -0.9 && own.y < 3.4 * taper(figure, own.x);
            is_inside.then_some(MAW)
        }
        Flesh::Head if face::is_socket(own, rig.pose.eyes) => Some(INK),
        Flesh::Head => {
            // The lips turn up into a smirk under the eye.
            let lip = 0.06 * (9.0 - own.x).max(0.0) * (9.0 - own.x);
            let is_smirk = (0.5..11.0).contains(&own.x) && (own.z - lip).abs() < 0.8;
            let is_palate = own.x > 8.0 && own.z < 0.6 && taper(figure, own.x) > 0.1;
            let is_nostril = ((own.xz() - vec2(19.0, 7.0)) / vec2(2.2, 0.7)).length() < 1.0;
            (is_smirk || is_palate || is_nostril).then_some(MAW)
        }
        _ => None,
    };
    paint.or(spot.is_creased.then_some(ABYSS))
}

fn flesh_paint(figure: &Figure, spot: &Spot) -> Paint {
    let rig = &figure.rig;
    let stage = figure.form.stage;
    let own = face::folded(if spot.flesh == Flesh::Jaw { rig.jaw } else { rig.head }, spot.point);
    let lit = spot.tone(&[0.0, 0.5, 0.96]);
    let is_beak = own.x > 13.0 - 0.2 * own.y;
    let is_mask = spot.flesh == Flesh::Head && (own.z - 11.0).abs() < 2.6 + 0.16 * own.x;
    ECTOPLASM[match spot.flesh {
        Flesh::Horn => 4 + spot.tone(&[0.0, 0.55]),
        _ if is_mask && !is_beak => usize::from(lit > 1),
        _ if spot.is_rim && spot.normal.y < 0.2 => 6,
        _ if is_beak => {
            let is_groove =
                stage.is_some() && own.x < 30.0 && ((own.x + 0.4 * own.z) / 4.0).fract() < 0.2;
            3 + spot.tone(&[-0.2, 0.3, 0.85]) - usize::from(is_groove)
        }
        _ => 3 + lit - usize::from(stage == Some(Stage::Titan)),
    }]
}

fn draw_teeth(plate: &mut Plate, figure: &Figure, flank: f32) {
    let rig = &figure.rig;
    let form = figure.form;
    let jaws = [(rig.head, UPPER, -1.0, 0.0), (rig.jaw, LOWER, 1.0, 0.5)];
    let shown = if rig.pose.jaw > 0.3 { 2 } else { 1 };
    for (joint, width, up, stagger) in jaws.into_iter().take(shown) {
        for tooth in 0..form.teeth {
            let x = 14.0 + (form.beak - 21.0) * (tooth as f32 + stagger) / form.teeth as f32;
            let y = flank * (1.0 + 0.6 * width * taper(figure, x));
            let length = if tooth % 2 == 0 { 4.4 } else { 2.8 };
            let ends = [vec3(x, y, -0.8 * up), vec3(x + 0.6, 1.1 * y, (length - 0.8) * up)];
            let ends = ends.map(|own| joint.transform_point3(own));
            plate.rod(ends, [1.25 * rig.build.head, 0.15], WHITE, Some(ABYSS));
        }
    }
}
