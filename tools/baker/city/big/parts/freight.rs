//! Goods, and what carries them. Everything lies along x.

use super::*;
use crate::city::damage::roll;

const LIVERIES: [Material; 4] = [RUSTY, paint(0x586c8c), CODE, paint(0x6c8084)];

impl Site {
    /// A stack of containers 18 dots by 7, from its least corner.
    pub fn box_stack(self, [x, y]: [i32; 2], count: i32) -> Self {
        self.yard()
            .each(0..count, |site, level| {
                let livery = LIVERIES[(roll(&[x, y], 4) + level) as usize % LIVERIES.len()];
                site.upper([x, y, x + 18, y + 7], 6, livery.with(Grain::Ribs)).stamp(
                    Left,
                    [2, 3],
                    &["tttt"],
                )
            })
            .yard()
    }

    /// Rows of containers, stacked unevenly.
    pub fn box_yard(self, [x, y]: [i32; 2], [columns, rows]: [i32; 2]) -> Self {
        self.each(0..columns * rows, |site, stack| {
            let at = [x + stack % columns * 20, y + stack / columns * 9];
            site.box_stack(at, 1 + roll(&[x, y, stack], 3))
        })
    }

    pub fn lorry(self, [x, y]: [i32; 2]) -> Self {
        self.yard()
            .each([1, 9, 15], |site, dx| site.block([x + dx, y, x + dx + 3, y + 6], [0, 2], SOOT))
            .block([x, y, x + 13, y + 6], [2, 9], TRIM.dimmed(0.9))
            .block([x + 14, y, x + 19, y + 6], [2, 7], LIVERIES[1])
            .block([x + 16, y, x + 19, y + 6], [4, 6], SOOT)
    }

    pub fn siding(self, [x0, x1]: [i32; 2], y: i32) -> Self {
        self.paved([x0, y - 4, x1, y + 4], paint(0x544c58).with(Grain::Ribs))
            .each([y - 3, y + 2], |site, y| site.paved([x0, y, x1, y + 1], CEMENT))
    }

    /// An engine whose tail is at `x`.
    pub fn shunter(self, [x, y]: [i32; 2]) -> Self {
        self.yard()
            .block([x, y - 3, x + 20, y + 3], [0, 3], IRON)
            .block([x + 6, y - 2, x + 19, y + 2], [3, 8], LIVERIES[1])
            .drum([x + 15, y], [8, 11], [1.2, 1.2], IRON)
            .aloft(3)
            .upper([x, y - 3, x + 7, y + 3], 8, LIVERIES[1])
            .on_both(4, &["LLLL"; 2])
            .cornice(CODE)
            .yard()
    }

    /// Trunks in a pile that is `base` wide at the bottom.
    pub fn log_pile(self, [x, y]: [i32; 2], length: i32, base: i32) -> Self {
        let logs =
            (0..base.min(3)).flat_map(|layer| (0..base - layer).map(move |log| (layer, log)));
        self.yard().each(logs, |site, (layer, log)| {
            let y = y + 4 * log + 2 * layer;
            let z = 2 + 3 * layer;
            let bark = if layer == 2 { WOOD.snowy() } else { WOOD.dimmed(0.85) };
            site.bar([x, y, z], [x + length, y, z], 1.8, bark).ball(
                [x + length + 1, y, z],
                1.5,
                paint(0xc0a484),
            )
        })
    }

    /// A freight plane 56 dots long and as wide, about its middle.
    pub fn freighter(self, [x, y]: [i32; 2]) -> Self {
        self.yard()
            .each([-1, 1], |site, side| {
                site.each(0..6, |site, rib| {
                    let out = y + side * (4 + 4 * rib);
                    let back = x - 2 * rib;
                    site.block([back - 5 + rib, out - 2, back + 7, out + 2], [6, 7], CODE)
                })
                .bar(
                    [x + 2, y + side * 12, 4],
                    [x + 7, y + side * 12, 4],
                    2.0,
                    STEEL,
                )
            })
            .block([x - 27, y - 9, x - 22, y + 9], [9, 10], CODE)
            .wedge([x - 28, y - 1, x - 17, y + 1], [9, 21], [4, 2], LIVERIES[1])
            .block([x + 14, y - 1, x + 16, y + 1], [0, 4], SOOT)
            .bar([x - 22, y, 7], [x + 20, y, 7], 4.0, TRIM)
            .egg([x + 21, y, 7], [7.0, 3.6, 4.0], TRIM)
            .egg([x + 22, y, 9], [3.0, 3.0, 2.4], IRON)
    }
}
