//! Dust, explosions and flames.

use glam::{Vec2, Vec3, vec2, vec3};
use image::RgbaImage;

use crate::cast::easel::cell::Cell;
use crate::cast::easel::finish::Finish;
use crate::cast::easel::palette::{FLAME, Paint, WHITE, gray, pick, ramp};
use crate::cast::easel::shape::{spoke, wave};
use crate::studio::color::chance;

const TO_LIGHT: Vec3 = vec3(-0.45, -0.65, 0.61);
/// From cold smoke to white heat.
const HEAT: [Paint; 8] =
    ramp([0x2e2845, 0x4a4160, 0x6e607a, 0xb8602a, 0xf0a030, 0xffd24a, 0xfff09a, 0xffffff]);
const LOBES: i32 = 9;

/// A cloud of round lobes that burst outward, rise, and are each eaten away from below.
struct Cloud {
    radius: f32,
    age: f32,
}

impl Cloud {
    fn of(cell: Cell, radius: f32) -> Self {
        Self { radius, age: (cell.column as f32 + 0.5) / cell.layout.columns as f32 }
    }

    /// How squarely the nearest lobe at `point` faces the light, from 0 to 1.
    fn light(&self, point: Vec2) -> Option<f32> {
        let lobes = (0..LOBES).filter_map(|lobe| self.lobe(lobe, point));
        let (_, normal) = lobes.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(0.5 + 0.5 * normal.dot(TO_LIGHT))
    }

    /// A lobe's nearness and normal at `point`.
    fn lobe(&self, lobe: i32, point: Vec2) -> Option<(f32, Vec3)> {
        let luck = |what| chance(&[lobe, what, self.radius as i32]);
        let left = 1.0 - self.age;
        let burst = 0.35 + 0.65 * (1.0 - left * left * left * left);
        let out = if lobe < 2 { 0.2 } else { 0.52 + 0.16 * luck(0) };
        let way = spoke(lobe as f32 * 0.43 + 0.06 * luck(1));
        let centre =
            way * vec2(1.0, 0.82) * out * (burst + 0.2 * self.age) - Vec2::Y * 0.25 * self.age;
        let decay = ((self.age - 0.35 - 0.2 * luck(2)) * 1.75).max(0.0);
        let size = (0.64 - 0.45 * out + 0.08 * luck(3)) * burst * (1.0 - 0.55 * decay);
        let own = (point / self.radius - centre) / size;
        let bite = own.distance((Vec2::Y - way * 0.7).normalize() * (2.0 - 1.55 * decay));
        let depth = (1.0 - own.length_squared()).max(0.0).sqrt();
        (depth > 0.0 && bite > 1.0).then(|| (depth * size + 0.25 * centre.y, own.extend(depth)))
    }
}

pub fn dust(cell: Cell) -> RgbaImage {
    let cloud = Cloud::of(cell, [5.5, 10.5, 17.5][cell.row as usize]);
    let tones = [128, 128, 128, 128, 192, 192, 192, 192, 255, 255].map(gray);
    cell.paint(|point| Some(pick(&tones, cloud.light(point)?)))
}

/// A white flash, then a fireball that cools from its edge into smoke.
pub fn explosion(cell: Cell, radius: f32) -> RgbaImage {
    if cell.column == 0 {
        let flash = cell.paint(|point| (point.length() < 0.6 * radius).then_some(WHITE));
        return flash.outlined(FLAME[2]);
    }
    let cloud = Cloud::of(cell, radius);
    cell.paint(|point| {
        let glow = 1.12 - 1.25 * cloud.age - 0.35 * point.length() / radius;
        let light = cloud.light(point)?;
        Some(pick(&HEAT, glow.max(0.0) + 0.45 * light * light - 0.08))
    })
}

pub fn fire(cell: Cell) -> RgbaImage {
    let tongue = |point: Vec2, (foot, height, girth, lag): (f32, f32, f32, f32)| {
        let up = -point.y / (height * (1.0 + 0.18 * wave(2.0 * cell.phase() + lag)));
        let middle = foot + 1.8 * up * wave(up - cell.phase() + lag);
        let width = girth * (1.0 - up) * (0.55 + 2.5 * up).min(1.25);
        if (0.0..1.0).contains(&up) { (width - (point.x - middle).abs()) / 3.4 } else { 0.0 }
    };
    let tongues = [(0.0, 15.0, 4.2, 0.0), (-3.0, 9.0, 2.8, 0.35), (3.0, 10.0, 2.8, 0.7)];
    cell.paint(|point| {
        let heat = tongues.into_iter().map(|own| tongue(point, own)).fold(0.0, f32::max);
        let ember = vec2(3.0 * wave(cell.phase()), -11.0 - 9.0 * cell.phase());
        let spark = (point.floor() == ember.floor()).then_some(FLAME[2]);
        (heat > 0.0).then(|| pick(&FLAME[1..], heat)).or(spark)
    })
}
