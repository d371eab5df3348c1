//! Which of a solid is held up from below.

use super::solid::Solid;

/// Each run of `row` that has one of `seeds` in it.
fn runs_with(row: u128, seeds: u128) -> u128 {
    // Adding a seed carries through the rest of its run.
    let onward = |row: u128, seeds: u128| (row.wrapping_add(seeds) ^ row) & row | seeds;
    match seeds & row {
        seeds if seeds == 0 || seeds == row => seeds,
        seeds => {
            onward(row, seeds) | onward(row.reverse_bits(), seeds.reverse_bits()).reverse_bits()
        }
    }
}

/// Its part that can be reached from the ground by going up and sideways. What hangs is left out.
pub(crate) fn supported(solid: &Solid) -> Solid {
    let [low, high] = solid.bounds();
    let depth = (high.y - low.y) as usize;
    let spread = |row: u128| row | row << 1 | row >> 1;
    let mut layers: Vec<Vec<u128>> = Vec::new();
    for z in low.z..high.z {
        let mut layer = layers.last().cloned().unwrap_or_else(|| vec![u128::MAX; depth]);
        let mut below_last = 0;
        let mut last = 0;
        for (y, row) in (low.y..).zip(&mut layer) {
            let seeds = spread(*row | below_last | last);
            below_last = *row;
            *row = runs_with(solid.row(y, z), seeds);
            last = *row;
        }
        for index in (1..depth).rev() {
            let below = layers.last().map_or(0, |below| below[index]);
            let seeds = layer[index - 1] | spread(layer[index] | below);
            layer[index - 1] = runs_with(solid.row(low.y + index as i32 - 1, z), seeds);
        }
        layers.push(layer);
    }
    Solid::from_rows(low.y..high.y, low.z..high.z, |y, z| {
        layers[(z - low.z) as usize][(y - low.y) as usize]
    })
}

#[test]
fn an_arch_stands_on_one_leg_but_the_rest_of_the_other_does_not() {
    use super::solid::span;

    let arch = Solid::from_rows(0..2, 0..12, |_, z| match z {
        10.. => span(0..9),
        3..5 => span(0..2),
        _ => span(0..2) | span(7..9),
    });
    let mut loose = arch.clone();
    loose.remove(&supported(&arch));
    assert_eq!(loose.bounds(), [[7, 0, 5].into(), [9, 2, 10].into()]);
}
