//! How a bot with wings plays: fetch a load, drop it where it tells, and land when hungry.

use glam::Vec2;

use super::duel::{self, Ploy};
use super::objective;
use super::routes::is_shunned;
use super::skill::Skill;
use crate::rules::content::locomotion::Flight;
use crate::rules::content::{EnemyKind, Tactic, Weakness};
use crate::rules::dice::Dice;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Monster};
use crate::rules::units::{Heading, Point, Ranking, Tile};

/// It is over a place when it is within this many tiles.
const OVER: f32 = 0.4;
/// It stays down while it has this much to swallow, and lacks that much.
const MOUTHFUL: f32 = 15.0;
/// With no target in sight, it looks this many tiles off, as the minimap lets a player.
const MINIMAP: i32 = 40;

/// Where it means to go.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    /// To pass over, and so snatch.
    Fetch(Point),
    /// To drop its load on, or else to dive on.
    Strike(Point),
    /// To land on, and stay.
    Wait(Point),
}

pub(super) fn choose(
    game: &Game,
    me: &Monster,
    skill: &Skill,
    flight: &Flight,
    is_feeding: bool,
    dice: &mut Dice,
) -> Option<Errand> {
    let state = game.state();
    let setup = game.setup();
    let sight = skill.sight * setup.reach(state.forms[me.seat]);
    let gap = |at: &Point| at.distance(me.at);
    let is_allowed = |tile: Tile| !state.ground.is_fenced(tile) && !is_shunned(game, tile);
    let is_plain_boss =
        duel::boss(game).is_some_and(|(boss, _)| setup.weakness(setup.kind_of(boss)).is_none());
    let call = match setup.goal().tactic() {
        _ if is_feeding => None,
        // Whatever it drops harms those two.
        tactic if tactic == Tactic::Intercept || is_plain_boss => {
            game.objectives().least_by(gap).map(Ploy::Rush)
        }
        _ => objective::call(game, me, None),
    };
    let goal = match (call, setup.goal().tactic()) {
        (Some(Ploy::Topple(tower, fall) | Ploy::Push(tower, fall)), _) => {
            return Some(run_in(game, me, tower, fall));
        }
        (Some(Ploy::Lure(at) | Ploy::Skirt(at)), _) => return Some(Errand::Wait(at)),
        (Some(Ploy::Rush(at)), _) if game.contest().is_some() => return Some(Errand::Fetch(at)),
        (Some(Ploy::Rush(truck)), Tactic::Intercept) if me.load.is_none() => {
            return Some(Errand::Fetch(truck));
        }
        (Some(Ploy::Rush(at)), _) if duel::boss(game).is_some_and(|it| it.1 == Weakness::Shove) => {
            return Some(Errand::Fetch(at));
        }
        (Some(Ploy::Rush(at)), Tactic::Intercept | Tactic::Escort | Tactic::Hurry) => {
            return Some(Errand::Strike(at));
        }
        (Some(Ploy::Rush(at)), _) => Some(at),
        (None, _) => None,
    };
    let is_light = |kind: &EnemyKind| kind.health == 1 && !kind.moves.is_airborne();
    let light = state.army.enemies.iter().filter(|it| is_light(setup.kind_of(it)));
    let vehicles = light.map(|enemy| enemy.at).chain(state.traffic.cars.iter().map(|car| car.at));
    let loads = vehicles.filter(|at| gap(at) <= skill.sight * 0.6 && is_allowed(at.tile()));
    if me.load.is_none()
        && let Some(load) = loads.least_by(gap)
    {
        return Some(Errand::Fetch(load));
    }
    let mut best = |reach: i32| {
        let built = me.at.tile().around(reach).filter(|&it| state.ground.standing(it).is_some());
        let liked = built.filter(|&tile| is_allowed(tile)).map(|tile| {
            let misjudged = 1.0 + dice.range(-skill.misjudgement, skill.misjudgement);
            (worth(game, me, flight, tile) * misjudged, tile)
        });
        liked.most_by(|it| it.0).map(|(_, tile)| tile.centre())
    };
    goal.or_else(|| best(sight as i32))
        .or_else(|| best(MINIMAP))
        .or_else(|| best(setup.city.extent().longer()))
        .map(Errand::Strike)
}

/// A tower falls the way that the flier came in, so it first gets behind it.
fn run_in(game: &Game, me: &Monster, tower: Tile, fall: Heading) -> Errand {
    let is_on_it =
        game.state().ground.standing(me.at.tile()) == game.state().ground.standing(tower);
    let heading = Heading::nearest(if is_on_it { me.facing } else { tower.centre() - me.at });
    if heading == fall {
        Errand::Strike(tower.centre())
    } else {
        Errand::Fetch(tower.centre() + fall.vector() * -2.0)
    }
}

/// Destruction for each second, of a drop or a dive on this tile.
fn worth(game: &Game, me: &Monster, flight: &Flight, tile: Tile) -> f32 {
    let state = game.state();
    let setup = game.setup();
    let drop = setup.grown(flight.drop, state.forms[me.seat]);
    let (radius, hits) = match me.load {
        Some(_) => (drop.radius, drop.hits),
        None => (
            setup.half_bulk(me.seat, state.forms[me.seat]) + flight.reach,
            (flight.hits + 2).saturating_mul(setup.might(state.forms[me.seat])),
        ),
    };
    let share = |it: Building| {
        let hits = hits.min(setup.heaviest_blow(it));
        let broken = (f32::from(hits) / f32::from(state.ground.hits_of(it))).min(1.0);
        setup.spoils(it).destruction as f32 * broken / it.lot.side.pow(2) as f32
    };
    let gain: f32 =
        tile.around(radius as i32).filter_map(|tile| state.ground.standing(tile)).map(share).sum();
    gain / (tile.centre().distance(me.at) / setup.monster(me.seat).speed() + 2.0 * flight.climb.0)
}

/// The way to push, and whether to press the button that drops.
pub(super) fn pursue(
    game: &Game,
    me: &Monster,
    skill: &Skill,
    errand: Option<Errand>,
) -> (Vec2, bool) {
    let state = game.state();
    let lack = game.setup().most_energy(me.seat) - me.energy;
    let is_over_land = state.ground.is_firm(me.at.tile());
    let least = if me.is_aloft() { 3.0 * MOUTHFUL } else { MOUTHFUL / 3.0 };
    let is_pecking = !me.is_aloft()
        && me.load.is_none()
        && state.ground.standing(me.at.tile()).is_some()
        && state.now <= me.swing_until;
    match errand {
        _ if is_over_land && me.crop >= least / 3.0 && lack >= least => (Vec2::ZERO, false),
        Some(Errand::Strike(_)) if is_pecking => (Vec2::ZERO, false),
        Some(Errand::Fetch(at)) => (at - me.at, false),
        Some(Errand::Strike(at)) if me.load.is_some() && skill.uses_buttons => {
            (at - me.at, at.distance(me.at) < 1.0 + OVER)
        }
        Some(Errand::Strike(at) | Errand::Wait(at)) if !at.within(OVER, me.at) => {
            (at - me.at, false)
        }
        _ => (Vec2::ZERO, false),
    }
}
