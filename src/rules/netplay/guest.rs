//! A guest: it greets the host, fetches each round, and follows its log.

use std::sync::Arc;

use super::allowance::Allowance;
use super::download::Download;
use super::following::Following;
use super::lobby::{Lobby, Sitter};
use super::message::{
    FromGuest, FromHost, MOST_FROM_A_HOST, MOST_PARCEL_BYTES, OFTEN, Refusal, SELDOM, decode,
    encode, version,
};
use super::tape::Tape;
use crate::rules::matchplay::Replay;
use crate::rules::sim::{Command, Game, Seat};
use crate::rules::units::Ticks;

/// A host that is silent for this long, while the relay answers, has gone.
const PATIENCE: Ticks = Ticks(20 * 60);

/// Why a guest is no longer in the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parting {
    Refused(Refusal),
    /// Nobody ever answered.
    Unanswered,
    HostGone,
    /// The host sent something malformed or huge, or too much.
    HostRude,
    Drifted,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Knocking,
    InLobby,
    /// With the share that is done.
    Fetching(f32),
    CatchingUp(f32),
    Playing,
    /// The log has stopped coming.
    Stalled,
    /// The round is, and its tape is whole.
    Over,
}

pub struct Guest {
    /// Its owner sets the name, the monster and the gestures.
    pub own: Sitter,
    clock: Ticks,
    silence: Ticks,
    allowance: Allowance,
    /// With the host's clock when it was sent, and the guest's seat.
    lobby: Option<(Ticks, Lobby, Seat)>,
    /// The latest round's, which may be newer than the one that it is following.
    download: Option<Download>,
    /// With its number.
    following: Option<(u32, Box<Following>)>,
    /// Its wishes as they were last sent.
    told: Option<Sitter>,
    parting: Option<Parting>,
    letters: Vec<Vec<u8>>,
}

impl Guest {
    pub fn new(own: Sitter) -> Self {
        Self {
            own,
            clock: Ticks(0),
            silence: Ticks(0),
            allowance: Allowance::default(),
            lobby: None,
            download: None,
            following: None,
            told: None,
            parting: None,
            letters: Vec::new(),
        }
    }

    /// What a host would call this version.
    pub fn version() -> String {
        version().as_str().to_owned()
    }

    pub fn lobby(&self) -> Option<(&Lobby, Seat)> {
        self.lobby.as_ref().map(|(_, lobby, seat)| (lobby, *seat))
    }

    /// It first plays out what it has of the log.
    pub fn parting(&self) -> Option<&Parting> {
        if self.following().is_some_and(Following::has_work) { None } else { self.parting.as_ref() }
    }

    pub fn status(&self) -> Status {
        match (self.next_round(), self.following()) {
            (Some(download), _) => Status::Fetching(download.share()),
            (None, None) if self.lobby.is_none() => Status::Knocking,
            (None, None) => Status::InLobby,
            (None, Some(it)) if it.is_over => Status::Over,
            (None, Some(it)) if it.is_stalled() => Status::Stalled,
            (None, Some(it)) => it.catching_up().map_or(Status::Playing, Status::CatchingUp),
        }
    }

