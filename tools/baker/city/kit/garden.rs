//! Things that grow or lie about, each at a point `[x, y]`.

use super::material::*;
use super::site::{Plan, Site};
use crate::studio::chain::Chain;
use crate::studio::solid::Solid;

impl Site {
    /// A path, a bed or a pool, level with the ground and just over any laid before.
    pub fn patch(self, plan: Plan, material: Material) -> Self {
        let (low, high) = self.corners(plan, [-1, 0]);
        let layer = 0.0004 * (1 + self.model.parts.len()) as f32;
        self.put(Solid::block(low, high + layer), material)
    }

    pub fn bush(self, [x, y]: [i32; 2], leaves: Material) -> Self {
        self.ball([x, y, 1], 2.2, leaves)
    }

    pub fn hedge(self, plan: Plan) -> Self {
        self.block(plan, [0, 3], LEAVES.dimmed(0.85))
    }

    /// A picket fence from one point to another, along x or y.
    pub fn pickets(self, [x0, y0, x1, y1]: Plan, material: Material) -> Self {
        let posts = (x0..=x1).step_by(2).flat_map(|x| (y0..=y1).step_by(2).map(move |y| [x, y]));
        self.wire([x0, y0, 1], [x1, y1, 1], material)
            .each(posts, |site, [x, y]| site.wire([x, y, 0], [x, y, 2], material))
    }

    /// A broadleaf whose crown is a cluster of balls about `spread` dots in radius.
    pub fn tree(self, [x, y]: [i32; 2], spread: i32, leaves: Material) -> Self {
        let reach = spread / 2;
        let z = 2 * spread + 1;
        let radius = spread as f32 * 0.62;
        let boughs =
            [[-reach, reach, 0], [reach, -reach, 1], [reach, reach, 0], [0, 0, spread - 1]];
        self.bar([x, y, 0], [x, y, z], 0.5 + spread as f32 * 0.08, WOOD.dimmed(0.8))
            .each(boughs, |site, [dx, dy, dz]| site.ball([x + dx, y + dy, z + dz], radius, leaves))
    }

    pub fn poplar(self, [x, y]: [i32; 2], height: i32, leaves: Material) -> Self {
        let half = height / 2;
        self.bar([x, y, 0], [x, y, 4], 0.7, WOOD.dimmed(0.8)).egg(
            [x, y, half + 2],
            [2.9, 2.9, half as f32],
            leaves,
        )
    }

    pub fn fir(self, at @ [x, y]: [i32; 2], height: i32, needles: Material) -> Self {
        self.bar([x, y, 0], [x, y, 3], 0.7, WOOD.dimmed(0.7)).each(0..3, |site, tier| {
            let foot = 2 + tier * height * 3 / 10;
            let radius = height as f32 * (0.28 - 0.065 * tier as f32);
            site.drum(
                at,
                [foot, foot + height / 3],
                [radius, radius * (0.4 - 0.2 * tier as f32)],
                needles,
            )
        })
    }

    pub fn palm(self, [x, y]: [i32; 2], height: i32, fronds: Material) -> Self {
        let crown = [x + 1, y - 1, height];
        let ways = [[3, 1], [1, 3], [-3, 0], [0, -3], [3, -2], [-2, 3]];
        self.bar([x, y, 0], crown, 0.75, WOOD.with(Grain::Boards)).each(ways, |site, [dx, dy]| {
            let bend = [crown[0] + dx, crown[1] + dy, height + 2];
            let tip = [bend[0] + dx * 2 / 3, bend[1] + dy * 2 / 3, height - 1];
            site.bar(crown, bend, 0.9, fronds).bar(bend, tip, 0.6, fronds)
        })
    }

    pub fn cactus(self, [x, y]: [i32; 2], height: i32, skin: Material) -> Self {
        let arms = [(2, height / 2), (-2, height / 3)];
        self.bar([x, y, 0], [x, y, height], 1.2, skin).each(arms, |site, (out, z)| {
            let elbow = [x + out, y - out, z];
            site.bar([x, y, z], elbow, 0.8, skin).bar(elbow, [x + out, y - out, z + 4], 0.8, skin)
        })
    }

    /// A boulder with a smaller one against it.
    pub fn rocks(self, [x, y]: [i32; 2], size: i32, stone: Material) -> Self {
        self.wedge([x - size, y - size, x + size, y + size], [0, size + 2], [size + 1, size], stone)
            .wedge([x + size - 1, y, x + size + 3, y + size + 2], [0, 3], [2, 2], stone)
    }
}
