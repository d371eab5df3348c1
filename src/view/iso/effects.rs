//! What each event looks and feels like: its dust, debris, light and shake.

use glam::Vec2;

use super::army::altitude;
use super::camera::Camera;
use super::draw_list::Pool;
use super::gunfire::GUN_HEIGHT;
use super::particles::{Body, Motion, Particle, Particles};
use super::projection::RADIUS_PIXELS;
use crate::rules::content::{EffectKind, Form, Tuning, Weapon};
use crate::rules::dice::Dice;
use crate::rules::sim::state::Building;
use crate::rules::sim::{Cause, Event, Seat};
use crate::rules::units::Point;
use crate::view::art::{Color, Paint, looks, sheet};

/// What happens farther from the camera than this many tiles leaves no particles.
const FAR: f32 = 22.0;
pub(super) const DUST: Color = Color(0xd8_cc_e0);
pub(super) const SMOKE: Color = Color(0x5c_54_70);
pub(super) const MASONRY: Color = Color(0xb4_aa_b8);
const ARC: Color = Color(0x8c_7c_ff);
pub(super) const WATER: Color = Color(0x90_c8_f8);
pub(super) const FLAME: Color = Color(0xff_b0_48);

pub(crate) struct Effects<'a> {
    pub particles: &'a mut Particles,
    pub camera: &'a mut Camera,
    pub dice: &'a mut Dice,
}

