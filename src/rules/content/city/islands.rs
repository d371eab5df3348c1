//! Land that cannot be walked to, and the phases that cross to it.

use super::legend::Terrain;
use super::regions::flood;
use crate::rules::content::tuning::Tuning;
use crate::rules::units::{Grid, Heading, Lot, Tile};

pub(super) fn has_any(terrain: &Grid<Terrain>, start: Tile) -> bool {
    terrain.cells().contains(&Terrain::Water) && {
        let mainland = flood(terrain.extent(), start, |tile| terrain[tile] != Terrain::Water);
        terrain.tiles().any(|tile| terrain[tile].is_built() && !mainland[tile])
    }
}

/// The first land beyond the water that lies this way of `shore`, if a phase from the middle of
/// that tile goes so far.
pub(crate) fn landing(
    terrain: &Grid<Terrain>,
    shore: Tile,
    way: Heading,
    tuning: &Tuning,
) -> Option<Tile> {
    let farthest = tuning.monsters.iter().map(|kind| kind.phase.farthest() as i32).min()?;
    let is_dry = |&steps: &i32| terrain.get(shore.ahead(way, steps)) != Some(&Terrain::Water);
    let steps = (1..=farthest).find(is_dry).filter(|&steps| steps > 1)?;
    Some(shore.ahead(way, steps)).filter(|&tile| terrain.contains(tile))
}

/// Marks the land that a ghost can get to from `start`, on foot and by phases.
pub(crate) fn within_a_phase(
    terrain: &Grid<Terrain>,
    wide_lots: &[Lot],
    start: Tile,
    tuning: &Tuning,
) -> Grid<bool> {
    let mut sides = terrain.map(|_| 1);
    wide_lots.iter().for_each(|lot| lot.tiles().for_each(|tile| sides[tile] = lot.side));
    let bursts = tuning.monsters.iter().map(|kind| kind.phase.bursts).min().unwrap_or(0);
    let can_land = |&tile: &Tile| match terrain[tile] {
        Terrain::Building(size) => tuning.hits(size, sides[tile]) <= bursts,
        other => other.is_open(),
    };
    let mut reached = Grid::filled(terrain.extent(), false);
    let mut frontier = vec![start];
    while let Some(tile) = frontier.pop() {
        if terrain.get(tile).is_some_and(|&it| it != Terrain::Water) && !reached[tile] {
            reached[tile] = true;
            frontier.extend(tile.neighbors());
            let landings =
                Heading::ALL.into_iter().filter_map(|way| landing(terrain, tile, way, tuning));
            frontier.extend(landings.filter(can_land));
        }
    }
    reached
}
