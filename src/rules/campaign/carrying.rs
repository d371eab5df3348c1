//! Each player carries one mutation, with its rank, from level to level of a world.

use super::progress::Progress;
use crate::rules::content::{MutationId, Ranked, Tuning, WorldId};
use crate::rules::sim::{Game, Seat, Setup};

impl Progress {
    /// As far as today's data allows it.
    pub(crate) fn carried(&self, tuning: &Tuning, world: WorldId, seat: Seat) -> Option<Ranked> {
        let &Ranked { id, rank } = self.carried.get(&(world, seat))?;
        let is_allowed = tuning.carries() && tuning.mutation(id).is_some();
        is_allowed.then(|| Ranked { id, rank: rank.clamp(1, tuning.top_rank(id)) })
    }

    pub(crate) fn carry(&mut self, world: WorldId, seat: Seat, mutation: Ranked) {
        self.carried.insert((world, seat), mutation);
    }

    /// Adds it to what a player starts with. It sits out a level whose `mutations` leave it out.
    pub(crate) fn bring(&self, world: WorldId, seat: Seat, setup: &mut Setup) {
        let Some(carried) = self.carried(&setup.tuning, world, seat) else { return };
        if !setup.mission.allows(carried.id) {
            return;
        }
        // An heirloom is its first rank, and not one more.
        let others = setup.players[seat].mutations.iter().copied().filter(|&id| id != carried.id);
        let mutations: Vec<MutationId> = carried.ids().chain(others).collect();
        setup.players[seat].mutations = mutations;
    }

    /// What a player could carry on from a game, the highest rank first, and then the oldest.
    pub(crate) fn could_carry(&self, world: WorldId, seat: Seat, game: &Game) -> Vec<Ranked> {
        let tuning = &game.setup().tuning;
        let own = &game.state().held_mutations[seat.index()];
        if !tuning.carries() || own.held.is_empty() {
            return Vec::new();
        }
        let earlier = self.carried(tuning, world, seat);
        let mut all: Vec<Ranked> = earlier.into_iter().collect();
        all.retain(|it| it.rank > own.rank(it.id));
        let sat_out = all.first().map(|it| it.id);
        all.extend(own.ranked().filter(|it| Some(it.id) != sat_out));
        all.sort_by_key(|it| std::cmp::Reverse(it.rank));
        all
    }

    /// Makes the changes to what is carried that turned one record into another.
    pub(super) fn repeat_carrying(&mut self, before: &Self, after: &Self) {
        let is_dropped =
            |key: &_| before.carried.contains_key(key) && !after.carried.contains_key(key);
        self.carried.retain(|key, _| !is_dropped(key));
        let changed = after.carried.iter().filter(|&(key, it)| before.carried.get(key) != Some(it));
        self.carried.extend(changed);
    }
}
