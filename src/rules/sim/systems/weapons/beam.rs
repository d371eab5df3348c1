//! A beam holds the monster and drains it, until cover, distance or a phase breaks it.

use crate::rules::content::Attack;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::energy;
use crate::rules::sim::{Seat, Setup};

/// Tiles past its range that a beam stretches before it snaps.
const STRETCH: f32 = 0.75;

pub(super) fn hold(
    state: &mut State,
    setup: &Setup,
    index: usize,
    attack: &Attack,
    is_last: bool,
) -> bool {
    let enemy = &state.army.enemies[index];
    let from = enemy.at;
    let is_high = !setup.kind_of(enemy).moves.keeps_to_tiles();
    let is_caught = |&seat: &Seat| {
        let at = state.monsters[seat].at;
        let is_reached = from.distance(at) <= attack.range + STRETCH
            && (is_high || state.ground.in_sight(from, at));
        is_reached && energy::is_exposed(state, seat)
    };
    let Some(seat) = state.seats().find(is_caught) else { return false };
    energy::hold(state, setup, seat, enemy.harm(), attack.damage);
    !is_last
}
