//! A tide on the land, and the ground that it is about to take.

use super::draw_list::{DrawList, Pool};
use super::tileset::luck;
use crate::rules::content::Flow;
use crate::rules::sim::state::State;
use crate::rules::units::Seconds;
use crate::view::art::{Color, Paint, Sprite, looks, sheet};

/// The ground darkens this long before it is covered.
const WARNING: Seconds = Seconds(2.5);

pub(crate) fn tide_color(flow: Flow) -> Color {
    match flow {
        Flow::Water => Color(0x38_70_c0),
        Flow::Sand => Color(0xe0_a0_48),
        Flow::Snow => Color(0xe8_f4_ff),
        Flow::Lava => Color(0xff_68_18),
    }
}

pub(super) fn draw_tide(list: &mut DrawList, state: &State) {
    let Some(mark) = &state.tide else { return };
    let flow = mark.tide.of;
    let flood = sheet("monument/flood");
    let color = tide_color(flow);
    let pace = if flow == Flow::Water { 6.0 } else { 2.5 };
    for tile in list.view.tiles(0).filter(|&tile| mark.reaches(tile, state.now + WARNING.ticks())) {
        let at = list.view.place(tile.centre());
        let luck = luck(tile);
        let is_front = tile.neighbors().into_iter().any(|next| !mark.covers(next));
        let frame = flood.frame(list.beat(pace) + luck % 8, (!is_front).into());
        let sprite = Sprite::new(frame, at).painted(Paint::Dye(color, 150));
        if !mark.covers(tile) {
            list.litter.push(sprite.faded(0.3));
            continue;
        }
        list.litter.push(sprite);
        if is_front && luck.is_multiple_of(2) {
            let age = (list.time * 0.9 + (luck % 16) as f32 / 16.0).fract();
            let spray =
                Sprite::new(sheet("fx/dust").frame_at(age, 1), at.offset(0, (age * -14.0) as i32));
            list.stand(
                tile.centre(),
                [spray.painted(looks::ramp(color.mix(Color::WHITE, 110))).faded(0.8)],
            );
        } else if flow == Flow::Lava && luck.is_multiple_of(7) {
            let glow = 0.25 + 0.15 * (list.time * 2.0 + luck as f32 % 7.0).sin();
            list.light(at, Pool::Wide, Color::GOLD, glow);
        }
    }
}
