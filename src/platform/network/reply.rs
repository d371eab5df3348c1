//! What comes of a request.

use std::time::Duration;

/// For the whole of a reply.
pub(crate) const PATIENCE: Duration = Duration::from_secs(15);

pub(crate) struct Reply {
    pub status: u16,
    /// The header, as it came.
    pub retry_after: Option<String>,
    /// Empty unless the status is a success.
    pub body: Vec<u8>,
}

pub(crate) enum NoReply {
    Unreachable(String),
    Late,
    TooLarge,
}
