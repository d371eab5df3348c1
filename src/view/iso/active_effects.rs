//! What the monuments, the train and the mutations set loose.

use std::f32::consts::PI;

use glam::Vec2;

use super::draw_list::{DrawList, Pool, glow};
use super::effect_materials::draw_matter;
use super::projection::{RADIUS_PIXELS, project};
use super::trains::vehicle;
use crate::rules::content::{EffectKind, Matter};
use crate::rules::dice::scatter;
use crate::rules::sim::state::{ActiveEffect, State};
use crate::rules::units::{Heading, Point, Ticks};
use crate::view::art::{Color, Frame, Paint, Sprite, Subject, sheet};

const ARC: Color = Color(0xc0_b0_ff);
/// Tiles above the ground at which a rocket's middle starts, and that it climbs besides.
const PAD: f32 = 3.25;
const CLIMB: f32 = 4.5;
/// Seconds that a wheel takes to come off its legs.
const SWIVEL: f32 = 0.45;

pub(super) fn draw_active_effects(list: &mut DrawList, state: &State, blend: f32) {
    for active in state.active_effects.iter().filter(|active| active.load.is_none()) {
        let point = active.was.lerp(active.at, blend);
        let share = active.share(state.now);
        let reached = active.effect.reach * share;
        let matter =
            active.effect.of.or(matches!(active.effect.does, EffectKind::Orbit | EffectKind::Drop)
                .then_some(Matter::Stone));
        if let Some(matter) = matter
            && state.now >= active.begins
        {
            draw_matter(list, active, matter, point, share);
        }
        match active.effect.does {
            _ if matter.is_some() => {}
            EffectKind::Roll => draw_wheel(list, active, point, share),
            EffectKind::Launch => draw_rocket(list, active, share),
            _ if state.now <= active.begins => {}
            EffectKind::Skid => list.air.push(list.sprite_above(
                wreck(active, share),
                point,
                2.0 * share * (1.0 - share),
            )),
            EffectKind::Whirl => draw_whirlwind(list, point, share),
            EffectKind::Fling => draw_container(list, active, point, share),
            EffectKind::Flood => draw_flood(list, active, state.now),
            EffectKind::Sweep => draw_beam(list, active, point),
            EffectKind::Toll => {
                draw_ring(list, active.origin, reached, Color::GOLD, 2.5 * (1.0 - share));
                list.plant(sheet("monument/bell").frame(list.beat(9.0), 0), active.origin);
            }
            EffectKind::Quake => {
                draw_ring(list, active.origin, reached, Color::MINT, 3.0 * (1.0 - share))
            }
            EffectKind::Freeze => {
                draw_ring(list, active.origin, active.spread(state.now), Color::ICE, 1.0 - share)
            }
            EffectKind::Lightning
            | EffectKind::Crowd
            | EffectKind::Orbit
            | EffectKind::Drop
            | EffectKind::Blast => {}
        }
    }
}

/// What an effect leaves on the ground at its end, and where.
pub(super) fn leavings(active: &ActiveEffect) -> Option<(Point, Frame)> {
    match active.effect.does {
        _ if active.effect.of.is_some() || active.load.is_some() => None,
        EffectKind::Sweep if !active.is_grand() => None,
        EffectKind::Skid => Some((active.at, wreck(active, 1.0))),
        EffectKind::Fling => {
            Some((active.target, sheet("monument/container").frame(active.piece, 0)))
        }
        EffectKind::Toll => Some((active.origin, sheet("monument/bell").frame(0, 0))),
        EffectKind::Sweep => Some((active.origin, sheet("monument/lamp").frame(0, 0))),
        _ => None,
    }
}

/// A vehicle slews round as it slides.
fn wreck(active: &ActiveEffect, share: f32) -> Frame {
    let slew = share * if active.piece.is_multiple_of(2) { 1.3 } else { -1.3 };
    vehicle(active.piece, active.direction.rotate(Vec2::from_angle(slew)), share > 0.3)
}

fn draw_wheel(list: &mut DrawList, active: &ActiveEffect, point: Point, share: f32) {
    let runs_along_y =
        matches!(Heading::nearest(active.direction), Heading::South | Heading::North);
    let turns = if runs_along_y { point.0.y } else { point.0.x };
    // It drops from its hub, and since it stood along x, swivels if it must go the other way.
    let loose =
        if active.is_grand() { (share * active.effect.time.0 / SWIVEL).min(1.0) } else { 1.0 };
    let swivel = if runs_along_y { (loose * PI).cos() } else { 1.0 };
    let frame = sheet("monument/wheel-rolling")
        .frame_at((turns / 4.0).rem_euclid(1.0), (swivel < 0.0).into());
    let height = 0.7 * (1.0 - loose * loose) + 0.12 * (turns * 1.3).sin().abs();
    list.shadow(list.view.place(point), Pool::Huge);
    let wheel = list.sprite_above(frame, point, height).warped([swivel.abs().max(0.15), 1.0], 0.0);
    list.air.push(wheel.hiding().showing(Subject::Falling));
}

