//! A game drawn small, as one picture that can go on a card.

use std::sync::Arc;

use super::accessibility::Accessibility;
use super::projection::{RADIUS_PIXELS, View};
use super::scene::Scene;
use crate::rules::sim::Game;
use crate::rules::units::Point;
use crate::view::art::{Bitmap, Canvas, Rect};

const OPAQUE: u32 = 0xff_00_00_00;

/// A picture of this size, whose anchor is its corner. It shows `radius` tiles to each side.
pub(crate) fn miniature(
    scene: &Scene,
    game: &Game,
    focus: Point,
    radius: f32,
    [width, height]: [i32; 2],
    access: Accessibility,
) -> Arc<Bitmap> {
    let mut small = Canvas::new(width, height);
    let zoom = (2.0 * radius * RADIUS_PIXELS / small.area().width() as f32).max(1.0);
    let view = View::zoomed(focus, small.area(), zoom);
    let mut sprites = Vec::new();
    let loose = scene.draw_list(game, view, 1.0, access).finish(&mut sprites);
    let mut large = Canvas::new(view.area.width(), view.area.height());
    large.draw_world(&sprites, &loose);
    small.stretch(&large);
    opaque(&small)
}

pub(super) fn opaque(canvas: &Canvas) -> Arc<Bitmap> {
    let pixels = canvas.pixels().iter().map(|pixel| pixel | OPAQUE).collect();
    let bounds = Rect::new(0, 0, canvas.area().width(), canvas.area().height());
    Arc::new(Bitmap::of_pixels(bounds, pixels))
}
