//! The dial over each machine, which points up when it is in step, and the buttons that turn them.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::game::screen::Page;
use crate::rules::puzzles::sleepwalker::{CYCLE, Round};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::widgets::{self, SORRY};

const BUTTONS: [Color; 5] =
    [Color(0xff_9a_d8), Color(0x88_c0_ff), Color::GOLD, Color(0xb8_f0_70), Color(0xd0_b0_ff)];

/// Under each are the numbers of the buttons that hold its machine.
pub(super) fn draw_dials(round: &Round, chosen: usize, tops: &[Pixel], sprites: &mut Vec<Sprite>) {
    for (place, (machine, &at)) in round.machines.iter().zip(tops).enumerate() {
        let face = Rect::around(at, 21, 21);
        let color = if machine.lag % CYCLE == 0 { Color::MINT } else { SORRY };
        if round.puzzle.buttons[chosen].contains(&place) {
            sprites.push(Sprite::block(face.grown(2), BUTTONS[chosen]));
        }
        sprites.push(Sprite::block(face, Color::INK));
        sprites.push(Sprite::block(Rect::around(at.offset(0, -9), 7, 2), Color::MINT));
        let way = Vec2::from_angle(TAU * machine.lag as f32 / CYCLE as f32).rotate(Vec2::NEG_Y);
        let pixel = |along: f32, aside: f32| {
            let shift = (way * along + way.perp() * aside).round().as_ivec2();
            at.offset(shift.x, shift.y)
        };
        for aside in -5..=5_i8 {
            sprites.push(Sprite::line(pixel(7.0, 0.0), pixel(1.0, aside.into()), color));
        }
        for aside in [-1.0, 0.0, 1.0] {
            sprites.push(Sprite::line(pixel(2.0, aside), pixel(-7.0, aside), color));
        }

        let holders: Vec<usize> = (0..round.puzzle.buttons.len())
            .filter(|&it| round.puzzle.buttons[it].contains(&place))
            .collect();
        let width = 8 * holders.len() as i32;
        if width > 0 {
            widgets::plate(Rect::around(at.offset(0, 18), width + 4, 12), 1.2, sprites);
        }
        for (slot, button) in (0..).zip(holders) {
            let at = at.offset(8 * slot + 4 - width / 2, 22);
            Label::small(&(button + 1).to_string())
                .color(BUTTONS[button])
                .centred()
                .draw(at, sprites);
        }
    }
}

/// In the corner that the works leave empty.
pub(super) fn draw_buttons(round: &Round, chosen: usize, room: Rect, page: &mut Page<'_>) {
    const PITCH: i32 = 40;
    let count = round.puzzle.buttons.len();
    let desk = Rect::new(room.left + 6, room.bottom - 58, PITCH * count as i32 + 14, 52);
    widgets::panel(desk, page.sprites);
    for (button, &color) in BUTTONS[..count].iter().enumerate() {
        let base = Rect::new(desk.left + 11 + PITCH * button as i32, desk.top + 14, PITCH - 8, 28);
        let cap = base.moved(Pixel::new(0, if round.holding() == Some(button) { -1 } else { -5 }));
        if button == chosen {
            page.sprites.push(Sprite::block(Rect { top: cap.top, ..base }.grown(2), Color::WHITE));
        }
        page.sprites.push(Sprite::block(base, color.towards(Color::INK, 0.65)));
        page.sprites.extend(widgets::bar(
            cap,
            color.towards(Color::INK, if button == chosen { 0.0 } else { 0.3 }),
        ));
        let number = (button + 1).to_string();
        Label::large(&number)
            .color(Color::WHITE)
            .centred()
            .draw(cap.centre().offset(0, 7), page.sprites);
        page.choice(base.grown(4), button, &number);
    }
}