/// It lifts off slowly, tips over, and dives. The rules move it evenly, so that is undone here.
fn draw_rocket(list: &mut DrawList, active: &ActiveEffect, share: f32) {
    let over = ((share - 0.3) / 0.7).max(0.0);
    let across = over * over * (3.0 - 2.0 * over);
    let height = PAD * (1.0 - 0.6 * over.powi(4)) + CLIMB * (share.powf(1.9) * PI).sin();
    let point = active.origin.lerp(active.target, across);
    let tilt = project(active.target - active.origin).x.signum() * PI * across.powf(1.3);
    let rocket =
        list.sprite_above(sheet("monument/rocket-flying").frame(list.beat(16.0), 0), point, height);
    list.light(list.view.place(point), Pool::Huge, Color(0xff_b0_48), 0.6);
    draw_ring(list, active.target, active.effect.radius, Color::GOLD, 0.6 * share);
    list.air.push(rocket.warped([1.0; 2], tilt).showing(Subject::Falling));
}

fn draw_whirlwind(list: &mut DrawList, point: Point, share: f32) {
    let size = (share.min(1.0 - share) * 25.0).clamp(0.1, 1.0);
    let whirlwind = list.sprite(sheet("monument/whirlwind").frame(list.beat(16.0), 0), point);
    list.shadow(whirlwind.at, Pool::Huge);
    list.air.push(whirlwind.warped([size; 2], 0.0));
}

fn draw_container(list: &mut DrawList, active: &ActiveEffect, point: Point, share: f32) {
    let at = list.view.place_above(point, 3.0 * (1.0 - share) + 9.0 * share * (1.0 - share));
    list.shadow(list.view.place(point), Pool::Wide);
    draw_ring(list, active.target, active.effect.radius, Color::GOLD, 0.5 * share);
    let container = Sprite::new(sheet("monument/container").frame(active.piece, 0), at);
    list.air.extend(container.warped([1.0; 2], share * 2.0 * PI).outlined(Color::CREAM));
}

fn draw_flood(list: &mut DrawList, active: &ActiveEffect, now: Ticks) {
    let spread = active.spread(now);
    let left = (active.ends() - now).seconds();
    for &(tile, steps) in &active.bed {
        let depth = spread - steps as f32;
        if depth >= 0.0 && list.view.shows(tile.centre()) {
            let frame = sheet("monument/flood").frame(list.beat(9.0), (depth > 2.0).into());
            let water = list.sprite(frame, tile.centre()).faded(left / 1.5);
            list.litter.push(water);
        }
    }
}

fn draw_beam(list: &mut DrawList, active: &ActiveEffect, end: Point) {
    let lamp = list.sprite(sheet("monument/lamp").frame(list.beat(8.0), 0), active.origin);
    list.stand(active.origin, active.is_grand().then_some(lamp));
    for step in 1..=24_u8 {
        let share = f32::from(step) / 24.0;
        let size = [Pool::Tiny, Pool::Small, Pool::Wide][usize::from(step / 9)];
        list.air.push(glow(
            list.view.place_above(active.origin.lerp(end, share), 0.5),
            size,
            Color::CREAM,
            0.7,
        ));
    }
    let [from, to] = [active.origin, end].map(|point| list.view.place_above(point, 0.5));
    list.air.extend((-1..=1).map(|down| Sprite::line(from, to.offset(0, 2 * down), Color::WHITE)));
}

fn draw_ring(list: &mut DrawList, centre: Point, radius: f32, color: Color, opacity: f32) {
    let radius = (radius * RADIUS_PIXELS) as i32;
    let ring = Sprite::ring(list.view.place(centre), radius, 2 + radius / 30, Paint::Light(color));
    list.litter.push(ring.faded(opacity));
}

/// A crooked stroke, which changes with the clock.
pub(super) fn draw_bolt(list: &mut DrawList, from: Point, to: Point, opacity: f32) {
    const KINKS: i32 = 9;
    let beat = if list.access.is_calm { 0 } else { list.beat(20.0) as i32 };
    let kink = |index: i32| {
        let bits = scatter(index, beat);
        let share = index as f32 / KINKS as f32;
        let at = list.view.place_above(from.lerp(to, share), 1.2 + 4.0 * share * (1.0 - share));
        at.offset((bits % 17) as i32 - 8, (bits >> 8) as i32 % 17 - 8)
    };
    let kinks: Vec<_> = (0..=KINKS).map(kink).collect();
    for pair in kinks.windows(2) {
        let stroke = |x: i32, y: i32, color| {
            Sprite::line(pair[0].offset(x, y), pair[1].offset(x, y), color).faded(opacity)
        };
        list.air.extend([
            stroke(-1, -1, ARC),
            stroke(1, 2, ARC),
            stroke(0, 0, Color::WHITE),
            stroke(0, 1, Color::WHITE),
        ]);
    }
    list.air.push(glow(list.view.place_above(to, 1.0), Pool::Huge, ARC, 0.5 * opacity));
}
