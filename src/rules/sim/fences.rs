//! Where the ghost fences go. Each power plant guards the nearest landmark, or else the tallest
//! building near it, as long as the monster can still reach every plant.

use super::setup::Setup;
use super::state::{Building, Fence, Ground};
use crate::rules::content::Special;
use crate::rules::content::city::{Terrain, flood};
use crate::rules::units::Tile;

/// Plants past this many have no fence, which keeps the test for one quick.
const MOST_FENCES: usize = 12;
/// How far from its plant a fence looks for a building to guard, and how many it tries.
const SEARCH: i32 = 12;
const TRIES: usize = 8;

pub(crate) fn raise(ground: &mut Ground, setup: &Setup) {
    let plants: Vec<Building> = ground.find(&[Special::Plant], true).collect();
    let start = setup.city.start();
    let reach = i32::from(setup.rules().specials.plant.fence);
    for &plant in plants.iter().take(MOST_FENCES) {
        let site = plant.lot.corner;
        let mut landmarks: Vec<_> =
            ground.find(&[Special::Landmark, Special::Monument], true).collect();
        landmarks.sort_by_key(|it| it.lot.corner.steps_to(site));
        let mut others: Vec<_> =
            site.around(SEARCH).filter_map(|tile| ground.standing(tile)).collect();
        others.sort_by_key(|it| (std::cmp::Reverse(it.size), it.lot.corner.steps_to(site)));

        let fences = landmarks.into_iter().chain(others).map(|guarded| Fence {
            plant,
            centre: guarded.lot.centre().tile(),
            reach: reach + guarded.lot.side / 2,
        });
        let is_clear = |fence: &Fence| {
            let berth = Fence { reach: fence.reach + 1, ..*fence };
            let mut outside = plants.iter().flat_map(|it| it.lot.tiles()).chain([start]);
            !ground.is_fenced(fence.centre) && !outside.any(|tile| berth.encloses(tile))
        };
        let spares_plants = |fence: &Fence| {
            let passes = |tile: Tile| {
                ground.terrain()[tile] != Terrain::Water
                    && !ground.is_fenced(tile)
                    && !fence.encloses(tile)
            };
            let reached = flood(setup.city.extent(), start, passes);
            plants.iter().all(|plant| reached[plant.lot.corner])
        };
        let fence = fences.filter(is_clear).take(TRIES).find(spares_plants);
        ground.fences.extend(fence);
    }
}
