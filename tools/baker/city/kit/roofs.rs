//! Roofs, each fitted to the latest mass.

use glam::{Vec2, Vec3};

use super::material::{BRASS, LAMPLIGHT, Material, TRIM};
use super::site::{DOTS, Site, inset};
use crate::studio::chain::Chain;
use crate::studio::solid::Solid;

/// The axis that a roof's ridge runs along.
#[derive(Clone, Copy, PartialEq)]
pub enum Ridge {
    X,
    Y,
}

impl Site {
    fn span(&self) -> [i32; 2] {
        let [x0, y0, x1, y1] = self.mass.plan;
        [x1 - x0, y1 - y0]
    }

    fn middle(&self) -> [i32; 2] {
        let [x0, y0, x1, y1] = self.mass.plan;
        [(x0 + x1) / 2, (y0 + y1) / 2]
    }

    /// Two slopes, with the wall carried up between them under overhanging eaves.
    pub fn gable(self, ridge: Ridge, rise: i32, material: Material) -> Self {
        let eaves = inset(self.mass.plan, -1);
        let [width, depth] = self.span();
        let top = if ridge == Ridge::X { [width + 2, 0] } else { [0, depth + 2] };
        let recess = self.gable_end(ridge, rise);
        let wall = self.mass.material;
        let mut site = self.wedge(eaves, [0, rise], top, material);
        site.model.carve(recess, wall);
        site
    }

    /// The thin triangle that is cut from the end of a gable to bare the wall.
    fn gable_end(&self, ridge: Ridge, rise: i32) -> Solid {
        let [x0, y0, x1, y1] = self.mass.plan;
        let (plan, top) = match ridge {
            Ridge::X => ([x1, y0 + 1, x1 + 2, y1 - 1], Vec2::X),
            Ridge::Y => ([x0 + 1, y1, x1 - 1, y1 + 2], Vec2::Y),
        };
        let (low, high) = self.corners(plan, [0, rise - 2]);
        Solid::taper(low - Vec3::Z * 0.1 / DOTS, high, top * 2.0 / DOTS.x)
    }

    /// Four slopes up to a top of the size `top`; nothing by nothing makes a spire.
    pub fn hip(self, rise: i32, top: [i32; 2], material: Material) -> Self {
        let eaves = inset(self.mass.plan, -1);
        self.wedge(eaves, [0, rise], top, material)
    }

    /// A deck inside a low parapet.
    pub fn flat(self, parapet: Material, deck: Material) -> Self {
        let plan @ [x0, y0, x1, y1] = self.mass.plan;
        let sides = [
            [x0, y0, x1, y0 + 1],
            [x0, y0, x0 + 1, y1],
            [x0, y1 - 1, x1, y1],
            [x1 - 1, y0, x1, y1],
        ];
        self.block(plan, [-1, 0], deck).each(sides, |site, side| site.block(side, [-1, 1], parapet))
    }

    /// A dome with a finial.
    pub fn dome(self, radius: f32, material: Material) -> Self {
        let [x, y] = self.middle();
        let crown = (radius * 1.2) as i32;
        self.ball([x, y, 0], radius, material).wire([x, y, crown], [x, y, crown + 3], BRASS)
    }

    /// A dome that swells and then draws to a point.
    pub fn onion(self, radius: f32, material: Material) -> Self {
        let [x, y] = self.middle();
        let r = radius as i32;
        self.egg([x, y, r - 1], [radius; 3], material)
            .drum([x, y], [r + r / 2 - 1, 2 * r + 3], [radius * 0.75, 0.0], material)
            .wire([x, y, 2 * r + 1], [x, y, 2 * r + 4], BRASS)
    }

    /// A pointed cap for a turret.
    pub fn cone(self, rise: i32, material: Material) -> Self {
        let at = self.middle();
        let radius = self.span()[0] as f32 / 2.0 + 1.2;
        self.drum(at, [0, rise], [radius, 0.0], material)
    }

    /// A barrel vault along x.
    pub fn vault(self, material: Material) -> Self {
        let [x0, _, x1, _] = self.mass.plan;
        let [_, y] = self.middle();
        let radius = (self.span()[1] as f32 / 2.0 - 0.3) / DOTS.x;
        let (from, to) = self.corners([x0, y, x1, y], [-1, -1]);
        let shy = Vec3::X * 0.1 / DOTS;
        self.put(Solid::cone(from + shy, to - shy, [radius; 2]), material)
    }

    /// A row of small gables with a skylight in each end, as on a factory.
    pub fn sawtooth(self, teeth: i32, material: Material) -> Self {
        let [x0, y0, _, y1] = self.mass.plan;
        let [width, depth] = self.span();
        let pitch = width / teeth;
        self.each((0..teeth).map(|tooth| x0 + tooth * pitch), |site, x| {
            let skylight = [x + pitch / 2 - 1, y1 - 1, x + pitch / 2 + 1, y1];
            site.wedge([x, y0, x + pitch, y1], [0, 4], [0, depth], material).block(
                skylight,
                [0, 1],
                LAMPLIGHT,
            )
        })
    }

    /// A gable along y, hidden at the front by a wall that climbs in steps.
    pub fn crow_steps(self, material: Material) -> Self {
        let plan @ [x0, _, x1, y1] = self.mass.plan;
        let [width, depth] = self.span();
        let wall = self.mass.material;
        let steps = (width + 2) / 4;
        let roofed = self.wedge(plan, [0, 2 * steps], [0, depth - 1], material);
        roofed.each(0..steps, |site, step| {
            let tread = [x0 + 2 * step, y1 - 1, x1 - 2 * step, y1];
            let z = 2 * step + 2;
            site.block(tread, [z - 2, z], wall).block(tread, [z, z + 1], TRIM)
        })
    }

    /// Merlons round the edge of a flat roof.
    pub fn battlements(self, material: Material) -> Self {
        let [x0, y0, x1, y1] = self.mass.plan;
        let along_x = (x0..x1).step_by(4).flat_map(|x| [y0, y1 - 1].map(|y| [x, y, x + 2, y + 1]));
        let along_y = (y0..y1).step_by(4).flat_map(|y| [x0, x1 - 1].map(|x| [x, y, x + 1, y + 2]));
        self.each(along_x.chain(along_y), |site, merlon| site.block(merlon, [0, 3], material))
    }
}
