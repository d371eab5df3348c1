//! What can hurt, and the warning before it: aims, rams' lanes, marks, beams and shells.
//!
//! Warnings lie under the monsters, and show through buildings. Shots are in the air.

use glam::Vec2;

use super::army::altitude;
use super::draw_list::{DrawList, Pool, glow};
use super::marks::draw_marks;
use super::projection::{RADIUS_PIXELS, facing_row};
use crate::rules::content::{Attack, Weapon};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Enemy, Shell, Stance, nearest_monster};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Paint, Sprite, Subject, sheet};

/// Tiles above the ground at which shells fly.
pub(crate) const GUN_HEIGHT: f32 = 0.3;
/// How strongly a warning shows through a building.
const THROUGH: f32 = 0.75;

pub(crate) fn draw_fire(list: &mut DrawList, game: &Game, blend: f32) {
    let state = game.state();
    let view = list.view;
    draw_marks(list, &state.marks, state.now);
    for enemy in state.army.enemies.iter().filter(|enemy| !enemy.stance.is_free()) {
        let kind = game.setup().kind_of(enemy);
        let Some(attack) = kind.attacks.get(enemy.attack) else { continue };
        let prey = nearest_monster(&state.monsters, enemy.at);
        match (enemy.stance, attack.weapon) {
            (Stance::WindingUp { until }, weapon) => {
                let wound = 1.0 - (until - state.now).seconds() / attack.wind_up.0;
                match weapon {
                    Weapon::Shell | Weapon::Beam => draw_aim(list, enemy, attack, kind.body, wound),
                    Weapon::Ram => draw_lane(list, enemy, attack, kind.body),
                    Weapon::Rail => draw_rail(list, enemy, attack, wound),
                    Weapon::Missile => draw_lock(list, prey, wound),
                    Weapon::Harpoon => {
                        draw_line(list, enemy.at, enemy.at.lerp(prey, 0.3 * wound), 0.0)
                    }
                    _ => {}
                }
            }
            (Stance::Attacking { .. }, Weapon::Harpoon) => {
                let radius = (attack.carry() * RADIUS_PIXELS) as i32;
                let paint = Paint::Tint(Color::GOLD);
                let tether = Sprite::ring(view.place(enemy.at), radius, list.thick(2), paint);
                list.lay(tether.faded(0.7).showing(Subject::Warning), THROUGH);
                draw_line(list, enemy.at, prey, 1.0 - enemy.at.distance(prey) / attack.carry())
            }
            (Stance::Attacking { .. }, Weapon::Beam) => {
                draw_beam(list, enemy.at, altitude(kind) + 0.6 * kind.body + 0.2, prey)
            }
            _ => {}
        }
    }
    for shell in state.shells.iter().filter(|shell| view.shows(shell.at)) {
        draw_shell(list, shell, state.now, blend);
    }
}

fn stroke(list: &mut DrawList, from: Point, to: Point, height: f32) {
    let [start, end] = [from, to].map(|point| list.view.place_above(point, height));
    let line =
        |down: i32, color: Color| Sprite::line(start.offset(0, down), end.offset(0, down), color);
    let thickness = list.thick(1);
    for down in 0..thickness {
        list.lay(line(down, Color::DANGER).showing(Subject::Warning), THROUGH);
    }
    list.litter.push(line(thickness, Color::INK));
}

/// A dotted line for each shell, creeping out as it winds up.
fn draw_aim(list: &mut DrawList, enemy: &Enemy, attack: &Attack, body: f32, wound: f32) {
    for shell in 0..attack.count {
        let way = enemy.aim.rotate(Vec2::from_angle(
            (shell as f32 - (attack.count - 1) as f32 / 2.0) * attack.spread.to_radians(),
        ));
        for dot in 0..(wound * 8.0) as i32 {
            let from = enemy.at + way * (0.75 * body + 0.15 + 0.22 * dot as f32);
            stroke(list, from, from + way * 0.1, GUN_HEIGHT);
        }
    }
}

/// The whole line of the shot, with two edges that close on it.
fn draw_rail(list: &mut DrawList, enemy: &Enemy, attack: &Attack, wound: f32) {
    let gap = attack.radius * (1.0 + 2.0 * (1.0 - wound));
    for side in [-gap, -0.05, 0.0, 0.05, gap] {
        let from = enemy.at + enemy.aim.perp() * side;
        stroke(list, from + enemy.aim * 0.7, from + enemy.aim * attack.carry(), GUN_HEIGHT);
    }
}

