//! Loose chunks: they fly, bounce off the ground and off what stands, lie down, and join the heap.

use glam::{Quat, Vec2, Vec3};

use super::budget::Budget;
use super::crash::{Crash, CrashKind, ground_under};
use super::heap::{Heap, RUINED};
use super::manner::{Manner, Throw};
use super::piece::{Piece, Pose};
use super::site::Site;
use crate::rules::content::city::Terrain;
use crate::rules::dice::Dice;
use crate::rules::sim::state::{BuildingId, Ground};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Paint, Subject};
use crate::view::iso::draw_list::DrawList;
use crate::view::volume::{Cloud, DOTS, Finish, Solid, chunks, turned};

/// Dots a second, each second.
const GRAVITY: f32 = 430.0;
/// What lands faster than this many dots a second bounces.
const BOUNCES: f32 = 120.0;
/// Seconds from a chunk's last bounce until it is part of the heap. It darkens meanwhile.
const SETTLING: f32 = 0.7;
/// Past this many, the oldest are laid down where they are.
const MOST: usize = 1500;
/// Pixels by which a chunk's picture may lag behind its turning.
const SLACK: f32 = 2.2;
/// Seconds from one crash to the next, as a roof caves in.
const CAVING: f32 = 0.3;

/// All that pieces can be added to in a tick.
pub(super) struct Yard<'a> {
    pub debris: &'a mut Debris,
    pub heap: &'a mut Heap,
    pub crashes: &'a mut Vec<Crash>,
    pub dice: &'a mut Dice,
    pub budget: Budget,
    pub ground: &'a Ground,
}

#[derive(Default)]
pub(super) struct Debris {
    chunks: Vec<Chunk>,
    /// Each after the seconds until it is due.
    later: Vec<(f32, Crash)>,
}

struct Chunk {
    piece: Piece,
    /// The building that it does not bounce off.
    home: BuildingId,
    velocity: Vec3,
    /// Radians a second, about each axis.
    spin: Vec3,
    /// The share of its speed that it keeps for each tick on the ground.
    slip: f32,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    /// For this many more seconds.
    Waiting(f32),
    Flying,
    /// It turns to lie like this.
    Settling {
        turn: Quat,
        age: f32,
    },
}

/// Something that is about to go to pieces.
pub(super) struct Breaking<'a> {
    pub site: &'a Site,
    pub solid: &'a Solid,
    /// Where the origin of that solid is, and how it is turned.
    pub pose: Pose,
    /// What the chunks start with, in dots a second.
    pub velocity: Vec3,
    pub manner: Manner,
    pub blow: Vec2,
}

impl<'a> Breaking<'a> {
    /// Of something that is still where it was built.
    pub(super) fn in_place(site: &'a Site, solid: &'a Solid, manner: Manner, blow: Vec2) -> Self {
        Self { site, solid, pose: Pose::upright(site.origin()), velocity: Vec3::ZERO, manner, blow }
    }

    /// The middle of an upright box round it, and the way from there to a corner.
    fn bounds(&self) -> [Vec3; 2] {
        let Pose { at, turn } = self.pose;
        let [low, high] = self.solid.bounds().map(|corner| corner.as_vec3());
        let axes = Vec3::AXES.map(|axis| turned(turn, axis * (high - low) / 2.0).abs());
        [at + turned(turn, low.midpoint(high)), axes.into_iter().sum::<Vec3>().max(Vec3::ONE)]
    }
}

