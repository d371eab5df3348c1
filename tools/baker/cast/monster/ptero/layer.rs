//! Parts drawn on plates of their own, so that each gets a line where it crosses another.

use glam::{IVec2, Vec3};

use crate::cast::easel::finish::{Finish, SIDES};
use crate::cast::easel::palette::Paint;
use crate::cast::monster::plate::Plate;

/// Paint any thinner than this is vapour, which has no line.
const FIRM: u8 = 226;

/// Adds what `draw` draws to the plate, with a `line` round it.
pub fn lay(plate: &mut Plate, line: Paint, draw: impl FnOnce(&mut Plate)) {
    let mut layer = Plate::new(plate.camera);
    draw(&mut layer);
    for (x, y, &paint) in layer.picture.enumerate_pixels().filter(|(.., paint)| paint[3] > 0) {
        let nearness = layer.nearness([x, y]);
        plate.plot([x, y], nearness, paint);
        for [x, y] in SIDES.map(|(dx, dy)| [x as i32 + dx, y as i32 + dy]) {
            if paint[3] >= FIRM && layer.picture.painted(x, y).is_none() {
                plot_within(plate, IVec2::new(x, y), nearness, line);
            }
        }
    }
}

/// Paints the pixel at a point of the model, as if it were `sunk` units further from the eye.
pub fn dot(plate: &mut Plate, point: Vec3, sunk: f32, paint: Paint) {
    let camera = plate.camera;
    let seen = camera.project(point);
    let pixel = seen.truncate().floor().as_ivec2() + IVec2::from(camera.cell.layout.anchor);
    plot_within(plate, pixel, seen.z - sunk * camera.zoom, paint);
}

fn plot_within(plate: &mut Plate, pixel: IVec2, nearness: f32, paint: Paint) {
    let [x, y] = pixel.as_uvec2().to_array();
    if plate.picture.get_pixel_checked(x, y).is_some() {
        plate.plot([x, y], nearness, paint);
    }
}

/// Shares from 0 to 1, close enough that dots along `length` units leave no gaps.
pub fn shares(plate: &Plate, length: f32) -> impl Iterator<Item = f32> + Clone + use<> {
    let count = (2.0 * length * plate.camera.zoom) as u32 + 1;
    (0..=count).map(move |step| step as f32 / count as f32)
}
