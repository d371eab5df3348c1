//! A level being played.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::held::held_in;
use super::live::LiveGame;
use super::start::Start;
use super::{grading, keep, results};
use crate::files::replay::RecordedRun;
use crate::game::career::Career;
use crate::game::deal::{Deal, Hand};
use crate::game::input::{Button, Input, InputMode};
use crate::game::play_request::{Entry, PlayKind, PlayRequest};
use crate::game::route::{GameOverSummary, Go, Link, PauseInfo, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Blueprint, Content, Style, say};
use crate::rules::matchplay::{Controller, Keys, Verdict};
use crate::rules::modes::Mode;
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Choice, Event, Seat};
use crate::view::art::{Color, Label, Pixel};
use crate::view::iso::{decode_figures, decode_style};
use crate::view::ui::widgets::{clock, grouped};

pub(crate) struct Play {
    request: PlayRequest,
    live: LiveGame,
    style: Style,
    /// How its city was generated, if it was.
    blueprint: Option<Blueprint>,
    /// How the run that is being raced ended.
    rival: Option<Verdict>,
    combos_broken: u32,
    /// Whether the level is an unsaved one from the tuner's panel, which touches no record.
    is_experiment: bool,
    /// The topics of the tips that have been shown, here or before.
    told: BTreeSet<String>,
    /// Whether the mutations on offer lie over it, and have the glass to themselves.
    is_picking: bool,
}

impl Play {
    pub(crate) fn new(ui: &Ui, career: &Career, request: PlayRequest) -> Self {
        let Start { played, style, title, blueprint, rival } = Start::of(ui, career, request);
        decode_style(style.art);
        decode_figures(played.game().setup(), ui.players());
        let mut live = LiveGame::new(played, &style, &ui.text, title);
        live.rival = rival.as_ref().map(|it| (it.first_monster().look, it.path.clone()));
        let rival = rival.map(|it| it.verdict.clone());
        log::info!("{} seed={}", request.kind, request.seed);
        let told = career.progress.tips.clone();
        Self {
            request,
            live,
            style,
            blueprint,
            rival,
            combos_broken: 0,
            is_experiment: career.experiment(request).is_some(),
            told,
            is_picking: false,
        }
    }

    /// Seats whoever has joined, lets go whoever has left, and passes on what each is pressing.
    fn take_input(&mut self, ui: &Ui, career: &Career, input: &Input) {
        let played = &mut self.live.played;
        for seat in Seat::ALL {
            if !ui.devices.is_taken(seat) {
                played.seat(seat, None);
            } else if played.controller(seat).is_none() {
                let controller = if seat == Seat::FIRST && career.launch.autoplay {
                    Controller::Bot(Bot::new(BotKind::Expert, self.request.seed).into())
                } else {
                    Controller::Keys(Keys::default())
                };
                played.seat(seat, Some(controller));
            }
            if let Some(keys) = played.keys(seat) {
                keys.direction = ui.settings.steering.direction(input.pushes[seat]);
                keys.roars |= input.roars[seat];
                keys.phases |= input.phases[seat];
            }
        }
    }

    /// The choice that a player has before them, if any. It waits for a monument to be down, and a
    /// bot makes its own.
    fn offer(&self) -> Option<Route> {
        if self.live.is_watching_a_fall() {
            return None;
        }
        let game = self.live.game();
        let seats = game.state().up().map(|monster| monster.seat);
        let by_hand = seats.filter(|&seat| self.live.played.is_by_hand(seat));
        let hands: Vec<_> = by_hand.filter_map(|seat| Hand::on_offer(game, seat)).collect();
        if hands.is_empty() {
            return None;
        }
        let deal = Deal {
            setup: game.setup().clone(),
            style: self.style.clone(),
            hands,
            is_online: false,
        };
        Some(Route::Pick(deal.into()))
    }

    /// A mutation, a trick or a tip that is new to the player is remembered at once.
    fn note_discoveries(&mut self, ui: &mut Ui, career: &mut Career) {
        let wants_tips = ui.settings.tips && !career.launch.autoplay;
        let tip =
            if wants_tips { self.live.offer_tip(ui, &self.told).map(str::to_owned) } else { None };
        self.told.extend(tip.clone());
        if self.is_experiment
            || matches!(self.request.kind, PlayKind::Level(_, Entry::Id) | PlayKind::Challenge)
        {
            return;
        }
        let mut has_news = tip.is_some();
        career.progress.tips.extend(tip);
        for event in self.live.game().events() {
            if let Event::Mutated { mutation, .. } = *event {
                has_news |= career.progress.found.insert(mutation);
            }
        }
        for (trick, _) in self.live.game().tricks().filter(|(_, state)| state.times > 0) {
            has_news |= career.progress.record_trick(&trick.name);
        }
        if has_news {
            career.save_progress(ui);
        }
    }

    /// Saves the run and any win at once, so that closing the window now loses nothing.
    fn finish(&mut self, ui: &mut Ui, career: &mut Career, outcome: Outcome) -> Route {
        let request = self.request;
        let replay = self.live.played.take_replay().map(Arc::new);
        let game = self.live.game();
        if let Some(replay) = &replay {
            if !self.is_experiment {
                career.save_replay(ui, request.kind, replay);
            }
            career.wreck = Some((game.clone(), replay.style.clone()));
        }
        let run = replay.map(|replay| RecordedRun { replay, blueprint: self.blueprint.clone() });
        let share = run.map(|run| Route::Share(run.into()));
        if let Outcome::Lost(cause) = outcome {
            let summary = results::loss(ui, career, request, game, cause);
            return Route::GameOver(GameOverSummary { share, ..summary }.into());
        }
        let grading = grading::grading(&ui.text, &career.progress, game, self.combos_broken);
        let mut summary = if self.is_experiment {
            results::experiment(ui, request, game, grading)
        } else {
            results::win(ui, career, request, game, grading, self.rival.as_ref())
        };
        if let Some(world) = request.world()
            && !self.is_experiment
        {
            keep::carry_on(ui, career, world, &self.live.played, &self.style, &mut summary);
        }
        summary.share = share;
        summary.finale = summary.finale.max(self.live.until_aftermath().0);
        Route::Clear(summary.into())
    }

