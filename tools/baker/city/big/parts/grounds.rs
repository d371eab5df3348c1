//! What lies round a big building: paving, car parks, pools, pitches and crops.

use super::*;
use crate::city::damage::roll;

const PAINTWORK: [u32; 4] = [0x7c94b8, 0xb8b4bc, 0x6c8c74, 0x8c7498];

impl Site {
    /// Level with the ground however many are laid, which a `patch` is not.
    pub fn paved(self, plan: Plan, material: Material) -> Self {
        self.yard().block(plan, [-1, 0], material)
    }

    /// Rows of bays, most of them taken.
    pub fn car_park(self, plan @ [x0, y0, x1, y1]: Plan) -> Self {
        let rows = (y0 + 1..y1 - 9).step_by(15);
        let bays = rows.flat_map(|y| (x0 + 1..x1 - 7).step_by(7).map(move |x| [x, y]));
        self.paved(plan, TARMAC).each(bays, |site, [x, y]| {
            let site = site.paved([x, y, x + 1, y + 9], STONE);
            let Some(&color) = PAINTWORK.get(roll(&[y, x, x1], 6) as usize) else { return site };
            site.block([x + 2, y + 1, x + 6, y + 9], [0, 2], paint(color))
                .block([x + 2, y + 2, x + 6, y + 7], [2, 3], IRON)
                .block([x + 2, y + 3, x + 6, y + 6], [3, 4], paint(color))
        })
    }

    /// Water in a pale rim, on the ground or on a roof.
    pub fn bathing_pool(self, plan: Plan) -> Self {
        self.block(plan, [0, 1], TRIM.dimmed(0.85)).block(shrunk(plan, 2), [0, 1], POOL)
    }

    /// A marked pitch with a goal at each end.
    pub fn playing_field(self, plan @ [x0, _, x1, _]: Plan, turf: Material) -> Self {
        let ([x, y], line) = (middle(plan), TRIM.dimmed(0.85));
        self.paved(plan, turf)
            .paved(shrunk(plan, 1), line)
            .paved(shrunk(plan, 2), turf)
            .paved(square([x, y], 4), line)
            .paved(square([x, y], 3), turf)
            .paved([x, plan[1] + 1, x + 1, plan[3] - 1], line)
            .each([x0 + 1, x1 - 2], |site, x| {
                site.each([y - 4, y + 4], |site, y| site.wire([x, y, 0], [x, y, 5], TRIM)).wire(
                    [x, y - 4, 5],
                    [x, y + 4, 5],
                    TRIM,
                )
            })
    }

    /// Rows of plants along x.
    pub fn crop_rows(self, plan @ [x0, y0, x1, y1]: Plan, soil: Material, crop: Material) -> Self {
        self.paved(plan, soil).each((y0 + 1..y1 - 2).step_by(5), |site, y| {
            site.block([x0 + 1, y, x1 - 1, y + 2], [0, 2], crop)
        })
    }

    /// A low wall along the two near sides of a yard, with a gateway in the left one.
    pub fn yard_wall(self, plan @ [x0, y0, x1, y1]: Plan, material: Material) -> Self {
        let [x, _] = middle(plan);
        let runs = [[x0, y1 - 2, x - 4, y1], [x + 4, y1 - 2, x1, y1], [x1 - 2, y0, x1, y1]];
        self.yard().each(runs, |site, run| site.block(run, [0, 4], material)).each(
            [x - 6, x + 4],
            |site, x| {
                site.block([x, y1 - 2, x + 2, y1], [0, 7], material).block(
                    [x, y1 - 2, x + 2, y1],
                    [7, 8],
                    LAMPLIGHT,
                )
            },
        )
    }

    /// A market stall under a striped cloth.
    pub fn booth(self, at @ [x, y]: [i32; 2], cloth: Material) -> Self {
        self.yard()
            .block(square(at, 3), [0, 3], WOOD)
            .block([x - 2, y + 1, x + 2, y + 3], [3, 4], LAMPLIGHT)
            .canopy([x - 5, y - 4, x + 5, y + 3], 7, cloth.with(Grain::Stripes))
    }
}
