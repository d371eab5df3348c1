//! A line of text to type, select, copy or paste. With a pad, its letters are picked from a grid.

use std::cell::Cell;
use std::ops::Range;

use super::input::{
    Button, CaretMove, Device, Grip, Input, Keystroke, Pointer, Shortcut, Spot, Switchboard,
};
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
    /// The other end of what is selected.
    anchor: usize,
    is_dragged: bool,
    /// Where it was last drawn.
    place: Cell<Rect>,
    /// The cell of the grid.
    cell: [usize; 2],
}

/// What a press comes to, for the screen that has the field.
pub(crate) enum Typed {
    Done,
    /// For the clipboard.
    Copied(String),
}

impl TextField {
    /// The width of the dialog that it fills.
    pub(crate) const WIDTH: i32 = 390;

    /// With all of it selected.
    pub(crate) fn new(text: &str, longest: usize) -> Self {
        let letters: Vec<_> = text.chars().collect();
        Self {
            caret: letters.len(),
            letters,
            longest,
            anchor: 0,
            is_dragged: false,
            place: Rect::new(0, 0, 0, 0).into(),
            cell: [1, 0],
        }
    }

    pub(crate) fn text(&self) -> String {
        String::from_iter(&self.letters).trim().to_owned()
    }

    pub(crate) fn tick(&mut self, input: &Input, devices: &Switchboard) -> Option<Typed> {
        input.pointer.into_iter().for_each(|pointer| self.follow(pointer));
        match input.pressed? {
            Button::Confirm => return Some(Typed::Done),
            Button::Roar => match GRID[self.cell[1]].chars().nth(self.cell[0])? {
                '→' => return Some(Typed::Done),
                letter => self.insert(letter),
            },
            Button::Typed(Keystroke { text: Some(letter), .. }) => self.insert(letter),
            Button::Typed(Keystroke { shortcut: Some(key), has_control: true, .. }) => {
                return self.command(key);
            }
            Button::Shortcut(Shortcut::Paste) => {
                let words: Vec<_> = devices.pasted.split_whitespace().collect();
                words
                    .join(" ")
                    .chars()
                    .filter(|it| !it.is_control())
                    .for_each(|it| self.insert(it));
            }
            Button::Erase => {
                if self.selection().is_empty() {
                    self.anchor = self.caret.saturating_sub(1);
                }
                self.clear_selection();
            }
            Button::Move(direction) if is_on_a_pad(devices) => {
                let axis = usize::from((direction as usize) < 2);
                let sides = [GRID[0].chars().count(), GRID.len()];
                let is_onward = matches!(direction, Direction::Down | Direction::Right);
                let by = if is_onward { 1 } else { sides[axis] - 1 };
                self.cell[axis] = (self.cell[axis] + by) % sides[axis];
            }
            Button::Move(direction) => self.move_caret(CaretMove::Step(direction), false),
            Button::Shortcut(Shortcut::Caret(way, selects)) => self.move_caret(way, selects),
            _ => {}
        }
        None
    }

    /// A letter with Ctrl.
    fn command(&mut self, key: char) -> Option<Typed> {
        if key == 'a' {
            self.anchor = 0;
            self.caret = self.letters.len();
        }
        let selected: String = self.letters[self.selection()].iter().collect();
        if key == 'x' {
            self.clear_selection();
        }
        ("cx".contains(key) && !selected.is_empty()).then_some(Typed::Copied(selected))
    }

    fn move_caret(&mut self, way: CaretMove, selects: bool) {
        let selection = self.selection();
        let is_leaving = !selects && !selection.is_empty();
        let caret = match way {
            CaretMove::Home => 0,
            CaretMove::End => usize::MAX,
            CaretMove::Step(Direction::Left) if is_leaving => selection.start,
            CaretMove::Step(Direction::Right) if is_leaving => selection.end,
            CaretMove::Step(direction) => self.caret.saturating_add_signed(
                [-(COLUMNS as isize), COLUMNS as isize, -1, 1][direction as usize],
            ),
        };
        self.caret = caret.min(self.letters.len());
        if !selects {
            self.anchor = self.caret;
        }
    }

