//! A line of text to type. With a pad, its letters are picked from a grid.

use std::ops::ControlFlow;

use serde_json::Value;

use super::command::{Command, Question};
use super::form::{Form, plain_number};
use super::map_view::extent_or_least;
use crate::files::draft::Address;
use crate::files::load::json::{self, Kind};
use crate::game::input::{Button, Device, Input, Keystroke, Spot, Switchboard};
use crate::game::screen::Page;
use crate::rules::content::city::{Area, extent_of};
use crate::rules::content::{Direction, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, wrap};
use crate::view::ui::{Paragraph, widgets};

const LONGEST: usize = 400;
/// Characters in the name of an area, as events allow.
const LONGEST_NAME: usize = 80;
const COLUMNS: usize = 56;
/// The arrow ends it.
const GRID: [&str; 4] = [
    "→abcdefghijklmnopqrstuvwxyz",
    " ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "→0123456789.,!?'-#:&()/+*%\"",
    " áàâäçéèêëíïñóôöúüßåæøłśżčš",
];

pub(super) struct Prompt {
    question: Question,
    heading: String,
    help: String,
    letters: Vec<char>,
    caret: usize,
    /// Until the caret moves, typing replaces all that is there.
    is_selected: bool,
    /// Why the last answer was refused.
    complaint: String,
    /// The cell of the grid.
    cell: [usize; 2],
}

impl Prompt {
    /// `help` is that of the row that asks.
    pub(super) fn new(question: Question, help: &str, form: &Form) -> Self {
        let extent = extent_or_least(form.drawing);
        let (heading, help, text) = match &question {
            Question::Value(at) => match form.value(at) {
                Value::Null => (at.name(), help, String::new()),
                Value::String(text) => (at.name(), help, text.clone()),
                number => (at.name(), help, plain_number(number)),
            },
            Question::Area(_) => {
                (form.text.get("ink.area"), form.text.get("ink.area.about"), String::new())
            }
            Question::Columns => ("size", help, extent.columns.to_string()),
            Question::Rows => ("length", help, extent.rows.to_string()),
        };
        Self {
            heading: heading.into(),
            help: help.into(),
            question,
            letters: text.chars().collect(),
            caret: text.chars().count(),
            is_selected: true,
            complaint: String::new(),
            cell: [1, 0],
        }
    }

    /// Breaks once it closes, with any command. A line that will not do leaves it open, and says why.
    pub(super) fn tick(
        &mut self,
        input: &Input,
        devices: &Switchboard,
        form: &Form,
    ) -> ControlFlow<Option<Command>> {
        if input.backs() {
            return ControlFlow::Break(None);
        }
        if input.pressed.is_some_and(|button| self.press(button, devices)) {
            match self.answer(String::from_iter(&self.letters).trim(), form) {
                Ok(command) => return ControlFlow::Break(command),
                Err(complaint) => self.complaint = complaint,
            }
        }
        ControlFlow::Continue(())
    }

    fn answer(&self, typed: &str, form: &Form) -> Result<Option<Command>, String> {
        let extent = extent_or_least(form.drawing);
        let side = typed.parse().unwrap_or(0);
        let resize = |columns, rows| {
            extent_of(columns, rows)
                .map(Command::Resize)
                .map_err(|_| say!(form.text, "editor.sides"))
        };
        Ok(Some(match &self.question {
            Question::Value(at) => Command::Set(match value_for(at, typed)? {
                Some(value) => form.edits(at, value),
                None => vec![(at.clone(), None)],
            }),
            Question::Columns => resize(side, extent.rows as u32)?,
            Question::Rows => resize(extent.columns as u32, side)?,
            &Question::Area([first, last])
                if !typed.is_empty()
                    && let Some(drawing) = form.drawing =>
            {
                let mut drawing = drawing.clone();
                let name: String = typed.chars().take(LONGEST_NAME).collect();
                drawing.names.areas.retain(|area| area.name != name);
                drawing.names.areas.push(Area { name, first, last });
                Command::Paint(Box::new(drawing))
            }
            Question::Area(_) => return Ok(None),
        }))
    }

    /// Says whether the press ends the line.
    fn press(&mut self, button: Button, devices: &Switchboard) -> bool {
        match button {
            Button::Confirm => return true,
            Button::Roar => match GRID[self.cell[1]].chars().nth(self.cell[0]) {
                Some('→') => return true,
                Some(letter) => self.insert(letter),
                None => {}
            },
            Button::Typed(Keystroke { text: Some(letter), .. }) => self.insert(letter),
            Button::Typed(Keystroke { shortcut: Some('a'), has_control: true, .. }) => {
                self.is_selected = true;
            }
            Button::Erase if self.is_selected => self.clear_selection(),
            Button::Erase if self.caret > 0 => {
                self.caret -= 1;
                self.letters.remove(self.caret);
            }
            Button::Move(direction) if is_on_a_pad(devices) => {
                let axis = usize::from((direction as usize) < 2);
                let sides = [GRID[0].chars().count(), GRID.len()];
                let is_onward = matches!(direction, Direction::Down | Direction::Right);
                let by = if is_onward { 1 } else { sides[axis] - 1 };
                self.cell[axis] = (self.cell[axis] + by) % sides[axis];
            }
            Button::Move(direction) => {
                let by = [-(COLUMNS as isize), COLUMNS as isize, -1, 1][direction as usize];
                self.caret = self.caret.saturating_add_signed(by).min(self.letters.len());
                self.is_selected = false;
            }
            _ => {}
        }
        false
    }

