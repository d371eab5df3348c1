//! Where the ghost fences go. Each power plant guards the nearest landmark, or else the tallest
//! building near it, as long as the monster can still reach every plant.

use super::setup::Setup;
use super::state::{Fence, Ground};
use crate::rules::content::Special;
use crate::rules::mapgen::{Terrain, flood};
use crate::rules::units::Tile;

/// Plants past this many have no fence, which keeps the test for one quick.
const MOST_FENCES: usize = 12;
/// How far from its plant a fence looks for a building to guard, and how many it tries.
const SEARCH: i32 = 12;
const TRIES: usize = 8;

pub fn raise(ground: &mut Ground, setup: &Setup) {
    let plants: Vec<Tile> = ground.find(Special::Plant, true).collect();
    let (start, reach) = (setup.city.start(), i32::from(setup.rules().specials.plant.fence));
    for &plant in plants.iter().take(MOST_FENCES) {
        let mut landmarks: Vec<Tile> = ground.find(Special::Landmark, true).collect();
        landmarks.sort_by_key(|&tile| tile.steps_to(plant));
        let mut others: Vec<Tile> =
            plant.around(SEARCH).filter(|&tile| ground.standing(tile).is_some()).collect();
        others
            .sort_by_key(|&tile| (std::cmp::Reverse(ground.standing(tile)), tile.steps_to(plant)));

        let fences =
            landmarks.into_iter().chain(others).map(|centre| Fence { plant, centre, reach });
        let is_clear = |fence: &Fence| {
            let berth = Fence { reach: reach + 1, ..*fence };
            !ground.is_fenced(fence.centre)
                && !plants.iter().chain([&start]).any(|&tile| berth.encloses(tile))
        };
        let spares_plants = |fence: &Fence| {
            let passes = |tile: Tile| {
                ground.terrain()[tile] != Terrain::Water
                    && !ground.is_fenced(tile)
                    && !fence.encloses(tile)
            };
            let reached = flood(setup.city.size(), start, passes);
            plants.iter().all(|&plant| reached[plant])
        };
        let fence = fences.filter(is_clear).take(TRIES).find(spares_plants);
        ground.fences.extend(fence);
    }
}
