//! What the host knows of one guest, and what that guest is sent of a round.

use std::collections::BTreeSet;

use super::allowance::Allowance;
use super::inbox::Inbox;
use super::message::{OFTEN, SELDOM};
use super::tape::Commands;
use super::track::Track;
use crate::rules::sim::Seat;
use crate::rules::units::Ticks;

/// The most of the log in one message: in changes of command, and in ticks.
const MOST_RUNS: usize = 8000;
pub(super) const MOST_TICKS: usize = 20_000;
/// A guest that lacks more ticks than this is catching up.
const BACKLOG: u32 = 90;
const AWAY: Ticks = Ticks(120);

/// Whoever is at the other end of a link. It stays the same when the link is made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer(pub u64);

pub(super) struct Member {
    pub peer: Peer,
    pub allowance: Allowance,
    pub silence: Ticks,
    /// By its own clock, when it sent the latest wishes that have come.
    pub wished: Ticks,
    /// By the host's, when it may next make a gesture.
    pub may_gesture: Ticks,
    /// In the latest round, and in the one before, which it may not have finished.
    pub parts: [Part; 2],
}

/// Its part in a round.
#[derive(Default)]
pub(super) struct Part {
    pub inbox: Inbox,
    /// How much of the log it has, once it has the parcel.
    pub has: Option<u32>,
    pub is_from_the_start: bool,
    /// Whether it has reported since it was last sent any of the log.
    pub has_reported: bool,
    /// The chunks of the parcel that it is waiting for.
    pub wanted: BTreeSet<u32>,
    /// Where the last that it was sent of the log began, and when that was.
    sent: Option<(u32, Ticks)>,
}

impl Member {
    pub(super) fn new(peer: Peer) -> Self {
        let never = Ticks(0);
        Self {
            peer,
            allowance: Allowance::default(),
            silence: never,
            wished: never,
            may_gesture: never,
            parts: Default::default(),
        }
    }

    pub(super) fn is_away(&self) -> bool {
        self.silence >= AWAY
    }
}

impl Part {
    /// Where what it lacks begins, and that, if it is time to send it. A long run is not repeated
    /// until it should have been answered.
    pub(super) fn due(
        &mut self,
        log: &[Commands],
        clock: Ticks,
    ) -> Option<(u32, [Track; Seat::COUNT])> {
        let has = self.has?;
        let is_a_long_repeat = |from: u32| from == has && log.len() as u32 - has > BACKLOG;
        if self.sent.is_some_and(|(from, at)| {
            (clock - at).0 < if is_a_long_repeat(from) { SELDOM } else { OFTEN }
        }) {
            return None;
        }
        self.sent = Some((has, clock));
        self.has_reported = false;
        let mut tracks: [Track; Seat::COUNT] = Default::default();
        for commands in log[has as usize..].iter().take(MOST_TICKS) {
            if tracks.iter().map(Track::runs).sum::<usize>() >= MOST_RUNS {
                break;
            }
            tracks.iter_mut().zip(commands).for_each(|(track, &command)| track.push(command));
        }
        Some((has, tracks))
    }
}
