//! A building that comes down in slabs. A script says where each is, and when it breaks.

use glam::{Vec2, Vec3};

use super::crash::CrashKind;
use super::debris::{Breaking, Yard};
use super::manner::Manner;
use super::piece::{Piece, Pose};
use super::site::Site;
use crate::rules::units::{Point, Ticks};
use crate::view::iso::draw_list::DrawList;
use crate::view::volume::{Cloud, DOTS, Finish, Solid, slabs, turned};

/// Pixels by which a slab's picture may lag behind its turning.
const SLACK: f32 = 0.7;
/// Seconds from the last slab's breaking to the sound of it all settling.
const HUSH: f32 = 0.6;

/// Slabs are numbered from 0, the lowest. Places are in dots from the middle of the lot.
pub(super) trait Script: Send + Sync {
    /// The heights at which the building is cut, rising. What is below the first is left as a stump.
    fn cuts(&self) -> &[i32];
    fn pose(&self, slab: usize, cloud: &Cloud, age: f32) -> Pose;
    /// At what age.
    fn breaks(&self, slab: usize) -> f32;
    /// How a slab breaks. With nothing it goes under the ground, and leaves no chunks.
    fn manner(&self, slab: usize) -> Option<Manner>;
    /// What is heard besides the slabs, and at what age.
    fn noises(&self) -> Vec<(f32, CrashKind)>;
}

pub(super) struct Fall {
    site: Site,
    script: Box<dyn Script>,
    blow: Vec2,
    slabs: Vec<Slab>,
    noises: Vec<(f32, CrashKind)>,
    /// Seconds.
    age: f32,
}

struct Slab {
    number: usize,
    solid: Solid,
    piece: Piece,
}

impl Fall {
    /// `left` is what still stood, `age` seconds ago.
    pub(super) fn begin(
        site: Site,
        left: &Solid,
        script: Box<dyn Script>,
        blow: Vec2,
        age: f32,
        yard: &mut Yard<'_>,
    ) -> Self {
        let mut parts = slabs(left, script.cuts(), yard.dice.between(0, 9999));
        let size = site.building.dyed_size();
        let last_break = script.breaks(parts.len().saturating_sub(2));

        let stump = parts.remove(0);
        let stump =
            stump.masked(|y, z| if z < 2 { u128::MAX } else { site.volume.shell.row(y, z) });
        let cloud = Cloud::of(&stump, &site.volume, site.with_lights_out().finish);
        let pose = Pose::upright(site.origin() + cloud.pivot);
        let stump = Piece::new(cloud, pose, size, &mut yard.budget);
        yard.leave(&site, stump, script.breaks(0) - age);

        let slab = |(number, solid): (usize, Solid)| {
            let cloud = Cloud::of(&solid, &site.volume, site.finish);
            let pose = script.pose(number, &cloud, age);
            let piece = Piece::new(
                cloud,
                Pose { at: site.origin() + pose.at, ..pose },
                size,
                &mut yard.budget,
            );
            Slab { number, solid, piece: piece.sinking(script.manner(number).is_none()) }
        };
        let slabs = parts
            .into_iter()
            .enumerate()
            .filter(|(_, solid)| solid.count() > 0)
            .map(slab)
            .collect();
        let mut noises = script.noises();
        if script.manner(0).is_some() && site.finish != Finish::Frozen {
            noises.push((last_break + HUSH, CrashKind::Settling));
        }
        Self { site, script, blow, slabs, noises, age }
    }

    pub(super) fn pieces(&self) -> usize {
        self.slabs.len()
    }

    /// The middle of what is still in the air.
    fn middle(&self) -> Vec3 {
        let places = self.slabs.iter().map(|slab| slab.piece.pose.at - self.site.origin());
        self.site.origin() + places.sum::<Vec3>() / self.slabs.len().max(1) as f32
    }

    /// Says whether there is more to come.
    pub(super) fn advance(&mut self, yard: &mut Yard<'_>) -> bool {
        self.age += Ticks::STEP;
        let middle = self.middle();
        for (_, kind) in self.noises.extract_if(.., |(due, _)| *due <= self.age) {
            yard.crashes.push(self.site.crash(kind, middle));
        }
        for Slab { number, piece, .. } in &mut self.slabs {
            let pose =
                self.script.pose(*number, &piece.cloud, self.age.min(self.script.breaks(*number)));
            piece.move_to(Pose { at: self.site.origin() + pose.at, ..pose });
        }
        for Slab { number, solid, piece } in
            self.slabs.extract_if(.., |slab| self.script.breaks(slab.number) <= self.age)
        {
            let Some(manner) = self.script.manner(number) else { continue };
            let pose = Pose {
                at: piece.pose.at - turned(piece.pose.turn, piece.cloud.pivot),
                ..piece.pose
            };
            let velocity = (piece.velocity() * Vec3::new(0.12, 0.12, 0.3)).clamp_length_max(130.0);
            yard.shatter(Breaking {
                site: &self.site,
                solid: &solid,
                pose,
                velocity,
                manner,
                blow: self.blow,
            });
        }
        for slab in &mut self.slabs {
            slab.piece.redraw(SLACK, &mut yard.budget);
        }
        !self.slabs.is_empty() || !self.noises.is_empty()
    }

    pub(super) fn draw(&self, list: &mut DrawList, blend: f32) {
        let mut pieces: Vec<_> = self.slabs.iter().map(|slab| &slab.piece).collect();
        pieces.sort_by(|a, b| a.pose.at.element_sum().total_cmp(&b.pose.at.element_sum()));
        // Each takes its place among what stands, but never behind one that it is in front of.
        let mut nearest = f32::MIN;
        for piece in pieces {
            nearest = nearest.max(piece.pose.at.truncate().element_sum() / DOTS.x);
            let Some(sprite) = piece.sprite(list, blend) else { continue };
            list.stand(Point::new(nearest, 0.0), [sprite]);
            if !self.site.building.lot.contains(piece.point().tile()) {
                piece.draw_shadow(list);
            }
        }
    }
}

/// From 0 to 1 as `at` goes from `start` to `end`, gently at both.
pub(super) fn ease(start: f32, end: f32, at: f32) -> f32 {
    let share = ((at - start) / (end - start).max(f32::EPSILON)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
