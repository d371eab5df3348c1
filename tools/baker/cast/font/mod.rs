//! The two fonts, each a sheet of letters with an ink outline. A letter with no glyph is left blank.
//!
//! `small.txt` is the small font as it stands. The large one is enlarged from `bold.txt`, and
//! from the small font where that has no glyph.

mod glyph;

use glam::IVec2;
use image::RgbaImage;
use polterex::internal::art::letters;

use self::glyph::{CAP_HEIGHT, HEADROOM};
use super::easel::cell::{Cell, Frame};
use super::easel::drawing::Drawing;
use super::easel::finish::Finish;
use super::easel::palette::{INK, WHITE, gray};
use crate::recipe::Recipe;

const SMALL: &str = include_str!("small.txt");
const BOLD: &str = include_str!("bold.txt");
const COLUMNS: u32 = 32;

pub fn recipes() -> Vec<Recipe> {
    let grid = [COLUMNS, (letters().count() as u32).div_ceil(COLUMNS)];
    vec![
        Frame::new([10, 14], [0, 11]).sheet("font/small", grid, small),
        Frame::new([20, 28], [0, 22]).sheet("font/large", grid, large),
    ]
}

fn character(cell: Cell) -> char {
    letters().nth((cell.row * COLUMNS + cell.column) as usize).unwrap_or(' ')
}

fn small(cell: Cell) -> RgbaImage {
    let glyph = glyph::compose(character(cell), &[SMALL]).unwrap_or_default();
    let corner = IVec2::new(1, -HEADROOM - CAP_HEIGHT);
    cell.paint(|point| glyph.at(point.floor().as_ivec2() - corner).map(|_| WHITE)).boxed(INK)
}

fn large(cell: Cell) -> RgbaImage {
    let own = character(cell);
    let capitals: Vec<char> = own.to_uppercase().collect();
    let capital = if own != 'µ' && capitals.len() == 1 { capitals[0] } else { own };
    // It has the same letters as the small font.
    let glyph = glyph::compose(own, &[SMALL])
        .map(|small| glyph::compose(capital, &[BOLD, SMALL]).unwrap_or(small));
    let glyph = doubled(&glyph.unwrap_or_default());
    let is_thin = (capital.is_ascii() || capital.is_alphabetic())
        && Drawing::find(BOLD, &glyph::bare_name(capital)).is_none();
    let spread = [IVec2::ZERO, IVec2::Y, IVec2::NEG_X, IVec2::new(-1, 1)];
    let spread = &spread[..if is_thin { 4 } else { 2 }];
    let corner = IVec2::new(1, -2 * (HEADROOM + CAP_HEIGHT));
    let inked = |place: IVec2| spread.iter().any(|&by| glyph.at(place + by - corner).is_some());
    let face = cell.paint(|point| {
        let place = point.floor().as_ivec2();
        inked(place).then(|| match place.y {
            _ if !inked(place + IVec2::Y) => gray(168),
            ..-8 => WHITE,
            -8..-4 => gray(228),
            _ => gray(200),
        })
    });
    face.boxed(INK)
}

/// Twice the size, with outer corners cut and the steps of diagonals filled in.
fn doubled(glyph: &Drawing) -> Drawing {
    Drawing::from_fn(glyph.size() * 2, |fine| {
        let place = fine / 2;
        let lean = fine % 2 * 2 - 1;
        let toward = |dx, dy| glyph.at(place + lean * IVec2::new(dx, dy));
        let on_diagonal = toward(1, 0) == toward(0, 1)
            && toward(1, 0) != toward(-1, 0)
            && toward(0, 1) != toward(0, -1);
        let on_step = toward(1, -1).is_some() || toward(-1, 1).is_some();
        match toward(0, 0) {
            Some(_) if on_diagonal && on_step => toward(1, 0),
            None if on_diagonal => toward(1, 0),
            own => own,
        }
    })
}

#[test]
fn digits_are_equally_wide_so_that_a_running_score_stands_still() {
    for font in recipes() {
        let sheet = font.bake();
        let [width, height] = font.layout.frame;
        let inked_columns = |digit: u32| {
            let is_inked = |x: &u32| (0..height).any(|y| sheet[(*x, y)][3] > 0);
            ((16 + digit) * width..(17 + digit) * width).filter(is_inked).count()
        };
        assert!((1..10).all(|digit| inked_columns(digit) == inked_columns(0)), "{}", font.name);
    }
}