impl Yard<'_> {
    /// It is heard, and raises dust.
    pub(super) fn shatter(&mut self, breaking: Breaking<'_>) {
        let Breaking { site, solid, manner, blow, .. } = breaking;
        if solid.count() == 0 {
            return;
        }
        let [middle, half] = breaking.bounds();
        let foot = middle - half * Vec3::Z * 0.8;
        if let Manner::Cave(time) = manner {
            for step in 0..(time / CAVING).ceil() as u8 {
                let delay = CAVING * f32::from(step);
                let front = foot + blow.extend(0.0) * half * (delay / time - 0.5);
                self.debris.later.push((delay, site.crash(manner.crash(), front)));
            }
            self.debris.later.push((time + SETTLING, site.crash(CrashKind::Settling, foot)));
        } else {
            self.crashes.push(site.crash(manner.crash(), foot));
        }
        self.scatter(breaking);
    }

    pub(super) fn scatter(&mut self, breaking: Breaking<'_>) {
        let [middle, half] = breaking.bounds();
        let Breaking { site, solid, pose, velocity, manner, blow } = breaking;
        let site = site.with_lights_out();
        let grain = manner.grain(site.volume.width(), self.budget.coarseness(ground_under(middle)));
        for chunk in chunks(solid, &site.volume, grain, self.dice.between(0, 9999)) {
            if manner == Manner::Spall && self.dice.chance(0.8) {
                continue;
            }
            let is_scorched = manner == Manner::Blast && self.dice.chance(0.4);
            let cloud = Cloud::of(
                &chunk,
                &site.volume,
                if is_scorched { Finish::Charred } else { site.finish },
            );
            let at = pose.at + turned(pose.turn, cloud.pivot);
            let place = (at - middle) / half;
            let mut throw = manner.throw(place.with_z(0.5 + place.z / 2.0), blow, self.dice);
            throw.velocity += velocity;
            self.throw(&site, cloud, Pose { at, ..pose }, throw);
        }
    }

    pub(super) fn throw(&mut self, site: &Site, cloud: Cloud, pose: Pose, throw: Throw) {
        let vigour = (2.0 + throw.velocity.length() / 16.0) * 6.0 / cloud.half.length().max(6.0);
        self.debris.chunks.push(Chunk {
            piece: Piece::new(cloud, pose, site.building.dyed_size(), &mut self.budget),
            home: site.building.id,
            velocity: throw.velocity,
            spin: self.dice.offset(vigour).extend(self.dice.range(-0.5, 0.5) * vigour),
            slip: if site.finish == Finish::Frozen { 0.96 } else { 0.82 },
            stage: Stage::Waiting(throw.delay),
        });
    }

    /// It darkens where it stands, after this many seconds.
    pub(super) fn leave(&mut self, site: &Site, piece: Piece, delay: f32) {
        let stage = Stage::Settling { turn: piece.pose.turn, age: -delay };
        let still = Vec3::ZERO;
        self.debris.chunks.push(Chunk {
            piece,
            home: site.building.id,
            velocity: still,
            spin: still,
            slip: 0.0,
            stage,
        });
    }

    pub(super) fn move_debris(&mut self) {
        self.debris.later.iter_mut().for_each(|(delay, _)| *delay -= Ticks::STEP);
        let due = self.debris.later.extract_if(.., |(delay, _)| *delay < 0.0);
        self.crashes.extend(due.map(|(_, crash)| crash));
        let mut excess = self.debris.chunks.len().saturating_sub(MOST);
        self.debris.chunks.retain_mut(|chunk| {
            let is_on_land = !is_water(self.ground, chunk.piece.point());
            let floor = self.heap.height(chunk.piece.pose.at.truncate());
            chunk.advance(self.ground, floor, self.dice);
            let is_done = match chunk.stage {
                Stage::Settling { age, .. } => age > SETTLING || !is_on_land && chunk.slip > 0.0,
                _ => false,
            };
            if !is_done && excess == 0 {
                chunk.piece.redraw(SLACK, &mut self.budget);
                return true;
            }
            excess = excess.saturating_sub(1);
            if is_on_land {
                chunk.lay(self.heap, self.ground, floor);
            }
            false
        });
    }
}

pub(super) fn is_water(ground: &Ground, at: Point) -> bool {
    ground.terrain().get(at.tile()) == Some(&Terrain::Water)
}

