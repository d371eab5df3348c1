//! What a bot goes for next: the building or enemy that gives the most for its time.

use pathfinding::prelude::dijkstra_reach;

use super::routes::{crossings, is_shunned};
use super::showing_off::{Stage, keeps_combo};
use super::skill::Skill;
use crate::rules::content::Bulk;
use crate::rules::dice::Dice;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Monster};
use crate::rules::units::Tile;

/// A target already chosen counts for this much more, or the bot would dither.
const LOYALTY: f32 = 1.5;
/// Crushing an enemy also spares the energy of about this many of its shells.
const SHELLS_SPARED: f32 = 2.0;
/// It goes for enemies within this many steps.
const BOLDNESS: u32 = 4;
/// It goes this many steps out of its way for each that it would take on ground that it shuns.
const DETOUR: u32 = 5;
/// To the ace, a target that it cannot reach before its combo ends counts for this much.
const LATE: f32 = 0.25;
/// A special building counts for this many ordinary ones, and a pick-up for this much destruction.
const SPECIAL: f32 = 3.0;
const PICKUP: f32 = 40.0;

/// The way to the best target, last tile first; empty if nothing is left. With no target in
/// sight it takes the nearest that the minimap shows.
pub(crate) fn best_route(
    game: &Game,
    me: &Monster,
    skill: &Skill,
    current: Option<Tile>,
    dice: &mut Dice,
) -> Vec<Tile> {
    let ground = &game.state().ground;
    let start = me.at.tile();
    let wades = game.setup().is_towering(game.state().forms[me.seat]);
    let is_wet = |tile: Tile| wades && ground.is_wadeable(tile);
    // A grown monster has a wider view.
    let sight = skill.sight * game.setup().reach(game.state().forms[me.seat]);
    let onward = |&tile: &Tile| {
        let is_way = move |&next: &Tile| {
            (ground.is_open(tile) || is_wet(tile))
                && !ground.is_fenced(next)
                && (ground.is_firm(next) || is_wet(next))
        };
        tile.neighbors()
            .into_iter()
            .filter(is_way)
            .map(|next| (next, if is_shunned(game, next) { DETOUR } else { 1 }))
            .chain(crossings(game, me, tile).filter(move |_| ground.is_open(tile)))
    };
    let mut best: Option<(f32, Tile)> = None;
    // Each tile with the one before it, which is earlier in the list.
    let mut reached = Vec::new();
    for found in dijkstra_reach(&start, onward) {
        let Some(before) = found.parent else { continue };
        let tile = found.node;
        if best.is_some() && found.total_cost as f32 > sight {
            break;
        }
        reached.push((tile, before));
        if let Some(worth) = worth(game, me, tile, found.total_cost)
            && !is_shunned(game, tile)
        {
            let bias = if current == Some(tile) { LOYALTY + skill.misjudgement } else { 1.0 };
            let is_late =
                skill.shows_off && !keeps_combo(Stage { game, me, skill }, found.total_cost);
            let bias = if is_late { bias * LATE } else { bias };
            let liking = worth * bias * (1.0 + dice.range(-skill.misjudgement, skill.misjudgement));
            best = best.filter(|&(most, _)| most >= liking).or(Some((liking, tile)));
        }
    }
    let Some((_, mut wanted)) = best else { return Vec::new() };
    let mut route = Vec::new();
    for (tile, before) in reached.into_iter().rev() {
        if tile == wanted {
            route.push(tile);
            wanted = before;
        }
    }
    route
}

/// What the target on `tile` gives for each second spent on it. Energy counts for more the
/// hungrier the monster is.
fn worth(game: &Game, me: &Monster, tile: Tile, steps: u32) -> Option<f32> {
    let state = game.state();
    let setup = game.setup();
    let hunger = 0.5 + 4.0 * (1.0 - game.energy_share(me));
    if let Some(bulk) = setup.bulk(state.forms[me.seat])
        && state.ground.standing(tile).is_some()
    {
        return Some(swath(game, me, bulk, tile, steps));
    }
    let gain = if let Some(building) = state.ground.standing(tile) {
        let spoils = setup.spoils(building);
        let is_special = building.special.is_some();
        (spoils.destruction as f32 + spoils.energy * hunger)
            * if is_special { SPECIAL } else { 1.0 }
    } else if state.pickups.iter().any(|pickup| pickup.tile == tile) {
        PICKUP
    } else if steps > BOLDNESS {
        return None;
    } else {
        let kind = setup.kind_of(&state.army.enemies[state.army.holder(tile)?]);
        let damage = kind.attacks.first().map_or(0.0, |attack| attack.damage);
        (kind.health == 1).then_some((kind.energy + damage * SHELLS_SPARED) * hunger)?
    };
    let monster = setup.monster(me.seat);
    let biting = f32::from(state.ground.hits_left()[tile]) * monster.swing().0;
    Some(gain / (steps as f32 / monster.speed() + biting.max(fight_left(game, tile))))
}

/// The seconds for which a monument on `tile` will stand up to any monster.
fn fight_left(game: &Game, tile: Tile) -> f32 {
    let ground = &game.state().ground;
    let Some(building) = ground.standing(tile) else { return 0.0 };
    let share = f32::from(ground.hits_of(building)) / f32::from(building.hits);
    game.setup().fight(building).map_or(0.0, |whole| whole.0 * share)
}

/// A grown monster wrecks a wide path, so it weighs all that stands round its target.
fn swath(game: &Game, me: &Monster, bulk: &Bulk, tile: Tile, steps: u32) -> f32 {
    let ground = &game.state().ground;
    let setup = game.setup();
    let stats = setup.monster(me.seat);
    let reach = bulk.body as i32;
    let share = |building: Building| {
        setup.spoils(building).destruction as f32 / building.lot.side.pow(2) as f32
    };
    let gain: f32 = tile.around(reach).filter_map(|tile| ground.standing(tile)).map(share).sum();
    let bites = ground.hits_left()[tile].saturating_sub(bulk.tramples).div_ceil(bulk.bite);
    let biting = (f32::from(bites) * stats.swing().0).max(fight_left(game, tile));
    gain / ((steps + 2 * reach as u32) as f32 / (stats.speed() * bulk.speed) + biting)
}
