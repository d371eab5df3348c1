//! What a weapon must supply. Its functions are given the index of the enemy that uses it.

use crate::rules::content::Attack;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::State;

/// Told whether this tick is the attack's last, it says whether the attack goes on.
type Sustain = fn(&mut State, &Setup, usize, &Attack, bool) -> bool;

pub(crate) struct Trigger {
    /// Whether the aim follows the monster once the wind-up has begun.
    pub tracks: bool,
    /// At the end of the wind-up.
    pub fire: fn(&mut State, &Setup, usize, &Attack),
    /// Each tick after that, for a weapon that lasts.
    pub sustain: Option<Sustain>,
}
