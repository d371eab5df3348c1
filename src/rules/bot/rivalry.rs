//! How a bot plays a contest: after the crown or away with it, and with towers at its rivals.

use glam::Vec2;

use super::duel::Ploy;
use super::routes::can_pass;
use crate::rules::content::{Contest, ContestKind};
use crate::rules::sim::state::{ContestState, Monster};
use crate::rules::sim::{Game, Seat};
use crate::rules::units::{Heading, Point, Ranking, TICKS_PER_SECOND, Tile};

/// It goes this many tiles for a tower: in passing, and on the hunt.
const IN_PASSING: i32 = 2;
const ON_THE_HUNT: i32 = 7;
/// A hunter waits this many tiles from the titan.
const STANDOFF: f32 = 5.5;
/// With the crown it looks this many tiles off for somewhere to run.
const FLIGHT: i32 = 6;

/// Nothing if it is best to go on eating.
pub(super) fn ploy(game: &Game, me: &Monster, current: Option<Tile>) -> Option<Ploy> {
    let (contest, standing) = game.contest()?;
    match contest.kind {
        ContestKind::Feast => {
            let mut rivals = exposed(game, standing, me);
            rivals.find_map(|rival| tower_for(game, me, rival, IN_PASSING, current))
        }
        ContestKind::Crown if standing.wears_crown(me.seat) => refuge(game, me).map(Ploy::Rush),
        ContestKind::Crown => game.crown().map(Ploy::Rush),
        ContestKind::Hunt if contest.is_titan(me.seat.index()) => None,
        ContestKind::Hunt => {
            let titan = &game.state().monsters[contest.titan];
            tower_for(game, me, titan, ON_THE_HUNT, current)
                .or_else(|| post(game, me, titan).map(Ploy::Rush))
        }
    }
}

/// Whether a roar would stun someone who is worth it.
pub(super) fn wants_roar(game: &Game, me: &Monster) -> bool {
    let Some((contest, standing)) = game.contest() else { return false };
    let reach = 0.8 * game.setup().roar_radius(me.seat, game.state().forms[me.seat]);
    let mut near = exposed(game, standing, me).filter(|it| it.at.distance(me.at) < reach);
    me.charges > 0 && near.any(|rival| is_worth_a_roar(contest, standing, me.seat, rival.seat))
}

fn is_worth_a_roar(contest: &Contest, standing: &ContestState, me: Seat, rival: Seat) -> bool {
    match contest.kind {
        ContestKind::Feast => true,
        ContestKind::Crown => standing.wears_crown(me) || standing.wears_crown(rival),
        ContestKind::Hunt => contest.is_titan(me.index()),
    }
}

/// The rivals on whom a blow would count.
fn exposed<'a>(
    game: &'a Game,
    standing: &'a ContestState,
    me: &'a Monster,
) -> impl Iterator<Item = &'a Monster> {
    let state = game.state();
    state.up().filter(move |it| it.seat != me.seat && state.now >= standing.safe_until[it.seat])
}

/// The quickest to fell of the towers that would land where a rival is going.
fn tower_for(
    game: &Game,
    me: &Monster,
    rival: &Monster,
    reach: i32,
    current: Option<Tile>,
) -> Option<Ploy> {
    let setup = game.setup();
    let ground = &game.state().ground;
    let kind = setup.monster(me.seat);
    let body = 2.0 * setup.half_bulk(rival.seat, game.state().forms[rival.seat]);
    let bite =
        setup.might(game.state().forms[me.seat]).saturating_add(setup.perks(me.seat).tower_hits);
    let velocity = (rival.at - rival.was) * TICKS_PER_SECOND as f32;
    let ways = me.at.tile().around(reach).flat_map(|tile| Heading::ALL.map(|fall| (tile, fall)));
    let timed = ways.filter_map(|(tile, fall)| {
        let tower = ground.standing(tile)?;
        let topple = setup.topple(tower, me.seat)?;
        let footing = tile.step(fall.reverse());
        let biting = f32::from(ground.hits_of(tower).div_ceil(bite) - 1) * kind.swing().0;
        let wait = footing.centre().distance(me.at) / kind.speed() + biting;
        // A rival seldom keeps its course for long.
        let there = rival.at + velocity * (0.7 * (wait + setup.topple_time(tower).0)).min(1.5);
        let is_underfoot = footing.centre().within(body / 2.0 + 0.6, there);
        let is_good = ground.is_walkable(footing)
            && !is_underfoot
            && topple.covers(tower.lot, fall, there, 0.8 * body);
        is_good.then(|| (wait - 0.5 * f32::from(current == Some(tile)), Ploy::Topple(tile, fall)))
    });
    timed.least_by(|it| it.0).map(|(_, ploy)| ploy)
}

/// Among what still stands, ahead of the titan.
fn post(game: &Game, me: &Monster, titan: &Monster) -> Option<Point> {
    let ground = &game.state().ground;
    let ring = Tile::new(0, 0).around(1).map(|key| Vec2::new(key.x as f32, key.y as f32));
    let places = ring
        .filter(|&way| way != Vec2::ZERO)
        .map(|way| titan.at + way / way.abs().element_sum().sqrt() * STANDOFF);
    let merit = |at: &Point| {
        let towers = at.tile().around(2).filter_map(|tile| ground.standing(tile));
        let towers = towers.filter(|&it| game.setup().topples(it)).count().min(6);
        towers as f32 + 2.0 * titan.at.towards(*at).dot(titan.facing) - 0.5 * at.distance(me.at)
    };
    places.filter(|at| can_pass(game, at.tile())).most_by(merit)
}

/// Open ground that is far from every rival, and not past one.
fn refuge(game: &Game, me: &Monster) -> Option<Point> {
    let state = game.state();
    let room = |at: Point| {
        let rivals = state.up().filter(|it| it.seat != me.seat);
        rivals.map(|it| it.at.distance(at)).fold(f32::MAX, f32::min)
    };
    let open = me.at.tile().around(FLIGHT).filter(|&tile| state.ground.is_walkable(tile));
    open.map(Tile::centre).most_by(|&at| room(at) + 2.0 * room(me.at.lerp(at, 0.4)))
}
