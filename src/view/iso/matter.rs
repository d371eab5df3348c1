//! A force that is made of something else than its deed's usual thing.

use glam::Vec2;

use super::draw_list::{DrawList, Pool};
use super::projection::facing_row;
use crate::rules::content::{Deed, Matter};
use crate::rules::sim::state::Force;
use crate::rules::units::Point;
use crate::view::art::{Color, Paint, Sprite, looks, sheet};

/// Each has a mint edge or glow, so that none is taken for the army's.
pub(super) fn draw_matter(
    list: &mut DrawList,
    force: &Force,
    matter: Matter,
    point: Point,
    share: f32,
) {
    let height = match force.effect.does {
        Deed::Fling | Deed::Launch => 12.0 * share * (1.0 - share),
        Deed::Orbit => 0.8,
        _ => 0.0,
    };
    let (ground, at) = (list.view.place(point), list.view.place_above(point, height));
    let (facing, size) =
        ((force.at - force.was).normalize_or(force.direction), force.effect.radius.max(0.7));
    let spin = list.time * 9.0;
    list.light(ground, Pool::Wide, Color::MINT, 0.35);
    match matter {
        Matter::Car => {
            let look = looks::car(force.begins.0 + force.piece);
            let parts = look.stamp(0, facing_row(Vec2::from_angle(spin), look.rows()), at);
            list.air.extend(parts.clone().flat_map(|part| part.outlined(Color::MINT)).chain(parts));
        }
        Matter::Tank => {
            for part in [sheet("tank/hull"), sheet("tank/turret")] {
                let sprite = Sprite::new(part.frame(0, facing_row(facing, part.rows)), at);
                list.air.push(sprite.painted(Paint::Dye(Color::MINT, 110)).faded(0.9));
            }
        }
        Matter::Souls => {
            for soul in 0..5_u8 {
                let off = Vec2::from_angle(spin / 3.0 + f32::from(soul) * 1.26) * 0.4;
                let place = list.view.place_above(point + off, height + 0.6);
                let frame = sheet("fx/soul").frame(list.beat(10.0) + u32::from(soul), 0);
                list.air.push(Sprite::new(frame, place).warped([2.0; 2], 0.0));
            }
        }
        Matter::Stone => {
            let boulder = Sprite::new(
                sheet("fx/debris").frame(list.beat(14.0), force.piece),
                at.offset(0, -10),
            );
            list.air.extend(
                boulder
                    .painted(looks::ramp(Color(0xb4_aa_b8)))
                    .warped([4.5 * size; 2], 0.0)
                    .outlined(Color::MINT),
            );
        }
        Matter::Fire => {
            let flame = sheet("fx/blaze").frame(list.beat(14.0), (size * 1.3).min(2.0) as u32);
            list.air.push(Sprite::new(flame, at));
        }
        Matter::Ice => list.air.push(
            Sprite::new(sheet("monument/frost").frame(list.beat(8.0), 0), at).warped([2.0; 2], 0.0),
        ),
    }
}
