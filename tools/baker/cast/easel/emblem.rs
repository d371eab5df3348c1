//! The small coloured drawings in this folder's text files: icons and the like.

use glam::Vec2;
use image::RgbaImage;

use super::cell::Cell;
use super::drawing::Drawing;
use super::finish::Finish;
use super::palette::{
    BRASS, COLD_FIRE, CREAM, DANGER, ECTOPLASM, FLAME, GOLD, INK, LILAC, MINT, Paint, STEEL,
    VIOLET, WHITE, rgb,
};

const FILES: &str = concat!(
    include_str!("emblems.txt"),
    "\n",
    include_str!("tokens.txt"),
    "\n",
    include_str!("upgrades.txt"),
    "\n",
    include_str!("mutations.txt"),
    "\n",
    include_str!("fusions.txt")
);

/// The named emblem, outlined, with its middle on the anchor.
pub fn emblem(cell: Cell, name: &str) -> RgbaImage {
    emblem_at(cell, name, Vec2::ZERO)
}

/// With its middle at `place`.
pub fn emblem_at(cell: Cell, name: &str, place: Vec2) -> RgbaImage {
    let drawing = Drawing::named(FILES, name);
    cell.paint(|point| drawing.about_centre(point - place).map(legend)).outlined(INK)
}

fn legend(mark: u8) -> Paint {
    match mark {
        b'w' => WHITE,
        b'c' => CREAM,
        b'g' => GOLD,
        b'b' => BRASS,
        b'u' => rgb(0x7a4a28),
        b'i' => rgb(0x8cc4ff),
        b'j' => COLD_FIRE[0],
        b'p' => rgb(0xe890d8),
        b'm' => MINT,
        b'n' => ECTOPLASM[2],
        b'o' => DANGER[3],
        b'r' => DANGER[2],
        b'd' => DANGER[1],
        b's' => STEEL[4],
        b'l' => LILAC,
        b'v' => VIOLET,
        b'a' => COLD_FIRE[1],
        b'e' => ECTOPLASM[0],
        b'f' => rgb(0xf0b890),
        b'h' => rgb(0x5cc860),
        b'q' => rgb(0xa04cd0),
        b't' => STEEL[2],
        b'y' => FLAME[3],
        _ => INK,
    }
}
