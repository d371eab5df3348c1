//! The mutations that are carried, as `progress.json` spells them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::content::{MutationId, Ranked, WorldId};
use crate::rules::sim::Seat;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Carried {
    world: WorldId,
    /// From 1.
    player: u8,
    mutation: MutationId,
    rank: u8,
}

impl Carried {
    pub(super) fn list(carried: BTreeMap<(WorldId, Seat), Ranked>) -> Vec<Self> {
        let record = |((world, seat), Ranked { id, rank }): ((WorldId, Seat), Ranked)| Self {
            world,
            player: seat.number(),
            mutation: id,
            rank: rank as u8,
        };
        carried.into_iter().map(record).collect()
    }

    /// Without any whose player has no seat.
    pub(super) fn by_seat(list: Vec<Self>) -> BTreeMap<(WorldId, Seat), Ranked> {
        let entry = |it: Self| {
            let seat = Seat::ALL.into_iter().find(|seat| seat.number() == it.player)?;
            Some(((it.world, seat), Ranked { id: it.mutation, rank: it.rank.into() }))
        };
        list.into_iter().filter_map(entry).collect()
    }
}
