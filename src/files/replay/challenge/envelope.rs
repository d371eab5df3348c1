//! A challenge's parts as letters that any address or chat can carry.
//!
//! In base 64 for URLs: the version, the length of the whole, a checksum of the rest, and then each
//! part after its length, packed by PPMd. Zeros end it, since a chat would drop a last `-` or `_`.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as LETTERS;
use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};
use xxhash_rust::xxh3::xxh3_64;

use super::ChallengeError;

const VERSION: u8 = 1;
pub(super) const MOST_LETTERS: usize = 200_000;
/// In bytes, once it is unpacked.
const LARGEST_PART: usize = 2 << 20;
/// For each part, how many bytes before each one help to foretell it.
const ORDERS: [u32; 3] = [8, 2, 2];
const MODEL_BYTES: u32 = 1 << 22;
/// The version, the length and the checksum.
const HEAD: usize = 8;

pub(super) fn seal(parts: [&[u8]; 3]) -> Result<String, ChallengeError> {
    let mut body = Vec::new();
    for (part, order) in parts.into_iter().zip(ORDERS) {
        let packed = pack(part, order).ok_or(ChallengeError::TooLongARun)?;
        body.extend(length_bytes(packed.len()));
        body.extend(packed);
    }
    let length = (HEAD + body.len() + 1).next_multiple_of(3);
    body.resize(length - HEAD, 0);
    let code =
        LETTERS.encode([&[VERSION][..], &length_bytes(length), &checksum(&body), &body].concat());
    if code.len() > MOST_LETTERS { Err(ChallengeError::TooLongARun) } else { Ok(code) }
}

pub(super) fn open(code: &str) -> Result<[Vec<u8>; 3], ChallengeError> {
    if code.len() > MOST_LETTERS {
        return Err(ChallengeError::TooLong);
    }
    let whole = &code.as_bytes()[..code.len() / 4 * 4];
    let bytes = LETTERS.decode(whole).map_err(|_| ChallengeError::Altered)?;
    let (&[version, low, middle, high, ref sum @ ..], mut body) =
        bytes.split_first_chunk::<HEAD>().ok_or(ChallengeError::Cut)?;
    let length = length_of([low, middle, high]);
    if *sum != checksum(body) && bytes.len() < length {
        return Err(ChallengeError::Cut);
    } else if *sum != checksum(body) || bytes.len() != length || whole.len() != code.len() {
        return Err(ChallengeError::Altered);
    } else if version != VERSION {
        return Err(if version > VERSION {
            ChallengeError::Newer
        } else {
            ChallengeError::Altered
        });
    }
    let parts = ORDERS.map(|order| {
        let (&length, rest) = body.split_first_chunk()?;
        let packed;
        (packed, body) = rest.split_at_checked(length_of(length))?;
        unpack(packed, order)
    });
    let [Some(header), Some(holds), Some(tokens)] = parts else {
        return Err(ChallengeError::Altered);
    };
    Ok([header, holds, tokens])
}

fn pack(part: &[u8], order: u32) -> Option<Vec<u8>> {
    if part.len() > LARGEST_PART {
        return None;
    }
    let mut encoder = Ppmd7Encoder::new(Vec::new(), order, MODEL_BYTES).ok()?;
    encoder.write_all(part).ok()?;
    encoder.finish(true).ok()
}

fn unpack(packed: &[u8], order: u32) -> Option<Vec<u8>> {
    let decoder = Ppmd7Decoder::new(packed, order, MODEL_BYTES).ok()?;
    let mut part = Vec::new();
    decoder.take(LARGEST_PART as u64 + 1).read_to_end(&mut part).ok()?;
    (part.len() <= LARGEST_PART).then_some(part)
}

fn checksum(body: &[u8]) -> [u8; 4] {
    (xxh3_64(body) as u32).to_le_bytes()
}

fn length_bytes(length: usize) -> [u8; 3] {
    let [low, middle, high, _] = (length as u32).to_le_bytes();
    [low, middle, high]
}

fn length_of([low, middle, high]: [u8; 3]) -> usize {
    u32::from_le_bytes([low, middle, high, 0]) as usize
}
