//! A question whose answer is typed.

use serde_json::Value;

use super::command::{Command, Question};
use super::form::Form;
use super::labels::{label, label_of_key};
use super::map_view::extent_or_least;
use super::numbers::plain_number;
use crate::files::draft::Address;
use crate::files::load::json::{self, Kind};
use crate::game::input::{Button, Input, Switchboard};
use crate::game::screen::Page;
use crate::game::text_field::{TextField, Typed};
use crate::rules::content::city::{Area, extent_of};
use crate::rules::content::say;
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::{Paragraph, widgets};

const LONGEST: usize = 400;
/// Characters in the name of an area, as events allow.
const LONGEST_NAME: usize = 80;

pub(super) struct Prompt {
    question: Question,
    heading: String,
    help: String,
    field: TextField,
    /// Why the last answer was refused.
    complaint: String,
}

impl Prompt {
    /// `help` is that of the row that asks.
    pub(super) fn new(question: Question, help: &str, form: &Form) -> Self {
        let extent = extent_or_least(form.drawing);
        let text = form.text;
        let asked = |name: &str, about: &str| (say!(text, name), say!(text, about), String::new());
        let (heading, help, text) = match &question {
            Question::Value(at) => {
                let typed = match form.value(at) {
                    Value::Null => String::new(),
                    Value::String(text) => text.clone(),
                    number => plain_number(number),
                };
                (label(text, at), help.into(), typed)
            }
            Question::Area(_) => asked("ink.area", "ink.area.about"),
            Question::Stamp => asked("editor.stampName", "editor.stampName.about"),
            Question::Columns => {
                (label_of_key(text, "size"), help.into(), extent.columns.to_string())
            }
            Question::Rows => (label_of_key(text, "length"), help.into(), extent.rows.to_string()),
        };
        Self {
            heading,
            help,
            question,
            field: TextField::new(&text, LONGEST),
            complaint: String::new(),
        }
    }

    /// Nothing until it has been answered. A line that will not do leaves it open, and says why.
    pub(super) fn tick(
        &mut self,
        input: &Input,
        devices: &Switchboard,
        form: &Form,
    ) -> Option<Command> {
        if input.backs() {
            return Some(Command::Cancel);
        }
        match self.field.tick(input, devices)? {
            Typed::Copied(words) => Some(Command::CopyText(words)),
            Typed::Done => {
                self.answer(&self.field.text(), form).map_err(|it| self.complaint = it).ok()
            }
        }
    }

    fn answer(&self, typed: &str, form: &Form) -> Result<Command, String> {
        let name: String = typed.chars().take(LONGEST_NAME).collect();
        let extent = extent_or_least(form.drawing);
        let side = typed.parse().unwrap_or(0);
        let resize = |columns, rows| {
            extent_of(columns, rows)
                .map(Command::Resize)
                .map_err(|_| say!(form.text, "editor.sides"))
        };
        Ok(match &self.question {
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
                drawing.names.areas.retain(|area| area.name != name);
                drawing.names.areas.push(Area { name, first, last });
                Command::Paint(Box::new(drawing))
            }
            Question::Stamp if !typed.is_empty() => Command::KeepStamp(name),
            Question::Area(_) | Question::Stamp => Command::Cancel,
        })
    }

    /// Over all else, so that a click anywhere but in its field confirms it.
    pub(super) fn draw(&self, devices: &Switchboard, page: &mut Page<'_>) {
        page.cover();
        page.button(page.area, Button::Confirm);
        let (words, color) = if self.complaint.is_empty() {
            (&self.help, Color::DIM)
        } else {
            (&self.complaint, widgets::SORRY)
        };
        let help = Paragraph::new(words, 350, 3);
        let height =
            self.field.height(devices) + help.height() + 6 + TextField::grid_height(devices);
        let heading = Label::small(&self.heading).color(Color::MINT);
        let room = widgets::dialog(
            page.area.centre(),
            [TextField::WIDTH, height],
            heading,
            1.0,
            page.sprites,
        );
        let rest = self.field.draw(devices, room, page);
        help.draw(Pixel::new(rest.centre().x, rest.top + 13), color, page.sprites);
    }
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
