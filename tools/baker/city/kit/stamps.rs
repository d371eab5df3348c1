//! Doors, windows and signs, drawn pixel by pixel, to be printed on walls.

use super::material::*;

/// Rows of letters from the top down. `w` and `W` are the dim and bright glass of a window that
/// may be lit or dark, a space leaves the wall bare, and `ink` explains the rest.
pub type Stamp = &'static [&'static str];

/// A window, and the wall left between it and the next: across, then down.
#[derive(Clone, Copy)]
pub struct Glazing {
    pub stamp: Stamp,
    pub gap: [i32; 2],
}

pub const PINK_NEON: Material = paint(0xe868c0).with(Grain::Glow);
pub const BLUE_NEON: Material = paint(0x6c8cf8).with(Grain::Glow);

/// What a stamp's letter stands for, if it is not glass.
pub fn ink(letter: u8) -> Option<Material> {
    Some(match letter {
        b't' => TRIM,
        b's' => WALL.dimmed(0.7),
        b'c' => CODE,
        b'e' => CODE.dimmed(0.7),
        b'd' => WOOD.dimmed(0.8),
        b'k' => SOOT,
        b'g' => LEAVES,
        b'p' => BLOSSOM,
        b'C' => BEACON,
        b'L' => LAMPLIGHT,
        b'P' => PINK_NEON,
        b'B' => BLUE_NEON,
        _ => return None,
    })
}

const fn glazing(stamp: Stamp, gap: [i32; 2]) -> Glazing {
    Glazing { stamp, gap }
}

pub const SASH: Glazing = glazing(&["ww", "WW", "WW", "tt"], [2, 3]);
pub const SHUTTERED: Glazing = glazing(&["ewwe", "eWWe", "eWWe", " tt "], [2, 3]);
pub const WINDOW_BOX: Glazing = glazing(&["www", "WWW", "WWW", "gpg"], [3, 3]);
pub const OFFICE: Glazing = glazing(&["ww", "WW", "WW"], [2, 2]);
pub const PIERS: Glazing = glazing(&["ww", "WW", "WW", "ee", "ee"], [2, 0]);
pub const RIBBON: Glazing = glazing(&["wwww", "WWWW"], [0, 3]);
pub const ARCHED: Glazing = glazing(&[" w ", "wWw", "WWW", "WWW", "ttt"], [3, 3]);

pub const DOOR: Stamp = &["ttttt", "tdLdt", "tdddt", "tdddt", "tdddt", "tdddt"];
pub const LOBBY: Stamp = &["cccccccc", "tLLkkLLt", "tLLkkLLt", "tLLkkLLt", "tLLkkLLt"];
pub const GARAGE: Stamp = &["tttttt", "ssssss", "tttttt", "ssssss", "tttttt"];
pub const SHOPFRONT: Stamp =
    &["LLLLkLLLLk ddd", "LLLLkLLLLk dLd", "LpLgkLdLpk dLd", "eeeeeeeeee ddd", "eeeeeeeeee ddd"];
pub const ATTIC: Stamp = &["ww", "WW"];
pub const CLOCK: Stamp = &[" LLL ", "LLkLL", "LLkkL", "LLLLL", " LLL "];
pub const EAT: Stamp = &["LLL  L  LLL", "L   L L  L ", "LL  LLL  L ", "L   L L  L ", "LLL L L  L "];
pub const INN: Stamp = &["L L  L L  L", "L LL L LL L", "L L LL L LL", "L L  L L  L"];
pub const SODA: Stamp =
    &["  p         ", "  p  LLLLLL ", " ppp        ", " LLL LLL LL ", " ppp        "];
pub const HELIPAD: Stamp = &[
    "  tttttt  ",
    " t      t ",
    "t  t  t  t",
    "t  t  t  t",
    "t  tttt  t",
    "t  tttt  t",
    "t  t  t  t",
    "t  t  t  t",
    " t      t ",
    "  tttttt  ",
];
