//! Requests where there are sockets and threads.

use std::io::Read;
use std::net::IpAddr;
use std::time::Duration;

use http::Uri;
use ureq::{Agent, Proxy};

use super::reply::{NoReply, PATIENCE, Reply};
use crate::platform::jobs::Feed;

const NAME: &str = concat!("Polterex/", env!("CARGO_PKG_VERSION"), " (a game)");
/// For a server that says nothing at all.
const SILENCE: Duration = Duration::from_secs(8);

pub(crate) struct Request(Feed<Result<Reply, NoReply>>);

impl Request {
    pub(crate) fn get(address: &Uri, most_bytes: usize) -> Self {
        let address = address.clone();
        Self(Feed::start(move |report| _ = report(get(&address, most_bytes).map_err(explain))))
    }

    /// It is given once.
    pub(crate) fn reply(&self) -> Option<Result<Reply, NoReply>> {
        self.0.news().next()
    }
}

fn get(address: &Uri, most_bytes: usize) -> Result<Reply, ureq::Error> {
    let response = agent(address).get(address).call()?;
    let status = response.status();
    let retry_after = response.headers().get("retry-after").and_then(|it| it.to_str().ok());
    let retry_after = retry_after.map(str::to_owned);
    let mut body = Vec::new();
    if status.is_success() {
        // The limit is on what it unpacks to.
        response.into_body().into_reader().take(most_bytes as u64 + 1).read_to_end(&mut body)?;
    }
    if body.len() > most_bytes {
        return Err(ureq::Error::BodyExceedsLimit(most_bytes as u64));
    }
    Ok(Reply { status: status.as_u16(), retry_after, body })
}

fn agent(address: &Uri) -> Agent {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_local = host == "localhost" || host.parse().is_ok_and(|it: IpAddr| it.is_loopback());
    Agent::config_builder()
        .user_agent(NAME)
        .proxy(if is_local { None } else { Proxy::try_from_env() })
        .http_status_as_error(false)
        .max_redirects(3)
        .timeout_connect(Some(SILENCE))
        .timeout_recv_response(Some(SILENCE))
        .timeout_global(Some(PATIENCE))
        .build()
        .into()
}

fn explain(error: ureq::Error) -> NoReply {
    match error {
        ureq::Error::Timeout(_) => NoReply::Late,
        ureq::Error::BodyExceedsLimit(_) => NoReply::TooLarge,
        ureq::Error::Io(cause) => NoReply::Unreachable(cause.to_string()),
        other => NoReply::Unreachable(other.to_string()),
    }
}
