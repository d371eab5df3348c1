//! Polterex: a dinosaur's ghost smashes generated cities to stay alive.
//!
//! The library offers three things: load the data, generate a city, and step a game.
//!
//! ```
//! use polterex::{Command, Data, Outcome};
//!
//! let data = Data::builtin();
//! let city = data.city(1, 7).expect("level 1 is built in");
//! assert_eq!(city.size(), 16);
//!
//! // A ghost that stands still fades away.
//! let mut game = data.game(1, 7).expect("level 1 is built in");
//! while game.outcome().is_none() {
//!     game.step(Command::default());
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Lost));
//! ```
//!
//! `docs/architecture.md` describes the layers behind it.

#![warn(unreachable_pub)]

#[warn(missing_docs)]
mod api;
mod app;
mod files;
mod game;
#[doc(hidden)]
pub mod internal;
mod platform;
mod rules;
#[cfg(test)]
mod testing;
mod view;

pub use api::{City, Command, Data, Game, LoadError, Outcome};
