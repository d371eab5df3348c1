//! Music. A *score* is a text file of *sections*; each gives its *parts* a *line* of bars to play
//! over its chords. Scores are read once into a list of timed notes, which a player loops.

mod instruments;
mod jukebox;
mod line;
mod player;
mod score;
mod section;
#[cfg(test)]
mod tests;

pub use jukebox::Jukebox;

/// Each score's name and text.
const SCORES: [(&str, &str); 9] = [
    ("title", include_str!("../../../resources/music/title.score")),
    ("map", include_str!("../../../resources/music/map.score")),
    ("suburb", include_str!("../../../resources/music/suburb.score")),
    ("harbour", include_str!("../../../resources/music/harbour.score")),
    ("desert", include_str!("../../../resources/music/desert.score")),
    ("snow", include_str!("../../../resources/music/snow.score")),
    ("neon", include_str!("../../../resources/music/neon.score")),
    ("boss", include_str!("../../../resources/music/boss.score")),
    ("ending", include_str!("../../../resources/music/ending.score")),
];

/// The names that [`Mixer::set_music`](super::Mixer::set_music) knows.
pub fn score_names() -> impl Iterator<Item = &'static str> {
    SCORES.iter().map(|&(name, _)| name)
}
