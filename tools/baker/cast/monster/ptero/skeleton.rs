//! What is left when the ghost thins: the Rex's bones, with a beaked skull and wing fingers.

use image::RgbaImage;

use super::curve::curve;
use super::figure::Figure;
use super::{body, crest, head};
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::ABYSS;
use crate::cast::monster::bones::{self, BONE};
use crate::cast::monster::camera::Camera;
use crate::cast::monster::plate::Plate;

pub fn picture(figure: &Figure, camera: Camera) -> RgbaImage {
    let mut plate = Plate::new(camera);
    head::draw_skull(&mut plate, figure);
    crest::draw_bare(&mut plate, figure, &BONE);
    bones::draw_body(&mut plate, &figure.rig);
    for along in [0.3, 0.55, 0.8] {
        plate.rod([figure.neck(along); 2], [1.6; 2], BONE[2], None);
    }
    for wing in &figure.wings {
        for link in wing.arm.windows(2) {
            bones::long_bone(&mut plate, [link[0], link[1]], 0.9);
        }
        for (ends, radius) in [([0.0, 0.35], 0.8), ([0.35, 0.7], 0.6)] {
            bones::long_bone(&mut plate, ends.map(|along| curve(wing.finger, along)), radius);
        }
        plate.rod([0.7, 1.0].map(|along| curve(wing.finger, along)), [0.7, 0.3], BONE[1], None);
    }
    for [ankle, knuckle, _] in figure.toes() {
        plate.rod([ankle, knuckle], [0.7; 2], BONE[0], None);
    }
    body::draw_claws(&mut plate, figure);
    plate.picture.outlined(ABYSS)
}
