//! How a grade looks, wherever it is shown.

use super::widgets::swell;
use crate::rules::content::{Grade, Text, say};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};

pub(crate) fn grade_letter(text: &Text, grade: Grade) -> String {
    say!(text, format!("grade.letter.{}", grade.letter()))
}

pub(crate) fn grade_color(grade: Grade) -> Color {
    match grade {
        Grade::D => Color::DIM,
        Grade::C => Color(0x7c_b8_ff),
        Grade::B => Color::MINT,
        Grade::A => Color::GOLD,
        Grade::S => Color(0xff_8c_e0),
    }
}

/// Its letter in the large font, `scale` times over, round `centre`.
pub(crate) fn draw_grade(label: Label, centre: Pixel, scale: f32, sprites: &mut Vec<Sprite>) {
    let first = sprites.len();
    label.centred().draw(centre.offset(0, 7), sprites);
    swell(&mut sprites[first..], centre, scale);
}

/// A square with the letter in it, or an empty one for a grade that is yet to be earned.
pub(crate) fn draw_grade_badge(
    text: &Text,
    grade: Option<Grade>,
    centre: Pixel,
    sprites: &mut Vec<Sprite>,
) {
    let well = Rect::around(centre, 34, 36);
    let rim = grade.map_or(Color::PANEL.mix(Color::DIM, 70), grade_color);
    sprites.extend([Sprite::block(well.grown(1), rim), Sprite::block(well, Color::INK)]);
    match grade {
        Some(grade) => {
            let letter = grade_letter(text, grade);
            draw_grade(Label::large(&letter).color(rim), centre, 2.0, sprites);
        }
        None => draw_grade(Label::large("?").color(rim), centre, 1.0, sprites),
    }
}
