//! After a win on the map: which mutation each player carries on to the world's next level.

use super::cards::Table;
use crate::game::career::Career;
use crate::game::deal::{Card, Deal, Hand};
use crate::game::input::Input;
use crate::game::route::{ClearSummary, Go, Keeping, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::rules::content::{Style, WorldId, say};
use crate::rules::matchplay::Match;
use crate::view::ui::{draw_skyline, ranked_name};

pub(crate) struct Keep {
    table: Table,
    world: WorldId,
    onward: Route,
}

/// Saves each player's highest rank at once, so that closing the window loses nothing. Where a
/// player has others to choose from, the way back to the world's map leads past the choice.
pub(super) fn carry_on(
    ui: &mut Ui,
    career: &mut Career,
    world: WorldId,
    played: &Match,
    style: &Style,
    summary: &mut ClearSummary,
) {
    let game = played.game();
    let mut hands = Vec::new();
    for seat in game.state().players() {
        let choices = career.progress.could_carry(world, seat, game);
        let Some(&best) = choices.first() else { continue };
        career.progress.carry(world, seat, best);
        if choices.len() > 1 && played.is_by_hand(seat) {
            let cards = choices.into_iter().map(|mutation| Card { mutation, gain: None });
            hands.push(Hand { seat, cards: cards.collect(), may_redraw: false });
        } else if let Some(mutation) = game.setup().tuning.mutation(best.id)
            && ui.players() == 1
            && leads_to(&summary.back, world)
        {
            let name = ranked_name(&ui.text, mutation, best.rank);
            summary.news.push(say!(ui.text, "keep.news", name = name));
        }
    }
    career.save_progress(ui);
    if hands.is_empty() {
        return;
    }
    let deal = Deal { setup: game.setup().clone(), style: style.clone(), hands, is_online: false };
    for route in [&mut summary.back, &mut summary.onward.route] {
        if leads_to(route, world) {
            *route =
                Route::Keep(Keeping { deal: deal.clone(), world, onward: route.clone() }.into());
        }
    }
}

fn leads_to(route: &Route, world: WorldId) -> bool {
    matches!(route, Route::World { world: Some(next), .. } if *next == world)
}

impl Keep {
    pub(crate) fn new(ui: &Ui, Keeping { deal, world, onward }: Keeping) -> Self {
        Self { table: Table::new(ui, &deal), world, onward }
    }
}

impl Screen for Keep {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, age: f32) -> Option<Go> {
        if self.table.tick(ui, input, age) {
            for (seat, card) in self.table.cards() {
                career.progress.carry(self.world, seat, card.mutation);
            }
            career.save_progress(ui);
        } else if !input.backs() {
            return None;
        }
        Some(Go::To(self.onward.clone()))
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        draw_skyline(page.area, page.age, page.sprites);
        self.table.draw(ui, ui.text.get("keep.heading"), page);
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        let map = Route::World { world: None, just_beaten: None };
        matches!(event, ScreenEvent::Reloaded(_)).then_some(Go::To(map))
    }
}
