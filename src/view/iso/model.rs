//! A drawing as the editor shows it: a city that stands still, flaws and all, with marks on its ground.

use std::sync::{Arc, LazyLock};

use image::{Rgba, RgbaImage};

use super::accessibility::Accessibility;
use super::miniature::miniature;
use super::projection::View;
use super::scene::Scene;
use super::thumbnails::THUMBNAIL;
use super::tileset::Tileset;
use crate::rules::content::city::{City, Drawing, Terrain};
use crate::rules::content::{Difficulty, Goal, Mission, Style, Tuning};
use crate::rules::sim::{Assists, Game, RulesVersion, Setup};
use crate::rules::units::{Point, Seconds, Tile};
use crate::view::art::{Bitmap, Color, Frame, Paint, Sprite};

/// One tile, in white.
static DIAMOND: LazyLock<Bitmap> = LazyLock::new(|| {
    let is_inside = |x: u32, y: u32| (2 * x).abs_diff(47) + 2 * (2 * y).abs_diff(23) <= 46;
    let picture =
        RgbaImage::from_fn(48, 24, |x, y| Rgba([255, 255, 255, 255 * u8::from(is_inside(x, y))]));
    Bitmap::new(&picture, [24, 12])
});

pub(crate) struct Model {
    game: Game,
    scene: Scene,
    tileset: Tileset,
}

impl Model {
    pub(crate) fn new(drawing: Drawing, tuning: &Tuning, style: &Style) -> Self {
        let empty = Mission::new(Goal::destruction(1), Vec::new(), Seconds(1.0));
        let game = Game::new(Arc::new(Setup {
            version: RulesVersion::LATEST,
            city: City::for_show(drawing, tuning),
            mission: Mission { people: Some(0), cars: Some(0), ..empty },
            tuning: tuning.clone(),
            players: Default::default(),
            seed: 0,
            difficulty: Difficulty::Normal,
            assists: Assists::NONE,
        }));
        Self { scene: Scene::new(&game, style), game, tileset: Tileset::new(style) }
    }

    pub(crate) fn draw(&self, view: View, sprites: &mut Vec<Sprite>) {
        self.scene.draw_list(&self.game, view, 1.0, Accessibility::default()).finish(sprites);
    }

    /// A stand-in for a building that the model does not have yet.
    pub(crate) fn sketch(&self, view: View, tile: Tile, terrain: Terrain) -> Option<Sprite> {
        let size = terrain.size(&self.game.setup().tuning)?;
        Some(Sprite::new(self.tileset.building(tile, size, size.get()), view.place(tile.centre())))
    }

    /// It shows `radius` tiles to each side.
    pub(crate) fn thumbnail(&self, focus: Point, radius: f32) -> Arc<Bitmap> {
        miniature(&self.scene, &self.game, focus, radius, THUMBNAIL, Accessibility::default())
    }
}

/// A tile in one colour.
pub(crate) fn tint(view: View, tile: Tile, color: Color) -> Sprite {
    Sprite::new(Frame::of(&DIAMOND), view.place(tile.centre())).painted(Paint::Tint(color))
}

/// Round a rectangle of tiles, in the HUD's layer so that it is as thick at any zoom.
pub(crate) fn frame_tiles(
    view: View,
    [first, last]: [Tile; 2],
    color: Color,
    sprites: &mut Vec<Sprite>,
) {
    let left = first.x;
    let top = first.y;
    let right = last.x + 1;
    let bottom = last.y + 1;
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    let corners = corners.map(|(x, y)| view.on_hud(view.place(Point::new(x as f32, y as f32))));
    for (down, color) in [(1, Color::INK), (0, color)] {
        sprites.extend(Sprite::outline(corners.map(|corner| corner.offset(0, down)), color));
    }
}
