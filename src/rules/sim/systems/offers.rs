//! Each growth and each monument earns an offer of mutations, which can be redrawn.

use std::cmp::Reverse;

use crate::rules::content::MutationId;
use crate::rules::sim::state::{HeldMutations, State};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::Seconds;

const OFFERED: usize = 3;
/// An offer waits this long, so that what earned it can be seen.
const WAIT: Seconds = Seconds(1.4);

pub(super) fn offer(state: &mut State, setup: &Setup, seat: Seat) {
    let earns = |event: &&Event| match **event {
        Event::Grew { seat: grown, .. } => grown == seat,
        Event::Collapsed { building, .. } => building.monument.is_some(),
        _ => false,
    };
    let own = &mut state.held_mutations[seat.index()];
    own.owed.extend(state.events.iter().filter(earns).map(|_| state.now + WAIT.ticks()));
    if !own.offer.is_empty() || own.owed.first().is_none_or(|&due| due > state.now) {
        return;
    }
    own.owed.remove(0);
    let has_others = unheld(own, setup).len() + risers(own, setup).len() > OFFERED;
    let allowed = setup.tuning.builds().map_or(0, |builds| builds.redraws);
    own.redraws = if has_others { allowed } else { 0 };
    draw(state, setup, seat);
}

pub(super) fn redraw(state: &mut State, setup: &Setup, seat: Seat) {
    let own = &mut state.held_mutations[seat.index()];
    if own.offer.is_empty() || own.redraws == 0 {
        return;
    }
    own.redraws -= 1;
    draw(state, setup, seat);
}

/// Those that are on offer already come again only if there are too few others.
fn draw(state: &mut State, setup: &Setup, seat: Seat) {
    let own = &mut state.held_mutations[seat.index()];
    let declined = std::mem::take(&mut own.offer);
    let mut ids = unheld(own, setup);
    ids.retain(|id| !declined.contains(id));
    state.dice.shuffle(&mut ids);
    // With so few picks in a level a fusion would be rare, so one that completes a pair is favoured.
    if let Some(place) = ids.iter().position(|&id| setup.fusion_with(own, id).is_some())
        && state.dice.chance(0.5)
    {
        ids.swap(0, place);
    }
    // So would a third rank, so the mutation that is nearest to it is always there.
    let mut risers = risers(own, setup).into_iter().filter(|id| !declined.contains(id));
    if let Some(nearest) = risers.next() {
        ids.insert(0, nearest);
    }
    ids.extend(risers);
    ids.extend(declined);
    ids.truncate(OFFERED);
    state.dice.shuffle(&mut ids);
    own.offer = ids;
}

/// Those that could be gained.
fn unheld(own: &HeldMutations, setup: &Setup) -> Vec<MutationId> {
    let plain = setup.tuning.mutations.iter().filter(|it| it.fuses.is_none());
    plain.map(|it| it.id).filter(|&id| setup.mission.allows(id) && !own.has(id)).collect()
}

/// Those that could rise in rank, the highest first.
fn risers(own: &HeldMutations, setup: &Setup) -> Vec<MutationId> {
    let tuning = &setup.tuning;
    let allows = |id| setup.mission.allows(id);
    let halves = |id| tuning.mutation(id).and_then(|it| it.fuses);
    let mut held: Vec<_> = own.ranked().filter(|it| it.rank < tuning.top_rank(it.id)).collect();
    held.retain(|it| {
        allows(it.id) || halves(it.id).is_some_and(|pair| pair.into_iter().all(allows))
    });
    held.sort_by_key(|it| Reverse(it.rank));
    held.into_iter().map(|it| it.id).collect()
}
