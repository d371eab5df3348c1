//! Carries a room's messages through a *relay*, which is any MQTT 5 broker that takes WebSockets.
//!
//! Nobody listens: the host and each guest connect to the relay. It is trusted with nothing. A guest
//! *knocks* with a Noise handshake that only the holder of the [`Invitation`] can make, and that
//! only the host can answer, and from then on each message between the two is sealed.

mod address;
#[cfg(feature = "online")]
mod broker;
#[cfg(feature = "online")]
mod guest_link;
#[cfg(feature = "online")]
mod host_link;
mod invitation;
#[cfg(not(feature = "online"))]
mod left_out;
#[cfg(feature = "online")]
mod seal;

pub use address::Relay;
#[cfg(feature = "online")]
pub use guest_link::GuestLink;
#[cfg(feature = "online")]
pub use host_link::HostLink;
pub use invitation::Invitation;
pub(crate) use invitation::InvitationError;
#[cfg(not(feature = "online"))]
pub use left_out::{GuestLink, HostLink};
