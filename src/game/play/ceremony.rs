//! The grade's panel. A bar climbs from D, a note for each grade that it passes, and then the letter
//! is stamped down. Times are in seconds from the start of the climb.

use std::f32::consts::TAU;

use strum::VariantArray;

use crate::game::route::Grading;
use crate::game::screen::passes;
use crate::game::ui::Ui;
use crate::rules::content::Grade;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::ui::{Paragraph, draw_grade, grade_color, grade_letter, widgets};

/// From one grade to the next; from the top of the climb to the stamp; and the stamp's fall.
const RUNG: f32 = 0.22;
const SUSPENSE: f32 = 0.4;
const FALL: f32 = 0.14;
const SPARKS: f32 = 0.6;
/// The letter's size once it has landed.
const SCALE: f32 = 3.0;
/// The pixels that the letter and the bar take, over the advice.
const TOP: i32 = 56;

pub(super) struct Ceremony<'a> {
    pub grading: &'a Grading,
    /// Whether no better grade, and none as good, had been earned there.
    pub is_best: bool,
}

impl Ceremony<'_> {
    /// When the letter lands.
    pub(super) fn length(&self) -> f32 {
        self.height_reached() * RUNG + SUSPENSE
    }

    pub(super) fn cue_at(&self, time: f32) -> Option<Cue> {
        let grade = self.grading.grade as u32;
        let cue = |effect, rung: u32| Cue { step: 2 * rung, ..Cue::centred(effect) };
        if passes(time, self.length()) {
            return Some(cue(SoundEffect::GradeStamp, grade));
        }
        let rung = (1..=grade).find(|&rung| passes(time, rung as f32 * RUNG))?;
        Some(cue(SoundEffect::GradeRung, rung))
    }

    /// The panel stands on `foot`, and is as wide as it.
    pub(super) fn draw(&self, ui: &Ui, foot: Rect, time: f32, sprites: &mut Vec<Sprite>) {
        let Grading { grade, par, next, advice, .. } = self.grading;
        let advice = Paragraph::new(advice, foot.width() - 16, 3);
        let rect = Rect { top: foot.top - TOP - advice.height() - 4, bottom: foot.top, ..foot };
        widgets::panel(rect, sprites);

        let since = time - self.length();
        let height = (time / RUNG).clamp(0.0, self.height_reached());
        let well = Rect::new(rect.left + 58, rect.top + 26, rect.width() - 68, 7);
        let par = Label::small(par).color(Color::DIM).within(well.width());
        par.draw(well.corner().offset(0, -5), sprites);
        draw_ladder(well, height, sprites);
        if since >= 0.0 {
            let next = Label::small(next).color(grade_color(grade.next().unwrap_or(*grade)));
            next.within(well.width() + 4).draw(well.corner().offset(0, 19), sprites);
            let top = Pixel::new(rect.centre().x, rect.top + TOP + 6);
            advice.faded(4.0 * since).draw(top, Color::CREAM, sprites);
        }
        if since >= 0.0 && self.is_best {
            let tag = Label::small(ui.text.get("medal.new")).color(Color::MINT);
            tag.align(Align::Right).draw(Pixel::new(well.right, well.top - 5), sprites);
        }
        self.draw_letter(ui, rect.corner().offset(30, 29), height, since, sprites);
    }

    /// In grades, from 0 at the foot of D.
    fn height_reached(&self) -> f32 {
        self.grading.grade as u8 as f32 + self.grading.share
    }

    /// It landed `since` seconds ago.
    fn draw_letter(&self, ui: &Ui, at: Pixel, height: f32, since: f32, sprites: &mut Vec<Sprite>) {
        let grade = self.grading.grade.min(Grade::VARIANTS[height as usize]);
        let letter = grade_letter(&ui.text, grade);
        let color = grade_color(grade);
        let label = Label::large(&letter).color(color);
        if since < 0.0 {
            draw_grade(label.faded(0.55), at, 2.0, sprites);
        }
        if since >= 0.0 {
            draw_sparks(grade, at, since / SPARKS, sprites);
            let gleam = if grade == Grade::S { 0.25 * (1.0 + (4.0 * since).sin()) } else { 0.0 };
            let flash = if ui.access().is_calm { 0.0 } else { gleam.max(1.0 - 4.0 * since) };
            draw_grade(label.color(color.towards(Color::WHITE, flash)), at, SCALE, sprites);
        } else if since > -FALL {
            let above = -since / FALL;
            draw_grade(label.faded(1.2 - above), at, SCALE + 5.0 * above, sprites);
        }
    }
}

/// A cell for the way to each grade above D, in that grade's colour.
fn draw_ladder(well: Rect, height: f32, sprites: &mut Vec<Sprite>) {
    let goals = &Grade::VARIANTS[1..];
    let pitch = (well.width() + 3) / goals.len() as i32;
    for (place, &goal) in (0..).zip(goals) {
        let cell = Rect::new(well.left + place * pitch, well.top, pitch - 3, well.height());
        let share = (height - place as f32).clamp(0.0, 1.0);
        let filled = Rect { right: cell.left + (cell.width() as f32 * share) as i32, ..cell };
        sprites.push(Sprite::block(cell.grown(1), Color::INK));
        sprites.push(Sprite::block(cell, grade_color(goal)).faded(0.15));
        if !filled.is_empty() {
            sprites.extend(widgets::bar(filled, grade_color(goal)));
        }
    }
}

/// More, and farther, for a better grade. `flown` runs from 0 to 1.
fn draw_sparks(grade: Grade, centre: Pixel, flown: f32, sprites: &mut Vec<Sprite>) {
    if flown >= 1.0 {
        return;
    }
    let count = 6 * grade as u32;
    let reach = (22.0 + 12.0 * grade as u8 as f32) * (1.0 - (1.0 - flown).powi(3));
    for spark in 0..count {
        let (down, across) = (TAU * spark as f32 / count as f32).sin_cos();
        let (distance, side, color) = match spark % 2 {
            0 => (14.0 + reach, 4, grade_color(grade)),
            _ => (14.0 + 0.6 * reach, 2, Color::CREAM),
        };
        let at = centre.offset((across * distance) as i32, (down * distance) as i32);
        sprites.push(Sprite::block(Rect::around(at, side, side), color).faded(2.0 * (1.0 - flown)));
    }
}
