//! How a bonus stop ended, and what it paid.

use crate::game::input::Input;
use crate::game::menus::Menu;
use crate::game::route::{BonusResult, Go};
use crate::game::screen::{Page, Screen, passes};
use crate::game::session::Session;
use crate::rules::content::BonusKind;
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets;

/// Seconds in which the game's last picture is left alone.
const HUSH: f32 = 0.8;

pub(crate) struct Prize {
    result: BonusResult,
    menu: Menu,
}

impl Prize {
    pub(crate) fn new(result: BonusResult) -> Self {
        Self { result, menu: Menu::default() }
    }
}

impl Screen for Prize {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        if self.result.fossils > 0 && passes(age, HUSH) {
            session.sound(SoundEffect::Purchase);
        }
        self.menu.follow_when_shown(&self.result.links, age, HUSH, input, session)
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, spots, .. }: Page<'_>) {
        let text = session.text();
        if age < HUSH {
            return;
        }
        let BonusResult { kind, is_won, fossils, ref links } = self.result;
        let (heading, remark) = match (kind, is_won) {
            (BonusKind::Puzzle, true) => (text.get("puzzle.won"), text.get("puzzle.won.remark")),
            (BonusKind::Puzzle, false) => (text.get("puzzle.lost"), text.get("puzzle.lost.remark")),
            (BonusKind::Fall, true) => (text.get("fall.won"), text.get("fall.won.remark")),
            (BonusKind::Fall, false) => (text.get("fall.lost"), text.get("fall.lost.remark")),
        };
        let heading =
            Label::large(heading).color(if is_won { Color::MINT } else { widgets::SORRY });
        let size = [220, if is_won { 84 } else { 58 }];
        let room = widgets::dialog(area.centre(), size, heading, age - HUSH, sprites);
        let top = Pixel::new(room.centre().x, room.top + 8);
        Label::small(remark).centred().draw(top, sprites);
        if fossils > 0 {
            widgets::reward(text, fossils, top.offset(0, 25), sprites);
        } else if is_won {
            let paid = Label::small(text.get("prize.spent")).color(Color::DIM);
            paid.centred().draw(top.offset(0, 25), sprites);
        }
        spots.extend(self.menu.draw_links(text, links, room, age, sprites));
    }
}
