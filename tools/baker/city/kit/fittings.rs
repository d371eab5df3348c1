//! Made things that stand on a roof or in a yard, each at a point `[x, y]`.

use glam::Vec3;

use super::material::*;
use super::site::{DOTS, Face, Plan, Site, around};
use super::stamps::Stamp;
use crate::studio::chain::Chain;
use crate::studio::solid::Solid;

impl Site {
    pub fn chimney(self, [x, y]: [i32; 2], height: i32) -> Self {
        self.block([x, y, x + 3, y + 3], [0, height], RED_BRICK)
            .block([x, y, x + 3, y + 3], [height, height + 1], STONE)
            .block([x + 1, y + 1, x + 2, y + 2], [height, height + 1], SOOT)
    }

    /// A factory's round, banded chimney.
    pub fn smokestack(self, at: [i32; 2], height: i32) -> Self {
        self.drum(at, [0, height], [2.4, 1.8], CODE.with(Grain::Hoops)).drum(
            at,
            [height, height + 1],
            [1.5, 1.5],
            SOOT,
        )
    }

    pub fn water_tower(self, at @ [x, y]: [i32; 2]) -> Self {
        let legs = [[x - 2, y + 2], [x + 2, y + 2], [x + 1, y - 2]];
        self.each(legs, |site, [x, y]| site.wire([x, y, 0], [x, y, 3], IRON))
            .drum(at, [3, 8], [3.0, 3.0], WOOD.with(Grain::Ribs))
            .drum(at, [8, 12], [3.6, 0.0], CODE)
    }

    /// An air conditioner.
    pub fn vent(self, [x, y]: [i32; 2]) -> Self {
        self.block([x, y, x + 4, y + 4], [0, 2], STEEL).block(
            around([x + 2, y + 2], 1),
            [1, 2],
            IRON,
        )
    }

    pub fn mast(self, [x, y]: [i32; 2], height: i32) -> Self {
        self.wire([x, y, 0], [x, y, height], STEEL).wire([x, y, height], [x, y, height + 1], BEACON)
    }

    pub fn flag(self, [x, y]: [i32; 2], height: i32) -> Self {
        self.wire([x, y, 0], [x, y, height], TRIM).block(
            [x + 1, y - 1, x + 5, y],
            [height - 3, height],
            CODE,
        )
    }

    /// A board on two legs that faces left and just fits `stamp`.
    pub fn billboard(self, [x, y]: [i32; 2], stamp: Stamp, board: Material) -> Self {
        let width = stamp[0].len() as i32 + 2;
        let height = stamp.len() as i32 + 2;
        self.each([x + 1, x + width - 2], |site, x| site.wire([x, y, 0], [x, y, 2], IRON)).aside(
            |mut site| {
                site.mass.top += 2;
                site.upper([x, y, x + width, y + 1], height, board).centred(Face::Left, 1, stamp)
            },
        )
    }

    /// A jib along x, with a crate on its hook.
    pub fn crane(self, [x, y]: [i32; 2], height: i32, frame: Material) -> Self {
        self.block([x - 1, y - 1, x + 1, y + 1], [0, height], frame.with(Grain::Boards))
            .block([x - 4, y - 1, x - 1, y + 1], [height - 4, height - 1], IRON)
            .block([x - 4, y, x + 13, y + 1], [height - 1, height], frame)
            .wire([x, y, height], [x, y, height + 3], STEEL)
            .wire([x, y, height + 3], [x + 10, y, height], STEEL)
            .wire([x + 12, y, height - 1], [x + 12, y, height - 5], STEEL)
            .block([x + 11, y - 1, x + 14, y + 2], [height - 8, height - 5], WOOD)
    }

    pub fn cask(self, at: [i32; 2]) -> Self {
        self.drum(at, [0, 4], [1.6, 1.6], WOOD.with(Grain::Boards))
    }

    pub fn crate_at(self, at: [i32; 2]) -> Self {
        self.block(around(at, 2), [0, 4], paint(0xa4845c).with(Grain::Ribs))
    }

    pub fn parasol(self, at @ [x, y]: [i32; 2], cloth: Material) -> Self {
        self.wire([x, y, 0], [x, y, 5], TRIM).drum(at, [5, 8], [3.8, 0.0], cloth)
    }

