//! Where a titan's own move has a building: in its hands, on its horns, up a cyclone, or on its way.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec2, Vec3};

use super::crash::{ground_under, in_dots};
use super::fall::ease;
use super::piece::Pose;
use crate::rules::content::EffectKind;
use crate::rules::sim::state::{ActiveEffect, Building, Cyclone, Monster, MoveStage};
use crate::rules::sim::{Game, Seat};
use crate::rules::units::Ticks;
use crate::view::volume::{Cloud, DOTS};

/// Where a titan's hands are: tiles ahead of it, and dots above the ground.
const HANDS: f32 = 2.6;
const CHEST: f32 = 88.0;
/// In dots: the height of a swing, of a throw's arc, and of the top of a cyclone.
const SWING: f32 = 80.0;
const ARC: f32 = 130.0;
const FUNNEL: f32 = 200.0;

/// A building, or one storey of it, and what there is to know of its shape.
pub(super) struct Gripped<'a> {
    pub building: Building,
    pub cloud: &'a Cloud,
    pub storey: Option<Storey>,
}

#[derive(Clone, Copy)]
pub(super) struct Storey {
    /// From 0, the lowest.
    pub index: u8,
    /// In dots.
    pub thickness: f32,
}

/// Where it should be, and the share of the way there that it goes in a tick.
pub(super) struct Hold {
    pub pose: Pose,
    pub firmness: f32,
    pub seat: Seat,
    /// Whether its holder stands in front of it.
    pub is_hidden: bool,
}

/// A turn that tips what is upright over towards `way`.
fn tipped(way: Vec2, radians: f32) -> Quat {
    Quat::from_scaled_axis(way.perp().extend(0.0) * radians)
}

