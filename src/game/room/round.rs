//! A room's game on the screen: the players' keys going in, and its picture coming out.

use std::sync::Arc;

use super::party::Party;
use crate::game::career::Career;
use crate::game::deal::{Deal, Hand};
use crate::game::input::Input;
use crate::game::play::{LiveGame, Strip};
use crate::game::play_request::PlayRequest;
use crate::game::route::Picks;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Contest, say};
use crate::rules::matchplay::{Keys, Replay};
use crate::rules::sim::{Choice, Command, Game, Seat};
use crate::view::art::{Color, Label, Pixel};
use crate::view::iso::{decode_figures, decode_style};
use crate::view::ui::widgets;

pub(super) struct Round {
    pub blank: Arc<Replay>,
    /// What it counts as in this player's progress.
    pub request: Option<PlayRequest>,
    /// None until there is a tick to show.
    pub live: Option<LiveGame<Game>>,
    /// The mutations on offer, while the player has them up.
    pub strip: Option<Strip>,
    keys: [Keys; Seat::COUNT],
    /// It plays for the first player.
    autopilot: Option<Bot>,
}

impl Round {
    pub(super) fn new(
        career: &Career,
        party: &Party,
        blank: Arc<Replay>,
        request: Option<PlayRequest>,
    ) -> Self {
        decode_style(blank.style.art);
        decode_figures(
            &blank.setup,
            party.lobby().and_then(|it| it.taken().last()).map_or(1, |(seat, _)| seat.index() + 1),
        );
        let first = party.own_seats().first().map(|&(seat, _)| seat);
        let pilot = |seat| Bot::seated(seat, BotKind::Expert, blank.setup.seed);
        let autopilot = if career.launch.autoplay { first.map(pilot) } else { None };
        log::info!("round=started");
        Self { blank, request, live: None, strip: None, keys: Default::default(), autopilot }
    }

    /// With no `input` the players' monsters stand still.
    pub(super) fn commands(
        &mut self,
        ui: &mut Ui,
        party: &Party,
        input: Option<&Input>,
    ) -> [Command; Seat::COUNT] {
        let input = input.copied().unwrap_or_default();
        let is_choosing = self.strip.is_some();
        let choice = self.choice_on_the_move(ui, party, &input);
        let mut commands = [Command::default(); Seat::COUNT];
        for (index, (seat, device)) in party.own_seats().into_iter().enumerate() {
            let keys = &mut self.keys[seat];
            keys.direction = ui.settings.steering.direction(input.pushes[device]);
            keys.roars = input.roars[device] && !is_choosing;
            keys.choice = keys.choice.or(choice);
            keys.phases = input.phases[device];
            commands[seat] = match self.autopilot.as_mut().zip(party.game()) {
                Some((bot, game)) if index == 0 => bot.command(game),
                _ => keys.command(),
            };
        }
        commands
    }

    fn choice_on_the_move(&mut self, ui: &mut Ui, party: &Party, input: &Input) -> Option<Choice> {
        let Some(strip) = self.strip.take() else {
            if input.pressed == Some(Strip::NEXT) && party.is_online() {
                self.strip = Strip::new(&self.deal(party)?);
            }
            return None;
        };
        self.strip = strip.following(&self.deal(party)?);
        let choice = self.strip.as_mut()?.tick(ui, input);
        if matches!(choice, Some(Choice::Take(_))) {
            self.strip = None;
        }
        choice
    }

    pub(super) fn take_picks(&mut self, picks: Picks) {
        self.keys.iter_mut().zip(picks).for_each(|(keys, choice)| keys.choice = choice);
    }

    /// `game` is the next tick, if there has been one.
    pub(super) fn show(&mut self, ui: &mut Ui, party: &Party, game: Option<Game>) {
        let Some(game) = game else {
            return self.live.iter_mut().for_each(|live| live.rest(&ui.text, &mut ui.cues));
        };
        let game = game.seen_by(party.own_seats().into_iter().map(|(seat, _)| seat));
        let Replay { style, title, .. } = &*self.blank;
        let live = self
            .live
            .get_or_insert_with(|| LiveGame::new(game.clone(), style, &ui.text, title.clone()));
        live.hud.names = party.names(&ui.text);
        live.show(game, &ui.text, &mut ui.cues);
        live.advise(ui);
    }

    /// The mutations on offer to the players at this machine.
    pub(super) fn deal(&self, party: &Party) -> Option<Deal> {
        let game = self.live.as_ref()?.game();
        let by_hand = party.own_seats().into_iter().skip(self.autopilot.is_some().into());
        let up = by_hand.filter(|&(seat, _)| game.state().up().any(|it| it.seat == seat));
        let hands: Vec<Hand> = up.filter_map(|(seat, _)| Hand::on_offer(game, seat)).collect();
        let is_on = !hands.is_empty() && game.state().outcome.is_none();
        is_on.then(|| Deal {
            setup: game.setup().clone(),
            style: self.blank.style.clone(),
            hands,
            is_online: party.is_online(),
        })
    }

    /// That a mutation is on offer, or that the player has no part in this round.
    pub(super) fn draw_note(&self, ui: &Ui, party: &Party, page: &mut Page<'_>) {
        let is_left_out =
            |contest: &Contest| party.own_seats().iter().all(|it| !contest.has_seat(it.0.index()));
        let words = if let Some(strip) = &self.strip {
            return strip.draw(ui, page);
        } else if self.deal(party).is_some() {
            ui.prompt(ui.devices.within_reach(Strip::NEXT), ui.text.get("room.cards"))
        } else if self.blank.setup.mission.contest.as_ref().is_some_and(is_left_out) {
            say!(ui.text, "room.watching")
        } else {
            return;
        };
        let color = Color::GOLD.towards(Color::WHITE, 0.5 + 0.5 * (5.0 * page.age).sin());
        let at = Pixel::new(page.area.centre().x, page.area.bottom - 28);
        widgets::caption(Label::small(&words).color(color), at, 1.0, page.sprites);
    }
}
