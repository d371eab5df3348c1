//! Seeded random levels and damaged files, in bulk.
//!
//! Plain `cargo test` runs the first few *rounds* of each test, and `tools/soak` runs them all.

mod bots;
mod damage;
mod data;
mod events;
mod folder;
mod invariants;
mod invention;
mod jams;
mod levels;
mod maps;
mod packs;
mod paintings;
mod replays;
mod rollback;
mod rounds;
mod saves;
#[path = "../shared/survey.rs"]
mod survey;
mod trial;
mod winnable;

use std::alloc::System;

use cap::Cap;

/// Whatever asks for more ends the run.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, 1 << 30);
