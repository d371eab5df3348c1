//! The tiles for one square, and the town that they make.
//!
//! The square is turned to suit its streets. So the tiles under the circle inside it come first, and
//! those say which others are needed.

use std::sync::Arc;

use super::error::{PlaceError, Trouble};
use super::map_tile::MapTile;
use super::mercator::{TileId, tiles_under};
use super::tile_store::TileStore;
use super::{labels, seams};
use crate::rules::content::Tuning;
use crate::rules::content::city::Names;
use crate::rules::hometown::{
    self, Cover, Grain, Hometown, Naming, Part, RealPlace, Thing, encloses,
};
use crate::rules::units::LatLon;

/// In metres. The grid may be slid and rounded out by half of this on each side.
const MARGIN: f64 = 24.0;
/// A blank tile is a missing one if this many streets and buildings run into it.
const LOOSE_ENDS: usize = 4;

pub(crate) struct Download {
    centre: LatLon,
    part: Part,
    grain: Option<Grain>,
    wanted: Vec<TileId>,
}

/// All that a town is built from.
#[derive(Clone)]
pub(crate) struct TownPlan {
    centre: LatLon,
    part: Part,
    pub grain: Grain,
    tiles: Vec<Arc<MapTile>>,
}

impl Download {
    /// Nothing is sent until it is advanced.
    pub(crate) fn new(centre: LatLon, metres: Option<u32>) -> Result<Self, PlaceError> {
        let part = Part { around: Some(centre), metres };
        Ok(Self { centre, part, grain: None, wanted: tiles_under(centre, part.side(), None)? })
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self, store: &TileStore) -> f32 {
        let held = self.wanted.iter().filter(|&&id| store.held(id).is_some()).count();
        (held + 1) as f32 / (self.wanted.len() + 2) as f32
    }

    pub(crate) fn advance(
        &mut self,
        store: &mut TileStore,
    ) -> Result<Option<TownPlan>, PlaceError> {
        let Self { centre, part, .. } = *self;
        let Some(tiles) = store.gather(&self.wanted)? else { return Ok(None) };
        if let Some(trouble) = self.lack(&tiles) {
            return Err(store.service.address.blame(trouble));
        } else if let Some(grain) = self.grain {
            return Ok(Some(TownPlan { centre, part, grain, tiles }));
        }
        let grain = Grain::of(&real_place(centre, &tiles), part);
        self.wanted = tiles_under(centre, part.side() + MARGIN, Some(grain.across))?;
        self.grain = Some(grain);
        Ok(None)
    }

    fn lack(&self, tiles: &[Arc<MapTile>]) -> Option<Trouble> {
        let blanks: Vec<_> = tiles.iter().filter(|it| it.is_blank).map(|it| it.id).collect();
        let plane = self.centre.plane();
        let loose_ends = |tile: &Arc<MapTile>| {
            let cuts = tile.cuts.iter().filter(|cut| {
                matches!(
                    tile.features[cut.feature].thing,
                    Thing::Street { .. } | Thing::Building { .. }
                ) && blanks.contains(&TileId::at(tile.id.corner() + cut.step))
                    && plane.metres(cut.at).length() < 0.71 * self.part.side()
            });
            cuts.count()
        };
        if blanks.len() == tiles.len() {
            return Some(Trouble::NoMap(self.centre));
        }
        (tiles.iter().map(loose_ends).sum::<usize>() >= LOOSE_ENDS).then_some(Trouble::Gap)
    }
}

impl TownPlan {
    /// With no `name` it takes one from the map.
    pub(crate) fn build(
        &self,
        name: Option<&str>,
        tuning: &Tuning,
    ) -> Result<Hometown, PlaceError> {
        let mut place = real_place(self.centre, &self.tiles);
        place.features = labels::attach(place.features, self.centre.plane());
        let unnamed = self.centre.to_string();
        let naming = name.map_or(Naming::MapOr(&unnamed), Naming::Given);
        hometown::build(&place, self.part, self.grain, naming, tuning).ok_or_else(|| {
            if is_afloat(&place) {
                PlaceError::OpenWater(self.centre)
            } else {
                PlaceError::NoStreets(self.centre)
            }
        })
    }
}

fn real_place(focus: LatLon, tiles: &[Arc<MapTile>]) -> RealPlace {
    let features = seams::sew(tiles, focus.plane());
    RealPlace { focus, bounds: Vec::new(), features, credit: Names::OPENMAPTILES }
}

fn is_afloat(place: &RealPlace) -> bool {
    let plane = place.focus.plane();
    place.features.iter().filter(|it| it.thing == Thing::Cover(Cover::Water)).any(|water| {
        let rings = water.lines.iter().chain(&water.holes);
        let rings: Vec<Vec<_>> =
            rings.map(|ring| ring.iter().map(|&at| plane.metres(at)).collect()).collect();
        encloses(&rings, glam::DVec2::splat(0.1))
    })
}
