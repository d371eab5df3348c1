//! An open screen, and the one place that knows which screen each route leads to.

use super::bonus::{BonusList, BonusStop, Prize};
use super::editor::{Editor, TunerPanel};
use super::input::{Input, Spot};
use super::menus::{
    AskAboutPack, Book, Custom, Daily, Ending, FetchPack, FindPlace, Handicaps, Join, KeyBindings,
    NewPack, Options, PackPicker, Packs, Servers, SquarePicker, Title, Towns,
};
use super::play::{
    ChallengeCard, Clear, Crossroads, Demo, GameOver, Keep, Monsters, Pause, Pick, Play, Share,
    Watch,
};
use super::room::{Room, Versus};
use super::route::{Go, Route};
use super::screen::{Mood, Page, Part, Screen, ScreenEvent};
use super::session::Session;
use super::world::{Rematch, Upgrades, WorldMap};
use crate::rules::content::say;
use crate::rules::units::Ticks;
use crate::view::art::{Layers, Rect};

pub(crate) struct OpenScreen {
    /// As the log gives it.
    pub name: &'static str,
    pub screen: Box<dyn AnyScreen>,
    pub age: Ticks,
}

/// A [`Screen`] that is handed its part of the session.
pub(crate) trait AnyScreen {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go>;
    fn draw(&self, session: &Session, page: &mut Page<'_>);
    fn mood(&self) -> Mood<'_>;
    fn handle(&mut self, session: &mut Session, event: ScreenEvent) -> Option<Go>;
}

impl<S: Screen> AnyScreen for S {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        Screen::tick(self, &mut session.ui, Part::of_mut(&mut session.library), input, age)
    }

    fn draw(&self, session: &Session, page: &mut Page<'_>) {
        Screen::draw(self, &session.ui, Part::of(&session.library), page);
    }

    fn mood(&self) -> Mood<'_> {
        Screen::mood(self)
    }

    fn handle(&mut self, session: &mut Session, event: ScreenEvent) -> Option<Go> {
        Screen::handle(self, &mut session.ui, Part::of_mut(&mut session.library), event)
    }
}

impl OpenScreen {
    pub(crate) fn open(route: Route, session: &mut Session) -> Self {
        let Session { ui, library } = session;
        let career = &mut library.career;
        match route {
            Route::Title => Self::new("title", Title::new(ui, career)),
            Route::Custom(earlier) => Self::new("custom", Custom::new(ui, career, earlier)),
            Route::Daily(day) => Self::new("daily", Daily::new(ui, career, day)),
            Route::Demo => Self::new("demo", Demo::new(career)),
            Route::World { world, just_beaten } => {
                Self::new("world", WorldMap::new(ui, career, world, just_beaten))
            }
            Route::Play(request) => Self::new("play", Play::new(ui, career, request)),
            Route::Watch(replay, from) => Self::new("replay", Watch::new(ui, replay, from)),
            Route::Defeat(replay) => Self::new("replay", Watch::of_the_end(ui, replay)),
            Route::Challenge(it) => Self::new("challenge", ChallengeCard::new(ui, career, it)),
            Route::Share(run) => Self::new("share", Share::new(ui, *run)),
            Route::Pause(info) => Self::new("pause", Pause::new(&ui.text, *info)),
            Route::Pick(deal) => Self::new("pick", Pick::new(ui, &deal)),
            Route::Keep(keeping) => Self::new("keep", Keep::new(ui, *keeping)),
            Route::Monsters => Self::new("monsters", Monsters::new(ui, career)),
            Route::Towns(chosen) => Self::new("towns", Towns::new(ui, career, chosen)),
            Route::FindPlace => Self::new("search", FindPlace::new()),
            Route::Square(it) => Self::new("square", SquarePicker::new(*it)),
            Route::Servers => Self::new("servers", Servers::new(ui, career)),
            Route::Book => Self::new("book", Book::default()),
            Route::Handicaps => Self::new("handicaps", Handicaps::new(ui)),
            Route::Crossroads(run, seed) => {
                Self::new("crossroads", Crossroads::new(ui, career, run, seed))
            }
            Route::Options => Self::new("options", Options::new(ui)),
            Route::Bindings => Self::new("bindings", KeyBindings::default()),
            Route::Join => Self::new("join", Join::new(ui)),
            Route::Upgrades => Self::new("upgrades", Upgrades::default()),
            Route::Rematch(request) => Self::new("rematch", Rematch::new(ui, career, request)),
            Route::TunerPanel(level, request) => {
                Self::new("workbench", TunerPanel::new(ui, career, level, request))
            }
            Route::Packs => Self::new("packs", Packs::new(ui, library)),
            Route::Installed(name) => Self::new("installed", NewPack::new(ui, library, &name)),
            Route::FetchPack(address) => Self::new("fetch", FetchPack::new(ui, address)),
            Route::PackQuestion(it) => Self::new("question", AskAboutPack::new(&ui.text, *it)),
            Route::PackPicker => Self::new("works", PackPicker::new(ui, career)),
            Route::Editor(dir, from) => match Editor::open(ui, library, dir, from) {
                Ok(editor) => Self::new("editor", editor),
                Err(cause) => {
                    ui.not_loaded(cause);
                    Self::open(Route::Title, session)
                }
            },
            Route::Clear(summary) => Self::new("clear", Clear(*summary)),
            Route::GameOver(summary) => Self::new("gameover", GameOver::new(&ui.text, *summary)),
            Route::Bonus(request) => Self::new("bonus", BonusStop::new(ui, career, request)),
            Route::BonusList => Self::new("bonuses", BonusList::new(ui, career)),
            Route::Prize(result) => Self::new("prize", Prize::new(&ui.text, *result)),
            Route::Versus(invitation) => Self::new("versus", Versus::new(ui, career, invitation)),
            Route::OpenRoom(plan) => Self::of_room(Room::open(ui, career, plan), session),
            Route::JoinRoom(it) => Self::of_room(Room::join(ui, career, it), session),
            Route::Ending => Self::new("ending", Ending::default()),
        }
    }

    /// Returns what the mouse can point at, and the captions of that.
    pub(crate) fn draw(
        &self,
        session: &Session,
        layers: &mut Layers,
        blend: f32,
    ) -> (Vec<Spot>, Vec<(String, Rect)>) {
        let age = self.age.seconds() + blend * Ticks::STEP;
        let mut spots = Vec::new();
        let mut captions = Vec::new();
        let Layers { area, world, hud: sprites } = layers;
        let mut page = Page {
            area: *area,
            age,
            blend,
            world,
            sprites,
            spots: &mut spots,
            captions: &mut captions,
        };
        self.screen.draw(session, &mut page);
        (spots, captions)
    }

    fn of_room(room: Result<Room, String>, session: &mut Session) -> Self {
        room.map(|room| Self::new("room", room)).unwrap_or_else(|cause| {
            session.ui.tell(say!(session.ui.text, "room.notOpened", cause = cause));
            Self::open(Route::Versus(None), session)
        })
    }

    fn new(name: &'static str, screen: impl Screen + 'static) -> Self {
        Self { name, screen: Box::new(screen), age: Ticks(0) }
    }
}
