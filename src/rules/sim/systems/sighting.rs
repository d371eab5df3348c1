//! Whether an enemy could make its next attack from a given place.

use crate::rules::content::{Attack, Weapon};
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Enemy, State, nearest_monster};
use crate::rules::units::Point;

/// None if its kind is unarmed.
pub(crate) fn attack_of<'a>(setup: &'a Setup, enemy: &Enemy) -> Option<&'a Attack> {
    setup.kind_of(enemy).attacks.get(enemy.attack)
}

#[inline]
pub(crate) fn has_clear_shot(state: &State, setup: &Setup, enemy: &Enemy, from: Point) -> bool {
    let prey = nearest_monster(&state.monsters, from);
    attack_of(setup, enemy).is_some_and(|attack| {
        let is_level =
            matches!(attack.weapon, Weapon::Shell | Weapon::Missile | Weapon::Ram | Weapon::Beam);
        let needs_sight = is_level && setup.kind_of(enemy).moves.keeps_to_tiles();
        from.distance(prey) <= attack.range && (!needs_sight || state.ground.in_sight(from, prey))
    })
}
