//! The stack of screens, and what is drawn over them all.

use super::bonus::BonusStop;
use super::clear::Clear;
use super::controls::Controls;
use super::custom::Custom;
use super::demo::Demo;
use super::ending::Ending;
use super::game_over::GameOver;
use super::options::Options;
use super::pause::Pause;
use super::play::Play;
use super::prize::Prize;
use super::rematch::Rematch;
use super::route::{Go, Route};
use super::screen::{Page, Screen};
use super::session::Session;
use super::title::Title;
use super::upgrades::Upgrades;
use super::watch::Watch;
use super::workbench::Workbench;
use super::world::WorldMap;
use crate::art::{Color, Label, Rect, Sprite};
use crate::audio::Cue;
use crate::content::Content;
use crate::load::Report;
use crate::save::Settings;
use crate::ui::{draw_report, widgets};
use crate::units::Ticks;

/// A new screen is wiped in over this long. It takes keys from its first tick.
const WIPE: Ticks = Ticks(18);
const NOTICE: Ticks = Ticks(360);

pub struct Shell {
    pub controls: Controls,
    session: Session,
    /// Never empty.
    stack: Vec<Layer>,
    wipe_left: Ticks,
    notice_age: Ticks,
    /// Why the data on disk is not the data in use.
    broken_data: Option<String>,
    has_quit: bool,
}

struct Layer {
    /// As the log gives it.
    name: &'static str,
    screen: Box<dyn Screen>,
    age: Ticks,
}

impl Layer {
    fn open(route: Route, session: &mut Session) -> Self {
        let (name, screen): (_, Box<dyn Screen>) = match route {
            Route::Title => ("title", Box::new(Title::new())),
            Route::Custom(earlier) => ("custom", Box::new(Custom::new(session, earlier))),
            Route::Demo => ("demo", Box::new(Demo::new(session))),
            Route::World { world, just_beaten } => {
                ("world", Box::new(WorldMap::new(session, world, just_beaten)))
            }
            Route::Play(visit) => ("play", Box::new(Play::new(session, visit))),
            Route::Watch(replay) => ("replay", Box::new(Watch::new(replay))),
            Route::Pause(interval) => ("pause", Box::new(Pause::new(*interval))),
            Route::Options => ("options", Box::<Options>::default()),
            Route::Upgrades => ("upgrades", Box::<Upgrades>::default()),
            Route::Rematch(visit) => ("rematch", Box::new(Rematch::new(session, visit))),
            Route::Workbench(level, visit) => {
                ("workbench", Box::new(Workbench::new(session, level, visit)))
            }
            Route::Clear(triumph) => ("clear", Box::new(Clear(*triumph))),
            Route::GameOver(downfall) => ("gameover", Box::new(GameOver::new(*downfall))),
            Route::Bonus { world, node, kind } => {
                ("bonus", Box::new(BonusStop::new(session, world, node, kind)))
            }
            Route::Prize(winnings) => ("prize", Box::new(Prize::new(*winnings))),
            Route::Ending => ("ending", Box::<Ending>::default()),
        };
        Self { name, screen, age: Ticks(0) }
    }
}

impl Shell {
    pub fn new(mut session: Session, first: Route) -> Self {
        let stack = vec![Layer::open(first, &mut session)];
        log::info!("screen={}", stack[0].name);
        let (controls, wipe_left, notice_age) = (Controls::default(), Ticks(0), Ticks(0));
        Self { controls, session, stack, wipe_left, notice_age, broken_data: None, has_quit: false }
    }

    /// Plays one tick, and returns the sounds that it made.
    pub fn tick(&mut self) -> Vec<Cue> {
        let input = self.controls.take();
        self.wipe_left = self.wipe_left - Ticks(1);
        self.stack.iter_mut().for_each(|layer| layer.age = layer.age + Ticks(1));
        if let [under @ .., top] = &mut self.stack[..] {
            under.iter_mut().for_each(|layer| layer.screen.wait(&mut self.session));
            let go = top.screen.tick(&mut self.session, &input, top.age.seconds());
            self.follow(go);
        }
        self.notice_age =
            if self.session.notices.is_empty() { Ticks(0) } else { self.notice_age + Ticks(1) };
        if self.notice_age >= NOTICE {
            self.notice_age = Ticks(0);
            self.session.notices.pop_front();
        }
        std::mem::take(&mut self.session.cues)
    }

    /// The bottom screen, and the top one over it.
    pub fn draw(&self, area: Rect, blend: f32, sprites: &mut Vec<Sprite>) {
        for layer in self.stack[..1].iter().chain(self.stack[1..].last()) {
            let age = layer.age.seconds() + blend * Ticks::STEP;
            layer.screen.draw(&self.session, Page { area, age, blend, sprites });
        }
        if self.wipe_left > Ticks(0) {
            widgets::wipe(area, 1.0 - self.wipe_left.seconds() / WIPE.seconds(), sprites);
        }
        if let Some(report) = &self.broken_data {
            let heading =
                Label::small("The data has an error. The last good data is still in use.");
            draw_report(area, heading.color(Color::DANGER), report, sprites);
        } else if let Some(notice) = self.session.notices.front() {
            draw_report(area, Label::small("Notice").color(Color::GOLD), notice, sprites);
        }
    }

    /// No release is sure to come for the keys that are down.
    pub fn lose_focus(&mut self) {
        self.controls.release_all();
        let go = self.stack.last_mut().and_then(|top| top.screen.on_blur());
        self.follow(go);
    }

    /// Takes in the data folder as it has just been saved. A level starts again on the same seed.
    pub fn reload(&mut self, loaded: Result<Content, Report>) {
        log::info!("reload={}", if loaded.is_ok() { "ok" } else { "failed" });
        self.broken_data = loaded.as_ref().err().map(Report::to_string);
        let Ok(content) = loaded else { return };
        let old = std::mem::replace(&mut self.session.content, content);
        self.session.levels_file = self.session.launch.levels_file();
        match self.stack[0].screen.on_reload(&old, &self.session) {
            // The panel stays open over the new city.
            Some(Route::Play(visit)) if self.screen() == "workbench" => {
                self.follow(Some(Go::Under(Route::Play(visit))));
                self.stack[1].screen.revisit(&mut self.session, visit);
            }
            route => self.follow(route.map(Go::To)),
        }
    }

    pub fn screen(&self) -> &'static str {
        self.stack[self.stack.len() - 1].name
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn settings(&self) -> Settings {
        self.session.settings
    }

    /// The score that should be playing, and whether it should be muffled.
    pub fn music(&self) -> (Option<&'static str>, bool) {
        (self.stack[0].screen.music(), matches!(self.screen(), "pause" | "gameover"))
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn follow(&mut self, go: Option<Go>) {
        match go {
            None => return,
            Some(Go::Quit) => return self.has_quit = true,
            Some(Go::Under(route)) => return self.stack[0] = Layer::open(route, &mut self.session),
            Some(Go::To(route)) => {
                (self.stack, self.wipe_left) = (vec![Layer::open(route, &mut self.session)], WIPE)
            }
            Some(Go::Over(route)) => self.stack.push(Layer::open(route, &mut self.session)),
            Some(Go::Back) => self.stack.truncate((self.stack.len() - 1).max(1)),
        }
        log::info!("screen={}", self.screen());
    }
}
