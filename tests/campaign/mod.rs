//! The whole game but its window, played with the player's buttons on a profile of its own.

mod belonging;
mod bonus;
mod coop;
mod editor;
mod encore;
mod experiments;
mod exporting;
mod first_minute;
mod legibility;
mod mashing;
mod mix;
mod modes;
mod monsters;
mod mouse;
mod options;
mod packs;
mod pictures;
mod player;
mod playthrough;
mod races;
mod rewards;
mod shuffling;
mod tour;
mod towns;
mod words;
mod yard;
