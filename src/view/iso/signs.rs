//! What points the player's way: the goal's markers, pick-ups, ghost fences, and where a tower
//! will fall. None of it covers a monster.

use glam::Vec2;

use super::draw_list::{DrawList, Pool};
use crate::rules::content::{EffectKind, Tactic};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Bite, Enemy, Fence, Monster, Pickup};
use crate::rules::units::{Heading, Lot, Ticks, Tile};
use crate::view::art::{Color, Paint, Sprite, sheet};

/// Of what must be spared.
pub(crate) const WARD: Color = Color(0x90_e0_ff);
const FENCE_LIGHT: Color = Color(0x8c_7c_ff);

pub(crate) fn draw_signs(list: &mut DrawList, game: &Game) {
    let state = game.state();
    let view = list.view;
    state.ground.fences.iter().for_each(|fence| draw_fence(list, game, fence));
    state.pickups.iter().for_each(|pickup| draw_pickup(list, pickup, state.now));
    if state.outcome.is_some() {
        return;
    }
    // A boss needs no pointing out.
    let is_marked = game.setup().goal().tactic() != Tactic::Duel;
    for at in game.objectives().filter(|&at| is_marked && view.shows(at)) {
        let height = state
            .ground
            .standing(at.tile())
            .map_or(0.9, |it| 1.0 + 0.27 * f32::from(it.size.get()));
        list.lay(list.sprite_above(sheet("fx/goal").frame(list.beat(8.0), 0), at, height), 1.0);
        list.light(view.place(at), Pool::Wide, Color::GOLD, 0.3);
    }
    for monster in state.up() {
        draw_fall(list, game, monster);
    }
    if game.setup().goal().tactic() == Tactic::Escort {
        for runaway in game.targets() {
            draw_lane(list, runaway, game.setup().kind_of(runaway).body);
        }
    }
    game.wards()
        .filter(|ward| view.shows(ward.lot.centre()))
        .for_each(|ward| draw_ward(list, ward.lot));
    state.script.alarm.into_iter().for_each(|building| draw_ringing(list, building.lot));
}

/// The edges of the strip that a runaway is about to cross.
fn draw_lane(list: &mut DrawList, runaway: &Enemy, width: f32) {
    const LENGTH: u8 = 18;
    for (step, side) in (1..LENGTH).flat_map(|step| [(step, -0.5), (step, 0.5)]) {
        let ahead = f32::from(step) + (list.time * 1.5).fract();
        let start =
            runaway.at + runaway.facing * ahead + runaway.facing.perp() * side * (width + 0.6);
        let [from, to] = [start, start + runaway.facing * 0.55].map(|at| list.view.place(at));
        let thickness = list.thick(3);
        for down in 0..=thickness + 1 {
            let color = if (1..=thickness).contains(&down) { Color::CREAM } else { Color::INK };
            let line = Sprite::line(from.offset(0, down), to.offset(0, down), color);
            list.lay(line.faded(1.5 - ahead / f32::from(LENGTH)), 0.65);
        }
    }
}

/// A halo over what must be spared, and a ring round it.
fn draw_ward(list: &mut DrawList, lot: Lot) {
    let foot = list.view.place(lot.centre());
    let thickness = list.thick(2);
    let halo = list.view.place_above(lot.centre(), 3.4 + 0.1 * (list.time * 2.0).sin());
    list.light(foot, Pool::Huge, WARD, 0.5);
    list.lay(Sprite::ring(foot, 46, thickness, Paint::Tint(WARD)), 0.4);
    list.lay(Sprite::ring(halo, 18, thickness, Paint::Tint(WARD)), 1.0);
}

fn draw_ringing(list: &mut DrawList, lot: Lot) {
    for wave in [0.0, 0.33, 0.67] {
        let share = (list.time * 1.2 + wave).fract();
        let radius = (20.0 + 110.0 * share) as i32;
        let at = list.view.place_above(lot.centre(), 0.8);
        let ring = Sprite::ring(at, radius, list.thick(2), Paint::Tint(Color::GOLD));
        list.lay(ring.faded(1.0 - share), 0.6);
    }
}

