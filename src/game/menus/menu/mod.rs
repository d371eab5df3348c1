//! The one menu: rows that can be chosen, turned and cleared. Each row says what command each of
//! those gives, so the keys, a pad and the mouse all come to the same.
//!
//! It is drawn as a short list or a table (`plain`), or as a long list (`scrolling`). Each way
//! lists its spots, so that the mouse finds what the eye does.

mod footer;
mod plain;
mod scrolling;
mod typing;

pub(crate) use footer::draw_buttons;
pub(crate) use plain::draw_choice;
pub(crate) use scrolling::PITCH;

use crate::game::input::{Button, Input};
use crate::game::route::{Go, Link, Route};
use crate::game::ui::Ui;
use crate::rules::content::{Direction, Text};
use crate::view::art::Color;
use crate::view::audio::SoundEffect;

#[derive(Clone)]
pub(crate) struct Row<C> {
    pub name: String,
    pub value: String,
    pub help: String,
    pub look: RowLook,
    pub swatch: Option<Color>,
    pub confirm: Option<C>,
    /// For left and right.
    pub turns: [Option<C>; 2],
    pub clear: Option<C>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowLook {
    Plain,
    /// It has no value yet.
    Unset,
    /// It is the one that is in use.
    Lit,
    Action,
    /// The cursor passes over it.
    Heading,
    /// The rest of the row above, which was too long for one line.
    Overflow,
}

impl<C> Row<C> {
    pub(crate) fn new(name: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            value: value.into(),
            help: String::new(),
            look: RowLook::Plain,
            swatch: None,
            confirm: None,
            turns: [None, None],
            clear: None,
        }
    }

    pub(crate) fn heading(name: impl Into<String>) -> Self {
        Self { look: RowLook::Heading, ..Self::new(name, "") }
    }

    pub(crate) fn action(name: impl Into<String>, command: C) -> Self {
        Self { look: RowLook::Action, confirm: Some(command), ..Self::new(name, "") }
    }

    pub(crate) fn helped(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub(crate) fn confirming(self, command: C) -> Self {
        Self { confirm: Some(command), ..self }
    }

    pub(crate) fn lit_if(self, is_lit: bool) -> Self {
        Self { look: if is_lit { RowLook::Lit } else { RowLook::Plain }, ..self }
    }

    /// `turned` gives the command for a step of -1 or 1.
    pub(crate) fn turning(self, turned: impl Fn(i32) -> Option<C>) -> Self {
        Self { turns: [-1, 1].map(turned), ..self }
    }

    fn is_passed_over(&self) -> bool {
        matches!(self.look, RowLook::Heading | RowLook::Overflow)
    }

    fn can_turn(&self) -> bool {
        self.turns.iter().any(Option::is_some)
    }
}

pub(crate) struct Menu<C> {
    rows: Vec<Row<C>>,
    pub cursor: usize,
    /// The row that scrolling keeps in the middle. The mouse moves the cursor and not this, so
    /// that the list holds still under it.
    anchor: usize,
}

impl<C> Default for Menu<C> {
    fn default() -> Self {
        Self { rows: Vec::new(), cursor: 0, anchor: 0 }
    }
}

impl<C: Clone> Menu<C> {
    pub(crate) fn of(rows: Vec<Row<C>>) -> Self {
        let mut menu = Self::default();
        menu.fill(rows);
        menu
    }

    /// The cursor stays where it is, or as near as it can.
    pub(crate) fn fill(&mut self, rows: Vec<Row<C>>) {
        self.rows = rows;
        self.cursor = self.cursor.min(self.rows.len().saturating_sub(1));
        if self.chosen().is_some_and(|row| row.is_passed_over()) {
            self.step(1);
        }
    }

    pub(crate) fn go_to(&mut self, row: usize) {
        self.cursor = row;
        self.anchor = row;
    }

    pub(crate) fn chosen(&self) -> Option<&Row<C>> {
        self.rows.get(self.cursor)
    }

    /// That of the chosen row.
    pub(crate) fn help(&self) -> &str {
        self.chosen().map_or("", |row| &row.help)
    }

    /// As [`Menu::command`], with a sound for each thing that is done.
    pub(crate) fn choose(&mut self, ui: &mut Ui, input: &Input) -> Option<C> {
        let before = self.cursor;
        let command = self.command(input);
        if input.confirms() {
            ui.sound(SoundEffect::MenuConfirm);
        } else if self.cursor != before || command.is_some() {
            ui.sound(SoundEffect::MenuMove);
        } else if input.backs() {
            ui.sound(SoundEffect::MenuBack);
        }
        command
    }

    pub(crate) fn command(&mut self, input: &Input) -> Option<C> {
        self.cursor = input.pointed.filter(|&row| row < self.rows.len()).unwrap_or(self.cursor);
        let row = self.chosen()?;
        match input.pressed? {
            Button::Move(Direction::Left) => return row.turns[0].clone(),
            Button::Move(Direction::Right) => return row.turns[1].clone(),
            Button::Confirm | Button::Roar => return row.confirm.clone().or(row.turns[1].clone()),
            Button::Erase if !input.is_repeat => return row.clear.clone(),
            Button::Move(Direction::Up) => self.step(self.rows.len() - 1),
            Button::Move(Direction::Down) => self.step(1),
            _ => {}
        }
        None
    }

    fn step(&mut self, by: usize) {
        let onward =
            (1..=self.rows.len()).map(|steps| (self.cursor + steps * by) % self.rows.len());
        let next = onward.into_iter().find(|&row| !self.rows[row].is_passed_over());
        self.go_to(next.unwrap_or(self.cursor));
    }
}

impl Menu<Route> {
    pub(crate) fn of_links(text: &Text, links: &[Link]) -> Self {
        Self::of(links.iter().map(|it| Row::action(text.get(it.label), it.route.clone())).collect())
    }

    /// For a screen that came up by itself, and shows its menu at the age of `shown`: until then,
    /// keys that were steering must not move the cursor. Going back takes the last link.
    pub(crate) fn follow(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        age: f32,
        shown: f32,
    ) -> Option<Go> {
        if age < shown && !input.confirms_deliberately(age) && !input.backs() {
            return None;
        }
        let chosen = self.choose(ui, input);
        let route = if input.backs() { self.rows.last()?.confirm.clone() } else { chosen };
        route.map(Go::To)
    }
}
