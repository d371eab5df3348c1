//! Small pictures of things, for the editor's lists.

use std::sync::Arc;

use glam::Vec2;

use super::army::sheet_of;
use super::boss_figure::large_sheet;
use super::miniature::opaque;
use super::projection::{facing_row, turned};
use crate::files::sheets::names;
use crate::rules::content::{EnemyKind, Look};
use crate::view::art::{Bitmap, Canvas, Color, Frame, Rect, Sprite, own_sheet, sheet};

/// In pixels.
pub(crate) const THUMBNAIL: [i32; 2] = [62, 42];
const BACKDROP: Color = Color(0x44_3c_78);

/// Of frames that lie one over another. Small ones are doubled, and large ones shrunk.
pub(crate) fn thumbnail(frames: &[Frame]) -> Arc<Bitmap> {
    let [width, height] = THUMBNAIL;
    let join = |one: Rect, other: Rect| Rect {
        left: one.left.min(other.left),
        top: one.top.min(other.top),
        right: one.right.max(other.right),
        bottom: one.bottom.max(other.bottom),
    };
    let bounds =
        frames.iter().map(|frame| frame.bounds).reduce(join).unwrap_or(Rect::new(0, 0, 1, 1));
    let zoom = (bounds.width() as f32 / (width - 2) as f32)
        .max(bounds.height() as f32 / (height - 2) as f32);
    let scale = if zoom <= 0.5 { 2 } else { 1 };
    let [across, down] = THUMBNAIL.map(|side| (side as f32 * zoom.max(1.0)) as i32);
    let mut large = Canvas::new(across, down);
    let at = large.area().centre().offset(-bounds.centre().x * scale, -bounds.centre().y * scale);
    let mut sprites = vec![Sprite::block(large.area(), BACKDROP)];
    sprites
        .extend(frames.iter().map(|&frame| Sprite::new(frame, at).warped([scale as f32; 2], 0.0)));
    large.draw(&sprites);
    let mut small = Canvas::new(width, height);
    small.stretch(&large);
    opaque(&small)
}

pub(crate) fn enemy_thumbnail(kind: &EnemyKind) -> Arc<Bitmap> {
    let facing = Vec2::X;
    if let Some(large) = large_sheet(kind, "0") {
        return thumbnail(&[large.facing(0.0, facing_row(facing, 8))]);
    }
    let mut frames = vec![turned(sheet_of(kind, ""), 0, facing)];
    if kind.look == Look::Tank && own_sheet(&names::of_enemy(kind, "")).is_none() {
        frames.push(turned(sheet("tank/turret"), 0, facing));
    }
    thumbnail(&frames)
}
