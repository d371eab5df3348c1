//! What a bot goes for next: the building or enemy that gives the most for its time.

use std::collections::BTreeMap;

use pathfinding::directed::dijkstra::dijkstra_reach;

use super::skill::Skill;
use crate::rules::dice::Dice;
use crate::rules::sim::Game;
use crate::rules::units::Tile;

/// A target already chosen counts for this much more, or the bot would dither.
const LOYALTY: f32 = 1.5;
/// Crushing an enemy also spares the energy of about this many of its shells.
const SHELLS_SPARED: f32 = 2.0;
/// It goes for enemies within this many steps.
const BOLDNESS: u32 = 4;
/// A special building counts for this many ordinary ones, and a pick-up for this much destruction.
const SPECIAL: f32 = 3.0;
const PICKUP: f32 = 40.0;

/// The way to the best target, last tile first; empty if nothing is left. With no target in
/// sight it takes the nearest that the minimap shows.
pub fn best_route(game: &Game, skill: &Skill, current: Option<Tile>, dice: &mut Dice) -> Vec<Tile> {
    let (ground, start) = (&game.state().ground, game.state().monsters[0].at.tile());
    let onward = |&tile: &Tile| {
        let is_way = move |&next: &Tile| {
            ground.is_open(tile)
                && !ground.is_fenced(next)
                && (ground.is_open(next) || ground.standing(next).is_some())
        };
        tile.neighbors().into_iter().filter(is_way).map(|next| (next, 1_u32))
    };
    let mut came_from = BTreeMap::new();
    let mut best: Option<(f32, Tile)> = None;
    for found in dijkstra_reach(&start, onward) {
        if best.is_some() && found.total_cost as f32 > skill.sight {
            break;
        }
        let Some(parent) = found.parent else { continue };
        came_from.insert(found.node, parent);
        if let Some(worth) = worth(game, found.node, found.total_cost) {
            let bias = if current == Some(found.node) { LOYALTY + skill.misjudgement } else { 1.0 };
            let liking = worth * bias * (1.0 + dice.range(-skill.misjudgement, skill.misjudgement));
            best = best.filter(|&(most, _)| most >= liking).or(Some((liking, found.node)));
        }
    }
    let back = |tile: &Tile| came_from.get(tile).copied().filter(|&parent| parent != start);
    std::iter::successors(best.map(|(_, tile)| tile), back).collect()
}

/// What the target on `tile` gives for each second spent on it. Energy counts for more the
/// hungrier the monster is.
fn worth(game: &Game, tile: Tile, steps: u32) -> Option<f32> {
    let (state, setup) = (game.state(), game.setup());
    let hunger = 0.5 + 4.0 * (1.0 - game.energy_share(&state.monsters[0]));
    let gain = if let Some(size) = state.ground.standing(tile) {
        let kind = setup.tuning.building(size);
        let is_special = state.ground.terrain()[tile].special().is_some();
        (kind.destruction as f32 + kind.energy * hunger) * if is_special { SPECIAL } else { 1.0 }
    } else if state.pickups.iter().any(|pickup| pickup.tile == tile) {
        PICKUP
    } else {
        let kind = setup
            .kind_of(&state.army.enemies[state.army.holder(tile).filter(|_| steps <= BOLDNESS)?]);
        let damage = kind.attacks.first().map_or(0.0, |attack| attack.damage);
        (kind.health == 1).then_some((kind.energy + damage * SHELLS_SPARED) * hunger)?
    };
    let monster = &setup.rules().monster;
    Some(
        gain / (steps as f32 / monster.speed
            + f32::from(state.ground.hits_left()[tile]) * monster.swing.0),
    )
}
