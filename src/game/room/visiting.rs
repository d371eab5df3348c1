//! The side that has been invited.

use std::sync::Arc;
use std::time::Duration;

use crate::files::load::Media;
use crate::files::parcel;
use crate::files::relay::{GuestLink, Invitation, Relay};
use crate::game::career::Career;
use crate::game::ui::Ui;
use crate::platform::clock::Moment;
use crate::rules::content::{Text, say};
use crate::rules::matchplay::Replay;
use crate::rules::netplay::{Guest, Occupant, Parting, Refusal, Sitter};
use crate::rules::sim::{Command, Game, Seat};
use crate::view::audio::MUSICIAN;

/// Of each tick, while it catches up.
const EFFORT: Duration = Duration::from_millis(15);

pub(super) struct Visiting {
    pub guest: Guest,
    pub link: GuestLink,
    pub relay: Relay,
    /// Why the host's game could not be opened.
    fault: Option<String>,
}

impl Visiting {
    pub(super) fn open(
        ui: &Ui,
        career: &Career,
        mut invitation: Invitation,
    ) -> Result<Self, String> {
        let launch = &career.launch;
        invitation.relay = launch.allowed_relay(ui, invitation.relay)?;
        let name = ui.settings.name.clone().unwrap_or_default();
        let asked = launch.monster.and_then(|id| career.content.tuning.monster(id));
        let monster = asked.unwrap_or_else(|| career.monster(ui, Seat::FIRST, true));
        let guest = Guest::new(Sitter::new(Occupant::Guest, name.into(), monster));
        Ok(Self {
            guest,
            relay: invitation.relay.clone(),
            link: GuestLink::open(invitation)?,
            fault: None,
        })
    }

    /// Gives the game, if it has moved.
    pub(super) fn tick(&mut self, command: Command) -> Option<Game> {
        self.link.tick().iter().for_each(|message| self.guest.hear(message));
        let start = Moment::now();
        let drifts = self.guest.drifts();
        let shown = self.guest.tick(command, self.link.is_linked(), || start.elapsed() < EFFORT);
        if self.guest.drifts() > drifts {
            log::warn!("the game has drifted from the host's, and is played again from the start");
        }
        self.post();
        shown
    }

    /// A round whose parcel has just come, with the art and music that it brings.
    pub(super) fn new_round(&mut self) -> Option<(Arc<Replay>, Media)> {
        match parcel::unwrap(&self.guest.parcel()?, MUSICIAN) {
            Ok((blank, media)) => {
                let blank = Arc::new(blank);
                self.guest.begin(blank.clone());
                Some((blank, media))
            }
            Err(cause) => {
                self.fault = Some(cause);
                self.guest.leave();
                None
            }
        }
    }

    /// Why it is no longer in the room, if it is not.
    pub(super) fn parting(&self, text: &Text) -> Option<String> {
        let key = match self.guest.parting()? {
            Parting::Refused(Refusal::Version(theirs)) => {
                return Some(say!(
                    text,
                    "parting.version",
                    theirs = theirs.as_str(),
                    yours = Guest::version()
                ));
            }
            Parting::Left => {
                return Some(say!(text, "parting.unopened", cause = self.fault.as_deref()?));
            }
            Parting::Refused(Refusal::Full) => "parting.full",
            Parting::Refused(Refusal::Removed) => "parting.removed",
            Parting::Refused(Refusal::Rude) => "parting.dropped",
            Parting::Refused(Refusal::Closed) => "parting.closed",
            Parting::Refused(Refusal::Forfeited) => "parting.forfeited",
            Parting::Unanswered => "parting.unanswered",
            Parting::HostGone => "parting.gone",
            Parting::HostRude => "parting.rude",
            Parting::Drifted => "parting.drifted",
        };
        Some(say!(text, key))
    }

    fn post(&mut self) {
        self.guest.take_letters().iter().for_each(|message| self.link.post(message));
    }
}

impl Drop for Visiting {
    fn drop(&mut self) {
        self.guest.leave();
        self.post();
    }
}
