//! The small coloured drawings in `emblems.txt`: icons and the like.

use image::RgbaImage;

use super::cell::Cell;
use super::drawing::Drawing;
use super::finish::Finish;
use super::palette::{
    BRASS, CREAM, DANGER, ECTOPLASM, GOLD, INK, LILAC, MINT, Paint, STEEL, VIOLET, WHITE,
};

/// The named emblem, outlined, with its middle on the anchor.
pub fn emblem(cell: Cell, name: &str) -> RgbaImage {
    let drawing = Drawing::named(include_str!("emblems.txt"), name);
    cell.paint(|point| drawing.about_centre(point).map(legend)).outlined(INK)
}

fn legend(mark: u8) -> Paint {
    match mark {
        b'w' => WHITE,
        b'c' => CREAM,
        b'g' => GOLD,
        b'b' => BRASS,
        b'm' => MINT,
        b'n' => ECTOPLASM[2],
        b'o' => DANGER[3],
        b'r' => DANGER[2],
        b'd' => DANGER[1],
        b's' => STEEL[4],
        b'l' => LILAC,
        b'v' => VIOLET,
        _ => INK,
    }
}
