//! The ghost.

use glam::Vec2;
use serde::Serialize;

use super::active_effect::Load;
use crate::rules::content::Boost;
use crate::rules::sim::seat::Seat;
use crate::rules::units::{Point, Ticks, serialize_vector};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Monster {
    pub seat: Seat,
    pub presence: Presence,
    pub at: Point,
    pub was: Point,
    /// A unit vector.
    #[serde(serialize_with = "serialize_vector")]
    pub facing: Vec2,
    pub energy: f32,
    pub charges: u32,
    /// People squashed towards the next charge.
    pub squashed: u32,
    /// Holding a button down uses it once.
    pub roar_held: bool,
    pub phase_held: bool,
    /// Where it will come out, while it is phasing.
    pub phasing_to: Option<Point>,
    pub swing_until: Ticks,
    pub roar_until: Ticks,
    pub mercy_until: Ticks,
    /// It cannot phase again before this.
    pub winded_until: Ticks,
    /// A beam holds it until this.
    pub held_until: Ticks,
    /// From 0 to 1: how near a charge is to full tilt, or how high a flight has been since it began.
    pub momentum: f32,
    /// From 0, landed, to 1.
    pub height: f32,
    /// Energy earned in the air, to be swallowed on the ground.
    pub crop: f32,
    pub load: Option<Load>,
    /// When each kind of boost runs out.
    pub boosts: [Ticks; Boost::ALL.len()],
}

/// A ghost that plays alone is always up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Presence {
    #[default]
    Up,
    /// Out of energy. Its partner has stood by it for this long.
    Fallen { helped: Ticks },
    /// Its player has left.
    Gone,
}

impl Monster {
    /// Only then does it act, and do enemies and shots know of it.
    pub fn is_up(&self) -> bool {
        self.presence == Presence::Up
    }

    pub(crate) fn is_aloft(&self) -> bool {
        self.height > 0.0
    }

    /// Whether it is fast enough to plough, and too fast to turn on the spot.
    pub(crate) fn is_charging(&self) -> bool {
        self.momentum >= 0.4 && !self.is_aloft()
    }

    pub fn has(&self, boost: Boost, now: Ticks) -> bool {
        now < self.boosts[boost as usize]
    }
}
