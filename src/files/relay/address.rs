//! Where a relay is.

use std::fmt;
use std::str::FromStr;

use http::Uri;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay(pub(super) Uri);

impl Relay {
    pub(crate) const LONGEST: usize = 200;

    /// The Mosquitto project's public one.
    pub(crate) fn usual() -> Self {
        Self(Uri::from_static("wss://test.mosquitto.org:8081/mqtt"))
    }

    pub(crate) fn host(&self) -> &str {
        self.0.host().unwrap_or_default()
    }

    /// Whether it is on the machine that serves a page.
    pub(crate) fn is_beside(&self, page: &str) -> bool {
        let plain = |host: &str| host.replace("localhost", "127.0.0.1");
        page.parse::<Uri>().is_ok_and(|page| page.host().map(plain) == Some(plain(self.host())))
    }
}

impl FromStr for Relay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_sound = |uri: &Uri| {
            matches!(uri.scheme_str(), Some("ws" | "wss"))
                && uri.host().is_some_and(|it| !it.is_empty())
        };
        match text.trim().parse::<Uri>() {
            _ if text.len() > Self::LONGEST => {
                Err(format!("a relay's address has at most {} letters", Self::LONGEST))
            }
            Ok(uri) if is_sound(&uri) => Ok(Self(uri)),
            _ => Err(format!(
                "{:?} is not a relay's address, which begins with wss:// or ws://",
                format!("{text:.40}")
            )),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
