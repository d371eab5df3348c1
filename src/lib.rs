//! Polterex: a dinosaur's ghost smashes generated cities to stay alive.
//!
//! The library offers three things: load the data, generate a city, and step a game.
//!
//! ```
//! use polterex::{Command, Data, Outcome};
//!
//! let data = Data::builtin();
//! let city = data.city(0, 7).expect("level 0 is built in");
//! assert_eq!(city.size(), 16);
//!
//! // A ghost that stands still fades away.
//! let mut game = data.game(0, 7).expect("level 0 is built in");
//! while game.outcome().is_none() {
//!     game.step(Command::default());
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Lost));
//! ```
//!
//! `docs/architecture.md` describes the layers behind it.

#[warn(missing_docs)]
mod api;
#[cfg(feature = "game")]
mod app;
mod art;
mod audio;
mod bonus;
mod bot;
mod campaign;
mod cli;
mod content;
mod dice;
mod input;
#[doc(hidden)]
pub mod internal;
mod iso;
mod load;
mod mapgen;
mod modes;
mod replay;
mod save;
mod screens;
mod sim;
mod ui;
mod units;

pub use api::{City, Command, Data, Game, LoadError, Outcome};