impl Gripped<'_> {
    /// Nothing once it has been let go.
    pub(super) fn hold(&self, game: &Game) -> Option<Hold> {
        let state = game.state();
        state.monsters.iter().find_map(|monster| {
            let own = &state.moves[monster.seat];
            let age = state.now - own.since;
            let (pose, firmness) = match own.stage.as_ref()? {
                MoveStage::Tearing(it) if *it == self.building => (self.torn(monster, age), 1.0),
                MoveStage::Carrying(it) if it.tower == self.building => {
                    (self.carried(monster), 0.4)
                }
                MoveStage::Swinging(it) if it.tower == self.building => {
                    (self.swung(monster, it.bearing), (0.3 + 3.0 * age.seconds()).min(1.0))
                }
                MoveStage::Bulldozing(pile) => {
                    (self.shoved(monster, self.place_in(pile)?, age), 0.25)
                }
                MoveStage::Spinning(it) => {
                    (self.whirled(it, self.place_in(&it.buildings)?, age), 1.0)
                }
                MoveStage::Knocking { tower, knocked } if *tower == self.building => {
                    let beat =
                        game.setup().titan_move(monster.seat, state.forms[monster.seat])?.time;
                    (self.stacked(*knocked, age.seconds() / beat.0)?, 1.0)
                }
                _ => return None,
            };
            let is_at_hand =
                !matches!(own.stage, Some(MoveStage::Spinning(_) | MoveStage::Knocking { .. }));
            let is_behind = (ground_under(pose.at) - monster.at).element_sum() < -1.0;
            Some(Hold { pose, firmness, seat: monster.seat, is_hidden: is_at_hand && is_behind })
        })
    }

    fn place_in(&self, buildings: &[Building]) -> Option<usize> {
        buildings.iter().position(|&it| it == self.building)
    }

    fn as_built(&self) -> Vec3 {
        in_dots(self.building.lot.centre()) + self.cloud.pivot
    }

    /// It is rocked until it comes loose, and is then hoisted.
    fn torn(&self, monster: &Monster, age: Ticks) -> Pose {
        let share = age.seconds() / MoveStage::TEARING.seconds();
        let rocked = tipped(monster.facing.perp(), 0.09 * (share * 24.0).sin());
        let hoisted = ease(0.45, 1.0, share);
        let carried = self.carried(monster);
        let heave = Vec3::Z * (14.0 * share + 130.0 * hoisted) * (1.0 - hoisted);
        Pose {
            at: self.as_built().lerp(carried.at, hoisted) + heave,
            turn: rocked.slerp(carried.turn, hoisted),
        }
    }

    /// Across its chest, like a log.
    fn carried(&self, monster: &Monster) -> Pose {
        Pose {
            at: in_dots(monster.at + monster.facing * HANDS) + Vec3::Z * CHEST,
            turn: tipped(monster.facing.perp(), 0.8 * FRAC_PI_2),
        }
    }

    /// By its foot, with its top as far out as the rules strike.
    fn swung(&self, monster: &Monster, bearing: Vec2) -> Pose {
        let half = self.cloud.half.z / DOTS.z;
        let out = (MoveStage::sweep(self.building) - half).max(0.9 * HANDS + half);
        Pose {
            at: in_dots(monster.at + bearing * out) + Vec3::Z * SWING,
            turn: tipped(bearing, FRAC_PI_2),
        }
    }

    /// Its foot is pushed, so it leans back, and it judders over the ground.
    fn shoved(&self, monster: &Monster, place: usize, age: Ticks) -> Pose {
        let judder = (age.seconds() * 15.0 + 2.0 * place as f32).sin();
        let height = self.cloud.pivot.z + 9.0 + 6.0 * judder;
        Pose {
            at: in_dots(monster.at + MoveStage::in_pile(place, monster.facing)) + Vec3::Z * height,
            turn: tipped(monster.facing, -0.24) * tipped(monster.facing.perp(), 0.14 * judder),
        }
    }

    /// Each rises to a level of its own, and the funnel is wider at the top.
    fn whirled(&self, cyclone: &Cyclone, place: usize, age: Ticks) -> Pose {
        let seconds = age.seconds();
        let level = (0.95 + 0.382 * place as f32).fract();
        let risen = ease(0.0, 1.5 - 0.5 * level, seconds);
        let at_first = self.building.lot.centre().distance(cyclone.centre);
        let radius = at_first + (cyclone.radius * (0.9 + 0.7 * level) - at_first) * risen;
        let over = cyclone.centre + cyclone.bearing(self.building, age) * radius;
        let height = self.cloud.pivot.z + FUNNEL * (0.15 + 0.85 * level) * risen;
        let axis = Vec2::from_angle(2.4 * place as f32).extend(1.2);
        Pose {
            at: in_dots(over) + Vec3::Z * height,
            turn: Quat::from_scaled_axis(axis * 0.9 * seconds * risen),
        }
    }

    /// The blow jolts the stack up and apart, and it lands on the beat, where `share` is 1.
    fn stacked(&self, knocked: u8, share: f32) -> Option<Pose> {
        let Storey { index, thickness } = self.storey?;
        let above = f32::from(index.checked_sub(knocked)?);
        let share = share.min(1.0);
        let jolt = 4.0 * share * (1.0 - share);
        let sunk = thickness * (f32::from(knocked) - 1.0 + share.powi(3));
        Some(Pose {
            at: self.as_built() + Vec3::Z * (jolt * (42.0 + 22.0 * above) - sunk),
            turn: Quat::from_rotation_z(jolt * 0.3 * (1.0 - 2.0 * (above % 2.0))),
        })
    }

    /// From the pose that it was let go in. A storey skims, and all else goes end over end.
    pub(super) fn thrown(&self, thrown: &ActiveEffect, let_go: Pose, share: f32) -> Pose {
        let lag = (let_go.at - in_dots(thrown.origin)) * (1.0 - share);
        let over = in_dots(thrown.at) + lag;
        if thrown.effect.does == EffectKind::Skid {
            let spin = Quat::from_rotation_z(2.0 * TAU * share * (2.0 - share));
            let height = self.cloud.half.z + 26.0 * (1.0 - share) * (share * 8.0).min(1.0);
            return Pose { at: over.with_z(height), turn: tipped(thrown.direction, -0.2) * spin };
        }
        let turn = tipped(thrown.direction, 0.8 * TAU * share) * let_go.turn;
        let height = 0.7 * self.cloud.depth(turn) * share + 4.0 * ARC * share * (1.0 - share);
        Pose { at: over + Vec3::Z * height, turn }
    }
}
