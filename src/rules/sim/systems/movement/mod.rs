//! The ways that enemies get about, one to a file.

mod drive;
mod flee;
mod fly;
mod graze;
mod plod;
mod roll;
mod sail;
mod wade;

use crate::rules::content::{Arrival, Movement};
use crate::rules::sim::Setup;
use crate::rules::sim::state::State;
use crate::rules::units::Ticks;

pub(crate) fn move_enemies(state: &mut State, setup: &Setup) {
    let prey = state.monsters.iter().filter(|monster| monster.is_up());
    state.distances.grow(&state.ground, prey.map(|monster| monster.at.tile()));
    // Backwards, because one that leaves the city is removed.
    for index in (0..state.army.enemies.len()).rev() {
        let enemy = &mut state.army.enemies[index];
        let kind = setup.kind_of(enemy);
        enemy.was = enemy.at;
        let is_solid = setup.is_solid(kind);
        if is_solid && state.now < enemy.arrived + Arrival::WHOLE.ticks() {
            continue;
        }
        if enemy.stance.is_free() || matches!(kind.moves, Movement::Passes | Movement::Rolls) {
            let go = match kind.moves {
                Movement::Drives => drive::drive,
                Movement::Sails => sail::sail,
                Movement::Flies => fly::fly,
                Movement::Passes => fly::pass,
                Movement::Wades if is_solid => plod::plod,
                Movement::Wades => wade::wade,
                Movement::Flees => flee::flee,
                Movement::Rolls => roll::roll,
                Movement::Grazes => graze::graze,
            };
            go(state, setup, index, kind.speed * Ticks::STEP);
        }
    }
}
