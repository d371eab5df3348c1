//! A line of text to type or paste. With a pad, its letters are picked from a grid.

use super::input::{Button, Device, Keystroke, Shortcut, Switchboard};
use super::screen::Page;
use crate::rules::content::Direction;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, wrap};
use crate::view::ui::widgets;

const COLUMNS: usize = 56;
/// The arrow ends it.
const GRID: [&str; 4] = [
    "→abcdefghijklmnopqrstuvwxyz",
    " ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "→0123456789.,!?'-#:&()/+*%\"",
    " áàâäçéèêëíïñóôöúüßåæøłśżčš",
];

pub(crate) struct TextField {
    letters: Vec<char>,
    longest: usize,
    caret: usize,
    /// Until the caret moves, typing replaces all that is there.
    is_selected: bool,
    /// The cell of the grid.
    cell: [usize; 2],
}

impl TextField {
    /// The width of the dialog that it fills.
    pub(crate) const WIDTH: i32 = 390;

    pub(crate) fn new(text: &str, longest: usize) -> Self {
        let letters: Vec<_> = text.chars().collect();
        Self { caret: letters.len(), letters, longest, is_selected: true, cell: [1, 0] }
    }

    pub(crate) fn text(&self) -> String {
        String::from_iter(&self.letters).trim().to_owned()
    }

    /// Says whether the press ends the line.
    pub(crate) fn press(&mut self, button: Button, devices: &Switchboard) -> bool {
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
            Button::Shortcut(Shortcut::Paste) => {
                let words: Vec<_> = devices.pasted.split_whitespace().collect();
                words
                    .join(" ")
                    .chars()
                    .filter(|it| !it.is_control())
                    .for_each(|it| self.insert(it));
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
        if self.letters.len() < self.longest {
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

    pub(crate) fn height(&self, devices: &Switchboard) -> i32 {
        let lines =
            wrap(&self.with_composed(&devices.composing).0.replace(['\n', '\r'], " "), COLUMNS)
                .count();
        lines.max(1) as i32 * widgets::LEADING + 6
    }

    /// None without a pad.
    pub(crate) fn grid_height(devices: &Switchboard) -> i32 {
        if is_on_a_pad(devices) { 60 } else { 0 }
    }

    /// At the top of the room, and any grid at its foot. Gives the room between them.
    pub(crate) fn draw(&self, devices: &Switchboard, room: Rect, page: &mut Page<'_>) -> Rect {
        let Page { age, ref mut sprites, .. } = *page;
        let (text, caret) = self.with_composed(&devices.composing);
        let text = text.replace(['\n', '\r'], " ");
        let mut lines: Vec<_> = wrap(&text, COLUMNS).collect();
        lines.extend(lines.is_empty().then_some(""));
        let field = Rect { bottom: room.top + self.height(devices), ..room };
        sprites.push(Sprite::block(field, Color::INK));
        let mut before = caret;
        for (row, line) in (0..).zip(&lines) {
            let at = field.corner().offset(4, 12 + row * widgets::LEADING);
            let length = line.chars().count();
            let label = Label::small(line).within(field.width() - 8);
            if self.is_selected && length > 0 {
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
        let grid: &[_] = if is_on_a_pad(devices) { &GRID } else { &[] };
        let first = Pixel::new(room.left + 12, room.bottom - 44);
        for (row, letters) in grid.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let at = first.offset(13 * column as i32, 14 * row as i32);
                let edge = ([column, row] == self.cell).then_some(Color::GOLD);
                widgets::tile(Rect::around(at.offset(0, -3), 9, 10), edge, sprites);
                Label::small(&letter.to_string()).centred().draw(at, sprites);
            }
        }
        Rect { top: field.bottom, bottom: room.bottom - Self::grid_height(devices), ..room }
    }
}

fn is_on_a_pad(devices: &Switchboard) -> bool {
    matches!(devices.latest[0], Device::Pad(_))
}
