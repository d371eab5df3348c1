//! Asking a server for something, without waiting for it.

#[cfg(target_family = "wasm")]
mod browser;
mod reply;
#[cfg(not(target_family = "wasm"))]
mod sockets;

#[cfg(target_family = "wasm")]
pub(crate) use browser::Request;
#[cfg(not(target_family = "wasm"))]
pub(crate) use sockets::Request;

pub(crate) use reply::{NoReply, PATIENCE, Reply};
