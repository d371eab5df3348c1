//! A guest's end: it knocks until the host answers, and then has a sealed channel to it.

use std::time::Duration;

use super::broker::Broker;
use super::invitation::{Invitation, Secret};
use super::seal::{Caller, Knock, Seal, door};
use crate::platform::clock::Moment;

const BETWEEN_KNOCKS: Duration = Duration::from_millis(500);

pub struct GuestLink {
    broker: Broker,
    secret: Secret,
    caller: Caller,
    /// Until it is answered, with when it was last sent.
    knock: Option<(Knock, Option<Moment>)>,
    seal: Option<Seal>,
}

impl GuestLink {
    pub fn open(Invitation { secret, relay }: Invitation) -> Result<Self, String> {
        let knock = Knock::new(secret).map_err(|cause| cause.to_string())?;
        let caller = Caller::of(&knock.bytes);
        let mut broker = Broker::connect(relay);
        broker.subscribe(caller.to_guest.clone());
        Ok(Self { broker, secret, caller, knock: Some((knock, None)), seal: None })
    }

    pub fn is_linked(&self) -> bool {
        self.broker.is_linked()
    }

    /// Why the relay cannot be reached, if it cannot.
    pub fn trouble(&self) -> Option<&str> {
        self.broker.trouble()
    }

    /// What the host has sent since the last tick.
    pub fn tick(&mut self) -> Vec<Vec<u8>> {
        let mut messages = Vec::new();
        for (topic, bytes) in self.broker.tick() {
            match &mut self.seal {
                _ if topic != self.caller.to_guest => {}
                Some(seal) => messages.extend(seal.open(&bytes)),
                None => self.take_answer(&bytes),
            }
        }
        if let Some((knock, sent)) = &mut self.knock
            && self.broker.is_linked()
            && sent.is_none_or(|it| it.elapsed() >= BETWEEN_KNOCKS)
        {
            self.broker.publish(&door(&self.secret), knock.bytes.clone());
            *sent = Some(Moment::now());
        }
        messages
    }

    /// It is lost if the host has not answered yet.
    pub fn post(&mut self, message: &[u8]) {
        if let Some(sealed) = self.seal.as_mut().and_then(|seal| seal.close(message)) {
            self.broker.publish(&self.caller.to_host, sealed);
        }
    }

    /// A false one has spoilt the handshake, so another begins.
    fn take_answer(&mut self, answer: &[u8]) {
        let Some((knock, sent)) = self.knock.take() else { return };
        self.seal = knock.answered(answer);
        if self.seal.is_none()
            && let Ok(knock) = Knock::new(self.secret)
        {
            self.broker.unsubscribe(&self.caller.to_guest);
            self.caller = Caller::of(&knock.bytes);
            self.broker.subscribe(self.caller.to_guest.clone());
            self.knock = Some((knock, sent));
        }
    }
}
