//! What a rampage leaves lying about: scorch marks, wrecks, the squashed, and fires.

use super::active_effects::{draw_bolt, leavings};
use std::collections::VecDeque;

use glam::Vec2;

use super::boss_figure::wreck_frame;
use super::crowd::{CRUSHED, SQUASHED};
use super::draw_list::{DrawList, Pool};
use super::projection::{facing_row, turned};
use crate::rules::content::city::Terrain;
use crate::rules::dice::scatter;
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Frame, Paint, Sprite, Subject, looks, sheet};

/// Past this many, the oldest go. An ordinary level leaves a few hundred.
const MOST: usize = 3000;
/// The squashed lie flat for this long, while their ghosts get clear.
const FLAT: Ticks = Ticks(100);
const AFTERGLOW: Ticks = Ticks(32);

#[derive(Default)]
pub(crate) struct Remains {
    lasting: VecDeque<(Point, Remnant)>,
    squashed: VecDeque<(Point, u32, Ticks)>,
    /// Each stroke of lightning, for as long as it glows.
    bolts: Vec<([Point; 2], Ticks)>,
}

#[derive(Clone, Copy)]
enum Remnant {
    Scorch,
    Car {
        id: u32,
        facing: Vec2,
        is_burnt: bool,
    },
    Hulk(Frame),
    /// What a monument or a train left.
    Piece(Frame),
}

impl Remains {
    pub(crate) fn observe(&mut self, game: &Game) {
        let now = game.state().now;
        let ground = &game.state().ground;
        for event in game.events() {
            match *event {
                // Nothing lies on the water, or on a lot that has been built on again.
                Event::ShellBurst { at }
                | Event::MarkLanded { at, .. }
                | Event::CarWrecked { at, .. }
                | Event::EnemyWrecked { at, .. }
                    if ground
                        .terrain()
                        .get(at.tile())
                        .is_none_or(|&tile| tile == Terrain::Water) => {}
                Event::Regrew { building } => {
                    self.lasting.retain(|(at, _)| !building.lot.contains(at.tile()))
                }
                Event::ShellBurst { at }
                | Event::MarkLanded { at, .. }
                | Event::Exploded { at, .. } => self.lasting.push_back((at, Remnant::Scorch)),
                Event::CarWrecked { at, facing, id, crashed, .. } => {
                    self.lasting.push_back((at, Remnant::Car { id, facing, is_burnt: crashed }));
                }
                Event::EnemyWrecked { at, facing, kind, .. } => {
                    let wreck = wreck_frame(&game.setup().tuning.enemies[kind], facing);
                    self.lasting.extend([(at, Remnant::Scorch), (at, Remnant::Hulk(wreck))]);
                }
                Event::EngineWrecked { at, facing, .. } => {
                    let engine = sheet("vehicle/engine");
                    self.lasting.push_back((at, Remnant::Piece(turned(engine, 2, facing))));
                }
                Event::Bolt { from, to, .. } => self.bolts.push(([from, to], now)),
                Event::PersonSquashed { at, id, .. } => self.squashed.push_back((at, id, now)),
                _ => {}
            }
        }
        let ending =
            game.state().active_effects.iter().filter(|active| active.ends() == now + Ticks(1));
        let on_land = ending.filter_map(leavings).filter(|(at, _)| !ground.is_navigable(at.tile()));
        self.lasting.extend(on_land.map(|(at, frame)| (at, Remnant::Piece(frame))));
        self.bolts.retain(|&(_, since)| now - since < AFTERGLOW);
        self.lasting.drain(..self.lasting.len().saturating_sub(MOST));
        self.squashed.retain(|&(_, _, since)| now - since < FLAT);
    }

    pub(crate) fn draw(&self, list: &mut DrawList, now: Ticks) {
        let view = list.view;
        for &(point, remnant) in self.lasting.iter().filter(|(point, _)| view.shows(*point)) {
            let at = view.place(point);
            let luck = scatter(point.0.x.to_bits() as i32, point.0.y.to_bits() as i32);
            match remnant {
                Remnant::Scorch => {
                    list.litter.push(Sprite::new(sheet("fx/scorch").variant(luck), at))
                }
                Remnant::Car { id, facing, is_burnt } => {
                    let look = looks::car(id);
                    let soot = |part: Sprite| {
                        if is_burnt { part.painted(Paint::Tint(Color(0x70_68_84))) } else { part }
                    };
                    list.litter
                        .extend(look.stamp(CRUSHED, facing_row(facing, look.rows()), at).map(soot));
                }
                Remnant::Piece(frame) => list.litter.push(Sprite::new(frame, at)),
                Remnant::Hulk(frame) => {
                    // Dimmed, so that the living stand out from the dead.
                    let hulk = Sprite::new(frame, at).painted(Paint::Tint(Color(0xb0_a8_c0)));
                    if frame.bounds.height() > 40 {
                        list.stand(point, [hulk.hiding()])
                    } else {
                        list.litter.push(hulk)
                    }
                    burn(list, point + Vec2::splat(-0.15), luck);
                }
            }
        }
        for &([from, to], since) in &self.bolts {
            let strength = 2.0 - 2.0 * (now - since).seconds() / AFTERGLOW.seconds();
            list.showing(Subject::Effect, |list| draw_bolt(list, from, to, strength));
        }
        for &(point, id, since) in self.squashed.iter().filter(|(point, ..)| view.shows(*point)) {
            let left = (FLAT - (now - since)).seconds() * 3.0;
            list.litter.extend(
                looks::person(id)
                    .stamp(SQUASHED, 0, view.place(point))
                    .map(|part| part.faded(left)),
            );
        }
    }
}

/// A fire with its glow and smoke. It is drawn from the clock alone, so it costs no particles.
pub(crate) fn burn(list: &mut DrawList, point: Point, luck: u32) {
    let at = list.view.place(point);
    let phase = luck % 64;
    let flicker = (list.time * 7.0 + phase as f32).sin();
    list.light(at, Pool::Small, Color(0xff_a0_3c), 0.3 + 0.04 * flicker);
    let flame = Sprite::new(sheet("fx/fire").frame(list.beat(11.0) + phase, 0), at);
    list.stand(point, [flame.showing(Subject::Effect)]);
    for puff in 0..3 {
        let age = (list.time * 0.45 + (puff as f32 + phase as f32 / 20.0) / 3.0).fract();
        let drift = at.offset((age * age * 14.0) as i32, -10 - (age * 30.0) as i32);
        let smoke = Sprite::new(sheet("fx/dust").frame_at(age, 0), drift).showing(Subject::Effect);
        list.air.push(smoke.painted(Paint::Tint(Color(0x6a_62_80))).faded(0.6 * (1.0 - age)));
    }
}
