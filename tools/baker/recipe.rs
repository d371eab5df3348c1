//! How one sheet is made: its name, its grid, and a painter for each frame.

use image::{RgbaImage, imageops};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// The grid of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// Width and height of one frame, in pixels.
    pub frame: [u32; 2],
    /// The pixel corner of a frame that lands on the thing's place in the world.
    pub anchor: [i32; 2],
    pub columns: u32,
    pub rows: u32,
}

type Painter = dyn Fn(u32, u32) -> RgbaImage + Send + Sync;

pub struct Recipe {
    /// `folder/sheet`, as the game asks for it.
    pub name: String,
    pub layout: Layout,
    painter: Box<Painter>,
    /// For a building, the sheet of its depths.
    pub volume: Option<Box<Recipe>>,
}

impl Recipe {
    /// `painter` is given a column and a row, and returns a picture of the frame's size.
    pub fn new(
        name: impl Into<String>,
        layout: Layout,
        painter: impl Fn(u32, u32) -> RgbaImage + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), layout, painter: Box::new(painter), volume: None }
    }

    /// `depths` paints the first so many columns and rows.
    pub fn with_volume(
        self,
        [columns, rows]: [u32; 2],
        depths: impl Fn(u32, u32) -> RgbaImage + Send + Sync + 'static,
    ) -> Self {
        let volume = Self::new(&self.name, Layout { columns, rows, ..self.layout }, depths);
        Self { volume: Some(Box::new(volume)), ..self }
    }

    pub fn bake(&self) -> RgbaImage {
        let Layout { frame: [width, height], columns, rows, .. } = self.layout;
        let frames: Vec<RgbaImage> = (0..columns * rows)
            .into_par_iter()
            .map(|cell| (self.painter)(cell % columns, cell / columns))
            .collect();
        let mut sheet = RgbaImage::new(width * columns, height * rows);
        for (cell, frame) in (0..).zip(&frames) {
            assert_eq!(frame.dimensions(), (width, height), "a frame of {}", self.name);
            let x = cell % columns * width;
            let y = cell / columns * height;
            imageops::replace(&mut sheet, frame, x.into(), y.into());
        }
        sheet
    }
}
