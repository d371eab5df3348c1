//! A link has named a pack's address. Nothing is asked of that server until the player agrees.

use std::path::Path;

use super::menu::{Menu, Row};
use crate::files::places::{Address, FileDownload};
use crate::game::input::Input;
use crate::game::library::Library;
use crate::game::route::{Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::{Paragraph, draw_skyline, widgets};

/// As for any pack's zip.
const MOST_MEBIBYTES: usize = 64;
const WIDTH: i32 = 380;

pub(crate) struct FetchPack {
    address: Address,
    stage: Stage,
    /// Each answer says whether to fetch.
    menu: Menu<bool>,
}

enum Stage {
    /// With why the last try failed, if there was one.
    Asking(String),
    Fetching(FileDownload),
}

impl FetchPack {
    pub(crate) fn new(ui: &Ui, address: Address) -> Self {
        let rows = [("fetch.yes", true), ("ask.later", false)]
            .map(|(key, it)| Row::action(ui.text.get(key), it));
        Self { address, stage: Stage::Asking(String::new()), menu: Menu::of(rows.into()) }
    }
}

impl Screen for FetchPack {
    type Uses = Library;

    fn tick(&mut self, ui: &mut Ui, library: &mut Library, input: &Input, age: f32) -> Option<Go> {
        if input.backs() {
            return Some(Go::To(Route::Title));
        }
        let outcome = match &mut self.stage {
            Stage::Asking(_) if input.confirms() && !input.confirms_deliberately(age) => {
                return None;
            }
            Stage::Asking(_) if !self.menu.choose(ui, input)? => return Some(Go::To(Route::Title)),
            Stage::Asking(_) => {
                FileDownload::start(&self.address, MOST_MEBIBYTES).map(Stage::Fetching)
            }
            Stage::Fetching(download) => match download.finish()? {
                Ok(zip) => {
                    self.stage = Stage::Asking(String::new());
                    return library.install_zip(ui, Path::new(self.address.host()), &zip);
                }
                Err(error) => Err(error),
            },
        };
        self.stage = outcome.unwrap_or_else(|error| {
            log::warn!("{}", error.to_string().escape_debug());
            Stage::Asking(error.to_string())
        });
        None
    }

    fn draw(&self, ui: &Ui, _: &Library, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let host = self.address.host();
        let address = self.address.to_string();
        let (words, color) = match &self.stage {
            Stage::Asking(cause) if cause.is_empty() => {
                (say!(text, "fetch.words", host = host), Color::CREAM)
            }
            Stage::Asking(cause) => (cause.clone(), widgets::SORRY),
            Stage::Fetching(_) => (say!(text, "fetch.fetching", host = host), Color::CREAM),
        };
        let room =
            page.dialog([WIDTH, 120], Label::large(text.get("fetch.heading")).color(Color::MINT));
        let top = Pixel::new(room.centre().x, room.top + 9);
        Paragraph::new(&address, room.width(), 2).draw(top, Color::GOLD, page.sprites);
        Paragraph::new(&words, room.width(), 4).draw(top.offset(0, 28), color, page.sprites);
        page.captions.push((words, room));
        if let Stage::Asking(_) = self.stage {
            self.menu.draw_list(Pixel::new(top.x, room.bottom - widgets::LINE), page);
        }
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }
}
