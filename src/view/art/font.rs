//! Text in the two bitmap fonts. They hold Latin, Greek and Cyrillic; any other letter is spelled
//! in Latin, and what cannot be shows as a box.

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;

use super::color::Color;
use super::frame::Frame;
use super::screen::Pixel;
use super::sheet::{Sheet, sheet};
use super::sprite::{Paint, Sprite};
use crate::files::sheets::letters::{BOX, cell_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text, placed by its baseline.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    text: &'a str,
    font: Sheet,
    color: Color,
    align: Align,
    opacity: f32,
    room: i32,
    /// The width of every character, when they must line up in columns.
    pitch: Option<i32>,
}

impl<'a> Label<'a> {
    pub fn small(text: &'a str) -> Self {
        let font = sheet("font/small");
        let color = Color::CREAM;
        let align = Align::Left;
        Self { text, font, color, align, opacity: 1.0, room: i32::MAX, pitch: None }
    }

    pub fn large(text: &'a str) -> Self {
        Self { font: sheet("font/large"), ..Self::small(text) }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Text wider than `room` pixels is set in the small font, and if need be cut short with dots.
    pub fn within(self, room: i32) -> Self {
        Self { room, font: if self.fits(room) { self.font } else { sheet("font/small") }, ..self }
    }

    /// Whether all of it would, in its own font.
    pub fn fits(&self, room: i32) -> bool {
        self.spelled().nth(self.fitting(room)).is_none()
    }

    pub(crate) fn fixed_pitch(self, pitch: i32) -> Self {
        Self { pitch: Some(pitch), ..self }
    }

    pub fn width(&self) -> i32 {
        self.letters().map(|letter| self.advance(letter)).sum()
    }

    pub fn draw(&self, at: Pixel, sprites: &mut Vec<Sprite>) {
        let mut pen = at.offset(-self.width() * self.align as i32 / 2, 0);
        for letter in self.letters() {
            let glyph = self.glyph(letter);
            let advance = self.advance(letter);
            let inset = self.pitch.map_or(0, |pitch| (pitch + 1 - glyph.bounds.width()) / 2)
                - glyph.bounds.left;
            let sprite = Sprite::new(glyph, pen.offset(inset, 0)).painted(Paint::Tint(self.color));
            sprites.push(sprite.faded(self.opacity));
            pen.x += advance;
        }
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        let (room, dots) = match self.room {
            room if room == i32::MAX || self.fits(room) => (None, ""),
            room => (Some(room - 3 * self.advance('.')), "..."),
        };
        self.spelled().take(room.map_or(usize::MAX, |room| self.fitting(room))).chain(dots.chars())
    }

    /// How many of its letters fit.
    fn fitting(&self, room: i32) -> usize {
        let ends = self.spelled().scan(0, |pen, letter| {
            *pen += self.advance(letter);
            Some(*pen)
        });
        ends.take_while(|&end| end <= room).count()
    }

    fn spelled(&self) -> impl Iterator<Item = char> {
        self.text.nfc().flat_map(|letter| {
            let is_held = letter <= '\u{a0}' || self.own_glyph(letter).is_some();
            let spelling = (!is_held).then(|| deunicode_char(letter)).flatten();
            spelling.unwrap_or_default().chars().chain(spelling.is_none().then_some(letter))
        })
    }

    fn own_glyph(&self, letter: char) -> Option<Frame> {
        let cell = cell_of(if letter.is_whitespace() { ' ' } else { letter })?;
        let glyph = self.font.frame(cell, cell / self.font.columns());
        (letter.is_whitespace() || !glyph.bounds.is_empty()).then_some(glyph)
    }

    fn glyph(&self, letter: char) -> Frame {
        self.own_glyph(letter).or_else(|| self.own_glyph(BOX)).unwrap_or(self.font.frame(0, 0))
    }

    /// Neighbours share a column of outline.
    fn advance(&self, letter: char) -> i32 {
        let width = |letter: char| self.glyph(letter).bounds.width() - 1;
        self.pitch.unwrap_or_else(|| {
            if letter.is_whitespace() { width('n') * 2 / 3 } else { width(letter) }
        })
    }
}

/// Breaks text into lines of at most `columns` characters, at spaces where it can.
pub(crate) fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            let limit = rest.char_indices().nth(columns.max(1)).map(|(index, _)| index);
            let end = limit.map_or(rest.len(), |limit| {
                rest[..limit].rfind(' ').map_or(limit, |space| space + 1)
            });
            let line;
            (line, rest) = rest.split_at(end);
            (!line.is_empty()).then_some(line)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_that_the_fonts_lack_are_spelled() {
        let shown = |text| String::from_iter(Label::small(text).letters());
        assert_eq!(shown("Łódź’s Арбат, Αθήνα ★"), "Łódź’s Арбат, Αθήνα ★");
        assert_eq!([shown("e\u{301}"), shown("さくら")], ["é", "sakura"]);
    }

    #[test]
    fn a_long_name_is_cut_to_its_room() {
        let name = "Ünïcödé 東京 \u{7}".repeat(500);
        assert!((90..=100).contains(&Label::small(&name).within(100).width()));
        assert_eq!(String::from_iter(Label::small("short").within(100).letters()), "short");
    }

    #[test]
    fn what_the_font_lacks_shows_as_a_box() {
        let label = Label::small("");
        assert_eq!(label.glyph('東'), label.glyph('\u{7}'));
        assert!(!label.glyph('東').bounds.is_empty());
        assert_ne!(label.glyph('東'), label.glyph('é'));
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere() {
        assert_eq!(Vec::from_iter(wrap("ab cd\nééééé", 4)), ["ab ", "cd", "éééé", "é"]);
    }
}
