//! The ring of letters, which a finger taps and a stick points at, with the clue inside it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::cursor::Cursor;
use crate::game::input::stepped;
use crate::game::screen::Page;
use crate::rules::content::{Direction, Word};
use crate::rules::puzzles::hexword::Round;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::Paragraph;

/// A stick points at a letter once it is pushed this far.
const FIRM: f32 = 0.8;

pub(super) struct Ring {
    /// Clockwise from the top.
    pub letters: Vec<char>,
    /// The letter that the keys or the stick are on, while the ring has them.
    pub chosen: Option<usize>,
}

impl Ring {
    pub(super) fn new(letters: Vec<char>) -> Self {
        Self { letters, chosen: None }
    }

    /// Left and right go a letter, and up and down five.
    pub(super) fn step(&mut self, way: Direction) {
        self.chosen =
            self.chosen.map(|it| stepped(it, [-5, 5, -1, 1][way as usize], self.letters.len()));
    }

    pub(super) fn aim(&mut self, push: Vec2) {
        if self.chosen.is_some() && push.length() > FIRM {
            let turns = (push.x.atan2(-push.y) / TAU).rem_euclid(1.0);
            self.chosen =
                Some((turns * self.letters.len() as f32).round() as usize % self.letters.len());
        }
    }

    /// Its spots follow the cursor's places.
    pub(super) fn draw(&self, round: &Round, cursor: &Cursor, square: Rect, page: &mut Page<'_>) {
        let centre = square.centre();
        let radius = square.width() / 2;
        disc(centre, radius, Color::INK, 0.9, page.sprites);
        disc(centre, radius - 25, Color::PANEL, 1.0, page.sprites);
        let is_crowded = self.letters.len() as i32 * 18 > 6 * (radius - 12);
        for (index, &letter) in self.letters.iter().enumerate() {
            let out = Vec2::from_angle(TAU * index as f32 / self.letters.len() as f32)
                * (radius - 13) as f32;
            let at = centre.offset(out.y.round() as i32, -out.x.round() as i32);
            let is_chosen = self.chosen == Some(index);
            if is_chosen {
                disc(at, 12, Color::MINT, 0.6, page.sprites);
            }
            let capital = Word::capital(letter).to_string();
            let (label, down) =
                if is_crowded { (Label::small(&capital), 4) } else { (Label::large(&capital), 7) };
            let color = if self.chosen.is_some() { Color::WHITE } else { Color::DIM };
            label.color(color).centred().draw(at.offset(0, down), page.sprites);
            let side = if is_crowded { 12 } else { 21 };
            page.choice(
                Rect::around(at, side, side),
                cursor.places.len() + index,
                &format!("{capital}?"),
            );
        }

        let clue = &round.blocks[cursor.block].clue;
        let words = Paragraph::new(clue, (radius - 25) * 5 / 3, 5);
        let top = centre.offset(0, -words.height() / 2);
        Label::large(&(cursor.block + 1).to_string())
            .color(Color::MINT)
            .centred()
            .draw(top.offset(0, -10), page.sprites);
        words.draw(top.offset(0, 6), Color::CREAM, page.sprites);
        page.captions.push((clue.clone(), square));
        for (step, sign) in (0..).zip(cursor.word(round)) {
            let at = top.offset(13 * step - 32, words.height() + 16);
            let letter = String::from_iter(round.letter(sign).map(Word::capital));
            let color = if round.is_lit(sign) { Color::GOLD } else { Color::CREAM };
            Label::small(&letter).color(color).centred().draw(at, page.sprites);
            let line = if sign == cursor.sign(round) { Color::WHITE } else { Color::DIM };
            page.sprites.push(Sprite::block(
                Rect::around(at.offset(0, 3), 9, 1 + i32::from(line == Color::WHITE)),
                line,
            ));
        }
    }
}

fn disc(centre: Pixel, radius: i32, color: Color, opacity: f32, sprites: &mut Vec<Sprite>) {
    for down in -radius..radius {
        let half = ((radius * radius) as f32 - (down as f32 + 0.5).powi(2)).sqrt().round() as i32;
        sprites.push(
            Sprite::block(Rect::new(centre.x - half, centre.y + down, 2 * half, 1), color)
                .faded(opacity),
        );
    }
}
