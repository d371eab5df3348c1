//! Burning buildings, the smoke that shows the wind, and the fire engines.

use glam::Vec2;

use super::draw_list::{DrawList, Pool};
use super::projection::{project, turned};
use super::tileset::luck;
use crate::rules::dice::scatter;
use crate::rules::sim::state::{Blaze, Building, Engine, State};
use crate::view::art::{Color, Paint, Rect, Sprite, sheet};

const GLOW: Color = Color(0xff_a8_40);
const SMOKE: Color = Color(0x50_48_66);
const WATER: Color = Color(0xb0_e0_ff);
/// Seconds that a fire takes to reach its full height.
const CATCHING: f32 = 1.5;

/// How a building that burns, or has burnt, is painted.
pub(super) fn scorched(state: &State, building: Building, time: f32) -> Option<Paint> {
    if state.fires.blazes.contains_key(&building.id) {
        let flicker = (time * 5.0 + (luck(building.lot.corner) % 7) as f32).sin();
        Some(Paint::Tint(Color(0xd0_98_70).towards(Color(0xf0_c0_88), 0.5 + 0.5 * flicker)))
    } else {
        state.fires.charred.contains(&building.id).then_some(Paint::Tint(Color(0x78_70_84)))
    }
}

/// `height` is the building's, in pixels.
pub(super) fn draw_blaze(list: &mut DrawList, state: &State, blaze: &Blaze, height: i32) {
    let lot = blaze.building.lot;
    let at = list.view.place(lot.centre());
    let luck = luck(lot.corner);
    let wind = state.fires.wind.map_or(Vec2::ZERO, |wind| project(wind.vector()));
    let strength = ((state.now - blaze.since).seconds() / CATCHING).min(1.0);
    let roof = (height - 12 * lot.side).max(8) * 3 / 4;
    list.light(at, if lot.side > 1 { Pool::Huge } else { Pool::Wide }, GLOW, 0.45 * strength);
    for flame in 0..2 * lot.side - 1 {
        let bits = scatter(luck as i32, flame);
        let across = (flame - lot.side + 1) * 15;
        let foot = at.offset(
            across,
            4 - roof * (4 + (bits % 5) as i32) / 8 + (bits >> 8) as i32 % (6 * lot.side),
        );
        let size = (strength * if lot.side > 1 && flame % 2 == 1 { 2.0 } else { 1.0 }) as u32;
        let frame = sheet("fx/blaze").frame(list.beat(12.0) + bits % 8, size);
        list.stand(
            lot.centre(),
            [Sprite::new(frame, foot).warped([1.0; 2], wind.x / 100.0).hiding()],
        );
    }
    for puff in 0..3 {
        let age = (list.time * 0.5 + (puff as f32 + (luck % 16) as f32 / 16.0) / 3.0).fract();
        let drift = (wind * age * 2.6).as_ivec2();
        let place = at.offset(drift.x, drift.y - roof - 26 - (age.sqrt() * 22.0) as i32);
        let smoke = Sprite::new(sheet("fx/dust").frame_at(age, lot.side.min(2) as u32), place);
        list.air.push(smoke.painted(Paint::Tint(SMOKE)).faded(0.55 * strength * (1.0 - age)));
        let flight = (wind * (age * 3.0).fract() * 2.0).as_ivec2();
        let ember = at.offset(flight.x + puff * 7 - 7, flight.y - roof - 8 - puff * 6);
        list.air.push(Sprite::block(Rect::around(ember, 2, 1), Color::GOLD).faded(strength));
    }
}

pub(super) fn draw_engines(list: &mut DrawList, state: &State, blend: f32) {
    let view = list.view;
    for engine in state.fires.engines.iter().filter(|engine| view.shows(engine.at)) {
        let point = engine.was.lerp(engine.at, blend);
        let body = sheet("vehicle/engine");
        let flash = if list.access.is_calm { 0 } else { list.beat(5.0) % 2 };
        let sprite = Sprite::new(turned(body, flash, engine.facing), view.place(point));
        list.shadow(sprite.at, Pool::Wide);
        list.light(sprite.at, Pool::Small, Color(0x50_90_ff), 0.4 + 0.3 * flash as f32);
        list.stand(point, [sprite]);
        list.air.push(sprite.painted(Paint::Hidden(Color::WHITE, 0)).faded(0.7));
        draw_hose(list, engine);
    }
}

fn draw_hose(list: &mut DrawList, engine: &Engine) {
    const DROPS: u8 = 22;
    let Some((building, _)) = engine.hosing else { return };
    for drop in 0..DROPS {
        let share = (f32::from(drop) + (list.time * 14.0).fract()) / f32::from(DROPS);
        let height = 0.6 + 0.3 * share + 3.6 * share * (1.0 - share);
        let at = list.view.place_above(engine.at.lerp(building.lot.centre(), share), height);
        let side = 2 + (share * 2.0) as i32;
        list.air.push(Sprite::block(Rect::around(at, side, side), WATER).faded(1.2 - 0.5 * share));
    }
}
