//! The whole game, less its window: signals in, a picture and sound cues out.
//!
//! Each *screen* is one file that says where to go next by returning a `Route`. They are grouped
//! as `menus`, `world`, `play`, `room`, `bonus` and `editor`. The [`ScreenStack`] lets a menu lie over a level. Each
//! screen is given the `Ui`, and if it needs them the player's `Career` or the `Library` of packs.
//! A [`PlayRequest`] says which city is played, and why.

mod bests;
pub(crate) mod bonus;
mod career;
pub(crate) mod data;
mod deal;
mod editor;
mod file_kind;
pub(crate) mod input;
mod launch;
mod library;
mod lineup;
mod linked;
mod menus;
mod online;
mod open;
mod play;
mod play_request;
mod records;
mod room;
mod route;
mod screen;
mod session;
mod signal;
mod stack;
mod text_field;
mod transfer;
mod tuner;
mod ui;
pub(crate) mod workshop;
mod world;

#[cfg(feature = "game")]
pub(crate) use data::{DataSource, Troubles};
pub use file_kind::FileKind;
pub use input::Button;
pub use launch::Launch;
pub(crate) use launch::fresh_seed;
pub use play::ClipMaker;
pub use play_request::{Entry, PlayRequest};
pub use route::{BonusDoor, BonusRequest, RoomPlan, Route};
pub use session::Session;
pub use signal::Signal;
pub use stack::ScreenStack;
#[cfg(feature = "game")]
pub(crate) use ui::Ui;
