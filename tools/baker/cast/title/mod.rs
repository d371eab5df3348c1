//! The title screen's backdrop. Its monster is baked with the others.

mod sky;
mod skyline;

use super::easel::cell::Frame;
use crate::recipe::Recipe;

pub fn recipes() -> Vec<Recipe> {
    let mut recipes = vec![
        Frame::centred(140, 140).sheet("title/moon", [1, 1], sky::moon),
        Frame::centred(150, 40).sheet("title/cloud", [4, 1], sky::cloud),
    ];
    for (name, layer) in skyline::LAYERS {
        let frame = Frame::new([skyline::WIDTH as u32, layer.height], [0, layer.height as i32]);
        recipes.push(frame.sheet(format!("title/{name}"), [1, 1], move |cell| layer.paint(cell)));
    }
    recipes
}
