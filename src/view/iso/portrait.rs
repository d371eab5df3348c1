//! A whole city in one picture, as the game would draw it.

use glam::{IVec2, Vec2};
use image::RgbImage;

use super::accessibility::Accessibility;
use super::projection::{View, project};
use super::scene::Scene;
use crate::rules::content::Style;
use crate::rules::sim::Game;
use crate::rules::units::{Extent, Point, Tile};
use crate::view::art::{Canvas, Rect};

/// Pixels of outskirts round the city.
const BORDER: i32 = 48;
/// And more above it, for what stands near its top corner.
const HEADROOM: i32 = 55;
/// Rows drawn at a time, which bounds the memory that a huge city takes.
const STRIP: i32 = 192;

pub struct Portrait<'a> {
    game: &'a Game,
    scene: Scene,
    /// Before any shrinking.
    full: IVec2,
    shrink: i32,
}

impl<'a> Portrait<'a> {
    pub fn new(game: &'a Game, style: &Style, longest: u32) -> Self {
        let Extent { columns, rows } = game.setup().city.extent();
        let diamond = project(Vec2::X * (columns + rows) as f32).as_ivec2();
        let full = diamond + IVec2::new(2 * BORDER, 2 * BORDER + HEADROOM);
        let shrink = (full.max_element() as u32).div_ceil(longest) as i32;
        Self { game, scene: Scene::new(game, style), full, shrink }
    }

    /// The whole factor by which it is shrunk, to keep within the longest side.
    pub fn shrink(&self) -> u32 {
        self.shrink as u32
    }

    pub fn size(&self) -> [u32; 2] {
        (self.full / self.shrink).as_uvec2().into()
    }

    pub fn place(&self, tile: Tile) -> [i32; 2] {
        let left = project(Vec2::Y * self.game.setup().city.extent().rows as f32).x;
        let at = (project(tile.centre().0) - Vec2::X * left).as_ivec2();
        ((at + IVec2::new(BORDER, BORDER + HEADROOM)) / self.shrink).into()
    }

    /// From the top, each with the number of its first row.
    pub fn strips(&self) -> impl Iterator<Item = (i32, RgbImage)> + Send {
        let middle = project(self.game.setup().city.extent().vector()).x as i32 / 2;
        let height = self.size()[1] as i32;
        let each = (STRIP / self.shrink).max(1);
        let mut canvas = Canvas::new(1, 1);
        let mut sprites = Vec::new();
        (0..height).step_by(each as usize).map(move |top| {
            canvas.fit(Rect::new(0, 0, self.full.x, each.min(height - top) * self.shrink));
            let below_apex = top * self.shrink + canvas.area().centre().y - BORDER - HEADROOM;
            let view = View::centred_on(Point::default(), canvas.area())
                .shifted(IVec2::new(middle, below_apex));
            sprites.clear();
            self.scene
                .draw_list(self.game, view, 1.0, Accessibility::default())
                .finish(&mut sprites);
            canvas.draw(&sprites);
            (top, canvas.to_shrunk_image(self.shrink()))
        })
    }
}
