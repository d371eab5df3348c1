//! The grid: a real building on each block, and a neon sign on each hexagon round it.

use glam::Vec2;

use super::cursor::Cursor;
use crate::game::bonus::games::set::{Board, Scenery, Set};
use crate::game::screen::Page;
use crate::rules::content::city::District;
use crate::rules::content::{Size, Word};
use crate::rules::puzzles::hexword::{Hex, Round};
use crate::rules::sim::Plot;
use crate::rules::units::{Lot, Point, Tile};
use crate::view::art::{Color, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{View, project, unproject};
use crate::view::ui::widgets;

/// Pixels above the ground at which the signs hang, which is halfway up a block.
const HUNG: i32 = 18;
const NEON: Color = Color(0xff_70_d0);
const UNLIT: Color = Color(0xa8_a0_e0);

/// Neighbours are 48 pixels apart in a row, and rows are 36 apart.
pub(super) fn tile_of(hex: Hex) -> Tile {
    Tile::new(Plot::MIDDLE.x + hex.q + 2 * hex.r, Plot::MIDDLE.y - hex.q + hex.r)
}

pub(super) fn set_for(cursor: &Cursor, round: &Round, scenery: Scenery<'_>) -> Set {
    let places = cursor.places.iter().map(|&hex| project(tile_of(hex).centre().0));
    let [low, high] =
        places.fold([Vec2::MAX, Vec2::MIN], |[low, high], at| [low.min(at), high.max(at)]);
    let centre = Point(unproject(low.midpoint(high) - Vec2::Y * HUNG as f32));
    let board = Board { centre, size: high - low + 44.0 };
    let mut plot = Plot::new(District::Downtown, scenery.seed, |tile| board.needs_clear(tile));
    for block in &round.blocks {
        plot.build(Lot::single(tile_of(block.at)), Size::ALL[3]);
    }
    let mut set = Set::new(scenery, plot, board, None);
    set.aside = 0.22;
    set
}

pub(super) fn draw(round: &Round, cursor: &Cursor, view: View, opacity: f32, page: &mut Page<'_>) {
    let first = page.sprites.len();
    let place = |hex: Hex| view.on_hud(view.place(tile_of(hex).centre()).offset(0, -HUNG));
    let reading = cursor.reading(round);
    for step in 0..6 {
        draw_arrow(place(reading[step]), place(reading[(step + 1) % 6]), page);
    }
    for (spot, &hex) in cursor.places.iter().enumerate() {
        let at = place(hex);
        let caption = match round.blocks.iter().position(|block| block.at == hex) {
            Some(block) => draw_number(round, cursor, block, at, page.sprites),
            None => draw_sign(round, hex, reading.contains(&hex), at, page.sprites),
        };
        page.choice(Rect::around(at, 34, 28), spot, &caption);
    }
    for radius in [17, 16] {
        page.sprites.extend(hexagon(place(cursor.at), radius, Color::WHITE));
    }
    page.sprites[first..].iter_mut().for_each(|sprite| *sprite = sprite.faded(opacity));
}

/// A tube from one sign to the next, with a light that runs along it.
fn draw_arrow(from: Pixel, to: Pixel, page: &mut Page<'_>) {
    let [start, end] = [from, to].map(|it| Vec2::new(it.x as f32, it.y as f32));
    let pixel = |at: Vec2| Pixel::new(at.x.round() as i32, at.y.round() as i32);
    let way = (end - start).normalize_or_zero();
    let tip = start.midpoint(end) + way * (2.0 + 2.0 * (page.age * 1.5).fract());
    page.sprites.push(Sprite::line(from, to, Color::MINT).faded(0.6));
    for back in [0.0, 1.0, 2.0] {
        for side in [-4.5, 4.5] {
            let point = tip - way * back;
            page.sprites.push(Sprite::line(
                pixel(point),
                pixel(point - way * 4.5 + way.perp() * side),
                Color::MINT,
            ));
        }
    }
}

fn draw_number(
    round: &Round,
    cursor: &Cursor,
    block: usize,
    at: Pixel,
    sprites: &mut Vec<Sprite>,
) -> String {
    let number = (block + 1).to_string();
    if !round.blocks[block].is_solved {
        let color = if block == cursor.block { Color::MINT } else { Color::CREAM };
        widgets::caption(Label::small(&number).color(color), at.offset(0, 4), 1.0, sprites);
    }
    number
}

fn draw_sign(
    round: &Round,
    sign: Hex,
    is_of_the_word: bool,
    at: Pixel,
    sprites: &mut Vec<Sprite>,
) -> String {
    let is_lit = round.is_lit(sign);
    let tube = match (is_lit, is_of_the_word) {
        (true, _) => NEON,
        (_, true) => Color::MINT,
        _ => UNLIT,
    };
    if is_lit {
        let glow = Sprite::new(sheet("fx/glow").frame(0, 1), at).painted(Paint::Light(NEON));
        sprites.push(glow.warped([1.0, 2.0], 0.0).faded(0.35));
    }
    for down in -13..=13_i32 {
        let half = (2 * (14 - down.abs())).min(12);
        sprites
            .push(Sprite::block(Rect::new(at.x - half, at.y + down, 2 * half + 1, 1), Color::INK));
    }
    sprites.extend(hexagon(at, 14, tube));
    sprites.extend(hexagon(at, 13, tube).map(|side| side.faded(0.4)));
    let letter = String::from_iter(round.letter(sign).map(Word::capital));
    let color = if is_lit { NEON.towards(Color::WHITE, 0.55) } else { Color::CREAM };
    Label::large(&letter).color(color).centred().draw(at.offset(0, 7), sprites);
    letter
}

/// With a corner at the top.
fn hexagon(at: Pixel, radius: i32, color: Color) -> [Sprite; 6] {
    let side = radius * 7 / 8;
    let corners = [
        (0, -radius),
        (side, -radius / 2),
        (side, radius / 2),
        (0, radius),
        (-side, radius / 2),
        (-side, -radius / 2),
    ];
    let corners = corners.map(|(x, y)| at.offset(x, y));
    std::array::from_fn(|side| Sprite::line(corners[side], corners[(side + 1) % 6], color))
}
