//! The connection to a relay, which is made again whenever it is lost.

use std::collections::BTreeSet;
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use mqttbytes::v5::{Connect, ConnectProperties, PingReq, Publish, Subscribe, Unsubscribe};
use mqttbytes::{Error, PacketType, QoS};

use super::address::Relay;
use crate::platform::clock::Moment;
use crate::platform::network::WebSocket;

/// The relay is asked to throw away anything larger.
const MOST_BYTES: usize = 64 << 10;
/// The most that is read in one tick.
const MOST_READS: usize = 256;
const BETWEEN_PINGS: Duration = Duration::from_secs(1);
/// With a ping unanswered for the first the link is in doubt, and for the second it is given up.
const DOUBT: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(6);
const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub(super) struct Broker {
    relay: Relay,
    topics: BTreeSet<String>,
    line: Option<Line>,
    tried: Moment,
    /// Why the last line was lost, until another is made.
    trouble: Option<String>,
}

struct Line {
    socket: WebSocket,
    unread: BytesMut,
    is_accepted: bool,
    pinged: Moment,
    is_answered: bool,
}

impl Broker {
    pub(super) fn connect(relay: Relay) -> Self {
        log::info!("asked={}", relay.host());
        Self {
            line: Some(Line::open(&relay)),
            relay,
            topics: BTreeSet::new(),
            tried: Moment::now(),
            trouble: None,
        }
    }

    pub(super) fn is_linked(&self) -> bool {
        self.line
            .as_ref()
            .is_some_and(|it| it.is_accepted && (it.is_answered || it.pinged.elapsed() < DOUBT))
    }

    pub(super) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(super) fn subscribe(&mut self, topic: String) {
        self.line.iter().for_each(|line| line.subscribe(&topic));
        self.topics.insert(topic);
    }

    pub(super) fn unsubscribe(&mut self, topic: &str) {
        let packet = Unsubscribe { pkid: 1, ..Unsubscribe::new(topic) };
        self.line.iter().for_each(|line| line.send(|out| packet.write(out)));
        self.topics.remove(topic);
    }

    /// It is lost if there is no link.
    pub(super) fn publish(&self, topic: &str, payload: Vec<u8>) {
        let packet = Publish::new(topic, QoS::AtMostOnce, payload);
        self.line
            .iter()
            .filter(|line| line.is_accepted)
            .for_each(|line| line.send(|out| packet.write(out)));
    }

    /// What has come since the last tick, each with its topic.
    pub(super) fn tick(&mut self) -> Vec<(String, Bytes)> {
        let mut post = Vec::new();
        match self.line.as_mut().map(|line| line.tick(&mut post).map(|()| line.is_accepted)) {
            Some(Ok(true)) => self.trouble = None,
            Some(Err(cause)) => {
                if self.trouble.is_none() {
                    log::warn!("{}: {}", self.relay.host(), cause.escape_debug());
                }
                self.trouble = Some(cause);
                self.line = None;
            }
            None if self.tried.elapsed() >= BETWEEN_TRIES => {
                let line = self.line.insert(Line::open(&self.relay));
                self.topics.iter().for_each(|topic| line.subscribe(topic));
                self.tried = Moment::now();
            }
            _ => {}
        }
        post
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        if let Some(line) = self.line.take().filter(|line| line.is_accepted) {
            line.socket.close();
        }
    }
}

impl Line {
    fn open(relay: &Relay) -> Self {
        let socket = WebSocket::open(&relay.0, "mqtt");
        let line = Self {
            socket,
            unread: BytesMut::new(),
            is_accepted: false,
            pinged: Moment::now(),
            is_answered: false,
        };
        let properties = ConnectProperties {
            max_packet_size: Some(MOST_BYTES as u32),
            session_expiry_interval: None,
            receive_maximum: None,
            topic_alias_max: None,
            request_response_info: None,
            request_problem_info: None,
            user_properties: Vec::new(),
            authentication_method: None,
            authentication_data: None,
        };
        // With no name, the relay makes one up.
        line.send(|out| {
            Connect { keep_alive: 60, properties: Some(properties), ..Connect::new("") }.write(out)
        });
        line
    }

    fn subscribe(&self, topic: &str) {
        self.send(|out| Subscribe { pkid: 1, ..Subscribe::new(topic, QoS::AtMostOnce) }.write(out));
    }

    fn send(&self, write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) {
        let mut bytes = BytesMut::new();
        if write(&mut bytes).is_ok() {
            self.socket.send(&bytes);
        }
    }

    /// Fails with why the line is lost.
    fn tick(&mut self, post: &mut Vec<(String, Bytes)>) -> Result<(), String> {
        for _ in 0..MOST_READS {
            let Some(bytes) = self.socket.receive() else { break };
            self.unread.extend_from_slice(&bytes);
            while let Some(heard) = read(&mut self.unread).or(Err("it does not speak MQTT 5"))? {
                self.is_answered = true;
                match heard {
                    Heard::Verdict(0) => self.is_accepted = true,
                    Heard::Verdict(code) => {
                        return Err(format!("it refused the connection, with code {code}"));
                    }
                    Heard::Post(topic, payload) => post.push((topic, payload)),
                    Heard::Other => {}
                }
            }
        }
        if let Some(cause) = self.socket.end() {
            return Err(cause);
        } else if !self.is_answered && self.pinged.elapsed() > PATIENCE {
            return Err("it does not answer".into());
        } else if self.is_answered && self.pinged.elapsed() > BETWEEN_PINGS {
            self.send(|out| PingReq.write(out));
            self.pinged = Moment::now();
            self.is_answered = false;
        }
        Ok(())
    }
}

enum Heard {
    /// On the connection: 0 if it is accepted.
    Verdict(u8),
    Post(String, Bytes),
    Other,
}

/// The next packet, if all of it has come. Only as much of it is read as is needed.
fn read(unread: &mut BytesMut) -> Result<Option<Heard>, Error> {
    let header = match mqttbytes::check(unread.iter(), MOST_BYTES) {
        Err(Error::InsufficientBytes(_)) => return Ok(None),
        other => other?,
    };
    let packet = unread.split_to(header.frame_length()).freeze();
    Ok(Some(match header.packet_type()? {
        PacketType::ConnAck => {
            let after_length = packet.iter().skip(1).skip_while(|&&byte| byte >= 0x80).skip(1);
            Heard::Verdict(after_length.copied().nth(1).ok_or(Error::MalformedPacket)?)
        }
        // Any user of the relay may have written it, so a bad one must not end the line.
        PacketType::Publish => Publish::read(header, packet)
            .map_or(Heard::Other, |it| Heard::Post(it.topic, it.payload)),
        _ => Heard::Other,
    }))
}

#[test]
fn no_bytes_from_a_relay_make_the_reader_panic() {
    let mut dice = crate::rules::dice::Dice::new(1, "relay");
    let mut posts = 0;
    for _ in 0..200_000 {
        let length = dice.below(24);
        let mut bytes = vec![
            [0x30, 0x32, 0x20, dice.bits() as u8][dice.below(4)],
            length as u8 + 3,
            0,
            1,
            b't',
        ];
        bytes.extend(
            (0..length)
                .map(|_| [dice.below(4), dice.below(44), dice.below(256)][dice.below(3)] as u8),
        );
        posts += u32::from(matches!(read(&mut bytes[..].into()), Ok(Some(Heard::Post(..)))));
    }
    assert!(posts > 1000, "{posts}");
}
