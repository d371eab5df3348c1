//! The way to what the goal marks: a landmark, a truck, or a tower to topple onto the boss.

use super::crossing;
use crate::rules::content::Tactic;
use crate::rules::search::Search;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Enemy, Monster};
use crate::rules::units::{Heading, Tile};

/// What a step and a hit on the way each cost, in proportion to their time.
const STEP: u32 = 10;
const HIT: u32 = 9;
/// Towers within this many tiles are weighed; the minimap shows them.
const TOWER_SEARCH: i32 = 12;
/// A planned city keeps its towers downtown, which can be seen from much farther.
const SKYLINE: i32 = 40;

/// Last tile first. None if the goal marks nothing, or it cannot be reached.
pub(crate) fn route(game: &Game, me: &Monster, current: Option<Tile>) -> Option<Vec<Tile>> {
    let at = me.at;
    let route = match game.setup().goal().tactic() {
        Tactic::Duel => {
            let boss = game.targets().next()?;
            let within = |reach: i32| best_tower(game, me, boss, current, reach);
            let (tower, fall) = within(TOWER_SEARCH)
                .or_else(|| game.setup().city.layout().and_then(|_| within(SKYLINE)))?;
            let mut route = smash_way(game, me, tower.step(fall.reverse()), Some(tower))?;
            route.insert(0, tower);
            route
        }
        // The truck that came first will leave first. It aims a little ahead of it.
        Tactic::Intercept => {
            let truck = game.targets().min_by_key(|truck| truck.arrived)?;
            let ahead = (truck.at + truck.facing * (truck.at.distance(at) / 3.0).min(2.0)).tile();
            smash_way(
                game,
                me,
                if game.state().ground.is_road(ahead) { ahead } else { truck.at.tile() },
                None,
            )?
        }
        Tactic::Approach => smash_way(
            game,
            me,
            game.objectives().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))?.tile(),
            None,
        )?,
    };
    (!route.is_empty()).then_some(route)
}

/// Whether the next blow would bring `tower` down beside the boss, who is still on the way.
pub(crate) fn would_miss(game: &Game, me: &Monster, tower: Tile) -> bool {
    let (state, setup) = (game.state(), game.setup());
    let boss = game.targets().next().filter(|_| setup.goal().tactic() == Tactic::Duel);
    let Some((boss, building)) = boss.zip(state.ground.building_at(tower)) else { return false };
    let Some(topple) = setup.topple(building, me.seat) else { return false };
    let fall = Heading::nearest(tower.centre() - me.at);
    let is_last_blow =
        (1..=1 + setup.perks(me.seat).tower_hits).contains(&state.ground.hits_left()[tower]);
    is_last_blow && !topple.covers(building.lot, fall, boss.at, setup.kind_of(boss).body * 0.8)
}

/// A tower that is near, and the way that it must fall to meet the boss.
fn best_tower(
    game: &Game,
    me: &Monster,
    boss: &Enemy,
    current: Option<Tile>,
    reach: i32,
) -> Option<(Tile, Heading)> {
    let (ground, setup, at) = (&game.state().ground, game.setup(), me.at);
    let topple = |tile: Tile| setup.topple(ground.standing(tile)?, me.seat);
    let is_tower = |&tile: &Tile| topple(tile).is_some() && !ground.is_fenced(tile);
    let choices = at
        .tile()
        .around(reach)
        .filter(is_tower)
        .map(|tower| (tower, Heading::nearest(boss.at - tower.centre())));
    let has_footing = |&(tower, fall): &(Tile, Heading)| {
        let footing = tower.step(fall.reverse());
        can_pass(game, footing) && ground.standing(footing) != ground.standing(tower)
    };
    let bother = |&(tower, fall): &(Tile, Heading)| {
        let walk = tower.step(fall.reverse()).centre().distance(at)
            + 0.4 * tower.centre().distance(boss.at);
        let punch = topple(tower).map_or(0, |topple| topple.hits);
        walk + 0.5 * f32::from(ground.hits_left()[tower])
            - f32::from(punch)
            - 2.0 * f32::from(current == Some(tower))
    };
    choices.filter(has_footing).min_by(|a, b| bother(a).total_cmp(&bother(b)))
}

fn can_pass(game: &Game, tile: Tile) -> bool {
    let ground = &game.state().ground;
    let wades = game.setup().bulk(game.state().form).is_some_and(|bulk| bulk.towering);
    (ground.is_open(tile) || ground.standing(tile).is_some() || wades && ground.is_wadeable(tile))
        && !ground.is_fenced(tile)
}

/// The quickest way, smashing through whatever is in it except `spared`.
fn smash_way(game: &Game, me: &Monster, goal: Tile, spared: Option<Tile>) -> Option<Vec<Tile>> {
    let (ground, start) = (&game.state().ground, me.at.tile());
    can_pass(game, goal).then_some(())?;
    let onward = |tile: Tile| {
        let ways = tile
            .neighbors()
            .into_iter()
            .filter(|&next| can_pass(game, next) && Some(next) != spared);
        let phases = crossing::from(game, me, tile).map(|(next, steps)| (next, STEP * steps));
        ways.map(|next| (next, STEP + HIT * u32::from(ground.hits_left()[next]))).chain(phases)
    };
    Search::new(start, onward, |tile| STEP * tile.steps_to(goal)).route(|tile| tile == goal)
}
