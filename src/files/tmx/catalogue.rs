//! Which monument or enemy a map means by an id.

use std::collections::BTreeMap;

use crate::rules::content::{EnemyId, Footprint, Monument, MonumentId, Tuning};

pub(crate) struct Catalogue<'a> {
    pub tuning: &'a Tuning,
    /// The number of each record that has another than the map's id for it.
    pub monuments: BTreeMap<u32, u32>,
    pub enemies: BTreeMap<u32, u32>,
    /// Whether the map may have been made with other data, and is to open regardless.
    pub is_lenient: bool,
}

impl<'a> Catalogue<'a> {
    pub(crate) fn of(tuning: &'a Tuning) -> Self {
        Self { tuning, monuments: BTreeMap::new(), enemies: BTreeMap::new(), is_lenient: false }
    }

    pub(crate) fn lenient(tuning: &'a Tuning) -> Self {
        Self { is_lenient: true, ..Self::of(tuning) }
    }

    /// Nothing if it is to be left out.
    pub(super) fn enemy(&self, id: EnemyId) -> Option<EnemyId> {
        let id = self.enemies.get(&id.0).map_or(id, |&number| EnemyId(number));
        let is_known = self.tuning.enemies.iter().any(|kind| kind.id == id);
        (is_known || !self.is_lenient).then_some(id)
    }

    /// Leniently, one that was drawn on a wide lot keeps that lot, and any that fits stands in.
    pub(super) fn monument(&self, id: MonumentId, drawn_side: i32) -> Option<Footprint> {
        let id = self.monuments.get(&id.0).map_or(id, |&number| MonumentId(number));
        let named = self.tuning.monument(id).map(Monument::footprint);
        if !self.is_lenient || drawn_side < 2 {
            return named;
        }
        let others = self.tuning.monuments.iter().map(Monument::footprint);
        named.into_iter().chain(others).find(|footprint| footprint.side == drawn_side)
    }
}
