//! What words must keep off: the monsters, what is falling, and what is already on the glass.

use glam::{Mat2, Vec2};

use super::widgets::corners;
use crate::view::art::{Pixel, Rect, Shape, Sprite, Subject};
use crate::view::iso::View;

/// In the HUD's pixels.
#[derive(Default)]
pub(super) struct Obstacles {
    pub area: Rect,
    pub monsters: Vec<Rect>,
    pub falling: Vec<Rect>,
    /// The parts of the HUD, and words that have their place.
    pub taken: Vec<Rect>,
}

impl Obstacles {
    pub(super) fn of(world: &[Sprite], view: View) -> Self {
        let showing = |subject: Subject| {
            let sprites = world.iter().filter(|sprite| sprite.subject == subject);
            let on_hud = sprites.filter_map(bounds).map(|rect| {
                let [low, _, high, _] = corners(rect).map(|corner| view.on_hud(corner));
                Rect { left: low.x, top: low.y, right: high.x + 1, bottom: high.y + 1 }
            });
            on_hud.collect()
        };
        Self {
            area: view.hud,
            monsters: showing(Subject::Monster),
            falling: showing(Subject::Falling),
            taken: Vec::new(),
        }
    }

    /// Whether it is in the picture, free, and `margin` pixels from all that moves.
    pub(super) fn is_clear(&self, rect: Rect, margin: i32) -> bool {
        let mut moving = self.monsters.iter().chain(&self.falling);
        self.area.overlap(rect) == rect
            && !self.taken.iter().any(|it| it.meets(rect))
            && !moving.any(|it| it.meets(rect.grown(margin)))
    }
}

/// The rectangle round some pictures and blocks, if there are any.
pub(super) fn hull(sprites: &[Sprite]) -> Option<Rect> {
    let rects = sprites.iter().filter_map(bounds).filter(|rect| !rect.is_empty());
    rects.reduce(|a, b| Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    })
}

fn bounds(sprite: &Sprite) -> Option<Rect> {
    let rect = match sprite.shape {
        Shape::Frame(frame) => frame.bounds,
        Shape::Block { width, height } => Rect::new(0, 0, width, height),
        Shape::Warped { frame, scale, angle } => {
            let matrix = Mat2::from_scale_angle(scale.into(), angle);
            let warp = |Pixel { x, y }| matrix * Vec2::new(x as f32, y as f32);
            let corners = corners(frame.bounds).map(warp);
            let low = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor().as_ivec2();
            let high = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil().as_ivec2();
            Rect { left: low.x, top: low.y, right: high.x, bottom: high.y }
        }
        _ => return None,
    };
    Some(rect.moved(sprite.at))
}
