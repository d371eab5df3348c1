//! Saving when the machine is against it: kills, a full disk and a read-only profile.
//!
//! Each test runs itself again as a child process, which does the saving and meets the trouble.

#![cfg(target_os = "linux")]

mod child;
mod editing;
mod full_disk;
mod kills;
mod read_only;
mod scratch;
