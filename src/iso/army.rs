//! Tanks and their shells, which must never be missed: hidden, they show as silhouettes.

use super::projection::facing_row;
use super::stage::{Pool, Stage, glow};
use crate::art::{Color, Paint, Shape, Sprite, sheet};
use crate::sim::Game;
use crate::sim::state::{Enemy, Gun, Shell};
use crate::units::Ticks;

/// Tiles above the ground at which shells fly.
pub const GUN_HEIGHT: f32 = 0.3;
const RECOIL: Ticks = Ticks(9);
/// Columns of the turret's sheet.
const RESTING: u32 = 0;
const GLOWING: u32 = 1;
const RECOILING: u32 = 2;

pub fn draw_army(stage: &mut Stage, game: &Game, blend: f32) {
    let (state, view) = (game.state(), stage.view);
    for enemy in state.army.enemies.iter().filter(|enemy| view.shows(enemy.at)) {
        draw_tank(stage, game, enemy, blend);
    }
    state
        .shells
        .iter()
        .filter(|shell| view.shows(shell.at))
        .for_each(|shell| draw_shell(stage, shell, blend));
}

fn draw_tank(stage: &mut Stage, game: &Game, enemy: &Enemy, blend: f32) {
    let (now, kind) = (game.state().now, &game.setup().tuning.enemies[enemy.kind]);
    let point = enemy.was.lerp(enemy.at, blend);
    let at = stage.view.place(point);
    let gun = match enemy.gun {
        Gun::WindingUp { until } => {
            warn(stage, enemy, 1.0 - (until - now).seconds() / kind.wind_up.0);
            GLOWING
        }
        Gun::Reloading { until } if now + kind.reload.ticks() < until + RECOIL => RECOILING,
        _ => RESTING,
    };
    let treads = if enemy.at == enemy.was { 0 } else { stage.beat(12.0) };
    let (hull, turret) = (sheet("tank/hull"), sheet("tank/turret"));
    let parts = [
        Sprite::new(hull.frame(treads, facing_row(enemy.facing, hull.rows)), at),
        Sprite::new(turret.frame(gun, facing_row(enemy.aim, turret.rows)), at),
    ];
    stage.light(at, Pool::Small, Color::DANGER, 0.5);
    stage.shadow(at, Pool::Wide);
    let ring = Shape::Ring { radius: 21, thickness: 2 };
    stage.litter.push(Sprite::shape(ring, at, Paint::Tint(Color::DANGER)).faded(0.8));
    stage.stand(point, parts);
    stage.air.extend(parts.map(|part| part.painted(Paint::Hidden(Color::DANGER, 130)).faded(0.9)));
}

/// A mark over the tank, and a dotted line that creeps out along its aim as it winds up.
fn warn(stage: &mut Stage, enemy: &Enemy, wound: f32) {
    let bob = (stage.beat(8.0) % 2) as i32;
    let mark = sheet("fx/alert").frame(stage.beat(8.0), 0);
    stage.air.push(Sprite::new(mark, stage.view.place_above(enemy.at, 0.85).offset(0, bob)));
    for dot in 0..(wound * 9.0) as i32 {
        let from = enemy.at + enemy.aim * (0.6 + 0.22 * dot as f32);
        let [start, end] =
            [from, from + enemy.aim * 0.1].map(|point| stage.view.place_above(point, GUN_HEIGHT));
        stage.air.push(Sprite::line(start.offset(0, 1), end.offset(0, 1), Color::INK));
        stage.air.push(Sprite::line(start, end, Color::DANGER));
    }
}

/// Shells are drawn in the air, over every roof.
fn draw_shell(stage: &mut Stage, shell: &Shell, blend: f32) {
    let point = shell.was.lerp(shell.at, blend);
    let ball = sheet("fx/shell").frame(stage.beat(16.0), 0);
    stage.shadow(stage.view.place(point), Pool::Tiny);
    for (behind, size) in [(0.1, 0.4), (0.07, 0.6), (0.035, 0.8)] {
        let at = stage.view.place_above(point + shell.velocity * -behind, GUN_HEIGHT);
        stage.air.push(Sprite::new(ball, at).warped([size; 2], 0.0).faded(size));
    }
    let at = stage.view.place_above(point, GUN_HEIGHT);
    stage.air.extend([glow(at, Pool::Small, Color::DANGER, 0.6), Sprite::new(ball, at)]);
}
