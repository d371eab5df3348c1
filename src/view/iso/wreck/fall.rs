//! A building that comes down as a body, and breaks slab by slab. A script says where it is.

use glam::{Vec2, Vec3};

use super::crash::CrashKind;
use super::debris::{Breaking, Yard};
use super::manner::Manner;
use super::piece::{Piece, Pose};
use super::site::Site;
use crate::rules::sim::state::BuildingId;
use crate::rules::units::{Point, Ticks};
use crate::view::iso::draw_list::DrawList;
use crate::view::volume::{Cloud, DOTS, Finish, Solid, cut};

/// Pixels by which a slab's picture may lag behind its turning.
const SLACK: f32 = 0.7;
/// Seconds from the last slab's breaking to the sound of it all settling.
const HUSH: f32 = 0.6;
/// In dots.
const TALL: i32 = 70;

/// Slabs are numbered from 0, the lowest. Places are in dots from the middle of the lot.
pub(super) trait Script: Send + Sync {
    /// The height of each slab's foot. What is below the first is left as a stump.
    fn cuts(&self) -> &[i32];
    /// Of a slab, or until it snaps, of all that is left from that slab up.
    fn pose(&self, slab: usize, cloud: &Cloud, age: f32) -> Pose;
    /// At what age.
    fn breaks(&self, slab: usize) -> f32;
    /// How a slab breaks. With nothing it goes under the ground, and leaves no chunks.
    fn manner(&self, slab: usize) -> Option<Manner>;
    /// What happens besides, and at what age. At a crack, the slabs part.
    fn moments(&self) -> Vec<(f32, CrashKind)>;
}

pub(super) struct Fall {
    site: Site,
    script: Box<dyn Script>,
    blow: Vec2,
    /// From the lowest up. There is only one until it snaps.
    bodies: Vec<Body>,
    moments: Vec<(f32, CrashKind)>,
    /// Seconds.
    age: f32,
}

/// One slab, or one with all that stands on it.
struct Body {
    slab: usize,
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
        let foot = script.cuts()[0];
        let [stump, rest] = cut(left, foot, (foot / 5).max(1), yard.dice.between(0, 9999));
        let stump =
            stump.masked(|y, z| if z < 2 { u128::MAX } else { site.volume.shell.row(y, z) });
        let cloud = Cloud::of(&stump, &site.volume, site.with_lights_out().finish);
        let pose = Pose::upright(site.origin() + cloud.pivot);
        let stump = Piece::new(cloud, pose, site.building.dyed_size(), &mut yard.budget);
        yard.leave(&site, stump, script.breaks(0) - age);