impl Effects<'_> {
    pub(crate) fn show(&mut self, event: Event, tuning: &Tuning) {
        match event {
            Event::Hit { building: Building { lot, .. }, blow, hits_left, cause, .. } => {
                // Any other blow sparks where it leaves its hole.
                if hits_left == 0 && cause == Some(Cause::Bite) {
                    self.spark(lot.centre() + blow.vector() * (0.1 - lot.side as f32 / 2.0), 0.4);
                }
                self.knock(lot.centre(), 0.36);
            }
            Event::PersonSquashed { at, .. } => self.soul(at),
            Event::CarKicked { at, .. } => self.flourish("fx/impact", at, 0.2, 0.15),
            Event::CarWrecked { at, id, crashed, .. } => {
                self.flourish(if crashed { "fx/blast" } else { "fx/pop" }, at, 0.15, 0.4);
                self.debris(at, 0.2, 5, looks::car(id).main_color(), Vec2::ZERO);
                self.knock(at, if crashed { 0.55 } else { 0.0 });
            }
            Event::EnemyArrived { at, kind } if altitude(&tuning.enemies[kind]) == 0.0 => {
                self.dust(at, 6, 1, DUST)
            }
            Event::EnemyFired { at, weapon: Weapon::Shell | Weapon::Mortar } => {
                self.flourish("fx/muzzle", at + Vec2::splat(0.2), GUN_HEIGHT + 0.25, 0.15);
                self.dust(at, 2, 0, SMOKE);
            }
            Event::EnemyFired { at, weapon: Weapon::Ram | Weapon::Leap } => {
                self.dust(at, 6, 1, DUST)
            }
            Event::Batted { at, .. } => {
                self.flourish("fx/impact", at, 0.5, 0.2);
                self.knock(at, 0.6);
            }
            Event::Snatched { at, .. } => self.dust(at, 4, 1, DUST),
            Event::Slammed { at, radius, .. } => {
                self.dust(at, 6, 1, DUST);
                self.wave(at, radius, Color::MINT, 0.0);
                self.knock(at, 0.6);
            }
            Event::MoveThrew { at, .. } => self.knock(at, 0.7),
            Event::MoveReady { at, .. } => self.wave(at, 3.0, Color::MINT, 0.0),
            Event::CycloneRose { at, radius } => self.wave(at, 1.5 * radius, Color::WHITE, 0.0),
            Event::RailFired { from, to } => {
                for step in 1..=24_u8 {
                    self.flourish("fx/pop", from.lerp(to, f32::from(step) / 24.0), GUN_HEIGHT, 0.3);
                }
            }
            Event::EnemyHarmed { at, .. } => self.explosion(at, 0.8),
            Event::EnemyWrecked { at, kind, .. } => {
                let kind = &tuning.enemies[kind];
                self.explosion(at, altitude(kind));
                if kind.health > 1 {
                    self.inferno(at, kind.body);
                }
                if kind.weakness.is_some() {
                    self.throes(at, kind.body);
                }
            }
            Event::Glanced { at } => self.debris(at, 1.0, 3, Color::WHITE, Vec2::ZERO),
            Event::Bumped { at } => self.inferno(at, 1.5),
            Event::AlarmRang { building } => {
                self.wave(building.lot.centre(), 14.0, Color::GOLD, 0.0)
            }
            Event::Exploded { at, radius, .. } => self.inferno(at, radius),
            Event::MarkLanded { at, radius, weapon } => self.impact(at, radius, weapon),
            Event::BlackedOut { at, .. } => {
                self.wave(at, tuning.rules.specials.plant.district, ARC, 0.0)
            }
            Event::FenceTouched { at, .. } => self.debris(at, 0.6, 4, ARC, Vec2::ZERO),
            Event::Regrew { building } => self.dust(building.lot.centre(), 2, 0, DUST),
            Event::MonsterRose { at, .. } => self.wave(at, 2.0, Color::MINT, 0.0),
            Event::Phased { at, .. } | Event::MonsterFell { at, .. } => self.wisps(at, 12, 3.0),
            Event::PickupTaken { at, .. } => self.wave(at, 1.5, Color::MINT, 0.0),
            Event::ShellBurst { at } => self.flourish("fx/pop", at, GUN_HEIGHT, 0.3),
            Event::MonsterFed { seat, from, energy } => self.feed(seat, from, energy),
            Event::Crowned { at, .. } => self.wave(at, 2.0, Color::GOLD, 0.0),
            Event::MonsterHurt { at, .. } | Event::Struck { at, .. } => {
                self.wisps(at, 14, 3.5);
                self.knock(at, 0.8);
            }
            Event::EffectEnded { does: EffectKind::Roll, at, .. } => self.inferno(at, 2.0),
            Event::EffectEnded {
                does: EffectKind::Fling | EffectKind::Skid | EffectKind::Drop,
                at,
                radius,
                ..
            } => self.impact(at, radius, Weapon::Leap),
            Event::EffectBegan { does: EffectKind::Launch, at, .. } => {
                self.inferno(at, 1.2);
                self.dust(at, 24, 2, DUST);
            }
            Event::EffectBegan { does: EffectKind::Flood, at, .. } => {
                self.debris(at, 2.0, 60, WATER, Vec2::ZERO)
            }
            Event::EffectBegan { does: EffectKind::Toll | EffectKind::Quake, at, .. } => {
                self.knock(at, 1.0)
            }
            Event::Derailed { at, .. } | Event::EngineWrecked { at, .. } => self.explosion(at, 0.0),
            Event::Doused { building } => self.dust(building.lot.centre(), 6, 2, Color::WHITE),
            Event::Grew { at, .. } => self.roar(at, 6.0),
            Event::Roared { at, radius, .. } => self.roar(at, radius),
            _ => {}
        }
    }

    fn explosion(&mut self, at: Point, height: f32) {
        self.dust(at, 6, 1, SMOKE);
        self.flourish("fx/blast", at + Vec2::splat(0.2), height + 0.4, 0.5);
        self.add(Particle {
            opacity: 0.6,
            ..Particle::new(Body::Flare(Pool::Wide, FLAME), at, 0.2, 0.35)
        });
        self.debris(at, height + 0.3, 10, SMOKE, Vec2::ZERO);
        self.knock(at, 0.75);
    }

    fn impact(&mut self, at: Point, radius: f32, weapon: Weapon) {
        self.flourish(if weapon == Weapon::Strafe { "fx/pop" } else { "fx/blast" }, at, 0.2, 0.4);
        self.debris(at, 0.1, (5.0 * radius) as u32, MASONRY, Vec2::ZERO);
        if weapon == Weapon::Leap {
            self.dust(at, 10, 2, DUST);
            self.wave(at, radius, DUST, 0.0);
        }
        self.knock(at, 0.3 + 0.3 * radius);
    }

    fn roar(&mut self, at: Point, radius: f32) {
        for delay in [0.0, 0.09, 0.18] {
            self.wave(at, radius, Color::MINT, delay);
        }
        self.wisps(at, 36, 9.0);
        self.knock(at, 1.0);
    }

    pub(crate) fn stomp(&mut self, at: Point, form: Form) {
        let weight = form as u32;
        self.dust(at, 2 * weight, weight, DUST);
        self.knock(at, 0.3 + 0.15 * weight as f32);
    }

    /// The dust behind a charge.
    pub(crate) fn wake(&mut self, at: Point, form: Form) {
        self.dust(at, 1 + form as u32, form as u32, DUST);
    }

    fn soul(&mut self, at: Point) {
        let velocity = self.dice.offset(0.6);
        let soul = Particle::new(Body::Looping(sheet("fx/soul"), 0), at, 0.2, 1.5);
        self.add(Particle { velocity, climb: 1.1, opacity: 0.9, ..soul });
    }

    /// Energy is seen to flow from the wreck to the monster.
    fn feed(&mut self, seat: Seat, from: Point, energy: f32) {
        for _ in 0..(energy as u32 / 2).min(8) {
            let wisp = Particle::new(
                Body::Playing(sheet("fx/wisp"), 0),
                from,
                0.3,
                self.dice.range(0.5, 0.75),
            );
            let velocity = self.dice.offset(2.6);
            let climb = self.dice.range(1.0, 3.0);
            self.add(Particle { velocity, climb, motion: Motion::Homing(seat), ..wisp });
        }
    }

    pub(crate) fn wisps(&mut self, at: Point, count: u32, speed: f32) {
        for _ in 0..count {
            let height = self.dice.range(0.2, 1.3);
            let life = self.dice.range(0.4, 0.9);
            let wisp = Particle::new(
                Body::Playing(sheet("fx/wisp"), 0),
                at + self.dice.offset(0.2),
                height,
                life,
            );
            let velocity = self.dice.direction() * speed * self.dice.range(0.5, 1.0);
            self.add(Particle { velocity, climb: 0.5, ..wisp });
        }
    }

    /// `size` is a row of the dust's sheet.
    pub(crate) fn dust(&mut self, at: Point, count: u32, size: u32, color: Color) {
        for _ in 0..count {
            let outward = self.dice.direction();
            let life = self.dice.range(0.45, 0.85);
            let body =
                Body::Playing(sheet("fx/dust"), size.saturating_sub(self.dice.below(2) as u32));
            let puff = Particle::new(body, at + outward * 0.28, 0.08, life);
            let velocity = outward * self.dice.range(0.5, 1.9);
            let climb = self.dice.range(0.1, 0.7);
            let age = self.dice.range(-0.15, 0.0);
            self.add(Particle {
                paint: looks::ramp(color),
                opacity: 0.85,
                velocity,
                climb,
                age,
                ..puff
            });
        }
    }

    pub(crate) fn debris(&mut self, at: Point, height: f32, count: u32, color: Color, push: Vec2) {
        for _ in 0..count {
            let chunk = Body::Looping(sheet("fx/debris"), self.dice.bits());
            let chunk =
                Particle::new(chunk, at + self.dice.offset(0.2), height, self.dice.range(0.8, 1.4));
            let velocity = push * 1.2 + self.dice.offset(1.9);
            let climb = self.dice.range(1.5, 4.8);
            self.add(Particle {
                paint: looks::ramp(color),
                motion: Motion::Bouncing,
                velocity,
                climb,
                ..chunk
            });
        }
    }

    pub(super) fn spark(&mut self, at: Point, height: f32) {
        let spark = Body::Spark(sheet("fx/impact"));
        self.add(Particle::new(spark, at + Vec2::splat(0.3), height + 0.4, 0.12));
    }

    fn flourish(&mut self, name: &str, at: Point, height: f32, life: f32) {
        self.add(Particle::new(Body::Playing(sheet(name), 0), at, height, life));
    }

    pub(super) fn wave(&mut self, at: Point, radius: f32, color: Color, delay: f32) {
        let wave = Particle::new(Body::Wave((radius * RADIUS_PIXELS) as i32), at, 0.0, 0.45);
        self.add(Particle { paint: Paint::Light(color), opacity: 0.5, age: -delay, ..wave });
    }

    pub(super) fn knock(&mut self, at: Point, strength: f32) {
        self.camera.knock(strength * (1.3 - at.distance(self.camera.focus()) / 10.0).min(1.0));
    }

    pub(super) fn add(&mut self, particle: Particle) {
        if particle.at.distance(self.camera.focus()) < FAR {
            self.particles.add(particle);
        }
    }
}
