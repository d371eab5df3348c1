//! State and events to sprites and sound. Nothing here can change a game.

pub(crate) mod art;
pub(crate) mod audio;
pub(crate) mod film;
pub(crate) mod iso;
pub(crate) mod ui;
mod volume;
