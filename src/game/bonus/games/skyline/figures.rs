//! What is drawn over the district: its rules, each tower's height or notes, and the gauge of heights.

use crate::game::input::Button;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::puzzles::skyline::{Round, TOO_TALL};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets::{self, SORRY};

/// Pixels beside the district that the gauge takes.
pub(super) const GAUGE: i32 = 44;

pub(super) struct Figures<'a> {
    pub round: &'a Round,
    /// Each tower's, row by row.
    pub cells: &'a [Rect],
    pub cursor: usize,
}

impl Figures<'_> {
    pub(super) fn draw(&self, ui: &Ui, page: &mut Page<'_>) {
        let district = &self.round.district;
        let [wide, deep] = district.block;
        for (tower, &cell) in self.cells.iter().enumerate() {
            if district.shared_group(tower, self.cursor).is_some() {
                page.sprites.push(Sprite::block(cell, Color::MINT).faded(0.1));
            }
            page.sprites.extend(frame(cell, 1, Color::INK).map(|side| side.faded(0.35)));
            self.draw_figure(tower, page.sprites);
            page.choice(cell, tower, &district.heights[tower].to_string());
        }
        for (tower, &first) in self.cells.iter().enumerate() {
            let [row, column, _] = district.groups(tower);
            if row % deep == 0 && column % wide == 0 {
                let last = self.cells[tower + (deep - 1) * district.side() + wide - 1];
                let block = Rect { right: last.right, bottom: last.bottom, ..first };
                page.sprites.extend(frame(block, 1, Color::CREAM));
            }
        }
        if let Some((other, _)) = district.clash(self.cursor) {
            page.sprites.extend(frame(self.cells[other], 2, Color::DANGER));
        }
        let throb = if ui.access().is_calm { 0.0 } else { 0.5 + 0.5 * (page.age * 5.0).sin() };
        page.sprites.extend(frame(
            self.cells[self.cursor].grown(1),
            3,
            Color::MINT.towards(Color::WHITE, throb),
        ));
    }

    /// In the half of its cell that the tower leaves.
    fn draw_figure(&self, tower: usize, sprites: &mut Vec<Sprite>) {
        let district = &self.round.district;
        let cell = self.cells[tower];
        let at = Pixel::new(cell.left + cell.width() * 37 / 50, cell.centre().y);
        let height = district.heights[tower];
        if height == TOO_TALL {
            let columns = district.block[0] as i32;
            let rows = district.block[1] as i32;
            for noted in (1..=9).filter(|&it| self.round.is_noted(tower, it)) {
                let place = i32::from(noted) - 1;
                let across = 7 * (place % columns) - 7 * (columns - 1) / 2;
                let down = 9 * (place / columns) - 9 * (rows - 1) / 2;
                Label::small(&noted.to_string())
                    .color(Color::MINT)
                    .centred()
                    .draw(at.offset(across, down + 4), sprites);
            }
            return;
        }
        let color = match district.clash(tower) {
            Some(_) => SORRY,
            None if self.round.is_listed(tower) => Color::GOLD,
            None => Color::MINT,
        };
        let plate = Rect::around(at, 17, 21);
        if height == district.heights[self.cursor] {
            sprites.extend(frame(plate.grown(1), 1, color));
        }
        widgets::plate(plate, 1.0, sprites);
        Label::large(&height.to_string()).color(color).centred().draw(at.offset(0, 7), sprites);
        // A clash is not told by its colour alone.
        if district.clash(tower).is_some() {
            Label::small("!").color(SORRY).draw(at.offset(7, -7), sprites);
        }
    }

    /// A tower of buttons, one for each height. One that has all its towers is dim.
    pub(super) fn draw_gauge(&self, is_noting: bool, pencil: Option<u8>, page: &mut Page<'_>) {
        let district = &self.round.district;
        let side = district.side() as i32;
        let last = self.cells[self.cells.len() - 1];
        let pitch = ((last.bottom - self.cells[0].top) / side).min(36);
        for height in 1..=side as u8 {
            let rect = Rect::new(
                last.right + 8,
                last.bottom - i32::from(height) * pitch + 2,
                GAUGE - 12,
                pitch - 3,
            );
            let is_lit = if is_noting {
                self.round.is_noted(self.cursor, height)
            } else {
                district.heights[self.cursor] == height
            };
            let is_used_up =
                district.heights.iter().filter(|&&it| it == height).count() >= side as usize;
            let edge = if pencil == Some(height) {
                Color::WHITE
            } else if is_lit {
                Color::MINT
            } else {
                Color::DIM
            };
            page.sprites.push(Sprite::block(
                rect,
                Color::PANEL.towards(Color::MINT, if is_lit { 0.3 } else { 0.0 }),
            ));
            page.sprites.extend(frame(rect, 1 + i32::from(pencil == Some(height)), edge));
            let figure = height.to_string();
            let (label, down) =
                if is_noting { (Label::small(&figure), 4) } else { (Label::large(&figure), 7) };
            label
                .centred()
                .faded(if is_used_up { 0.35 } else { 1.0 })
                .draw(rect.centre().offset(0, down), page.sprites);
            page.button(rect.grown(1), Button::Digit(height));
            page.captions.push((format!("↓ {figure}"), rect));
        }
    }
}

/// Just inside a rectangle.
fn frame(rect: Rect, thickness: i32, color: Color) -> [Sprite; 4] {
    let inner = rect.grown(-thickness);
    let sides = [
        Rect { bottom: inner.top, ..rect },
        Rect { top: inner.bottom, ..rect },
        Rect { left: rect.left, right: inner.left, ..inner },
        Rect { left: inner.right, right: rect.right, ..inner },
    ];
    sides.map(|side| Sprite::block(side, color))
}
