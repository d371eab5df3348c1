//! Crown: whoever wears it longest. It is heavy, and any blow knocks it off.

use super::blows::Hit;
use super::referee::Referee;
use crate::rules::content::Contest;
use crate::rules::sim::state::{Blow, ContestState, Crown, Monster};
use crate::rules::sim::{Event, Seat};
use crate::rules::units::{Point, Ranking, Tile};

/// It lands on a road between these many steps away.
const THROW: std::ops::RangeInclusive<u32> = 4..=7;
/// A monster picks it up from this many tiles.
const GRASP: f32 = 0.9;

pub(super) fn begin(standing: &mut ContestState, at: Point) {
    standing.crown = Some(Crown::Loose { from: at, to: at, lands: Contest::COUNTDOWN.ticks() });
}

/// Says whether it is over.
pub(super) fn settle(referee: &mut Referee<'_>, hits: &[Hit]) -> bool {
    for &hit in hits {
        let is_wearer = referee.standing.wears_crown(hit.seat);
        if referee.lands(hit) && (is_wearer || hit.blow != Blow::Touch) {
            referee.stun(hit, 0);
            if is_wearer {
                knock_off(referee, hit.seat);
            }
        }
    }
    match referee.standing.crown {
        Some(Crown::Worn(seat)) if is_out_of_reach(referee, seat) => knock_off(referee, seat),
        Some(Crown::Worn(seat)) => referee.award(seat, referee.stakes()),
        Some(Crown::Loose { to, lands, .. }) if referee.state.now >= lands => pick_up(referee, to),
        _ => {}
    }
    referee.ends_on_points()
}

/// Nobody could follow a flier over the water.
fn is_out_of_reach(referee: &Referee<'_>, seat: Seat) -> bool {
    let monster = &referee.state.monsters[seat];
    monster.phasing_to.is_none() && !referee.state.ground.is_firm(monster.at.tile())
}

/// On a road, so that nothing grows back over it. It falls towards whoever is last.
fn knock_off(referee: &mut Referee<'_>, seat: Seat) {
    let state = &mut *referee.state;
    let from = state.monsters[seat].at;
    let ground = &state.ground;
    let is_fit = |&tile: &Tile| ground.is_road(tile) && ground.is_walkable(tile);
    let near = from.tile().around(*THROW.end() as i32).filter(is_fit);
    let near = near.filter(|tile| THROW.contains(&tile.steps_to(from.tile())));
    let last =
        state.up().filter(|it| it.seat != seat).min_by_key(|it| referee.standing.scores[it.seat]);
    let last = last.map_or(from, |it| it.at);
    let chances = [(); 2].map(|()| state.dice.choose(near.clone()));
    let tile = chances.into_iter().flatten().least_by(|tile| tile.centre().distance(last));
    let any =
        || ground.terrain().tiles().filter(is_fit).least_by(|tile| tile.centre().distance(from));
    let to = tile.or_else(any).map_or(from, Tile::centre);
    referee.standing.crown = Some(Crown::Loose { from, to, lands: state.now + Crown::FLIGHT });
}

fn pick_up(referee: &mut Referee<'_>, at: Point) {
    let now = referee.state.now;
    let can_reach =
        |it: &&Monster| it.at.distance(at) <= GRASP && !referee.standing.is_stunned(it.seat, now);
    let nearest = referee.state.up().filter(can_reach).least_by(|it| it.at.distance(at));
    let Some(&Monster { seat, .. }) = nearest else { return };
    referee.standing.crown = Some(Crown::Worn(seat));
    referee.standing.safe_until[seat] = now + referee.contest.rules.crown.grace.ticks();
    referee.state.events.push(Event::Crowned { seat, at });
}
