//! Asking a server for something, or keeping a WebSocket open to one, without waiting for it.

#[cfg(target_family = "wasm")]
mod browser;
mod reply;
#[cfg(not(target_family = "wasm"))]
mod sockets;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod websocket;
#[cfg(all(feature = "online", target_family = "wasm"))]
mod websocket_in_a_page;

#[cfg(target_family = "wasm")]
pub(crate) use browser::Request;
#[cfg(not(target_family = "wasm"))]
pub(crate) use sockets::Request;

pub(crate) use reply::{NoReply, PATIENCE, Reply};
#[cfg(all(feature = "online", not(target_family = "wasm")))]
pub(crate) use websocket::WebSocket;
#[cfg(all(feature = "online", target_family = "wasm"))]
pub(crate) use websocket_in_a_page::WebSocket;
