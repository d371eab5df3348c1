//! The host: it lets guests in, writes the log, and sends it on. With no guests it is a game on one screen.

use std::sync::Arc;

use super::lobby::{Gesture, Lobby, Name, Occupant, Sitter};
use super::member::{Member, Part, Peer};
use super::message::{
    FromGuest, FromHost, MOST_FROM_A_GUEST, Refusal, SELDOM, decode, encode, version,
};
use super::round::Round;
use super::tape::{Commands, Tape};
use crate::rules::bot::BotKind;
use crate::rules::matchplay::Replay;
use crate::rules::sim::{Command, Seat};
use crate::rules::units::Ticks;

/// The longest that a round's start waits for guests to fetch its parcel. Any that is later joins late.
const LONGEST_WAIT: Ticks = Ticks(10 * 60);
/// A guest who has been silent for this long gives its seat up to a newcomer who finds no other.
const FORFEIT: Ticks = Ticks(20 * 60);
const BETWEEN_GESTURES: Ticks = Ticks(30);
/// While others are playing, so that a parcel does not crowd out their log. Otherwise one goes each tick.
const BETWEEN_CHUNKS: u32 = 12;

/// What the host asks of the link.
#[derive(Debug, PartialEq, Eq)]
pub enum Letter {
    To(Peer, Vec<u8>),
    HangUp(Peer),
    /// The invitation is in the wrong hands.
    NewInvitation,
}

#[derive(Default)]
pub struct Host {
    /// Its owner sets the mode, the city and the seats that are not guests'.
    pub lobby: Lobby,
    clock: Ticks,
    members: [Option<Member>; Seat::COUNT],
    /// Whoever last forfeited each seat, until they are back to be told so.
    displaced: [Option<Peer>; Seat::COUNT],
    /// The latest, and the one before.
    rounds: [Option<Round>; 2],
    starts_by: Ticks,
    /// Whose turn it is for a chunk.
    served: usize,
    /// The lobby as it was last sent.
    told: Lobby,
    letters: Vec<Letter>,
}

impl Host {
    /// The `parcel` must describe the same game as the `blank` recording.
    pub fn start(&mut self, blank: &Replay, parcel: Arc<[u8]>, skill: BotKind) {
        self.stop();
        self.rounds.swap(0, 1);
        self.rounds[0] = Some(Round::after(self.rounds[1].as_ref(), blank, parcel, skill));
        self.starts_by = self.clock + LONGEST_WAIT;
        for Member { parts, .. } in self.members.iter_mut().flatten() {
            *parts = [Part::default(), std::mem::take(&mut parts[0])];
        }
        self.told = Lobby::default();
    }

    /// Ends the round where it stands.
    pub fn stop(&mut self) {
        self.rounds[0].iter_mut().for_each(Round::stop);
    }

    pub fn tape(&self) -> Option<&Tape> {
        Some(&self.rounds[0].as_ref()?.tape)
    }

    pub fn is_playing(&self) -> bool {
        self.round_in_play().is_some()
    }

    /// Whether every guest has said what it is called, and which monster it wants.
    pub fn has_heard_all(&self) -> bool {
        self.members.iter().flatten().all(|member| member.wished > Ticks(0))
    }

    /// Empties a seat. A guest who is removed cannot come back with the same invitation.
    pub fn remove(&mut self, seat: Seat) {
        self.expel(seat, Refusal::Removed);
    }

    pub fn close(&mut self) {
        Seat::ALL.into_iter().for_each(|seat| self.part_with(seat, Some(Refusal::Closed)));
    }

    pub fn take_letters(&mut self) -> Vec<Letter> {
        std::mem::take(&mut self.letters)
    }

    /// Says whether it played a tick. `own` has the commands of the seats that are local.
    pub fn tick(&mut self, own: &Commands) -> bool {
        self.clock = self.clock + Ticks(1);
        for (member, sitter) in self.members.iter_mut().zip(&mut self.lobby.seats) {
            let Some((member, sitter)) = member.as_mut().zip(sitter.as_mut()) else { continue };
            member.allowance.tick();
            member.silence = member.silence + Ticks(1);
            sitter.occupant = if member.is_away() { Occupant::Away } else { Occupant::Guest };
        }
        let has_played = self.play(own);
        self.send();
        has_played
    }

