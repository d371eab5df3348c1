//! Roofs for big masses, each fitted to the latest one.

use glam::Vec2;

use super::*;
use crate::studio::solid::Solid;

impl Site {
    /// A gable with a capped ridge.
    pub fn ridged(self, ridge: Ridge, rise: i32, material: Material) -> Self {
        let [x0, y0, x1, y1] = self.mass.plan;
        let [x, y] = middle(self.mass.plan);
        let cap = if ridge == X {
            [x0 - 1, y - 1, x1 + 1, y + 1]
        } else {
            [x - 1, y0 - 1, x + 1, y1 + 1]
        };
        let capping = if material.snowline.is_some() {
            SNOW
        } else {
            material.with(Grain::Plain).dimmed(0.75)
        };
        self.gable(ridge, rise, material).block(cap, [rise - 1, rise], capping)
    }

    /// Four equal slopes.
    pub fn hipped(self, rise: i32, material: Material) -> Self {
        let [width, depth] = span(self.mass.plan);
        self.hip(rise, [(width - depth).max(0), (depth - width).max(0)], material)
    }

    /// Steep sides under a shallow cap.
    pub fn mansard(self, rise: i32, material: Material) -> Self {
        let cap = shrunk(self.mass.plan, 3);
        let knee = rise - 3;
        let crest = span(cap).map(|side| (side - 14).max(0));
        self.hip(knee, span(cap), material).wedge(
            cap,
            [knee, rise],
            crest,
            material.with(Grain::Plain),
        )
    }

