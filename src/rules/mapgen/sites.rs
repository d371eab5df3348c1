//! Lone towers and special buildings, each put on an ordinary building's lot.
//!
//! Of several random lots, each takes the one that is farthest from those already placed, which
//! spreads them evenly. Lots on a street and off the city's rim come first.

use image::RgbImage;

use crate::rules::content::city::Terrain;
use crate::rules::content::{Features, Size, Special};
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Tile};

const CANDIDATES: usize = 6;

fn wanted(features: Features) -> [(Terrain, u8); 6] {
    [
        (Terrain::Special(Special::Landmark), features.landmarks),
        (Terrain::Special(Special::Plant), features.plants),
        (Terrain::Special(Special::Barracks), features.barracks),
        (Terrain::Special(Special::Radar), features.radars),
        (Terrain::Special(Special::Depot), features.depots),
        (Terrain::Building(Size::ALL[6]), features.towers),
    ]
}

pub(crate) fn count(features: Features) -> u32 {
    wanted(features).into_iter().map(|(_, count)| u32::from(count)).sum()
}

pub(crate) fn place(mut image: RgbImage, features: Features, seed: u64) -> RgbImage {
    if count(features) == 0 {
        return image;
    }
    for (lot, terrain) in choose(lots(&image, &mut Dice::new(seed, "sites")), features) {
        image[(lot.x as u32, lot.y as u32)] = terrain.color();
    }
    image
}

/// What goes where, out of `lots` that have the best last. Too few lots leave some unplaced.
pub(crate) fn choose(mut lots: Vec<Tile>, features: Features) -> Vec<(Tile, Terrain)> {
    let mut placed: Vec<(Tile, Terrain)> = Vec::new();
    for (terrain, count) in wanted(features) {
        for _ in 0..count {
            let gap =
                |&index: &usize| placed.iter().map(|(other, _)| other.steps_to(lots[index])).min();
            let Some(best) = (lots.len().saturating_sub(CANDIDATES)..lots.len()).max_by_key(gap)
            else {
                return placed;
            };
            placed.push((lots.remove(best), terrain));
            // Those passed over make way, or the same poor lots would be weighed every time.
            let passed = (CANDIDATES - 1).min(lots.len());
            let middle = lots.len() - (8 * CANDIDATES).min(lots.len());
            lots[middle..].rotate_right(passed);
        }
    }
    placed
}

/// Every ordinary building, shuffled, with the best last.
fn lots(image: &RgbImage, dice: &mut Dice) -> Vec<Tile> {
    let extent = Extent::new(image.width() as i32, image.height() as i32);
    let terrain =
        |tile: Tile| Terrain::from_color(*image.get_pixel_checked(tile.x as u32, tile.y as u32)?);
    let is_ordinary = |&tile: &Tile| matches!(terrain(tile), Some(Terrain::Building(_)));
    let mut lots: Vec<Tile> = extent.tiles().filter(is_ordinary).collect();
    dice.shuffle(&mut lots);
    lots.sort_by_cached_key(|&tile| {
        let is_inland = extent.inset(tile) >= 3;
        (is_inland, tile.neighbors().into_iter().any(|next| terrain(next) == Some(Terrain::Road)))
    });
    lots
}
