//! What points the player's way: the goal's markers, pick-ups, ghost fences, and where a tower
//! will fall.

use glam::Vec2;

use super::stage::{Pool, Stage};
use crate::art::{Color, Paint, Sprite, sheet};
use crate::content::Goal;
use crate::sim::Game;
use crate::sim::state::{Fence, Pickup};
use crate::units::{Heading, Ticks, Tile};

const FENCE_LIGHT: Color = Color(0x8c_7c_ff);

pub fn draw_signs(stage: &mut Stage, game: &Game) {
    let (state, view) = (game.state(), stage.view);
    state.ground.fences.iter().for_each(|fence| draw_fence(stage, game, fence));
    state.pickups.iter().for_each(|pickup| draw_pickup(stage, pickup, state.now));
    if state.outcome.is_some() {
        return;
    }
    // A boss needs no pointing out.
    let is_marked = !matches!(game.setup().mission.goal, Goal::Boss { .. });
    for at in game.objectives().filter(|&at| is_marked && view.shows(at)) {
        let height =
            state.ground.standing(at.tile()).map_or(0.9, |size| 1.0 + 0.27 * f32::from(size.get()));
        stage.air.push(Sprite::new(
            sheet("fx/goal").frame(stage.beat(8.0), 0),
            view.place_above(at, height),
        ));
        stage.light(view.place(at), Pool::Wide, Color::GOLD, 0.3);
    }
    for monster in state.monsters.iter().filter(|monster| monster.is_up()) {
        let fall = Heading::nearest(monster.facing);
        draw_fall(stage, game, (monster.at + fall.vector() * 0.9).tile(), fall);
    }
}

/// Chevrons over the tiles that the tower in front of the monster would land on.
fn draw_fall(stage: &mut Stage, game: &Game, tower: Tile, fall: Heading) {
    let Some(topple) =
        game.setup().topple(tower).filter(|_| game.state().ground.standing(tower).is_some())
    else {
        return;
    };
    for step in 0..2 * topple.reach {
        let tip = tower.centre()
            + fall.vector() * (0.85 + 0.5 * (f32::from(step) + (stage.time * 2.0).fract()));
        for (side, down) in [(-0.3, 0), (0.3, 0), (-0.3, 1), (0.3, 1)] {
            let [from, to] = [tip, tip + fall.vector().perp() * side + fall.vector() * -0.25]
                .map(|at| stage.view.place(at).offset(0, down));
            stage.air.push(Sprite::line(from, to, Color::GOLD).faded(0.75));
        }
    }
}

/// It blinks before it goes.
fn draw_pickup(stage: &mut Stage, pickup: &Pickup, now: Ticks) {
    let (point, left) = (pickup.tile.centre(), (pickup.fades - now).seconds());
    let opacity = if left < 3.0 && (stage.comfort.is_calm || stage.beat(6.0).is_multiple_of(2)) {
        0.35
    } else {
        1.0
    };
    let at = stage.view.place_above(point, 0.45 + 0.08 * (stage.time * 4.0).sin());
    stage.light(stage.view.place(point), Pool::Small, Color::MINT, 0.6 * opacity);
    stage.air.push(
        Sprite::new(sheet("fx/pickup").frame(stage.beat(10.0), pickup.boost as u32), at)
            .faded(opacity),
    );
}

/// Sparks run to it from its plant, which shows what must fall.
fn draw_fence(stage: &mut Stage, game: &Game, fence: &Fence) {
    let is_inside =
        |tile: Tile| fence.encloses(tile) && game.state().ground.terrain().contains(tile);
    for tile in fence.centre.around(fence.reach).filter(|&tile| is_inside(tile)) {
        for outward in Heading::ALL.into_iter().filter(|&outward| !is_inside(tile.step(outward))) {
            let foot = tile.centre() + outward.vector() * 0.5;
            let frame = sheet("special/fence")
                .frame(stage.beat(12.0), u32::from(outward.vector().x != 0.0));
            let run = Sprite::new(frame, stage.view.place(foot));
            stage.stand(foot + Vec2::splat(0.05), [run]);
            stage.air.push(run.painted(Paint::Hidden(FENCE_LIGHT, 0)).faded(0.4));
        }
    }
    let (plant, centre) = (fence.plant.centre(), fence.centre.centre());
    let sparks = (plant.distance(centre) * 1.5) as u32;
    for spark in 0..sparks {
        let point = plant.lerp(centre, (spark as f32 + (stage.time * 2.5).fract()) / sparks as f32);
        let wisp = Sprite::new(sheet("fx/wisp").frame(1, 0), stage.view.place_above(point, 1.0));
        stage.air.push(wisp.painted(Paint::Wash(FENCE_LIGHT, 210)));
    }
}
