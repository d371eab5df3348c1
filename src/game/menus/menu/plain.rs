//! A menu drawn whole: as a list of centred choices, or as a table of values.

use std::ops::Range;

use super::Menu;
use crate::game::input::{Button, Spot};
use crate::game::screen::Page;
use crate::rules::content::Direction;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets::{LINE, pointer, table_row};

impl<C> Menu<C> {
    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.name.as_str())
    }

    /// From the baseline `at` down.
    pub(crate) fn draw_list(&self, at: Pixel, page: &mut Page<'_>) {
        self.draw_column(0..self.len(), at, page);
    }

    /// The same, ending at the foot of `room`.
    pub(crate) fn draw_at_foot(&self, room: Rect, page: &mut Page<'_>) {
        let top = room.bottom - 4 - (self.len() as i32 - 1) * LINE;
        self.draw_list(Pixel::new(room.centre().x, top), page);
    }

    /// Some of the rows, as a list.
    pub(crate) fn draw_column(&self, rows: Range<usize>, at: Pixel, page: &mut Page<'_>) {
        for (line, index) in (0..).zip(rows) {
            let at = at.offset(0, line * LINE);
            let name = &self.rows[index].name;
            let rect = draw_choice(name, index == self.cursor, at, page.age, page.sprites);
            page.choice(rect, index, name);
        }
    }

    /// Names, with values to turn with left and right. A row with no value is a plain choice.
    pub(crate) fn draw_table(&self, room: Rect, page: &mut Page<'_>) {
        for (index, row) in self.rows.iter().enumerate() {
            let is_chosen = index == self.cursor;
            let is_plain = row.value.is_empty();
            let turnable = format!("← {} →", row.value);
            let value = Label::small(if is_chosen && !is_plain { &turnable } else { &row.value });
            let name = name_label(&row.name, is_chosen);
            table_row(room, index as i32, name, value, page.sprites);

            let rect = Rect::new(room.left, room.top + index as i32 * LINE, room.width(), LINE);
            if is_plain {
                page.spots.push(Spot::choice(rect, index));
                continue;
            }
            let width = Label::small(&turnable).width();
            let whole = Spot { rect, choice: Some(index), button: None };
            let arrow = |left: i32, right: i32, key: Direction| Spot {
                rect: Rect { left: room.right + left, right: room.right + right, ..rect },
                button: Some(Button::Move(key)),
                ..whole
            };
            let less = arrow(-width - 12, 12 - width, Direction::Left);
            page.spots.extend([whole, less, arrow(12 - width, 10, Direction::Right)]);
        }
        let at = room.corner().offset(5, 10 + self.cursor as i32 * LINE);
        page.sprites.push(pointer(at, page.age));
    }
}

/// Centred on the baseline `at`. Gives the room that it takes.
pub(crate) fn draw_choice(
    name: &str,
    is_chosen: bool,
    at: Pixel,
    time: f32,
    sprites: &mut Vec<Sprite>,
) -> Rect {
    let label = name_label(name, is_chosen).centred();
    label.draw(at, sprites);
    if is_chosen {
        sprites.push(pointer(at.offset(-label.width() / 2 - 10, 0), time));
    }
    Rect::around(at.offset(0, -3), label.width().max(90) + 20, LINE)
}

fn name_label(name: &str, is_chosen: bool) -> Label<'_> {
    Label::small(name).color(if is_chosen { Color::GOLD } else { Color::DIM })
}
