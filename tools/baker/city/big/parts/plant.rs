//! The machinery of industry, each piece standing on the ground.

use glam::Vec3;

use super::*;
use crate::studio::solid::Solid;

impl Site {
    /// A tall chimney with two bands.
    pub fn flue(self, at: [i32; 2], height: i32, material: Material) -> Self {
        self.yard()
            .drum(at, [0, height], [4.0, 2.7], material)
            .each([4, 11], |site, down| {
                site.drum(at, [height - down - 3, height - down], [3.2, 3.1], TRIM)
            })
            .drum(at, [height - 1, height + 1], [3.2, 3.2], IRON)
            .egg([at[0], at[1], height + 1], [2.2, 2.2, 0.4], SOOT)
    }

    /// A round store under a pale cap of this rise.
    pub fn vat(self, at: [i32; 2], radius: f32, [height, rise]: [i32; 2], wall: Material) -> Self {
        let mut cap = TIN;
        cap.snowline = wall.snowline;
        self.yard()
            .turret(at, height, [radius; 2], wall)
            .drum(at, [-4, -2], [radius + 0.2; 2], RUSTY)
            .drum(at, [0, rise], [radius + 0.4, 1.5], cap)
    }

    /// A ball of gas on legs.
    pub fn gas_sphere(self, [x, y]: [i32; 2], radius: i32) -> Self {
        let out = radius * 2 / 3;
        let legs = [[-out, out], [out, out], [out, -out]];
        let centre = radius * 6 / 5 + 2;
        self.yard()
            .each(legs, |site, [dx, dy]| {
                site.bar([x + dx, y + dy, 0], [x + dx, y + dy, centre], 0.8, IRON)
            })
            .ball([x, y, centre], radius as f32, CODE)
            .drum([x, y], [centre - 1, centre + 1], [radius as f32 + 0.5; 2], RUSTY)
    }

    /// A still with a gallery every few floors and a pipe up its side.
    pub fn still(self, at @ [x, y]: [i32; 2], height: i32) -> Self {
        self.yard()
            .drum(at, [0, height - 3], [4.0, 4.0], CEMENT)
            .ball([x, y, height - 4], 4.0, CODE)
            .each((12..height - 4).step_by(13), |site, z| {
                site.drum(at, [z, z + 1], [5.6, 5.6], RUSTY)
            })
            .bar([x, y + 5, 0], [x, y + 5, height - 8], 0.8, STEEL)
    }

    pub fn cooling_tower(self, at @ [x, y]: [i32; 2], radius: f32, height: i32) -> Self {
        let rings = [(0, 9, [1.0, 0.76]), (9, 15, [0.76, 0.66]), (15, 20, [0.66, 0.7])];
        let mut site = self.yard().each(rings, |site, (from, to, shares)| {
            site.drum(
                at,
                [from, to].map(|z| z * height / 20),
                shares.map(|share| share * radius),
                CODE,
            )
        });
        let [low, high] = [height - 9, height + 1].map(|z| site.point([x, y, z]));
        site.model.carve(Solid::cone(low, high, [radius * 0.58 / DOTS.x; 2]), IRON);
        site.drum(at, [0, 4], [radius + 0.3, radius * 0.97], IRON.with(Grain::Ribs))
    }

    /// A pipe through these points.
    pub fn piping(self, points: &[[i32; 3]], material: Material) -> Self {
        self.yard().each(points.windows(2), |site, run| site.bar(run[0], run[1], 1.4, material))
    }

    /// A covered belt that climbs from one point to another.
    pub fn conveyor(self, from: [i32; 3], to: [i32; 3]) -> Self {
        let [x, y, z] = [0, 1, 2].map(|axis| (from[axis] + to[axis]) / 2);
        self.yard().bar([x, y, 0], [x, y, z], 0.8, IRON).bar(from, to, 2.0, RUSTY)
    }

    /// A heap of coal, ore or sawdust.
    pub fn spoil(self, at: [i32; 2], radius: i32, material: Material) -> Self {
        self.yard().drum(
            at,
            [0, radius * 4 / 5],
            [radius as f32, 1.0],
            material.with(Grain::Leaves),
        )
    }

    /// A crane on four legs, whose beam runs along y.
    pub fn gantry(self, [x0, y0, x1, y1]: Plan, height: i32, frame: Material) -> Self {
        let [x, y] = middle([x0, y0, x1, y1]);
        self.yard()
            .each([y0, y1 - 2], |site, y| {
                site.each([x0, x1 - 2], |site, x| {
                    site.block([x, y, x + 2, y + 2], [0, height - 4], frame)
                })
                .block([x0, y, x1, y + 2], [height - 7, height - 4], frame)
                .wire([x0, y + 1, 3], [x1 - 2, y + 1, height - 7], frame)
            })
            .block([x - 2, y0 - 3, x + 2, y1 + 3], [height - 4, height], frame)
            .wire([x, y + 2, height - 8], [x, y + 2, height / 2], STEEL)
            .aloft(height - 10)
            .upper([x - 3, y - 3, x + 3, y + 3], 6, CODE)
            .on_both(2, &["LLLL"; 2])
            .yard()
    }

    /// A tank that lies along x, from `x` for `length` dots.
    pub fn boiler(self, [x, y]: [i32; 2], length: i32, material: Material) -> Self {
        let site = self.yard();
        let [from, to] = [x + 3, x + length - 3].map(|x| site.point([x, y, 6]) + Vec3::Z * 0.01);
        site.put(Solid::limb(from, to, [3.6 / DOTS.x; 2]), material)
            .block([x + 1, y - 2, x + length - 1, y + 2], [0, 3], IRON)
            .drum([x + length / 2, y], [9, 12], [1.4, 1.4], RUSTY)
    }
}
