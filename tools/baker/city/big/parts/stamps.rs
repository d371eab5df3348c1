//! Doors, windows and signs for big walls: larger than the kit's, and further apart.

use super::{Glazing, Stamp};

const fn spaced(stamp: Stamp, gap: [i32; 2]) -> Glazing {
    Glazing { stamp, gap }
}

pub const CASEMENT: Glazing = spaced(&["www", "WWW", "WWW", "WWW", "ttt"], [5, 4]);
pub const SHUTTERS: Glazing = spaced(&["ewwwe", "eWWWe", "eWWWe", "eWWWe", " ttt "], [4, 4]);
pub const PICTURE: Glazing = spaced(&["wwwwwww", "WWWWWWW", "WWWWWWW", "WWWWWWW"], [4, 5]);
pub const CLERESTORY: Glazing = spaced(&["wwwwww", "WWWWWW"], [4, 30]);
pub const LOFT: Glazing = spaced(&[" www ", "wwwww", "WWWWW", "WWWWW", "WWWWW", "sssss"], [5, 5]);
pub const LANCET: Glazing =
    spaced(&[" w ", "www", "www", "WWW", "WWW", "WWW", "WWW", "WWW", "WWW", "ttt"], [5, 9]);
pub const CLOISTER: Glazing =
    spaced(&[" kkk ", "kkkkk", "kwwwk", "kWWWk", "kWWWk", "kWWWk", "kWWWk"], [3, 4]);
pub const PLATE: Glazing =
    spaced(&["wwwwww", "wwwwww", "WWWWWW", "WWWWWW", "WWWWWW", "WWWWWW"], [2, 4]);
pub const FOYER: Glazing = spaced(
    &["wwwwwwwwww", "wwwwwwwwww", "WWWWkkWWWW", "WWWWkkWWWW", "WWWWkkWWWW", "WWWWkkWWWW"],
    [14, 4],
);
pub const HALF_TIMBER: Glazing =
    spaced(&["d      ", "d  ww  ", "d  WW  ", "d  WW  ", "d  WW  ", "d      ", "ddddddd"], [0, 0]);
pub const POINTED: Glazing = spaced(&[" w ", "www", "www", "WWW", "WWW", "WWW"], [5, 5]);
pub const PAPER: Glazing = spaced(&["wwkwwkww", "WWkWWkWW", "WWkWWkWW", "WWkWWkWW"], [4, 6]);
pub const BULLSEYE: Glazing = spaced(&[" www ", "wwwww", "WWWWW", "WWWWW", " WWW "], [5, 5]);
pub const DOCKS: Glazing = spaced(ROLLER, [5, 30]);

/// Curtain walls, where the gaps are the widths of the piers and of the bands between floors.
pub const UPRIGHTS: Glazing = spaced(&["wwww", "WWWW", "WWWW", "WWWW", "WWWW"], [3, 0]);
pub const RIBBONS: Glazing = spaced(&["wwwwwwww", "WWWWWWWW", "WWWWWWWW", "WWWWWWWW"], [0, 4]);
pub const SHEER: Glazing = spaced(&["wwwwwww", "WWWWWWW", "WWWWWWW", "WWWWWWW"], [1, 0]);
pub const GRID: Glazing = spaced(&["wwwwww", "WWWWWW", "WWWWWW", "WWWWWW", "WWWWWW"], [2, 3]);

pub const ROLLER: Stamp = &[
    "ttttttttt",
    "sssssssss",
    "eeeeeeeee",
    "sssssssss",
    "eeeeeeeee",
    "kkkkkkkkk",
    "kwwwwwwwk",
    "kWWWWWWWk",
];
pub const PORTAL: Stamp = &[
    "  ttttt  ",
    " ttdddtt ",
    "ttdLLLdtt",
    "tdddddddt",
    "tdddkdddt",
    "tdddkdddt",
    "tdddkdddt",
    "tdddkdddt",
    "tdddkdddt",
];
pub const BARN_DOOR: Stamp = &[
    "ttttttttt",
    "ttssssstt",
    "tstssstst",
    "tsststsst",
    "tssstssst",
    "tsststsst",
    "tstssstst",
    "ttssssstt",
];
pub const IWAN: Stamp = &[
    "ccccccccccc",
    "ctccckccctc",
    "cccckkkcccc",
    "ccckkkkkccc",
    "cckkkLkkkcc",
    "cckkLLLkkcc",
    "cckLLLLLkcc",
    "cckLLLLLkcc",
    "cckLLLLLkcc",
    "cckLLLLLkcc",
    "cckLLLLLkcc",
    "cckLLLLLkcc",
];
pub const ROSE: Stamp =
    &["  ttt  ", " tLpLt ", "tLpLpLt", "tpLLLpt", "tLpLpLt", " tLpLt ", "  ttt  "];
