//! What is round a puzzle's board: its name, tools and clock above, and a line of coaching below.

use crate::game::input::Button;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::puzzles::Clock;
use crate::rules::units::{TICKS_PER_SECOND, Ticks};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::ui::widgets::{self, Icon};

const BAR: i32 = 18;
/// The clock is red, and heard, for this long before it runs out.
const HURRY: Ticks = Ticks(10 * TICKS_PER_SECOND);

pub(super) struct Dashboard<'a> {
    /// The game's, in the catalogue.
    pub name: &'a str,
    pub clock: Clock,
    pub hint: Button,
    /// Each other tool's button and deed, and whether it is in use.
    pub tools: &'a [(Button, &'a str, bool)],
    pub coaching: (String, Color),
}

/// What it leaves of a picture.
pub(super) fn room(area: Rect) -> Rect {
    Rect { top: area.top + BAR, bottom: area.bottom - BAR, ..area }
}

pub(super) fn hear_the_clock(clock: Clock, cues: &mut Vec<Cue>) {
    if clock.left <= HURRY && clock.left.0.is_multiple_of(TICKS_PER_SECOND) {
        cues.push(Cue::centred(SoundEffect::ClockTick));
    }
}

/// One sound if something was allowed, and a buzz if it was not.
pub(super) fn answer(is_allowed: bool, effect: SoundEffect) -> Cue {
    if is_allowed {
        Cue::centred(effect)
    } else {
        Cue { gain: 0.5, ..Cue::centred(SoundEffect::Denied) }
    }
}

impl Dashboard<'_> {
    pub(super) fn draw(&self, ui: &Ui, page: &mut Page<'_>) {
        let text = &ui.text;
        let area = page.area;
        let [top, bottom] =
            [Rect { bottom: area.top + BAR, ..area }, Rect { top: area.bottom - BAR, ..area }];
        page.sprites.extend([top, bottom].map(|bar| Sprite::block(bar, Color::INK).faded(0.92)));
        let name = say!(text, format!("card.{}", self.name));
        let name = Label::small(&name).color(Color::GOLD).within(80);
        name.draw(Pixel::new(6, 12), page.sprites);

        let color = if self.clock.left <= HURRY { Color::DANGER } else { Color::GOLD };
        let time = widgets::clock(self.clock.left.0.div_ceil(TICKS_PER_SECOND) as f32);
        Label::small(&time)
            .color(color)
            .align(Align::Right)
            .draw(Pixel::new(area.right - 6, 12), page.sprites);
        page.sprites.push(widgets::icon(Icon::Clock, Pixel::new(area.right - 40, 9)));

        let hint = say!(text, "bonus.hint", seconds = self.clock.hint.seconds().round());
        let others =
            [(self.hint, hint.as_str(), false), (Button::Back, text.get("deed.pause"), false)];
        let mut left = name.width() + 14;
        let widest = (area.right - 52 - left) / (self.tools.len() + 1) as i32;
        for &(button, deed, is_in_use) in self.tools.iter().chain(&others) {
            let words = ui.prompt(button, deed);
            let label = Label::small(&words).within(widest - 10);
            let rect = Rect::new(left, 2, label.width() + 8, BAR - 4);
            if rect.right > area.right - 48 {
                break;
            }
            page.sprites.push(Sprite::block(
                rect,
                Color::PANEL.towards(Color::MINT, if is_in_use { 0.5 } else { 0.0 }),
            ));
            label.draw(Pixel::new(left + 4, 12), page.sprites);
            page.button(rect.grown(2), button);
            page.captions.push((deed.to_owned(), rect));
            left = rect.right + 4;
        }

        let (words, color) = &self.coaching;
        widgets::line(
            words,
            *color,
            Pixel::new(area.centre().x, area.bottom - 6),
            area.width() - 8,
            page.sprites,
        );
        page.captions.push((words.clone(), bottom));
    }
}
