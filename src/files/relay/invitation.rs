//! All that a guest needs to get in, and its code.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use xxhash_rust::xxh3::xxh3_64;

use super::address::Relay;

/// The hash of a key that the host has just made at random.
pub(super) type Secret = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(super) secret: Secret,
    pub relay: Relay,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("the invitation has {0:?} in it, which no code has")]
    Letter(char),
    #[error("the invitation is cut short, or has a wrong letter")]
    Damaged,
}

/// It tells a slip of the hand from a room that has closed.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    (xxh3_64(bytes) as u16).to_le_bytes()
}

impl Invitation {
    pub(crate) const LONGEST: usize = 1000;
}

impl fmt::Display for Invitation {
    /// The secret, then the relay unless it is the usual one, then the checksum.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = self.secret.to_vec();
        if self.relay != Relay::usual() {
            bytes.extend(self.relay.to_string().bytes());
        }
        bytes.extend(checksum(&bytes));
        out.write_str(&BASE32_NOPAD.encode(&bytes))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    /// A code or its link, in either case, however it has been spaced.
    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let code = text
            .rsplit("join=")
            .next()
            .unwrap_or(text)
            .trim()
            .trim_end_matches(['.', ',', ')', '>', '!', '"']);
        let letters =
            code.chars().filter(|&it| !it.is_whitespace() && it != '-').take(Self::LONGEST);
        // These digits are in no code, and look like letters that are.
        let as_meant = |letter: char| match letter.to_ascii_uppercase() {
            '0' => Ok('O'),
            '1' => Ok('I'),
            '8' => Ok('B'),
            sound @ ('A'..='Z' | '2'..='7') => Ok(sound),
            _ => Err(InvitationError::Letter(letter)),
        };
        let code: String = letters.map(as_meant).collect::<Result<_, _>>()?;
        let bytes = BASE32_NOPAD.decode(code.as_bytes()).unwrap_or_default();
        let (body, _) = bytes
            .split_last_chunk()
            .filter(|&(body, sum)| checksum(body) == *sum)
            .ok_or(InvitationError::Damaged)?;
        let (&secret, address) = body.split_first_chunk().ok_or(InvitationError::Damaged)?;
        let relay = if address.is_empty() {
            Ok(Relay::usual())
        } else {
            String::from_utf8_lossy(address).parse()
        };
        Ok(Self { secret, relay: relay.or(Err(InvitationError::Damaged))? })
    }
}

#[test]
fn a_code_is_read_however_it_was_passed_on_and_a_slip_is_named() {
    for relay in [Relay::usual(), "ws://127.0.0.1:9001".parse().unwrap()] {
        let invitation = Invitation { secret: *b"sixteen bytes ok", relay };
        let code = invitation.to_string();
        let spaced = format!(" {}-\n{} ", &code[..9], &code[9..]).to_lowercase().replace('o', "0");
        for text in [&code, &spaced, &format!("https://example.org/#join={code}).")] {
            assert_eq!(text.parse().as_ref(), Ok(&invitation));
        }
        for text in [&code[..code.len() - 8], &code.replacen('O', "P", 1), ""] {
            assert_eq!(text.parse::<Invitation>(), Err(InvitationError::Damaged));
        }
    }
    assert_eq!("AB<C".parse::<Invitation>(), Err(InvitationError::Letter('<')));
}