    /// A roof that rounds over in three pitches, with the wall carried up under it.
    pub fn barrel(self, ridge: Ridge, rise: i32, material: Material) -> Self {
        const PROFILE: [(f32, f32); 4] = [(0.0, 1.0), (0.55, 0.72), (0.88, 0.36), (1.0, 0.0)];
        let plan = self.mass.plan;
        let wall = self.mass.material;
        let eaves = self.mass.top as f32;
        let centre = Vec2::new((plan[0] + plan[2]) as f32, (plan[1] + plan[3]) as f32) / 2.0;
        let (along, across) = if ridge == X { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let half = Vec2::from(span(plan).map(|side| side as f32 / 2.0));
        let layers = [(material, 0.0, 1.0, 0.0), (wall, 0.08, -1.5, 1.5)];
        self.each(layers, |site, (material, proud, overhang, sunk)| {
            let reach = |share: f32| along * (half + proud) + across * (half + overhang) * share;
            let height = |share: f32| eaves + share * (rise as f32 - sunk);
            site.each(PROFILE.windows(2), |mut site, pitch| {
                let [(low, wide), (high, narrow)] = [pitch[0], pitch[1]];
                let from = (centre - reach(wide)).extend(height(low)) / DOTS;
                let to = (centre + reach(wide)).extend(height(high)) / DOTS;
                let mut coat = material;
                coat.snowline = material.snowline.map(|_| height(0.8));
                site.model.add(Solid::taper(from, to, 2.0 * reach(narrow) / DOTS.x), coat);
                site
            })
        })
    }

    /// A factory's saw teeth, each with a strip of glass. They cut into whatever is behind.
    pub fn northlights(self, teeth: i32, material: Material) -> Self {
        let [x0, y0, x1, _] = self.mass.plan;
        let [width, depth] = span(self.mass.plan);
        let pitch = depth / teeth;
        self.each((0..teeth).rev().map(|tooth| y0 + tooth * pitch), |site, y| {
            let mut site = site.wedge([x0, y - pitch, x1, y + pitch], [0, 7], [width, 0], material);
            // The last cut overhangs the back wall, and would leave a film if it were flush.
            let floor = if y == y0 { -2 } else { 0 };
            let (low, high) = site.corners([x0 - 1, y - pitch - 1, x1 + 1, y], [floor, 8]);
            site.model.carve(Solid::block(low, high), material);
            site.block([x0 + 3, y, x1 - 3, y + 2], [5, 7], SKYLIGHT)
        })
    }

    /// A glazed lantern along the ridge of a roof of this rise.
    pub fn ridge_light(self, ridge: Ridge, rise: i32) -> Self {
        let [x0, y0, x1, y1] = shrunk(self.mass.plan, 5);
        let [x, y] = middle(self.mass.plan);
        let plan = if ridge == X { [x0, y - 3, x1, y + 3] } else { [x - 3, y0, x + 3, y1] };
        self.aside(|site| site.upper(plan, rise + 2, SKYLIGHT).hipped(2, TIN))
    }

    /// Lit windows that stand out of the slope above one wall.
    pub fn dormers(self, face: Face, count: i32, material: Material) -> Self {
        let [x0, y0, x1, y1] = self.mass.plan;
        let wall = self.mass.material.with(Grain::Plain);
        let crest = if face == Left { [0, 7] } else { [7, 0] };
        self.each(0..count, |site, dormer| {
            let [x, y] = [(x0, x1), (y0, y1)]
                .map(|(from, to)| from + (to - from) * (2 * dormer + 1) / (2 * count));
            let plan =
                if face == Left { [x - 2, y1 - 7, x + 2, y1] } else { [x1 - 7, y - 2, x1, y + 2] };
            site.aside(|site| {
                site.upper(plan, 6, wall).centred(face, 2, OFFICE.stamp).wedge(
                    plan,
                    [0, 2],
                    crest,
                    material,
                )
            })
        })
    }

    /// Wide eaves that turn up at the corners, over a rim that may glow.
    pub fn swept(self, rise: i32, material: Material, rim: Material) -> Self {
        let plan = self.mass.plan;
        let eaves @ [x0, y0, x1, y1] = shrunk(plan, -3);
        let [width, depth] = span(plan);
        let crest = [(width - depth).max(0) + 2, (depth - width).max(0) + 2];
        let [x, y] = middle(plan);
        let ridge = [x - crest[0] / 2, y - crest[1] / 2, x + crest[0] / 2, y + crest[1] / 2];
        let corners = [[x0, y1, 1, -1], [x1, y1, -1, -1], [x1, y0, -1, 1], [x0, y0, 1, 1]];
        self.block(eaves, [-1, 0], rim)
            .wedge(eaves, [0, 2], [width - 3, depth - 3], material)
            .wedge(shrunk(plan, 1), [1, rise], crest, material)
            .block(ridge, [rise - 1, rise + 1], material.dimmed(0.7))
            .each(corners, |site, [x, y, dx, dy]| {
                site.bar([x + 3 * dx, y + 3 * dy, 1], [x, y, 2], 0.7, material)
            })
    }

    /// A dome on a low drum, with a pale finial.
    pub fn domed(self, at @ [x, y]: [i32; 2], radius: f32, material: Material) -> Self {
        let crown = (radius * 1.1) as i32 + 2;
        self.drum(at, [0, 2], [radius + 0.5; 2], TRIM)
            .egg([x, y, 2], [radius, radius, radius * 1.1], material)
            .wire([x, y, crown], [x, y, crown + 3], TRIM)
    }

    /// An onion dome on a neck of this height.
    pub fn bulb(self, at @ [x, y]: [i32; 2], neck: i32, radius: f32, material: Material) -> Self {
        let up = |share: f32| neck + (radius * share) as i32;
        self.drum(at, [0, neck], [radius * 0.7; 2], WALL.with(Grain::Slits))
            .egg([x, y, up(0.7)], [radius; 3], material)
            .drum(at, [up(1.3), up(2.6)], [radius * 0.78, 0.0], material)
            .wire([x, y, up(2.3)], [x, y, up(2.6) + 2], TRIM)
    }

    /// Low panes of glass across a flat roof.
    pub fn rooflights(self, count: i32) -> Self {
        let [x0, y0, x1, y1] = shrunk(self.mass.plan, 5);
        self.each(0..count, |site, pane| {
            let x = x0 + (x1 - x0) * (2 * pane + 1) / (2 * count);
            site.wedge([x - 3, y0, x + 3, y1], [0, 2], [0, y1 - y0], SKYLIGHT)
        })
    }
}
