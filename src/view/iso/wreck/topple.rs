//! A tower leans slowly, snaps into slabs, and they land in turn on the tiles that the rules strike.

use glam::{Quat, Vec2, Vec3};

use super::crash::CrashKind;
use super::fall::{Script, ease};
use super::manner::Manner;
use super::piece::Pose;
use super::site::Site;
use crate::rules::dice::Dice;
use crate::view::volume::{Cloud, DOTS, turned};

/// The share of the fall after which it snaps.
const SNAP: f32 = 0.55;
/// Radians from upright at which it would land if it did not.
const HELD: f32 = 1.5;
/// Dots by which two slabs spring apart as it does.
const GAP: f32 = 9.0;
/// The least dots of height to a slab, and seconds from one's landing to the next.
const SLAB: f32 = 20.0;
const IN_TURN: f32 = 0.07;
/// Seconds. In fewer it would not be seen to lean at all.
const QUICKEST: f32 = 0.1;

pub(super) struct Topple {
    cuts: Vec<i32>,
    /// It turns about the top of its stump's front wall.
    hinge: Vec3,
    axis: Vec3,
    /// Seconds until the rules say that it has landed. Half of the slabs land sooner, and half later.
    time: f32,
    landings: Vec<Landing>,
}

struct Landing {
    at: Vec2,
    /// Radians from upright, and a turn besides that it picks up once it is loose.
    lean: f32,
    twist: Vec3,
}

impl Topple {
    /// It falls along `way`, on the `reach` tiles beyond its lot.
    pub(super) fn new(site: &Site, way: Vec2, reach: u8, time: f32, dice: &mut Dice) -> Self {
        let height = site.volume.height() as f32;
        let side = site.building.lot.side as f32;
        let stump = (height / 8.0).clamp(5.0, 15.0) * dice.range(0.8, 1.2);
        let thickness = SLAB.max(0.55 * site.volume.width() as f32);
        let count = ((height - stump) / thickness + dice.range(0.3, 1.2)).clamp(2.0, 6.0).floor();
        let cut = |slab: i32| {
            let share =
                (slab as f32 + if slab == 0 { 0.0 } else { dice.range(-0.22, 0.22) }) / count;
            (stump + (height - stump).max(0.0) * share) as i32
        };
        let cuts = (0..count as i32).map(cut).collect();
        let landing = |slab: i32| {
            let along = side / 2.0 + f32::from(reach) * (slab as f32 + 0.45) / (count + 0.15);
            Landing {
                at: (way * along + way.perp() * dice.range(-0.1, 0.1) * side) * DOTS.x,
                lean: dice.range(1.35, 1.7),
                twist: dice.offset(0.2).extend(dice.range(-0.35, 0.35)),
            }
        };
        let [low, high] = site.volume.bounds.map(|corner| corner.truncate().as_vec2().dot(way));
        Self {
            cuts,
            hinge: (way * low.max(high)).extend(stump),
            axis: way.perp().extend(0.0),
            time: time.max(QUICKEST),
            landings: (0..count as i32).map(landing).collect(),
        }
    }
}

/// The share of its whole lean at each share of its time: a lurch, a slow creep, and then all at once.
fn lean(share: f32) -> f32 {
    0.04 * ease(0.0, 0.1, share) + 0.2 * share + 0.76 * share.powi(3)
}

impl Script for Topple {
    fn cuts(&self) -> &[i32] {
        &self.cuts
    }

    fn pose(&self, slab: usize, cloud: &Cloud, age: f32) -> Pose {
        let landing = &self.landings[slab];
        let lands = self.breaks(slab);
        let loose = ease(SNAP * self.time, lands, age);
        let share = age / (self.time + (lands - self.time) * loose).max(f32::EPSILON);
        let swung = |angle: f32| {
            let turn = Quat::from_axis_angle(self.axis, angle);
            Pose { at: self.hinge + turned(turn, cloud.pivot - self.hinge), turn }
        };
        let now = swung(lean(share.min(1.0)) * (HELD + (landing.lean - HELD) * loose));
        let last = swung(landing.lean);
        let miss = landing.at.extend(0.75 * cloud.depth(last.turn)) - last.at;
        let sprung = ease(SNAP * self.time, (SNAP + 0.14) * self.time, age);
        let gap = turned(now.turn, Vec3::Z * GAP * slab as f32) * sprung * (1.0 - loose * loose);
        let twist = Quat::from_scaled_axis(landing.twist * (sprung + loose) / 2.0);
        Pose { at: now.at + gap + miss * loose * share, turn: twist * now.turn }
    }

    fn breaks(&self, slab: usize) -> f32 {
        let from_middle = slab as f32 - (self.landings.len() - 1) as f32 / 2.0;
        self.time + from_middle * IN_TURN.min(self.time / 12.0)
    }

    fn manner(&self, _: usize) -> Option<Manner> {
        Some(Manner::Landing)
    }

    fn moments(&self) -> Vec<(f32, CrashKind)> {
        // A long fall creaks again and again.
        let creaks =
            (0..=(SNAP * self.time / 0.7) as u8).map(|it| (0.7 * f32::from(it), CrashKind::Creak));
        creaks.chain([(SNAP * self.time, CrashKind::Crack)]).collect()
    }
}
