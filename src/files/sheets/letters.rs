//! Where each character lies in a font's sheet.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{BUILT_IN, built_in_png};

/// The cells run through these in order, and then through the `SIGNS`. A cell may be blank.
const BLOCKS: [RangeInclusive<char>; 6] = [
    ' '..='~',
    '\u{a0}'..='\u{2bf}',
    '\u{370}'..='\u{3cf}',
    '\u{400}'..='\u{4ff}',
    '\u{1e00}'..='\u{1eff}',
    '\u{2010}'..='\u{203a}',
];
const SIGNS: [char; 10] = [BOX, '↑', '↓', '←', '→', '★', '€', '№', '™', '−'];

/// What shows in place of a character that can be neither drawn nor spelled.
pub const BOX: char = '□';

/// Whether each cell of the built-in small font has anything in it.
static IS_INKED: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let grid = BUILT_IN["font/small"];
    let picture = built_in_png("font/small").and_then(|png| image::load_from_memory(png).ok());
    let mut cells = vec![false; (grid.columns * grid.rows) as usize];
    for (x, y, pixel) in picture.unwrap_or_default().into_rgba8().enumerate_pixels() {
        cells[(y / grid.frame[1] * grid.columns + x / grid.frame[0]) as usize] |= pixel[3] > 0;
    }
    cells
});

/// In the order of their cells.
pub fn letters() -> impl Iterator<Item = char> {
    BLOCKS.into_iter().flatten().chain(SIGNS)
}

pub(crate) fn cell_of(letter: char) -> Option<u32> {
    let mut first = 0;
    for block in &BLOCKS {
        if block.contains(&letter) {
            return Some(first + letter as u32 - *block.start() as u32);
        }
        first += 1 + *block.end() as u32 - *block.start() as u32;
    }
    SIGNS.iter().position(|&sign| sign == letter).map(|index| first + index as u32)
}

/// Whether the built-in fonts show it as it is.
pub(crate) fn can_draw(letter: char) -> bool {
    letter.is_ascii_graphic()
        || letter.is_whitespace()
        || cell_of(letter).is_some_and(|cell| IS_INKED.get(cell as usize) == Some(&true))
}

#[test]
fn each_letter_has_its_own_cell() {
    assert!(letters().zip(0..).all(|(letter, cell)| cell_of(letter) == Some(cell)));
    assert_eq!(cell_of('東'), None);
}
