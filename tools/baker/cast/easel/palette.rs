//! The cast's colours. Mint belongs to the ghost, and red-orange to danger.

use image::Rgba;

pub type Paint = Rgba<u8>;

pub const CLEAR: Paint = Rgba([0; 4]);
pub const INK: Paint = rgb(0x16122b);
pub const PANEL: Paint = rgb(0x2a2350);
pub const VIOLET: Paint = rgb(0x4d4288);
pub const LILAC: Paint = rgb(0x8d82c4);
pub const CREAM: Paint = rgb(0xfff4d6);
pub const GOLD: Paint = rgb(0xffd24a);
pub const BRASS: Paint = rgb(0xc98f2e);
pub const WHITE: Paint = rgb(0xffffff);
pub const MINT: Paint = ECTOPLASM[4];
/// The light that anything spectral gives off, and the line round it.
pub const GLOW: Paint = rgb(0x30f0e0);
pub const ABYSS: Paint = rgb(0x10294d);

/// Every ramp runs from dark to light.
pub const ECTOPLASM: [Paint; 7] =
    ramp([0x27479c, 0x1f7ab4, 0x1fb0c0, 0x3ddfc6, 0x7dffd4, 0xc6ffea, 0xffffff]);
pub const COLD_FIRE: [Paint; 3] = ramp([0x3f8cff, 0x5ceeff, 0xffffff]);
pub const DANGER: [Paint; 6] = ramp([0x7a1230, 0xc41f2e, 0xff3b30, 0xff8a1e, 0xffd9a0, 0xffffff]);
pub const FLAME: [Paint; 5] = ramp([0xb8702a, 0xf0a830, 0xffd24a, 0xfff09a, 0xfffdf0]);
pub const STEEL: [Paint; 5] = ramp([0x1e1a33, 0x35304f, 0x57537a, 0x8b89ab, 0xc9c9de]);
pub const CHARRED: [Paint; 4] = ramp([0x1e1a33, 0x382a40, 0x553a4a, 0x7c5658]);

pub const fn rgb(code: u32) -> Paint {
    let [_, r, g, b] = code.to_be_bytes();
    Rgba([r, g, b, 255])
}

pub const fn ramp<const N: usize>(codes: [u32; N]) -> [Paint; N] {
    let mut paints = [CLEAR; N];
    let mut step = 0;
    while step < N {
        paints[step] = rgb(codes[step]);
        step += 1;
    }
    paints
}

pub const fn gray(level: u8) -> Paint {
    Rgba([level, level, level, 255])
}

pub const fn faded(Rgba([r, g, b, _]): Paint, opacity: f32) -> Paint {
    Rgba([r, g, b, (opacity * 255.0) as u8])
}

/// The step of `ramp` for a `level` from 0 to 1.
pub fn pick(ramp: &[Paint], level: f32) -> Paint {
    ramp[((level * ramp.len() as f32) as usize).min(ramp.len() - 1)]
}

pub fn mix(from: Paint, to: Paint, share: f32) -> Paint {
    Rgba(std::array::from_fn(|channel| {
        let from = f32::from(from[channel]);
        let to = f32::from(to[channel]);
        (from + (to - from) * share + 0.5) as u8
    }))
}
