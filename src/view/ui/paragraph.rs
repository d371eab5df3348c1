//! Running text, in centred lines.

use super::widgets::LEADING;
use crate::view::art::{Color, Label, Pixel, Sprite, wrap};

pub(crate) struct Paragraph<'a> {
    lines: Vec<&'a str>,
    width: i32,
    opacity: f32,
    is_large: bool,
}

impl<'a> Paragraph<'a> {
    /// In as few lines as fit `width` pixels, and those as even as can be. Lines past the `most`
    /// are dropped.
    pub(crate) fn new(text: &'a str, width: i32, most: usize) -> Self {
        Self::set(text, width, most, false)
    }

    /// A name, in the large font if `most` lines of that hold it, and else in twice as many of the small.
    pub(crate) fn title(text: &'a str, width: i32, most: usize) -> Self {
        let large = Self::set(text, width, most, true);
        if large.is_large { large } else { Self::new(text, width, 2 * most) }
    }

    fn set(text: &'a str, width: i32, most: usize, wants_large: bool) -> Self {
        let label = if wants_large { Label::large } else { Label::small };
        let broken = |columns: usize| Vec::from_iter(wrap(text, columns).map(str::trim_end));
        let length = text.chars().count();
        let fits = |lines: &Vec<&'a str>| lines.iter().all(|line| label(line).fits(width));
        let in_lines = |count: usize| {
            let narrowest = (length / count..=length).map(broken).find(|it| it.len() <= count);
            narrowest.filter(fits)
        };
        let whole = (1..=most).find_map(in_lines);
        let is_large = wants_large && whole.is_some();
        // No letter is much wider than this many pixels.
        let mut lines = whole.unwrap_or_else(|| broken(width.max(0) as usize / 5));
        lines.truncate(most);
        Self { lines, width, opacity: 1.0, is_large }
    }

    fn label(&self, line: &'a str) -> Label<'a> {
        if self.is_large { Label::large(line) } else { Label::small(line) }.within(self.width)
    }

    /// From one baseline to the next.
    pub(crate) fn leading(&self) -> i32 {
        if self.is_large { 20 } else { LEADING }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Of its longest line.
    pub(crate) fn width(&self) -> i32 {
        self.lines.iter().map(|line| self.label(line).width()).max().unwrap_or(0)
    }

    pub(crate) fn height(&self) -> i32 {
        self.lines.len() as i32 * self.leading()
    }

    /// From the baseline `at` down.
    pub(crate) fn draw(&self, at: Pixel, color: Color, sprites: &mut Vec<Sprite>) {
        for (row, line) in (0..).zip(&self.lines) {
            let label = self.label(line).color(color).centred().faded(self.opacity);
            label.draw(at.offset(0, row * self.leading()), sprites);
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
