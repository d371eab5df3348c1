//! What a contest adds to the city: the crown, and stars round whoever is stunned.

use std::f32::consts::PI;

use super::draw_list::{DrawList, Pool};
use super::figure::{cruising_height, stature};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Crown, Monster};
use crate::view::art::{Color, Paint, Pixel, Sprite, sheet};

/// The pixels from a ghost's feet to the top of its head.
const HEAD: f32 = 50.0;
/// The tiles that a crown rises as it flies off.
const ARC: f32 = 3.0;

pub(super) fn draw_contest(list: &mut DrawList, game: &Game, blend: f32) {
    let Some((_, standing)) = game.contest() else { return };
    let state = game.state();
    let view = list.view;
    let feet = |monster: &Monster| view.place(monster.was.lerp(monster.at, blend));
    let head = |monster: &Monster| -> Pixel {
        let form = state.forms[monster.seat];
        feet(monster)
            .offset(0, -(HEAD * stature(form) + cruising_height(form) * monster.height) as i32)
    };
    for monster in state.up().filter(|it| standing.is_stunned(it.seat, state.now)) {
        let stars = Sprite::new(sheet("fx/stars").frame(list.beat(12.0), 0), head(monster));
        list.air.push(stars.warped([stature(state.forms[monster.seat]).round(); 2], 0.0));
    }
    let (ground, at) = match standing.crown {
        None => return,
        Some(Crown::Worn(seat)) => (feet(&state.monsters[seat]), head(&state.monsters[seat])),
        Some(Crown::Loose { from, to, lands }) => {
            let flown =
                (1.0 - (lands.seconds() - list.time) / Crown::FLIGHT.seconds()).clamp(0.0, 1.0);
            let height = 0.3
                + ARC * (PI * flown).sin()
                + 1.2 * (1.0 - flown)
                + 0.08 * (4.0 * list.time).sin();
            (view.place(to), view.place_above(from.lerp(to, flown), height))
        }
    };
    let radius = 30 + (3.0 * (5.0 * list.time).sin()) as i32;
    list.light(ground, Pool::Huge, Color::GOLD, 0.5);
    list.lay(Sprite::ring(ground, radius, list.thick(2), Paint::Tint(Color::GOLD)), 0.8);
    let crown = Sprite::new(sheet("fx/crown").frame(list.beat(10.0), 0), at);
    list.air.push(crown.warped([list.thick(1) as f32; 2], 0.0));
}
