//! One of three mutations. Everyone chooses at once, and the level waits underneath.

use crate::game::input::{Input, Spot};
use crate::game::route::{Card, Go};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Direction, Text, say};
use crate::rules::sim::Seat;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::SoundEffect;
use crate::view::iso::{ghost_color, seat_name};
use crate::view::ui::{Paragraph, widgets};

const CARD: i32 = 140;
/// The height of a lone player's cards, and of each row when several choose.
const TALL: i32 = 150;
const ROW: i32 = 52;
/// Seconds in which no key counts, since the players were in the middle of a fight.
const GUARD: f32 = 0.4;

pub(crate) struct Pick {
    hands: Vec<Hand>,
}

struct Hand {
    seat: Seat,
    /// Never empty.
    cards: Vec<Card>,
    cursor: usize,
    is_done: bool,
}

impl Pick {
    pub(crate) fn new(offers: Vec<(Seat, Vec<Card>)>) -> Self {
        let hand = |(seat, cards)| Hand { seat, cards, cursor: 0, is_done: false };
        Self { hands: offers.into_iter().map(hand).collect() }
    }
}

impl Screen for Pick {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        // The mouse chooses for whoever is next.
        let is_theirs = |hand: &&mut Hand| {
            !hand.is_done && (hand.seat == input.seat || input.pointed.is_some())
        };
        if age < GUARD {
            return None;
        }
        let hand = self.hands.iter_mut().find(is_theirs)?;
        let step = match input.direction() {
            Some(Direction::Left | Direction::Up) => hand.cards.len() - 1,
            Some(_) => 1,
            None => 0,
        };
        let next = input.pointed.unwrap_or(hand.cursor + step) % hand.cards.len();
        ui.move_cursor(&mut hand.cursor, next);
        if input.confirms() {
            hand.is_done = true;
            ui.sound(SoundEffect::MenuConfirm);
        }
        let pick = |seat| self.hands.iter().find(|hand| hand.seat == seat).map(|hand| hand.cursor);
        self.hands.iter().all(|hand| hand.is_done).then(|| Go::Pick(Seat::ALL.map(pick)))
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        let is_alone = ui.players() == 1;
        let height = if is_alone { TALL } else { ROW * self.hands.len() as i32 };
        let heading = Label::large(text.get("pick.heading")).color(Color::MINT);
        let room = page.dialog([3 * CARD + 44, height + 4], heading);
        for (row, hand) in (0..).zip(&self.hands) {
            let top = room.top + row * ROW;
            let color = ghost_color(hand.seat);
            let left = room.centre().x - hand.cards.len() as i32 * CARD / 2
                + if is_alone { 0 } else { 10 };
            let height = if is_alone { TALL - 4 } else { 28 };
            let shown = |&(place, _): &(usize, _)| !hand.is_done || place == hand.cursor;
            for (place, card) in hand.cards.iter().enumerate().filter(shown) {
                let rect = Rect::new(left + place as i32 * CARD + 4, top, CARD - 8, height);
                widgets::tile(rect, (place == hand.cursor).then_some(color), page.sprites);
                if is_alone {
                    draw_card(text, card, rect, page.sprites)
                } else {
                    draw_tab(card, rect, page.sprites)
                }
                if page.spots.len() == place && !hand.is_done {
                    page.spots.push(Spot::choice(rect, place));
                }
            }
            if !is_alone {
                let name = seat_name(text, hand.seat);
                let name = Label::small(&name).color(color);
                name.draw(Pixel::new(room.left - 2, top + 18), page.sprites);
                let at = Pixel::new(room.centre().x, top + 42);
                widgets::line(&hand.cards[hand.cursor].text, color, at, room.width(), page.sprites);
            }
        }
    }

    fn mood(&self) -> Mood<'_> {
        Mood::muffled()
    }
}

fn draw_card(text: &Text, card: &Card, rect: Rect, sprites: &mut Vec<Sprite>) {
    let top = Pixel::new(rect.centre().x, rect.top);
    let width = rect.width() - 10;
    sprites.push(widgets::mutation_icon(card.icon, top.offset(0, 32)).warped([2.0; 2], 0.0));
    widgets::line(&card.name, Color::MINT, top.offset(0, 70), width, sprites);
    Paragraph::new(&card.text, width, 4).draw(top.offset(0, 86), Color::CREAM, sprites);
    if let Some(fusion) = &card.fusion {
        let hint = say!(text, "pick.fuses", fusion = fusion);
        widgets::line(&hint, Color::GOLD, top.offset(0, rect.height() - 7), width, sprites);
    }
}

/// One that would make a fusion is named in gold.
fn draw_tab(card: &Card, rect: Rect, sprites: &mut Vec<Sprite>) {
    sprites.push(widgets::mutation_icon(card.icon, rect.corner().offset(15, 14)));
    let color = if card.fusion.is_some() { Color::GOLD } else { Color::CREAM };
    let name = Label::small(&card.name).color(color).within(rect.width() - 34);
    name.draw(rect.corner().offset(31, 18), sprites);
}
