//! Several players' cards: a row each, with the preview and the words of the card under the cursor.

use super::place::{ACROSS, Place};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::sim::Choice;
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::iso::{ghost_color, seat_name};
use crate::view::ui::{Paragraph, draw_badge, ranked_name, widgets};

const WIDEST: i32 = 620;
const TALLEST_ROW: i32 = 76;
const TAB: i32 = 26;
const BUTTON: i32 = 62;
const GAP: i32 = 6;

pub(super) fn draw(ui: &Ui, places: &[Place], heading: Label, page: &mut Page<'_>) {
    let count = places.len().max(1) as i32;
    let pitch = ((page.area.height() - widgets::HEAD - 6) / count).min(TALLEST_ROW);
    let room = page.dialog([(page.area.width() - 8).min(WIDEST), count * pitch - 2], heading);
    for (row, place) in (0..).zip(places) {
        let rect = Rect::new(room.left, room.top + row * pitch, room.width(), pitch - 4);
        draw_row(ui, place, rect, page);
    }
}

fn draw_row(ui: &Ui, place: &Place, rect: Rect, page: &mut Page<'_>) {
    let text = &ui.text;
    let color = ghost_color(place.hand.seat);
    let stage = Rect { right: rect.left + rect.height() * 7 / 4, ..rect };
    place.draw_preview(ui, place.cursor, stage, page);
    let name = seat_name(text, place.hand.seat);
    widgets::caption(
        Label::small(&name).color(color),
        stage.corner().offset(13, 10),
        1.0,
        page.sprites,
    );
    draw_cards(ui, place, Rect { left: stage.right + GAP, ..rect }, page);
}

pub(super) fn draw_cards(ui: &Ui, place: &Place, rect: Rect, page: &mut Page<'_>) {
    let text = &ui.text;
    let color = ghost_color(place.hand.seat);
    let left = rect.left;
    let pitch = (rect.right - left + GAP) / ACROSS as i32;
    for (column, index) in (0..).zip(place.in_view()) {
        if !place.is_done || place.choice() == Choice::Take(index) {
            draw_tab(
                ui,
                place,
                index,
                Rect::new(left + column * pitch, rect.top, pitch - GAP, TAB),
                page,
            );
        }
    }
    let button = Rect::new(rect.right - BUTTON, rect.top + TAB + 6, BUTTON, 14);
    if !place.is_done || place.is_on_redraw {
        place.draw_button(text, button, page);
    }
    let Some(face) = place.face(text, place.cursor) else { return };
    if place.is_done && place.is_on_redraw {
        return;
    }
    let width = button.left - left - GAP;
    let top = Pixel::new(left + width / 2, rect.top + TAB + 12);
    let about = Paragraph::new(face.text, width, 2);
    about.draw(top, color, page.sprites);
    let below = top.offset(0, about.height());
    if let Some(gain) = face.gain
        && below.y <= rect.bottom + 2
    {
        widgets::line(&gain, Color::GOLD, below, width, page.sprites);
    }
}

/// One that builds on what is held is named in gold.
fn draw_tab(ui: &Ui, place: &Place, index: usize, rect: Rect, page: &mut Page<'_>) {
    let Some(face) = place.face(&ui.text, index) else { return };
    place.draw_tile(index, rect, page);
    draw_badge(face.mutation, face.rank, rect.corner().offset(13, 13), page.sprites);
    let color = if face.gain.is_some() { Color::GOLD } else { Color::CREAM };
    let name = ranked_name(&ui.text, face.mutation, face.rank);
    let name = Label::small(&name).color(color).within(rect.width() - 29);
    name.draw(rect.corner().offset(27, 17), page.sprites);
}
