//! The floors of tall buildings: calm glass in a frame, with a few rooms lit.

use super::*;
use crate::studio::color::chance;

/// The share of a curtain wall's rooms that have a light in them.
const LIT: f32 = 0.13;

impl Site {
    /// The lowest floors, with a few lit doorways.
    pub fn podium(self, plan: Plan, height: i32, stone: Material) -> Self {
        self.walls(plan, height, stone).tier(0, FOYER).flat(stone, LEADS)
    }

    /// Raises a mass of glass, framed in the gaps of `glazing`.
    pub fn floors(self, plan: Plan, height: i32, glazing: Glazing, frame: Material) -> Self {
        let pane = glazing.stamp.len() as i32;
        let band = glazing.gap[1];
        let banded = if band > 0 { height } else { 0 };
        let bands = (3 + pane..banded).step_by((pane + band) as usize);
        self.upper(plan, height, GLASS)
            .each([Left, Right], |site, face| site.bays(face, glazing, frame))
            .each(bands, |site, down| site.block(plan, [(-down - band).max(-height), -down], frame))
            .frieze(3, frame)
            .flat(frame, LEADS)
    }

    /// More floors, set back on every side.
    pub fn stepped(self, by: i32, height: i32, glazing: Glazing, frame: Material) -> Self {
        let plan = shrunk(self.mass.plan, by);
        self.floors(plan, height, glazing, frame)
    }

    /// The piers of one wall, and the lit rooms between them.
    fn bays(self, face: Face, Glazing { stamp, gap }: Glazing, frame: Material) -> Self {
        let plan @ [x0, _, x1, y1] = self.mass.plan;
        let height = self.mass.top - self.mass.base;
        let width = span(plan)[usize::from(face == Right)];
        let pane = stamp[0].len() as i32;
        let pitch = pane + gap[0];
        let count = (width - gap[0]) / (pane + gap[0]);
        let margin = (width + gap[0] - count * pitch) / 2;
        let pier = |site: Self, bay: i32| {
            let to = if bay == count { width } else { margin + bay * pitch };
            let from = if bay == 0 { 0 } else { margin + bay * pitch - gap[0] };
            let strip = match face {
                Left => [x0 + from, y1 - 1, x0 + to, y1],
                _ => [x1 - 1, y1 - to, x1, y1 - from],
            };
            site.block(strip, [-height, 0], frame)
        };
        let storey = stamp.len() as i32 + if gap[1] > 0 { gap[1] } else { 3 };
        let ups = (1..=height - 3 - stamp.len() as i32).rev().step_by(storey as usize);
        let rooms = ups.flat_map(|up| (0..count).map(move |bay| [margin + bay * pitch, up]));
        let key = x0 + 7 * self.mass.top + 1000 * face as i32;
        let lit = rooms.filter(|&[right, up]| chance(&[key, right, up]) < LIT);
        let piers = if gap[0] > 0 { count + 1 } else { 0 };
        self.each(0..piers, pier).each(lit, |site, at| site.stamp(face, at, stamp))
    }

    /// A round mass of glass with a band at every floor, and an arc of `light` on some.
    pub fn round_floors(
        self,
        at @ [x, y]: [i32; 2],
        height: i32,
        radius: f32,
        frame: Material,
        light: Material,
    ) -> Self {
        let floors = (0..height - 7).step_by(9);
        let lit = floors.clone().filter(move |&down| chance(&[x, y, down, height]) < 0.4);
        self.turret(at, height, [radius; 2], GLASS)
            .each(floors, |site, down| site.drum(at, [-down - 2, -down], [radius + 0.3; 2], frame))
            .each(lit, |site, down| {
                let [dx, dy] = [[0, 4], [3, 3], [4, 0]][(down / 9 + height) as usize % 3];
                let inner = radius + 0.3 - libm::sqrtf((dx * dx + dy * dy) as f32);
                site.drum([x + dx, y + dy], [-down - 7, -down - 3], [inner; 2], light)
            })
            .egg([x, y, 0], [radius - 1.0, radius - 1.0, 0.6], LEADS)
    }

    /// A plant room and an air conditioner for a flat roof.
    pub fn lift_house(self) -> Self {
        let [x0, y0, x1, y1] = self.mass.plan;
        self.block([x0 + 3, y0 + 3, x0 + 13, y0 + 11], [0, 5], WALL)
            .block([x0 + 3, y0 + 3, x0 + 13, y0 + 11], [5, 6], LEADS)
            .vent([x1 - 8, y1 - 8])
    }

    /// A thin spike from the middle of the roof.
    pub fn pinnacle(self, height: i32, material: Material) -> Self {
        let at @ [x, y] = middle(self.mass.plan);
        self.drum(at, [0, height - 4], [2.4, 0.5], material).mast([x, y], height)
    }
}
