//! The optional fields of `nodes.json`, mostly on a *sampler* that has one of everything:
//!
//! ```text
//!       8 tunnel        7 secret     9 tunnel - 6 hard
//!   0 - 1 - 2 bonus --- 3 fort, where the patrol starts for 2 and 1
//!   5 gate - 10 bridge - 4 boss
//! ```

mod built_in;
mod errors;
mod fossils;
mod rules;
mod screen;
mod tools;

use polterex::internal::content::{Content, World, WorldId};

use crate::files::folder::Folder;

const FIRST: WorldId = WorldId(0);

fn sampler() -> Folder {
    Folder::empty().with("nodes.json", include_str!("../../fixtures/sampler/nodes.json"))
}

/// The sampler with the first `old` replaced.
#[track_caller]
fn sampler_with(old: &str, new: &str) -> Folder {
    sampler().editing("nodes.json", old, new)
}

fn first_world(content: &Content) -> &World {
    &content.worlds[&FIRST]
}
