//! Music. A *song* is a text file of *sections*; each gives its *parts* a *line* of bars to play
//! over its chords. Scores are read once into a list of timed notes, which a player loops.

mod instruments;
mod jukebox;
mod line;
mod player;
mod section;
mod song;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) use jukebox::SCORES;
pub(crate) use jukebox::{Jukebox, MUSICIAN};
