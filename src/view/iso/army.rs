//! The enemies, which must never be missed: each has a bright edge, stands in a red ring, and shows
//! through whatever hides it.

use std::f32::consts::PI;

use super::draw_list::{DrawList, Pool};
use super::entrance::left_to_fall;
use super::figure::{self, stature};
use super::projection::{RADIUS_PIXELS, facing_row, turned};
use crate::files::sheets::names;
use crate::rules::content::{Build, EnemyKind, Look, Movement, Weapon};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Enemy, Stance};
use crate::rules::units::{Point, Ticks};
use crate::view::art::own_sheet;
use crate::view::art::{Color, Paint, Pixel, Rect, Sheet, Sprite, Subject, looks, sheet};

pub(crate) const RIVAL: Color = Color(0xe0_58_c8);
const RECOIL: Ticks = Ticks(9);
/// Columns of the tank's turret.
const RESTING: u32 = 0;
const GLOWING: u32 = 1;
const RECOILING: u32 = 2;

/// Tiles above the ground.
pub(crate) fn altitude(kind: &EnemyKind) -> f32 {
    match kind.moves {
        Movement::Flies => 1.3,
        Movement::Passes => 2.0 * kind.body.max(1.0),
        _ => 0.0,
    }
}

/// In the pose `""`, `"-warn"` or `"-wreck"`. With its own sprites it may do without the second.
pub(crate) fn sheet_of(kind: &EnemyKind, pose: &str) -> Sheet {
    let name = names::of_enemy(kind, pose);
    let resting = || if pose == "-warn" { own_sheet(&names::of_enemy(kind, "")) } else { None };
    own_sheet(&name).or_else(resting).unwrap_or_else(|| sheet(&name.model))
}

/// `struck` is where an enemy has just been harmed, which makes it flash. A solid boss is left to `boss`.
pub(crate) fn draw_army(list: &mut DrawList, game: &Game, struck: Option<Point>, blend: f32) {
    let view = list.view;
    let is_seen = |enemy: &&Enemy| {
        let kind = game.setup().kind_of(enemy);
        match kind.look {
            _ if game.setup().is_solid(kind) => false,
            Look::Colossus | Look::Ghost => view.shows_colossus(enemy.at),
            _ => view.shows(enemy.at),
        }
    };
    for enemy in game.state().army.enemies.iter().filter(is_seen) {
        let is_struck = struck.is_some_and(|at| at.within(0.5, enemy.at));
        draw_enemy(list, game, enemy, enemy.was.lerp(enemy.at, blend), is_struck);
    }
}

fn draw_enemy(list: &mut DrawList, game: &Game, enemy: &Enemy, point: Point, is_struck: bool) {
    let kind = game.setup().kind_of(enemy);
    if kind.look == Look::Ghost {
        return draw_rival(list, game, enemy, point);
    }
    let ground = list.view.place(point);
    let fall = left_to_fall(game, enemy);
    let leap = enemy.is_using(Weapon::Leap, kind).then(|| {
        enemy.stance.ticks_left(game.state().now).unwrap_or_default().seconds()
            / kind.attacks[enemy.attack].time.0
    });
    if (leap.is_some() || fall > 0.0) && kind.look == Look::Drill {
        return draw_mound(list, point);
    }
    let bob = if kind.moves == Movement::Flies {
        0.06 * (list.time * 3.0 + enemy.id as f32).sin()
    } else {
        0.0
    };
    let height = altitude(kind) + fall + bob + leap.map_or(0.0, |left| 2.5 * (left * PI).sin());
    let at = list.view.place_above(point, height);
    let mut parts = figure(list, game, enemy, at);
    for part in &mut parts {
        part.paint = match part.paint {
            _ if is_struck && !list.access.is_calm => Paint::Wash(Color::WHITE, 200),
            Paint::Own if !kind.attacks.is_empty() => list.access.army_paint(),
            other => other,
        };
    }

    let color = if kind.attacks.is_empty() { Color::GOLD } else { Color::DANGER };
    let radius = (kind.body.max(0.5) * 0.85 * RADIUS_PIXELS) as i32 + 3;
    list.light(ground, Pool::Small, color, 0.5);
    list.shadow(ground, if kind.body > 1.0 { Pool::Huge } else { Pool::Wide });
    let ring = Sprite::ring(ground, radius, 2, Paint::Tint(color));
    list.litter.push(ring.faded(0.8).showing(Subject::Warning));
    let edges = parts.iter().flat_map(|part| part.outlined(Color::CREAM).into_iter().take(4));
    let mut figure: Vec<Sprite> = if kind.body <= 1.0 { edges.collect() } else { Vec::new() };
    figure.extend(parts.iter().copied());
    if height > 0.0 {
        list.air.extend(figure);
    } else if kind.body > 1.0 {
        list.stand(point, figure.iter().map(|part| part.hiding()));
        list.air
            .extend(figure.iter().map(|part| part.painted(Paint::Hidden(color, 0)).faded(0.55)));
    } else {
        list.stand(point, figure.iter().copied());
        list.air.extend(figure.iter().map(|part| {
            part.painted(match part.paint {
                Paint::Wash(edge, u8::MAX) => Paint::Hidden(edge, u8::MAX),
                _ => Paint::Hidden(color, 70),
            })
        }));
    }
    let top = at.offset(0, sheet_of(kind, "").frame(0, 1).bounds.top - 4);
    draw_condition(list, enemy, kind, top);
}

