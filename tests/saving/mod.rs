//! Saving when the machine is against it: kills, a full disk and a read-only profile.
//!
//! Each such test runs itself again as a child process, which does the saving and meets the trouble.
//! `in_memory` saves with no disk at all.

#![cfg(target_os = "linux")]

mod child;
mod editing;
mod full_disk;
mod in_memory;
mod kills;
mod read_only;
mod scratch;
