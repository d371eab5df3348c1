//! Work that is done in the background, or shared among the cores. A page has one thread, so there
//! the same work takes turns with the frames.

#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(target_family = "wasm")]
mod turns;

#[cfg(not(target_family = "wasm"))]
pub(crate) use threads::*;
#[cfg(target_family = "wasm")]
pub(crate) use turns::*;