pub const DIAL: Stamp =
    &["  LLL  ", " LLkLL ", "LLLkLLL", "LLLkkkL", "LLLLLLL", " LLLLL ", "  LLL  "];
pub const LOUVRE: Stamp = &[" k   k ", "kkk kkk", "kkk kkk", "kkk kkk", "kkk kkk", "kkk kkk"];
pub const MART: Stamp = &[
    "L   L  L  LL  LLL",
    "LL LL L L L L  L ",
    "L L L LLL LL   L ",
    "L   L L L L L  L ",
    "L   L L L L L  L ",
];
pub const MALL_SIGN: Stamp = &[
    "L   L  L  L   L  ",
    "LL LL L L L   L  ",
    "L L L LLL L   L  ",
    "L   L L L L   L  ",
    "L   L L L LLL LLL",
];
pub const HOTEL_SIGN: Stamp = &[
    "L L LLL LLL LLL L  ",
    "L L L L  L  L   L  ",
    "LLL L L  L  LL  L  ",
    "L L L L  L  L   L  ",
    "L L LLL  L  LLL LLL",
];
pub const HERRING: Stamp =
    &["   LLLLL   L", " LLLLLLLL LL", "LL LLLLLLLL ", " LLLLLLLL LL", "   LLLLL   L"];
pub const BANNER: Stamp = &[
    "kkkkkkk", "kPPPPPk", "kkkPkkk", "kkPPPkk", "kPkPkPk", "kkkkkkk", "kBkkkBk", "kBBBBBk",
    "kkkkkBk", "kkBBBkk", "kkkkkkk", "kPPPkPk", "kPkPkPk", "kPPPkPk", "kkkkPPk", "kkkkkkk",
];
pub const LETTERING: Stamp =
    &["PPPPP B   B PPP P", "  P   BBBBB P P P", " PPP      B PPP P", "P P P  BBB     PP"];
pub const KOI: Stamp = &[
    "kkkkkkkkkkkkkkkkkk",
    "kkBkkkkkPPkkkkkkkk",
    "kkkkkPPPPPPkkkkPPk",
    "kBkkPPPPPPPPPkPPkk",
    "kkkPPkPPBBPPPPPkkk",
    "kkkPPPPPPBBPPPPkkk",
    "kkkkPPPPPPPPPkPPkk",
    "kkkkkkPPPPPkkkkPPk",
    "kkkkkkkkPPkkkkkkkk",
    "kBBkkBBkkkkBBkkBBk",
    "kkkBBkkBBBBkkBBkkk",
    "kkkkkkkkkkkkkkkkkk",
];
pub const GIANT_KOI: Stamp = &[
    "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk",
    "kkkBBkkkkkkkkkPPPkkkkkkkkkkkkk",
    "kkBkkBkkkkkkPPPPPPkkkkkkkkkPPk",
    "kkkBBkkkkPPPPPPPPPPkkkkkkPPPkk",
    "kkkkkkkPPPPLLLPPPPPPPkkkPPPPkk",
    "kBkkkPPPPPLLLLLPPLLPPPkPPPPkkk",
    "kkkkPPkkPPPLLLLPPLLLPPPPPPkkkk",
    "kkkPPPkkPPPPLLPPPPLPPPPPPPkkkk",
    "kkkPPPPPPPPPPPPPPPPPPPkPPPPkkk",
    "kkkkkPPPPPPPPPPPPPPPkkkkPPPPkk",
    "kkkkPPPPPPPPPPPPPPkkkkkkkPPPkk",
    "kkkkkkkPPPPPPPPkkkkkkkkkkkkPPk",
    "kkkkkkkkkkkPPPPkkkkkkkkkkkkkkk",
    "kkkkkkkkkkkkkPPPkkkkkkkkkkkkkk",
    "kBBBkkkBBBkkkkkkkkkBBBkkkBBBkk",
    "kkkkBBBkkkBBBkkkBBBkkkBBBkkkkk",
    "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk",
];
