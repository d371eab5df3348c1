//! Hexword: a six-letter word runs round each *block*, either way and from any of its six *signs*,
//! and shares those with its neighbours.

mod filling;
mod hex;
mod puzzle;
mod round;

pub(crate) use hex::Hex;
pub use puzzle::Hexword;
pub(crate) use round::Round;
