//! Every file that Polterex reads or writes, from a tuner's data to a player's profile.

mod campaign;
mod commands;
mod editing;
mod events;
mod factors;
mod feasibility;
mod folder;
mod leniencies;
mod limits;
mod maps;
mod meaning;
mod owning;
mod packs;
mod painted;
mod plans;
mod profile;
mod progress;
mod reference;
mod syntax;
mod text;
mod text_maps;
mod tiled;
mod tiled_places;
mod towns;
mod walks;
mod zips;
