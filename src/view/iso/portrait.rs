//! A whole city in one picture, as the game would draw it.

use glam::IVec2;
use image::{Rgb, RgbImage};

use super::accessibility::Accessibility;
use super::projection::{View, project};
use super::scene::Scene;
use super::tileset::TALLEST;
use crate::rules::content::Style;
use crate::rules::sim::Game;
use crate::rules::units::Point;
use crate::view::art::{Canvas, Color, Rect};

/// Pixels of outskirts round the city.
const BORDER: i32 = 48;
/// Rows of the finished picture drawn at a time, which bounds the memory that a huge city takes.
const STRIP: i32 = 64;

/// The picture, and the whole factor by which it was shrunk to keep within `longest` pixels.
pub fn portrait(game: &Game, style: &Style, longest: u32) -> (RgbImage, u32) {
    let side = game.setup().city.size() as f32;
    let diamond = project(glam::Vec2::X * side * 2.0).as_ivec2();
    let full = diamond + IVec2::new(2 * BORDER, 2 * BORDER + TALLEST / 2);
    let shrink = (full.max_element() as u32).div_ceil(longest) as i32;
    let size = full / shrink;

    let scene = Scene::new(game, style);
    let mut picture = RgbImage::new(size.x as u32, size.y as u32);
    let mut canvas = Canvas::new(full.x, STRIP * shrink);
    let mut sprites = Vec::new();
    for top in (0..size.y).step_by(STRIP as usize) {
        let below_apex = top * shrink + canvas.area().centre().y - BORDER - TALLEST / 2;
        let view = View::centred_on(Point::default(), canvas.area()).shifted(IVec2::Y * below_apex);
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
