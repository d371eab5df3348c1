//! Hunt: a titan must eat its fill before the ghosts bring it down, which they can do only with the city.

use super::blows::Hit;
use super::referee::Referee;
use crate::rules::content::{Contest, Form};
use crate::rules::sim::Seat;
use crate::rules::sim::state::{Blow, ContestState, State};

pub(super) fn begin(state: &mut State, contest: &Contest, standing: &mut ContestState) {
    state.forms[contest.titan] = Form::Titan;
    standing.health = contest.health();
}

/// Says whether it is over.
pub(super) fn settle(referee: &mut Referee<'_>, hits: &[Hit]) -> bool {
    let rules = referee.contest.rules.hunt;
    let titan = Seat::ALL[referee.contest.titan];
    referee.award(titan, referee.wreckage()[titan]);
    for &hit in hits {
        match hit.blow {
            _ if !referee.lands(hit) => {}
            _ if hit.by == titan => referee.stun(hit, 0),
            Blow::Tower if hit.seat == titan => wound(referee, hit, rules.tower),
            Blow::Car if hit.seat == titan => wound(referee, hit, rules.car),
            _ => {}
        }
    }
    let scores = referee.standing.scores;
    let is_full = scores[titan] >= rules.quota;
    if is_full {
        referee.standing.winner = Some(titan);
    } else if referee.standing.health == 0 || referee.is_time_up() {
        let ghosts = referee.state.players().filter(|&seat| seat != titan);
        referee.standing.winner = ghosts.min_by_key(|&seat| std::cmp::Reverse(scores[seat]));
    }
    is_full || referee.standing.health == 0 || referee.is_time_up()
}

fn wound(referee: &mut Referee<'_>, hit: Hit, harm: u32) {
    let loss = harm.min(referee.standing.health);
    referee.standing.health -= loss;
    referee.standing.safe_until[hit.seat] =
        referee.state.now + referee.contest.rules.hunt.mercy.ticks();
    referee.award(hit.by, loss);
    referee.report(hit, loss);
}
