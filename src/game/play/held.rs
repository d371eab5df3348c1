//! Beside the pause menu: the mutations that are held, and what the one under the cursor does.

use crate::game::input::{Input, Spot};
use crate::game::route::Held;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::sim::{Game, Seat};
use crate::view::art::{Color, Pixel, Rect, Sprite};
use crate::view::iso::{ghost_color, seat_name};
use crate::view::ui::{Paragraph, draw_badge, ranked_name, widgets};

const PITCH: i32 = 30;
/// The mouse's number for the first mutation, which leaves the lower ones to the menu.
const FIRST_SPOT: usize = 100;

pub(super) struct HeldList {
    /// Never empty.
    all: Vec<Held>,
    cursor: usize,
}

/// Every player's, by seat.
pub(super) fn held_in(game: &Game) -> Vec<Held> {
    let of_seat = |seat: Seat| {
        game.state().held_mutations[seat.index()].ranked().filter_map(move |it| {
            let mutation = game.setup().tuning.mutation(it.id)?.clone();
            Some(Held { seat, mutation, rank: it.rank })
        })
    };
    game.state().party().flat_map(|monster| of_seat(monster.seat)).collect()
}

impl HeldList {
    pub(super) fn new(all: Vec<Held>) -> Option<Self> {
        (!all.is_empty()).then_some(Self { all, cursor: 0 })
    }

    /// Says whether the input was for it: left, right, or the mouse on a mutation.
    pub(super) fn take_input(&mut self, ui: &mut Ui, input: &Input) -> bool {
        let pointed = input.pointed.and_then(|spot| spot.checked_sub(FIRST_SPOT));
        let next = pointed.unwrap_or(input.turned(self.cursor, self.all.len()));
        ui.move_cursor(&mut self.cursor, next);
        pointed.is_some() || input.turn() != 0
    }

    pub(super) fn draw(&self, ui: &Ui, room: Rect, page: &mut Page<'_>) {
        let across = (room.width() / PITCH).max(1) as usize;
        let first = self.cursor / across * across;
        let shown = first..self.all.len().min(first + across);
        let left = room.centre().x - shown.len() as i32 * PITCH / 2;
        for (column, index) in (0..).zip(shown) {
            let Held { seat, mutation, rank } = &self.all[index];
            let rect = Rect::new(left + column * PITCH + 2, room.top, PITCH - 4, PITCH - 4);
            let color = ghost_color(*seat);
            widgets::tile(rect, (index == self.cursor).then_some(color), page.sprites);
            if ui.players() > 1 {
                page.sprites.push(Sprite::block(
                    Rect { top: rect.top - 2, bottom: rect.top, ..rect },
                    color,
                ));
            }
            draw_badge(mutation, *rank, rect.centre(), page.sprites);
            page.spots.push(Spot { rect, choice: Some(FIRST_SPOT + index), button: None });
        }
        self.describe(ui, Rect { top: room.top + PITCH, ..room }, page.sprites);
    }

    fn describe(&self, ui: &Ui, room: Rect, sprites: &mut Vec<Sprite>) {
        let Held { seat, ref mutation, rank } = self.all[self.cursor];
        let mut name = ranked_name(&ui.text, mutation, rank);
        if ui.players() > 1 {
            name = format!("{}  {name}", seat_name(&ui.text, seat));
        }
        if self.all.len() > 1 {
            name = format!("← {name} →");
        }
        let top = Pixel::new(room.centre().x, room.top + 9);
        widgets::line(&name, ghost_color(seat), top, room.width(), sprites);
        let texts: Vec<&str> = mutation.powers(rank).map(|power| power.text).collect();
        let texts = texts.join(" ");
        let about = Paragraph::new(&texts, room.width(), 4);
        about.draw(top.offset(0, widgets::LEADING), Color::CREAM, sprites);
    }
}