    /// Only the seat that is the peer's own is ever touched by what it says.
    pub fn hear(&mut self, peer: Peer, bytes: &[u8]) {
        let message = decode(bytes, MOST_FROM_A_GUEST);
        let is_its = |&seat: &Seat| self.members[seat].as_ref().is_some_and(|it| it.peer == peer);
        let Some(seat) = Seat::ALL.into_iter().find(is_its) else {
            return self.greet(peer, message);
        };
        if message.and_then(|message| self.heed(seat, message)).is_none() {
            self.expel(seat, Refusal::Rude);
        }
    }

    fn greet(&mut self, peer: Peer, message: Option<FromGuest>) {
        let was_displaced = self.displaced.iter_mut().find_map(|it| it.take_if(|it| *it == peer));
        let refusal = match (message, self.vacancy()) {
            _ if was_displaced.is_some() => Refusal::Forfeited,
            (Some(FromGuest::Hello(theirs)), _) if theirs != version() => {
                Refusal::Version(version())
            }
            (Some(FromGuest::Hello(_)), Some(seat)) => {
                self.displace(seat);
                self.lobby.seats[seat] =
                    Some(Sitter::new(Occupant::Guest, Name::default(), seat.index()));
                self.members[seat] = Some(Member::new(peer));
                return;
            }
            (Some(FromGuest::Hello(_)), None) => Refusal::Full,
            // It may have been on its way when its sender left.
            (Some(_), _) => return self.letters.push(Letter::HangUp(peer)),
            (None, _) => Refusal::Rude,
        };
        self.letters
            .extend([Letter::To(peer, encode(&FromHost::Refused(refusal))), Letter::HangUp(peer)]);
    }

    /// Its channel stays open, since it could not hear a refusal now.
    fn displace(&mut self, seat: Seat) {
        if let Some(Member { peer, .. }) = self.members[seat].take() {
            self.letters.extend(self.displaced[seat].replace(peer).map(Letter::HangUp));
        }
    }

    fn round_in_play(&self) -> Option<&Round> {
        self.rounds[0].as_ref().filter(|round| !round.is_over)
    }

    /// An empty seat, or else a bot's, or else that of one who is long gone. One that a contest
    /// did not begin with is only for watching from, so it is the last that is given.
    fn vacancy(&self) -> Option<Seat> {
        let cost = |seat: Seat| match (&self.lobby.seats[seat], &self.members[seat]) {
            (None, _) => Some(0),
            (Some(Sitter { occupant: Occupant::Bot, .. }), _) => Some(1),
            (_, Some(member)) if member.silence >= FORFEIT => Some(2),
            _ => None,
        };
        let is_needed = |seat: Seat| self.round_in_play().is_some_and(|round| round.needs(seat));
        let free =
            Seat::ALL.into_iter().filter_map(|seat| Some((!is_needed(seat), cost(seat)?, seat)));
        free.min().map(|(.., seat)| seat)
    }

    /// Nothing if no honest guest would have said it.
    fn heed(&mut self, seat: Seat, message: FromGuest) -> Option<()> {
        let member = self.members[seat].as_mut()?;
        member.silence = Ticks(0);
        if !member.allowance.spend() {
            return None;
        }
        let place_of = |number: u32| {
            self.rounds
                .iter()
                .position(|it| it.as_ref().is_some_and(|it| it.notice.number == number))
        };
        match message {
            FromGuest::Leaving => self.part_with(seat, None),
            FromGuest::Wishes { stamp, name, monster, gesture } if stamp > member.wished => {
                member.wished = stamp;
                self.grant(seat, name, monster, gesture);
            }
            FromGuest::Wants { round, chunks } if place_of(round) == Some(0) => {
                self.rounds[0].as_ref()?.take_wants(&mut member.parts[0], chunks)?;
            }
            FromGuest::Commands { round, has, from, track }
                if let Some(place) = place_of(round) =>
            {
                self.rounds[place].as_ref()?.take_commands(
                    &mut member.parts[place],
                    has,
                    from,
                    &track,
                )?;
            }
            _ => {}
        }
        Some(())
    }

