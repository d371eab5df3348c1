//! What the mouse can point at on the land.

use crate::game::input::{Button, Spot};
use crate::rules::content::{Direction, NodeId};
use crate::view::art::{Pixel, Rect};

/// The stops in view, each numbered by its id. Under them, a lane runs from the marker to each
/// edge and presses that way's key, which reaches stops that are out of view, and secrets.
pub(crate) fn spots_of(stops: &[(NodeId, Pixel)], marker: NodeId, area: Rect) -> Vec<Spot> {
    let pad = |at: Pixel| Rect::around(at.offset(0, -6), 44, 40);
    let lanes = stops.iter().filter(|&&(id, _)| id == marker).flat_map(|&(_, at)| {
        [
            (Rect { top: area.top, ..pad(at) }, Direction::Up),
            (Rect { bottom: area.bottom, ..pad(at) }, Direction::Down),
            (Rect { left: area.left, ..pad(at) }, Direction::Left),
            (Rect { right: area.right, ..pad(at) }, Direction::Right),
        ]
    });
    let lanes = lanes.map(|(rect, key)| Spot::button(rect, Button::Move(key)));
    lanes.chain(stops.iter().map(|&(id, at)| Spot::choice(pad(at), id.0 as usize))).collect()
}
