//! A whole city in one picture, as the game would draw it.

use glam::{IVec2, Vec2};
use image::{Rgb, RgbImage};

use super::accessibility::Accessibility;
use super::projection::{View, project};
use super::scene::Scene;
use crate::rules::content::Style;
use crate::rules::content::city::City;
use crate::rules::sim::Game;
use crate::rules::units::{Extent, Point, Tile};
use crate::view::art::{Canvas, Color, Rect};

/// Pixels of outskirts round the city.
const BORDER: i32 = 48;
/// And more above it, for what stands near its top corner.
const HEADROOM: i32 = 55;
/// Rows of the finished picture drawn at a time, which bounds the memory that a huge city takes.
const STRIP: i32 = 64;

/// The picture, and the whole factor by which it was shrunk to keep within `longest` pixels.
pub fn portrait(game: &Game, style: &Style, longest: u32) -> (RgbImage, u32) {
    let Extent { columns, rows } = game.setup().city.extent();
    let diamond = project(Vec2::X * (columns + rows) as f32).as_ivec2();
    let middle = project(Vec2::new(columns as f32, rows as f32)).x as i32 / 2;
    let full = diamond + IVec2::new(2 * BORDER, 2 * BORDER + HEADROOM);
    let shrink = (full.max_element() as u32).div_ceil(longest) as i32;
    let size = full / shrink;

    let scene = Scene::new(game, style);
    let mut picture = RgbImage::new(size.x as u32, size.y as u32);
    let mut canvas = Canvas::new(full.x, STRIP * shrink);
    let mut sprites = Vec::new();
    for top in (0..size.y).step_by(STRIP as usize) {
        let below_apex = top * shrink + canvas.area().centre().y - BORDER - HEADROOM;
        let view = View::centred_on(Point::default(), canvas.area())
            .shifted(IVec2::new(middle, below_apex));
        sprites.clear();
        scene.draw_list(game, view, 1.0, Accessibility::default()).finish(&mut sprites);
        canvas.draw(&sprites);
        for (x, y) in (0..STRIP.min(size.y - top)).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            picture[(x as u32, (top + y) as u32)] =
                mean(&canvas, Rect::new(x * shrink, y * shrink, shrink, shrink));
        }
    }
    (picture, shrink as u32)
}

/// Where a tile is in a city's portrait, before any shrinking.
pub fn place_in_portrait(city: &City, tile: Tile) -> [i32; 2] {
    let left = project(Vec2::Y * city.extent().rows as f32).x;
    let at = (project(tile.centre().0) - Vec2::X * left).as_ivec2();
    [at.x + BORDER, at.y + BORDER + HEADROOM]
}

fn mean(canvas: &Canvas, square: Rect) -> Rgb<u8> {
    let mut sums = [0; 3];
    for y in square.top..square.bottom {
        let row = &canvas.pixels()[(y * canvas.area().width()) as usize..];
        for &pixel in &row[square.left as usize..square.right as usize] {
            sums.iter_mut()
                .zip(Color(pixel).channels())
                .for_each(|(sum, channel)| *sum += i32::from(channel));
        }
    }
    Rgb(sums.map(|sum| (sum / (square.width() * square.height())) as u8))
}
