//! What tells several monsters apart, and what holds them together.

use super::draw_list::DrawList;
use super::figure::figure;
use super::projection::{RADIUS_PIXELS, facing_row};
use crate::rules::content::{Build, Form, Text, say};
use crate::rules::sim::{Game, Seat};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Paint, Pixel, Rect, Sprite, Subject, sheet};

/// The brightness of a body's main colour.
const BODY: u8 = 205;

/// Each player's own.
pub(crate) fn ghost_color(seat: Seat) -> Color {
    [Color::MINT, Color::AMBER, Color(0xff_9c_e0), Color(0x88_c0_ff)][seat]
}

pub(crate) fn seat_paint(seat: Seat) -> Paint {
    if seat == Seat::FIRST { Paint::Own } else { Paint::Dye(ghost_color(seat), BODY) }
}

/// Its bones hang in the air, in a ring in which its partner must stand.
pub(super) fn draw_fallen(list: &mut DrawList, game: &Game, at: Pixel, seat: Seat, helped: Ticks) {
    let color = ghost_color(seat);
    let rules = &game.setup().rules().coop;
    let radius = (rules.reach * RADIUS_PIXELS) as i32;
    let bones = Sprite::new(
        figure(&game.setup().monster(seat).species, Form::Ghost, "hurt-bones").facing(0.0, 0),
        at.offset(0, ((list.time * 2.5).sin() * 3.0) as i32 - 4),
    );
    let done = (30.0 * helped.seconds() / rules.revival.0).min(30.0) as i32;
    list.lay(Sprite::ring(at, radius, list.thick(2), Paint::Tint(color)).faded(0.7), 0.7);
    list.air.extend([
        bones.painted(Paint::Wash(color, 90)).showing(Subject::Monster),
        Sprite::block(Rect::new(at.x - 16, at.y + 4, 32, 5), Color::INK),
        Sprite::block(Rect::new(at.x - 15, at.y + 5, done, 3), color),
    ]);
}

pub(crate) fn seat_name(text: &Text, seat: Seat) -> String {
    say!(text, "hud.seat", number = seat.number())
}

/// A chain of wisps, which shows as two ghosts near the end of it.
pub(crate) fn draw_leash(list: &mut DrawList, game: &Game) {
    const LINKS: u32 = 24;
    if game.setup().mission.roaming {
        return;
    }
    let party = game.state().party();
    let pairs = party.clone().flat_map(|first| {
        let later = party.clone().filter(move |second| second.seat > first.seat);
        later.map(move |second| (first.at, second.at))
    });
    for (first, second) in pairs {
        let strain = first.distance(second) / game.setup().leash(game.state().watched_form());
        for link in 1..LINKS {
            let at = list.view.place_above(first.lerp(second, link as f32 / LINKS as f32), 0.8);
            let wisp = Sprite::new(sheet("fx/wisp").frame(1, 0), at);
            list.air.push(wisp.faded((strain - 0.75) * 4.0));
        }
    }
}

/// A pale twin that walks a recorded path, on which `at` is its place now and `next` soon after.
pub(crate) fn draw_rival(list: &mut DrawList, build: Build, at: Point, next: Point) {
    let (act, pace) = if at == next { ("smash", 4.0) } else { ("walk", 1.75) };
    let frame = figure(build, Form::Ghost, act)
        .facing((list.time * pace).fract(), facing_row(next - at, 8));
    list.stand(
        at,
        [list.sprite(frame, at).painted(Paint::Wash(Color(0xd0_a0_ff), 170)).faded(0.45)],
    );
}
