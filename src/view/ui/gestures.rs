//! What players say to each other online: a word over a monster's head, or a ping on the ground.

use super::tags::body;
use super::widgets::caption;
use crate::rules::content::{Text, say};
use crate::rules::netplay::Gesture;
use crate::rules::sim::{Game, Seat};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Label, Paint, Pixel, Sprite};
use crate::view::iso::{View, ghost_color};

/// Each seat's latest: where it was made, and how long it has left.
#[derive(Default)]
pub(crate) struct Gestures([Option<(Gesture, Point, Ticks)>; Seat::COUNT]);

pub(crate) fn gesture_words(text: &Text, gesture: Gesture) -> String {
    say!(text, format!("gesture.{}", <&str>::from(gesture)))
}

impl Gestures {
    const SHOWN: Ticks = Ticks(200);

    pub(crate) fn show(&mut self, seat: Seat, gesture: Gesture, at: Point) {
        self.0[seat] = Some((gesture, at, Self::SHOWN));
    }

    pub(super) fn advance(&mut self) {
        for made in &mut self.0 {
            *made = made
                .filter(|it| it.2 > Ticks(1))
                .map(|(gesture, at, left)| (gesture, at, left - Ticks(1)));
        }
    }

    /// Each with how far its ripple has spread, from 0 to 1.
    pub(super) fn pings(&self) -> impl Iterator<Item = (Seat, Point, f32)> {
        Seat::ALL.into_iter().filter_map(|seat| match self.0[seat]? {
            (Gesture::Ping, at, left) => {
                Some((seat, at, ((Self::SHOWN - left).seconds() * 1.5).fract()))
            }
            _ => None,
        })
    }

    /// The words of one who is out of sight keep to the edge that they are beyond.
    pub(super) fn draw(
        &self,
        game: &Game,
        text: &Text,
        view: View,
        blend: f32,
        sprites: &mut Vec<Sprite>,
    ) {
        for (seat, at, spread) in self.pings() {
            let ring = Sprite::ring(
                view.on_hud(view.place(at)),
                8 + (40.0 * spread) as i32,
                2,
                Paint::Tint(ghost_color(seat)),
            );
            sprites.push(ring.faded(1.2 - spread));
        }
        for monster in game.state().party() {
            let Some((gesture, _, left)) = self.0[monster.seat] else { continue };
            let words = gesture_words(text, gesture);
            let label = Label::small(&words).color(ghost_color(monster.seat));
            let room = body(game, view, blend, monster, 1.0);
            let margin = label.width() / 2 + 30;
            let x = room.centre().x.min(view.hud.right - margin).max(margin);
            let at = Pixel::new(x, (room.top - 18).min(view.hud.bottom - 50).max(110));
            caption(label, at, (4.0 * left.seconds()).min(1.0), sprites);
        }
    }
}
