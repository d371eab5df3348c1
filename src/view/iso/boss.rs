//! A solid boss: how it stands, smokes and burrows, and the parts that fly off it.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};

use super::boss_figure::{BossFigure, large_sheet, parts_lost};
use super::draw_list::{DrawList, Pool};
use super::effects::{DUST, Effects};
use super::entrance::{is_showing_off, left_to_fall};
use super::projection::{RADIUS_PIXELS, RISE};
use crate::rules::content::{EnemyKind, Look, Weapon};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Enemy, Stance};
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::{Color, Paint, Sheet, Sprite, Subject, looks, sheet};

const EARTH: Color = Color(0xb8_88_60);
const SOOT: Color = Color(0x6a_62_80);
const SCRAP: Color = Color(0xd4_25_2e);
/// A part is in the air for this many seconds, and rises this many tiles.
const FLIGHT: Seconds = Seconds(1.5);
const ARC: f32 = 2.2;
/// The tiles above the ground at which it hangs if it flies, and when it has come down.
const HOVER: [f32; 2] = [1.3, 0.0];
const SWOOP_EASE: f32 = 0.08;
/// Ticks between the puffs of dust under a boss on the move.
const TREAD: u32 = 14;

/// A part that has come off.
struct Part {
    sheet: Sheet,
    from: Point,
    to: Point,
    /// Tiles above the ground at which it began.
    height: f32,
    since: Ticks,
}

#[derive(Default)]
pub(super) struct Boss {
    /// Whose they are, and how many of its parts have been seen to go.
    lost: (u32, u32),
    parts: Vec<Part>,
    /// How far one that flies has come down, from 0 to 1.
    swoop: f32,
}

/// The one that is in the city.
pub(super) fn solid_boss(game: &Game) -> Option<(&Enemy, &EnemyKind)> {
    let (boss, _) = game.boss()?;
    let kind = game.setup().kind_of(boss);
    kind.solid.then_some((boss, kind))
}

impl Boss {
    pub(super) fn observe(&mut self, game: &Game, effects: &mut Effects<'_>) {
        let now = game.state().now;
        for part in self.parts.iter().filter(|it| now == it.since + FLIGHT.ticks()) {
            effects.dust(part.to, 10, 2, DUST);
            effects.knock(part.to, 0.7);
        }
        let Some((boss, kind)) = solid_boss(game) else { return };
        self.swoop += (f32::from(game.is_boss_swooping()) - self.swoop) * SWOOP_EASE;
        let before = if self.lost.0 == boss.id { self.lost.1 } else { 0 };
        self.lost = (boss.id, parts_lost(kind, boss.health));
        for order in before + 1..=self.lost.1 {
            self.shed(game, boss, order, effects);
        }
        let is_moving = boss.at.distance(boss.was) > 0.01 && !kind.moves.is_airborne();
        if is_moving && now.0.is_multiple_of(TREAD) {
            effects.dust(boss.at + boss.facing * -kind.body / 2.0, 3, 1, DUST);
            effects.knock(boss.at, 0.35);
        }
        if is_burrowing(game, boss) && now.0.is_multiple_of(3) {
            effects.debris(boss.at, 0.2, 3, EARTH, Vec2::ZERO);
        }
    }

    fn shed(&mut self, game: &Game, boss: &Enemy, order: u32, effects: &mut Effects<'_>) {
        let kind = game.setup().kind_of(boss);
        let height = 0.55 * BossFigure::height(kind) / RISE;
        effects.inferno(boss.at, kind.body / 2.0);
        effects.debris(boss.at, height, 30, SCRAP, Vec2::ZERO);
        effects.camera.knock(1.0);
        // Across the picture and away from the monsters, so that it hides neither.
        let across = Vec2::new(0.7, -0.7);
        let way = across * (boss.at - game.state().focus()).dot(across).signum();
        let to = boss.at + way * 1.1 * kind.body + Vec2::splat(0.6);
        if let Some(sheet) = large_sheet(kind, &format!("part-{order}")) {
            self.parts.push(Part { sheet, from: boss.at, to, height, since: game.state().now });
        }
    }

    pub(super) fn draw(&self, list: &mut DrawList, game: &Game, is_struck: bool, blend: f32) {
        for part in &self.parts {
            part.draw(list, game);
        }
        let Some((boss, kind)) = solid_boss(game) else { return };
        let point = boss.was.lerp(boss.at, blend);
        draw_footing(list, point, kind.body);
        if is_burrowing(game, boss) {
            draw_mound(list, point, kind.body);
        } else {
            let hover = HOVER[0].lerp(HOVER[1], self.swoop) + 0.1 * (2.0 * list.time).sin();
            let height = lift(game, boss) + if kind.moves.is_airborne() { hover } else { 0.0 };
            draw_body(list, game, boss, point, height, is_struck);
        }
    }
}

impl Part {
    fn draw(&self, list: &mut DrawList, game: &Game) {
        let share = ((list.time - self.since.seconds()) / FLIGHT.0).clamp(0.0, 1.0);
        let point = self.from.lerp(self.to, share);
        let height = 0.3 + self.height * (1.0 - share * share) + ARC * (share * PI).sin();
        let tumble = self.sheet.frame((share * 15.0) as u32, 0);
        let sprite = list.sprite_above(tumble, point, height);
        if share < 1.0 {
            list.shadow(list.view.place(point), Pool::Wide);
            list.air.push(sprite);
        } else if !game.state().ground.is_navigable(point.tile()) {
            let dimmed = sprite.painted(Paint::Tint(Color(0x90_88_a0))).showing(Subject::Effect);
            list.stand(point, [dimmed.hiding()]);
        }
    }
}

