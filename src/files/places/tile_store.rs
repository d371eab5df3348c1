//! The tiles that have been fetched while the game runs, so that none is asked for twice.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::{PlaceError, Trouble};
use super::map_tile::{MOST_MEBIBYTES, MapTile};
use super::mercator::TileId;
use super::service::{Address, Question, Service};
use super::tile_json::TileJson;

const AT_ONCE: usize = 4;
/// With more than this many, those that are not wanted are forgotten.
const MOST_HELD: usize = 96;

pub(crate) struct TileStore {
    pub service: Service,
    index: Index,
    held: BTreeMap<TileId, Arc<MapTile>>,
    coming: BTreeMap<TileId, Question>,
}

enum Index {
    Unasked,
    Asked(Question),
    Known(TileJson),
}

impl TileStore {
    /// The address is a TileJSON's.
    pub(crate) fn at(address: Address) -> Self {
        Self {
            service: Service::at(address),
            index: Index::Unasked,
            held: BTreeMap::new(),
            coming: BTreeMap::new(),
        }
    }

    pub(crate) fn held(&self, id: TileId) -> Option<&Arc<MapTile>> {
        self.held.get(&id)
    }

    /// Who is being asked. A TileJSON may name another host than its own.
    pub(crate) fn host(&self) -> &str {
        self.coming.values().next().map_or(&self.service.address, |it| &it.to).host()
    }

    /// Asks for what is missing, and gives them all once they have come.
    pub(super) fn gather(
        &mut self,
        wanted: &[TileId],
    ) -> Result<Option<Vec<Arc<MapTile>>>, PlaceError> {
        if self.held.len() > MOST_HELD {
            self.held.retain(|id, _| wanted.contains(id));
        }
        self.learn_the_index()?;
        self.take_a_tile(wanted)?;
        let Index::Known(index) = &self.index else { return Ok(None) };
        for &id in wanted {
            if !index.covers(id) {
                self.held.entry(id).or_insert_with(|| MapTile::blank(id).into());
            } else if self.coming.len() < AT_ONCE
                && !self.held.contains_key(&id)
                && !self.coming.contains_key(&id)
            {
                self.coming.insert(id, self.service.ask(index.address_of(id)?, MOST_MEBIBYTES)?);
            }
        }
        Ok(wanted.iter().map(|id| self.held.get(id).cloned()).collect())
    }

    /// So that trying again asks again. The tiles may have moved, which the index will say.
    pub(crate) fn forget_blanks(&mut self) {
        if self.held.extract_if(.., |_, tile| tile.is_blank).count() > 0 {
            self.index = Index::Unasked;
        }
    }

    fn learn_the_index(&mut self) -> Result<(), PlaceError> {
        match &self.index {
            Index::Unasked => {
                self.index = Index::Asked(self.service.ask(self.service.address.clone(), 1)?)
            }
            Index::Asked(question) if let Some(body) = self.service.answer(question) => {
                self.index = Index::Unasked;
                let address = &self.service.address;
                let index = body.and_then(|body| TileJson::read(&body, address));
                self.index = Index::Known(index.map_err(|trouble| address.blame(trouble))?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Only one, since reading it takes a part of a frame.
    fn take_a_tile(&mut self, wanted: &[TileId]) -> Result<(), PlaceError> {
        let mut answers = self
            .coming
            .iter()
            .filter_map(|(&id, it)| Some((id, it.to.clone(), self.service.answer(it)?)));
        let Some((id, from, body)) = answers.next() else { return Ok(()) };
        self.coming.remove(&id);
        let tile = match body {
            Ok(body) => MapTile::read(id, &body),
            // A server need not keep a tile that has nothing in it.
            Err(Trouble::NotFound) => Ok(MapTile::blank(id)),
            Err(trouble) => Err(trouble),
        };
        match tile {
            Ok(tile) => _ = self.held.insert(id, tile.into()),
            Err(trouble) if wanted.contains(&id) => return Err(from.blame(trouble)),
            Err(_) => {}
        }
        Ok(())
    }
}
