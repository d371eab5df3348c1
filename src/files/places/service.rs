//! One server: where it is, and the manners that it is owed.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use http::Uri;

use super::error::{PlaceError, Trouble, brief};
use crate::platform::clock::{self, Moment};
use crate::platform::network::{NoReply, Reply, Request};

/// In seconds: the wait after a 429 that names none, and the longest that is heeded.
const USUAL_WAIT: u64 = 10;
const LONGEST_WAIT: u64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ServiceKind {
    Geocoder,
    Tiles,
}

impl ServiceKind {
    pub(crate) fn usual_address(self) -> &'static str {
        match self {
            Self::Geocoder => "https://photon.komoot.io/api",
            Self::Tiles => "https://tiles.openfreemap.org/planet",
        }
    }
}

/// On the web.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(pub(super) Uri);

impl Address {
    pub(crate) const LONGEST: usize = 500;

    pub(crate) fn host(&self) -> &str {
        self.0.host().unwrap_or_default()
    }
}

impl FromStr for Address {
    type Err = PlaceError;

    fn from_str(text: &str) -> Result<Self, PlaceError> {
        let uri = text.trim().parse::<Uri>().ok().filter(|uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.host().is_some_and(|it| !it.is_empty())
        });
        uri.map(Self).ok_or_else(|| PlaceError::NotAnAddress(brief(text)))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

pub(crate) struct Service {
    pub address: Address,
    /// Until this, it has asked to be left alone.
    closed_until: Option<Moment>,
}

/// A request, and whom to blame for its answer.
pub(super) struct Question {
    request: Request,
    pub to: Address,
    most_mebibytes: usize,
}

impl Service {
    pub(crate) fn at(address: Address) -> Self {
        Self { address, closed_until: None }
    }

    pub(super) fn ask(&self, to: Address, most_mebibytes: usize) -> Result<Question, PlaceError> {
        let wait = self.closed_until.and_then(|it| it.checked_duration_since(Moment::now()));
        if let Some(wait) = wait {
            return Err(to.blame(Trouble::Busy(wait.as_secs() + 1)));
        }
        log::info!("asked={}", to.host());
        Ok(Question { request: Request::get(&to.0, most_mebibytes << 20), to, most_mebibytes })
    }

    /// The body, once it has come. It may be empty.
    pub(super) fn answer(&mut self, question: &Question) -> Option<Result<Vec<u8>, Trouble>> {
        let body = match question.request.reply()? {
            Ok(reply) => body_of(reply),
            Err(NoReply::Unreachable(cause)) => Err(Trouble::Unreachable(brief(cause))),
            Err(NoReply::Late) => Err(Trouble::Late),
            Err(NoReply::TooLarge) => Err(Trouble::TooLarge(question.most_mebibytes)),
        };
        if let Err(Trouble::Busy(seconds)) = body {
            self.closed_until = Some(Moment::now() + Duration::from_secs(seconds));
        }
        Some(body)
    }
}

impl Address {
    pub(super) fn blame(&self, trouble: Trouble) -> PlaceError {
        PlaceError::Server { host: self.host().to_owned(), trouble }
    }
}

fn body_of(Reply { status, retry_after, body }: Reply) -> Result<Vec<u8>, Trouble> {
    match status {
        200..300 if body.trim_ascii_start().starts_with(b"<") => Err(Trouble::WebPage),
        200..300 => Ok(body),
        404 => Err(Trouble::NotFound),
        429 => {
            let seconds = retry_after.as_deref().and_then(seconds_to_wait).unwrap_or(USUAL_WAIT);
            Err(Trouble::Busy(seconds.clamp(1, LONGEST_WAIT)))
        }
        500.. => Err(Trouble::Failed(status)),
        _ => Err(Trouble::Refused(status)),
    }
}

/// The header has a count of them, or a date.
fn seconds_to_wait(retry_after: &str) -> Option<u64> {
    retry_after.trim().parse().ok().or_else(|| {
        let then = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(retry_after).ok()?;
        Some(then.duration_since(clock::now()).as_secs().max(0) as u64)
    })
}

/// A body that must be JSON of one shape.
pub(super) fn parsed<T: serde::de::DeserializeOwned>(
    body: &[u8],
    wanted: &'static str,
) -> Result<T, Trouble> {
    let text = encoding_rs::UTF_8.decode(body).0;
    if text.trim().is_empty() {
        return Err(Trouble::Empty);
    }
    serde_json::from_str(&text).map_err(|cause| Trouble::foreign(wanted, cause))
}
