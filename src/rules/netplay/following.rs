//! A round as a guest plays it: the log so far, the sure game, and the forecast.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::forecast::Forecast;
use super::lead::Lead;
use super::member::MOST_TICKS;
use super::message::{FromGuest, LONGEST_ROUND, LogPart, MOST_LEAD};
use super::tape::{Commands, Tape};
use crate::rules::matchplay::Replay;
use crate::rules::sim::{Command, Game, Seat};

/// With more of the log than this to play, it stops showing the game and catches up.
const FAR_BEHIND: u32 = 2 * MOST_LEAD;
/// The lead that it starts with, before the host has said how early its commands come.
const FIRST_LEAD: u32 = 10;
/// It loses at most one tick in so many.
const BETWEEN_WAITS: u32 = 4;
/// Playing the log again mends a drift that was this machine's accident, and no other.
const MOST_DRIFTS: u32 = 2;

pub(super) struct Following {
    seat: Seat,
    blank: Arc<Replay>,
    log: Vec<Commands>,
    /// The host's whole log: how long it is, and whether it is final.
    length: u32,
    is_final: bool,
    check: (u32, u64),
    pub tape: Tape,
    /// None while it is catching up.
    forecast: Option<Forecast>,
    lead: Lead,
    /// The guest's commands by their ticks, and the end of those that the host has.
    own: BTreeMap<u32, Command>,
    heard: u32,
    since_a_wait: u32,
    pub drifts: u32,
    /// Whether it has played all of a final log, and agrees with the host on how that ends.
    pub is_over: bool,
}

impl Following {
    pub(super) fn new(seat: Seat, blank: Arc<Replay>) -> Self {
        let tape = Tape::new(&blank);
        Self {
            seat,
            blank,
            log: Vec::new(),
            length: 0,
            is_final: false,
            check: tape.last_check(),
            tape,
            forecast: None,
            lead: Lead::default(),
            own: BTreeMap::new(),
            heard: 0,
            since_a_wait: 0,
            drifts: 0,
            is_over: false,
        }
    }

    /// Nothing if no honest host would have sent it.
    pub(super) fn take_in(&mut self, part: &LogPart) -> Option<()> {
        let ticks = part.tracks[0].ticks();
        let end = part.from as usize + ticks.min(MOST_TICKS);
        let is_sound = part.length <= LONGEST_ROUND
            && part.from as usize <= self.log.len()
            && ticks <= MOST_TICKS
            && !(self.is_final && part.length > self.length)
            && end <= part.length as usize
            && part.tracks.iter().all(|track| track.ticks() == ticks);
        if !is_sound {
            return None;
        }
        let known = self.log.len() - part.from as usize;
        let mut tracks = part.tracks.each_ref().map(|track| track.commands().skip(known));
        self.log.extend(
            (known..ticks).map(|_| tracks.each_mut().map(|track| track.next().unwrap_or_default())),
        );
        if part.length >= self.length && !self.is_final {
            self.length = part.length;
            self.is_final = part.is_final;
            self.check = part.check;
            self.heard = self.heard.max(part.heard);
            self.lead.note(part.heard, part.length);
        }
        Some(())
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.drifts > MOST_DRIFTS
    }

    /// Whether it has some of the log that it has yet to play.
    pub(super) fn has_work(&self) -> bool {
        let has_its_end = self.is_final && self.log.len() as u32 == self.length;
        !self.is_over
            && !self.has_given_up()
            && (has_its_end || (self.tape.now() as usize) < self.log.len())
    }

    /// How much of the log it has played, if it is catching up.
    pub(super) fn catching_up(&self) -> Option<f32> {
        self.forecast.is_none().then(|| self.tape.now() as f32 / self.length.max(1) as f32)
    }

    /// Whether it has run as far ahead as it may.
    pub(super) fn is_stalled(&self) -> bool {
        self.forecast.as_ref().is_some_and(|it| it.lead() >= MOST_LEAD)
    }

    pub(super) fn game(&self) -> &Game {
        self.forecast.as_ref().map_or(self.tape.game(), Forecast::game)
    }

    /// Gives the game to show, if it has moved. `has_time` is asked as it catches up.
    pub(super) fn tick(
        &mut self,
        command: Command,
        mut has_time: impl FnMut() -> bool,
    ) -> Option<Game> {
        if self.length - self.tape.now() > FAR_BEHIND {
            self.forecast = None;
        }
        while let Some(&commands) = self.log.get(self.tape.now() as usize)
            && !self.tape.has_ended()
            && (self.forecast.is_some() || has_time())
        {
            self.tape.step(&commands);
            self.forecast.iter_mut().for_each(|it| it.confirm(self.tape.game(), commands));
        }
        let is_at_the_end = self.is_final && self.tape.now() == self.length;
        if is_at_the_end {
            self.tape.take_check();
        }
        let ends_too_soon = self.tape.has_ended() && self.tape.now() < self.length;
        if ends_too_soon || self.tape.differs_from(self.check) {
            self.drifts += 1;
            self.forecast = None;
            if !self.has_given_up() {
                self.tape = Tape::new(&self.blank);
            }
            return None;
        }
        self.is_over = is_at_the_end;
        self.run_ahead(command)
    }

    fn run_ahead(&mut self, command: Command) -> Option<Game> {
        let now = self.tape.now();
        if self.forecast.is_none() && now > 0 && now == self.length {
            self.forecast =
                Some(Forecast::new(self.seat, self.tape.game(), self.log[now as usize - 1]));
        }
        let forecast = self.forecast.as_mut()?;
        self.own = self.own.split_off(&self.heard.max(now.saturating_sub(MOST_LEAD)).min(now));
        forecast.correct(self.tape.game(), |tick| self.own.get(&tick).copied().unwrap_or_default());
        self.since_a_wait += 1;
        let is_unchanged = self.own.last_key_value().is_some_and(|(_, &last)| last == command);
        let wanted = match forecast.lead() {
            _ if self.is_over => return forecast.show(self.tape.game()),
            0 => {
                self.lead = Lead::afresh(now + FIRST_LEAD);
                FIRST_LEAD
            }
            lead => self.lead.ticks(now + lead, is_unchanged && self.since_a_wait >= BETWEEN_WAITS),
        };
        if wanted == 0 {
            self.since_a_wait = 0;
        }
        let ticks = wanted.min(MOST_LEAD - forecast.lead());
        for index in 0..ticks {
            let command = if index == 0 { command } else { command.continued() };
            // One that may have been sent already stays as it was.
            let command = *self.own.entry(now + forecast.lead()).or_insert(command);
            forecast.step(command);
        }
        if ticks == 0 || self.tape.has_ended() { None } else { forecast.show(self.tape.game()) }
    }

    /// What it has of the log, and its latest unbroken run of commands that the host lacks.
    pub(super) fn report(&self, round: u32) -> FromGuest {
        let end = self.own.last_key_value().map_or(0, |(&tick, _)| tick + 1);
        let lacking = (self.heard..end).rev().take_while(|tick| self.own.contains_key(tick));
        let from = lacking.last().unwrap_or(end);
        let track = self.own.range(from..).map(|(_, &command)| command).collect();
        FromGuest::Commands { round, has: self.log.len() as u32, from, track }
    }
}
