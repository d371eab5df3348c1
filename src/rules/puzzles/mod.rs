//! The bonus games that are solved by thought. Each has a puzzle, which a seed makes and which is
//! sure to have an answer, and a *round*, which is one try at it against the [`Clock`].

mod clock;
pub(crate) mod hexword;
pub(crate) mod skyline;
pub(crate) mod sleepwalker;
#[cfg(test)]
mod tests;

pub(crate) use clock::Clock;
