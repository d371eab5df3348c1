//! The side that chooses what is played, and whose game is the true one.

use std::sync::Arc;

use super::cities;
use crate::files::bundle::Bytes;
use crate::files::relay::{HostLink, Invitation};
use crate::files::{load, parcel};
use crate::game::career::Career;
use crate::game::input::stepped;
use crate::game::play_request::{PlayKind, PlayRequest};
use crate::game::route::RoomPlan;
use crate::game::ui::Ui;
use crate::rules::bot::BotKind;
use crate::rules::content::{PartyMode, say};
use crate::rules::matchplay::Replay;
use crate::rules::netplay::{Host, Lobby, Name, Occupant, Sitter};
use crate::rules::sim::{Command, Game, Seat};
use crate::view::audio::MUSICIAN;

pub(super) struct Hosting {
    pub host: Host,
    /// None on one screen.
    pub link: Option<HostLink>,
    pub skill: BotKind,
    /// An endless run's next city.
    pub next: Option<PlayRequest>,
    city: Option<PlayKind>,
    /// The first round starts by itself when this many are in.
    starts_with: Option<usize>,
    /// The invitation as it was last logged.
    logged: Option<Invitation>,
    packs: Vec<Bytes>,
}

impl Hosting {
    pub(super) fn open(ui: &mut Ui, career: &mut Career, plan: RoomPlan) -> Result<Self, String> {
        let launch = &career.launch;
        let open_link = || HostLink::open(launch.allowed_relay(ui, launch.own_relay(ui)?)?);
        let mut this = Self {
            host: Host::default(),
            link: plan.is_online.then(open_link).transpose()?,
            skill: BotKind::Casual,
            next: None,
            city: plan.city,
            starts_with: plan.players,
            logged: None,
            packs: Vec::new(),
        };
        this.host.lobby.mode = plan.mode;
        career.open_towns(ui);
        this.take_data(ui, career);
        this.follow_players(ui, career);
        if !plan.is_online {
            this.add_bots(plan.players.unwrap_or(Seat::COUNT));
        }
        Ok(this)
    }

    /// Call it again when the data changes.
    pub(super) fn take_data(&mut self, ui: &mut Ui, career: &Career) {
        let content = &career.content;
        let species =
            content.tuning.monsters.iter().take(Lobby::MOST_MONSTERS).map(|it| &it.species);
        self.host.lobby.monsters = species.map(|it| (it.name.clone().into(), it.look)).collect();
        self.next = None;
        self.city = self
            .city
            .and_then(|kind| PlayRequest { kind, seed: 0 }.after_reload(content))
            .map(|it| it.kind);
        if self.link.is_some() {
            let bundles = load::open_all(&career.launch.storage, career.launch.source().paths());
            let packs = bundles
                .map_err(|report| report.to_string())
                .and_then(|it| parcel::packs_to_send(it, MUSICIAN));
            self.packs = packs.unwrap_or_else(|cause| {
                ui.tell(say!(ui.text, "room.packsKept", cause = cause));
                Vec::new()
            });
        }
    }

    /// Between rounds: seats whoever is at this machine. Online that is one.
    pub(super) fn follow_players(&mut self, ui: &Ui, career: &Career) {
        let lobby = &mut self.host.lobby;
        lobby.city = cities::name_of(&ui.text, career, self.city).into();
        for seat in Seat::ALL {
            let is_here =
                if self.link.is_some() { seat == Seat::FIRST } else { ui.devices.is_taken(seat) };
            let place = &mut lobby.seats[seat];
            if is_here {
                let name = if seat == Seat::FIRST { ui.settings.name.clone() } else { None };
                let asked = career.launch.monster.and_then(|id| career.content.tuning.monster(id));
                let monster = if seat == Seat::FIRST
                    && let Some(asked) = asked
                {
                    asked
                } else {
                    career.monster(ui, seat, true)
                };
                let gesture = place.as_ref().and_then(|it| it.gesture);
                *place = Some(Sitter {
                    gesture,
                    ..Sitter::new(Occupant::Local, name.unwrap_or_default().into(), monster)
                });
            } else if place.as_ref().is_some_and(|it| it.occupant == Occupant::Local) {
                *place = (seat == Seat::FIRST).then(|| bot(seat));
            }
        }
        if lobby.seats[lobby.titan].is_none() {
            lobby.titan = 0;
        }
    }

    pub(super) fn is_due_to_start(&self) -> bool {
        self.starts_with.is_some_and(|players| self.host.lobby.taken().count() >= players)
            && self.host.has_heard_all()
    }

    pub(super) fn turn_mode(&mut self, career: &Career, mode: PartyMode) {
        self.host.lobby.mode = mode;
        self.turn_city(career, 0);
    }

    pub(super) fn turn_city(&mut self, career: &Career, steps: i32) {
        let choices = cities::choices(career, self.host.lobby.mode);
        let place = choices.iter().position(|&it| it == self.city).unwrap_or(0);
        self.city = choices[stepped(place, steps, choices.len())];
        self.next = None;
    }

    /// Puts a bot in an empty seat, and empties any other.
    pub(super) fn turn_seat(&mut self, seat: Seat) {
        match self.host.lobby.seats[seat] {
            None => self.host.lobby.seats[seat] = Some(bot(seat)),
            Some(_) => self.host.remove(seat),
        }
    }

    /// Gives the round's recording, and what it counts as on the host's map.
    pub(super) fn start(
        &mut self,
        ui: &Ui,
        career: &Career,
    ) -> Result<(Arc<Replay>, PlayRequest), String> {
        self.starts_with = None;
        if self.host.lobby.mode != PartyMode::Together {
            self.add_bots(2);
        }
        let request = self.next.take().unwrap_or_else(|| cities::request_for(career, self.city));
        let blank =
            cities::blank(ui, career, &self.host.lobby, request).ok_or("its level is gone")?;
        let parcel =
            if self.link.is_some() { parcel::wrap(&blank, &self.packs)? } else { Arc::default() };
        self.host.start(&blank, parcel, self.skill);
        Ok((blank.into(), request))
    }

    /// Gives the game, if it has moved.
    pub(super) fn tick(&mut self, commands: &[Command; Seat::COUNT]) -> Option<Game> {
        for (peer, message) in self.link.iter_mut().flat_map(HostLink::tick) {
            self.host.hear(peer, &message);
        }
        let has_played = self.host.tick(commands);
        self.post();
        if let Some(link) = self
            .link
            .as_ref()
            .filter(|it| it.is_linked() && Some(it.invitation()) != self.logged.as_ref())
        {
            log::info!("invite={}", self.logged.insert(link.invitation().clone()));
        }
        if has_played { self.host.tape().map(|tape| tape.game().clone()) } else { None }
    }

    fn add_bots(&mut self, players: usize) {
        let lobby = &mut self.host.lobby;
        for seat in Seat::ALL {
            if lobby.taken().count() < players {
                lobby.seats[seat].get_or_insert_with(|| bot(seat));
            }
        }
    }

    fn post(&mut self) {
        let Some(link) = &mut self.link else { return };
        self.host.take_letters().into_iter().for_each(|letter| link.post(letter));
    }
}

fn bot(seat: Seat) -> Sitter {
    Sitter::new(Occupant::Bot, Name::default(), seat.index())
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.host.close();
        self.post();
    }
}
