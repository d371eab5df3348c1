//! The train.

use glam::Vec2;

use super::draw_list::{DrawList, Pool};
use super::projection::facing_row;
use crate::rules::sim::state::Train;
use crate::view::art::{Color, Frame, Paint, Sprite, sheet};

/// The locomotive is the first piece. Carriages follow, and then wagons.
pub(super) fn vehicle(piece: u32, facing: Vec2, is_wrecked: bool) -> Frame {
    let body = sheet(if piece == 0 { "vehicle/locomotive" } else { "vehicle/carriage" });
    body.frame(
        u32::from(is_wrecked) + if piece > 2 { 2 } else { 0 },
        facing_row(facing, body.rows()),
    )
}

pub(super) fn draw_train(list: &mut DrawList, train: Train, blend: f32) {
    let train = Train { head: train.was + (train.head - train.was) * blend, ..train };
    let view = list.view;
    for (piece, point) in (0..).zip(train.vehicles()).filter(|&(_, point)| view.shows(point)) {
        let sprite = Sprite::new(vehicle(piece, train.facing(), false), view.place(point));
        list.stand(point, [sprite]);
        list.air.push(sprite.painted(Paint::Hidden(Color::WHITE, 0)).faded(0.4));
        if piece == 0 {
            list.light(view.place(point + train.facing() * 1.6), Pool::Wide, Color::CREAM, 0.35);
        }
    }
}