    /// A click places the caret, and a drag selects.
    fn follow(&mut self, Pointer { at, clicks, grip, .. }: Pointer) {
        if clicks && self.place.get().contains(at) {
            self.anchor = self.letter_at(at);
            self.is_dragged = true;
        }
        if self.is_dragged {
            self.caret = self.letter_at(at);
        }
        self.is_dragged &= grip == Grip::Left;
    }

    fn letter_at(&self, at: Pixel) -> usize {
        let text = String::from_iter(&self.letters).replace(['\n', '\r'], " ");
        let corner = self.place.get().corner();
        let row = ((at.y - corner.y - 3) / widgets::LEADING).max(0) as usize;
        let above: usize = wrap(&text, COLUMNS).take(row).map(|line| line.chars().count()).sum();
        let line = wrap(&text, COLUMNS).nth(row).unwrap_or_default();
        let miss = |&count: &usize| (corner.x + 4 + width_of(line, count) - at.x).abs();
        above + (0..=line.chars().count()).min_by_key(miss).unwrap_or(0)
    }

    fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    fn clear_selection(&mut self) {
        let selection = self.selection();
        self.caret = selection.start;
        self.anchor = selection.start;
        self.letters.drain(selection);
    }

    fn insert(&mut self, letter: char) {
        self.clear_selection();
        if self.letters.len() < self.longest {
            self.letters.insert(self.caret, letter);
            self.caret += 1;
            self.anchor = self.caret;
        }
    }

    /// The text and the caret as they will be once an input method has typed what it is composing.
    fn with_composed(&self, composing: &str) -> (String, usize) {
        let added = composing.chars().count();
        let replaced = if added > 0 { self.selection() } else { self.caret..self.caret };
        let mut letters = self.letters.clone();
        letters.splice(replaced.clone(), composing.chars());
        (letters.into_iter().collect(), replaced.start + added)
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
        let Page { age, ref mut sprites, ref mut spots, .. } = *page;
        let (text, caret) = self.with_composed(&devices.composing);
        let text = text.replace(['\n', '\r'], " ");
        let mut lines: Vec<_> = wrap(&text, COLUMNS).collect();
        lines.extend(lines.is_empty().then_some(""));
        let field = Rect { bottom: room.top + self.height(devices), ..room };
        sprites.push(Sprite::block(field, Color::INK));
        self.place.set(field);
        spots.push(Spot { rect: field, choice: None, button: None });
        let selection = if devices.composing.is_empty() { self.selection() } else { 0..0 };
        let mut above = 0;
        for (row, line) in (0..).zip(&lines) {
            let at = field.corner().offset(4, 12 + row * widgets::LEADING);
            let length = line.chars().count();
            let label = Label::small(line).within(field.width() - 8);
            let [left, right] =
                [selection.start, selection.end].map(|it| width_of(line, it.saturating_sub(above)));
            if left < right {
                let rect = Rect::new(at.x + left - 1, at.y - 9, right - left + 1, 12);
                sprites.push(Sprite::block(rect, Color::PANEL.mix(Color::DIM, 130)));
            }
            label.draw(at, sprites);
            let end = above + length + usize::from(row + 1 == lines.len() as i32);
            if (above..end).contains(&caret) && age.fract() < 0.6 {
                let x = width_of(line, caret - above);
                sprites.push(Sprite::block(Rect::new(at.x + x, at.y - 9, 1, 11), Color::GOLD));
            }
            above += length;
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

/// In pixels, of a line's first few letters.
fn width_of(line: &str, letters: usize) -> i32 {
    Label::small(&line.chars().take(letters).collect::<String>()).width()
}
