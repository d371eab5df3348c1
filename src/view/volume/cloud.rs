//! The surface of a solid as coloured points, which can be drawn at any angle.

use glam::{IVec3, Mat3, Quat, Vec3};

use super::face::{Face, light, on_screen, turned};
use super::relief::Relief;
use super::solid::{Solid, filled};
use super::whole::{Finish, Material, Volume};
use crate::view::art::Color;

/// From a face that is turned to the light, colours that were baked in shadow gain no more than this.
const BRIGHTEST: f32 = 1.55;
/// What falls is this much brighter than what stands, so that it is picked out from a crowd of towers.
const LOUDNESS: f32 = 1.1;
/// From a body towards the eye, in tiles.
const TO_EYE: Vec3 = Vec3::new(0.612, 0.612, 0.5);
/// Bits after the point, in the places of points on the picture.
const FRACTION: i32 = 10;

pub(crate) struct Cloud {
    /// The middle of its box, in its solid. It turns about this.
    pub pivot: Vec3,
    /// From there to a corner of the box.
    pub half: Vec3,
    /// Which way it faced out of its building.
    pub outward: Vec3,
    /// Face by face, so that those that look away are passed over together.
    points: Vec<Point>,
    ends: [usize; 6],
}

#[derive(Clone, Copy)]
struct Point {
    /// From the top, a byte of x, a byte of y and two of z. Whole words suit vector instructions.
    packed: i32,
    color: Color,
}

impl Point {
    fn new(dot: IVec3, color: Color) -> Self {
        Self { packed: dot.x << 24 | (dot.y & 0xff) << 16 | dot.z & 0xffff, color }
    }

    #[inline(always)]
    fn dot(self) -> IVec3 {
        IVec3::new(self.packed >> 24, self.packed << 8 >> 24, self.packed << 16 >> 16)
    }
}

impl Cloud {
    /// `part` is some of the volume's solid.
    pub(crate) fn of(part: &Solid, volume: &Volume, finish: Finish) -> Self {
        let mut outward = IVec3::ZERO;
        let cloud = Self::of_rows(part, |y, z, face, open, points| {
            for (material, dots) in volume.materials(y, z, face) {
                if material == Material::Skin {
                    outward += face.normal() * (open & dots).count_ones() as i32;
                }
                for dot in filled(open & dots).map(|x| IVec3::new(x, y, z)) {
                    let color = volume.color_of(material, dot, face);
                    points.push(Point::new(dot, finish.on(color, dot, face)));
                }
            }
        });
        Self { outward: outward.as_vec3().normalize_or(Vec3::Z), ..cloud }
    }

    pub(crate) fn painted(solid: &Solid, color: impl Fn(IVec3, Face) -> Color) -> Self {
        Self::of_rows(solid, |y, z, face, open, points| {
            let dots = filled(open).map(|x| IVec3::new(x, y, z));
            points.extend(dots.map(|dot| Point::new(dot, color(dot, face))));
        })
    }

    /// `add` is given the y and z of a row, a face, and the dots of the row on which that face is open.
    fn of_rows(solid: &Solid, mut add: impl FnMut(i32, i32, Face, u128, &mut Vec<Point>)) -> Self {
        let rows: Vec<_> = solid.rows().collect();
        let mut points = Vec::with_capacity(8 * rows.len());
        let ends = Face::ALL.map(|face| {
            for &(y, z, row) in &rows {
                let open = row & !solid.beside(y, z, face);
                if open != 0 {
                    add(y, z, face, open, &mut points);
                }
            }
            points.len()
        });
        let [low, high] = solid.bounds().map(|corner| corner.as_vec3());
        // Even numbers put it on a whole pixel.
        let pivot = (low.midpoint(high) / 2.0).floor() * 2.0;
        Self { pivot, half: high - pivot, outward: Vec3::Z, points, ends }
    }

    /// What it costs to draw.
    pub(crate) fn points(&self) -> usize {
        self.points.len()
    }

    /// One of its colours, chosen by well-mixed bits.
    pub(crate) fn sample(&self, bits: u32) -> Color {
        let point = self.points.get(bits as usize % self.points.len().max(1));
        point.map_or(Color::INK, |point| point.color)
    }

    /// How far it reaches below its pivot.
    pub(crate) fn depth(&self, turn: Quat) -> f32 {
        let axes = Vec3::AXES.map(|axis| turned(turn, axis).z.abs());
        self.half.dot(axes.into())
    }

    /// With its pivot at the picture's anchor.
    pub(crate) fn draw(&self, turn: Quat) -> Relief {
        // Across and down the picture, and up: the higher of two points on a pixel is the nearer.
        let [x, y, z] =
            Vec3::AXES.map(|axis| turned(turn, axis)).map(|it| on_screen(it).extend(2.0 * it.z));
        let matrix = Mat3::from_cols(x, y, z);
        let mut relief = Relief::new((matrix.abs() * self.half).truncate().ceil().as_ivec2());
        let fixed = |place: Vec3| (place * (1 << FRACTION) as f32).round().as_ivec3();
        let [x, y, z] = [x, y, z].map(fixed);
        let mut start = 0;
        for (face, end) in Face::ALL.into_iter().zip(self.ends) {
            let points = &self.points[std::mem::replace(&mut start, end)..end];
            let normal = face.normal().as_vec3();
            if (turn * normal).dot(TO_EYE) <= 0.0 {
                continue;
            }
            let gain = (LOUDNESS * light(turn * normal) / face.baked_light()).min(BRIGHTEST);
            let lighting = Color(0x01_01_01 * (128.0 * gain).round() as u32);
            let origin = fixed(matrix * (0.5 + normal / 2.0 - self.pivot));
            relief.plot(points, |point| {
                let dot = point.dot();
                let place = origin + x * dot.x + y * dot.y + z * dot.z;
                (place >> FRACTION, point.color.under(lighting))
            });
        }
        relief.smeared()
    }
}
