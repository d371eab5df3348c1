//! One of three mutations. The level waits underneath.

use crate::game::input::Input;
use crate::game::menus::{Menu, lists};
use crate::game::route::{Card, Go};
use crate::game::screen::{Page, Screen};
use crate::game::session::Session;
use crate::rules::content::say;
use crate::rules::sim::Seat;
use crate::view::art::{Color, Label, Pixel};
use crate::view::iso::{ghost_color, seat_name};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LEADING};

const WIDTH: i32 = 280;
/// Seconds in which no key counts, since the player was in the middle of a fight.
const GUARD: f32 = 0.4;

pub(crate) struct Pick {
    seat: Seat,
    cards: Vec<Card>,
    menu: Menu,
}

impl Pick {
    pub(crate) fn new(seat: Seat, cards: Vec<Card>) -> Self {
        Self { seat, cards, menu: Menu::default() }
    }
}

impl Screen for Pick {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        if age < GUARD {
            return None;
        }
        let place = self.menu.choose(&Vec::from_iter(0..self.cards.len()), input, session)?;
        session.picked = Some((self.seat, place));
        Some(Go::Back)
    }

    fn muffles_music(&self) -> bool {
        true
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let (text, card) = (session.text(), &self.cards[self.menu.cursor]);
        let heading = match session.players() {
            1 => say!(text, "pick.heading"),
            _ => say!(text, "pick.whose", player = seat_name(text, self.seat)),
        };
        let heading = Label::large(&heading).color(ghost_color(self.seat));
        let room = widgets::dialog(area.centre(), [WIDTH, 112], heading, age, sprites);
        let top = Pixel::new(room.centre().x, room.top + 8);
        let names = Vec::from_iter(self.cards.iter().map(|card| card.name.as_str()));
        spots.extend(lists::list(&names, self.menu.cursor, top, age, sprites));
        Paragraph::new(&card.text, WIDTH - 28, 3).draw(
            top.offset(0, 5 * LEADING),
            Color::MINT,
            sprites,
        );
        if let Some(fusion) = &card.fusion {
            let hint = say!(text, "pick.fuses", fusion = fusion);
            Label::small(&hint)
                .color(Color::GOLD)
                .centred()
                .draw(Pixel::new(top.x, room.bottom), sprites);
        }
    }
}
