//! The end of a round: its replay is kept, it is entered in the player's progress, and a card says who won.

use std::cmp::Reverse;
use std::sync::Arc;

use super::lobby::Order;
use super::party::Party;
use super::round::Round;
use crate::files::replay::RecordedRun;
use crate::game::career::Career;
use crate::game::menus::menu::Menu;
use crate::game::play::enter_round;
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{ContestKind, PartyMode, Text, say};
use crate::rules::sim::state::Outcome;
use crate::rules::sim::{Game, Seat};
use crate::view::art::{Color, Label, Pixel};
use crate::view::iso::ghost_color;
use crate::view::ui::widgets::{self, LEADING, LINE, clock, grouped};
use crate::view::ui::{Paragraph, PlayerNames, points};

const WIDTH: i32 = 300;

#[derive(Default)]
pub(super) struct Standings {
    heading: String,
    /// A name, a figure, and their colour.
    table: Vec<(String, String, Color)>,
    pub news: Vec<String>,
    pub run: Option<RecordedRun>,
    /// In seconds. It keeps out of the way at first.
    pub age: f32,
}

impl Standings {
    pub(super) const DELAY: f32 = 2.0;

    /// As far as the round has been played.
    pub(super) fn close(
        ui: &mut Ui,
        career: &mut Career,
        party: &mut Party,
        round: &Round,
    ) -> Self {
        let Some(tape) = party.tape() else { return Self::default() };
        let replay = Arc::new(tape.replay());
        let game = tape.game().clone().seen_by(party.own_seats().into_iter().map(|(seat, _)| seat));
        let mode = match game.contest().map(|(contest, _)| contest.kind) {
            None => PartyMode::Together,
            Some(ContestKind::Feast) => PartyMode::Feast,
            Some(ContestKind::Crown) => PartyMode::Crown,
            Some(ContestKind::Hunt) => PartyMode::Hunt,
        };
        let has_begun = !replay.commands.is_empty();
        if has_begun && let Err(error) = career.records().keep_round(mode, &replay) {
            ui.not_saved(error);
        }
        let has_ended = game.state().outcome.is_some();
        log::info!(
            "{}={}",
            if party.is_over() { "result" } else { "unfinished" },
            replay.verdict.hash
        );
        let mut news = Vec::new();
        if let Some(request) = round.request
            && has_ended
            && mode == PartyMode::Together
        {
            let next;
            (news, next) = enter_round(ui, career, request, &game);
            if let Party::Hosting(hosting) = party {
                hosting.next = next;
            }
        }
        let names = party.names(&ui.text);
        Self {
            heading: heading(&ui.text, &game, &names),
            table: table(&ui.text, &game, &names),
            news,
            run: has_begun.then_some(RecordedRun { replay, blueprint: None }),
            age: if has_ended { 0.0 } else { Self::DELAY },
        }
    }

    /// With why the guest is no longer in the room.
    pub(super) fn parted(self, text: &Text, why: String) -> Self {
        let heading =
            if self.table.is_empty() { say!(text, "parting.heading") } else { self.heading };
        let kept = self.run.as_ref().map(|_| say!(text, "parting.kept"));
        Self { heading, news: [why].into_iter().chain(kept).collect(), age: Self::DELAY, ..self }
    }

    pub(super) fn draw(&self, menu: &Menu<Order>, page: &mut Page<'_>) {
        if self.age < Self::DELAY {
            return;
        }
        let news: Vec<_> =
            self.news.iter().take(3).map(|it| Paragraph::new(it, WIDTH - 24, 4)).collect();
        let rows = self.table.len() as i32 * LINE;
        let height =
            rows + news.iter().map(Paragraph::height).sum::<i32>() + menu.len() as i32 * LINE + 10;
        let heading = Label::large(&self.heading).color(Color::GOLD);
        let room = widgets::dialog(
            page.area.centre(),
            [WIDTH, height],
            heading,
            self.age - Self::DELAY,
            page.sprites,
        );
        for (index, (name, figure, color)) in (0..).zip(&self.table) {
            let [name, figure] = [name, figure].map(|it| Label::small(it).color(*color));
            widgets::table_row(room.grown(-2), index, name, figure, page.sprites);
        }
        let mut at = Pixel::new(room.centre().x, room.top + rows + LEADING);
        for paragraph in news {
            paragraph.draw(at, Color::MINT, page.sprites);
            at.y += paragraph.height();
        }
        page.captions
            .extend([&self.heading].into_iter().chain(&self.news).map(|it| (it.clone(), room)));
        menu.draw_at_foot(room, page);
    }
}

fn heading(text: &Text, game: &Game, names: &PlayerNames) -> String {
    let (contest, standing) = match (game.state().outcome, game.contest()) {
        (None, _) => return say!(text, "standings.stopped"),
        (Some(Outcome::Lost(_)), _) => return say!(text, "standings.lost"),
        (Some(Outcome::Won), None) => return say!(text, "clear.heading"),
        (Some(Outcome::Won), Some(contest)) => contest,
    };
    match standing.winner {
        None => say!(text, "standings.draw"),
        Some(seat) if contest.kind == ContestKind::Hunt && !contest.is_titan(seat.index()) => {
            say!(text, "standings.ghosts")
        }
        Some(seat) => say!(text, "standings.winner", name = names.of(text, seat)),
    }
}

fn table(text: &Text, game: &Game, names: &PlayerNames) -> Vec<(String, String, Color)> {
    let state = game.state();
    let Some((contest, standing)) = game.contest() else {
        let figures = [
            ("standings.score", grouped(state.tally.score)),
            ("standings.buildings", grouped(state.tally.buildings.into())),
            ("standings.time", clock(state.now.seconds())),
        ];
        return figures.map(|(key, figure)| (say!(text, key), figure, Color::CREAM)).into();
    };
    let mut seats: Vec<Seat> = state.players().collect();
    seats.sort_by_key(|&seat| Reverse((game.has_won(seat), standing.scores[seat])));
    let row = |seat| {
        (names.of(text, seat), points(text, contest, standing.scores[seat]), ghost_color(seat))
    };
    seats.into_iter().map(row).collect()
}
