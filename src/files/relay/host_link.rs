//! The host's end: it answers knocks, and has a sealed channel to each who has made one.

use super::address::Relay;
use super::broker::Broker;
use super::invitation::Invitation;
use super::seal::{Caller, Key, Seal, door};
use crate::rules::netplay::{Letter, Peer};

/// The most knocks that are answered in one tick, and the most channels that have yet to carry a message.
const MOST_KNOCKS: usize = 4;
const MOST_UNUSED: usize = 16;
/// With this many more knocks than it can answer, the invitation is in the wrong hands.
const FLOOD: usize = 1000;

pub struct HostLink {
    broker: Broker,
    key: Key,
    invitation: Invitation,
    /// Oldest first.
    channels: Vec<Channel>,
    unanswered: usize,
}

struct Channel {
    caller: Caller,
    seal: Seal,
    /// For a knock that comes again, until the channel has been used.
    answer: Option<Vec<u8>>,
}

impl HostLink {
    pub fn open(relay: Relay) -> Result<Self, String> {
        let key = Key::random().map_err(|cause| cause.to_string())?;
        let mut broker = Broker::connect(relay.clone());
        broker.subscribe(door(&key.secret));
        Ok(Self {
            broker,
            invitation: Invitation { secret: key.secret, relay },
            key,
            channels: Vec::new(),
            unanswered: 0,
        })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn is_linked(&self) -> bool {
        self.broker.is_linked()
    }

    /// Why the relay cannot be reached, if it cannot.
    pub fn trouble(&self) -> Option<&str> {
        self.broker.trouble()
    }

    /// What has come since the last tick.
    pub fn tick(&mut self) -> Vec<(Peer, Vec<u8>)> {
        let door = door(&self.key.secret);
        let (knocks, rest): (Vec<_>, Vec<_>) =
            self.broker.tick().into_iter().partition(|it| it.0 == door);
        knocks.iter().take(MOST_KNOCKS).for_each(|(_, knock)| self.answer(knock));
        self.unanswered = (self.unanswered + knocks.len()).saturating_sub(MOST_KNOCKS);
        if self.unanswered > FLOOD {
            self.unanswered = 0;
            self.post(Letter::NewInvitation);
        }
        let opened = rest.iter().filter_map(|(topic, sealed)| {
            let channel = self.channels.iter_mut().find(|it| it.caller.to_host == *topic)?;
            let message = channel.seal.open(sealed)?;
            channel.answer = None;
            Some((channel.caller.peer, message))
        });
        opened.collect()
    }

    pub fn post(&mut self, letter: Letter) {
        match letter {
            Letter::To(peer, message) => {
                if let Some(channel) = self.channels.iter_mut().find(|it| it.caller.peer == peer)
                    && let Some(sealed) = channel.seal.close(&message)
                {
                    self.broker.publish(&channel.caller.to_guest, sealed);
                }
            }
            Letter::HangUp(peer) => self.hang_up(|channel| channel.caller.peer == peer),
            Letter::NewInvitation => {
                self.broker.unsubscribe(&door(&self.key.secret));
                self.hang_up(|channel| channel.answer.is_some());
                // If no key can be made, nobody more gets in.
                if let Ok(key) = Key::random() {
                    self.invitation.secret = key.secret;
                    self.broker.subscribe(door(&key.secret));
                    self.key = key;
                }
            }
        }
    }

    fn answer(&mut self, knock: &[u8]) {
        let caller = Caller::of(knock);
        let peer = caller.peer;
        if !self.channels.iter().any(|it| it.caller.peer == peer) {
            let Ok((answer, seal)) = self.key.answer(knock) else { return };
            let unused = self.channels.iter().rev().filter(|it| it.answer.is_some());
            if let Some(oldest) = unused.map(|it| it.caller.peer).nth(MOST_UNUSED) {
                self.hang_up(|channel| channel.caller.peer == oldest);
            }
            self.broker.subscribe(caller.to_host.clone());
            self.channels.push(Channel { caller, seal, answer: Some(answer) });
        }
        if let Some(Channel { caller, answer: Some(answer), .. }) =
            self.channels.iter().find(|it| it.caller.peer == peer)
        {
            self.broker.publish(&caller.to_guest, answer.clone());
        }
    }

    fn hang_up(&mut self, mut is_done: impl FnMut(&Channel) -> bool) {
        for channel in self.channels.extract_if(.., |channel| is_done(channel)) {
            self.broker.unsubscribe(&channel.caller.to_host);
        }
    }
}
