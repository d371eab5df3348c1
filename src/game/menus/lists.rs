//! Lists to choose from. Each returns its spots, so that the mouse finds what the eye does.

use crate::game::input::{Button, Spot};
use crate::rules::content::Direction;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets::{LINE, pointer, table_row};

/// Centred choices, from the baseline `at` down.
pub(crate) fn list(
    choices: &[&str],
    cursor: usize,
    at: Pixel,
    time: f32,
    sprites: &mut Vec<Sprite>,
) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (row, choice) in choices.iter().enumerate() {
        let (at, label) = (at.offset(0, row as i32 * LINE), Label::small(choice).centred());
        label.color(if row == cursor { Color::GOLD } else { Color::DIM }).draw(at, sprites);
        if row == cursor {
            sprites.push(pointer(at.offset(-label.width() / 2 - 10, 0), time));
        }
        spots.push(Spot::choice(
            Rect::around(at.offset(0, -3), label.width().max(90) + 20, LINE),
            row,
        ));
    }
    spots
}

/// Names, with values to turn with left and right. A row with no value is a plain choice.
pub(crate) fn table(
    room: Rect,
    rows: &[(&str, String)],
    cursor: usize,
    time: f32,
    sprites: &mut Vec<Sprite>,
) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (index, (name, value)) in rows.iter().enumerate() {
        let (is_chosen, is_plain) = (index == cursor, value.is_empty());
        let name = Label::small(name).color(if is_chosen { Color::GOLD } else { Color::DIM });
        let turnable = format!("← {value} →");
        let shown = Label::small(if is_chosen && !is_plain { &turnable } else { value });
        table_row(room, index as i32, name, shown, sprites);

        let row = Spot::choice(
            Rect::new(room.left, room.top + index as i32 * LINE, room.width(), LINE),
            index,
        );
        let width = Label::small(&turnable).width();
        let arrow = |left: i32, right: i32, key: Direction| Spot {
            rect: Rect { left: room.right + left, right: room.right + right, ..row.rect },
            button: Some(Button::Move(key)),
            ..row
        };
        spots.push(Spot { button: row.button.filter(|_| is_plain), ..row });
        if !is_plain {
            spots.extend([
                arrow(-width - 12, 12 - width, Direction::Left),
                arrow(12 - width, 10, Direction::Right),
            ]);
        }
    }
    sprites.push(pointer(room.corner().offset(5, 10 + cursor as i32 * LINE), time));
    spots
}
