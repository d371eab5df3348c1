//! How a bonus stop ended, and what it paid.

use super::menu::Menu;
use super::route::{Go, Winnings};
use super::screen::{Page, Screen, passes};
use super::session::Session;
use crate::art::{Color, Label, Pixel};
use crate::audio::Effect;
use crate::content::BonusKind;
use crate::input::Input;
use crate::ui::widgets;

/// Seconds in which the game's last picture is left alone.
const HUSH: f32 = 0.8;

pub struct Prize {
    winnings: Winnings,
    menu: Menu,
}

impl Prize {
    pub fn new(winnings: Winnings) -> Self {
        Self { winnings, menu: Menu::default() }
    }
}

impl Screen for Prize {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        if self.winnings.fossils > 0 && passes(age, HUSH) {
            session.sound(Effect::Purchase);
        }
        self.menu.follow_when_shown(&self.winnings.ways, age, HUSH, input, session)
    }

    fn draw(&self, _session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        if age < HUSH {
            return;
        }
        let Winnings { kind, is_won, fossils, ref ways } = self.winnings;
        let (heading, remark) = match (kind, is_won) {
            (BonusKind::Puzzle, true) => ("Solved!", "Just as ruined as you left it."),
            (BonusKind::Puzzle, false) => ("Out of time", "Breaking it was so much easier."),
            (BonusKind::Fall, true) => ("Touchdown!", "Dinosaurs 1, asteroids 1."),
            (BonusKind::Fall, false) => ("Not again", "It is always the asteroids."),
        };
        let heading =
            Label::large(heading).color(if is_won { Color::MINT } else { widgets::SORRY });
        let size = [220, if is_won { 84 } else { 58 }];
        let room = widgets::dialog(area.centre(), size, heading, age - HUSH, sprites);
        let top = Pixel::new(room.centre().x, room.top + 8);
        Label::small(remark).centred().draw(top, sprites);
        if fossils > 0 {
            widgets::reward(fossils, top.offset(0, 25), sprites);
        } else if is_won {
            let paid = Label::small("No fossils are left here.").color(Color::DIM);
            paid.centred().draw(top.offset(0, 25), sprites);
        }
        spots.extend(self.menu.draw_ways(ways, room, age, sprites));
    }
}