    fn grant(&mut self, seat: Seat, name: Name, monster: usize, gesture: Option<(u8, Gesture)>) {
        let Some((member, sitter)) =
            self.members[seat].as_mut().zip(self.lobby.seats[seat].as_mut())
        else {
            return;
        };
        sitter.name = name;
        sitter.monster = monster % Lobby::MOST_MONSTERS;
        if gesture != sitter.gesture && self.clock >= member.may_gesture {
            sitter.gesture = gesture;
            member.may_gesture = self.clock + BETWEEN_GESTURES;
        }
    }

    fn expel(&mut self, seat: Seat, why: Refusal) {
        self.letters.extend(self.members[seat].is_some().then_some(Letter::NewInvitation));
        self.part_with(seat, Some(why));
        self.lobby.seats[seat] = None;
    }

    fn part_with(&mut self, seat: Seat, why: Option<Refusal>) {
        let Some(Member { peer, .. }) = self.members[seat].take() else { return };
        self.lobby.seats[seat] = None;
        self.letters.extend(why.map(|why| Letter::To(peer, encode(&FromHost::Refused(why)))));
        self.letters.push(Letter::HangUp(peer));
    }

    /// A bot plays on for a rival who has left.
    fn play(&mut self, own: &Commands) -> bool {
        let Some(round) = self.rounds[0].as_mut().filter(|it| !it.is_over) else { return false };
        let now = round.tape.now();
        let is_fetching = |member: &Member| member.parts[0].has.is_none() && !member.is_away();
        if now == 0 && self.clock < self.starts_by && self.members.iter().flatten().any(is_fetching)
        {
            return false;
        }
        let commands = Seat::ALL.map(|seat| {
            match (&mut self.members[seat], self.lobby.seats[seat].as_ref().map(|it| it.occupant)) {
                (Some(Member { parts: [part, _], .. }), _) => {
                    part.inbox.command(now, part.is_from_the_start)
                }
                (None, Some(Occupant::Local)) => own[seat],
                (None, None) if !round.needs(seat) => Command::ABSENT,
                (None, _) => round.command_of_a_bot(seat),
            }
        });
        round.step(commands);
        true
    }

    fn send(&mut self) {
        let has_news = self.told != self.lobby && self.clock.0.is_multiple_of(4);
        let tells = has_news || self.clock.0.is_multiple_of(SELDOM);
        if tells {
            self.told.clone_from(&self.lobby);
        }
        let round = self.round_in_play().map(|it| it.notice);
        for (seat, member) in self.members.iter_mut().enumerate() {
            let Some(member) = member else { continue };
            let lobby = tells.then(|| FromHost::Lobby {
                stamp: self.clock,
                lobby: self.lobby.clone().into(),
                seat,
                round,
            });
            let mut messages = Vec::from_iter(lobby);
            // One who may not be there is sent none of the log, which would only pile up for it.
            if !member.is_away() {
                let rounds = self.rounds.iter().zip(&mut member.parts);
                messages.extend(
                    rounds.filter_map(|(round, part)| {
                        round.as_ref()?.next_of_the_log(part, self.clock)
                    }),
                );
            }
            self.letters
                .extend(messages.iter().map(|message| Letter::To(member.peer, encode(message))));
        }
        self.send_a_chunk();
    }

    fn send_a_chunk(&mut self) {
        let Some(round) = &self.rounds[0] else { return };
        let is_followed = round.tape.now() > 0
            && self.members.iter().flatten().any(|it| it.parts[0].has.is_some());
        if is_followed && !round.is_over && !self.clock.0.is_multiple_of(BETWEEN_CHUNKS) {
            return;
        }
        for _ in Seat::ALL {
            self.served = (self.served + 1) % Seat::COUNT;
            if let Some(member) = &mut self.members[self.served]
                && let Some(chunk) = round.next_chunk(&mut member.parts[0])
            {
                return self.letters.push(Letter::To(member.peer, encode(&chunk)));
            }
        }
    }
}
