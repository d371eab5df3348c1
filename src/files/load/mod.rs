//! Files to checked content, with errors that say where they are and what to do.
//!
//! Each folder, zip or pack that is loaded is a `layer`, and the `stack` of them lies over the
//! built-in data. Every JSON file goes through the one reader in `json`, which the schema of a Rust
//! type guides, so a new field needs nothing here. What a schema cannot say (that ids lead
//! somewhere, that a goal can be met, that paths can be walked) is checked by a module for each
//! file. Checking goes on past an error, and passes over whatever depends on the wrong value, so
//! one run reports each mistake once.

mod additions;
mod assemble;
mod data_file;
mod drawn;
mod excerpt;
mod feasibility;
mod file_shape;
mod first_drain;
mod foundation;
mod goal;
mod identity;
mod job;
pub(crate) mod json;
mod layer;
mod ledger;
mod level_rules;
mod levels;
mod loader;
mod manifest;
mod media;
mod mission;
mod modes;
mod names;
mod nodes;
mod numbering;
mod objections;
mod overlay;
mod painted;
mod partial;
mod paths;
mod puzzles;
pub(crate) mod records;
mod references;
mod report;
mod schema;
mod script;
mod source;
mod stack;
mod starter;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tuning;
mod words;
mod worlds;
mod written;

pub use data_file::DataFile;
pub(crate) use foundation::in_order;
pub(crate) use identity::{Identity, Share, Source};
pub use json::parse;
pub(crate) use layer::PROOFS;
pub use ledger::{Pack, PackChange};
pub(crate) use loader::{Inspection, inspect, load, load_unfinished, manifest_of, open_all};
pub use loader::{Loaded, builtin};
pub(crate) use manifest::{Manifest, PackName};
pub(crate) use media::{Media, Musician};
pub(crate) use nodes::node_record;
pub(crate) use numbering::FIRST_GIVEN_NUMBER;
pub use objections::objections_to;
pub(crate) use report::Finding;
pub use report::{Report, counted};
pub use stack::Origin;
pub(crate) use stack::built_in;
pub(crate) use starter::manifest_text;
pub use starter::{
    StarterFile, pack_starter_files, sprite_files, starter_files, starter_files_beside,
};
pub use tuning::check_tuning;
pub(crate) use written::level_record;
