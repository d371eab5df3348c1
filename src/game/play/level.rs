//! A level being played.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;

use super::live::LiveGame;
use super::settle;
use crate::files::replay::{Recorder, Verdict};
use crate::game::input::{Button, Input, InputMode};
use crate::game::route::{Card, Go, Link, PauseInfo, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::game::visit::{Entry, Venue, Visit};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Content, say};
use crate::rules::modes::Mode;
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Command, Event, Seat};
use crate::view::art::{Color, Label, Rect};
use crate::view::iso::decode_figures;
use crate::view::ui::widgets::{self, clock, grouped};

pub(crate) struct Play {
    visit: Visit,
    live: LiveGame,
    /// Until the game ends.
    recorder: Option<Recorder>,
    /// How the run that is being raced ended.
    rival: Option<Verdict>,
    autopilot: Option<Bot>,
    /// Whether the level is an unsaved one from the tuner's panel, which touches no record.
    is_experiment: bool,
    /// The topics of the tips that have been shown, here or before.
    told: BTreeSet<String>,
    /// Each seat's roar or phase that is pressed during a freeze waits for its end.
    owes_roar: [bool; Seat::COUNT],
    owes_phase: [bool; Seat::COUNT],
}

impl Play {
    pub(crate) fn new(session: &Session, visit: Visit) -> Self {
        let (content, experiment) = (&session.content, session.experiment(visit));
        let level = experiment.map_or_else(|| visit.level(content), Cow::Borrowed);
        let setup = Arc::new(session.setup(visit, &level));
        decode_figures(&setup, session.players());
        let mut live = LiveGame::new(setup, content.style_of(&level), level.title(&content.text));
        let best = match visit.venue {
            Venue::Level(id, Entry::Race(..)) if experiment.is_none() => {
                session.records.rival(content, id, session.level_class(id)).ok().map(|it| it.run)
            }
            _ => None,
        };
        let rival = best.filter(|best| best.setup.seed == visit.seed).map(|best| {
            live.race(best.setup.monster(Seat::FIRST).species.look, best.path);
            best.verdict
        });
        log::info!("{} seed={}", visit.venue, visit.seed);
        Self {
            visit,
            recorder: Some(Recorder::new(content, &level, live.game())),
            live,
            rival,
            autopilot: session.launch.autoplay.then(|| Bot::new(BotKind::Expert, visit.seed)),
            is_experiment: experiment.is_some(),
            told: session.progress.tips.clone(),
            owes_roar: [false; Seat::COUNT],
            owes_phase: [false; Seat::COUNT],
        }
    }

    fn command(
        &mut self,
        session: &Session,
        seat: Seat,
        input: &Input,
        picked: Option<usize>,
    ) -> Command {
        let direction = session.settings.steering.direction(input.pushes[seat]);
        // Only a press counts: the key that closed a menu may still be down.
        let by_hand = Command::new(direction, take(&mut self.owes_roar[seat]))
            .phasing(take(&mut self.owes_phase[seat]))
            .picking(picked);
        let autopilot = self.autopilot.as_mut().filter(|_| seat == Seat::FIRST);
        autopilot.map_or(by_hand, |bot| bot.command(self.live.game()))
    }

    /// The choice that a player has before them, if any. The autopilot makes its own.
    fn offer(&self, session: &Session) -> Option<Route> {
        let (state, tuning) = (self.live.game().state(), &self.live.game().setup().tuning);
        let by_hand = state.up().map(|monster| monster.seat).filter(|seat| {
            seat.index() < session.players() && (self.autopilot.is_none() || *seat != Seat::FIRST)
        });
        let cards = |seat: Seat| {
            let genes = &state.genes[seat.index()];
            let offered = genes.offer.iter().filter_map(|&id| tuning.mutation(id));
            Vec::from_iter(offered.map(|it| {
                Card {
                    icon: it.icon,
                    name: it.name.clone(),
                    text: it.text.clone(),
                    fusion: tuning
                        .fusions(|id| id == it.id || genes.has(id))
                        .next()
                        .map(|it| it.name.clone()),
                }
            }))
        };
        let offers = Vec::from_iter(
            by_hand.map(|seat| (seat, cards(seat))).filter(|(_, cards)| !cards.is_empty()),
        );
        (!offers.is_empty()).then_some(Route::Pick(offers))
    }

    /// The mutations that have been held and the tips that have been shown are remembered at once.
    fn note_discoveries(&mut self, session: &mut Session) {
        let wants_tips = session.settings.tips && self.autopilot.is_none();
        let tip = wants_tips.then(|| self.live.offer_tip(&self.told)).flatten().map(str::to_owned);
        self.told.extend(tip.clone());
        if self.is_experiment || matches!(self.visit.venue, Venue::Level(_, Entry::Id)) {
            return;
        }
        let gained = self.live.game().events().iter().filter_map(|event| match *event {
            Event::Mutated { mutation, .. } => Some(mutation),
            _ => None,
        });
        let found = gained.filter(|&mutation| session.progress.found.insert(mutation)).count();
        if found > 0 || tip.is_some() {
            session.progress.tips.extend(tip);
            session.save_progress();
        }
    }

