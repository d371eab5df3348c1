//! What goes on a wall: stamps, grids of windows, ledges, awnings and balconies.

use glam::{IVec2, IVec3, Vec3};

use super::material::{CANVAS, Material};
use super::site::{Decal, Face, Plan, Site, inset};
use super::stamps::{Glazing, Stamp};
use crate::studio::chain::Chain;

impl Face {
    /// A point as this face sees it: rightwards, upwards and outwards.
    fn flatten(self, point: Vec3) -> Vec3 {
        match self {
            Self::Left => Vec3::new(point.x, point.z, point.y),
            Self::Right => Vec3::new(-point.y, point.z, point.x),
            Self::Top => Vec3::new(point.x, -point.y, point.z),
        }
    }

    fn width(self, [x0, y0, x1, y1]: Plan) -> i32 {
        if self == Self::Right { y1 - y0 } else { x1 - x0 }
    }

    /// The strip of ground that lies along this wall, `margin` short of each end.
    fn apron(self, [x0, y0, x1, y1]: Plan, margin: i32, depth: i32) -> Plan {
        if self == Self::Right {
            [x1, y0 + margin, x1 + depth, y1 - margin]
        } else {
            [x0 + margin, y1, x1 - margin, y1 + depth]
        }
    }
}

fn size(stamp: Stamp) -> IVec2 {
    IVec2::new(stamp[0].len() as i32, stamp.len() as i32)
}

impl Decal {
    /// The stamp's letter at a surface. Stamps are `reversed` so as to read well in a mirror.
    pub fn letter(&self, point: Vec3, normal: Vec3, reversed: bool) -> Option<u8> {
        let offset = self.face.flatten(point) - self.corner.as_vec3();
        let cell = offset.truncate().floor().as_ivec2();
        let size = size(self.stamp);
        let flush = offset.z.abs() < 0.2 && self.face.flatten(normal).z > 0.9;
        if !flush || cell.min_element() < 0 || cell.cmpge(size).any() {
            return None;
        }
        let column = if reversed { size.x - 1 - cell.x } else { cell.x };
        let letter = self.stamp[(size.y - 1 - cell.y) as usize].as_bytes()[column as usize];
        (letter != b' ').then_some(letter)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let [here, there] = [self, other].map(|decal| decal.corner.truncate());
        (self.face, self.corner.z) == (other.face, other.corner.z)
            && here.cmplt(there + size(other.stamp)).all()
            && there.cmplt(here + size(self.stamp)).all()
    }
}

impl Site {
    fn decal(&self, face: Face, [right, up]: [i32; 2], stamp: Stamp) -> Decal {
        let [x0, _, x1, y1] = self.mass.plan;
        let origin = match face {
            Face::Left => IVec3::new(x0, self.mass.base, y1),
            Face::Right => IVec3::new(-y1, self.mass.base, x1),
            Face::Top => IVec3::new(x0, -y1, self.mass.top),
        };
        Decal { face, corner: origin + IVec3::new(right, up, 0), stamp }
    }

    /// Prints `stamp`, counting from the bottom left corner of the face. The first print wins.
    pub fn stamp(mut self, face: Face, at: [i32; 2], stamp: Stamp) -> Self {
        self.decals.push(self.decal(face, at, stamp));
        self
    }

    /// Prints `stamp` in the middle of a face, `up` dots from its foot.
    pub fn centred(self, face: Face, up: i32, stamp: Stamp) -> Self {
        let right = (face.width(self.mass.plan) - size(stamp).x) / 2;
        self.stamp(face, [right, up], stamp)
    }

    pub fn on_both(self, up: i32, stamp: Stamp) -> Self {
        self.centred(Face::Left, up, stamp).centred(Face::Right, up, stamp)
    }

    /// Fills what is still bare of both walls with windows, from the top down.
    pub fn windows(self, glazing: Glazing) -> Self {
        self.glaze(Face::Left, glazing).glaze(Face::Right, glazing)
    }

    pub fn glaze(mut self, face: Face, Glazing { stamp, gap }: Glazing) -> Self {
        let pitch = size(stamp) + IVec2::from(gap);
        let width = face.width(self.mass.plan);
        let columns = (width - 2 + gap[0]) / pitch.x;
        let margin = (width + gap[0] - columns * pitch.x) / 2;
        let highest = self.mass.top - self.mass.base - 2 - size(stamp).y;
        for up in (1..=highest).rev().step_by(pitch.y as usize) {
            for column in 0..columns {
                let window = self.decal(face, [margin + column * pitch.x, up], stamp);
                if !self.decals.iter().any(|decal| decal.overlaps(&window)) {
                    self.decals.push(window);
                }
            }
        }
        self
    }

    /// A course that juts out all round the top of the mass.
    pub fn cornice(self, material: Material) -> Self {
        let plan = inset(self.mass.plan, -1);
        self.block(plan, [-1, 0], material)
    }

    /// A flush stripe, this deep, round the top of the mass.
    pub fn frieze(self, depth: i32, material: Material) -> Self {
        let plan = self.mass.plan;
        self.block(plan, [-depth, 0], material)
    }

    /// Upright stripes on the three corners in view.
    pub fn quoins(self, width: i32, material: Material) -> Self {
        let [x0, y0, x1, y1] = self.mass.plan;
        let foot = self.mass.base - self.mass.top;
        let corners = [[x0, y1 - width], [x1 - width, y1 - width], [x1 - width, y0]];
        self.each(corners, |site, [x, y]| {
            site.block([x, y, x + width, y + width], [foot, 0], material)
        })
    }

    /// A striped canopy, `up` dots from the foot of the wall.
    pub fn awning(self, face: Face, up: i32) -> Self {
        let plan = self.mass.plan;
        let z = self.mass.base - self.mass.top + up;
        self.each(1..=2, |site, depth| {
            site.block(face.apron(plan, 1, depth), [z, z + 3 - depth], CANVAS)
        })
    }

    /// A balcony every `pitch` dots down from the top.
    pub fn balconies(self, face: Face, pitch: i32, material: Material) -> Self {
        let plan = face.apron(self.mass.plan, 3, 2);
        let floors = (self.mass.top - self.mass.base.max(4)) / pitch;
        self.each(1..=floors, |site, floor| {
            site.block(plan, [-floor * pitch, 2 - floor * pitch], material)
        })
    }
}
