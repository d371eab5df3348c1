//! `--against`: the same games on other data, and whether luck explains the difference.

use std::collections::BTreeSet;

use serde::Serialize;

/// A difference that luck would give more often than this is put down to it.
const SIGNIFICANT: f64 = 0.05;

/// Its fields are the keys of `against` in `--json`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// On the other data.
    pub wins: usize,
    pub win_rate: f64,
    pub median_seconds: f64,
    pub median_lowest_energy: f64,
    /// This data's win rate, less the other's.
    pub change: f64,
    /// How often luck alone would give so large a difference.
    pub chance: f64,
    pub luck: bool,
}

/// By an exact sign test on the seeds that only one of the two lost, which gives the chance and the verdict.
pub fn luck(lost_here: &[u64], lost_there: &[u64]) -> (f64, bool) {
    let [here, there]: [BTreeSet<_>; 2] =
        [lost_here, lost_there].map(|seeds| seeds.iter().collect());
    let counts = [here.difference(&there).count(), there.difference(&here).count()];
    let total = (counts[0] + counts[1]) as f64;
    // In logarithms, since a half to the power of a million is too small to hold.
    let mut term = -total * std::f64::consts::LN_2;
    let mut tail = 0.0;
    for fewer in 0..=counts[0].min(counts[1]) {
        tail += term.exp();
        term += ((total - fewer as f64) / (fewer as f64 + 1.0)).ln();
    }
    let chance = (2.0 * tail).min(1.0);
    (chance, chance > SIGNIFICANT)
}
