//! Wading straight at the monster, flattening the houses in the way and skirting the towers.

use crate::rules::sim::Setup;
use crate::rules::sim::state::{State, nearest_monster};
use crate::rules::sim::systems::demolition;
use crate::rules::units::Portable;

pub(crate) fn wade(state: &mut State, setup: &Setup, index: usize, distance: f32) {
    let at = state.army.enemies[index].at;
    let prey = nearest_monster(&state.monsters, at);
    // What answers a grown monster keeps clear of its bulk. A boss wades in as ever.
    let answers = setup.kind_of(&state.army.enemies[index]).answers;
    let berth = answers.and_then(|form| setup.bulk(form)).map_or(0.0, |bulk| bulk.body / 2.0);
    if at.distance(prey) > setup.rules().army.standoff + berth {
        let straight = at.towards(prey);
        let aside = straight.perp();
        let ways = [straight, (straight + aside).unit_or_zero(), aside, -aside];
        let way = ways.into_iter().find(|&way| {
            state.ground.terrain().contains((at + way * distance).tile())
                && !demolition::is_tower(state, setup, (at + way * 0.6).tile())
        });
        let enemy = &mut state.army.enemies[index];
        enemy.facing = enemy.facing.mixed(way.unwrap_or(straight), 0.1).unit_or(straight);
        enemy.at += way.unwrap_or(straight) * distance;
        demolition::flatten_under(state, setup, index);
    }
}
