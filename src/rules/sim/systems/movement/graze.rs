//! Going from building to building and eating them, always those near the monster. It grows as that does.

use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::demolition;
use crate::rules::units::{Heading, Seconds, Tile};

/// It bites each time that it could have walked this many tiles.
const STRIDE: f32 = 0.8;
/// Ticks between its looks for food, when it has none.
const GLANCE: u32 = 6;

/// It keeps a tile of its next meal as its route.
pub(crate) fn graze(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let enemy = &state.army.enemies[index];
    let at = enemy.at;
    let kind = setup.kind_of(enemy);
    let Some(meal) = enemy.route.first().and_then(|&tile| state.ground.standing(tile)) else {
        if state.now.0.is_multiple_of(GLANCE) {
            state.army.enemies[index].route = Vec::from_iter(next_meal(state, index));
        }
        return;
    };
    let bulk = setup.bulk(state.form());
    let enemy = &mut state.army.enemies[index];
    let reach = (bulk.map_or(kind.body, |it| it.body) + meal.lot.side as f32) / 2.0;
    enemy.facing = at.towards(meal.lot.centre());
    if !at.within(reach, meal.lot.centre()) {
        enemy.at = at.approach(meal.lot.centre(), distance * bulk.map_or(1.0, |it| it.speed));
    } else if state.now.0.is_multiple_of(Seconds(STRIDE / kind.speed).ticks().0) {
        let blow = Heading::nearest(enemy.facing);
        let hits = bulk.map_or(1, |it| it.bite.saturating_add(it.tramples));
        if demolition::raze(state, setup, meal, blow, hits) && setup.is_target(kind) {
            let eaten = &mut state.script.goal_progress.rival;
            *eaten = eaten.saturating_add(setup.spoils(meal).destruction);
        }
    }
}

fn next_meal(state: &State, index: usize) -> Option<Tile> {
    let at = state.army.enemies[index].at;
    let here = at.tile();
    let prey = nearest_monster(&state.monsters, at).tile();
    let food = state.ground.all_standing().filter(|it| it.special.is_none() && !it.is_wall);
    food.map(|it| it.lot.corner)
        .min_by_key(|tile| 3 * tile.steps_to(here) + 2 * tile.steps_to(prey))
}
