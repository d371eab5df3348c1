//! Text in the two bitmap fonts. They hold Latin-1; any other letter is spelled in
//! those, and what cannot be shows as a box.

use deunicode::deunicode_char;

use super::atlas::{Sheet, sheet};
use super::color::Color;
use super::frame::Frame;
use super::screen::Pixel;
use super::sprite::{Paint, Sprite};

/// The cells that Latin-1 leaves unprinted, and what the fonts keep in them.
const BOX: u32 = 0x7f;
const SYMBOLS: [char; 5] = ['↑', '↓', '←', '→', '★'];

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
    font: &'static Sheet,
    color: Color,
    align: Align,
    scale: i32,
    opacity: f32,
    room: i32,
    /// The width of every character, when they must line up in columns.
    pitch: Option<i32>,
}

impl<'a> Label<'a> {
    pub fn small(text: &'a str) -> Self {
        let (font, color, align) = (sheet("font/small"), Color::CREAM, Align::Left);
        Self { text, font, color, align, scale: 1, opacity: 1.0, room: i32::MAX, pitch: None }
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

    pub fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Text wider than `room` pixels is cut short with dots.
    pub fn within(self, room: i32) -> Self {
        Self { room, ..self }
    }

    pub fn fixed_pitch(self, pitch: i32) -> Self {
        Self { pitch: Some(pitch), ..self }
    }

    pub fn width(&self) -> i32 {
        self.letters().map(|letter| self.advance(letter)).sum()
    }

    pub fn draw(&self, at: Pixel, sprites: &mut Vec<Sprite>) {
        let mut pen = at.offset(-self.width() * self.align as i32 / 2, 0);
        for letter in self.letters() {
            let (glyph, advance) = (self.glyph(letter), self.advance(letter));
            let inset = self.pitch.map_or(0, |pitch| (pitch + 1 - glyph.bounds.width()) / 2)
                - glyph.bounds.left;
            let sprite = Sprite::new(glyph, pen.offset(inset * self.scale, 0))
                .painted(Paint::Tint(self.color));
            sprites.push(sprite.faded(self.opacity).warped([self.scale as f32; 2], 0.0));
            pen.x += advance;
        }
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        let fitting = |room: i32| {
            let ends = spelled(self.text).scan(0, |pen, letter| {
                *pen += self.advance(letter);
                Some(*pen)
            });
            ends.take_while(|&end| end <= room).count()
        };
        let is_cut = spelled(self.text).nth(fitting(self.room)).is_some();
        let (room, dots) =
            if is_cut { (self.room - 3 * self.advance('.'), "...") } else { (self.room, "") };
        spelled(self.text).take(fitting(room)).chain(dots.chars())
    }

    fn glyph(&self, letter: char) -> &'static Frame {
        let cell = |code: u32| self.font.frame(code - 0x20, (code - 0x20) / 16);
        let code = match letter {
            ' '..='~' | '\u{a1}'..='\u{ff}' => u32::from(letter),
            _ if letter.is_whitespace() => u32::from(' '),
            _ => SYMBOLS
                .iter()
                .position(|&symbol| symbol == letter)
                .map_or(BOX, |index| BOX + 1 + index as u32),
        };
        if cell(code).bounds.is_empty() && !letter.is_whitespace() { cell(BOX) } else { cell(code) }
    }

    /// Neighbours share a column of outline.
    fn advance(&self, letter: char) -> i32 {
        let width = |letter: char| self.glyph(letter).bounds.width() - 1;
        self.scale
            * self.pitch.unwrap_or_else(|| {
                if letter.is_whitespace() { width('n') * 2 / 3 } else { width(letter) }
            })
    }
}

fn spelled(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(|letter| {
        let is_held = letter <= '\u{ff}' || SYMBOLS.contains(&letter);
        let spelling = (!is_held).then(|| deunicode_char(letter)).flatten();
        spelling.unwrap_or_default().chars().chain(spelling.is_none().then_some(letter))
    })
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
        assert_eq!(String::from_iter(Label::small("Łódź’s Арбат ★").letters()), "Lódz's Arbat ★");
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
        assert!(std::ptr::eq(label.glyph('東'), label.glyph('\u{7}')));
        assert!(!label.glyph('東').bounds.is_empty());
        assert!(!std::ptr::eq(label.glyph('東'), label.glyph('é')));
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere() {
        assert_eq!(Vec::from_iter(wrap("ab cd\nééééé", 4)), ["ab ", "cd", "éééé", "é"]);
    }
}
