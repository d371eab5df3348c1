//! An open screen, and the one place that knows which screen each route leads to.

use super::bindings::KeyBindings;
use super::bonus::BonusStop;
use super::clear::Clear;
use super::custom::Custom;
use super::demo::Demo;
use super::ending::Ending;
use super::game_over::GameOver;
use super::join::Join;
use super::options::Options;
use super::pause::Pause;
use super::play::Play;
use super::prize::Prize;
use super::rematch::Rematch;
use super::route::Route;
use super::screen::{Page, Screen};
use super::session::Session;
use super::title::Title;
use super::upgrades::Upgrades;
use super::watch::Watch;
use super::workbench::Workbench;
use super::world::WorldMap;
use crate::art::{Rect, Sprite};
use crate::input::Spot;
use crate::units::Ticks;

pub struct Layer {
    /// As the log gives it.
    pub name: &'static str,
    pub screen: Box<dyn Screen>,
    pub age: Ticks,
}

impl Layer {
    pub fn open(route: Route, session: &mut Session) -> Self {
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
            Route::Bindings => ("bindings", Box::<KeyBindings>::default()),
            Route::Join => ("join", Box::new(Join::new(session))),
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

    /// Returns what the mouse can point at.
    pub fn draw(
        &self,
        session: &Session,
        area: Rect,
        blend: f32,
        sprites: &mut Vec<Sprite>,
    ) -> Vec<Spot> {
        let (age, mut spots) = (self.age.seconds() + blend * Ticks::STEP, Vec::new());
        self.screen.draw(session, Page { area, age, blend, sprites, spots: &mut spots });
        spots
    }
}
