//! The townsfolk: a head on a body from `figures.txt`, split into layers for the game to colour.
//!
//! In the drawings H is hair, S skin, C shirt and T trousers, in shadow when lower case; `e` is
//! an eye and `b` a shoe.

use glam::{IVec2, Vec2};
use image::RgbaImage;

use super::easel::cell::{Cell, Frame};
use super::easel::drawing::Drawing;
use super::easel::finish::Finish;
use super::easel::palette::{CLEAR, INK, STEEL, gray};
use crate::recipe::Recipe;

const FIGURES: &str = include_str!("figures.txt");
const FRAME: Frame = Frame::new([16, 16], [8, 13]);
const SQUASHED: u32 = 8;
const TINTED: [(&str, u8); 4] =
    [("hair", b'h'), ("skin", b's'), ("shirt", b'c'), ("trousers", b't')];

#[derive(Clone, Copy, PartialEq)]
enum Build {
    Plain,
    Skirted,
    Stout,
    Small,
}

/// A name, a head and a build.
type Kind = (&'static str, &'static str, Build);

const KINDS: [Kind; 7] = [
    ("clerk", "crop", Build::Plain),
    ("student", "long", Build::Plain),
    ("gent", "hat", Build::Plain),
    ("child", "cap", Build::Small),
    ("granny", "bun", Build::Skirted),
    ("grocer", "bald", Build::Stout),
    ("dancer", "curls", Build::Skirted),
];

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for kind @ (name, ..) in KINDS {
        for (suffix, letter) in TINTED {
            let painter = move |cell| tinted(cell, kind, letter);
            recipes.push(FRAME.sheet(format!("person/{name}-{suffix}"), [9, 2], painter));
        }
        recipes
            .push(FRAME.sheet(format!("person/{name}-trim"), [9, 2], move |cell| trim(cell, kind)));
    }
    recipes
}

fn figure(cell: Cell, (_, head, build): Kind) -> Drawing {
    let part = |name: &str| Drawing::named(FIGURES, name);
    if cell.column == SQUASHED {
        return part("squashed");
    }
    let is_panicking = cell.column >= 4;
    let is_facing_us = cell.row == 0;
    let step = cell.column % 4;
    // Odd frames are in mid-air, a pixel higher.
    let lift = IVec2::NEG_Y * (step % 2) as i32;
    let head = part(&format!("{head}-{}", if is_facing_us { "front" } else { "back" }));

    let mut body = part(&format!("{}-{step}", if is_panicking { "panic" } else { "run" }));
    match build {
        Build::Skirted => body = body.under(&part("skirt"), lift),
        Build::Stout => body.rows.iter_mut().for_each(|row| row.insert(4, row[4])),
        Build::Plain | Build::Small => {}
    }
    // A blank row on top leaves room for the lift.
    let mut whole = Drawing::default().under(&body, IVec2::Y).under(&head, IVec2::ONE + lift);
    if build == Build::Small {
        whole.rows.remove((7 + lift.y) as usize);
        whole.rows.remove((8 + lift.y) as usize);
    }
    whole
}

/// The mark at each point of the frame, with the figure's feet on the anchor.
fn marks(cell: Cell, kind: Kind) -> impl Fn(Vec2) -> Option<u8> {
    let figure = figure(cell, kind);
    let foot = IVec2::new(figure.size().x / 2, figure.size().y - 1);
    move |point| figure.at(point.floor().as_ivec2() + foot)
}

fn tinted(cell: Cell, kind: Kind, letter: u8) -> RgbaImage {
    let mark_at = marks(cell, kind);
    cell.paint(|point| {
        let mark = mark_at(point).filter(|mark| mark.eq_ignore_ascii_case(&letter))?;
        Some(gray(if mark == letter { 128 } else { 192 }))
    })
}

fn trim(cell: Cell, kind: Kind) -> RgbaImage {
    let mark_at = marks(cell, kind);
    let outlined = cell.paint(|point| mark_at(point).map(|_| INK)).outlined(INK);
    RgbaImage::from_fn(outlined.width(), outlined.height(), |x, y| {
        match mark_at(cell.point(x, y)) {
            None | Some(b'e') => outlined[(x, y)],
            Some(b'b') => STEEL[3],
            Some(_) => CLEAR,
        }
    })
}
