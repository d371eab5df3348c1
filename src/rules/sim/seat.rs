//! A player's place in a game.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::content::{MutationId, Perks};

/// It indexes whatever there is one of for each player. Any of them may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Seat(u8);

impl Seat {
    pub const COUNT: usize = 4;
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3)];
    pub const FIRST: Self = Self(0);
    #[cfg(test)]
    pub(crate) const SECOND: Self = Self(1);

    /// The first few.
    pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(count)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 1, as players say it.
    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

/// What whoever takes a seat brings to the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Player {
    /// A place in the tuning's monsters.
    pub monster: usize,
    /// What their upgrades add up to.
    pub perks: Perks,
    /// Those that they have from the start, each once for every rank.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mutations: Vec<MutationId>,
}

impl Player {
    /// The first monster in every seat, each with these perks.
    pub fn all_with(perks: Perks) -> [Self; Seat::COUNT] {
        Seat::ALL.map(|_| Self { perks, ..Self::default() })
    }
}

macro_rules! index_by_seat {
    ($($list:ty),*) => {$(
        impl<T> Index<Seat> for $list {
            type Output = T;

            fn index(&self, seat: Seat) -> &T {
                &self[seat.index()]
            }
        }

        impl<T> IndexMut<Seat> for $list {
            fn index_mut(&mut self, seat: Seat) -> &mut T {
                &mut self[seat.index()]
            }
        }
    )*};
}

index_by_seat!([T], Vec<T>);
