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
/// Playing the log again mends a drift that was this machine's accident, and no other.
const MOST_DRIFTS: u32 = 2;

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
    /// With its number.
    round: Option<(u32, Stage)>,
    /// Its wishes as they were last sent.
    told: Option<Sitter>,
    parting: Option<Parting>,
    letters: Vec<Vec<u8>>,
}

enum Stage {
    Fetching(Download),
    Following(Box<Following>),
}

impl Guest {
    pub fn new(own: Sitter) -> Self {
        Self {
            own,
            clock: Ticks(0),
            silence: Ticks(0),
            allowance: Allowance::default(),
            lobby: None,
            round: None,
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

    pub fn parting(&self) -> Option<&Parting> {
        self.parting.as_ref()
    }

    pub fn status(&self) -> Status {
        match &self.round {
            None if self.lobby.is_none() => Status::Knocking,
            None => Status::InLobby,
            Some((_, Stage::Fetching(download))) => Status::Fetching(download.share()),
            Some((_, Stage::Following(it))) if it.is_over => Status::Over,
            Some((_, Stage::Following(it))) if it.is_stalled() => Status::Stalled,
            Some((_, Stage::Following(it))) => {
                it.catching_up().map_or(Status::Playing, Status::CatchingUp)
            }
        }
    }

    /// A round's, once it is whole. The owner answers with [`Self::begin`] or [`Self::leave`].
    pub fn parcel(&self) -> Option<Vec<u8>> {
        match &self.round {
            Some((_, Stage::Fetching(download))) if self.parting.is_none() => download.whole(),
            _ => None,
        }
    }

    /// With the recording that was in the parcel.
    pub fn begin(&mut self, blank: Arc<Replay>) {
        if let Some(((_, stage), (_, _, seat))) = self.round.as_mut().zip(self.lobby.as_ref()) {
            *stage = Stage::Following(Following::new(*seat, blank).into());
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
        } else if self.drifts() > MOST_DRIFTS {
            self.part(Parting::Drifted);
        }
        if self.parting.is_some() {
            return None;
        }
        let shown = match &mut self.round {
            Some((_, Stage::Following(it))) if !it.is_over => it.tick(command, has_time),
            _ => None,
        };
        self.send();
        shown
    }

    fn following(&self) -> Option<&Following> {
        match &self.round {
            Some((_, Stage::Following(it))) => Some(it),
            _ => None,
        }
    }

    /// Nothing if no honest host would have said it.
    fn heed(&mut self, message: FromHost) -> Option<()> {
        match (message, &mut self.round) {
            (FromHost::Refused(why), _) => self.parting = Some(Parting::Refused(why)),
            (FromHost::Lobby { stamp, lobby, seat, round }, on)
                if self.lobby.as_ref().is_none_or(|it| it.0 < stamp) =>
            {
                if lobby.monsters.len() > Lobby::MOST_MONSTERS
                    || round.is_some_and(|it| it.1 > MOST_PARCEL_BYTES)
                {
                    return None;
                }
                self.lobby = Some((stamp, *lobby, *Seat::ALL.get(seat)?));
                if let Some((number, length)) = round
                    && on.as_ref().is_none_or(|it| it.0 < number)
                {
                    *on = Some((number, Stage::Fetching(Download::new(length))));
                }
            }
            (
                FromHost::Chunk { round, index, bytes },
                Some((number, Stage::Fetching(download))),
            ) if round == *number => {
                download.take_in(index, bytes)?;
            }
            (FromHost::Log(part), Some((number, Stage::Following(it))))
                if part.round == *number =>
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
        match &mut self.round {
            Some((round, Stage::Fetching(download))) => {
                let chunks = download.wants();
                if !chunks.is_empty() {
                    post(FromGuest::Wants { round: *round, chunks });
                }
            }
            Some((round, Stage::Following(it))) if is_due(OFTEN) && !it.is_over => {
                post(it.report(*round))
            }
            _ => {}
        }
    }

    fn part(&mut self, why: Parting) {
        if self.parting.is_none() {
            self.letters.push(encode(&FromGuest::Leaving));
            self.parting = Some(why);
        }
    }
}
