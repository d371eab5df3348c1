//! What every seed's city holds. `check` relies on it, and `lots` builds until it is true.

use super::land::shares;
use super::{monuments, railway};
use crate::rules::content::{Blueprint, Dial, Plan, Size, Tuning};
use crate::rules::mapgen::sites;
use crate::rules::units::Lot;

/// The least mean size of a built tile at each `level`, in tenths.
const MEAN_SIZES: [i32; 10] = [10, 11, 14, 19, 24, 29, 33, 38, 43, 47];

#[derive(Clone, Copy)]
pub(in crate::rules::mapgen) struct Promise {
    /// Tiles under ordinary and special buildings.
    pub built: i32,
    /// Their mean size, in tenths.
    pub mean_size: i32,
    /// Whether some building can topple.
    pub has_tower: bool,
}

impl Promise {
    pub(crate) fn of(blueprint: &Blueprint) -> Self {
        let dials = blueprint.dials;
        let extent = blueprint.dials.extent();
        let (water, country) = shares(dials.plan());
        let land = extent.area() * (100 - water) / 100;
        let connections = dials.get(Dial::Connections) as i32;
        let round = extent.columns + extent.rows;
        let avenues = connections.min(3) * round * 2 / 3 + (connections - 3).max(0) * round / 5;
        let square = (monuments::square_side(blueprint) + 2).pow(2) + monuments::area(blueprint);
        let wall = if dials.plan() == Plan::Walled { 3 * round } else { 0 };
        let rails = if extent.shorter() >= railway::LEAST_SIDE { extent.longer() } else { 0 };
        let unclaimed = land * 9 / 10 - avenues - square - wall - rails;
        let built = (land * (38 - country / 6) / 100).min(unclaimed * 2 / 3).max(land / 16);
        let level = dials.get(Dial::Level);
        Self { built, mean_size: MEAN_SIZES[level as usize - 1], has_tower: level >= 5 }
    }

    /// Whether any seed lays one.
    pub(crate) fn may_have_railway(blueprint: &Blueprint) -> bool {
        matches!(blueprint.dials.plan(), Plan::Town | Plan::Coast | Plan::River)
            && blueprint.dials.extent().shorter() >= railway::LEAST_SIDE
    }

    /// The lots of one tile that special buildings can count on.
    pub(crate) fn small_lots(self) -> i32 {
        self.built / 3
    }

    /// The least that so many tiles of that mean size can give, whatever their mixture and lots.
    pub(crate) fn destruction(self, blueprint: &Blueprint, tuning: &Tuning) -> u32 {
        let gives = |size: Size| u64::from(tuning.building(size).destruction);
        let tenths = |size: Size| i32::from(size.get()) * 10;
        // The cheapest mixture has at most two sizes. This is what 600 of its tiles give.
        let mut cheapest = u64::MAX;
        for high in Size::ALL.into_iter().filter(|&high| tenths(high) >= self.mean_size) {
            cheapest = cheapest.min(600 * gives(high));
            for low in Size::ALL.into_iter().filter(|&low| tenths(low) < self.mean_size) {
                let below = (self.mean_size - tenths(low)) as u64;
                let above = (tenths(high) - self.mean_size) as u64;
                let mixed = 600 * (gives(high) * below + gives(low) * above) / (below + above);
                cheapest = cheapest.min(mixed);
            }
        }
        let ordinary = (self.built - sites::count(blueprint.features) as i32).max(0) as u64;
        let on_small_lots = ordinary * cheapest / 600;
        let on_lots =
            |side: i32| on_small_lots * u64::from(tuning.worth(side)) / side.pow(2) as u64;
        let monuments = blueprint.monuments.iter().filter_map(|it| tuning.monument(it.id));
        (1..=Lot::WIDEST).map(on_lots).min().unwrap_or(0) as u32
            + monuments.map(|it| it.destruction).sum::<u32>()
    }
}