    /// A roof on four posts.
    pub fn canopy(self, plan @ [x0, y0, x1, y1]: Plan, height: i32, cloth: Material) -> Self {
        let posts = [[x0, y0], [x0, y1 - 1], [x1 - 1, y0], [x1 - 1, y1 - 1]];
        self.each(posts, |site, [x, y]| site.wire([x, y, 0], [x, y, height], TRIM)).wedge(
            plan,
            [height, height + 2],
            [x1 - x0, 0],
            cloth,
        )
    }

    /// A market stall with a lit counter.
    pub fn stall(self, cloth: Material) -> Self {
        self.block([-4, -3, 4, 4], [0, 3], WOOD.with(Grain::Ribs))
            .block([-3, 1, 0, 3], [3, 4], LAMPLIGHT)
            .block([1, 1, 3, 3], [3, 4], BLOSSOM)
            .canopy([-5, -5, 5, 3], 9, cloth.with(Grain::Stripes))
    }

    pub fn bench(self, [x, y]: [i32; 2]) -> Self {
        self.block([x, y, x + 7, y + 2], [1, 2], WOOD).block([x, y - 1, x + 7, y], [0, 4], WOOD)
    }

    pub fn fountain(self, stone: Material, water: Material) -> Self {
        let spray = paint(0xa8c4e8);
        self.drum([0, 0], [0, 2], [7.5, 7.5], stone)
            .egg([0, 0, 2], [6.2, 6.2, 0.4], water)
            .drum([0, 0], [2, 7], [1.0, 1.0], stone)
            .drum([0, 0], [6, 8], [1.5, 3.4], stone)
            .egg([0, 0, 8], [2.5, 2.5, 0.4], water)
            .wire([0, 0, 8], [0, 0, 13], spray)
            .each([-1, 1], |site, side| {
                site.wire([3 * side, -2 * side, 7], [3 * side, -3 * side, 3], spray)
            })
    }

    /// A figure on a plinth, with one arm raised.
    pub fn statue(self, metal: Material) -> Self {
        self.block(around([0, 0], 4), [0, 1], STONE)
            .block(around([0, 0], 2), [1, 6], STONE)
            .drum([0, 0], [6, 13], [1.9, 1.3], metal)
            .ball([0, 0, 15], 1.4, metal)
            .bar([0, 0, 12], [2, -2, 17], 0.6, metal)
    }

    /// A pole with an arm that holds a light.
    pub fn street_light(self, pole: Material, light: Material) -> Self {
        self.bar([0, 0, 0], [0, 0, 2], 0.8, IRON)
            .wire([0, 0, 0], [0, 0, 16], pole)
            .wire([0, 0, 16], [-1, 1, 18], pole)
            .bar([-1, 1, 17], [-2, 2, 17], 0.9, light)
    }

    /// A dinghy that lies along x, on the line `y`.
    pub fn boat(self, y: i32, hull: Material) -> Self {
        let bilge = Solid::ellipsoid(self.point([0, y, 4]), Vec3::new(8.0, 2.4, 2.0) / DOTS);
        let (low, high) = self.corners([-10, y - 4, 10, y + 4], [4, 9]);
        let mut site = self.egg([0, y, 4], [9.5, 3.6, 4.0], hull.with(Grain::Boards));
        site.model.carve(Solid::block(low, high), TRIM.dimmed(0.75));
        site.model.carve(bilge, WOOD);
        site
    }

    pub fn sailing_boat(self, y: i32, mast: i32, hull: Material) -> Self {
        self.boat(y, hull).wire([0, y, 3], [0, y, mast + 2], WOOD).wedge(
            [-7, y, 6, y + 1],
            [6, mast],
            [0, 1],
            TRIM,
        )
    }

    /// A post with a lantern on top.
    pub fn lantern(self, [x, y]: [i32; 2], height: i32, cap: Material) -> Self {
        self.wire([x, y, 0], [x, y, height], STEEL)
            .bar([x, y, 0], [x, y, 1], 0.8, IRON)
            .bar([x, y, height], [x, y, height + 1], 1.0, LAMPLIGHT)
            .bar([x, y, height + 3], [x, y, height + 3], 0.9, cap)
    }
}