    fn pause(&self, ui: &Ui, career: &Career) -> Go {
        let text = &ui.text;
        let seed = self.request.seed;
        let footnote = match self.request.kind {
            PlayKind::Level(id, _) => say!(text, "pause.level", level = id, seed = seed),
            PlayKind::Mode(_) | PlayKind::Challenge => say!(text, "pause.seed", seed = seed),
        };
        let mission = &self.live.game().setup().mission;
        let challenge = mission.challenge.as_ref();
        let challenge =
            challenge.map(|it| say!(text, "medal.challenge", name = it.name, text = it.text));
        Go::Over(Route::Pause(Box::new(PauseInfo {
            notes: mission.story.iter().cloned().chain(challenge).collect(),
            goal: self.live.game().setup().briefing(text),
            mutations: held_in(self.live.game()),
            footnote,
            restart: Link::again("link.restart", self.request),
            leave: career.way_out(self.request),
        })))
    }

    /// The seed stays, unless the edit was to the level's own.
    fn after_reload(&self, career: &Career, old: &Content) -> Route {
        let Some(request) = self.request.after_reload(&career.content) else {
            return Link::out_of(self.request).route;
        };
        let [was, is] = [old, &career.content].map(|content| request.level(content)?.seed);
        match is {
            Some(seed) if career.launch.seed.is_none() && is != was => {
                Route::Play(PlayRequest { seed, ..request })
            }
            _ => Route::Play(request),
        }
    }

    /// What is at stake besides the level's own goal, as a name and a figure.
    fn stake<'a>(&self, career: &'a Career) -> Option<(&'a str, String)> {
        let state = self.live.game().state();
        let content = &career.content;
        let text = &career.content.text;
        if self.live.played.is_over() {
            return None;
        }
        match (self.request.kind, &self.rival) {
            _ if career.tuner.is_editing => {
                Some((text.get("hud.editing"), say!(text, "hud.editor")))
            }
            _ if self.is_experiment => {
                Some((text.get("hud.experiment"), say!(text, "hud.unsaved")))
            }
            (PlayKind::Mode(Mode::Endless(run)), _) => {
                let run = run.after(content, self.request.seed, state.tally.score.into());
                Some((text.get("hud.run"), grouped(run.score.points)))
            }
            (PlayKind::Challenge, Some(rival)) => {
                Some((text.get("hud.toBeat"), grouped(rival.score)))
            }
            (_, Some(rival)) => {
                Some((text.get("hud.rival"), clock((rival.ticks - state.now).seconds().ceil())))
            }
            _ => None,
        }
    }
}

impl Screen for Play {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _age: f32) -> Option<Go> {
        match (input.pressed, self.request.kind) {
            (Some(Button::Back), _) => return Some(self.pause(ui, career)),
            (Some(Button::TunerPanel), PlayKind::Level(id, _))
                if !career.launch.data.is_empty() =>
            {
                return Some(Go::Over(Route::TunerPanel(id, self.request)));
            }
            _ => self.take_input(ui, career, input),
        }
        if self.live.holds() || self.live.played.is_over() {
            return None;
        }
        self.live.step(&ui.text, &mut ui.cues);
        self.live.advise(ui);
        self.note_discoveries(ui, career);
        self.combos_broken += grading::combos_broken(self.live.game());
        let game = self.live.game();
        if game.events().iter().any(|event| matches!(event, Event::Collapsed { .. })) {
            let state = game.state();
            log::debug!("tick={} destruction={}", state.now.0, state.tally.destruction);
        }
        match game.state().outcome {
            Some(outcome) => Some(Go::Over(self.finish(ui, career, outcome))),
            None => {
                let offer = self.offer();
                self.is_picking = offer.is_some();
                offer.map(Go::Over)
            }
        }
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        if self.is_picking {
            self.live.draw_world(ui, Some(&career.tuner), page);
            return;
        }
        if let Some((name, figure)) = self.stake(career) {
            let at = Pixel::new(6, page.area.bottom - 36);
            Label::small(name).color(Color::DIM).draw(at, page.sprites);
            Label::small(&figure).color(Color::GOLD).draw(at.offset(0, 11), page.sprites);
        }
        self.live.draw(ui, Some(&career.tuner), page);
    }

    fn mood(&self) -> Mood<'_> {
        let speed = self.live.game().setup().assists.speed;
        Mood { input_mode: InputMode::Level, speed, ..self.live.mood() }
    }

    fn handle(&mut self, ui: &mut Ui, career: &mut Career, event: ScreenEvent) -> Option<Go> {
        match event {
            ScreenEvent::Covered => self.live.rest(&ui.text, &mut ui.cues),
            ScreenEvent::Blurred => return Some(self.pause(ui, career)),
            ScreenEvent::Reloaded(old) => return Some(Go::To(self.after_reload(career, old))),
            ScreenEvent::Picked(picks) => {
                // After a redraw the cards are back in a tick, and the HUD should not blink.
                self.is_picking = picks.contains(&Some(Choice::Redraw));
                for seat in Seat::ALL {
                    if let Some(keys) = self.live.played.keys(seat) {
                        keys.choice = picks[seat];
                    }
                }
            }
            _ => {}
        }
        None
    }
}
