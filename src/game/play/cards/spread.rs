//! A lone player's cards, side by side, each with its preview.

use super::place::{ACROSS, Place};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::ui::{Paragraph, draw_badge, ranked_name, widgets};

const WIDEST: i32 = 188;
/// Pixels between two cards.
const GAP: i32 = 8;
/// The height of a card's words, and of the button under the cards.
const WORDS: i32 = 84;
const BUTTON: i32 = 22;

pub(super) fn draw(ui: &Ui, place: &Place, heading: Label, page: &mut Page<'_>) {
    let pitch = ((page.area.width() - 36) / ACROSS as i32).min(WIDEST + GAP);
    let width = pitch - GAP;
    let height = width * 2 / 3 + WORDS;
    let foot = if place.has_button() { BUTTON } else { 0 };
    let room = page.dialog([ACROSS as i32 * pitch + 20, height + foot + 4], heading);
    let left = room.centre().x - (place.in_view().len() as i32 * pitch - GAP) / 2;
    for (column, index) in (0..).zip(place.in_view()) {
        draw_card(
            ui,
            place,
            index,
            Rect::new(left + column * pitch, room.top, width, height),
            page,
        );
    }
    let button = Rect::around(Pixel::new(room.centre().x, room.top + height + 15), 96, 16);
    place.draw_button(&ui.text, button, page);
}

fn draw_card(ui: &Ui, place: &Place, index: usize, rect: Rect, page: &mut Page<'_>) {
    let Some(face) = place.face(&ui.text, index) else { return };
    let stage = Rect { bottom: rect.bottom - WORDS, ..rect };
    place.draw_tile(index, rect, page);
    place.draw_preview(ui, index, stage, page);

    let sprites = &mut *page.sprites;
    let width = rect.width() - 8;
    let name = ranked_name(&ui.text, face.mutation, face.rank);
    let name = Label::small(&name).color(Color::MINT).within(width - 28);
    let start = Pixel::new(rect.centre().x - (name.width() + 28) / 2, stage.bottom + 14);
    draw_badge(face.mutation, face.rank, start.offset(12, 0), sprites);
    name.draw(start.offset(28, 4), sprites);
    let lines = if face.gain.is_some() { 3 } else { 4 };
    let top = Pixel::new(rect.centre().x, stage.bottom + 39);
    Paragraph::new(face.text, width, lines).draw(top, Color::CREAM, sprites);
    if let Some(gain) = &face.gain {
        widgets::line(gain, Color::GOLD, Pixel::new(top.x, rect.bottom - 6), width, sprites);
    }
}