/// Another dinosaur's ghost, which is always as big as the players'.
fn draw_rival(list: &mut DrawList, game: &Game, enemy: &Enemy, point: Point) {
    let form = game.state().watched_form();
    let at = list.view.place(point);
    let (act, pace) = match enemy.stance {
        Stance::Dazed { .. } => ("idle", 0.5),
        _ if enemy.at == enemy.was => ("smash", 3.0),
        _ => ("walk", 1.75),
    };
    let frame = figure::figure(Build::Rex, form, act)
        .facing((list.time * pace).fract(), facing_row(enemy.facing, 8));
    let body = Sprite::new(frame, at).painted(Paint::Dye(RIVAL, 205));
    list.light(at, Pool::Huge, RIVAL, 0.4);
    list.stand(point + glam::Vec2::splat(0.2 * stature(form)), [body]);
    list.air.push(body.painted(Paint::Hidden(RIVAL, 160)).faded(0.6));
    draw_condition(list, enemy, game.setup().kind_of(enemy), at.offset(0, frame.bounds.top));
}

fn figure(list: &DrawList, game: &Game, enemy: &Enemy, at: Pixel) -> Vec<Sprite> {
    let kind = game.setup().kind_of(enemy);
    let is_roused = matches!(enemy.stance, Stance::WindingUp { .. } | Stance::Attacking { .. });
    let is_running = is_roused || enemy.at != enemy.was || kind.moves.is_airborne();
    let column = if is_running { list.beat(if kind.body > 1.0 { 8.0 } else { 16.0 }) } else { 0 };
    let body = sheet_of(kind, if is_roused { "-warn" } else { "" });
    let has_turret = kind.look == Look::Tank && own_sheet(&names::of_enemy(kind, "")).is_none();
    // Without a turret it must turn to aim.
    let facing = if is_roused && !has_turret { enemy.aim } else { enemy.facing };
    let mut parts = vec![Sprite::new(turned(body, column, facing), at)];
    if has_turret {
        let gun = match (enemy.stance, kind.attacks.get(enemy.attack)) {
            (Stance::Reloading { until }, Some(attack))
                if game.state().now + attack.reload.ticks() < until + RECOIL =>
            {
                RECOILING
            }
            _ if is_roused => GLOWING,
            _ => RESTING,
        };
        let turret = sheet("tank/turret");
        parts.push(Sprite::new(turned(turret, gun, enemy.aim), at));
    }
    parts
}

/// Over its head: its health if it has any to lose, and whether it is about to attack or is dazed.
fn draw_condition(list: &mut DrawList, enemy: &Enemy, kind: &EnemyKind, top: Pixel) {
    if kind.health > 1 {
        let bar = Rect::around(top, 44, 3);
        let left =
            Rect { right: bar.left + (44 * enemy.health).div_ceil(kind.health) as i32, ..bar };
        list.lay(Sprite::block(bar.grown(1), Color::INK), 1.0);
        list.lay(Sprite::block(left, Color::DANGER), 1.0);
    }
    match enemy.stance {
        Stance::WindingUp { .. } => {
            let hop = (list.beat(8.0) % 2) as i32;
            let alert = Sprite::new(sheet("fx/alert").frame(0, 0), top.offset(0, hop - 10));
            list.lay(alert.showing(Subject::Warning), 1.0);
        }
        Stance::Dazed { .. } => list
            .air
            .push(Sprite::new(sheet("fx/stars").frame(list.beat(12.0), 0), top.offset(0, 10))),
        _ => {}
    }
}

/// Churning earth over something that burrows.
fn draw_mound(list: &mut DrawList, point: Point) {
    for clod in 0..4 {
        let age = (list.time * 3.0 + clod as f32 / 4.0).fract();
        let at = list
            .view
            .place(point)
            .offset([-13, 11, -3, 6][clod], [1, 3, -5, 6][clod] - (age * 8.0) as i32);
        list.air.push(
            Sprite::new(sheet("fx/dust").frame_at(age, 2), at)
                .painted(looks::ramp(Color(0xb8_88_60))),
        );
    }
}
