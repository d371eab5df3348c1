//! An open screen, and the one place that knows which screen each route leads to.

use super::bonus::{BonusStop, Prize};
use super::editor::{Editor, TunerPanel};
use super::input::Spot;
use super::menus::{
    AskAboutPack, Book, Custom, Ending, Handicaps, Join, KeyBindings, Options, Packs, Title, Towns,
    Works,
};
use super::play::{Clear, Crossroads, Demo, GameOver, Monsters, Pause, Pick, Play, Watch};
use super::route::Route;
use super::screen::{Page, Screen};
use super::session::Session;
use super::world::{Rematch, Upgrades, WorldMap};
use crate::rules::content::say;
use crate::rules::units::Ticks;
use crate::view::art::Layers;

pub(crate) struct OpenScreen {
    /// As the log gives it.
    pub name: &'static str,
    pub screen: Box<dyn Screen>,
    pub age: Ticks,
}

impl OpenScreen {
    pub(crate) fn open(route: Route, session: &mut Session) -> Self {
        let (name, screen): (_, Box<dyn Screen>) = match route {
            Route::Title => ("title", Box::new(Title::new())),
            Route::Custom(earlier) => ("custom", Box::new(Custom::new(session, earlier))),
            Route::Demo => ("demo", Box::new(Demo::new(session))),
            Route::World { world, just_beaten } => {
                ("world", Box::new(WorldMap::new(session, world, just_beaten)))
            }
            Route::Play(visit) => ("play", Box::new(Play::new(session, visit))),
            Route::Watch(replay, from) => ("replay", Box::new(Watch::new(replay, from))),
            Route::Pause(info) => ("pause", Box::new(Pause::new(*info))),
            Route::Pick(offers) => ("pick", Box::new(Pick::new(offers))),
            Route::Monsters => ("monsters", Box::new(Monsters::new(session))),
            Route::Towns(chosen) => ("towns", Box::new(Towns::new(session, chosen))),
            Route::Book => ("book", Box::<Book>::default()),
            Route::Handicaps => ("handicaps", Box::<Handicaps>::default()),
            Route::Crossroads(run, seed) => {
                ("crossroads", Box::new(Crossroads::new(session, run, seed)))
            }
            Route::Options => ("options", Box::<Options>::default()),
            Route::Bindings => ("bindings", Box::<KeyBindings>::default()),
            Route::Join => ("join", Box::new(Join::new(session))),
            Route::Upgrades => ("upgrades", Box::<Upgrades>::default()),
            Route::Rematch(visit) => ("rematch", Box::new(Rematch::new(session, visit))),
            Route::TunerPanel(level, visit) => {
                ("workbench", Box::new(TunerPanel::new(session, level, visit)))
            }
            Route::Packs => ("packs", Box::new(Packs::new(session))),
            Route::PackQuestion(question) => ("question", Box::new(AskAboutPack::new(*question))),
            Route::Works => ("works", Box::new(Works::new(session))),
            Route::Editor(dir, from) => match Editor::open(session, dir, from) {
                Ok(editor) => ("editor", Box::new(editor)),
                Err(cause) => {
                    session.tell(say!(session.text(), "notice.notLoaded", cause = cause));
                    return Self::open(Route::Title, session);
                }
            },
            Route::Clear(summary) => ("clear", Box::new(Clear(*summary))),
            Route::GameOver(summary) => ("gameover", Box::new(GameOver::new(*summary))),
            Route::Bonus { world, node, kind } => {
                ("bonus", Box::new(BonusStop::new(session, world, node, kind)))
            }
            Route::Prize(result) => ("prize", Box::new(Prize::new(*result))),
            Route::Ending => ("ending", Box::<Ending>::default()),
        };
        Self { name, screen, age: Ticks(0) }
    }

    /// Returns what the mouse can point at.
    pub(crate) fn draw(&self, session: &Session, layers: &mut Layers, blend: f32) -> Vec<Spot> {
        let (age, mut spots) = (self.age.seconds() + blend * Ticks::STEP, Vec::new());
        let Layers { area, world, hud: sprites } = layers;
        self.screen
            .draw(session, Page { area: *area, age, blend, world, sprites, spots: &mut spots });
        spots
    }
}