impl Chunk {
    /// `floor` is the height of the heap under it.
    fn advance(&mut self, ground: &Ground, floor: f32, dice: &mut Dice) {
        let Pose { mut at, mut turn } = self.piece.pose;
        match &mut self.stage {
            Stage::Waiting(left) if *left > 0.0 => *left -= Ticks::STEP,
            Stage::Waiting(_) | Stage::Flying => {
                self.stage = Stage::Flying;
                self.velocity.z -= GRAVITY * Ticks::STEP;
                self.rebound(ground);
                at += self.velocity * Ticks::STEP;
                turn = (Quat::from_scaled_axis(self.spin * Ticks::STEP) * turn).normalize();
                if at.z < floor + 2.0 && self.velocity.z < 0.0 {
                    at.z = at.z.max(floor);
                    self.touch_down(dice);
                }
            }
            Stage::Settling { turn: lying, age } => {
                *age += Ticks::STEP;
                turn = turn.slerp(*lying, 0.22);
                self.velocity *= self.slip;
                self.rebound(ground);
                at += self.velocity * Ticks::STEP;
                if self.slip > 0.0 {
                    at.z += (floor + self.rise(floor) - at.z) * 0.3;
                }
            }
        }
        self.piece.move_to(Pose { at, turn });
    }

    /// Off the side of a building that stands in its way.
    fn rebound(&mut self, ground: &Ground) {
        let at = self.piece.pose.at;
        let wall = |place: Vec3| {
            let building =
                ground.standing(ground_under(place).tile()).filter(|it| it.id != self.home)?;
            let roof = 10 + 6 * i32::from(building.size.get()) * building.lot.side;
            (place.z < roof as f32).then_some(building.id)
        };
        if wall(at).is_none() && wall(at + self.velocity.with_z(0.0) * 2.0 * Ticks::STEP).is_some()
        {
            self.velocity *= Vec3::new(-0.3, -0.3, 1.0);
        }
    }

    /// It bounces, or else starts to lie down with its outside up.
    fn touch_down(&mut self, dice: &mut Dice) {
        if self.velocity.z < -BOUNCES {
            self.velocity *= Vec3::new(0.6, 0.6, -0.25);
            self.spin *= 0.6;
            return;
        }
        let turn = self.piece.pose.turn;
        let askew = dice.offset(0.55).extend(1.0).normalize();
        self.velocity.z = 0.0;
        self.stage = Stage::Settling {
            turn: Quat::from_rotation_arc(turn * self.piece.cloud.outward, askew) * turn,
            age: 0.0,
        };
    }

    /// Dots by which it raises the heap. A high one grows ever more slowly.
    fn rise(&self, floor: f32) -> f32 {
        (0.45 * self.piece.cloud.half.length()).min(5.0) * (1.0 - floor / Heap::HIGHEST).max(0.0)
    }

    fn lay(&self, heap: &mut Heap, ground: &Ground, floor: f32) {
        let Piece { cloud, pose, .. } = &self.piece;
        let mut at = pose.at;
        if self.slip > 0.0 {
            at.z = floor + self.rise(floor);
            heap.pile(ground, at - Vec3::Z, 1.5 * cloud.half.length(), |bits| cloud.sample(bits));
        }
        heap.lay(cloud.draw(pose.turn), at);
    }
}

impl Debris {
    pub(super) fn count(&self) -> usize {
        self.chunks.len()
    }

    /// For each chunk that has yet to come down, its building.
    pub(super) fn airborne(&self) -> impl Iterator<Item = BuildingId> {
        self.chunks
            .iter()
            .filter(|it| !matches!(it.stage, Stage::Settling { .. }))
            .map(|it| it.home)
    }

    pub(super) fn draw(&self, list: &mut DrawList, blend: f32) {
        for Chunk { piece, stage, slip, .. } in &self.chunks {
            let Some(mut sprite) = piece.sprite(list, blend) else { continue };
            if let Stage::Settling { age, .. } = *stage {
                sprite.paint = Paint::Tint(Color::WHITE.towards(RUINED, age / SETTLING));
            }
            if *slip == 0.0 {
                // It has landed, so a warning may lie over it.
                list.litter.push(sprite.showing(Subject::Ruin));
            } else {
                // Of two over one spot, the higher is the nearer.
                list.stand(piece.point() + Vec2::splat(0.1 * piece.pose.at.z / DOTS.z), [sprite]);
            }
        }
    }
}
