//! The crest and the spines: fins of cold fire, set hard.

use glam::{Affine3A, Mat3, Vec3, vec3};

use super::curve::curve;
use super::figure::Figure;
use super::fin::Fin;
use super::layer::{dot, lay, shares};
use crate::cast::easel::palette::{Paint, pick, ramp, rgb};
use crate::cast::easel::shape::wave;
use crate::cast::monster::aura;
use crate::cast::monster::plate::Plate;
use crate::cast::monster::rig::FLANKS;

const FIRE: [Paint; 5] = ramp([0x2a54c8, 0x3f8cff, 0x5ceeff, 0x5ceeff, 0xffffff]);
const LINE: Paint = rgb(0x1a3488);

pub fn draw(plate: &mut Plate, figure: &Figure) {
    let rig = &figure.rig;
    let form = figure.form;
    // A pulse runs from fin to fin, and a screech lights them all.
    let heat = |index: u32| {
        0.06 * wave(rig.pose.flicker - 0.14 * index as f32) + 0.13 * (rig.pose.flare - 1.0)
    };
    for (index, fin) in (0..).zip(form.crest) {
        lay(plate, LINE, |layer| fin.draw(layer, rig.head, |glow| pick(&FIRE, glow + heat(index))));
    }
    let (count, tallest) = form.spines;
    for index in 0..count {
        let along = index as f32 / (count - 1) as f32;
        let height = tallest * (0.55 + 0.45 * wave(0.5 * along));
        let path = [[0.0, -1.0], [0.0, 0.6 * height], [-0.45 * height, height]];
        let spine = Fin { path, half_width: 0.28 * height, barbs: 0.0 };
        let joint = on_back(figure, along);
        lay(plate, LINE, |layer| spine.draw(layer, joint, |glow| pick(&FIRE, glow + heat(index))));
    }
    if count == 0 {
        for (along, size) in [(0.2, 2.4), (0.45, 2.6)] {
            aura::draw_flame(
                plate,
                on_back(figure, along).translation.into(),
                size,
                rig.pose,
                along,
            );
        }
    }
}

/// The ghost's crest as bare bone, in tones from `ramp`.
pub fn draw_bare(plate: &mut Plate, figure: &Figure, ramp: &[Paint]) {
    for fin in figure.form.crest {
        fin.draw(plate, figure.rig.head, |glow| pick(ramp, glow));
    }
}

/// A joint on the skin, from the neck at 0 to half-way down the tail at 1, with z pointing out.
fn on_back(figure: &Figure, along: f32) -> Affine3A {
    let rig = &figure.rig;
    let chest = rig.torso.transform_point3(vec3(0.0, 0.0, 15.0));
    let line = [
        (figure.neck(0.6), 3.4),
        (chest, 7.0),
        (rig.pose.hips + Vec3::Z * 2.0, 6.0),
        (rig.tail[4], rig.tail_radius(4.0)),
        (rig.tail[9], rig.tail_radius(9.0)),
    ];
    let place = along.min(0.999) * (line.len() - 1) as f32;
    let [(from, near), (to, far)] = [0, 1].map(|step| line[place as usize + step]);
    let ahead = (from - to).normalize();
    let out = ahead.cross(Vec3::Y).normalize_or(Vec3::Z);
    let root = from.lerp(to, place.fract()) + out * (near + (far - near) * place.fract());
    Affine3A::from_mat3_translation(Mat3::from_cols(ahead, out.cross(ahead), out), root)
}

impl Fin {
    /// `paint` is given a glow from 0 at the root to 1 at the tip and the leading edge.
    fn draw(&self, plate: &mut Plate, joint: Affine3A, paint: impl Fn(f32) -> Paint) {
        let path = self.path.map(|[x, z]| vec3(x, 0.0, z));
        for along in shares(plate, 1.5 * path[0].distance(path[2])) {
            let middle = curve(path, along);
            let leading = Vec3::Y.cross(curve(path, along + 0.01) - middle).normalize();
            let half = self.half_width * (1.0 - along * along).min(1.6 * (1.0 - along));
            let hook = 0.6 + 0.75 * (along * self.barbs).fract();
            for across in shares(plate, 2.6 * half).map(|share| 2.0 * share - 1.0) {
                let reach = if across < 0.0 && self.barbs > 0.0 { hook } else { 1.0 };
                let glow = 0.08 + 0.62 * along + 0.32 * across + 0.3 * across * across;
                for flank in FLANKS {
                    let bulge = Vec3::Y * flank * 0.42 * half * (1.0 - across.abs());
                    let own = middle + leading * across * half * reach + bulge;
                    dot(plate, joint.transform_point3(own), 0.0, paint(glow));
                }
            }
        }
    }
}
