//! A line of text to type. With a pad, its letters are picked from a grid.

use serde_json::Value;

use super::command::Question;
use super::form::{Form, plain_number};
use crate::files::draft::Address;
use crate::files::load::json::{self, Kind};
use crate::game::input::{Button, Device, Input, Keystroke, Switchboard};
use crate::game::workshop::{Edit, Workshop};
use crate::rules::content::Direction;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, wrap};
use crate::view::ui::{Paragraph, widgets};

const LONGEST: usize = 400;
const COLUMNS: usize = 56;
/// The arrow ends it.
const GRID: [&str; 4] = [
    "→abcdefghijklmnopqrstuvwxyz",
    " ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "→0123456789.,!?'-#:&()/+*%\"",
    " áàâäçéèêëíïñóôöúüßåæøłśżčš",
];

pub(super) struct Prompt {
    pub question: Question,
    heading: String,
    help: String,
    letters: Vec<char>,
    caret: usize,
    /// Until the caret moves, typing replaces all that is there.
    is_selected: bool,
    /// Why the last answer was refused.
    pub complaint: String,
    /// The cell of the grid.
    cell: [usize; 2],
}

pub(super) enum Reply {
    Answer(String),
    Cancel,
}

impl Prompt {
    pub(super) fn new(question: Question, heading: &str, help: &str, text: &str) -> Self {
        let letters: Vec<_> = text.chars().collect();
        let heading = heading.into();
        let help = help.into();
        let complaint = String::new();
        Self {
            question,
            heading,
            help,
            caret: letters.len(),
            letters,
            is_selected: true,
            complaint,
            cell: [1, 0],
        }
    }

    pub(super) fn for_value(workshop: &Workshop, at: Address, help: &str) -> Self {
        let text = match workshop.value(&at) {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            number => plain_number(number),
        };
        Self::new(Question::Value(at.clone()), at.name(), help, &text)
    }

    pub(super) fn tick(&mut self, input: &Input, devices: &Switchboard) -> Option<Reply> {
        let is_on_a_pad = is_on_a_pad(devices);
        let answer = Some(Reply::Answer(String::from_iter(&self.letters).trim().to_owned()));
        match input.pressed? {
            Button::Back => return Some(Reply::Cancel),
            Button::Confirm => return answer,
            Button::Roar => match GRID[self.cell[1]].chars().nth(self.cell[0])? {
                '→' => return answer,
                letter => self.insert(letter),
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
            Button::Move(direction) if is_on_a_pad => {
                let axis = usize::from((direction as usize) < 2);
                let sides = [GRID[0].chars().count(), GRID.len()];
                let by = if matches!(direction, Direction::Down | Direction::Right) {
                    1
                } else {
                    sides[axis] - 1
                };
                self.cell[axis] = (self.cell[axis] + by) % sides[axis];
            }
            Button::Move(direction) => {
                let by = [-(COLUMNS as isize), COLUMNS as isize, -1, 1][direction as usize];
                self.caret = self.caret.saturating_add_signed(by).min(self.letters.len());
                self.is_selected = false;
            }
            _ => {}
        }
        None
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

    pub(super) fn draw(
        &self,
        area: Rect,
        devices: &Switchboard,
        age: f32,
        sprites: &mut Vec<Sprite>,
    ) {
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
        let room = widgets::dialog(
            area.centre(),
            size,
            Label::small(&self.heading).color(Color::MINT),
            1.0,
            sprites,
        );
        let field = Rect { bottom: room.top + tall, ..room };
        sprites.push(Sprite::block(field, Color::INK));
        let mut before = caret;
        for (row, line) in (0..).zip(&lines) {
            let at = field.corner().offset(4, 12 + row * widgets::LEADING);
            let length = line.chars().count();
            let label = Label::small(line).within(field.width() - 8);
            sprites.extend(self.is_selected.then(|| {
                Sprite::block(
                    Rect::new(at.x - 1, at.y - 9, label.width() + 2, 12),
                    Color::PANEL.mix(Color::DIM, 90),
                )
            }));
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
        for (row, letters) in grid.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let at = Pixel::new(
                    room.left + 12 + 13 * column as i32,
                    room.bottom - 44 + 14 * row as i32,
                );
                widgets::tile(
                    Rect::around(at.offset(0, -3), 9, 10),
                    ([column, row] == self.cell).then_some(Color::GOLD),
                    sprites,
                );
                Label::small(&letter.to_string()).centred().draw(at, sprites);
            }
        }
    }
}

fn is_on_a_pad(devices: &Switchboard) -> bool {
    devices.latest[0] != Device::Keyboard
}

/// What was typed for a field, or what loading would say against it. Nothing takes the field out.
fn edit_for(at: &Address, typed: &str) -> Result<Option<Value>, String> {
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

pub(super) fn edits_for(form: &Form, at: &Address, typed: &str) -> Result<Vec<Edit>, String> {
    Ok(edit_for(at, typed)?
        .map_or_else(|| vec![(at.clone(), None)], |value| form.choices.edits(at, value)))
}
