//! Feast: whoever wrecks most. Each grows alone, and a tower that lands on a rival robs it.

use super::blows::Hit;
use super::referee::Referee;
use crate::rules::content::Form;
use crate::rules::sim::Seat;
use crate::rules::sim::state::Blow;
use crate::rules::sim::systems::growth;

/// Says whether it is over.
pub(super) fn settle(referee: &mut Referee<'_>, hits: &[Hit]) -> bool {
    let rules = referee.contest.rules.feast;
    let leader = u64::from(referee.standing.scores.into_iter().max().unwrap_or(0).max(1));
    for (seat, wreckage) in Seat::ALL.into_iter().zip(referee.wreckage()) {
        let behind = (2 * (leader - u64::from(referee.standing.scores[seat]))).min(leader);
        let percent = 100 + u64::from(rules.hunger) * behind / leader;
        let points = u64::from(wreckage) * u64::from(referee.stakes()) * percent / 100;
        referee.award(seat, points.try_into().unwrap_or(u32::MAX));
    }
    for &hit in hits.iter().filter(|hit| hit.blow != Blow::Touch) {
        if referee.lands(hit) {
            rob(referee, hit);
        }
    }
    for seat in referee.state.seats() {
        let taken = referee.state.forms[seat] as usize;
        let rung = Form::GROWN.into_iter().zip(rules.growth).nth(taken);
        if let Some((form, needed)) = rung
            && referee.standing.scores[seat] >= needed
            && referee.state.now >= referee.state.monsters[seat].roar_until
        {
            referee.state.forms[seat] = form;
            growth::swell(referee.state, referee.setup, seat);
        }
    }
    referee.ends_on_points()
}

/// A car or a roar only stuns.
fn rob(referee: &mut Referee<'_>, hit: Hit) {
    let scores = referee.standing.scores;
    let bounty = scores[hit.seat] / 100 * referee.contest.rules.feast.bounty;
    let loss = match hit.blow {
        Blow::Tower if scores[hit.seat] > scores[hit.by] => bounty,
        Blow::Tower => bounty / 2,
        _ => 0,
    };
    referee.standing.scores[hit.seat] -= loss;
    referee.award(hit.by, loss);
    referee.stun(hit, loss);
}
