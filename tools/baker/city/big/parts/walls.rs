//! What goes on a big wall, and the masses that stand against one.

use super::*;

impl Site {
    /// Goes on building from this height, as if the ground were there.
    pub fn aloft(self, height: i32) -> Self {
        let mut site = self.yard();
        site.mass.top = height;
        site
    }

    /// One row of windows or doors along both walls, `up` dots from their foot.
    pub fn tier(self, up: i32, glazing: Glazing) -> Self {
        self.aside(|mut site| {
            site.mass.base += up - 1;
            site.mass.top = site.mass.base + glazing.stamp.len() as i32 + 3;
            site.windows(glazing)
        })
    }

    /// A flush stripe between two heights above the foot of the wall.
    pub fn belt(self, heights: [i32; 2], material: Material) -> Self {
        let plan = self.mass.plan;
        let foot = self.mass.base - self.mass.top;
        self.block(plan, heights.map(|up| foot + up), material)
    }

    /// A slab that juts out all round at each of these heights above the foot of the wall.
    pub fn ledges(self, ups: impl IntoIterator<Item = i32>, material: Material) -> Self {
        let plan = shrunk(self.mass.plan, -2);
        let foot = self.mass.base - self.mass.top;
        self.each(ups, |site, up| site.block(plan, [foot + up, foot + up + 2], material))
    }

    /// A deep striped canopy along the left wall.
    pub fn shop_blind(self, up: i32) -> Self {
        let [x0, _, x1, y1] = self.mass.plan;
        let z = self.mass.base - self.mass.top + up;
        self.wedge([x0 + 1, y1 - 4, x1 - 1, y1 + 4], [z, z + 3], [x1 - x0 - 2, 0], CANVAS)
    }

    /// A slab on a row of columns along its left and right edges, ready for a roof.
    pub fn pillared(self, plan @ [x0, y0, x1, y1]: Plan, height: i32, stone: Material) -> Self {
        let spread = |from: i32, to: i32| {
            let bays = ((to - from) / 6).max(1);
            (0..=bays).map(move |bay| from + (to - from - 2) * bay / bays)
        };
        let posts = spread(x0, x1).map(|x| [x, y1 - 2]).chain(spread(y0, y1).map(|y| [x1 - 2, y]));
        let lintel = self.mass.top + height - 2;
        self.each(posts, |site, [x, y]| site.block([x, y, x + 2, y + 2], [0, height], stone))
            .aloft(lintel)
            .upper(plan, 2, stone)
    }

    /// A tower with tall slots, which catches the wind and cools the rooms below.
    pub fn wind_catcher(self, at: [i32; 2], height: i32) -> Self {
        self.aside(|site| {
            site.upper(square(at, 4), height, WALL)
                .on_both(height - 7, &["k kk k"; 5])
                .cornice(CODE)
        })
    }

    /// A lit sign on a board that stands on the roof and faces left.
    pub fn signboard(self, [x, y]: [i32; 2], stamp: Stamp, board: Material) -> Self {
        let [width, height] = [stamp[0].len(), stamp.len()].map(|side| side as i32 + 4);
        self.aside(|site| {
            site.upper([x, y, x + width, y + 2], height, board).centred(Left, 2, stamp)
        })
    }
}
