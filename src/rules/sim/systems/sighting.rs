//! Whether an enemy could make its next attack from a given place.

use crate::rules::content::Weapon;
use crate::rules::sim::Setup;
use crate::rules::sim::state::{Enemy, State, nearest_monster};
use crate::rules::units::Point;

#[inline]
pub(crate) fn has_clear_shot(state: &State, setup: &Setup, enemy: &Enemy, from: Point) -> bool {
    let prey = nearest_monster(&state.monsters, from);
    setup.attack_of(enemy).is_some_and(|attack| {
        let is_level =
            matches!(attack.weapon, Weapon::Shell | Weapon::Missile | Weapon::Ram | Weapon::Beam);
        let needs_sight = is_level && setup.kind_of(enemy).moves.keeps_to_tiles();
        from.distance(prey) <= attack.range && (!needs_sight || state.ground.in_sight(from, prey))
    })
}
