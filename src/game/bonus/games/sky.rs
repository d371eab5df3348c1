//! The sky at any height from space to the rooftops. Nearer things slide past faster.

use crate::rules::dice::scatter;
use crate::view::art::{Color, Pixel, Rect, Sprite, sheet};

/// From space to the horizon. The picture shows `SEEN` of the steps between them at a time.
const AIR: [Color; 9] = [
    Color(0x06_05_14),
    Color(0x0a_08_1e),
    Color(0x0e_0c_28),
    Color(0x12_14_38),
    Color(0x1a_1c_4c),
    Color(0x22_1c_54),
    Color(0x35_22_68),
    Color(0x7a_3c_8c),
    Color(0xe8_80_88),
];
const SEEN: f32 = 3.4;
const BAND: i32 = 6;
const STARS: i32 = 190;

/// Each layer of the skyline, and the pixels that it would rise in a whole fall.
const SKYLINE: [(&str, f32); 3] =
    [("title/far", 1000.0), ("title/middle", 1500.0), ("title/near", 2200.0)];

/// A layer of clouds, passed between two depths.
struct Clouds {
    sheet: &'static str,
    count: i32,
    depths: [f32; 2],
    /// Pixels that it rises in a whole fall.
    rise: f32,
    opacity: f32,
}

const CLOUDS: [Clouds; 3] = [
    Clouds { sheet: "title/cloud", count: 22, depths: [0.55, 1.03], rise: 1700.0, opacity: 0.6 },
    Clouds { sheet: "bonus/cloud", count: 20, depths: [0.55, 0.88], rise: 4200.0, opacity: 0.55 },
    Clouds { sheet: "bonus/cloud", count: 12, depths: [0.62, 0.9], rise: 9000.0, opacity: 0.85 },
];

#[derive(Clone, Copy)]
pub(crate) struct Sky {
    pub area: Rect,
    /// From 0, in space, to 1, on the ground.
    pub depth: f32,
    /// Pixels that the eye has moved to the right.
    pub sway: f32,
    pub time: f32,
}

impl Sky {
    pub(crate) fn draw(self, sprites: &mut Vec<Sprite>) {
        self.air(sprites);
        sprites.extend((0..STARS).map(|star| self.star(star)));
        let planet = self.place(-0.3, 0.04, 900.0);
        let moon = self.place(0.27, 0.36, 1100.0);
        sprites.push(Sprite::new(sheet("bonus/planet").frame(0, 0), planet));
        sprites.push(Sprite::new(sheet("title/moon").frame(0, 0), moon));
        CLOUDS.iter().for_each(|clouds| self.clouds(clouds, sprites));
        for (name, rise) in SKYLINE {
            self.skyline(name, rise, sprites);
        }
    }

    fn air(self, sprites: &mut Vec<Sprite>) {
        let area = self.area;
        let last = AIR.len() - 1;
        for top in (area.top..area.bottom).step_by(BAND as usize) {
            let down = (top - area.top) as f32 / area.height() as f32;
            let along = self.depth * (last as f32 + 0.4 - SEEN) + down * SEEN;
            let [above, below] = [0, 1].map(|next| AIR[(along as usize + next).min(last)]);
            let band = Rect::new(area.left, top, area.width(), BAND);
            sprites.push(Sprite::block(band, above.towards(below, along.fract())));
        }
    }

    /// The stars wrap round the picture, and go out as the air thickens.
    fn star(self, star: i32) -> Sprite {
        let nearness = [1.0, 1.0, 1.0, 2.0, 2.0, 4.0][star as usize % 6];
        let wrapped = |axis: i32, side: i32, shift: f32| {
            (share(star, axis) * side as f32 - shift * nearness).rem_euclid(side as f32) as i32
        };
        let x = wrapped(0, self.area.width(), self.sway * 0.02);
        let y = wrapped(1, self.area.height(), self.depth * 500.0);
        let haze = self.depth * (0.5 + y as f32 / self.area.height() as f32);
        let twinkle = 0.45 + 0.1 * nearness + 0.25 * (self.time * 2.3 + star as f32).sin();
        let at = self.area.corner().offset(x, y);
        let size = 1 + i32::from(star % 12 == 5);
        let color = [Color::CREAM, Color::DIM, Color::WHITE, Color(0x9c_c8_ff)][star as usize % 4];
        Sprite::block(Rect::around(at, size, size), color).faded(twinkle * (1.0 - haze))
    }

    fn clouds(self, clouds: &Clouds, sprites: &mut Vec<Sprite>) {
        let [first, last] = clouds.depths;
        for cloud in 0..clouds.count {
            let depth = first + (last - first) * cloud as f32 / clouds.count as f32;
            // Steps of the golden ratio never bunch up.
            let across = (cloud as f32 * 0.618 + share(clouds.count, 2)).fract() - 0.5;
            let at = self.place(across * 1.1, depth, clouds.rise);
            let frame = sheet(clouds.sheet).frame(cloud as u32, 0);
            sprites.push(Sprite::new(frame, at).faded(clouds.opacity));
        }
    }

    fn skyline(self, name: &str, rise: f32, sprites: &mut Vec<Sprite>) {
        let layer = sheet(name);
        let foot = self.area.bottom + ((1.0 - self.depth) * rise) as i32;
        let first = self.area.left - self.slip(rise).rem_euclid(layer.frame_width());
        for x in (first..self.area.right).step_by(layer.frame_width() as usize) {
            sprites.push(Sprite::new(layer.frame(0, 0), Pixel::new(x, foot)));
        }
    }

    /// Where a thing is that passes the middle at `depth`, `across` widths to the right of it.
    fn place(self, across: f32, depth: f32, rise: f32) -> Pixel {
        let x = (across * self.area.width() as f32) as i32 - self.slip(rise);
        self.area.centre().offset(x, ((depth - self.depth) * rise) as i32)
    }

    /// Pixels that the sway moves a layer to the left.
    fn slip(self, rise: f32) -> i32 {
        (self.sway * rise / 25_000.0) as i32
    }
}

/// From 0 up to 1, and always the same for the same keys.
pub(crate) fn share(first: i32, second: i32) -> f32 {
    (scatter(first, second) % 4096) as f32 / 4096.0
}
