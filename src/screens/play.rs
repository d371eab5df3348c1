//! A level being played.

use std::sync::Arc;

use super::controls::{Button, Input};
use super::rampage::Rampage;
use super::route::{Downfall, Go, Route, Triumph, Visit};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::bot::{Bot, BotKind};
use crate::campaign::NodeState;
use crate::content::Content;
use crate::replay::Recorder;
use crate::sim::state::Outcome;
use crate::sim::{Command, Event, Setup};

pub struct Play {
    visit: Visit,
    rampage: Rampage,
    /// Until the game ends.
    recorder: Option<Recorder>,
    autopilot: Option<Bot>,
    /// A roar pressed during a freeze waits for its end.
    owes_roar: bool,
}

impl Play {
    pub fn new(session: &Session, visit: Visit) -> Self {
        let level = &session.content.levels[&visit.level];
        let style = session.content.style_of(level);
        let setup = Setup {
            invincible: session.launch.invincible,
            ..Setup::for_level(&session.content, level, visit.seed)
        };
        let rampage = Rampage::new(Arc::new(setup), style, level.title());
        let recorder = Some(Recorder::new(level, style, rampage.game()));
        let autopilot = session.launch.autoplay.then(|| Bot::new(BotKind::Expert, visit.seed));
        log::info!("level={} seed={}", visit.level, visit.seed);
        Self { visit, rampage, recorder, autopilot, owes_roar: false }
    }

    /// Saves the run and any win at once, so that closing the window now loses nothing.
    fn finish(&mut self, session: &mut Session, outcome: Outcome) -> Route {
        let game = self.rampage.game();
        if let Some(recorder) = self.recorder.take() {
            session.save_replay(&recorder.finish(game));
        }
        let (tally, time) = (game.state().tally, game.state().now);
        if let Outcome::Lost(cause) = outcome {
            return Route::GameOver(
                self.visit,
                Downfall { cause, progress: game.progress(), score: tally.score },
            );
        }
        let mut triumph = Triumph { tally, time, best: None, opened: None, is_first_win: false };
        if let Some((world, node)) = self.visit.node {
            let were_open = session.open_worlds();
            triumph.best = session.progress.best_score(self.visit.level);
            triumph.is_first_win =
                session.progress.state(&session.content.worlds[&world], node) != NodeState::Beaten;
            session.progress.record_win(world, node, self.visit.level, tally.score);
            session.save_progress();
            triumph.opened =
                session.open_worlds().into_iter().find(|world| !were_open.contains(world));
        }
        Route::Clear(self.visit, triumph)
    }
}

impl Screen for Play {
    fn tick(&mut self, session: &mut Session, input: &Input, _age: f32) -> Option<Go> {
        match input.pressed {
            Some(Button::Back) => return self.on_blur(),
            Some(Button::Workbench) if session.launch.data.is_some() => {
                return Some(Go::Over(Route::Workbench(self.visit)));
            }
            Some(Button::Roar) => self.owes_roar = true,
            _ => {}
        }
        if self.rampage.holds() {
            return None;
        }
        // Only a press roars: the key that closed a menu may still be down.
        let by_hand = Command::new(input.steering, std::mem::take(&mut self.owes_roar));
        let command =
            self.autopilot.as_mut().map_or(by_hand, |bot| bot.command(self.rampage.game()));
        self.rampage.step(command, &mut session.cues);
        let game = self.rampage.game();
        self.recorder.as_mut()?.note(command, game);
        if game.events().iter().any(|event| matches!(event, Event::Collapsed { .. })) {
            log::debug!(
                "tick={} destruction={}",
                game.state().now.0,
                game.state().tally.destruction
            );
        }
        game.state().outcome.map(|outcome| Go::Over(self.finish(session, outcome)))
    }

    fn draw(&self, session: &Session, mut page: Page<'_>) {
        self.rampage.draw(&mut page, session.shows_blueprint);
    }

    fn wait(&mut self, session: &mut Session) {
        self.rampage.rest(&mut session.cues);
    }

    fn music(&self) -> Option<&'static str> {
        Some(self.rampage.music())
    }

    fn on_blur(&mut self) -> Option<Go> {
        Some(Go::Over(Route::Pause(self.visit)))
    }

    /// The seed stays, unless the edit was to the level's own.
    fn on_reload(&self, old: &Content, session: &Session) -> Option<Route> {
        let Visit { level: id, seed, node, patrol } = self.visit;
        let Some(level) = session.content.levels.get(&id) else { return Some(self.visit.exit().0) };
        let new_seed = level
            .seed
            .filter(|_| session.launch.seed.is_none() && level.seed != old.levels[&id].seed);
        let still_holds = |(world, node): &(_, _)| {
            session
                .content
                .worlds
                .get(world)
                .and_then(|world| world.nodes.get(node))
                .is_some_and(|node| node.level == Some(id))
        };
        Some(Route::Play(Visit {
            level: id,
            seed: new_seed.unwrap_or(seed),
            node: node.filter(still_holds),
            patrol,
        }))
    }
}
