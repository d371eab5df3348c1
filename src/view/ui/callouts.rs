//! A trick's name and its points, as it is done. One is called at a time.

use std::collections::VecDeque;

use super::lit_tricks::trick_color;
use super::obstacles::Obstacles;
use super::placement::Placement;
use super::widgets::{grouped, plate, swell};
use crate::rules::content::{Text, say};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Seconds, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};

/// How long one stays, and how long if another is waiting.
const SHOWN: Seconds = Seconds(1.5);
const HURRIED: Seconds = Seconds(0.6);
/// It lands from this many times its size, in this long.
const POP: f32 = 1.3;
const LANDING: Seconds = Seconds(0.12);
/// With more than this, the last would be old news.
const MOST_QUEUED: usize = 4;
const HEIGHT: i32 = 32;

/// The first is showing.
#[derive(Default)]
pub(super) struct Callouts(VecDeque<Callout>);

#[derive(Default)]
struct Callout {
    /// A place in the tuning's tricks.
    trick: usize,
    repeats: u32,
    points: u64,
    age: Ticks,
    placement: Placement,
}

impl Callouts {
    pub(super) fn observe(&mut self, game: &Game) {
        // A trick's points are the next event.
        for pair in game.events().windows(2) {
            if let [Event::Trick { trick, repeats, .. }, Event::Scored { points, .. }] = *pair {
                self.add(Callout { trick, repeats, points, ..Callout::default() });
            }
        }
        self.advance();
    }

    /// A repeat never keeps another waiting.
    fn add(&mut self, callout: Callout) {
        self.0.retain(|it| it.repeats == 0);
        let has_room = if callout.repeats == 0 { MOST_QUEUED } else { 1 };
        if self.0.len() < has_room {
            self.0.push_back(callout);
        }
    }

    fn advance(&mut self) {
        let time = if self.0.len() > 1 { HURRIED } else { SHOWN };
        let Some(first) = self.0.front_mut() else { return };
        first.age = first.age + Ticks(1);
        if first.age >= time.ticks() {
            self.0.pop_front();
        }
    }

    /// While a line is `speaking`, it keeps its voice down.
    pub(super) fn draw(
        &self,
        game: &Game,
        text: &Text,
        speaking: bool,
        obstacles: &mut Obstacles,
        sprites: &mut Vec<Sprite>,
    ) {
        let Some(callout) = self.0.front() else { return };
        let Some(rules) = game.setup().rules().combo.tricks else { return };
        let Some((trick, _)) = game.tricks().nth(callout.trick) else { return };
        let is_fresh = callout.repeats == 0;
        let worth = rules.fade.powi(callout.repeats as i32);
        let points = grouped(callout.points);
        let detail = if is_fresh {
            say!(text, "trick.fresh", points = points, boost = rules.boost)
        } else {
            say!(text, "trick.again", points = points, percent = (100.0 * worth).round())
        };
        let detail = Label::small(&detail).color(if is_fresh { Color::GOLD } else { Color::DIM });
        let is_alone = !speaking && game.state().party().count() == 1;
        let font = if callout.repeats < 2 && is_alone { Label::large } else { Label::small };
        let name = font(&trick.name).color(trick_color(callout.repeats));

        let width = ((name.width() as f32 * POP) as i32).max(detail.width()) + 8;
        let places = places(obstacles.area, width);
        let chosen = callout.placement.choose(&places, obstacles, game.state().now);
        let Some((rect, opacity)) = chosen else { return };
        let age = callout.age.seconds();
        let opacity = opacity.min(4.0 * (SHOWN.0 - age)) * (0.8 + 0.2 * worth);
        let middle = Pixel::new(rect.centre().x, rect.top + 11);
        let first = sprites.len();
        name.centred().faded(opacity).draw(middle.offset(0, 7), sprites);
        if is_fresh && age < LANDING.0 {
            swell(&mut sprites[first..], middle, POP + (1.0 - POP) * age / LANDING.0);
        }
        plate(Rect::around(middle.offset(0, 15), detail.width() + 6, 11), opacity, sprites);
        detail.centred().faded(opacity).draw(middle.offset(0, 18), sprites);
    }
}

/// Over the monster's head, then beside the meter, and then down the sides.
fn places(area: Rect, width: i32) -> [Rect; 6] {
    let [left, middle, right] = [4, area.centre().x - width / 2, area.right - width - 22];
    let half_way = area.centre().y + 10;
    let low = area.bottom - 24 - HEIGHT;
    [(middle, 46), (right, 32), (right, half_way), (left, half_way), (right, low), (left, low)]
        .map(|(x, y)| Rect::new(x, y, width, HEIGHT))
}

#[test]
fn each_fresh_trick_is_called_in_turn_and_a_repeat_only_in_a_lull() {
    let done = [(0, 0, 0), (0, 1, 0), (5, 2, 1), (300, 3, 1), (305, 4, 0)];
    let mut callouts = Callouts::default();
    let mut called = Vec::new();
    for tick in 0..600 {
        for &(_, trick, repeats) in done.iter().filter(|it| it.0 == tick) {
            callouts.add(Callout { trick, repeats, ..Callout::default() });
        }
        callouts.advance();
        called.push(callouts.0.front().map(|it| it.trick));
    }
    assert_eq!(called[305], Some(4));
    called.dedup();
    assert_eq!(called, [Some(0), Some(1), None, Some(3), Some(4), None]);
}
