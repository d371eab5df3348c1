//! The room: its lobby, its round and its standings are one screen, so that it never stops listening.

use super::chatter::Chatter;
use super::hosting::Hosting;
use super::lobby::{self, Order};
use super::party::Party;
use super::round::Round;
use super::standings::Standings;
use super::visiting::Visiting;
use super::{cities, menus};
use crate::files::link::Link;
use crate::files::relay::Invitation;
use crate::game::career::Career;
use crate::game::input::{Button, Input, InputMode};
use crate::game::library::Library;
use crate::game::menus::menu::Menu;
use crate::game::play::Strip;
use crate::game::route::{Go, RoomPlan, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::netplay::Status;
use crate::rules::sim::{Command, Seat};
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::{Paragraph, draw_skyline, widgets};

pub(crate) struct Room {
    party: Party,
    stage: Stage,
    /// It stays behind the standings.
    round: Option<Round>,
    menu: Menu<Order>,
    chatter: Chatter,
    /// Whether another screen lies over it, in place of its menu.
    is_covered: bool,
}

enum Stage {
    Lobby,
    Playing,
    /// Online, the round goes on behind the menu.
    InMenu,
    Over(Standings),
    /// A guest is no longer in the room.
    Parted(Standings),
}

impl Room {
    pub(crate) fn open(ui: &mut Ui, career: &mut Career, plan: RoomPlan) -> Result<Self, String> {
        Ok(Self::of(Party::Hosting(Hosting::open(ui, career, plan)?.into())))
    }

    pub(crate) fn join(ui: &Ui, career: &Career, invitation: Invitation) -> Result<Self, String> {
        Ok(Self::of(Party::Visiting(Visiting::open(ui, career, invitation)?.into())))
    }

    fn of(party: Party) -> Self {
        Self {
            party,
            stage: Stage::Lobby,
            round: None,
            menu: Menu::default(),
            chatter: Chatter::default(),
            is_covered: false,
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.menu = Menu::default();
    }

    fn is_in_a_round(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::InMenu)
    }

    /// One tick of the room itself. On one screen a round waits while there is no `input`.
    fn advance(&mut self, ui: &mut Ui, library: &mut Library, input: Option<&Input>) {
        let is_in_a_round = self.is_in_a_round();
        let mut game = None;
        if self.party.is_online() || input.is_some() {
            let commands = match &mut self.round {
                Some(round) if is_in_a_round => round.commands(ui, &self.party, input),
                _ => [Command::default(); Seat::COUNT],
            };
            game = self.party.tick(&commands);
        }
        self.round.iter_mut().for_each(|round| round.show(ui, &self.party, game.take()));
        self.chatter.listen(ui, &self.party, self.round.as_mut());
        if is_in_a_round && self.party.is_over() {
            let standings = self.close_round(ui, &mut library.career);
            self.enter(Stage::Over(standings));
        }
        match &mut self.party {
            Party::Hosting(hosting) if !is_in_a_round => {
                hosting.follow_players(ui, &library.career);
                if hosting.is_due_to_start() {
                    self.start(ui, &library.career);
                }
            }
            Party::Hosting(_) => {}
            Party::Visiting(_) => self.follow_the_host(ui, library),
        }
        if let Stage::Over(standings) | Stage::Parted(standings) = &mut self.stage {
            standings.age += Ticks::STEP;
        }
        self.fill_menu(ui);
    }

    /// The rows over a round stay as they were when it opened, so that none moves under the cursor.
    fn fill_menu(&mut self, ui: &Ui) {
        if matches!(self.stage, Stage::InMenu) && self.menu.len() > 0 {
            return;
        }
        self.menu.fill(match (&self.stage, &self.round) {
            (Stage::Playing, _) => Vec::new(),
            (Stage::InMenu, Some(round)) => menus::in_play(ui, &self.party, round),
            (Stage::Over(standings), _) => menus::afterwards(ui, &self.party, standings, false),
            (Stage::Parted(standings), _) => menus::afterwards(ui, &self.party, standings, true),
            _ => lobby::rows(ui, &self.party),
        });
    }

    fn follow_the_host(&mut self, ui: &mut Ui, library: &mut Library) {
        let Party::Visiting(visiting) = &mut self.party else { return };
        let new_round = visiting.new_round();
        let parting = visiting.parting(&ui.text);
        // The picture has not seen what it has skipped.
        if matches!(visiting.guest.status(), Status::CatchingUp(_))
            && let Some(round) = &mut self.round
        {
            round.live = None;
        }
        if let Some((blank, media)) = new_round {
            self.round = None;
            library.borrow_media(media);
            let career = &library.career;
            let request =
                if career.launch.autoplay { None } else { cities::own_request(career, &blank) };
            self.round = Some(Round::new(career, &self.party, blank, request));
            self.enter(Stage::Playing);
        } else if let Some(why) = parting
            && !matches!(self.stage, Stage::Parted(_))
        {
            log::warn!("{}", why.escape_debug());
            let standings = match std::mem::replace(&mut self.stage, Stage::Lobby) {
                Stage::Playing | Stage::InMenu => self.close_round(ui, &mut library.career),
                Stage::Over(standings) | Stage::Parted(standings) => standings,
                Stage::Lobby => Standings::default(),
            };
            self.enter(Stage::Parted(standings.parted(&ui.text, why)));
        }
    }

    fn close_round(&mut self, ui: &mut Ui, career: &mut Career) -> Standings {
        self.round
            .as_ref()
            .map(|round| Standings::close(ui, career, &mut self.party, round))
            .unwrap_or_default()
    }

    fn start(&mut self, ui: &mut Ui, career: &Career) {
        let Party::Hosting(hosting) = &mut self.party else { return };
        match hosting.start(ui, career) {
            Ok((blank, request)) => {
                self.round = Some(Round::new(career, &self.party, blank, Some(request)));
                self.enter(Stage::Playing);
            }
            Err(cause) => ui.not_loaded(cause),
        }
    }

    fn invitation(&self, ui: &Ui, career: &Career) -> Option<String> {
        let Party::Hosting(hosting) = &self.party else { return None };
        Some(Link::to_room(hosting.link.as_ref()?.invitation(), career.site(ui)))
    }

    fn order_of(&mut self, ui: &mut Ui, input: &Input) -> Option<Order> {
        let gesture = input.pressed.and_then(menus::gesture_of);
        if gesture.is_some() && self.party.is_online() {
            return gesture.map(Order::Make);
        }
        let back = match &self.stage {
            Stage::Playing if input.backs() => {
                if self.round.as_mut().and_then(|round| round.strip.take()).is_none() {
                    self.enter(Stage::InMenu);
                }
                return None;
            }
            Stage::Playing if input.pressed == Some(Strip::NEXT) && !self.party.is_online() => {
                return Some(Order::Cards);
            }
            Stage::Playing => return None,
            // The keys that were playing must not choose.
            Stage::Over(standings) | Stage::Parted(standings)
                if standings.age < Standings::DELAY + 0.4 =>
            {
                return None;
            }
            Stage::Over(_) => Order::ToLobby,
            Stage::InMenu => Order::Resume,
            // One slip must not break up the party.
            Stage::Lobby
                if input.backs()
                    && self.party.has_guests()
                    && self.menu.cursor + 1 < self.menu.len() =>
            {
                self.menu.go_to(self.menu.len() - 1);
                return None;
            }
            Stage::Lobby | Stage::Parted(_) => Order::Leave,
        };
        self.menu.choose(ui, input).or(input.backs().then_some(back))
    }

    fn obey(&mut self, ui: &mut Ui, career: &mut Career, order: Order) -> Option<Go> {
        if matches!(self.stage, Stage::InMenu) && !matches!(order, Order::Options) {
            self.enter(Stage::Playing);
        }
        match (order, &mut self.party) {
            (Order::Start, _) => self.start(ui, career),
            (Order::Invite, _) => return self.invitation(ui, career).map(Go::Copy),
            (Order::Players, _) => return Some(Go::Over(Route::Join)),
            (Order::Options, _) => return Some(Go::Over(Route::Options)),
            (Order::Turn(dial, steps), party) => lobby::turn(ui, career, party, dial, steps),
            (Order::Cards, party) => {
                return Some(Go::Over(Route::Pick(self.round.as_ref()?.deal(party)?.into())));
            }
            (Order::Make(gesture), party) => party.make(gesture),
            (Order::Stop, Party::Hosting(hosting)) => hosting.host.stop(),
            (Order::Stop | Order::Resume, _) => {}
            (Order::Share, _) => {
                let (Stage::Over(standings) | Stage::Parted(standings)) = &self.stage else {
                    return None;
                };
                return Some(Go::Over(Route::Share(standings.run.clone()?.into())));
            }
            (Order::ToLobby, _) => {
                self.round = None;
                self.enter(Stage::Lobby);
            }
            (Order::Leave, _) => return Some(Go::To(Route::Versus(None))),
        }
        None
    }

    /// Over the picture, or with none in its place.
    fn draw_hold_up(&self, ui: &Ui, has_picture: bool, page: &mut Page<'_>) {
        let waiting = (!has_picture).then(|| (say!(ui.text, "room.waiting"), None));
        let Some((words, share)) = self.party.hold_up(&ui.text).or(waiting) else { return };
        let paragraph = Paragraph::new(&words, 300, 3);
        let top = Pixel::new(page.area.centre().x, page.area.height() / 4);
        let room = Rect::new(top.x - 160, top.y - 16, 320, paragraph.height() + 26);
        widgets::panel(room, page.sprites);
        paragraph.draw(top, Color::GOLD, page.sprites);
        match share {
            Some(share) => widgets::progress(
                Rect::new(room.left + 20, room.bottom - 16, 280, 6),
                share,
                page.sprites,
            ),
            None => {
                let prompt = ui.prompt(Button::Back, ui.text.get("deed.leave"));
                Label::small(&prompt)
                    .color(Color::DIM)
                    .centred()
                    .draw(Pixel::new(top.x, room.bottom - 8), page.sprites);
            }
        }
        page.captions.push((words, room));
    }
}

impl Screen for Room {
    type Uses = Library;

    fn tick(&mut self, ui: &mut Ui, library: &mut Library, input: &Input, _: f32) -> Option<Go> {
        self.is_covered = false;
        self.fill_menu(ui);
        let go =
            self.order_of(ui, input).and_then(|order| self.obey(ui, &mut library.career, order));
        if !matches!(go, Some(Go::To(_))) {
            self.advance(ui, library, matches!(self.stage, Stage::Playing).then_some(input));
        }
        go
    }

    fn draw(&self, ui: &Ui, library: &Library, page: &mut Page<'_>) {
        let live = self.round.as_ref().and_then(|round| round.live.as_ref());
        match (live, &self.stage, self.party.lobby()) {
            (_, Stage::Lobby, Some(lobby)) if !self.is_covered => {
                return lobby::draw(ui, &self.party, lobby, &self.menu, self.chatter.said(), page);
            }
            (Some(live), ..) => {
                // The HUD's words keep off what is on the page already.
                if let (Some(round), Stage::Playing, false) =
                    (&self.round, &self.stage, self.is_covered)
                {
                    round.draw_note(ui, &self.party, page);
                }
                live.draw(ui, Some(&library.career.tuner), page);
            }
            (None, ..) => draw_skyline(page.area, page.age, page.sprites),
        }
        match &self.stage {
            _ if self.is_covered => {}
            Stage::Over(standings) | Stage::Parted(standings) => standings.draw(&self.menu, page),
            Stage::InMenu => menus::draw_in_play(ui, &self.party, &self.menu, page),
            Stage::Lobby | Stage::Playing => self.draw_hold_up(ui, live.is_some(), page),
        }
    }

    fn mood(&self) -> Mood<'_> {
        let live = self.round.as_ref().and_then(|round| round.live.as_ref());
        Mood {
            input_mode: if matches!(self.stage, Stage::Playing) {
                InputMode::Level
            } else {
                InputMode::Menu
            },
            muffles_music: matches!(self.stage, Stage::InMenu),
            is_online: self.party.is_online(),
            ..live.map_or(Mood::with_music("title"), |live| live.mood())
        }
    }

    fn handle(&mut self, ui: &mut Ui, library: &mut Library, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Covered => {
                self.is_covered = true;
                self.advance(ui, library, None);
            }
            ScreenEvent::Blurred
                if matches!(self.stage, Stage::Playing) && !self.party.is_online() =>
            {
                self.enter(Stage::InMenu)
            }
            ScreenEvent::Closing if self.is_in_a_round() => {
                _ = self.close_round(ui, &mut library.career)
            }
            ScreenEvent::Picked(picks) => self.round.as_mut()?.take_picks(picks),
            ScreenEvent::Copied(true) => ui.tell(say!(ui.text, "room.copied")),
            ScreenEvent::Copied(false) => ui.tell(self.invitation(ui, &library.career)?),
            ScreenEvent::Reloaded(_) => {
                if let Party::Hosting(hosting) = &mut self.party {
                    hosting.take_data(ui, &library.career);
                }
                // The round goes on with its own data, which may no longer be any level's.
                let round = self.round.as_mut()?;
                round.request = None;
                round.live = None;
            }
            _ => {}
        }
        None
    }
}
