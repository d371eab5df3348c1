//! What the rest of a room asks of its side, whichever that is.

use super::hosting::Hosting;
use super::visiting::Visiting;
use crate::rules::content::{Text, say};
use crate::rules::netplay::{Gesture, Lobby, Occupant, Status, Tape};
use crate::rules::sim::{Command, Game, Seat};
use crate::view::ui::PlayerNames;

pub(super) enum Party {
    Hosting(Box<Hosting>),
    Visiting(Box<Visiting>),
}

impl Party {
    pub(super) fn is_online(&self) -> bool {
        !matches!(self, Self::Hosting(it) if it.link.is_none())
    }

    pub(super) fn has_guests(&self) -> bool {
        self.lobby().is_some_and(|lobby| lobby.seats_of(Occupant::Guest).next().is_some())
    }

    /// A guest has none until it is let in.
    pub(super) fn lobby(&self) -> Option<&Lobby> {
        match self {
            Self::Hosting(it) => Some(&it.host.lobby),
            Self::Visiting(it) => it.guest.lobby().map(|(lobby, _)| lobby),
        }
    }

    /// Each seat that is played at this machine, with the seat whose devices play it.
    pub(super) fn own_seats(&self) -> Vec<(Seat, Seat)> {
        match self {
            Self::Hosting(it) => {
                it.host.lobby.seats_of(Occupant::Local).map(|seat| (seat, seat)).collect()
            }
            Self::Visiting(it) => {
                it.guest.lobby().map(|(_, seat)| (seat, Seat::FIRST)).into_iter().collect()
            }
        }
    }

    pub(super) fn names(&self, text: &Text) -> PlayerNames {
        let mut names = PlayerNames::default();
        for (seat, sitter) in self.lobby().into_iter().flat_map(Lobby::taken) {
            names.0[seat] = sitter.name.as_str().to_owned();
            names.0[seat] = match sitter.occupant {
                Occupant::Away => say!(text, "lobby.away", name = names.of(text, seat)),
                Occupant::Bot => say!(text, "lobby.botName", number = seat.number()),
                Occupant::Local | Occupant::Guest => continue,
            };
        }
        names
    }

    pub(super) fn make(&mut self, gesture: Gesture) {
        match self {
            Self::Hosting(it) => {
                it.host.lobby.seats[0].iter_mut().for_each(|sitter| sitter.make(gesture))
            }
            Self::Visiting(it) => it.guest.own.make(gesture),
        }
    }

    /// Gives the game, if it has moved.
    pub(super) fn tick(&mut self, commands: &[Command; Seat::COUNT]) -> Option<Game> {
        match self {
            Self::Hosting(it) => it.tick(commands),
            Self::Visiting(it) => {
                it.tick(it.guest.lobby().map(|(_, seat)| commands[seat]).unwrap_or_default())
            }
        }
    }

    /// The game that the next commands are for.
    pub(super) fn game(&self) -> Option<&Game> {
        match self {
            Self::Hosting(it) => it.host.tape().map(Tape::game),
            Self::Visiting(it) => it.guest.forecast(),
        }
    }

    pub(super) fn tape(&self) -> Option<&Tape> {
        match self {
            Self::Hosting(it) => it.host.tape(),
            Self::Visiting(it) => it.guest.tape(),
        }
    }

    /// Whether the latest round has ended, or been stopped.
    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Hosting(it) => !it.host.is_playing(),
            Self::Visiting(it) => it.guest.is_over(),
        }
    }

    /// What holds this side up, if anything, and how far along that is.
    pub(super) fn hold_up(&self, text: &Text) -> Option<(String, Option<f32>)> {
        let unlinked = |relay: &str, trouble: Option<&str>| match trouble {
            Some(cause) => (
                say!(text, "room.unreachable", relay = relay, cause = format!("{cause:.120}")),
                None,
            ),
            None => (say!(text, "room.connecting", relay = relay), None),
        };
        match self {
            Self::Hosting(it) => {
                let link = it.link.as_ref().filter(|link| !link.is_linked())?;
                Some(unlinked(link.invitation().relay.host(), link.trouble()))
            }
            Self::Visiting(it) if !it.link.is_linked() => {
                Some(unlinked(it.relay.host(), it.link.trouble()))
            }
            Self::Visiting(it) => match it.guest.status() {
                Status::Knocking => Some((say!(text, "room.knocking"), None)),
                Status::Fetching(share) => Some((say!(text, "room.fetching"), Some(share))),
                Status::CatchingUp(share) => Some((say!(text, "room.catchingUp"), Some(share))),
                Status::Stalled => Some((say!(text, "room.stalled"), None)),
                Status::InLobby | Status::Playing | Status::Over => None,
            },
        }
    }
}
