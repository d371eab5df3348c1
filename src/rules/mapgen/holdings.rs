//! How much destruction a level's city is sure to hold, known without generating it.

use super::{features, roads, shift, sites, threshold};
use crate::rules::content::{Dial, Dials, Features, Tuning};

/// The mix of sizes is fixed by the dials, and roads and features have caps. At worst they take
/// all that they may, and take the most valuable lots.
pub fn least_destruction(dials: Dials, features: Features, tuning: &Tuning) -> u32 {
    let size = dials.get(Dial::Size);
    let mut lots = tuning.buildings.each_ref().map(|kind| (kind.destruction, 0));
    for (brightness, tiles) in shift::histogram(size * size, dials.get(Dial::Level)) {
        lots[threshold::size_of(brightness).index()].1 += tiles;
    }
    lots.sort_unstable();

    let mut standing = spare_lots(dials, features).max(0) as u32;
    let mut least = 0;
    for (destruction, tiles) in lots {
        let kept = tiles.min(standing);
        standing -= kept;
        least += kept * destruction;
    }
    least
}

/// The fewest ordinary buildings that any seed leaves. Below zero, the special ones may not all fit.
pub fn spare_lots(dials: Dials, features: Features) -> i32 {
    let size = dials.get(Dial::Size);
    (size * size) as i32
        - (roads::most_tiles(dials) + features::most_tiles(size, features) + sites::count(features))
            as i32
}
