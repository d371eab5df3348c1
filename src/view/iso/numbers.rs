//! Points and damage, floating up from where they happened.

use super::projection::View;
use crate::rules::sim::Event;
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Label, Sprite};

const LIFE: f32 = 0.9;
/// Tiles above the ground where they start: clear of the monster's face.
const OVERHEAD: f32 = 2.3;
const MOST: usize = 24;
/// From this many points up, a number is drawn large.
const LARGE: u64 = 800;

#[derive(Default)]
pub(crate) struct Numbers(Vec<Number>);

struct Number {
    text: String,
    color: Color,
    is_large: bool,
    at: Point,
    /// Tiles above the ground where it starts.
    height: f32,
    age: f32,
}

impl Numbers {
    pub(crate) fn observe(&mut self, events: &[Event]) {
        self.0.retain_mut(|number| {
            number.age += Ticks::STEP;
            number.age < LIFE
        });
        self.0.extend(events.iter().filter_map(Number::of));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub(crate) fn draw(&self, view: View, sprites: &mut Vec<Sprite>) {
        for number in &self.0 {
            let share = number.age / LIFE;
            let at =
                view.place_above(number.at, number.height + 0.8 * (1.0 - (1.0 - share).powi(3)));
            let label = if number.is_large {
                Label::large(&number.text)
            } else {
                Label::small(&number.text)
            };
            label
                .color(number.color)
                .centred()
                .faded(4.0 * (1.0 - share))
                .draw(view.on_hud(at), sprites);
        }
    }
}

impl Number {
    fn of(event: &Event) -> Option<Self> {
        let (text, color, is_large, at, height) = match *event {
            Event::Scored { at, points, multiplier, combo: Some(_), .. } if points > 0 => {
                let color = if multiplier > 1 { Color::GOLD } else { Color::CREAM };
                (format!("+{points}"), color, points >= LARGE, at, OVERHEAD)
            }
            Event::MonsterHurt { at, damage, .. } => {
                (format!("-{damage:.0}"), Color::DANGER, true, at, OVERHEAD + 0.3)
            }
            _ => return None,
        };
        Some(Self { text, color, is_large, at, height, age: 0.0 })
    }
}
