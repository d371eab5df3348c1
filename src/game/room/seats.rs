//! The lobby's four seats, each with its monster.

use super::party::Party;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{Build, Form, PartyMode};
use crate::rules::netplay::{Gesture, Lobby, Occupant};
use crate::rules::sim::Seat;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::{figure, ghost_color, seat_paint};
use crate::view::ui::{gesture_words, widgets};

/// Two by two. `said` is what each has just gestured.
pub(super) fn draw_seats(
    ui: &Ui,
    party: &Party,
    lobby: &Lobby,
    said: [Option<Gesture>; Seat::COUNT],
    room: Rect,
    page: &mut Page<'_>,
) {
    let text = &ui.text;
    let names = party.names(text);
    let [width, height] = [room.width() / 2, room.height() / 2];
    for (index, seat) in (0..).zip(Seat::ALL) {
        let rect = Rect::new(
            room.left + index % 2 * width,
            room.top + index / 2 * height,
            width - 6,
            height - 6,
        );
        let color = ghost_color(seat);
        let top = Pixel::new(rect.centre().x, rect.top);
        let is_own = party.own_seats().iter().any(|&(own, _)| own == seat);
        widgets::tile(rect, is_own.then_some(color), page.sprites);
        let Some(sitter) = &lobby.seats[seat] else {
            widgets::line(text.get("lobby.nobody"), Color::DIM, rect.centre(), width, page.sprites);
            continue;
        };
        let is_away = sitter.occupant == Occupant::Away;
        let build = lobby.monsters.get(lobby.monster_of(sitter)).map_or(Build::Rex, |it| it.1);
        let frame = figure(build, Form::Ghost, "idle").facing((page.age * 0.8).fract(), 0);
        let body =
            Sprite::new(frame, Pixel::new(top.x, rect.bottom - 14)).painted(seat_paint(seat));
        page.sprites.push(body.clipped(rect).faded(if is_away { 0.3 } else { 1.0 }));
        let name = names.of(text, seat);
        page.sprites.push(Sprite::block(Rect { top: rect.bottom - 12, ..rect }, Color::INK));
        widgets::line(
            &name,
            color,
            Pixel::new(top.x, rect.bottom - 3),
            rect.width() - 4,
            page.sprites,
        );
        if lobby.mode == PartyMode::Hunt && lobby.titan == seat.index() {
            let label =
                Label::small(text.get("lobby.titan")).color(Color::GOLD).within(rect.width() - 18);
            widgets::caption(label, Pixel::new(top.x, rect.bottom - 17), 1.0, page.sprites);
        }
        page.captions.push((name, rect));
        if let Some(gesture) = said[seat] {
            widgets::caption(
                Label::small(&gesture_words(text, gesture)).color(color),
                top.offset(0, 12),
                1.0,
                page.sprites,
            );
        }
    }
}
