//! A dialog of cards to choose from, with a picture on each if they have any.

use std::cell::Cell;
use std::sync::Arc;

use super::command::Command;
use crate::game::input::{Button, Input, Shortcut, Spot};
use crate::game::screen::Page;
use crate::rules::content::Direction;
use crate::view::art::{Bitmap, Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::THUMBNAIL;
use crate::view::ui::{Paragraph, widgets};

/// Pixels from one card to the next.
const WITH_PICTURES: [i32; 2] = [THUMBNAIL[0] + 10, THUMBNAIL[1] + 27];
const PLAIN: [i32; 2] = [108, 18];
const HELP: i32 = 26;

pub(super) struct Card {
    pub name: String,
    pub help: String,
    pub picture: Option<Arc<Bitmap>>,
    /// Whether it is the one in use.
    pub is_lit: bool,
    pub command: Command,
    pub clear: Option<Command>,
}

impl Card {
    pub(super) fn new(name: impl Into<String>, command: Command) -> Self {
        Self {
            name: name.into(),
            help: String::new(),
            picture: None,
            is_lit: false,
            command,
            clear: None,
        }
    }

    pub(super) fn helped(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub(super) fn showing(self, picture: Option<Arc<Bitmap>>) -> Self {
        Self { picture, ..self }
    }
}

pub(super) struct Gallery {
    heading: String,
    cards: Vec<Card>,
    cursor: usize,
    /// The first row that is shown.
    top: usize,
    /// The columns and the rows that fitted when it was last drawn.
    grid: Cell<[usize; 2]>,
}

impl Gallery {
    pub(super) fn new(heading: impl Into<String>, cards: Vec<Card>) -> Self {
        let cursor = cards.iter().position(|card| card.is_lit).unwrap_or(0);
        Self { heading: heading.into(), cards, cursor, top: 0, grid: [1, usize::MAX].into() }
    }

    /// Nothing until it has been answered.
    pub(super) fn tick(&mut self, input: &Input) -> Option<Command> {
        let [columns, rows] = self.grid.get();
        self.cursor = input.pointed.filter(|&card| card < self.cards.len()).unwrap_or(self.cursor);
        let by = match input.pressed {
            Some(Button::Back) => return Some(Command::Cancel),
            Some(Button::Confirm | Button::Roar) => {
                return Some(self.cards.get(self.cursor)?.command.clone());
            }
            Some(Button::Erase) if !input.is_repeat => {
                return self.cards.get(self.cursor)?.clear.clone();
            }
            Some(Button::Move(Direction::Up)) => -(columns as isize),
            Some(Button::Move(Direction::Down)) => columns as isize,
            Some(Button::Shortcut(Shortcut::Wheel(steps))) => isize::from(steps) * columns as isize,
            _ => input.turn() as isize,
        };
        self.cursor = self.cursor.saturating_add_signed(by).min(self.cards.len().saturating_sub(1));
        let row = self.cursor / columns;
        self.top = self.top.clamp((row + 1).saturating_sub(rows), row);
        None
    }

    /// Over all else. A click beside it closes it.
    pub(super) fn draw(&self, page: &mut Page<'_>) {
        let has_pictures = self.cards.iter().any(|card| card.picture.is_some());
        let [width, height] = if has_pictures { WITH_PICTURES } else { PLAIN };
        let count = self.cards.len().max(1);
        let widest = ((page.area.width() - 40) / width).max(1) as usize;
        let columns = count.div_ceil(count.div_ceil(widest));
        let all_rows = count.div_ceil(columns);
        let rows = all_rows
            .min(((page.area.height() - widgets::HEAD - HELP - 2) / height).max(1) as usize);
        self.grid.set([columns, rows]);

        let size = [(columns as i32 * width).max(300) + 28, rows as i32 * height + HELP];
        let heading = Label::large(&self.heading).color(Color::MINT);
        let room = widgets::dialog(page.area.centre(), size, heading, 1.0, page.sprites);
        page.cover();
        page.button(page.area, Button::Back);
        page.spots.push(Spot { rect: room.grown(14), choice: None, button: None });
        let left = room.centre().x - columns as i32 * width / 2;
        let shown = self.cards.iter().enumerate().skip(self.top * columns).take(rows * columns);
        for (place, (index, card)) in (0..).zip(shown) {
            let across = columns as i32;
            let cell = Rect::new(
                left + place % across * width,
                room.top - 2 + place / across * height,
                width,
                height,
            );
            self.draw_card(index, cell.grown(-2), page);
            page.choice(cell, index, &card.name);
        }
        if all_rows > rows {
            let down = |row: usize| (row as i32 * rows as i32 * height) / all_rows as i32;
            let thumb = Rect::new(room.right + 1, room.top + down(self.top), 2, down(rows));
            page.sprites.push(Sprite::block(thumb, Color::DIM));
        }
        let help = self.cards.get(self.cursor).map_or("", |card| &card.help);
        let at = Pixel::new(room.centre().x, room.top + rows as i32 * height + 9);
        Paragraph::new(help, room.width(), 2).draw(at, Color::DIM, page.sprites);
    }

    fn draw_card(&self, index: usize, rect: Rect, page: &mut Page<'_>) {
        let card = &self.cards[index];
        let edge = if index == self.cursor {
            Some(Color::GOLD)
        } else {
            card.is_lit.then_some(Color::MINT)
        };
        page.sprites.extend(edge.map(|color| Sprite::block(rect.grown(1), color)));
        page.sprites.push(Sprite::block(rect, Color::INK));
        let mut middle = rect.centre().y;
        if let Some(picture) = &card.picture {
            let frame = page.world.loose.hold(picture);
            page.sprites.push(Sprite::new(frame, rect.corner().offset(3, 1)));
            middle = (rect.top + THUMBNAIL[1] + rect.bottom) / 2;
        }
        let name = Paragraph::new(
            &card.name,
            rect.width() - 2,
            if rect.height() > PLAIN[1] { 2 } else { 1 },
        );
        let at = Pixel::new(rect.centre().x, middle + 10 - name.height() / 2);
        name.draw(at, edge.unwrap_or(Color::CREAM), page.sprites);
    }
}
