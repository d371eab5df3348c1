//! How a contest stands.

use serde::Serialize;

use crate::rules::sim::seat::Seat;
use crate::rules::units::{Point, Ticks};

#[derive(Clone, Debug, Default, Serialize)]
pub struct ContestState {
    /// Destruction, or ticks with the crown. A hunter's is the harm that it has done the titan.
    pub scores: [u32; Seat::COUNT],
    pub stunned_until: [Ticks; Seat::COUNT],
    /// No blow counts before this.
    pub safe_until: [Ticks; Seat::COUNT],
    pub crown: Option<Crown>,
    /// The titan's, in a hunt.
    pub health: u32,
    /// None until it is over, and in a draw.
    pub winner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Crown {
    Worn(Seat),
    /// It is on its way from one place to the other until it `lands`, and then lies there.
    Loose {
        from: Point,
        to: Point,
        lands: Ticks,
    },
}

/// What one monster hits another with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blow {
    /// Or a blast, or anything as heavy.
    Tower,
    Car,
    Roar,
    Touch,
}

impl Crown {
    pub(crate) const FLIGHT: Ticks = Ticks(45);
}

impl ContestState {
    pub(crate) fn is_stunned(&self, seat: Seat, now: Ticks) -> bool {
        now < self.stunned_until[seat]
    }

    pub(crate) fn wears_crown(&self, seat: Seat) -> bool {
        self.crown == Some(Crown::Worn(seat))
    }
}