    fn clear_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.letters.clear();
            self.caret = 0;
        }
    }

    fn insert(&mut self, letter: char) {
        self.clear_selection();
        if self.letters.len() < LONGEST {
            self.letters.insert(self.caret, letter);
            self.caret += 1;
        }
    }

    /// The text and the caret as they will be once an input method has typed what it is composing.
    fn with_composed(&self, composing: &str) -> (String, usize) {
        let added = composing.chars().count();
        if self.is_selected && added > 0 {
            return (composing.to_owned(), added);
        }
        let (before, after) = self.letters.split_at(self.caret);
        let letters = before.iter().copied().chain(composing.chars()).chain(after.iter().copied());
        (letters.collect(), self.caret + added)
    }

    /// Over all else, so that a click anywhere confirms it.
    pub(super) fn draw(&self, devices: &Switchboard, page: &mut Page<'_>) {
        let Page { area, age, ref mut sprites, .. } = *page;
        *page.spots = vec![Spot::button(area, Button::Confirm)];
        let is_on_a_pad = is_on_a_pad(devices);
        let (text, caret) = self.with_composed(&devices.composing);
        let text = text.replace(['\n', '\r'], " ");
        let mut lines = Vec::from_iter(wrap(&text, COLUMNS));
        lines.extend(lines.is_empty().then_some(""));
        let (words, color) = if self.complaint.is_empty() {
            (&self.help, Color::DIM)
        } else {
            (&self.complaint, widgets::SORRY)
        };
        let help = Paragraph::new(words, 350, 3);
        let tall = lines.len() as i32 * widgets::LEADING + 6;
        let size = [390, tall + help.height() + 6 + if is_on_a_pad { 60 } else { 0 }];
        let heading = Label::small(&self.heading).color(Color::MINT);
        let room = widgets::dialog(area.centre(), size, heading, 1.0, sprites);
        let field = Rect { bottom: room.top + tall, ..room };
        sprites.push(Sprite::block(field, Color::INK));
        let mut before = caret;
        for (row, line) in (0..).zip(&lines) {
            let at = field.corner().offset(4, 12 + row * widgets::LEADING);
            let length = line.chars().count();
            let label = Label::small(line).within(field.width() - 8);
            if self.is_selected {
                let rect = Rect::new(at.x - 1, at.y - 9, label.width() + 2, 12);
                sprites.push(Sprite::block(rect, Color::PANEL.mix(Color::DIM, 90)));
            }
            label.draw(at, sprites);
            if (before < length || before == length && row + 1 == lines.len() as i32)
                && age.fract() < 0.6
            {
                let x = Label::small(&String::from_iter(line.chars().take(before))).width();
                sprites.push(Sprite::block(Rect::new(at.x + x, at.y - 9, 1, 11), Color::GOLD));
            }
            before = before.wrapping_sub(length);
        }
        help.draw(Pixel::new(room.centre().x, field.bottom + 13), color, sprites);
        let grid: &[_] = if is_on_a_pad { &GRID } else { &[] };
        let first = Pixel::new(room.left + 12, room.bottom - 44);
        for (row, letters) in grid.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let at = first.offset(13 * column as i32, 14 * row as i32);
                let edge = ([column, row] == self.cell).then_some(Color::GOLD);
                widgets::tile(Rect::around(at.offset(0, -3), 9, 10), edge, sprites);
                Label::small(&letter.to_string()).centred().draw(at, sprites);
            }
        }
    }
}

fn is_on_a_pad(devices: &Switchboard) -> bool {
    devices.latest[0] != Device::Keyboard
}

/// What was typed for a field, or what loading would say against it. Nothing takes the field out.
fn value_for(at: &Address, typed: &str) -> Result<Option<Value>, String> {
    let file = at.document.shape();
    let Some((shape, is_required)) = at.shape(&file) else { return Ok(None) };
    if typed.is_empty() && !is_required {
        return Ok(None);
    }
    let is_number = matches!(shape.sole_kind(), Kind::Whole(_) | Kind::Number(_));
    let number = serde_json::from_str(typed).ok().filter(|it: &Value| is_number && it.is_number());
    let factor = typed.strip_prefix(['x', 'X', '*']).and_then(|it| it.trim().parse::<f64>().ok());
    let value = match factor {
        Some(factor) if is_number => serde_json::json!({"times": factor}),
        _ => number.unwrap_or_else(|| typed.into()),
    };
    json::complaint(&value, shape).map_or(Ok(Some(value)), Err)
}