fn is_burrowing(game: &Game, boss: &Enemy) -> bool {
    let kind = game.setup().kind_of(boss);
    kind.look == Look::Drill
        && (boss.is_using(Weapon::Leap, kind) || left_to_fall(game, boss) > 0.0)
}

/// Its ring is exactly as wide as what cannot be walked through.
fn draw_footing(list: &mut DrawList, point: Point, body: f32) {
    let at = list.view.place(point);
    let radius = (body / 2.0 * RADIUS_PIXELS) as i32;
    let shadow = Sprite::ring(at, radius, radius, Paint::Tint(Color::INK));
    list.litter.push(shadow.faded(0.35).showing(Subject::Film));
    let ring = Sprite::ring(at, radius, list.thick(2), Paint::Tint(Color::DANGER));
    list.litter.push(ring.faded(0.8).showing(Subject::Warning));
}

fn draw_body(
    list: &mut DrawList,
    game: &Game,
    boss: &Enemy,
    point: Point,
    height: f32,
    is_struck: bool,
) {
    let kind = game.setup().kind_of(boss);
    let is_aiming = matches!(boss.stance, Stance::WindingUp { .. } | Stance::Attacking { .. });
    let is_roused = is_aiming || is_showing_off(game);
    let is_running = is_roused || boss.at != boss.was || kind.moves.is_airborne();
    let column = if is_running { list.beat(8.0) } else { 0 };
    let facing = if is_aiming { boss.aim } else { boss.facing };
    let pose = if is_roused { "-warn" } else { "" };
    let shudders = (is_roused || is_struck) && !list.access.is_calm;
    let shudder = i32::from(shudders) * [1, -1][list.beat(24.0) as usize % 2];
    let at = list.view.place_above(point, height).offset(shudder, 0);
    let paint = if is_struck && !list.access.is_calm {
        Paint::Wash(Color::WHITE, 200)
    } else {
        list.access.army_paint()
    };
    let body = BossFigure::new(kind, boss.health, pose, column, facing).at(at).painted(paint);
    list.stand(point, [body.hiding()]);
    let tall = BossFigure::height(kind) / RISE;
    for wound in 0..parts_lost(kind, boss.health) {
        let side = facing.perp() * [0.15, -0.2][wound as usize] - facing * 0.15;
        draw_smoke(list, point + side * kind.body, height + 0.55 * tall, wound);
    }
    if boss.stance.is_dazed() {
        let stars = sheet("fx/stars").frame(list.beat(12.0), 0);
        list.air.push(list.sprite_above(stars, point, height + 0.8 * tall).warped([2.0; 2], 0.0));
    }
}

/// The tiles by which its entrance or a leap takes it off the ground.
fn lift(game: &Game, boss: &Enemy) -> f32 {
    let kind = game.setup().kind_of(boss);
    let leap = if boss.is_using(Weapon::Leap, kind) {
        let left = boss.stance.ticks_left(game.state().now).unwrap_or_default();
        kind.body * (PI * left.seconds() / kind.attacks[boss.attack].time.0).sin()
    } else {
        0.0
    };
    left_to_fall(game, boss) + leap
}

fn draw_smoke(list: &mut DrawList, point: Point, height: f32, wound: u32) {
    const PUFFS: u8 = 5;
    for puff in 0..PUFFS {
        let age =
            (0.6 * list.time + (f32::from(puff) + 0.4 * wound as f32) / f32::from(PUFFS)).fract();
        let drifted = point + Vec2::new(0.5, -0.5) * age * age;
        let smoke =
            list.sprite_above(sheet("fx/dust").frame_at(age, 2), drifted, height + 2.2 * age);
        let smoke = smoke.painted(Paint::Tint(SOOT)).faded(0.8 * (1.0 - age));
        list.stand(point + Vec2::ONE, [smoke.showing(Subject::Effect)]);
    }
    let flame =
        list.sprite_above(sheet("fx/fire").frame(list.beat(11.0) + wound, 0), point, height);
    list.stand(point + Vec2::ONE, [flame.showing(Subject::Effect)]);
}

/// Churning earth, with the boss's own red showing through.
fn draw_mound(list: &mut DrawList, point: Point, body: f32) {
    const CLODS: u8 = 18;
    list.light(list.view.place(point), Pool::Huge, Color::DANGER, 0.7);
    for clod in 0..CLODS {
        let share = f32::from(clod) / f32::from(CLODS);
        let age = (list.time * 2.5 + 7.0 * share).fract();
        let out = Vec2::from_angle(2.6 * TAU * share) * share.sqrt() * 0.42 * body;
        let height = 1.1 * (1.0 - share) + 0.4 * age;
        let earth = list.sprite_above(sheet("fx/dust").frame_at(0.6 * age, 2), point + out, height);
        let earth = earth.painted(looks::ramp(EARTH));
        list.stand(point + out, [earth]);
        list.air.push(earth.painted(Paint::Hidden(EARTH, 200)).faded(0.6));
    }
}
