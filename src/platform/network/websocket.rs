//! A WebSocket where there are sockets and threads.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::Duration;

use http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientRequestBuilder, Message};

use crate::platform::clock::Moment;
use crate::platform::jobs::{self, Feed};

/// The most messages that wait in each direction, and the largest that is read.
const QUEUE: usize = 512;
const MOST_BYTES: usize = 256 << 10;
/// For the server to connect, answer the handshake, or take what is written.
const PATIENCE: Duration = Duration::from_secs(8);
/// The thread listens for this long before it looks for something to write.
const GLANCE: Duration = Duration::from_millis(2);
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(crate) struct WebSocket {
    outgoing: SyncSender<Vec<u8>>,
    incoming: Receiver<Vec<u8>>,
    end: Feed<String>,
}

impl WebSocket {
    pub(crate) fn open(address: &Uri, protocol: &'static str) -> Self {
        let (outgoing, to_write) = sync_channel(QUEUE);
        let (read, incoming) = sync_channel(QUEUE);
        let request = ClientRequestBuilder::new(address.clone()).with_sub_protocol(protocol);
        let address = address.clone();
        let end = Feed::start(move |report| {
            let outcome = connect(&address)
                .map_err(Box::from)
                .and_then(|line| carry(request, line, &to_write, &read));
            report(outcome.err().map(|cause| cause.to_string()).unwrap_or_default());
        });
        Self { outgoing, incoming, end }
    }

    /// It waits if the socket is still opening, and is lost if too many do.
    pub(crate) fn send(&self, bytes: &[u8]) {
        self.outgoing.try_send(bytes.to_vec()).ok();
    }

    pub(crate) fn receive(&self) -> Option<Vec<u8>> {
        self.incoming.try_recv().ok()
    }

    /// Why it has closed, if it has.
    pub(crate) fn end(&self) -> Option<String> {
        self.end.news().next()
    }

    /// It gives what has been sent a moment to leave, since the program may be about to end.
    pub(crate) fn close(self) {
        drop(self.outgoing);
        let start = Moment::now();
        jobs::wait_for(|| {
            (self.end.news().next().is_some() || start.elapsed() > LAST_WORDS).then_some(())
        });
    }
}

fn connect(address: &Uri) -> io::Result<TcpStream> {
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    let usual = if address.scheme_str() == Some("wss") { 443 } else { 80 };
    let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
    for place in (host, address.port_u16().unwrap_or(usual)).to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&place, PATIENCE));
    }
    outcome
}

/// Until either end lets go.
fn carry(
    request: ClientRequestBuilder,
    line: TcpStream,
    to_write: &Receiver<Vec<u8>>,
    read: &SyncSender<Vec<u8>>,
) -> Result<(), Box<dyn Error>> {
    line.set_nodelay(true)?;
    line.set_read_timeout(Some(PATIENCE))?;
    line.set_write_timeout(Some(PATIENCE))?;
    let limits = WebSocketConfig::default()
        .max_message_size(Some(MOST_BYTES))
        .max_frame_size(Some(MOST_BYTES));
    let (mut socket, _) =
        tungstenite::client_tls_with_config(request, line.try_clone()?, Some(limits), None)?;
    line.set_read_timeout(Some(GLANCE))?;
    loop {
        match to_write.try_recv() {
            Ok(bytes) => {
                socket.send(Message::binary(bytes))?;
                continue;
            }
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => {}
        }
        match socket.read() {
            Ok(Message::Binary(bytes)) => read.send(bytes.into())?,
            Err(tungstenite::Error::Io(cause))
                if matches!(
                    cause.kind(),
                    ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                ) => {}
            other => _ = other?,
        }
    }
}
