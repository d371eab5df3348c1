//! How fast a real town can be eaten, in destruction a second.
//!
//! Each tile's pace follows from how much stands round it, by a curve that is fitted to the casual
//! bot's games. A monster is taken to eat the richest first.

use crate::rules::content::Tuning;
use crate::rules::content::city::City;
use crate::rules::units::Grid;

/// A tile's neighbours are those within this many.
const NEIGHBOURHOOD: i32 = 6;
/// A wide building falls all at once, so it is quick even where it stands alone. Its pace is multiplied
/// by the first, and gains the second.
const WIDE: [f64; 2] = [1.15, 18.0];
/// No route takes only the best, so it strays over this many times what it needs.
const STRAYING: f64 = 1.15;

pub(super) struct Meal {
    pub amount: f64,
    /// Over the whole of it, and at its thin end.
    pub pace: f64,
    pub last_pace: f64,
}

impl Meal {
    /// It ends after so many seconds, or at this amount.
    pub(super) fn of(city: &City, tuning: &Tuning, seconds: f64, most: f64) -> Self {
        let bites = bites(city, tuning);
        let mut amount = 0.0;
        let mut taken = 0.0;
        for &(worth, pace) in &bites {
            let eaten = worth.min(most - amount).min((seconds - taken) * pace).max(0.0);
            amount += eaten;
            taken += eaten / pace;
        }
        let mut left = amount * STRAYING;
        let last = bites.iter().find(|(worth, _)| {
            left -= worth;
            left <= 0.0
        });
        let last_pace = last.or(bites.last()).map_or(0.0, |&(_, pace)| pace);
        Self { amount, pace: amount / taken.max(1.0), last_pace }
    }
}

/// The worth and the pace of each tile that is built on, the quickest first.
fn bites(city: &City, tuning: &Tuning) -> Vec<(f64, f64)> {
    let mut worths = Grid::filled(city.extent(), 0.0);
    for lot in city.lots() {
        let worth = f64::from(city.worth(lot, tuning)) / f64::from(lot.side.pow(2));
        lot.tiles().for_each(|tile| worths[tile] = worth);
    }
    let area = f64::from((2 * NEIGHBOURHOOD + 1).pow(2));
    let mut bites = Vec::new();
    for lot in city.lots() {
        for tile in lot.tiles() {
            let density =
                tile.around(NEIGHBOURHOOD).filter_map(|it| worths.get(it)).sum::<f64>() / area;
            let pace = 4.0 + 8.0 * density + 1.4 * density * density;
            bites.push((worths[tile], if lot.side > 1 { pace * WIDE[0] + WIDE[1] } else { pace }));
        }
    }
    bites.sort_by(|a, b| b.1.total_cmp(&a.1));
    bites
}
