//! A building that is carried off or batted flies whole, and breaks where it comes down.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3};

use super::crash::{CrashKind, in_dots};
use super::debris::{Breaking, Yard};
use super::manner::Manner;
use super::piece::{Piece, Pose};
use super::site::Site;
use crate::rules::content::EffectKind;
use crate::rules::sim::state::{Load, State};
use crate::view::iso::draw_list::DrawList;
use crate::view::iso::figure::cruising_height;
use crate::view::volume::{Cloud, Solid};

pub(super) struct Carried {
    site: Site,
    solid: Solid,
    piece: Piece,
    /// How it would break if it came down now, and which way it is going.
    manner: Manner,
    way: Vec2,
}

impl Carried {
    pub(super) fn new(site: Site, solid: Solid, yard: &mut Yard<'_>) -> Self {
        let cloud = Cloud::of(&solid, &site.volume, site.finish);
        let pose = Pose::upright(site.origin() + cloud.pivot);
        let piece = Piece::new(cloud, pose, site.building.dyed_size(), &mut yard.budget);
        yard.crashes.push(site.crash(CrashKind::Crack, site.origin()));
        Self { site, solid, piece, manner: Manner::Crush, way: Vec2::X }
    }

    /// Says whether it is still in the air.
    pub(super) fn advance(&mut self, state: &State, yard: &mut Yard<'_>) -> bool {
        let Some(goal) = self.place(state) else {
            self.land(yard);
            return false;
        };
        let Pose { at, turn } = self.piece.pose;
        self.piece.move_to(Pose { at: at.lerp(goal.at, 0.6), turn: turn.slerp(goal.turn, 0.6) });
        self.piece.redraw(1.0, &mut yard.budget);
        true
    }

    /// Where the rules have it, if they still do.
    fn place(&mut self, state: &State) -> Option<Pose> {
        let load = Some(Load::Building(self.site.building));
        let half = self.piece.cloud.half.z;
        let hanging = (cruising_height(state.watched_form()) - 8.0 - half).max(half);
        let (point, height, turns) = if let Some(flier) = state.party().find(|it| it.load == load) {
            self.way = flier.facing;
            let sway = 0.02 * (state.now.seconds() * 5.0).sin();
            (flier.at, half + (hanging - half) * flier.height, sway)
        } else {
            let thrown = state.active_effects.iter().find(|it| it.load == load)?;
            let share = thrown.share(state.now);
            self.way = thrown.direction;
            if thrown.effect.does == EffectKind::Drop {
                (thrown.at, half + (hanging - half) * (1.0 - share * share), 0.08 * share)
            } else {
                self.manner = Manner::Bat;
                let bounce = 38.0 * (1.0 - share) * (share * 2.0 * PI).sin().abs();
                (thrown.at, half + 4.0 + bounce, 1.25 * share * (2.0 - share))
            }
        };
        let turn = Quat::from_scaled_axis(self.way.perp().extend(0.0) * turns * TAU);
        Some(Pose { at: in_dots(point) + Vec3::Z * height, turn })
    }

    fn land(&self, yard: &mut Yard<'_>) {
        let Self { site, solid, piece, manner, way } = self;
        let pose = piece.origin();
        yard.shatter(Breaking { pose, ..Breaking::in_place(site, solid, *manner, *way * 0.5) });
        yard.crashes.push(site.crash(CrashKind::Landing, piece.pose.at.with_z(0.0)));
    }

    pub(super) fn draw(&self, list: &mut DrawList, blend: f32) {
        if let Some(sprite) = self.piece.sprite(list, blend) {
            self.piece.draw_shadow(list);
            list.air.push(sprite);
        }
    }
}