        let mut moments = script.moments();
        if script.manner(0).is_some() {
            moments.push((script.breaks(script.cuts().len() - 1) + HUSH, CrashKind::Settling));
        }
        let mut fall = Self { site, script, blow, bodies: Vec::new(), moments, age };
        fall.bodies.push(fall.body(0, rest, yard));
        fall
    }

    fn body(&self, slab: usize, solid: Solid, yard: &mut Yard<'_>) -> Body {
        let cloud = Cloud::of(&solid, &self.site.volume, self.site.finish);
        let pose = self.pose(slab, &cloud);
        let piece = Piece::new(cloud, pose, self.site.building.dyed_size(), &mut yard.budget);
        Body { slab, solid, piece: piece.sinking(self.script.manner(slab).is_none()) }
    }

    /// On the map.
    fn pose(&self, slab: usize, cloud: &Cloud) -> Pose {
        let pose = self.script.pose(slab, cloud, self.age.min(self.script.breaks(slab)));
        Pose { at: self.site.origin() + pose.at, ..pose }
    }

    pub(super) fn pieces(&self) -> usize {
        self.bodies.len()
    }

    /// Its building, until the last slab has broken.
    pub(super) fn airborne(&self) -> Option<BuildingId> {
        (!self.bodies.is_empty()).then_some(self.site.building.id)
    }

    /// Where it is, if it is tall enough to be worth watching.
    pub(super) fn spectacle(&self) -> Option<Point> {
        let body = self.bodies.last()?;
        (self.site.volume.height() > TALL).then(|| body.piece.point())
    }

    /// Says whether there is more to come.
    pub(super) fn advance(&mut self, yard: &mut Yard<'_>) -> bool {
        self.age += Ticks::STEP;
        for index in 0..self.bodies.len() {
            let Body { slab, piece, .. } = &self.bodies[index];
            let pose = self.pose(*slab, &piece.cloud);
            self.bodies[index].piece.move_to(pose);
        }
        while let Some(index) = self.moments.iter().position(|&(due, _)| due <= self.age) {
            let (_, kind) = self.moments.remove(index);
            let middle = self.bodies.first().map_or(self.site.origin(), |body| body.piece.pose.at);
            yard.crashes.push(self.site.crash(kind, middle));
            match kind {
                CrashKind::Crack => self.snap(yard),
                CrashKind::Creak => self.spall(yard),
                _ => {}
            }
        }
        while self.bodies.first().is_some_and(|body| self.script.breaks(body.slab) <= self.age) {
            self.break_lowest(yard);
        }
        for body in &mut self.bodies {
            body.piece.redraw(SLACK, &mut yard.budget);
        }
        !self.bodies.is_empty() || !self.moments.is_empty()
    }

    /// A body's lowest slab, and whatever stands on that.
    fn split(&self, slab: usize, solid: Solid, yard: &mut Yard<'_>) -> (Solid, Option<Solid>) {
        let Some(&height) = self.script.cuts().get(slab + 1) else { return (solid, None) };
        let [lowest, rest] = cut(&solid, height, 1, yard.dice.between(0, 9999));
        (lowest, (rest.count() > 0).then_some(rest))
    }

    fn snap(&mut self, yard: &mut Yard<'_>) {
        self.spall(yard);
        let Some(Body { mut slab, solid, .. }) = self.bodies.pop() else { return };
        let mut rest = Some(solid);
        while let Some(solid) = rest {
            let (lowest, above) = self.split(slab, solid, yard);
            self.bodies.push(self.body(slab, lowest, yard));
            rest = above;
            slab += 1;
        }
    }

    /// A few pieces of wall come away where it is about to part.
    fn spall(&self, yard: &mut Yard<'_>) {
        let Some(body) = self.bodies.first() else { return };
        for &height in self.script.cuts().iter().skip(body.slab + 1) {
            if yard.dice.chance(0.6) && yard.budget.sees(body.piece.point()) {
                let layer = body.solid.layers(height - 3..height + 3);
                yard.scatter(self.breaking(&body.piece, &layer, Manner::Spall));
            }
        }
    }

    fn break_lowest(&mut self, yard: &mut Yard<'_>) {
        let Body { slab, solid, piece } = self.bodies.remove(0);
        let Some(manner) = self.script.manner(slab) else { return };
        let (lowest, rest) =
            if self.bodies.is_empty() { self.split(slab, solid, yard) } else { (solid, None) };
        if self.site.finish == Finish::Frozen {
            yard.crashes.push(self.site.crash(manner.crash(), piece.pose.at.with_z(0.0)));
            yard.shatter(self.breaking(&piece, &lowest, Manner::Shatter));
        } else {
            yard.shatter(self.breaking(&piece, &lowest, manner));
        }
        if let Some(rest) = rest {
            self.bodies.push(self.body(slab + 1, rest, yard));
        }
    }

    fn breaking<'a>(&'a self, piece: &Piece, solid: &'a Solid, manner: Manner) -> Breaking<'a> {
        let velocity = (piece.velocity() * Vec3::new(0.14, 0.14, 0.3)).clamp_length_max(130.0);
        Breaking {
            site: &self.site,
            solid,
            pose: piece.origin(),
            velocity,
            manner,
            blow: self.blow,
        }
    }

    pub(super) fn draw(&self, list: &mut DrawList, blend: f32) {
        let mut pieces: Vec<_> = self.bodies.iter().map(|body| &body.piece).collect();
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
