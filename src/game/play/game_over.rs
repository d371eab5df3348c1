//! Game over. Confirm retries the same city at once.

use super::share::draw_share_button;
use crate::game::input::{Button, Input};
use crate::game::menus::menu::Menu;
use crate::game::route::{GameOverSummary, Go, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::ui::Ui;
use crate::rules::content::{Text, say};
use crate::rules::sim::state::Defeat;
use crate::view::art::{Color, Label, Pixel};
use crate::view::ui::Paragraph;
use crate::view::ui::widgets::{self, LEADING};

/// Seconds in which the monster fades with the picture to itself.
const FADING: f32 = 0.8;
const WIDTH: i32 = 324;

pub(crate) struct GameOver {
    summary: GameOverSummary,
    menu: Menu<Route>,
}

impl GameOver {
    pub(crate) fn new(text: &Text, summary: GameOverSummary) -> Self {
        Self { menu: Menu::of_links(text, &summary.links), summary }
    }
}

/// A heading, what went wrong, and what to try.
fn post_mortem(text: &Text, cause: Defeat) -> [String; 3] {
    let cause = match cause {
        Defeat::Starved => "starved",
        Defeat::Shot => "shot",
        Defeat::TimeUp => "timeUp",
        Defeat::Escaped => "escaped",
        Defeat::Failed => "failed",
        Defeat::Forfeit(goal) => goal.name,
    };
    ["heading", "fate", "advice"].map(|part| say!(text, format!("defeat.{cause}.{part}")))
}

impl Screen for GameOver {
    type Uses = ();

    fn tick(&mut self, ui: &mut Ui, _: &mut (), input: &Input, age: f32) -> Option<Go> {
        if let Some(share) =
            self.summary.share.clone().filter(|_| input.pressed == Some(Button::NextWorld))
        {
            return Some(Go::Over(share));
        }
        self.menu.follow(ui, input, age, FADING)
    }

    fn draw(&self, ui: &Ui, _: &(), page: &mut Page<'_>) {
        let text = &ui.text;
        let age = page.age - FADING;
        if age < 0.0 {
            return;
        }
        let GameOverSummary { cause, lesson, progress, score, news, .. } = &self.summary;
        let [heading, fate, advice] = &post_mortem(text, *cause);
        let [fate, advice] = lesson.as_ref().map_or([fate, advice], |it| it.each_ref());
        let advice = Paragraph::new(advice, WIDTH - 16, 4);
        let foot = 20 + LEADING + advice.height();
        let heading = Label::large(heading).color(widgets::SORRY);
        let size = [WIDTH, foot + 50 + LEADING * news.len() as i32];
        let room = widgets::dialog(page.area.centre(), size, heading, age, page.sprites);
        let top = Pixel::new(room.centre().x, room.top);
        let done = (progress * 100.0) as u32;
        let reached =
            say!(text, "defeat.reached", percent = done, score = widgets::score(text, *score));
        Label::small(fate).within(WIDTH - 16).centred().draw(top.offset(0, 8), page.sprites);
        let color = if lesson.is_some() { Color::GOLD } else { Color::CREAM };
        advice.draw(top.offset(0, 8 + LEADING), color, page.sprites);
        Label::small(&reached).color(Color::DIM).centred().draw(top.offset(0, foot), page.sprites);
        widgets::news(news, top.offset(0, foot + LEADING), room.width(), page.sprites);
        self.menu.draw_at_foot(room, page);
        if self.summary.share.is_some() {
            let under_it = Pixel::new(top.x, (room.bottom + 30).min(page.area.bottom - 6));
            page.spots.push(draw_share_button(ui, under_it, page.sprites));
        }
    }

    fn mood(&self) -> Mood<'_> {
        Mood::muffled()
    }
}
