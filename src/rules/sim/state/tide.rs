//! How much of the land a tide has covered.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::rules::content::Tide;
use crate::rules::units::{Grid, Ticks, Tile};

#[derive(Clone, Serialize)]
pub struct TideState {
    pub tide: Tide,
    /// The land in the order that it is covered, and each tile's place in that. Water has none.
    #[serde(serialize_with = "serialize_shared")]
    pub order: Arc<[Tile]>,
    #[serde(serialize_with = "serialize_shared")]
    pub places: Arc<Grid<u32>>,
    /// Tiles that are covered now, and that were when it last changed course.
    pub covered: u32,
    pub turned: (u32, Ticks),
}

impl TideState {
    /// Beyond the map it is as at the edge.
    fn place(&self, tile: Tile) -> u32 {
        self.places[self.places.extent().clamp(tile, 0)]
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.place(tile) < self.covered
    }

    /// How many tiles it covers at a moment, unless an event turns it.
    pub(crate) fn cover_at(&self, moment: Ticks) -> u32 {
        let from = self.turned.0 as f32;
        let to = self.order.len() as f32 * self.tide.covers / 100.0;
        let share = ((moment - self.turned.1).seconds() / self.tide.time.0).min(1.0);
        ((from + (to - from) * share) as u32).min(self.order.len() as u32)
    }

    /// Whether it covers a tile now, or will by that moment.
    pub fn reaches(&self, tile: Tile, moment: Ticks) -> bool {
        self.place(tile) < self.covered.max(self.cover_at(moment))
    }
}

fn serialize_shared<T: Serialize + ?Sized, S: Serializer>(
    shared: &Arc<T>,
    out: S,
) -> Result<S::Ok, S::Error> {
    T::serialize(shared, out)
}
