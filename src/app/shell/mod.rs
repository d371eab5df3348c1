//! What a window and a page both do round the screens.

pub(super) mod fit;
pub(super) mod pace;
pub(super) mod painter;
pub(super) mod sound;
pub(super) mod typing;
pub(super) mod wheel;
