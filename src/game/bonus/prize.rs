//! How a bonus stop ended, and what it paid.

use crate::game::input::Input;
use crate::game::menus::menu::Menu;
use crate::game::route::{BonusResult, Go, Route};
use crate::game::screen::{Page, Screen, passes};
use crate::game::ui::Ui;
use crate::rules::content::{Text, say};
use crate::view::art::{Color, Label, Pixel};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets;

/// Seconds in which the game's last picture is left alone.
const HUSH: f32 = 0.8;

pub(crate) struct Prize {
    result: BonusResult,
    menu: Menu<Route>,
}

impl Prize {
    pub(crate) fn new(text: &Text, result: BonusResult) -> Self {
        Self { menu: Menu::of_links(text, &result.links), result }
    }
}

impl Screen for Prize {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        if self.result.fossils > Some(0) && passes(age, HUSH) {
            ui.sound(SoundEffect::Purchase);
        }
        self.menu.follow(ui, input, age, HUSH)
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        let age = page.age - HUSH;
        if age < 0.0 {
            return;
        }
        let BonusResult { kind, score, best, fossils, .. } = self.result;
        let is_won = score.is_some();
        let key = format!("{}.{}", kind.name(), if is_won { "won" } else { "lost" });
        let remark = say!(text, format!("{key}.remark"));
        let heading =
            Label::large(text.get(&key)).color(if is_won { Color::MINT } else { widgets::SORRY });
        let size = [250, 58 + 16 * i32::from(is_won) + 26 * i32::from(fossils.is_some())];
        let room = widgets::dialog(page.area.centre(), size, heading, age, page.sprites);
        let top = Pixel::new(room.centre().x, room.top + 8);
        Label::small(&remark).centred().draw(top, page.sprites);
        if let Some(score) = score {
            let beside = match best.filter(|&best| best >= score) {
                Some(best) => say!(text, "score.best", score = widgets::score(text, best)),
                None => say!(text, "score.newBest"),
            };
            let line = format!("{}   {beside}", widgets::score(text, score));
            widgets::line(&line, Color::GOLD, top.offset(0, 16), room.width(), page.sprites);
        }
        match fossils {
            Some(0) => widgets::line(
                text.get("prize.spent"),
                Color::DIM,
                top.offset(0, 38),
                room.width(),
                page.sprites,
            ),
            Some(count) => widgets::reward(text, count, top.offset(0, 40), page.sprites),
            None => {}
        }
        self.menu.draw_at_foot(room, page);
    }
}