    /// Saves the run and any win at once, so that closing the window now loses nothing.
    fn finish(&mut self, session: &mut Session, outcome: Outcome) -> Route {
        let (visit, game) = (self.visit, self.live.game());
        if let Some(recorder) = self.recorder.take() {
            let replay = recorder.finish(game);
            if !self.is_experiment {
                session.save_replay(visit.venue, &replay);
            }
            session.wreck = Some((game.clone(), replay.style));
        }
        match outcome {
            Outcome::Won if self.is_experiment => {
                Route::Clear(settle::experiment(session, visit, game).into())
            }
            Outcome::Won => {
                Route::Clear(settle::win(session, visit, game, self.rival.as_ref()).into())
            }
            Outcome::Lost(cause) => {
                Route::GameOver(settle::loss(session, visit, game, cause).into())
            }
        }
    }

    /// What is at stake besides the level's own goal, as a name and a figure.
    fn stake<'a>(&self, session: &'a Session) -> Option<(&'a str, String)> {
        let (state, content, text) = (self.live.game().state(), &session.content, session.text());
        match (self.visit.venue, &self.rival) {
            _ if session.is_editing => Some((text.get("hud.editing"), say!(text, "hud.editor"))),
            _ if self.is_experiment => {
                Some((text.get("hud.experiment"), say!(text, "hud.unsaved")))
            }
            (Venue::Mode(Mode::Endless(run)), _) => Some((
                text.get("hud.run"),
                grouped(run.after(content, self.visit.seed, state.tally.score.into()).score.points),
            )),
            (_, Some(rival)) => {
                Some((text.get("hud.rival"), clock((rival.ticks - state.now).seconds().ceil())))
            }
            _ => None,
        }
    }
}

impl Screen for Play {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        match (input.pressed, self.visit.venue) {
            (Some(Button::Back), _) => return self.on_blur(session),
            (Some(Button::TunerPanel), Venue::Level(id, _)) if !session.launch.data.is_empty() => {
                return Some(Go::Over(Route::TunerPanel(id, self.visit)));
            }
            (Some(Button::Roar), _) => self.owes_roar[input.seat] = true,
            (Some(Button::Phase), _) => self.owes_phase[input.seat] = true,
            _ => {}
        }
        if self.live.holds() {
            return None;
        }
        let picked = take(&mut session.picked);
        let commands =
            Seat::ALL.map(|seat| self.command(session, seat, input, picked[seat.index()]));
        let commands = &commands[..session.players()];
        self.live.step(commands, &mut session.cues);
        let game = self.live.game();
        self.recorder.as_mut()?.note(commands, game);
        if game.events().iter().any(|event| matches!(event, Event::Collapsed { .. })) {
            let state = game.state();
            log::debug!("tick={} destruction={}", state.now.0, state.tally.destruction);
        }
        let outcome = game.state().outcome;
        self.note_discoveries(session);
        outcome
            .map(|outcome| self.finish(session, outcome))
            .or_else(|| self.offer(session))
            .map(Go::Over)
    }

    fn draw(&self, session: &Session, mut page: Page<'_>) {
        self.live.draw(session, session.players(), &mut page);
        if let Some((name, figure)) = self.stake(session).filter(|_| self.recorder.is_some()) {
            let rect = Rect::new(4, page.area.bottom - 30, 58, 26);
            let middle = rect.centre();
            widgets::plate(rect, 1.0, page.sprites);
            Label::small(name).color(Color::DIM).centred().draw(middle.offset(0, -2), page.sprites);
            let figure = Label::small(&figure).color(Color::GOLD).centred();
            figure.draw(middle.offset(0, 9), page.sprites);
        }
    }

    fn wait(&mut self, session: &mut Session) {
        self.live.rest(&mut session.cues);
    }

    fn music_layers(&self) -> u8 {
        self.live.game().state().form as u8
    }

    fn music(&self) -> Option<&str> {
        Some(self.live.music())
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Level
    }

    fn speed(&self) -> u8 {
        self.live.game().setup().assists.speed
    }

    fn on_blur(&mut self, session: &Session) -> Option<Go> {
        let (text, seed) = (session.text(), self.visit.seed);
        let footnote = match self.visit.venue {
            Venue::Level(id, _) => say!(text, "pause.level", level = id, seed = seed),
            Venue::Mode(_) => say!(text, "pause.seed", seed = seed),
        };
        let mission = &self.live.game().setup().mission;
        let challenge = mission
            .challenge
            .as_ref()
            .map(|it| say!(text, "medal.challenge", name = it.name, text = it.text));
        Some(Go::Over(Route::Pause(Box::new(PauseInfo {
            notes: mission.story.iter().cloned().chain(challenge).collect(),
            goal: self.live.game().setup().briefing(text),
            footnote,
            restart: Link::again("link.restart", self.visit),
            leave: session.way_out(self.visit),
        }))))
    }

    /// The seed stays, unless the edit was to the level's own.
    fn on_reload(&self, old: &Content, session: &Session) -> Option<Route> {
        let Some(visit) = self.visit.after_reload(&session.content) else {
            return Some(Link::out_of(self.visit).route);
        };
        let [was, is] = [old, &session.content].map(|content| visit.level(content).seed);
        let edited = is.filter(|_| session.launch.seed.is_none() && is != was);
        Some(Route::Play(Visit { seed: edited.unwrap_or(visit.seed), ..visit }))
    }
}
