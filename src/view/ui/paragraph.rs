//! Running text, in centred lines.

use super::widgets::LEADING;
use crate::view::art::{Color, Label, Pixel, Sprite, wrap};

pub(crate) struct Paragraph<'a> {
    lines: Vec<&'a str>,
    width: i32,
    opacity: f32,
}

impl<'a> Paragraph<'a> {
    /// In as few lines as fit `width` pixels, and those as even as can be. Lines past the `most`
    /// are dropped.
    pub(crate) fn new(text: &'a str, width: i32, most: usize) -> Self {
        let broken = |columns: usize| Vec::from_iter(wrap(text, columns).map(str::trim_end));
        let length = text.chars().count();
        let fits = |lines: &Vec<&str>| lines.iter().all(|line| Label::small(line).width() <= width);
        let in_lines = |count: usize| {
            let narrowest = (length / count..=length).map(broken).find(|it| it.len() <= count);
            narrowest.filter(fits)
        };
        // No letter is much wider than this many pixels.
        let mut lines = (1..=most).find_map(in_lines).unwrap_or_else(|| broken(width as usize / 5));
        lines.truncate(most);
        Self { lines, width, opacity: 1.0 }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Of its longest line.
    pub(crate) fn width(&self) -> i32 {
        self.lines
            .iter()
            .map(|line| Label::small(line).within(self.width).width())
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn height(&self) -> i32 {
        self.lines.len() as i32 * LEADING
    }

    /// From the baseline `at` down.
    pub(crate) fn draw(&self, at: Pixel, color: Color, sprites: &mut Vec<Sprite>) {
        for (row, line) in (0..).zip(&self.lines) {
            let label =
                Label::small(line).color(color).centred().within(self.width).faded(self.opacity);
            label.draw(at.offset(0, row * LEADING), sprites);
        }
    }
}

#[test]
fn lines_are_few_and_even() {
    let text = "one two three four five six";
    let width = Label::small(text).width();
    assert_eq!(Paragraph::new(text, width, 2).lines, [text]);
    assert_eq!(Paragraph::new(text, width - 1, 2).lines, ["one two three", "four five six"]);
}
