//! State and events to sprites and sound. Nothing here can change a game.

pub mod art;
pub mod audio;
pub mod iso;
pub mod ui;
