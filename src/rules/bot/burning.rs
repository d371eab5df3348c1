//! How a grown bot burns a boss. It would trample a fire that it stood beside, and has no time to
//! wait for one, so it starts its own and keeps its distance.

use glam::Vec2;

use super::routes::can_pass;
use super::towers::clearance;
use crate::rules::content::Special;
use crate::rules::content::city::District;
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Enemy, Monster};
use crate::rules::units::{Lot, Point, Portable, Ranking};

/// Radians from straight beyond a fire, at which it looks for somewhere to stand.
const TURNS: [f32; 5] = [0.0, 0.7, -0.7, 1.4, -1.4];

/// Whether a solid boss is over a fire, or will be where it stops, so that it pays to stand still.
pub(super) fn is_worth_waiting(game: &Game, me: &Monster, boss: &Enemy) -> bool {
    let kind = game.setup().kind_of(boss);
    let gap = game.setup().standoff(boss, game.state().forms[me.seat]).min(me.at.distance(boss.at));
    let stop = me.at + me.at.towards(boss.at) * gap;
    let is_under =
        |lot: Lot, at: Point| at.within(0.4 * kind.body + lot.side as f32 / 2.0, lot.centre());
    let mut fires = game.state().fires.blazes.values().map(|blaze| blaze.building.lot);
    kind.solid && fires.any(|lot| is_under(lot, boss.at) || is_under(lot, stop))
}

/// Where to stand so that the boss, in following, hangs over a fire.
pub(super) fn lure(game: &Game, me: &Monster, boss: &Enemy) -> Option<Point> {
    let setup = game.setup();
    let fires = || game.state().fires.blazes.values().map(|blaze| blaze.building.lot);
    if fires().any(|lot| boss.at.within(1.0 + lot.side as f32 / 2.0, lot.centre())) {
        return Some(me.at);
    }
    let bother = |at: Point| at.distance(boss.at) + 0.5 * at.distance(me.at);
    let fire = fires().least_by(|lot| bother(lot.centre()))?;
    let clear = clearance(game, me) as f32 + (fire.side - 1) as f32 / 2.0;
    let gap = setup.standoff(boss, game.state().forms[me.seat]).max(clear);
    let beyond = (fire.centre() - boss.at).unit_or(Vec2::X);
    let places = TURNS.map(|turn| fire.centre() + beyond.turned(turn) * gap);
    places.into_iter().find(|at| can_pass(game, at.tile()))
}

/// The nearest building that throws sparks as it falls: a depot or a factory.
pub(super) fn tinderbox(game: &Game, me: &Monster) -> Option<Point> {
    let setup = game.setup();
    if !setup.mission.fire {
        return None;
    }
    let is_factory = |it: &Building| {
        it.lot.side > 1 && setup.city.district(it.lot.corner) == Some(District::Industry)
    };
    let standing = game.state().ground.all_standing();
    let sparking = standing.filter(|it| it.special == Some(Special::Depot) || is_factory(it));
    let places = sparking.map(|it| it.lot.centre()).filter(|at| can_pass(game, at.tile()));
    places.least_by(|at| at.distance(me.at))
}