/// Four brackets that close on the monster.
fn draw_lock(list: &mut DrawList, prey: Point, wound: f32) {
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        for inset in [0.0, 0.06] {
            let tip = prey + corner * (2.6 - 1.4 * wound - inset);
            stroke(list, tip, tip + corner * Vec2::X * -0.6, 0.0);
            stroke(list, tip, tip + corner * Vec2::Y * -0.6, 0.0);
        }
    }
}

/// A harpoon's cable, which sags while it has `slack`.
fn draw_line(list: &mut DrawList, from: Point, to: Point, slack: f32) {
    const LINKS: u8 = 10;
    let joints: Vec<_> = (0..=LINKS)
        .map(|link| {
            let share = f32::from(link) / f32::from(LINKS);
            list.view.place_above(
                from.lerp(to, share),
                2.9 - 0.6 * share - 12.0 * slack * share * (1.0 - share),
            )
        })
        .collect();
    for (down, color) in
        [(3, Color::INK), (2, Color::DANGER), (1, Color::DANGER), (0, Color::CREAM)]
    {
        list.air.extend(
            joints
                .windows(2)
                .map(|pair| Sprite::line(pair[0].offset(0, down), pair[1].offset(0, down), color)),
        );
    }
}

/// Chevrons that run along the ground that it will charge over.
fn draw_lane(list: &mut DrawList, enemy: &Enemy, attack: &Attack, body: f32) {
    let gap = (body / 4.0).max(0.4);
    for chevron in 1..(attack.speed * attack.time.0 / gap) as i32 {
        let tip = enemy.at
            + enemy.aim * (body / 2.0 + gap * (chevron as f32 + (list.time * 3.0).fract()));
        for side in [-0.5, 0.5] {
            stroke(list, tip, tip + (enemy.aim.perp() * side - enemy.aim * 0.35) * body, 0.0);
        }
    }
}

/// Two writhing strands round a white core.
fn draw_beam(list: &mut DrawList, from: Point, height: f32, prey: Point) {
    const LINKS: i32 = 14;
    let start = list.view.place_above(from, height);
    let end = list.view.place_above(prey, 0.9);
    let time = list.time;
    for (color, swing, phase) in
        [(Color::DANGER, 5.0, 0.0), (Color(0xff_a0_30), 4.0, 2.5), (Color::WHITE, 1.5, 1.0)]
    {
        let joint = |link: i32| {
            let sway =
                (link as f32 * 1.1 - time * 26.0 + phase).sin() * swing * f32::from(link > 0);
            start.offset(
                (end.x - start.x) * link / LINKS,
                (end.y - start.y) * link / LINKS + sway as i32,
            )
        };
        for (link, down) in (0..LINKS).flat_map(|link| [(link, 0), (link, 1)]) {
            list.air.push(Sprite::line(
                joint(link).offset(0, down),
                joint(link + 1).offset(0, down),
                color,
            ));
        }
    }
    list.air.extend([start, end].map(|at| glow(at, Pool::Small, Color::DANGER, 0.7)));
}

fn draw_shell(list: &mut DrawList, shell: &Shell, now: Ticks, blend: f32) {
    let point = shell.was.lerp(shell.at, blend);
    let ball = sheet("fx/shell").frame(list.beat(16.0), 0);
    let height = GUN_HEIGHT
        + f32::from(shell.is_high) * (0.8 - 2.5 * (now - shell.fired).seconds()).max(0.0);
    list.shadow(list.view.place(point), Pool::Tiny);
    for (behind, size) in [(0.1, 0.4), (0.07, 0.6), (0.035, 0.8)] {
        let at = list.view.place_above(point + shell.velocity * -behind, height);
        list.air.push(Sprite::new(ball, at).warped([size; 2], 0.0).faded(size));
    }
    let at = list.view.place_above(point, height);
    let head = if shell.homes {
        sheet("fx/missile").frame(list.beat(16.0), facing_row(shell.velocity, 16))
    } else {
        ball
    };
    list.air.extend([glow(at, Pool::Small, Color::DANGER, 0.6), Sprite::new(head, at)]);
}
