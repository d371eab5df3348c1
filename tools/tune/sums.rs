//! What `--json` says of a game by name: its tricks, and where its energy went.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use polterex::internal::sim::Game;

pub type Sums<T> = BTreeMap<String, T>;

/// Those that share a name are added up.
pub fn summed<T: AddAssign + Default>(parts: impl Iterator<Item = (String, T)>) -> Sums<T> {
    let mut sums = Sums::new();
    for (name, part) in parts {
        *sums.entry(name).or_default() += part;
    }
    sums
}

pub fn tricks_done(game: &Game) -> Sums<u32> {
    let done = game.tricks().filter(|(_, state)| state.times > 0);
    summed(done.map(|(trick, state)| (trick.name.clone(), state.times)))
}

/// To a tenth.
pub fn hurt_by(game: &Game) -> Sums<f64> {
    let mut sums = summed(game.state().losses.named(&game.setup().tuning));
    sums.values_mut().for_each(|energy| *energy = (*energy * 10.0).round() / 10.0);
    sums
}
