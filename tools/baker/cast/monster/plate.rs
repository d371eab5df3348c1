//! A picture that remembers how near each pixel is, so that strokes can pass behind things.

use glam::{IVec2, Vec3, Vec3Swizzles, Vec4, Vec4Swizzles, vec4};
use image::RgbaImage;

use super::camera::Camera;
use crate::cast::easel::cell::Cell;
use crate::cast::easel::palette::{ECTOPLASM, Paint, mix};
use crate::cast::easel::shape::closest_share;

/// A projected point, with a radius in pixels as its `w`.
pub type Disc = Vec4;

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
        let camera = self.camera;
        let ends = [0, 1].map(|end| {
            let centre = camera.project(ends[end]);
            let radius = (radii[end] * camera.zoom).max(0.5);
            (centre.xy().floor() + 0.5).extend(centre.z + radius).extend(radius)
        });
        // In miniature, the lines would swallow the rods.
        if let Some(edge) = edge
            && camera.zoom >= 1.0
        {
            let behind = ends.map(|end| end + vec4(0.0, 0.0, 0.9 - 1.2 * camera.zoom, 0.9));
            sweep(camera.cell, behind, |pixel, nearness| self.plot(pixel, nearness, edge));
        }
        let mut lit = ends;
        if camera.is_close() {
            let shade = mix(fill, ECTOPLASM[1], 0.3);
            sweep(camera.cell, ends, |pixel, nearness| self.plot(pixel, nearness, shade));
            lit = ends.map(|end| end - vec4(0.3, 0.2, -0.2, 0.3) * end.w);
        }
        sweep(camera.cell, lit, |pixel, nearness| self.plot(pixel, nearness, fill));
    }

    /// A flat curve in layers, outermost first, each with its share of the whole's size. `path`
    /// is given how far along it is from 0 to 1, and that share.
    pub fn ribbon(&mut self, layers: &[(Paint, f32)], path: impl Fn(f32, f32) -> Disc) {
        const STEPS: u32 = 24;
        let mut beneath = None;
        for &(paint, share) in layers {
            for step in 0..STEPS {
                let ends = [step, step + 1].map(|end| path(end as f32 / STEPS as f32, share));
                // Inner layers go by colour: by depth they would fight with the outer one.
                sweep(self.camera.cell, ends, |[x, y], nearness| match beneath {
                    None => self.plot([x, y], nearness, paint),
                    Some(outer) if self.picture[(x, y)] == outer => self.picture[(x, y)] = paint,
                    Some(_) => {}
                });
            }
            beneath = Some(paint);
        }
    }
}

/// Visits each pixel that a disc passes over on its way to another, with the nearness there.
fn sweep(cell: Cell, [from, to]: [Disc; 2], mut visit: impl FnMut([u32; 2], f32)) {
    let anchor = IVec2::from(cell.layout.anchor);
    let reach = from.w.max(to.w) + 1.0;
    let last = IVec2::from(cell.layout.frame.map(|side| side as i32 - 1));
    let [low, high] = [from.min(to) - reach, from.max(to) + reach]
        .map(|corner| (corner.xy().as_ivec2() + anchor).clamp(IVec2::ZERO, last).as_uvec2());
    for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
        let point = cell.point(x, y);
        let disc = from + (to - from) * closest_share(point, from.xy(), to.xy());
        if point.distance(disc.xy()) <= disc.w {
            visit([x, y], disc.z);
        }
    }
}
