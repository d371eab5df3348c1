//! A menu drawn as a long list of narrow rows, which scrolls.

use super::{Menu, Row, RowLook};
use crate::game::input::{Button, Spot};
use crate::game::screen::Page;
use crate::rules::content::Direction;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};

/// Pixels from one row to the next, and across each arrow.
pub(crate) const PITCH: i32 = 12;
const ARROW: i32 = 12;

impl<C> Menu<C> {
    /// By this many rows, as a wheel does.
    pub(crate) fn scroll(&mut self, rows: i32, room: Rect) {
        let middle = self.first(room) + shown_in(room) / 2;
        self.anchor = middle.saturating_add_signed(rows as isize);
    }

    pub(crate) fn draw_scrolling(&self, room: Rect, has_focus: bool, page: &mut Page<'_>) {
        let first = self.first(room);
        let shown = shown_in(room);
        for (line, (index, row)) in (0..).zip(self.rows.iter().enumerate().skip(first).take(shown))
        {
            let rect = Rect::new(room.left, room.top + line * PITCH, room.width() - 3, PITCH);
            let index =
                (0..=index).rfind(|&it| self.rows[it].look != RowLook::Overflow).unwrap_or(index);
            if index == self.cursor {
                let opacity = if has_focus { 0.9 } else { 0.35 };
                page.sprites.push(Sprite::block(rect, Color::INK).faded(opacity));
            }
            draw_row(row, rect, index == self.cursor && has_focus, page.sprites);
            page.spots.extend(spots_of(row, rect, index));
            page.captions.push((format!("{} {}", row.name, row.value).trim_end().to_owned(), rect));
        }
        if self.rows.len() > shown {
            let down = |rows: usize| room.height() * rows as i32 / self.rows.len() as i32;
            let thumb = Rect::new(room.right - 2, room.top + down(first), 2, down(shown).max(3));
            page.sprites.push(Sprite::block(thumb, Color::DIM));
        }
    }

    fn first(&self, room: Rect) -> usize {
        let shown = shown_in(room);
        self.anchor.saturating_sub(shown / 2).min(self.rows.len().saturating_sub(shown))
    }
}

fn shown_in(room: Rect) -> usize {
    (room.height() / PITCH).max(1) as usize
}

/// The left arrow, the value, the right arrow and the cross.
fn parts(rect: Rect) -> [Rect; 4] {
    let edges = [rect.left + rect.width() * 2 / 5, rect.right - 2 * ARROW, rect.right - ARROW];
    let between = |left: i32, right: i32| Rect { left, right, ..rect };
    [
        between(edges[0], edges[0] + ARROW),
        between(edges[0] + ARROW, edges[1]),
        between(edges[1], edges[2]),
        between(edges[2], rect.right),
    ]
}

fn draw_row<C>(row: &Row<C>, rect: Rect, is_chosen: bool, sprites: &mut Vec<Sprite>) {
    let color = match row.look {
        RowLook::Heading => Color::MINT,
        _ if is_chosen => Color::GOLD,
        RowLook::Lit => Color::MINT,
        RowLook::Action => Color::AMBER,
        RowLook::Plain | RowLook::Overflow => Color::CREAM,
        RowLook::Unset => Color::DIM,
    };
    let [less, value, more, cross] = parts(rect);
    let baseline = rect.bottom - 3;
    let mut left = rect.left + if row.look == RowLook::Heading { 1 } else { 5 };
    if let Some(swatch) = row.swatch {
        let chip = Rect::new(left, rect.top + 2, 8, 8);
        sprites.extend([Sprite::block(chip.grown(1), Color::INK), Sprite::block(chip, swatch)]);
        left += 12;
    }
    if row.look == RowLook::Lit {
        sprites.push(Sprite::block(Rect::new(rect.left, rect.top + 1, 2, PITCH - 2), Color::MINT));
    }
    let ink = if row.look == RowLook::Unset { Color::DIM } else { Color::CREAM };
    let shown = Label::small(&row.value).color(ink);
    let name = if row.can_turn() {
        shown.centred().within(value.width()).draw(Pixel::new(value.centre().x, baseline), sprites);
        Label::small(&row.name).within(less.left - left + if is_chosen { 2 } else { ARROW })
    } else {
        let name = Label::small(&row.name)
            .within(cross.left - left - shown.width().min(value.width() / 2));
        let room = cross.left - left - name.width() - 6;
        shown.align(Align::Right).within(room).draw(Pixel::new(cross.left, baseline), sprites);
        name
    };
    name.color(color).draw(Pixel::new(left, baseline), sprites);
    for (part, sign, command) in
        [(less, "←", &row.turns[0]), (more, "→", &row.turns[1]), (cross, "×", &row.clear)]
    {
        if command.is_some() && (is_chosen || part != cross && name.width() + left <= less.left) {
            let color = if is_chosen { Color::GOLD } else { Color::PANEL.mix(Color::DIM, 90) };
            let at = Pixel::new(part.centre().x, baseline);
            Label::small(sign).color(color).centred().draw(at, sprites);
        }
    }
}

fn spots_of<C>(row: &Row<C>, rect: Rect, index: usize) -> impl Iterator<Item = Spot> + use<C> {
    let [less, _, more, cross] = parts(rect);
    let spots = [
        (row.look != RowLook::Heading, rect, Button::Confirm),
        (row.can_turn(), less, Button::Move(Direction::Left)),
        (row.can_turn(), more, Button::Move(Direction::Right)),
        (row.clear.is_some(), cross, Button::Erase),
    ];
    let live = spots.into_iter().filter(|spot| spot.0);
    live.map(move |(_, rect, button)| Spot { rect, choice: Some(index), button: Some(button) })
}
