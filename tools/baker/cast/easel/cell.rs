//! One frame of a sheet, as its painter sees it.

use std::f32::consts::TAU;

use glam::{IVec2, UVec2, Vec2};
use image::{Rgba, RgbaImage};

use super::palette::CLEAR;
use crate::recipe::{Layout, Recipe};

#[derive(Clone, Copy)]
pub struct Cell {
    pub layout: Layout,
    pub column: u32,
    pub row: u32,
}

impl Cell {
    /// How far round a looping animation this frame is: the last one stops short of 1.
    pub fn phase(self) -> f32 {
        self.column as f32 / self.layout.columns as f32
    }

    /// How far through a one-off animation this frame is: the last one is at 1.
    pub fn progress(self) -> f32 {
        self.column as f32 / (self.layout.columns - 1) as f32
    }

    /// The way this row faces, in radians.
    pub fn heading(self) -> f32 {
        TAU * self.row as f32 / self.layout.rows as f32
    }

    /// The middle of a pixel, measured from the anchor.
    pub fn point(self, x: u32, y: u32) -> Vec2 {
        UVec2::new(x, y).as_vec2() + 0.5 - IVec2::from(self.layout.anchor).as_vec2()
    }

    /// Asks `color_at` about the middle of every pixel.
    pub fn paint(self, color_at: impl Fn(Vec2) -> Option<Rgba<u8>>) -> RgbaImage {
        let [width, height] = self.layout.frame;
        RgbaImage::from_fn(width, height, |x, y| color_at(self.point(x, y)).unwrap_or(CLEAR))
    }
}

/// A sheet's frame size and anchor, waiting for its columns and rows.
#[derive(Clone, Copy)]
pub struct Frame {
    size: [u32; 2],
    anchor: [i32; 2],
}

impl Frame {
    pub const fn new(size: [u32; 2], anchor: [i32; 2]) -> Self {
        Self { size, anchor }
    }

    pub const fn centred(width: u32, height: u32) -> Self {
        Self::new([width, height], [width as i32 / 2, height as i32 / 2])
    }

    pub fn sheet(
        self,
        name: impl Into<String>,
        [columns, rows]: [u32; 2],
        painter: impl Fn(Cell) -> RgbaImage + Send + Sync + 'static,
    ) -> Recipe {
        let layout = Layout { frame: self.size, anchor: self.anchor, columns, rows };
        Recipe::new(name, layout, move |column, row| painter(Cell { layout, column, row }))
    }
}
