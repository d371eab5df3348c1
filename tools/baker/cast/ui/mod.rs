//! The pieces of the menus and the HUD.

mod lettering;
mod logo;
mod mutation;

use glam::{Vec2, vec2};
use image::RgbaImage;

use super::easel::cell::{Cell, Frame};
use super::easel::emblem::emblem;
use super::easel::finish::Finish;
use super::easel::palette::{BRASS, CREAM, DANGER, GOLD, INK, LILAC, PANEL, VIOLET, WHITE};
use super::easel::shape::inside;
use crate::recipe::Recipe;

const ICONS: [&str; 10] = [
    "energy",
    "roar-full",
    "roar-empty",
    "building",
    "person",
    "tank",
    "car",
    "clock",
    "star",
    "padlock",
];
const UPGRADES: [&str; 12] = [
    "jaws",
    "domino",
    "football",
    "tail",
    "well",
    "wraith",
    "poltergeist",
    "mirror",
    "soul",
    "lungs",
    "shatter",
    "chain",
];
const MEDALS: [&str; 3] = ["won", "untouched", "combo"];

pub fn recipes() -> Vec<Recipe> {
    let icon = |cell: Cell| emblem(cell, ICONS[cell.column as usize]);
    let upgrade = |cell: Cell| emblem(cell, UPGRADES[cell.column as usize]);
    vec![
        Frame::centred(360, 136).sheet("ui/logo", [1, 1], logo::paint),
        Frame::new([8, 8], [0, 0]).sheet("ui/panel", [3, 3], panel),
        Frame::centred(13, 13).sheet("ui/icon", [ICONS.len() as u32, 1], icon),
        Frame::centred(20, 20).sheet("ui/arrow", [1, 16], arrow),
        Frame::centred(11, 11).sheet("ui/pointer", [1, 1], |cell| emblem(cell, "pointer")),
        Frame::centred(20, 20).sheet("ui/goal-arrow", [1, 16], goal_arrow),
        Frame::centred(15, 15).sheet("ui/medal", [MEDALS.len() as u32, 2], medal),
        Frame::centred(13, 13).sheet("ui/fossil", [1, 1], |cell| emblem(cell, "fossil")),
        Frame::centred(20, 20).sheet("ui/upgrade", [UPGRADES.len() as u32, 1], upgrade),
        Frame::centred(24, 24).sheet("ui/mutation", [mutation::COUNT, 1], mutation::icon),
    ]
}

/// A ninth of a bevelled panel with cut corners and a stud in each.
fn panel(cell: Cell) -> RgbaImage {
    cell.paint(|point| {
        let from_middle = point + vec2(cell.column as f32, cell.row as f32) * 8.0 - 12.0;
        let inset = (12.0 - from_middle.abs()).floor();
        let depth = inset.min_element().min(inset.element_sum() - 2.0) as i32;
        match depth {
            ..0 => None,
            _ if inset.max_element() <= 3.0 && depth == 1 => Some(GOLD),
            0 | 3 => Some(INK),
            1 => Some(LILAC),
            2 => Some(VIOLET),
            _ => Some(PANEL),
        }
    })
}

fn arrow(cell: Cell) -> RgbaImage {
    const DART: [[f32; 2]; 4] = [[8.0, 0.0], [-5.5, 6.2], [-2.8, 0.0], [-5.5, -6.2]];
    let layers = [(3.0, WHITE), (1.6, DANGER[3]), (1.0, DANGER[2])];
    let dart = cell.paint(|point| {
        let own = point.rotate(Vec2::from_angle(-cell.heading()));
        layers.into_iter().find(|(shrink, _)| inside(own * *shrink, &DART)).map(|layer| layer.1)
    });
    dart.outlined(INK)
}

/// It has a shaft, where the arrow of a threat is a dart.
fn goal_arrow(cell: Cell) -> RgbaImage {
    const SHAPE: [[f32; 2]; 7] =
        [[8.4, 0.0], [0.5, 6.6], [0.5, 2.4], [-7.0, 2.4], [-7.0, -2.4], [0.5, -2.4], [0.5, -6.6]];
    let covers = |point: Vec2| inside(point.rotate(Vec2::from_angle(-cell.heading())), &SHAPE);
    let bevel = |point: Vec2| match [-1.0, 1.0].map(|down| covers(point + Vec2::Y * down)) {
        [false, _] => CREAM,
        [_, false] => BRASS,
        _ => GOLD,
    };
    cell.paint(|point| covers(point).then(|| bevel(point))).outlined(INK)
}

/// The first row is only the hollow that each medal will fill.
fn medal(cell: Cell) -> RgbaImage {
    let mut medal = emblem(cell, MEDALS[cell.column as usize]);
    if cell.row == 0 {
        for paint in medal.pixels_mut().filter(|paint| paint[3] > 0) {
            *paint = if *paint == INK { VIOLET } else { INK };
        }
    }
    medal
}