/// Chevrons over the tiles that the tower in front of the monster would land on.
fn draw_fall(list: &mut DrawList, game: &Game, monster: &Monster) {
    let facing = Heading::nearest(monster.facing);
    let ahead = Bite { at: (monster.at + facing.vector() * 0.9).tile(), heading: facing };
    let aim = match &game.state().job {
        Some(job) if game.may_bite() => job.aim,
        Some(_) => None,
        None => Some(ahead),
    };
    let Some(Bite { at, heading: fall }) = aim else { return };
    let Some(tower) = game.state().ground.standing(at) else { return };
    let effects = game.setup().monument(tower).into_iter().flat_map(|it| &it.effects);
    let rolls = effects.filter(|it| it.does == EffectKind::Roll).map(|it| it.reach as u8).next();
    let topples = game.setup().topple(tower, monster.seat).map(|topple| topple.reach);
    let Some(reach) = topples.or(rolls) else { return };
    let foot = tower.lot.centre() + fall.vector() * (tower.lot.side - 1) as f32 / 2.0;
    for step in 0..2 * reach {
        let tip =
            foot + fall.vector() * (0.85 + 0.5 * (f32::from(step) + (list.time * 2.0).fract()));
        for (side, down) in [(-0.3, 0), (0.3, 0), (-0.3, 1), (0.3, 1)] {
            let side = side * tower.lot.side as f32;
            let [from, to] = [tip, tip + fall.vector().perp() * side + fall.vector() * -0.25]
                .map(|at| list.view.place(at).offset(0, down));
            list.lay(Sprite::line(from, to, Color::GOLD).faded(0.85), 0.6);
        }
    }
}

/// It blinks before it goes.
fn draw_pickup(list: &mut DrawList, pickup: &Pickup, now: Ticks) {
    let point = pickup.tile.centre();
    let left = (pickup.fades - now).seconds();
    let opacity = if left < 3.0 && (list.access.is_calm || list.beat(6.0).is_multiple_of(2)) {
        0.35
    } else {
        1.0
    };
    let at = list.view.place_above(point, 0.45 + 0.08 * (list.time * 4.0).sin());
    list.light(list.view.place(point), Pool::Small, Color::MINT, 0.6 * opacity);
    let frame = sheet("fx/pickup").frame(list.beat(10.0), pickup.boost as u32);
    list.lay(Sprite::new(frame, at).faded(opacity), 1.0);
}

/// Sparks run to it from its plant, which shows what must fall.
fn draw_fence(list: &mut DrawList, game: &Game, fence: &Fence) {
    let is_inside =
        |tile: Tile| fence.encloses(tile) && game.state().ground.terrain().contains(tile);
    for tile in fence.centre.around(fence.reach).filter(|&tile| is_inside(tile)) {
        for outward in Heading::ALL.into_iter().filter(|&outward| !is_inside(tile.step(outward))) {
            let foot = tile.centre() + outward.vector() * 0.5;
            let frame =
                sheet("special/fence").frame(list.beat(12.0), u32::from(outward.vector().x != 0.0));
            let run = list.sprite(frame, foot);
            list.stand(foot + Vec2::splat(0.05), [run]);
            // Where it is hidden it shows as two plain wires, since half-seen arcs are only noise.
            for height in [0.0, 0.5] {
                let [from, to] = [-0.5, 0.5].map(|along| {
                    list.view.place_above(foot + outward.vector().perp() * along, height)
                });
                list.trace(Sprite::line(from, to, FENCE_LIGHT));
            }
        }
    }
    let plant = fence.plant.lot.centre();
    let centre = fence.centre.centre();
    let sparks = (plant.distance(centre) * 1.5) as u32;
    for spark in 0..sparks {
        let point = plant.lerp(centre, (spark as f32 + (list.time * 2.5).fract()) / sparks as f32);
        let wisp = list.sprite_above(sheet("fx/wisp").frame(1, 0), point, 1.0);
        list.air.push(wisp.painted(Paint::Wash(FENCE_LIGHT, 210)));
    }
}
