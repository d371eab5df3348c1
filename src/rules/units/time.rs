//! Time as the rules count it, and as people write it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

/// A moment counted from the start of a game, or a span.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[schemars(inline)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How long one tick lasts, in seconds.
    pub(crate) const STEP: f32 = 1.0 / TICKS_PER_SECOND as f32;

    pub fn seconds(self) -> f32 {
        self.0 as f32 * Self::STEP
    }
}

impl std::ops::Add for Ticks {
    type Output = Self;

    fn add(self, span: Self) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl std::ops::Sub for Ticks {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Seconds(pub f32);

impl Seconds {
    /// The nearest number of ticks; any span above zero lasts at least one.
    pub fn ticks(self) -> Ticks {
        let nearest = (self.0 * TICKS_PER_SECOND as f32 + 0.5) as u32;
        Ticks(nearest.max(u32::from(self.0 > 0.0)))
    }
}

impl std::ops::Mul<f32> for Seconds {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

#[test]
fn seconds_round_to_the_nearest_tick_but_never_to_none() {
    assert_eq!([0.0, 0.001, 0.2, 2.5].map(|span| Seconds(span).ticks().0), [0, 1, 12, 150]);
}
