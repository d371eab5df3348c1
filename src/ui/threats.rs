//! Arrows round the edge of the picture, pointing to the nearest enemies beyond it.

use glam::Vec2;

use crate::art::{Pixel, Rect, Sprite, sheet};
use crate::iso::{View, facing_row};
use crate::sim::state::State;

const MOST: usize = 6;
/// Enemies farther from the monster than this many tiles are no threat yet.
const RANGE: f32 = 24.0;

/// The arrows keep to `track`, and clear of the `minimap`.
pub fn draw_threats(
    state: &State,
    view: View,
    track: Rect,
    minimap: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let enemies =
        state.army.enemies.iter().map(|enemy| (enemy.at.distance(state.monsters[0].at), enemy.at));
    let mut unseen: Vec<_> =
        enemies.filter(|&(gap, at)| gap < RANGE && !view.area.contains(view.place(at))).collect();
    unseen.sort_by(|a, b| a.0.total_cmp(&b.0));

    let (centre, arrow) = (track.centre(), sheet("ui/arrow"));
    let reach = Vec2::new(track.width() as f32, track.height() as f32) / 2.0;
    for (gap, at) in unseen.into_iter().take(MOST) {
        let at = view.place(at);
        let way = Vec2::new((at.x - centre.x) as f32, (at.y - centre.y) as f32);
        let shift = (way / (way / reach).abs().max_element()).as_ivec2();
        let at = beside(centre.offset(shift.x, shift.y), minimap.grown(10));
        sprites.push(
            Sprite::new(arrow.frame(0, facing_row(way, arrow.rows)), at).faded(1.5 - gap / RANGE),
        );
    }
}

/// Moves a pixel out of a rectangle in the top left corner, by the shorter way.
fn beside(at: Pixel, corner: Rect) -> Pixel {
    match corner.contains(at) {
        false => at,
        true if corner.right - at.x < corner.bottom - at.y => Pixel::new(corner.right, at.y),
        true => Pixel::new(at.x, corner.bottom),
    }
}
