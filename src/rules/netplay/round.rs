//! One round, as the host plays it and serves it.

use std::sync::Arc;

use super::member::Part;
use super::message::{CHUNK, FromHost, LONGEST_ROUND, LogPart, MOST_LEAD, RoundNotice, WINDOW};
use super::tape::{Commands, Tape};
use super::track::Track;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::matchplay::Replay;
use crate::rules::sim::{Command, Seat};
use crate::rules::units::Ticks;

pub(super) struct Round {
    pub notice: RoundNotice,
    parcel: Arc<[u8]>,
    pub tape: Tape,
    log: Vec<Commands>,
    bots: [Bot; Seat::COUNT],
    pub is_over: bool,
}

impl Round {
    pub(super) fn after(
        last: Option<&Self>,
        blank: &Replay,
        parcel: Arc<[u8]>,
        skill: BotKind,
    ) -> Self {
        let old = last.into_iter().flat_map(|it| it.parcel.chunks(CHUNK));
        let unchanged =
            parcel.chunks(CHUNK).zip(old).take_while(|(new, old)| new == old).count() as u32;
        Self {
            notice: RoundNotice {
                number: last.map_or(0, |it| it.notice.number + 1),
                bytes: parcel.len(),
                unchanged,
            },
            parcel,
            tape: Tape::new(blank),
            log: Vec::new(),
            bots: Seat::ALL.map(|seat| Bot::seated(seat, skill, blank.setup.seed)),
            is_over: false,
        }
    }

    /// Whether it is a contest that began with this seat.
    pub(super) fn needs(&self, seat: Seat) -> bool {
        self.tape.game().contest().is_some_and(|(contest, _)| contest.has_seat(seat.index()))
    }

    pub(super) fn command_of_a_bot(&mut self, seat: Seat) -> Command {
        self.bots[seat].command(self.tape.game())
    }

    pub(super) fn step(&mut self, commands: Commands) {
        self.tape.step(&commands);
        self.log.push(commands);
        if self.tape.has_ended() || self.tape.now() >= LONGEST_ROUND {
            self.stop();
        }
    }

    pub(super) fn stop(&mut self) {
        self.tape.take_check();
        self.is_over = true;
    }

    /// Nothing if no honest guest would have asked for them.
    pub(super) fn take_wants(&self, part: &mut Part, chunks: Vec<u32>) -> Option<()> {
        if chunks.len() > WINDOW
            || chunks.iter().any(|&index| index as usize >= self.parcel.len().div_ceil(CHUNK))
        {
            return None;
        }
        part.wanted.extend(chunks);
        Some(())
    }

    /// Nothing if no honest guest would have sent them.
    pub(super) fn take_commands(
        &self,
        part: &mut Part,
        has: u32,
        from: u32,
        track: &Track,
    ) -> Option<()> {
        let now = self.tape.now();
        if has > now || u64::from(from) + track.ticks() as u64 > u64::from(has + MOST_LEAD) {
            return None;
        }
        part.has = part.has.max(Some(has));
        part.has_reported = true;
        part.is_from_the_start |= now == 0;
        part.inbox.take_in(now, from, track.commands());
        Some(())
    }

    pub(super) fn next_chunk(&self, part: &mut Part) -> Option<FromHost> {
        let index = part.wanted.pop_first()?;
        Some(FromHost::Chunk {
            round: self.notice.number,
            index,
            bytes: self.parcel.chunks(CHUNK).nth(index as usize)?.to_vec(),
        })
    }

    /// Once it is over, its log goes only to those who still ask.
    pub(super) fn next_of_the_log(&self, part: &mut Part, clock: Ticks) -> Option<FromHost> {
        if self.is_over && !part.has_reported {
            return None;
        }
        let (from, tracks) = part.due(&self.log, clock)?;
        Some(FromHost::Log(Box::new(LogPart {
            round: self.notice.number,
            from,
            tracks,
            length: self.tape.now(),
            is_final: self.is_over,
            heard: part.inbox.heard,
            check: self.tape.last_check(),
        })))
    }
}
