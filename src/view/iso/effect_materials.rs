//! An effect that is made of something else than its kind's usual thing, or of a monster's load.

use std::f32::consts::PI;

use glam::Vec2;

use super::army::sheet_of;
use super::draw_list::{DrawList, Pool};
use super::figure::stature;
use super::projection::{facing_row, project, turned};
use crate::rules::content::{EffectKind, Matter};
use crate::rules::sim::Game;
use crate::rules::sim::state::{ActiveEffect, Load};
use crate::rules::units::Point;
use crate::view::art::{Color, Paint, Pixel, Sprite, Subject, looks, sheet};

const FLAME: Color = Color(0xff_a0_38);
/// Seconds from the top of a hall to the ground.
const JUMP: f32 = 1.0;
/// Pixels above the ground.
pub(super) const DOME_RIM: i32 = 72;

/// Each has a mint edge or glow, so that none is taken for the army's.
pub(super) fn draw_matter(
    list: &mut DrawList,
    active: &ActiveEffect,
    matter: Matter,
    point: Point,
    share: f32,
) {
    let height = match active.effect.does {
        EffectKind::Fling | EffectKind::Launch => 12.0 * share * (1.0 - share),
        EffectKind::Orbit => 0.8,
        EffectKind::Drop => 6.0 * (1.0 - share * share),
        _ => 0.0,
    };
    let ground = list.view.place(point);
    let at = list.view.place_above(point, height);
    let facing = (active.at - active.was).normalize_or(active.direction);
    let size = active.effect.radius.max(0.7);
    let spin = list.time * 9.0;
    list.light(ground, Pool::Wide, Color::MINT, 0.35);
    match matter {
        Matter::Fire | Matter::Ice if active.effect.does == EffectKind::Whirl => {
            let frame = sheet("monument/whirlwind").frame(list.beat(16.0), 0);
            let color = if matter == Matter::Fire { FLAME } else { Color::WHITE };
            let swell = (share.min(1.0 - share) * 25.0).clamp(0.1, 1.0) * size / 1.4;
            list.air.push(
                Sprite::new(frame, at).painted(Paint::Dye(color, 150)).warped([swell; 2], 0.0),
            );
        }
        // A meteor is a rock with a tail.
        Matter::Fire if active.effect.does == EffectKind::Fling => {
            for (frame, lag) in (0..).zip([0.12, 0.08, 0.04, 0.0]) {
                let then = (share - lag).max(0.0);
                let place = list.view.place_above(
                    active.origin.lerp(active.target, then),
                    12.0 * then * (1.0 - then),
                );
                list.air.push(
                    Sprite::new(sheet("fx/blast").frame_at(lag * 5.0 + 0.1, frame), place)
                        .warped([size * (1.0 - 4.0 * lag); 2], 0.0),
                );
            }
            let rock = Sprite::new(sheet("fx/debris").frame(list.beat(14.0), active.piece), at);
            list.air.extend(
                rock.painted(looks::ramp(Color(0x70_48_48)))
                    .warped([2.5 * size; 2], 0.0)
                    .outlined(FLAME),
            );
        }
        Matter::Dome => {
            // It jumps off its drum, and then spins along the ground.
            let jump = if active.is_grand() { share * active.effect.time.0 / JUMP } else { 1.0 };
            let lift = (DOME_RIM as f32 * (1.0 + jump - 2.0 * jump * jump)).max(0.0);
            let frame = sheet("monument/dome").frame(list.beat(12.0), 0);
            let dome = Sprite::new(frame, at.offset(0, -lift as i32));
            list.air.push(dome.hiding().showing(Subject::Falling));
        }
        Matter::Car => {
            draw_car(list, active.begins.0 + active.piece, Vec2::from_angle(spin), at);
        }
        Matter::Tank => {
            for part in [sheet("tank/hull"), sheet("tank/turret")] {
                let sprite = Sprite::new(turned(part, 0, facing), at);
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
                sheet("fx/debris").frame(list.beat(14.0), active.piece),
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

fn draw_car(list: &mut DrawList, id: u32, facing: Vec2, at: Pixel) {
    let look = looks::car(id);
    let parts = look.stamp(0, facing_row(facing, look.rows()), at);
    list.air.extend(parts.clone().flat_map(|part| part.outlined(Color::MINT)).chain(parts));
}

/// It hangs from `at`, turned by `tilt` radians.
pub(super) fn draw_load(
    list: &mut DrawList,
    game: &Game,
    load: Load,
    at: Pixel,
    facing: Vec2,
    tilt: f32,
) {
    let frame = match load {
        Load::Car(id) => return draw_car(list, id, facing.rotate(Vec2::from_angle(tilt)), at),
        Load::Shell => {
            return list.air.push(
                Sprite::new(sheet("fx/shell").frame(0, 0), at)
                    .painted(Paint::Dye(Color::MINT, 150))
                    .warped([1.6; 2], 0.0),
            );
        }
        Load::Enemy(kind) => {
            let sheet = sheet_of(&game.setup().tuning.enemies[kind], "");
            turned(sheet, 0, facing)
        }
        // It has a volume, and is drawn from that.
        Load::Building(_) => return,
    };
    // It turns about its middle, not its foot.
    let foot =
        Vec2::from_angle(tilt).rotate(Vec2::new(0.0, -frame.bounds.centre().y as f32)).as_ivec2();
    list.air.extend(
        Sprite::new(frame, at.offset(foot.x, foot.y)).warped([1.0; 2], tilt).outlined(Color::MINT),
    );
}

/// What is dropped falls from a flier's height. What is batted tumbles along, and bounces.
pub(super) fn draw_thrown(list: &mut DrawList, game: &Game, blend: f32) {
    for active in &game.state().active_effects {
        let Some(load) = active.load else { continue };
        let point = active.was.lerp(active.at, blend);
        let share = active.share(game.state().now);
        let (height, turns) = match active.effect.does {
            EffectKind::Drop => (
                1.4 * stature(game.state().watched_form()).sqrt() * (1.0 - share * share),
                0.1 * share,
            ),
            _ => (
                0.4 + 1.3 * (1.0 - share) * (share * 2.0 * PI).sin().abs(),
                1.25 * share * (2.0 - share),
            ),
        };
        let tilt = turns * 2.0 * PI * project(active.direction).x.signum();
        list.shadow(list.view.place(point), Pool::Wide);
        let at = list.view.place_above(point, height);
        draw_load(list, game, load, at, active.direction, tilt);
    }
}
