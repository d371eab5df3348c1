//! A level being played.

use std::mem::take;
use std::sync::Arc;

use super::live::LiveGame;
use super::settle;
use crate::files::replay::{Recorder, Verdict};
use crate::game::input::{Button, Input, InputMode};
use crate::game::route::{Go, Link, PauseInfo, Route};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::game::visit::{Entry, Venue, Visit};
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::Content;
use crate::rules::modes::Mode;
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Command, Event, MOST_MONSTERS};
use crate::view::art::{Color, Label, Rect};
use crate::view::ui::widgets::{self, clock, grouped};

pub struct Play {
    visit: Visit,
    live: LiveGame,
    /// Until the game ends.
    recorder: Option<Recorder>,
    /// How the run that is being raced ended.
    rival: Option<Verdict>,
    autopilot: Option<Bot>,
    /// Each seat's roar or phase that is pressed during a freeze waits for its end.
    owes_roar: [bool; MOST_MONSTERS],
    owes_phase: [bool; MOST_MONSTERS],
}

impl Play {
    pub fn new(session: &Session, visit: Visit) -> Self {
        let (content, level) = (&session.content, visit.level(&session.content));
        let style = content.style_of(&level);
        let mut live = LiveGame::new(Arc::new(session.setup(visit, &level)), style, level.title());
        let best = match visit.venue {
            Venue::Level(id, Entry::Race(..)) => session.records.rival(content, id).ok(),
            _ => None,
        };
        let rival = best.filter(|best| best.setup.seed == visit.seed).map(|best| {
            live.race(best.path);
            best.verdict
        });
        log::info!("{} seed={}", visit.venue, visit.seed);
        Self {
            visit,
            recorder: Some(Recorder::new(&level, style, live.game())),
            live,
            rival,
            autopilot: session.launch.autoplay.then(|| Bot::new(BotKind::Expert, visit.seed)),
            owes_roar: [false; MOST_MONSTERS],
            owes_phase: [false; MOST_MONSTERS],
        }
    }

    fn command(&mut self, session: &Session, seat: usize, input: &Input) -> Command {
        let direction = session.settings.steering.direction(input.pushes[seat]);
        // Only a press counts: the key that closed a menu may still be down.
        let by_hand = Command::new(direction, take(&mut self.owes_roar[seat]))
            .phasing(take(&mut self.owes_phase[seat]));
        let autopilot = self.autopilot.as_mut().filter(|_| seat == 0);
        autopilot.map_or(by_hand, |bot| bot.command(self.live.game()))
    }

    /// Saves the run and any win at once, so that closing the window now loses nothing.
    fn finish(&mut self, session: &mut Session, outcome: Outcome) -> Route {
        let (visit, game) = (self.visit, self.live.game());
        if let Some(recorder) = self.recorder.take() {
            let replay = recorder.finish(game);
            session.save_replay(visit.venue, &replay);
            session.wreck = Some((game.clone(), replay.style));
        }
        match outcome {
            Outcome::Won => {
                Route::Clear(settle::win(session, visit, game, self.rival.as_ref()).into())
            }
            Outcome::Lost(cause) => {
                Route::GameOver(settle::loss(session, visit, game, cause).into())
            }
        }
    }

    /// What is at stake besides the level's own goal, as a name and a figure.
    fn stake(&self) -> Option<(&'static str, String)> {
        let state = self.live.game().state();
        match (self.visit.venue, &self.rival) {
            (Venue::Mode(Mode::Endless(run)), _) => {
                Some(("THIS RUN", grouped(run.after(state.tally.score.into()).score.points)))
            }
            (_, Some(rival)) => Some(("RIVAL", clock((rival.ticks - state.now).seconds().ceil()))),
            _ => None,
        }
    }
}

impl Screen for Play {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        match (input.pressed, self.visit.venue) {
            (Some(Button::Back), _) => return self.on_blur(),
            (Some(Button::TunerPanel), Venue::Level(id, _)) if session.launch.data.is_some() => {
                return Some(Go::Over(Route::TunerPanel(id, self.visit)));
            }
            (Some(Button::Roar), _) => self.owes_roar[input.seat] = true,
            (Some(Button::Phase), _) => self.owes_phase[input.seat] = true,
            _ => {}
        }
        if self.live.holds() {
            return None;
        }
        let commands = [0, 1].map(|seat| self.command(session, seat, input));
        let commands = &commands[..session.players()];
        self.live.step(commands, &mut session.cues);
        let game = self.live.game();
        self.recorder.as_mut()?.note(commands, game);
        if game.events().iter().any(|event| matches!(event, Event::Collapsed { .. })) {
            let state = game.state();
            log::debug!("tick={} destruction={}", state.now.0, state.tally.destruction);
        }
        game.state().outcome.map(|outcome| Go::Over(self.finish(session, outcome)))
    }

    fn draw(&self, session: &Session, mut page: Page<'_>) {
        self.live.draw(session, session.players(), &mut page);
        if let Some((name, figure)) = self.stake().filter(|_| self.recorder.is_some()) {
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

    fn music(&self) -> Option<&'static str> {
        Some(self.live.music())
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Level
    }

    fn speed(&self) -> u8 {
        self.live.game().setup().assists.speed
    }

    fn on_blur(&mut self) -> Option<Go> {
        let place = match self.visit.venue {
            Venue::Level(id, _) => format!("Level {id} · seed"),
            Venue::Mode(_) => "Seed".to_owned(),
        };
        Some(Go::Over(Route::Pause(Box::new(PauseInfo {
            goal: self.live.game().setup().briefing(),
            footnote: format!("{place} {}", self.live.game().setup().seed),
            restart: Link::again("Restart", self.visit),
            leave: Link::out_of(self.visit),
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
