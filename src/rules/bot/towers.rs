//! How a grown bot uses a tower on a boss. It breaks whatever its bulk brushes, so it keeps its
//! distance until the moment comes.

use super::routes::{can_pass, smash_way_avoiding};
use crate::rules::content::Weakness;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Enemy, Monster};
use crate::rules::units::{Heading, Tile};

/// Half a tile, and as much again as a bot strays from the middle of one.
const MARGIN: f32 = 0.8;
/// What a step that would brush a tower costs, in steps.
const DETOUR: u32 = 12;
/// The share of a boss's body that it counts on hitting, since the boss moves while the tower falls.
const AIM: f32 = 0.6;

/// The fewest tiles from a building at which it can walk past.
pub(super) fn clearance(game: &Game, me: &Monster) -> i32 {
    (game.setup().half_bulk(me.seat, game.state().forms[me.seat]) + MARGIN).ceil() as i32
}

/// Where to wait behind a tower, with the boss that way of it.
pub(super) fn post(game: &Game, me: &Monster, tower: Tile, towards_boss: Heading) -> Option<Tile> {
    let lot = game.state().ground.standing(tower)?.lot;
    let back = towards_boss.reverse();
    let edge = (0..lot.side).map(|step| tower.ahead(back, step)).rfind(|&it| lot.contains(it))?;
    let reach = clearance(game, me);
    let is_clear = (1..=reach).all(|step| can_pass(game, edge.ahead(back, step)));
    is_clear.then(|| edge.ahead(back, reach))
}

/// Whether a building is of use against the boss, as long as it stands.
pub(super) fn is_ammunition(game: &Game, building: Building, weakness: Weakness) -> bool {
    match weakness {
        Weakness::Topple => game.setup().topples(building),
        Weakness::Crash => game.setup().topples(building) || building.special.is_some(),
        Weakness::Fire => game.state().fires.blazes.contains_key(&building.id),
        Weakness::Roar | Weakness::Shove => false,
    }
}

/// Whether the boss would have time to walk out from under it.
pub(super) fn is_slow(game: &Game, building: Building, weakness: Weakness) -> bool {
    let setup = game.setup();
    weakness == Weakness::Topple && setup.topple_time(building) > setup.rules().topple_time
}

/// The way to a place that brushes the least ammunition, last tile first.
pub(super) fn way_round(
    game: &Game,
    me: &Monster,
    goal: Tile,
    weakness: Weakness,
) -> Option<Vec<Tile>> {
    let ground = &game.state().ground;
    let reach = clearance(game, me) - 1;
    let is_wanted =
        |tile| ground.standing(tile).is_some_and(|it| is_ammunition(game, it, weakness));
    let detour = |tile: Tile| if tile.around(reach).any(is_wanted) { DETOUR } else { 0 };
    smash_way_avoiding(game, me, goal, None, detour)
}

/// Whether a boss that charged at the monster now would crash on the way.
pub(super) fn is_screened(game: &Game, me: &Monster, boss: &Enemy) -> bool {
    let way = me.at.towards(boss.at);
    let steps = 1..(2.0 * me.at.distance(boss.at)) as u32;
    let between = steps.map(|step| (me.at + way * step as f32 / 2.0).tile());
    let mut buildings = between.filter_map(|tile| game.state().ground.standing(tile));
    buildings.any(|building| is_ammunition(game, building, Weakness::Crash))
}

/// A tower that would land on the boss if the monster walked straight on from here, and which way.
pub(super) fn lined_up(game: &Game, me: &Monster, boss: &Enemy) -> Option<(Tile, Heading)> {
    let setup = game.setup();
    let body = setup.kind_of(boss).body * AIM;
    let would_hit = |building: Building, fall: Heading| {
        let topple = setup.topple(building, me.seat);
        topple.is_some_and(|it| it.covers(building.lot, fall, boss.at, body))
    };
    let reach = clearance(game, me);
    Heading::ALL.into_iter().find_map(|fall| {
        let ahead = (1..=reach).map(|step| me.at.tile().ahead(fall, step));
        let mut lane = ahead.take_while(|&tile| can_pass(game, tile));
        let tower = lane.find(|&tile| {
            game.state().ground.standing(tile).is_some_and(|building| would_hit(building, fall))
        })?;
        Some((tower, fall))
    })
}
