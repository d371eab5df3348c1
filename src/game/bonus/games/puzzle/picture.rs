//! The puzzle's picture: a window on the wrecked city, whose fires still burn and crowds still run.

use glam::IVec2;

use crate::rules::content::Style;
use crate::rules::sim::Game;
use crate::rules::units::TICKS_PER_SECOND;
use crate::view::art::{Canvas, Color, Pixel, Rect, Shape, Sprite};
use crate::view::iso::{Accessibility, Scene, project};

/// The most of the city that is ever shown, in pixels.
pub(crate) const LARGEST: IVec2 = IVec2::new(378, 279);
/// The reference picture is this many times smaller.
pub(crate) const SHRINK: i32 = 3;
/// The furthest that the window leaves the ghost, which keeps it in the smallest picture too.
const LEEWAY: IVec2 = IVec2::new(88, 58);
/// Pixels from the ghost's feet to its middle.
const WAIST: i32 = 26;

pub(crate) struct Picture {
    game: Game,
    scene: Scene,
    /// The largest picture, shrunk, row by row.
    reference: Vec<Color>,
}

impl Picture {
    pub(crate) fn new(wrecked: &Game, style: &Style) -> Self {
        let mut game = wrecked.clone();
        // A second lets the last blow finish and the last tower land, so the picture keeps still.
        (0..TICKS_PER_SECOND).for_each(|_| game.linger());
        let mut picture = Self { scene: Scene::new(&game, style), game, reference: Vec::new() };
        picture.reference = shrink(&picture.sprites(1.0, Accessibility::default()));
        picture
    }

    pub(crate) fn tick(&mut self) {
        self.game.linger();
        self.scene.observe_street(&self.game);
    }

    /// Centred on pixel (0, 0), which lies between the ghost and the middle of the city.
    pub(crate) fn sprites(&self, blend: f32, access: Accessibility) -> Vec<Sprite> {
        let seen = LARGEST + 2 * (LEEWAY + WAIST);
        let area = Rect::new(0, 0, seen.x, seen.y);
        let mut sprites = Vec::new();
        let view = self.scene.view(area, 1.0, blend, access);
        self.scene.draw(&self.game, view, blend, access, &mut sprites);

        let ghost = self.game.state().monsters[0].at;
        let middle = self.game.setup().city.extent().middle();
        let inward = project(middle - ghost).as_ivec2().clamp(-LEEWAY, LEEWAY);
        let focus = view.place(ghost).offset(inward.x, inward.y - WAIST);
        sprites.retain(|sprite| !matches!(sprite.shape, Shape::Vignette));
        sprites.into_iter().map(|sprite| shifted(sprite, -focus.x, -focus.y)).collect()
    }

    /// As much of the middle of the reference picture as fits in `window`.
    pub(crate) fn draw_reference(&self, window: Rect, sprites: &mut Vec<Sprite>) {
        let size = LARGEST / SHRINK;
        let whole = Rect::around(window.centre(), size.x, size.y);
        for (index, &color) in (0..).zip(&self.reference) {
            let at = whole.corner().offset(index % size.x, index / size.x);
            if window.contains(at) {
                sprites.push(Sprite::block(Rect::new(at.x, at.y, 1, 1), color));
            }
        }
    }
}

/// Draws the part of `picture` whose top left corner is `from` so that it fills `window`.
pub(crate) fn draw_cutting(
    picture: &[Sprite],
    from: Pixel,
    window: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let moved =
        picture.iter().map(|&sprite| shifted(sprite, window.left - from.x, window.top - from.y));
    sprites.extend(moved.map(|sprite| sprite.clipped(window)).filter(may_show));
}

fn may_show(sprite: &Sprite) -> bool {
    let Shape::Frame(frame) = sprite.shape else { return true };
    !moved(frame.bounds, sprite.at.x, sprite.at.y).overlap(sprite.clip).is_empty()
}

fn shifted(sprite: Sprite, x: i32, y: i32) -> Sprite {
    let shape = match sprite.shape {
        Shape::Line { to } => Shape::Line { to: to.offset(x, y) },
        shape => shape,
    };
    Sprite { shape, at: sprite.at.offset(x, y), clip: moved(sprite.clip, x, y), ..sprite }
}

/// A clip may reach to the ends of the integers.
fn moved(rect: Rect, x: i32, y: i32) -> Rect {
    let [left, right] = [rect.left, rect.right].map(|edge| edge.saturating_add(x));
    let [top, bottom] = [rect.top, rect.bottom].map(|edge| edge.saturating_add(y));
    Rect { left, top, right, bottom }
}

fn shrink(picture: &[Sprite]) -> Vec<Color> {
    let mut canvas = Canvas::new(LARGEST.x, LARGEST.y);
    let mut sprites = Vec::new();
    draw_cutting(picture, Pixel::new(-LARGEST.x / 2, -LARGEST.y / 2), canvas.area(), &mut sprites);
    canvas.draw(&sprites);
    let size = (LARGEST / SHRINK).as_uvec2();
    let small = image::imageops::thumbnail(&canvas.to_image(1), size.x, size.y);
    small.pixels().map(|pixel| Color::from_channels(pixel.0)).collect()
}
