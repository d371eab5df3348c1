//! A pack that has just been installed: what it is, what it changes, and the offer to play it.

use super::menu::{Menu, PITCH, Row};
use super::pack_contents::Contents;
use super::pack_question::described;
use crate::files::load::{Manifest, PackName};
use crate::game::input::Input;
use crate::game::library::Library;
use crate::game::play_request::Entry;
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::platform::jobs::Job;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::{Paragraph, draw_skyline, widgets};

pub(crate) struct NewPack {
    manifest: Manifest,
    contents: Option<Contents>,
    reading: Option<Job<Option<Contents>>>,
    menu: Menu<Route>,
}

impl NewPack {
    pub(crate) fn new(ui: &Ui, library: &Library, name: &PackName) -> Self {
        let source = library.career.launch.source();
        let shelved = library.shelf().map(|shelf| shelf.list()).unwrap_or_default();
        let pack = shelved.into_iter().find(|pack| pack.pack_name().as_ref() == Some(name));
        let manifest = pack.as_ref().and_then(|it| it.manifest.clone().ok()).unwrap_or_default();
        let play =
            start_of(library, name).map(|route| Row::action(ui.text.get("installed.play"), route));
        let rows =
            play.into_iter().chain([Row::action(ui.text.get("installed.later"), Route::Packs)]);
        let reading =
            Job::start(move || Contents::of(&source.storage, &pack?.path, &source.paths()));
        Self { manifest, contents: None, reading: Some(reading), menu: Menu::of(rows.collect()) }
    }
}

/// A campaign's map, or else the first level that it brings. Nothing if it is not in use.
fn start_of(library: &Library, name: &PackName) -> Option<Route> {
    let pack = library.packs.iter().find(|pack| pack.manifest.pack_name() == *name)?;
    let level = pack.levels.iter().find(|id| library.career.content.levels.contains_key(id));
    Some(match level {
        Some(&id) if !pack.manifest.is_campaign() => {
            Route::Play(library.career.request(id, Entry::Id))
        }
        _ => Route::World { world: None, just_beaten: None },
    })
}

impl Screen for NewPack {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, _age: f32) -> Option<Go> {
        if let Some(contents) = Job::finish(&mut self.reading) {
            let contents = contents.unwrap_or_default();
            log::info!("changes={}", contents.summary(&ui.text).join("; ").escape_debug());
            self.contents = Some(contents);
        }
        self.menu.choose(ui, input).or(input.backs().then_some(Route::Packs)).map(Go::To)
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading = Label::large(text.get("installed.heading")).color(Color::MINT);
        let room = page.dialog([340, (page.area.height() - 64).min(220)], heading);
        let top = Pixel::new(room.centre().x, room.top + 9);
        widgets::line(
            &described(text, &self.manifest),
            Color::GOLD,
            top,
            room.width(),
            page.sprites,
        );
        let about =
            Paragraph::new(self.manifest.about.as_deref().unwrap_or_default(), room.width(), 3);
        about.draw(top.offset(0, PITCH + 2), Color::CREAM, page.sprites);
        let foot = room.bottom - self.menu.len() as i32 * widgets::LINE;
        let list = Rect { top: top.y + about.height() + PITCH + 8, bottom: foot - 8, ..room };
        match &self.contents {
            Some(contents) => {
                contents.draw(text, list, page.sprites);
                page.captions.extend(contents.summary(text).into_iter().map(|line| (line, list)));
            }
            None => widgets::line(
                text.get("packs.reading"),
                Color::DIM,
                list.centre(),
                list.width(),
                page.sprites,
            ),
        }
        self.menu.draw_list(Pixel::new(top.x, foot + 12), page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }
}
