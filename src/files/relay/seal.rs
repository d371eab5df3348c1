//! The handshake, and the sealing of messages after it.
//!
//! An invitation's secret is the handshake's shared key, which keeps strangers out. It is also the
//! hash of the host's public key, so that one guest cannot pass for the host to another.

use blake2::{Blake2s256, Digest};
use data_encoding::BASE32_NOPAD;
use snow::{Builder, HandshakeState, StatelessTransportState};

use super::invitation::Secret;
use crate::rules::netplay::Peer;

const PATTERN: &str = "Noise_NXpsk0_25519_ChaChaPoly_BLAKE2s";
/// In bytes: a handshake's longer message, and what sealing adds to any other.
const HANDSHAKE: usize = 96;
const TAG: usize = 16;
/// A few messages that cannot be opened may be anyone's doing. This many are a flood from the one who knows the topic.
const MOST_FORGERIES: u32 = 500;

fn hash(purpose: &str, bytes: &[u8]) -> [u8; 32] {
    Blake2s256::new()
        .chain_update("polterex ")
        .chain_update(purpose)
        .chain_update(bytes)
        .finalize()
        .into()
}

fn start_of<const N: usize>(hash: [u8; 32]) -> [u8; N] {
    std::array::from_fn(|index| hash[index])
}

fn topic(purpose: &str, bytes: &[u8]) -> String {
    format!("polterex/{}", BASE32_NOPAD.encode(&start_of::<10>(hash(purpose, bytes))))
}

fn builder<'a>() -> Builder<'a> {
    Builder::new(PATTERN.parse().expect("snow knows the pattern"))
}

/// Where guests knock.
pub(super) fn door(secret: &Secret) -> String {
    topic("door", secret)
}

/// What a guest goes by, all of which follows from its knock.
pub(super) struct Caller {
    pub peer: Peer,
    pub to_host: String,
    pub to_guest: String,
}

impl Caller {
    pub(super) fn of(knock: &[u8]) -> Self {
        let peer = Peer(u64::from_le_bytes(start_of(hash("peer", knock))));
        Self { peer, to_host: topic("to the host", knock), to_guest: topic("to the guest", knock) }
    }
}

/// The host's, for one invitation.
pub(super) struct Key {
    private: Vec<u8>,
    pub secret: Secret,
}

impl Key {
    pub(super) fn random() -> Result<Self, snow::Error> {
        let pair = builder().generate_keypair()?;
        Ok(Self { secret: start_of(hash("host", &pair.public)), private: pair.private })
    }

    /// Fails unless the knock was made with its invitation.
    pub(super) fn answer(&self, knock: &[u8]) -> Result<(Vec<u8>, Seal), snow::Error> {
        let shared = hash("shared", &self.secret);
        let mut handshake =
            builder().psk(0, &shared)?.local_private_key(&self.private)?.build_responder()?;
        handshake.read_message(knock, &mut [])?;
        let answer = written(&mut handshake)?;
        Ok((answer, Seal::after(handshake)?))
    }
}

/// A guest's half of a handshake.
pub(super) struct Knock {
    pub bytes: Vec<u8>,
    handshake: HandshakeState,
    secret: Secret,
}

impl Knock {
    pub(super) fn new(secret: Secret) -> Result<Self, snow::Error> {
        let shared = hash("shared", &secret);
        let mut handshake = builder().psk(0, &shared)?.build_initiator()?;
        Ok(Self { bytes: written(&mut handshake)?, handshake, secret })
    }

    /// Nothing unless it was the host who answered.
    pub(super) fn answered(mut self, answer: &[u8]) -> Option<Seal> {
        self.handshake.read_message(answer, &mut []).ok()?;
        if start_of(hash("host", self.handshake.get_remote_static()?)) != self.secret {
            return None;
        }
        Seal::after(self.handshake).ok()
    }
}

fn written(handshake: &mut HandshakeState) -> Result<Vec<u8>, snow::Error> {
    let mut bytes = [0; HANDSHAKE + TAG];
    let length = handshake.write_message(&[], &mut bytes)?;
    Ok(bytes[..length].to_vec())
}

/// Messages are numbered, so that any may be lost and none is taken twice.
pub(super) struct Seal {
    keys: StatelessTransportState,
    sent: u32,
    opened: u32,
    forgeries: u32,
}

impl Seal {
    fn after(handshake: HandshakeState) -> Result<Self, snow::Error> {
        Ok(Self {
            keys: handshake.into_stateless_transport_mode()?,
            sent: 0,
            opened: 0,
            forgeries: 0,
        })
    }

    pub(super) fn close(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        self.sent = self.sent.checked_add(1)?;
        let mut sealed = vec![0; message.len() + TAG];
        self.keys.write_message(self.sent.into(), message, &mut sealed).ok()?;
        sealed.extend(self.sent.to_le_bytes());
        Some(sealed)
    }

    /// Nothing if it is forged or old. A flood of those is given as an empty message, which no peer would send.
    pub(super) fn open(&mut self, sealed: &[u8]) -> Option<Vec<u8>> {
        self.unseal(sealed).or_else(|| {
            self.forgeries = self.forgeries.saturating_add(1);
            (self.forgeries > MOST_FORGERIES).then(Vec::new)
        })
    }

    fn unseal(&mut self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (sealed, number) = sealed.split_last_chunk()?;
        let number = Some(u32::from_le_bytes(*number)).filter(|&it| it > self.opened)?;
        let mut message = vec![0; sealed.len().checked_sub(TAG)?];
        self.keys.read_message(number.into(), sealed, &mut message).ok()?;
        self.opened = number;
        Some(message)
    }
}

#[test]
fn only_the_invited_get_in_only_the_host_answers_and_nothing_is_taken_twice() {
    let [host, other] = [(); 2].map(|()| Key::random().unwrap());
    assert!(host.answer(&Knock::new(other.secret).unwrap().bytes).is_err());
    let impostor = Key { secret: host.secret, ..other };
    let knock = Knock::new(host.secret).unwrap();
    let (answer, _) = impostor.answer(&knock.bytes).unwrap();
    assert!(knock.answered(&answer).is_none());

    let knock = Knock::new(host.secret).unwrap();
    let (answer, mut hosts) = host.answer(&knock.bytes).unwrap();
    let mut guests = knock.answered(&answer).unwrap();
    let [lost, mut sealed] = [b"one", b"two"].map(|it| guests.close(it).unwrap());
    sealed[0] ^= 1;
    assert_eq!(hosts.open(&sealed), None);
    sealed[0] ^= 1;
    assert_eq!(hosts.open(&sealed).unwrap(), b"two");
    assert_eq!([hosts.open(&sealed), hosts.open(&lost), hosts.open(&[1; 9])], [None, None, None]);
    assert_eq!((0..600).position(|_| hosts.open(&lost) == Some(Vec::new())), Some(496));
}
