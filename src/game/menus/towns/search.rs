//! Asks for a place, and lists the geocoder's answers.

use crate::files::link::TownLink;
use crate::files::places::{Place, Query, Search, ServiceKind};
use crate::game::career::Career;
use crate::game::input::{Button, Input, InputMode, Shortcut, Spot};
use crate::game::menus::menu::{Menu, Row, draw_buttons};
use crate::game::online;
use crate::game::route::{Destination, Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::text_field::{TextField, Typed};
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::units::LatLon;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets::{self, LEADING, LINE};
use crate::view::ui::{Paragraph, draw_skyline};

/// The room for the answers, or for what is said in their place.
const BODY: i32 = 5 * LINE + 8;
const TO_SERVERS: Button = Button::Shortcut(Shortcut::Focus);

pub(crate) struct FindPlace {
    field: TextField,
    stage: Stage,
}

enum Stage {
    /// With what went wrong last time, if anything.
    Typing(Option<String>),
    Asking(Search),
    Choosing(Menu<usize>, Vec<Place>),
}

impl FindPlace {
    pub(crate) fn new() -> Self {
        // One more, so that what is too long is refused and not cut short.
        Self { field: TextField::new("", Query::LONGEST + 1), stage: Stage::Typing(None) }
    }

    fn submit(&mut self, ui: &mut Ui) -> Option<Go> {
        ui.sound(SoundEffect::MenuConfirm);
        match Query::read(&self.field.text()) {
            Ok(Query::Point(at)) => return Some(to_the_map(at, None)),
            Ok(Query::Words(words)) => self.stage = Stage::Asking(Search::new(words)),
            Err(error) => self.fail(error.to_string()),
        }
        None
    }

    fn fail(&mut self, cause: String) {
        log::warn!("{}", cause.escape_debug());
        self.stage = Stage::Typing(Some(cause));
    }

    fn offer(&mut self, places: Vec<Place>) {
        log::info!("places={}", places.len());
        let rows = (0..places.len()).map(|index| Row::action("", index));
        self.stage = Stage::Choosing(Menu::of(rows.collect()), places);
    }

    fn draw_body(&self, ui: &Ui, career: &Career, room: Rect, page: &mut Page<'_>) {
        let text = &ui.text;
        let host = |kind| online::host(ui, &career.launch, kind);
        let mut paragraph = |words: &str, color, down| {
            let at = Pixel::new(room.centre().x, room.top + down);
            Paragraph::new(words, room.width(), 3).draw(at, color, page.sprites);
        };
        match &self.stage {
            Stage::Typing(complaint) => {
                match complaint {
                    Some(cause) => {
                        paragraph(&say!(text, "search.failed", cause = cause), widgets::SORRY, 14)
                    }
                    None => paragraph(text.get("search.how"), Color::CREAM, 16),
                }
                let asked = say!(text, "search.words", host = host(ServiceKind::Geocoder));
                paragraph(&asked, Color::MINT, BODY - 2 * LEADING);
                let asked = say!(text, "search.map", host = host(ServiceKind::Tiles));
                paragraph(&asked, Color::MINT, BODY - LEADING);
            }
            Stage::Asking(_) => {
                let words = say!(text, "square.asking", host = host(ServiceKind::Geocoder));
                paragraph(&words, Color::MINT, BODY / 2);
            }
            Stage::Choosing(menu, places) => draw_places(places, menu.cursor, room, page),
        }
    }
}

fn to_the_map(at: LatLon, name: Option<String>) -> Go {
    let square = TownLink { at, metres: None };
    Go::Over(Route::Square(Destination { square, name, is_from_a_link: false }.into()))
}

fn draw_places(places: &[Place], cursor: usize, room: Rect, page: &mut Page<'_>) {
    for (index, place) in places.iter().enumerate() {
        let rect = Rect::new(room.left, room.top + 4 + index as i32 * LINE, room.width(), LINE);
        let at = rect.corner().offset(16, 11);
        let color = if index == cursor { Color::GOLD } else { Color::CREAM };
        let name = Label::small(&place.name).color(color).within(rect.width() * 3 / 5);
        name.draw(at, page.sprites);
        let rest = Label::small(&place.whereabouts).within(rect.width() - name.width() - 24);
        rest.color(Color::DIM).draw(at.offset(name.width() + 8, 0), page.sprites);
        page.sprites
            .extend((index == cursor).then(|| widgets::pointer(at.offset(-11, 0), page.age)));
        page.spots.push(Spot::choice(rect, index));
    }
}

impl Screen for FindPlace {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _: f32) -> Option<Go> {
        match &mut self.stage {
            Stage::Typing(_) if input.backs() => return Some(Go::Back),
            Stage::Typing(_) if input.pressed == Some(TO_SERVERS) => {
                return Some(Go::Over(Route::Servers));
            }
            Stage::Typing(_) => {
                return match self.field.tick(input, &ui.devices)? {
                    Typed::Done => self.submit(ui),
                    Typed::Copied(words) => Some(Go::Copy(words)),
                };
            }
            _ if input.backs() => self.stage = Stage::Typing(None),
            Stage::Asking(search) => {
                let geocoder = career.online.geocoder(ui, &career.launch);
                match geocoder.and_then(|it| search.advance(it).map_err(|error| error.to_string()))
                {
                    Ok(places) => self.offer(places?),
                    Err(cause) => self.fail(cause),
                }
            }
            Stage::Choosing(menu, places) => {
                let place = &places[menu.choose(ui, input)?];
                return Some(to_the_map(place.at, Some(place.name.clone())));
            }
        }
        None
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let Ui { text, devices, .. } = ui;
        draw_skyline(page.area, page.age, page.sprites);
        let height = self.field.height(devices) + BODY + 2 * LINE + TextField::grid_height(devices);
        let heading = Label::large(text.get("search.heading")).color(Color::MINT);
        let room = page.dialog([TextField::WIDTH, height], heading);
        let room = self.field.draw(devices, room, page);
        self.draw_body(ui, career, room, page);
        let foot = Pixel::new(room.centre().x, room.top + BODY + 6);
        widgets::line(text.get("search.credit"), Color::DIM, foot, room.width(), page.sprites);

        let button = |button, key| (button, ui.prompt(button, text.get(key)));
        let back = button(Button::Back, "towns.back");
        let buttons = match self.stage {
            Stage::Typing(_) => vec![
                button(Button::Confirm, "search.go"),
                button(TO_SERVERS, "search.servers"),
                back,
            ],
            Stage::Asking(_) => vec![back],
            Stage::Choosing(..) => vec![button(Button::Confirm, "search.pick"), back],
        };
        draw_buttons(&buttons, room, page);
    }

    fn mood(&self) -> Mood<'_> {
        let is_typing = matches!(self.stage, Stage::Typing(_));
        Mood {
            input_mode: if is_typing { InputMode::Typing } else { InputMode::Menu },
            ..Mood::default()
        }
    }
}