    /// Whether it has all that it will get of the round that it has been following.
    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Over | Status::Fetching(_))
    }

    /// A round's, once it is whole. The owner answers with [`Self::begin`] or [`Self::leave`].
    pub fn parcel(&self) -> Option<Vec<u8>> {
        if self.parting.is_some() { None } else { self.next_round()?.whole() }
    }

    /// With the recording that was in the parcel.
    pub fn begin(&mut self, blank: Arc<Replay>) {
        if let Some((download, (_, seat))) = self.download.as_ref().zip(self.lobby()) {
            self.following = Some((download.round, Following::new(seat, blank).into()));
        }
    }

    pub fn leave(&mut self) {
        self.part(Parting::Left);
    }

    /// The sure game of the latest round.
    pub fn tape(&self) -> Option<&Tape> {
        self.following().map(|it| &it.tape)
    }

    /// The game that its next command is for.
    pub fn forecast(&self) -> Option<&Game> {
        self.following().map(Following::game)
    }

    /// How often in this round its game has differed from the host's.
    pub fn drifts(&self) -> u32 {
        self.following().map_or(0, |it| it.drifts)
    }

    pub fn take_letters(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.letters)
    }

    pub fn hear(&mut self, bytes: &[u8]) {
        if self.parting.is_some() {
            return;
        }
        self.silence = Ticks(0);
        let message = if self.allowance.spend() { decode(bytes, MOST_FROM_A_HOST) } else { None };
        if message.and_then(|message| self.heed(message)).is_none() {
            self.part(Parting::HostRude);
        }
    }

    /// Gives the game to show, if it has moved. While the guest's own link is down it waits for ever.
    /// `has_time` says whether it may go on catching up in this tick.
    pub fn tick(
        &mut self,
        command: Command,
        is_linked: bool,
        has_time: impl FnMut() -> bool,
    ) -> Option<Game> {
        self.clock = self.clock + Ticks(1);
        self.silence = if is_linked { self.silence + Ticks(1) } else { Ticks(0) };
        self.allowance.tick();
        if self.silence >= PATIENCE {
            self.part(if self.lobby.is_some() { Parting::HostGone } else { Parting::Unanswered });
        } else if self.following().is_some_and(Following::has_given_up) {
            self.part(Parting::Drifted);
        }
        if self.parting().is_some() {
            return None;
        }
        let following = self.following.as_mut().filter(|(_, it)| !it.is_over);
        let shown = following.and_then(|(_, it)| it.tick(command, has_time));
        if self.parting.is_none() {
            self.send();
        }
        shown
    }

    fn following(&self) -> Option<&Following> {
        self.following.as_ref().map(|(_, it)| &**it)
    }

    /// It finishes one round before the next, if the host still has that one.
    fn next_round(&self) -> Option<&Download> {
        self.download.as_ref().filter(|next| match &self.following {
            Some((number, it)) => next.round - number > u32::from(!it.is_over),
            None => true,
        })
    }

    /// Nothing if no honest host would have said it.
    fn heed(&mut self, message: FromHost) -> Option<()> {
        match message {
            FromHost::Refused(why) => self.parting = Some(Parting::Refused(why)),
            FromHost::Lobby { stamp, lobby, seat, round }
                if self.lobby.as_ref().is_none_or(|it| it.0 < stamp) =>
            {
                if lobby.monsters.len() > Lobby::MOST_MONSTERS
                    || round.is_some_and(|it| it.bytes > MOST_PARCEL_BYTES)
                {
                    return None;
                }
                self.lobby = Some((stamp, *lobby, *Seat::ALL.get(seat)?));
                if let Some(notice) = round
                    && self.download.as_ref().is_none_or(|it| it.round < notice.number)
                {
                    self.download = Some(Download::new(notice, self.download.take()));
                }
            }
            FromHost::Chunk { round, index, bytes }
                if let Some(download) = &mut self.download
                    && round == download.round =>
            {
                download.take_in(index, bytes)?;
            }
            FromHost::Log(part)
                if let Some((number, it)) = &mut self.following
                    && part.round == *number =>
            {
                it.take_in(&part)?
            }
            _ => {}
        }
        Some(())
    }

    fn send(&mut self) {
        let mut post = |message: FromGuest| self.letters.push(encode(&message));
        let is_due = |every: u32| self.clock.0 % every == 1;
        if self.lobby.is_none() {
            if is_due(SELDOM / 2) {
                post(FromGuest::Hello(version()));
            }
            return;
        }
        if is_due(SELDOM) || is_due(OFTEN) && self.told.as_ref() != Some(&self.own) {
            let Sitter { name, monster, gesture, .. } = self.told.insert(self.own.clone()).clone();
            post(FromGuest::Wishes { stamp: self.clock, name, monster, gesture });
        }
        if let Some(download) = &mut self.download {
            let chunks = download.wants();
            if !chunks.is_empty() {
                post(FromGuest::Wants { round: download.round, chunks });
            }
        }
        if let Some((round, it)) = &self.following
            && is_due(OFTEN)
            && !it.is_over
        {
            post(it.report(*round));
        }
    }

    fn part(&mut self, why: Parting) {
        if self.parting.is_none() {
            self.letters.push(encode(&FromGuest::Leaving));
            self.parting = Some(why);
        }
    }
}
