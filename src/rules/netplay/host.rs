//! The host: it lets guests in, writes the log, and sends it on. With no guests it is a game on one screen.

use std::sync::Arc;

use super::lobby::{Gesture, Lobby, Name, Occupant, Sitter};
use super::member::{Member, Part, Peer};
use super::message::{
    CHUNK, FromGuest, FromHost, LONGEST_ROUND, LogPart, MOST_FROM_A_GUEST, MOST_LEAD, Refusal,
    SELDOM, WINDOW, decode, encode, version,
};
use super::tape::{Commands, Tape};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::matchplay::Replay;
use crate::rules::sim::{Command, Seat};
use crate::rules::units::Ticks;

/// The longest that a round's start waits for guests to fetch its parcel. Any that is later joins late.
const LONGEST_WAIT: Ticks = Ticks(10 * 60);
/// A guest who has been silent for this long gives its seat up to a newcomer who finds no other.
const FORFEIT: Ticks = Ticks(20 * 60);
const BETWEEN_GESTURES: Ticks = Ticks(30);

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
    /// The latest.
    round: Option<Round>,
    /// The lobby as it was last sent.
    told: Lobby,
    letters: Vec<Letter>,
}

struct Round {
    number: u32,
    parcel: Arc<[u8]>,
    tape: Tape,
    log: Vec<Commands>,
    bots: [Bot; Seat::COUNT],
    starts_by: Ticks,
    is_over: bool,
}

impl Host {
    /// The `parcel` must describe the same game as the `blank` recording.
    pub fn start(&mut self, blank: &Replay, parcel: Arc<[u8]>, skill: BotKind) {
        self.round = Some(Round {
            number: self.round.as_ref().map_or(0, |it| it.number + 1),
            parcel,
            tape: Tape::new(blank),
            log: Vec::new(),
            bots: Seat::ALL.map(|seat| Bot::seated(seat, skill, blank.setup.seed)),
            starts_by: self.clock + LONGEST_WAIT,
            is_over: false,
        });
        for member in self.members.iter_mut().flatten() {
            member.part = Part::default();
        }
        self.told = Lobby::default();
    }

    /// Ends the round where it stands.
    pub fn stop(&mut self) {
        if let Some(round) = &mut self.round {
            round.tape.take_check();
            round.is_over = true;
        }
    }

    pub fn tape(&self) -> Option<&Tape> {
        Some(&self.round.as_ref()?.tape)
    }

    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_over)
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
        let refusal = match (message, self.vacancy()) {
            (Some(FromGuest::Hello(theirs)), _) if theirs != version() => {
                Refusal::Version(version())
            }
            (Some(FromGuest::Hello(_)), Some(seat)) => {
                self.part_with(seat, Some(Refusal::Full));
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

    /// An empty seat, or else a bot's, or else that of one who is long gone. A contest that is on has no more seats than it began with.
    fn vacancy(&self) -> Option<Seat> {
        let round = self.round.as_ref().filter(|it| !it.is_over);
        let contest = round.and_then(|it| it.tape.game().setup().mission.contest.as_ref());
        let mut seats =
            Seat::ALL.into_iter().filter(|seat| contest.is_none_or(|it| it.has_seat(seat.index())));
        let empty = seats.find(|&seat| self.lobby.seats[seat].is_none());
        let is_forfeit =
            |&seat: &Seat| self.members[seat].as_ref().is_some_and(|it| it.silence >= FORFEIT);
        empty
            .or(self.lobby.seats_of(Occupant::Bot).next())
            .or(Seat::ALL.into_iter().find(is_forfeit))
    }

    /// Nothing if no honest guest would have said it.
    fn heed(&mut self, seat: Seat, message: FromGuest) -> Option<()> {
        let member = self.members[seat].as_mut()?;
        member.silence = Ticks(0);
        if !member.allowance.spend() {
            return None;
        }
        match (message, &self.round) {
            (FromGuest::Leaving, _) => self.part_with(seat, None),
            (FromGuest::Wishes { stamp, name, monster, gesture }, _) if stamp > member.wished => {
                member.wished = stamp;
                self.grant(seat, name, monster, gesture);
            }
            (FromGuest::Wants { round, chunks }, Some(on)) if round == on.number => {
                if chunks.len() > WINDOW {
                    return None;
                }
                for index in chunks {
                    let bytes = on.parcel.chunks(CHUNK).nth(index as usize)?.to_vec();
                    if !member.part.draws_on(&on.parcel) {
                        return None;
                    }
                    self.letters.push(Letter::To(
                        member.peer,
                        encode(&FromHost::Chunk { round, index, bytes }),
                    ));
                }
            }
            (FromGuest::Commands { round, has, from, track }, Some(on)) if round == on.number => {
                let now = on.log.len() as u32;
                if has > now || u64::from(from) + track.ticks() as u64 > u64::from(has + MOST_LEAD)
                {
                    return None;
                }
                member.part.has = member.part.has.max(Some(has));
                member.part.has_reported = true;
                member.part.is_from_the_start |= now == 0;
                member.part.inbox.take_in(now, from, track.commands());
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

    fn play(&mut self, own: &Commands) -> bool {
        let Some(round) = self.round.as_mut().filter(|it| !it.is_over) else { return false };
        let is_fetching = |member: &Member| member.part.has.is_none() && !member.is_away();
        if round.log.is_empty()
            && self.clock < round.starts_by
            && self.members.iter().flatten().any(is_fetching)
        {
            return false;
        }
        let now = round.tape.now();
        let commands =
            Seat::ALL.map(|seat| match (&mut self.members[seat], &self.lobby.seats[seat]) {
                (Some(Member { part, .. }), _) => part.inbox.command(now, part.is_from_the_start),
                (None, Some(Sitter { occupant: Occupant::Bot, .. })) => {
                    round.bots[seat].command(round.tape.game())
                }
                (None, Some(_)) => own[seat],
                (None, None) => Command::ABSENT,
            });
        round.tape.step(&commands);
        round.log.push(commands);
        if round.tape.has_ended() || round.tape.now() >= LONGEST_ROUND {
            self.stop();
        }
        true
    }

    fn send(&mut self) {
        let has_news = self.told != self.lobby && self.clock.0.is_multiple_of(4);
        let tells = has_news || self.clock.0.is_multiple_of(SELDOM);
        if tells {
            self.told.clone_from(&self.lobby);
        }
        for (seat, member) in self.members.iter_mut().enumerate() {
            let Some(member) = member else { continue };
            let mut post =
                |message: FromHost| self.letters.push(Letter::To(member.peer, encode(&message)));
            if tells {
                let round = self
                    .round
                    .as_ref()
                    .filter(|it| !it.is_over)
                    .map(|it| (it.number, it.parcel.len()));
                post(FromHost::Lobby {
                    stamp: self.clock,
                    lobby: self.lobby.clone().into(),
                    seat,
                    round,
                });
            }
            // One who may not be there is sent none of the log, which would only pile up for it.
            if let Some(round) = &self.round
                && !member.is_away()
                && (!round.is_over || member.part.has_reported)
                && let Some((from, tracks)) = member.part.due(&round.log, self.clock)
            {
                post(FromHost::Log(Box::new(LogPart {
                    round: round.number,
                    from,
                    tracks,
                    length: round.log.len() as u32,
                    is_final: round.is_over,
                    heard: member.part.inbox.heard,
                    check: round.tape.last_check(),
                })));
            }
        }
    }
}
