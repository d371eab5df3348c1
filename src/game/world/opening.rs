//! What woke it. This plays over the map for a new player, and any key ends it.

use crate::game::input::Button;
use crate::game::ui::Ui;
use crate::rules::content::say;
use crate::rules::dice::scatter;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::ui::{draw_awakening, draw_skyline, widgets};

/// Seconds for each of the four pages: it sleeps, the city rises, the noise starts, and it is up.
const PAGE: f32 = 3.4;
pub(super) const LENGTH: f32 = 4.0 * PAGE;

pub(super) fn draw_opening(ui: &Ui, area: Rect, age: f32, sprites: &mut Vec<Sprite>) {
    let text = &ui.text;
    let page = (age / PAGE).min(3.0) as u32;
    if page < 3 {
        draw_awakening(area, area.centre().x, age, ((age - PAGE) / PAGE).clamp(0.0, 1.0), sprites);
        draw_racket(text.get("opening.noises"), area, age - 1.7 * PAGE, sprites);
    } else {
        draw_skyline(area, age, sprites);
    }
    let opacity = ((age % PAGE).min(PAGE - age % PAGE) * 4.0).min(1.0);
    let words = say!(text, format!("opening.page{}", page + 1));
    let at = Pixel::new(area.centre().x, area.height() / 6);
    widgets::caption(Label::small(&words), at, opacity, sprites);
    let prompt = ui.prompt(Button::Confirm, text.get("deed.wake"));
    let prompt = Label::small(&prompt).color(Color::DIM);
    widgets::caption(prompt, Pixel::new(area.left + 56, area.bottom - 9), 0.8, sprites);
}

/// The noises pile up, ever faster.
fn draw_racket(noises: &str, area: Rect, age: f32, sprites: &mut Vec<Sprite>) {
    let count = age.max(0.0).powf(2.1).ceil() as usize;
    for (index, noise) in (0..).zip(noises.split('|').cycle().take(count)) {
        let [x, y] = [area.width() * 4 / 5, area.height() / 2]
            .map(|span| (scatter(index, span) % span.max(1) as u32) as i32);
        let shake = ((age * 24.0 + index as f32).sin() * 2.0) as i32;
        let at = Pixel::new(area.width() / 10 + x, area.height() / 4 + y + shake);
        let color = [Color::GOLD, Color::CREAM, Color::DANGER][index as usize % 3];
        Label::large(noise).color(color).centred().draw(at, sprites);
    }
}
