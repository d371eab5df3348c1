//! Where the monsters' energy went. The rules never read it.

use serde::Serialize;

use crate::rules::content::Tuning;

/// What takes energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Harm {
    Drain,
    Phase,
    Tide,
    Barrage,
    /// An event's `energy`.
    Event,
    /// By its place in the tuning's enemies.
    Enemy(usize),
}

#[derive(Clone, Debug, Serialize)]
pub struct Losses(Vec<(Harm, f64)>);

impl Losses {
    pub(in crate::rules::sim) fn new(tuning: &Tuning) -> Self {
        // With room for all, no tick allocates.
        Self(Vec::with_capacity(5 + tuning.enemies.len()))
    }

    pub(in crate::rules::sim) fn add(&mut self, harm: Harm, energy: f32) {
        match self.0.iter_mut().find(|(known, _)| *known == harm) {
            Some((_, sum)) => *sum += f64::from(energy),
            None if energy > 0.0 => self.0.push((harm, energy.into())),
            None => {}
        }
    }

    /// An enemy's name has a capital, which tells it from the rest. Two kinds may share one.
    pub fn named(&self, tuning: &Tuning) -> impl Iterator<Item = (String, f64)> {
        let name = |harm: Harm| match harm {
            Harm::Enemy(kind) => {
                let mut letters = tuning.enemies[kind].name.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
            }
            _ => format!("{harm:?}").to_lowercase(),
        };
        self.0.iter().map(move |&(harm, energy)| (name(harm), energy))
    }
}
