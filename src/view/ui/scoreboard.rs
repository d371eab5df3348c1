//! A contest's clock and scores, in place of the goal and the combo, and what it announces.

use super::line::{Line, Rank};
use super::meter::LAST_SECONDS;
use super::player_names::PlayerNames;
use super::speech::Speech;
use super::widgets::{bar, casing, clock, grouped, share_of, swell};
use crate::rules::content::{Contest, ContestKind, Text, say};
use crate::rules::sim::state::ContestState;
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Seconds, TICKS_PER_SECOND, Ticks};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::iso::ghost_color;

const WIDTH: i32 = 96;
const PITCH: i32 = 21;
const NEWS: Seconds = Seconds(1.6);

/// A score as players read it.
pub(crate) fn points(text: &Text, contest: &Contest, score: u32) -> String {
    match contest.kind {
        ContestKind::Crown => {
            say!(text, "race.seconds", seconds = format!("{:.1}", Ticks(score).seconds()))
        }
        _ => grouped(score.into()),
    }
}

/// Down the right side, with the leader first.
pub(super) fn draw_scores(
    game: &Game,
    text: &Text,
    names: &PlayerNames,
    area: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let Some((contest, standing)) = game.contest() else { return };
    let mut seats: Vec<Seat> = game.state().party().map(|it| it.seat).collect();
    seats.sort_by_key(|&seat| {
        (!contest.is_titan(seat.index()), std::cmp::Reverse(standing.scores[seat]))
    });
    for (row, seat) in (0..).zip(seats) {
        let well = Rect::new(area.right - WIDTH - 8, 18 + row * PITCH, WIDTH, 4);
        let color = ghost_color(seat);
        let score = points(text, contest, standing.scores[seat]);
        let score = Label::small(&score).align(Align::Right);
        score.draw(Pixel::new(well.right, well.top - 4), sprites);
        let name = names.of(text, seat);
        Label::small(&name)
            .color(color)
            .within(WIDTH - score.width() - 4)
            .draw(well.corner().offset(0, -4), sprites);
        casing(well, sprites);
        sprites.push(Sprite::block(share_of(well, share(contest, standing, seat)), color));
        if standing.wears_crown(seat) {
            sprites.push(Sprite::new(sheet("fx/crown").frame(0, 0), well.corner().offset(-16, 6)));
        }
    }
}

/// How full a seat's bar is.
fn share(contest: &Contest, standing: &ContestState, seat: Seat) -> f32 {
    let whole = match contest.kind {
        ContestKind::Hunt if contest.is_titan(seat.index()) => contest.rules.hunt.quota,
        ContestKind::Hunt => contest.health(),
        _ => standing.scores.into_iter().max().unwrap_or(0),
    };
    (standing.scores[seat] as f32 / whole.max(1) as f32).min(1.0)
}

/// At the top, and under it the titan's health.
pub(super) fn draw_clock(game: &Game, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
    let Some((contest, standing)) = game.contest() else { return };
    let now = game.state().now;
    let left = (contest.time().ticks() - now.max(Contest::COUNTDOWN.ticks()))
        .0
        .div_ceil(TICKS_PER_SECOND) as f32;
    let is_finale = contest.is_in_finale(now);
    let color = if left <= LAST_SECONDS {
        Color::DANGER
    } else if is_finale {
        Color::GOLD
    } else {
        Color::CREAM
    };
    let at = Pixel::new(area.centre().x, 20);
    Label::large(&clock(left)).color(color).centred().draw(at, sprites);
    if is_finale {
        Label::small("×2").color(Color::GOLD).draw(at.offset(28, 0), sprites);
    }
    if contest.kind == ContestKind::Hunt {
        let well = Rect::around(at.offset(0, 10), 150, 6);
        casing(well, sprites);
        sprites.extend(bar(
            share_of(well, standing.health as f32 / contest.health() as f32),
            Color::DANGER,
        ));
        Label::small(text.get("contest.health"))
            .align(Align::Right)
            .draw(Pixel::new(well.left - 5, well.bottom), sprites);
    }
}

/// Three, two, one.
pub(super) fn draw_countdown(game: &Game, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
    let left = Contest::COUNTDOWN.0 - game.state().now.seconds();
    if game.contest().is_none() || left < -0.7 {
        return;
    }
    let words = if left > 0.0 { left.ceil().to_string() } else { say!(text, "contest.go") };
    let at = Pixel::new(area.centre().x, area.height() / 4);
    let first = sprites.len();
    let label = Label::large(&words).color(Color::GOLD).centred();
    label.faded(4.0 * left.rem_euclid(1.0) - 0.4).draw(at, sprites);
    swell(&mut sprites[first..], at, 2.0);
}

pub(super) fn announce(game: &Game, text: &Text, names: &PlayerNames, speech: &mut Speech) {
    let Some((contest, _)) = game.contest() else { return };
    let now = game.state().now;
    let mut tell = |words: String, color: Color| {
        speech.repeat(Line::new(Rank::Goal, words, color).lasting(NEWS))
    };
    for event in game.events() {
        match *event {
            Event::Crowned { seat, .. } => {
                tell(say!(text, "contest.crowned", name = names.of(text, seat)), ghost_color(seat))
            }
            Event::Struck { seat, by, loss: loss @ 1.., .. }
                if contest.kind == ContestKind::Feast =>
            {
                let [name, rival] = [by, seat].map(|it| names.of(text, it));
                tell(
                    say!(
                        text,
                        "contest.robbed",
                        name = name,
                        rival = rival,
                        points = grouped(loss.into())
                    ),
                    ghost_color(by),
                );
            }
            _ => {}
        }
    }
    if contest.is_in_finale(now) && !contest.is_in_finale(now - Ticks(1)) {
        tell(say!(text, "contest.finale"), Color::GOLD);
    }
}
