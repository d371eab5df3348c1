//! A picture that remembers how near each pixel is, so that strokes can pass behind things.

use glam::{IVec2, Vec3, Vec3Swizzles};
use image::RgbaImage;

use super::camera::Camera;
use crate::cast::easel::palette::Paint;
use crate::cast::easel::shape::closest_share;

pub struct Plate {
    pub camera: Camera,
    pub picture: RgbaImage,
    /// Pixels towards the eye, row by row.
    nearness: Vec<f32>,
}

impl Plate {
    pub fn new(camera: Camera) -> Self {
        let [width, height] = camera.cell.layout.frame;
        let nearness = vec![f32::MIN; (width * height) as usize];
        Self { camera, picture: RgbaImage::new(width, height), nearness }
    }

    pub fn nearness(&self, [x, y]: [u32; 2]) -> f32 {
        self.nearness[(y * self.picture.width() + x) as usize]
    }

    /// Paints the pixel unless something nearer is there.
    pub fn plot(&mut self, [x, y]: [u32; 2], nearness: f32, paint: Paint) {
        if nearness >= self.nearness([x, y]) {
            self.nearness[(y * self.picture.width() + x) as usize] = nearness;
            self.picture.put_pixel(x, y, paint);
        }
    }

    /// A tapering rod between two points of the model, with a line round it if `edge` is given.
    /// Its ends snap to pixels, so that a small one keeps its shape from frame to frame.
    pub fn rod(&mut self, ends: [Vec3; 2], radii: [f32; 2], fill: Paint, edge: Option<Paint>) {
        let snapped = |end: Vec3| (end.xy().floor() + 0.5).extend(end.z);
        let ends = ends.map(|end| snapped(self.camera.project(end)));
        let radii = radii.map(|radius| (radius * self.camera.zoom).max(0.5));
        if let Some(edge) = edge {
            let behind = ends.map(|end| end - Vec3::Z * 1.2 * self.camera.zoom);
            self.stroke(behind, radii.map(|radius| radius + 0.9), edge);
        }
        self.stroke(ends, radii, fill);
    }

    /// A tapering stroke between two projected points.
    pub fn stroke(&mut self, [from, to]: [Vec3; 2], radii: [f32; 2], paint: Paint) {
        let cell = self.camera.cell;
        let (anchor, reach) = (IVec2::from(cell.layout.anchor), radii[0].max(radii[1]) + 1.0);
        let last = IVec2::from(cell.layout.frame.map(|side| side as i32 - 1));
        let [low, high] = [from.min(to) - reach, from.max(to) + reach]
            .map(|corner| (corner.xy().as_ivec2() + anchor).clamp(IVec2::ZERO, last).as_uvec2());
        for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
            let point = cell.point(x, y);
            let share = closest_share(point, from.xy(), to.xy());
            let (centre, radius) = (from.lerp(to, share), radii[0] + (radii[1] - radii[0]) * share);
            if point.distance(centre.xy()) <= radius {
                self.plot([x, y], centre.z + radius, paint);
            }
        }
    }
}
